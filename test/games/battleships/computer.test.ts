import { describe, expect, it } from 'vitest';
import { createRng } from '../../../src/base/rng.ts';
import { afloat, fireAt, isSpent } from '../../../src/games/battleships/chart.ts';
import { chooseShot } from '../../../src/games/battleships/computer.ts';
import { cellsOf, liesAlongEdge, randomFleet, range, SIZES } from '../../../src/games/battleships/fleet.ts';
import { fairOdds } from '../../../src/games/battleships/odds.ts';
import { accuracyOf } from '../../../src/games/battleships/review.ts';
import { STACKED, STACKED_WATER } from './support.ts';

const chartOf = (fleet, size, cells) => cells.reduce((chart, cell) => fireAt(fleet, chart, cell), { size, shots: [] });

function sink(fleet, size, choose) {
  let chart = { size, shots: [] };
  while (afloat(chart).length > 0) {
    const cell = choose(chart);
    if (isSpent(chart, cell)) throw new Error('Fired at a spent square');
    chart = fireAt(fleet, chart, cell);
  }
  return chart;
}

function meanShots(difficulty, games, allowed = undefined) {
  const rng = createRng(difficulty);
  const game = () => sink(randomFleet(10, rng, allowed), 10, (chart) => chooseShot(chart, difficulty, rng));
  return range(games).reduce((sum) => sum + game().shots.length, 0) / games;
}

describe('the computer', { timeout: 30_000 }, () => {
  it('plays at three strengths', () => {
    expect(meanShots('easy', 40)).toBeGreaterThan(75);
    expect(Math.abs(meanShots('normal', 100) - 60)).toBeLessThan(5);
    expect(meanShots('hard', 100)).toBeLessThan(47);
  });

  it('catches on to a fleet that hugs the edge', () => {
    expect(meanShots('hard', 30, (ship) => liesAlongEdge(ship, 10))).toBeLessThan(42);
  });

  it('sinks a fleet packed side by side with few wasted shots', () => {
    const rng = createRng('packed');
    expect(sink(STACKED, 6, (chart) => chooseShot(chart, 'hard', rng)).shots.length).toBeLessThan(26);
  });
});

describe('the odds', () => {
  it.each(SIZES)('never rule out a ship, and add up to the squares left to hit, on size %i', (size) => {
    const rng = createRng('odds');
    const fleet = randomFleet(size, rng);
    const order = rng.shuffled(range(size * size));
    sink(fleet, size, (chart) => {
      const odds = fairOdds(chart);
      const unhit = fleet.flatMap((ship) => cellsOf(ship, size)).filter((cell) => !isSpent(chart, cell));
      expect(unhit.filter((cell) => !(odds[cell] > 0))).toEqual([]);
      expect(odds.reduce((sum, chance) => sum + chance)).toBeCloseTo(unhit.length);
      return order[chart.shots.length];
    });
  });

  it('see that two hits in a line are two ships when both ends are water', () => {
    // Only the destroyers are left, hit at A4 and A5: one of them lying there would have sunk.
    const odds = fairOdds(chartOf(STACKED, 6, [0, 1, 2, 3, 6, 7, 8, 12, 13, 14, 18, 24, 30]));
    expect([...odds].flatMap((chance, cell) => (chance > 0 ? [[cell, Math.round(100 * chance)]] : []))).toEqual([
      [19, 100],
      [25, 100],
    ]);
  });
});

describe('accuracy', () => {
  it('is 100 for always taking the likeliest square, and far less for aimless shots', () => {
    const best = (chart) => {
      const odds = fairOdds(chart);
      return odds.indexOf(Math.max(...odds));
    };
    expect(accuracyOf(sink(STACKED, 6, best))).toBe(100);
    expect(accuracyOf(chartOf(STACKED, 6, [14, ...STACKED_WATER.slice(-10)]))).toBeLessThan(50);
  });
});
