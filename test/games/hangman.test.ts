import { expect, test } from 'vitest';
import { createRng } from '../../src/base/rng.ts';
import { rules } from '../../src/games/hangman/rules.ts';
import { wordForLevel } from '../../src/games/hangman/setup.ts';
import { bundledWords } from '../../src/packs/bundled.ts';
import { letterOf } from '../../src/text/alphabets.ts';

const context = { player: '1', now: 0, rng: createRng('hangman') };
const allWords = [...bundledWords().values()].flat();

function play(entry, guesses) {
  let state = rules.setup({ mode: 'classic', lives: 26, ranked: true, entry, category: null, theme: null }, context);
  for (const text of guesses)
    if (!rules.outcome(state)) state = rules.play(state, { type: 'guess', text }, context).value.state;
  return state;
}

test.each([
  ['polar bear', '', '_____ ____'],
  ['yo-yo', 'Y', 'y_-y_'],
  ["o'clock", '', "_'_____"],
  ['éclair', 'E', 'é_____'],
])('%s after %j shows %s', (word, letters, masked) => {
  expect(rules.view(play({ word }, letters), null).masked).toBe(masked);
});

test('every bundled word can be won with A to Z', () => {
  expect(allWords.filter((entry) => play(entry, 'ABCDEFGHIJKLMNOPQRSTUVWXYZ').status !== 'won')).toEqual([]);
});

test('later levels cost a player who guesses the commonest letters more lives', () => {
  const averageMisses = (level) => {
    const words = Array.from({ length: 60 }, () => wordForLevel(allWords, level, context.rng));
    return words.reduce((total, entry) => total + 26 - play(entry, 'ETAOINSRHLDCUMFPGWYBVKXJQZ').round.lives, 0) / 60;
  };
  const misses = [1, 6, 12].map(averageMisses);
  expect(misses[1]).toBeGreaterThan(misses[0] + 1);
  expect(misses[2]).toBeGreaterThan(misses[1] + 1);
});

/** Plays `[player, guess]` pairs, a second apart, and gives each player's score. */
function scoresAfter(entry, guesses) {
  let state = rules.setup({ mode: 'classic', lives: 6, ranked: true, entry, category: null, theme: null }, context);
  for (const [index, [player, text]] of guesses.entries())
    state = rules.play(state, { type: 'guess', text }, { ...context, player, now: index * 1000 }).value.state;
  return Object.fromEntries(rules.outcome(state).map(({ player, score }) => [player, score]));
}

/** For every bundled word: the starter's misses, and its letters in a random order, shared out among some players. */
function* positions(seed) {
  const rng = createRng(seed);
  for (const entry of allWords) {
    const letters = rng.shuffled([...new Set([...entry.word].map((character) => letterOf(character)).filter(Boolean))]);
    const absent = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].filter((letter) => !letters.includes(letter));
    const misses = absent.slice(0, rng.below(6)).map((letter) => ['1', letter]);
    const players = ['1', '2', '3'].slice(0, 1 + rng.below(3));
    yield { entry, rng, misses, hits: letters.map((letter) => [rng.pick(players), letter]) };
  }
}

test('solving early never scores less than spelling the word out from the same position', () => {
  for (const { entry, rng, misses, hits } of positions('early')) {
    const [cut, solver] = [rng.below(hits.length), rng.pick(['1', '2', '4'])];
    const before = [...misses, ...hits.slice(0, cut)];
    const spelt = scoresAfter(entry, [...before, ...hits.slice(cut).map(([, letter]) => [solver, letter])]);
    expect(scoresAfter(entry, [...before, [solver, entry.word]])[solver]).toBeGreaterThanOrEqual(spelt[solver]);
  }
});

test('taking only the last letter, by key or by word, never beats anyone who found the others', () => {
  for (const { entry, rng, misses, hits } of positions('last')) {
    const [work, last] = [hits.slice(0, -1), hits.at(-1)[1]];
    const scores = scoresAfter(entry, [...misses, ...work, ['sniper', rng.pick([last, entry.word])]]);
    for (const [player] of work) expect(scores[player]).toBeGreaterThanOrEqual(scores.sniper);
  }
});

test('a lone player who guesses the word at once scores its letters and all six lives', () => {
  expect(scoresAfter({ word: 'otter' }, [['1', 'otter']])).toEqual({ 1: 4 + 6 });
});

test.each([
  ['campfire', 'a campfire', 'won'],
  ['owl', 'The Owl', 'won'],
  ['polar bear', 'a polar-bear', 'won'],
  ['the moon', 'the moon', 'won'],
  ['campfire', 'bonfire', 'hangman.wrongLength'],
  ['apple', 'a pear', 'hangman.wrongLength'],
  ['apple', 'a lemon', 'guessing'],
])('for %s, the guess %j is %s', (word, text, expected) => {
  const played = rules.play(play({ word }, ''), { type: 'guess', text }, context);
  expect(played.ok ? played.value.state.status : played.code).toBe(expected);
});

test('a game stored by version 1 plays on, and keeps the letters found', () => {
  const { lastGuess, quitter, ...common } = play({ word: 'cat' }, 'C');
  const old = { ...common, players: { 1: { hits: 1, misses: 0 } }, lastGuessAt: 0, finisher: null };
  const { state } = rules.play(rules.migrate(old, 1), { type: 'guess', text: 'cat' }, context).value;
  expect(rules.outcome(state)).toMatchObject([{ player: '1', verdict: 'won', score: 3 + 26 }]);
});
