import type { GameUi, Intent } from '../../engine/ui.ts';
import { bundledRiddles } from '../../packs/bundled.ts';
import { markSeen, returnUnseen } from '../../packs/decks.ts';
import { duration, refuse } from '../../sdk/pure.ts';
import { clipped, counted, literal } from '../../text/markdown.ts';
import type { Event, Move } from './moves.ts';
import { BUNDLED_LIST_ID, MAX_TRIES, plan } from './plan.ts';
import { whyDone } from './race.ts';
import type { Options, View } from './rules.ts';
import { answerWas, MARKS, quoted, screen, shortly, solverNames } from './screen.ts';

export const ui: GameUi<Move, View, Options, Event> = {
  title: 'Riddles',
  emoji: '🧩',
  summary: 'Five riddles against the clock, alone or as a race for the whole channel.',
  modes: {
    run:
      'Read each riddle and press **Answer**. Small slips of spelling are forgiven.\n' +
      'The clock runs only while a riddle is open. Most right answers wins, then least time.\n' +
      '**Skip** scores nothing, and a **Hint** makes the run unranked.',
    race:
      'The whole channel gets the same five riddles. Press **Answer**: only you see your guesses, and you have three.\n' +
      'Earlier right answers score more. A hint appears after 30 seconds.\n' +
      'Each riddle lasts a minute, or until everyone playing is done.',
  },
  plan,

  // A try and an answer each move the step on, so that a form sent twice counts once.
  step: (view) =>
    view.mode === 'race'
      ? view.number
      : (view.number + view.results.length) * (MAX_TRIES + 1) + view.wrongGuesses.length,
  screen,

  read({ action, answers, sentAt, seenAt }, view) {
    if (action === 'answer')
      return answers ? { move: { type: 'answer', text: answers.answer ?? '', sentAt, seenAt } } : askForAnswer(view);
    if (action === 'skip' || action === 'hint') return { move: { type: action, sentAt, seenAt } };
    return action === 'next' ? { move: { type: 'next' } } : refuse('That button does nothing in this game.');
  },
  onShown: (view) => (view.mode === 'run' && view.awaitsClock ? (at) => ({ type: 'shown', at }) : null),

  describe(event, { name, quote }) {
    switch (event.type) {
      case 'missed':
        return `❌ Not “${shortly(event.guess, quote)}”. ${event.triesLeft === 0 ? 'That was your last try.' : `${counted(event.triesLeft, 'try', 'tries')} left.`}`;
      case 'hinted':
        return '💡 Took a hint.';
      case 'settled': {
        const attempt = event.guess === null ? 'Skipped' : `Answered “${shortly(event.guess, quote)}”`;
        return `${recalled(event.number, event.riddle)}\n${MARKS[event.verdict]} ${attempt} after ${duration(event.ms)}. ${answerWas(event.answer)}`;
      }
      case 'placed':
        return `✅ “${shortly(event.guess, quote)}” is right! You were number ${event.place}, for ${counted(event.points, 'point')}.`;
      case 'closed':
        return `${recalled(event.number, event.riddle)}\n${answerWas(event.answer)} ${solverNames(event.solvers, name) || 'Nobody'} got it.`;
    }
  },

  epilogue: (view) =>
    view.mode === 'run' && view.abandoned !== null
      ? `${recalled(view.number, view.asked.at(-1) ?? '')}\n${answerWas(view.abandoned)}`
      : null,

  leaderboard: (view) => (view.mode === 'run' ? 'riddle' : null),
  async onFinish(view, { players, wasShown, daily }, tx) {
    if (!view.bundled) return;
    if (wasShown) await markSeen(tx, players, BUNDLED_LIST_ID, view.asked);
    if (view.mode !== 'run' || daily) return;
    const unseen = wasShown ? view.neverAsked : [...view.asked, ...view.neverAsked];
    for (const player of players) await returnUnseen(tx, player, BUNDLED_LIST_ID, unseen);
  },

  daily: {
    label: 'Riddle',
    intro: 'always',
    options: async (rng) => ({
      mode: 'run',
      riddles: [rng.pick(bundledRiddles())],
      bundled: true,
      tries: 1,
      ranked: true,
    }),
    share(view) {
      const result = view.mode === 'run' ? view.results[0] : undefined;
      if (result?.verdict !== 'right') return '❌ Stumped';
      return `✅ Solved in ${duration(result.ms)}${view.hint ? ', with a hint' : ''}`;
    },
  },
};

function askForAnswer(view: View): Intent<Move> {
  if (view.mode === 'run' ? view.phase !== 'asking' : view.status !== 'racing') return refuse('That riddle is over.');
  const done = view.mode === 'race' && whyDone(view.standing);
  if (done) return refuse(done);

  // A phone's keyboard covers the message, so the form repeats the riddle.
  const form = {
    title: `Riddle ${view.number} of ${view.count}`,
    text: quoted(view),
    fields: [{ name: 'answer', label: 'Your answer' }],
  };
  // Someone typing is taking part, and the race waits for them.
  return view.mode === 'race' && view.standing === 'outside' ? { form, opening: { type: 'join' } } : { form };
}

/** Enough to know it by: a pack's riddle can be long enough to fill a page of history. */
function recalled(number: number, riddle: string): string {
  return `-# Riddle ${number}: ${literal(clipped(riddle, 200))}`;
}
