import { expect, test } from 'vitest';
import { type Bracket, roundsOf, winnerOf } from '../../src/competitions/tournament/bracket.ts';

test.each(['knockout', 'round-robin'] as const)('the strongest wins a %s of any size', (format) => {
  for (let size = 2; size <= 64; size++) {
    const bracket: Bracket = { format, size, results: {}, gone: [] };
    const met = new Set();
    const fixed = roundsOf(bracket);
    for (const [index, round] of fixed.entries()) {
      const matches = format === 'knockout' ? (roundsOf(bracket)[index] ?? []) : round;
      const seated = matches.flatMap(({ sides }) => sides).filter((side) => side !== null);
      expect(new Set(seated).size).toBe(seated.length);
      for (const { id, sides } of matches.filter(({ result }) => result === undefined)) {
        met.add([...sides].sort().join());
        bracket.results[id] = Math.max(...sides.map(Number));
      }
    }
    expect(met.size).toBe(format === 'knockout' ? size - 1 : (size * (size - 1)) / 2);
    expect(winnerOf(bracket)).toBe(size - 1);
  }
});

test('a match that both forfeit gives a bye in the next round', () => {
  expect(winnerOf({ format: 'knockout', size: 4, gone: [], results: { '0.0': 'neither', '0.1': 'draw' } })).toBe(1);
});
