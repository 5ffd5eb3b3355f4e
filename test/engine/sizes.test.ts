import { expect, test } from 'vitest';
import {
  bytesKept,
  bytesOfAnswer,
  bytesOfBattle,
  MAX_BATTLE_BYTES,
  MAX_KEPT_BYTES,
} from '../../bench/support/sizes.ts';
import { builtInGames } from '../../src/app/games.ts';

test('a 45-shot battle writes at most 116 KB', async () => {
  expect(await bytesOfBattle('computer')).toBeLessThanOrEqual(MAX_BATTLE_BYTES);
});

test('an answer writes no more in a large race, but for the digits of its counters', async () => {
  expect(await bytesOfAnswer(200)).toBeLessThanOrEqual((await bytesOfAnswer(10)) + 16);
});

test('a finished game keeps at most 1.5 KB, over an even mix of every mode, and a quiz of ten questions 3 KB', async () => {
  const { modes, mean } = await bytesKept(1);
  const everyMode = builtInGames.flatMap((game) => Object.keys(game.modes).map((mode) => `${game.id} ${mode}`));
  expect(Object.keys(modes).sort()).toEqual(everyMode.sort());
  expect(mean).toBeLessThanOrEqual(MAX_KEPT_BYTES);
  expect(modes['quiz quiz']).toBeLessThanOrEqual(3000);
});
