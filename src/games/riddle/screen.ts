import type { Names, Scene } from '../../engine/ui.ts';
import { duration, SECOND } from '../../sdk/pure.ts';
import type { Button, Screen } from '../../sdk/screen.ts';
import { clipped, counted, lines, literal, timestamp } from '../../text/markdown.ts';
import type { Verdict } from './moves.ts';
import type { RaceView } from './race.ts';
import type { View } from './rules.ts';
import { type RunView, totalsOf, UNANSWERED_MS } from './run.ts';

export const MARKS: Record<Verdict, string> = { right: '✅', wrong: '❌', skipped: '⏭️' };
const MAX_STANDINGS_SHOWN = 10;
const MAX_SOLVERS_NAMED = 3;

export function screen(view: View, scene: Scene): Screen {
  if (view.mode === 'race') return view.status === 'racing' ? racing(view, scene) : raceResult(view, scene);
  return view.phase === 'finished' ? runResult(view, scene) : running(view, scene);
}

export function quoted({ asked }: View): string {
  return `> ${literal(asked.at(-1) ?? '')}`;
}

export function shortly(guess: string, quote: Names['quote']): string {
  return quote(clipped(guess, 100));
}

export function answerWas(answer: string): string {
  return `The answer was **${literal(answer)}**.`;
}

function question(view: View): string {
  return lines(
    `### 🧩 Riddle ${view.number} of ${view.count}`,
    quoted(view),
    view.hint && `💡 Hint: ${literal(view.hint)}`,
  );
}

function answerButton(scene: Scene): Button {
  return { id: scene.id('answer'), label: 'Answer', style: 'primary' };
}

function running(view: RunView, scene: Scene): Screen {
  const progress = view.results.map(({ verdict }) => MARKS[verdict]).join('');
  const footer = `-# ${[progress, `Score: ${totalsOf(view).right}`, !view.ranked && 'Unranked'].filter(Boolean).join(' · ')}`;
  const result = view.results[view.number - 1];
  if (result) {
    const next: Button = { id: scene.id('next'), label: 'Next riddle', style: 'primary' };
    return {
      tone: result.verdict === 'right' ? 'won' : 'lost',
      parts: [question(view), lines(verdictLine(result, scene), footer), [next]],
    };
  }

  const { wrongGuesses, tries } = view;
  const tried =
    wrongGuesses.length > 0 &&
    `❌ Not ${wrongGuesses.map((guess) => shortly(guess, scene.quote)).join(', nor ')}. ${counted(tries - wrongGuesses.length, 'try', 'tries')} left.`;
  const buttons = [
    answerButton(scene),
    { id: scene.id('hint'), label: 'Hint', disabled: view.hint !== null },
    { id: scene.id('skip'), label: 'Skip' },
  ];
  return { parts: [question(view), lines(tried, footer), buttons] };
}

function verdictLine({ verdict, guess, answer, ms }: RunView['results'][number], { quote }: Names): string {
  const opening = {
    right: `Right, in ${duration(ms)}!`,
    wrong: `Not “${shortly(guess ?? '', quote)}”.`,
    skipped: 'Skipped.',
  }[verdict];
  return `${MARKS[verdict]} ${opening} The answer is **${literal(answer)}**.`;
}

function runResult(view: RunView, scene: Scene): Screen {
  const { right, ms } = totalsOf(view);
  const last = view.results[view.number - 1];
  const recap = view.results
    .map(({ verdict, answer }) => `${MARKS[verdict]}\u00a0${literal(clipped(answer, 40))}`)
    .join(' · ');
  const summary = lines(
    `**Score: ${right} of ${view.count}** · Time: ${duration(ms)}`,
    view.count > 1 && recap && `-# ${recap}`,
    view.ranked &&
      view.count > 1 &&
      view.results.length < view.count &&
      `-# The board adds ${UNANSWERED_MS / SECOND} s for each riddle left.`,
    !view.ranked && '-# Unranked: a ranked run has one try at riddles new to you, with no hint or pack.',
  );
  const revealed = last ? verdictLine(last, scene) : answerWas(view.abandoned ?? '');
  return {
    tone: right * 2 > view.count ? 'won' : 'lost',
    parts: [question({ ...view, hint: null }), revealed, summary],
  };
}

function racing(view: RaceView, scene: Scene): Screen {
  const previous = view.answers.at(-1);
  const status = lines(
    view.endsAt !== null && `⏳ Moves on ${timestamp(view.endsAt, 'R')}`,
    view.solvers.length > 0 && `✅ ${solverNames(view.solvers, scene.name)} got it`,
  );
  const sinceLast =
    previous !== undefined && lines(`The last answer was **${literal(previous)}**.`, standings(view, scene));
  return { parts: [question(view), status, sinceLast || '', [answerButton(scene)]] };
}

function raceResult(view: RaceView, scene: Scene): Screen {
  const [leader] = view.standings;
  const hasWinner = view.status === 'finished' && leader !== undefined && leader.score > 0;
  const answers = view.answers.map((answer) => literal(clipped(answer, 40))).join(' · ');
  return {
    tone: hasWinner ? 'won' : 'quiet',
    parts: [
      lines(
        hasWinner ? `### 🏁 ${scene.name(leader.player)} wins the race!` : '### 🏁 The race is over',
        quoted(view),
        answerWas(view.answers.at(-1) ?? ''),
      ),
      lines(standings(view, scene), view.answers.length > 1 && `-# All the answers: ${answers}`),
    ],
  };
}

function standings({ standings }: RaceView, scene: Scene): string {
  const rows = standings
    .slice(0, MAX_STANDINGS_SHOWN)
    .map(({ player, score }, place) => `**${place + 1}.** ${scene.name(player)} · ${score}`);
  return lines(
    '**Standings**',
    ...rows,
    standings.length > rows.length && `-# and ${standings.length - rows.length} more`,
  );
}

export function solverNames(solvers: readonly string[], name: Scene['name']): string {
  const others = solvers.length - MAX_SOLVERS_NAMED;
  return (
    solvers.slice(0, MAX_SOLVERS_NAMED).map(name).join(', ') + (others > 0 ? ` and ${counted(others, 'other')}` : '')
  );
}
