import {
  answerButton,
  answerForm,
  type Button,
  blockQuote,
  type Chat,
  choiceLine,
  clipped,
  dotted,
  duration,
  firstNamed,
  type Intent,
  type Locale,
  lines,
  literal,
  type Part,
  questionPicture,
  type Scene,
  type Screen,
  SECOND,
  standingsText,
  timestamp,
  UNKNOWN_PRESS,
  type Wording,
} from '../../sdk/index.ts';
import type { Event, Hint, Verdict } from './moves.ts';
import { type RaceView, whyDone } from './race.ts';
import type { View } from './rules.ts';
import { isTouched, type RunView, totalsOf, UNANSWERED_MS } from './run.ts';
import { type Command, MAX_TRIES } from './setup.ts';
import { text } from './text.ts';

const MARKS: Record<Verdict, string> = { right: '✅', wrong: '❌', skipped: '⏭️' };

export const chat: Chat<View, Command, Event> = {
  // A try and an answer each move the stage on, so that a form sent twice counts once.
  stage: (view) =>
    view.mode === 'race'
      ? view.number
      : (view.number + view.results.length) * (MAX_TRIES + 1) + view.wrongGuesses.length,

  screen(view, scene) {
    if (view.mode === 'race') return view.status === 'racing' ? racing(view, scene) : raceResult(view, scene);
    return view.phase === 'finished' ? runResult(view, scene) : running(view, scene);
  },

  read({ name, answers }, view, { locale }) {
    if (name === 'answer')
      return answers ? { command: { type: 'answer', text: answers.answer ?? '' } } : askForAnswer(view, locale);
    const isCommand = name === 'skip' || name === 'hint' || name === 'next' || name === 'leave';
    return isCommand ? { command: { type: name } } : UNKNOWN_PRESS;
  },

  describe,

  /** The riddle that the game was stopped on. */
  epilogue(view, { locale }) {
    const answer = view.mode === 'run' ? view.abandoned : view.status === 'stopped' && view.answers.at(-1);
    if (!answer) return null;
    const hasHeading = view.mode === 'run' ? isTouched({ ...view, hinted: view.hint !== null }) : view.isRecorded;
    const heading = !hasHeading && recalled({ number: view.number, riddle: view.asked.at(-1) }, locale);
    return lines(heading, answerWas(answer, locale));
  },

  leaderboard: (view) => (view.mode === 'run' ? 'riddle' : null),
};

export function share(view: View, locale: Locale): string {
  const t = text.in(locale);
  const result = view.mode === 'run' ? view.results[0] : undefined;
  if (result?.verdict !== 'right') return t('dailyMissed');
  return t(view.hint ? 'dailySolvedWithHint' : 'dailySolved', { time: duration(result.ms, locale) });
}

function askForAnswer(view: View, locale: Locale): Intent<Command> {
  if (view.mode === 'run' ? view.phase !== 'asking' : view.status !== 'racing') return text.refuse('riddleOver');
  const done = view.mode === 'race' && whyDone(view.standing);
  if (done) return done;

  const form = answerForm(title(view, locale), lines(quoted(view), ...view.choices.map(choiceLine)), locale);
  // Someone typing is taking part, and the race waits for them.
  return view.mode === 'race' && view.standing === 'outside' ? { form, onOpen: { type: 'join' } } : { form };
}

function describe(event: Event, wording: Wording): string {
  const { locale } = wording;
  const t = text.in(locale);
  switch (event.type) {
    case 'asked':
      return recalled(event, locale);
    case 'left':
      return t('left');
    case 'missed':
      return t('missed', { guess: shortly(event.guess, wording), left: event.triesLeft });
    case 'hinted':
      return t('hinted');
    case 'settled': {
      const values = { time: duration(event.ms, locale), answer: literal(event.answer) };
      const attempt =
        event.guess === null
          ? t('skippedAfter', values)
          : t('answeredAfter', { ...values, guess: shortly(event.guess, wording) });
      return lines(recalled(event, locale), `${MARKS[event.verdict]} ${attempt}`);
    }
    case 'placed':
      return t('placed', { guess: shortly(event.guess, wording), place: event.place, points: event.points });
    case 'closed': {
      const { solvers, solverCount = solvers.length } = event;
      const values = { answer: literal(event.answer), ...firstNamed(solvers, solverCount, wording) };
      return lines(recalled(event, locale), solverCount > 0 ? t('closed', values) : t('closedUnsolved', values));
    }
  }
}

/** Enough to know it by: a pack's riddle can be long enough to fill a page of history. */
function recalled({ number, riddle }: { number: number; riddle?: string | undefined }, locale: Locale): string {
  if (riddle === undefined) return '';
  return `-# ${text.in(locale)('recalled', { number, riddle: literal(clipped(riddle, 200)) })}`;
}

function shortly(guess: string, { quote }: Wording): string {
  return quote(clipped(guess, 100));
}

function answerWas(answer: string, locale: Locale): string {
  return text.in(locale)('answerWas', { answer: literal(answer) });
}

function title({ number, count }: View, locale: Locale): string {
  return text.in(locale)('riddleOf', { number, count });
}

function quoted({ asked }: View): string {
  return blockQuote(asked.at(-1) ?? '');
}

function question(view: View, locale: Locale): Part[] {
  const heading = lines(`### 🧩 ${title(view, locale)}`, quoted(view));
  const below = lines(...view.choices.map(choiceLine), view.hint && hintLine(view.hint, locale));
  return view.image ? [heading, questionPicture(view.image, locale), below] : [lines(heading, below)];
}

function hintLine(hint: Hint, locale: Locale): string {
  const t = text.in(locale);
  if (hint.kind === 'written') return t('writtenHint', { hint: literal(hint.text) });
  return hint.kind === 'short'
    ? t('shortHint')
    : t('spellingHint', { first: literal(hint.first), length: hint.length });
}

/** The buttons keep their places, with Hint and Skip in a row apart, so that a second tap plays no other move. */
function running(view: RunView, scene: Scene): Screen {
  const t = text.in(scene.locale);
  const progress = view.results.map(({ verdict }) => MARKS[verdict]).join('');
  const footer = `-# ${dotted(progress, t('score', { score: totalsOf(view).right }), !view.ranked && t('unranked'))}`;
  const result = view.results[view.number - 1];
  const aids = [
    { id: scene.id('hint'), label: t('hintButton'), disabled: result !== undefined || view.hint !== null },
    { id: scene.id('skip'), label: t('skipButton'), disabled: result !== undefined },
  ];
  if (result) {
    const next: Button = { id: scene.id('next'), label: t('nextButton'), style: 'primary' };
    return {
      tone: result.verdict === 'right' ? 'won' : 'lost',
      parts: [...question(view, scene.locale), lines(verdictLine(result, scene), footer), [next], aids],
    };
  }

  const [first, second] = view.wrongGuesses.map((guess) => shortly(guess, scene));
  const left = view.tries - view.wrongGuesses.length;
  const tried = first && (second ? t('triedTwo', { first, second, left }) : t('triedOne', { first, left }));
  return {
    parts: [
      ...question(view, scene.locale),
      lines(tried || t('tries', { tries: left }), footer),
      [answerButton(scene)],
      aids,
    ],
  };
}

function verdictLine({ verdict, guess, answer, ms, interrupted }: RunView['results'][number], scene: Scene): string {
  const values = { time: duration(ms, scene.locale), guess: shortly(guess ?? '', scene), answer: literal(answer) };
  const t = text.in(scene.locale);
  return lines(`${MARKS[verdict]} ${t(verdict, values)}`, interrupted && `-# ${t('interrupted')}`);
}

function runResult(view: RunView, scene: Scene): Screen {
  const { locale } = scene;
  const t = text.in(locale);
  const { count, results, ranked } = view;
  const { right, ms } = totalsOf(view);
  const last = results[view.number - 1];
  const recap = dotted(
    ...results.map(({ verdict, answer }) => `${MARKS[verdict]}\u00a0${literal(clipped(answer, 40))}`),
  );
  const summary = lines(
    t('totals', { right, count, time: duration(ms, locale) }),
    count > 1 && recap && `-# ${recap}`,
    ranked && count > 1 && results.length < count && `-# ${t('penalty', { seconds: UNANSWERED_MS / SECOND })}`,
    !ranked && `-# ${t('whyUnranked')}`,
  );
  const revealed = last ? verdictLine(last, scene) : answerWas(view.abandoned ?? '', locale);
  return {
    tone: right * 2 > count ? 'won' : 'lost',
    parts: [...question({ ...view, hint: null }, locale), revealed, summary],
  };
}

function racing(view: RaceView, scene: Scene): Screen {
  const t = text.in(scene.locale);
  const { solvers, solverCount, stumped, stumpedCount, endsAt } = view;
  const status = lines(
    endsAt !== null && t('movesOn', { when: timestamp(endsAt, 'R') }),
    solvers.length > 0 && t('solvedBy', firstNamed(solvers, solverCount, scene)),
    stumped.length > 0 && t('stumped', firstNamed(stumped, stumpedCount, scene)),
  );
  const previous = view.answers.at(-1);
  const sinceLast = previous
    ? lines(t('lastAnswer', { answer: literal(previous) }), standingsText(view.standings, scene))
    : '';
  const buttons = [answerButton(scene), { id: scene.fixedId('leave'), label: t('leaveButton') }];
  return { parts: [...question(view, scene.locale), status, sinceLast, buttons] };
}

function raceResult(view: RaceView, scene: Scene): Screen {
  const t = text.in(scene.locale);
  const leaders = view.winners;
  const { names, others } = firstNamed(leaders, leaders.length, scene);
  const hasWinner = leaders.length > 0;
  const heading =
    leaders.length > 1 ? t('raceTied', { names, others }) : hasWinner ? t('raceWon', { name: names }) : t('raceOver');
  const answers = dotted(...view.answers.map((answer) => literal(clipped(answer, 40))));
  return {
    tone: hasWinner ? 'won' : 'quiet',
    parts: [
      lines(`### 🏁 ${heading}`, quoted(view), answerWas(view.answers.at(-1) ?? '', scene.locale)),
      lines(
        standingsText(view.standings, scene),
        view.answers.length > 1 && `-# ${t('allAnswers', { answers })}`,
        view.unranked && `-# ${t('whyRaceUnranked')}`,
      ),
    ],
  };
}
