/** The contract suite passes every built-in game, and rejects a copy of one with a fault planted in it. */
import { expect, test } from 'vitest';
import { builtInGames } from '../../src/app/games.ts';
import { battleships } from '../../src/games/battleships/index.ts';
import { hangman } from '../../src/games/hangman/index.ts';
import { herd } from '../../src/games/herd/index.ts';
import { riddle } from '../../src/games/riddle/index.ts';
import { checkContract } from '../../src/testing/index.ts';
import { answersTo, busyFilmWorkers } from '../support/random-play.ts';

const options = { answers: answersTo, workers: busyFilmWorkers };

test.each(builtInGames)('$id keeps the contract', (game) => checkContract(game, options));

const withRules = (game, rules) => ({ ...game, rules: { ...game.rules, ...rules } });
const withChat = (game, chat) => ({ ...game, chat: { ...game.chat, ...chat } });

const withView = (game, extra) =>
  withRules(game, { view: (state, viewer) => ({ ...game.rules.view(state, viewer), ...extra(state) }) });

const withPlay = (game, change) =>
  withRules(game, {
    play(...move) {
      const played = game.rules.play(...move);
      return played.ok ? { ok: true, value: { ...played.value, ...change(played.value) } } : played;
    },
  });

const withEvents = (game, extra) =>
  withPlay(game, ({ state, events }) => ({ events: events.map((event) => ({ ...event, ...extra(state) })) }));

const withState = (game, extra) => withPlay(game, ({ state }) => ({ state: { ...state, ...extra() } }));

const withResults = (game, extra) =>
  withRules(game, { outcome: (state) => game.rules.outcome(state)?.map((each) => ({ ...each, ...extra() })) ?? null });

function showingTheWordBehindTheViewsBack() {
  let word = '';
  const spying = withView(hangman, ({ round }) => {
    word = round.word;
  });
  return withChat(spying, {
    screen(view, scene) {
      const screen = hangman.chat.screen(view, scene);
      return { ...screen, parts: [`-# ${word}`, ...screen.parts] };
    },
  });
}

function scoringPressesAfterTheEnd() {
  let presses = 0;
  const read = (...press) => {
    presses++;
    return hangman.chat.read(...press);
  };
  return withResults(withChat(hangman, { read }), () => ({ score: presses }));
}

function changingTheStateInPlace(state, move, context) {
  const played = hangman.rules.play(state, move, context);
  state.level = 1;
  return played;
}

let outsideCount = 0;

test.each([
  [
    'hangman’s clue in the view',
    withView(hangman, ({ round }) => ({ clue: round.clue })),
    'classic',
    /view\.clue gives/,
  ],
  [
    'riddle’s hint in the view',
    withView(riddle, ({ riddles, index }) => ({ nudge: riddles[index].hint })),
    'run',
    /view\.nudge gives/,
  ],
  [
    'the word in an event',
    withEvents(hangman, ({ round }) => ({ note: `It is ${round.word.toUpperCase()}!` })),
    'classic',
    /event \w+ gives the secret state\.round\.word/,
  ],
  [
    'a ship in an event',
    withEvents(battleships, ({ sides }) => ({ nearest: sides[1].fleet[0] })),
    'solo',
    /event shot gives the secret state\.sides\.1\.fleet/,
  ],
  [
    'a racer’s private event made public',
    withEvents(riddle, () => ({ to: undefined })),
    'race',
    /event (missed|placed) gives the secret/,
  ],
  ['the word in a public message', showingTheWordBehindTheViewsBack(), 'classic', /public message gives the secret/],
  ['secrets but no disguise', { ...hangman, disguise: undefined }, 'classic', /needs a `disguise`/],
  ['part of herd’s state hidden', withView(herd, () => ({ hinted: undefined })), null, /hides state\.hinted/],
  ['a disguise that changes nothing', { ...hangman, disguise: (state) => state }, 'classic', /never changed/],
  ['a Set in the state', withState(hangman, () => ({ seen: new Set() })), 'classic', /state\.seen does not survive/],
  ['impure rules', withState(hangman, () => ({ count: outsideCount++ })), 'classic', /another state\.count/],
  ['a state changed in place', withRules(hangman, { play: changingTheStateInPlace }), 'classic', /read only property/],
  ['half a point', withResults(hangman, () => ({ score: 0.5 })), 'classic', /score must be a whole number/],
  ['a result that keeps changing', scoringPressesAfterTheEnd(), 'classic', /changed under further presses/],
  ['a missing value on show', withChat(riddle, { describe: ({ who }) => `${who}` }), 'race', /missing value/],
])('a game with %s is rejected', async (_, game, mode, reason) => {
  const starts = [{ choices: mode ? { mode } : {} }];
  await expect(checkContract(game, { ...options, starts, runs: 2 })).rejects.toThrow(reason);
});
