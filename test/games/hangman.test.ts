import { expect, test } from 'vitest';
import { createRng } from '../../src/base/rng.ts';
import { rules } from '../../src/games/hangman/rules.ts';
import { wordForLevel } from '../../src/games/hangman/words.ts';
import { bundledWords } from '../../src/packs/bundled.ts';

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
