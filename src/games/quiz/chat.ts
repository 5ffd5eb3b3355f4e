import {
  answerForm,
  blockQuote,
  type Chat,
  choiceLetter,
  clipped,
  type Intent,
  type Locale,
  lines,
  literal,
  notice,
  type Scene,
  type Screen,
  type Select,
  UNKNOWN_PRESS,
  type Wording,
} from '../../sdk/index.ts';
import { whyNoAnswer } from './answering.ts';
import { type Command, MOST_IN_A_SELECT, mayHost, PLAIN_COMMANDS } from './commands.ts';
import { resultsFile } from './results.ts';
import { overruleButton, ownScoreButton, screen, title } from './screens.ts';
import { type Event, isTyped } from './state.ts';
import { teamLabel } from './teams.ts';
import { text } from './text.ts';
import type { View } from './view.ts';

export const chat: Chat<View, Command, Event> = {
  stage: ({ phase, index }) => (phase === 'lobby' ? 0 : 2 * index + (phase === 'asking' ? 1 : 2)),
  screen,
  keepsButtons: true,

  read({ name, argument, answers, values = [] }, view, context) {
    switch (name) {
      case 'join':
        return { command: { type: 'join', team: null } };
      case 'team':
        return { command: { type: 'join', team: Number(argument) } };
      case 'pick':
        return { command: { type: 'answer', given: Number(argument) } };
      case 'answer':
        return answers
          ? { command: { type: 'answer', given: answers.answer ?? '' } }
          : askForAnswer(view, context.locale);
      case 'score':
        return { panel: name };
      case 'results':
        return mayHost(view.host, context) ? { panel: name } : text.refuse('hostsFile');
      case 'review':
        return { panel: name, onOpen: { type: name } };
      case 'accept':
      case 'keep': {
        const picked = values.map((value) => value.split('.').map(Number));
        const from = picked.map(([, first = -1]) => first);
        return { command: { type: 'accept', index: picked[0]?.[0] ?? -1, from, isKept: name === 'keep' } };
      }
    }
    const type = PLAIN_COMMANDS.find((each) => each === name);
    return type ? { command: { type } } : UNKNOWN_PRESS;
  },

  panel(name, view, scene) {
    if (name === 'score') return ownScore(view, scene.locale);
    if (name === 'review') return overrule(view, scene);
    if (name !== 'results' || view.phase !== 'finished') return null;
    return { tone: 'quiet', parts: [text.in(scene.locale)('resultsFile'), resultsFile(view, scene)] };
  },

  more({ phase, pace, canOverrule }, scene) {
    const t = text.in(scene.locale);
    if (phase === 'lobby') return [];
    return [
      ownScoreButton(scene),
      ...(phase === 'asking' && pace === 'auto' ? [{ id: scene.id('reveal'), label: t('revealButton') }] : []),
      ...(phase === 'asking' ? [{ id: scene.id('skip'), label: t('skipButton') }] : []),
      ...(canOverrule ? [overruleButton(scene)] : []),
    ];
  },

  describe,
};

function askForAnswer(view: View, locale: Locale): Intent<Command> {
  const refusal = whyNoAnswer(view.phase, view.isPaused, view.own?.given ?? null);
  if (refusal) return refusal;
  if (view.phase !== 'asking' || !isTyped(view.question)) return UNKNOWN_PRESS;
  const form = answerForm(title(view, locale), blockQuote(view.question.text), locale);
  // Someone typing is taking part, and the question waits for them.
  return view.own?.isAwaited ? { form } : { form, onOpen: { type: 'join', team: null } };
}

function ownScore({ own }: View, locale: Locale): Screen {
  const t = text.in(locale);
  if (!own) return notice(t('notPlaying'));
  return notice(lines(t('ownScore', { score: own.score, place: own.place }), teamLine(own.team, locale)));
}

function teamLine(team: number | null, locale: Locale): string {
  return team === null ? '' : text.in(locale)('inTeam', { team: teamLabel(team, locale) });
}

function overrule({ review }: View, scene: Scene): Screen | null {
  if (!review?.refused.length) return null;
  const t = text.in(scene.locale);
  const { index, refused, mayKeep } = review;
  const listed = refused.slice(0, MOST_IN_A_SELECT);
  const options = listed.map(({ guess, count, first }) => ({
    value: `${index}.${first}`,
    label: clipped(guess, 100),
    description: t('playerCount', { count }),
  }));
  const select = (name: string, placeholder: string): Select => {
    return { kind: 'select', id: scene.fixedId(name), placeholder, isMultiple: true, options };
  };
  const about = lines(
    `**${t('refusedAnswers', { number: index + 1 })}**`,
    blockQuote(clipped(review.question, 200)),
    t('answerIs', { answer: literal(review.answer) }),
    ...listed.slice(0, 8).map(({ guess, count }) => `${count} × ${scene.quote(clipped(guess, 60))}`),
    refused.length > listed.length && `-# ${t('rarerLeftOut', { count: refused.length - listed.length })}`,
  );
  return {
    tone: 'quiet',
    parts: [about, select('accept', t('acceptSelect')), mayKeep ? select('keep', t('keepSelect')) : ''],
  };
}

function describe(event: Event, { locale, quote }: Wording): string {
  const t = text.in(locale);
  switch (event.type) {
    case 'joined':
      return teamLine(event.team, locale) || t('joined');
    case 'answered': {
      const { number, given, team } = event;
      const shown = typeof given === 'number' ? choiceLetter(given) : quote(clipped(given, 100));
      return lines(t('answered', { number, given: shown }), teamLine(team, locale));
    }
    case 'revealed': {
      const { number, right, answered } = event;
      const question = literal(clipped(event.question, 200));
      return t('revealed', { number, question, answer: literal(event.answer), right, answered });
    }
    case 'skipped':
      return t('skipped', { number: event.number });
    case 'overruled':
      return lines(t('overruled', { number: event.number, count: event.count }), event.isKept && t('kept'));
    case 'hostAway':
      return t('hostAway');
  }
}
