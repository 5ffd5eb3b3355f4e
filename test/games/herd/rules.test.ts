import { describe, expect, it } from 'vitest';
import { type Move, rules } from '../../../src/games/herd/rules.ts';
import { DEFAULT_SETTINGS } from '../../../src/games/herd/settings.ts';
import { after, begin, context, lost, order, puzzleOf, refusalOf, square, won } from './fixtures.ts';

const hint: Move = { type: 'hint', square: square('C10') };
const settings = (change: object): Move => ({ type: 'settings', settings: { ...DEFAULT_SETTINGS, ...change } });

describe('a result', () => {
  it('of a win scores the seconds left, marks the board and opens the next level', () => {
    const state = won(begin(2));
    const tenths = Math.floor((800 - state.position.step) / 2);
    expect(rules.outcome(state)).toEqual([
      {
        player: 'shepherd',
        verdict: 'won',
        score: Math.floor(tenths / 10),
        points: 8 + Math.floor(tenths / 50),
        marks: [{ board: 'herd', part: '2', value: tenths }],
        unlocks: 3,
      },
    ]);
  });

  it('of running out of time or giving up is a loss', () => {
    const loss = [{ player: 'shepherd', verdict: 'lost', score: 0, points: 0, marks: [] }];
    expect(rules.outcome(begin())).toBeNull();
    expect(rules.outcome(lost(begin()))).toEqual(loss);
    expect(rules.outcome(rules.stop(begin(), 'shepherd'))).toEqual(loss);
  });

  it.each([
    ['a hint', () => after(begin(), hint)],
    ['opening settings', () => begin(1, puzzleOf(1, { time: 2 }))],
    ['changed settings', () => after(begin(), settings({ dogSpeed: 1.5 }))],
    ['settings used and then put back', () => after(begin(), settings({ dogSpeed: 2 }), order('H10'), settings({}))],
  ])('is unranked after %s, but still opens the next level', (_, start) => {
    expect(rules.outcome(won(start()))).toMatchObject([
      { verdict: 'won', unranked: true, points: 0, marks: [], unlocks: 2 },
    ]);
  });

  it('of a generated level or the daily field earns points but stays off the herd board', () => {
    const [later] = rules.outcome(won(begin(4))) ?? [];
    const [daily] = rules.outcome(won(begin(null))) ?? [];
    expect(later).toMatchObject({ marks: [], unlocks: 5 });
    expect(later?.points).toBeGreaterThanOrEqual(10);
    expect(daily).toMatchObject({ verdict: 'won', marks: [] });
    expect(daily).not.toHaveProperty('unlocks');
  });
});

it.each([
  ['a square off the grid', order('C7', 'I1'), 'off the grid'],
  ['a square in an obstacle', order('C7', 'F4'), 'F4: the tree'],
  ['13 squares', order(...Array(13).fill('A1')), 'up to 12'],
  ['a setting out of range', settings({ closeness: 3.1 }), 'Flock closeness must be a number from 0.5 to 3'],
  ['the same settings', settings({}), 'already'],
])('refuses %s', (_, move, reason) => {
  expect(refusalOf(rules.play(begin(), move, context))).toContain(reason);
});

it('takes a path of 12 squares', () => {
  expect(after(begin(), order(...Array(12).fill('H9'))).orders).toHaveLength(1);
});

it('refuses another player, and settings on the daily field', () => {
  expect(rules.play(begin(), order(), { ...context, player: 'walker' }).ok).toBe(false);
  expect(rules.play(begin(null), settings({ time: 2 }), context).ok).toBe(false);
});

it('keeps a hint until the next order, and charges no time for it', () => {
  const hinted = after(begin(), hint);
  expect(hinted).toMatchObject({ hint: square('C10'), position: { step: 0 } });
  expect(after(hinted, order()).hint).toBeNull();
});

it('applies dog speed at once, and time allowed only to the next level', () => {
  const state = after(begin(), order(), settings({ dogSpeed: 2, time: 2 }), order('H1'));
  expect(rules.view(state, null)).toMatchObject({ secondsLeft: 27.8, settings: { time: 2 } });
});

it('stays ranked when only the next level’s time is changed', () => {
  expect(rules.view(after(begin(), order(), settings({ time: 2 }), order()), null).unranked).toBeNull();
});

it.each([0.7, 1.33, 2])('is the normal level again if a time of %d is put back before the first order', (time) => {
  expect(after(begin(2, puzzleOf(2, { time, dogSpeed: 2 })), settings({}))).toEqual(begin(2));
});

it('changes level only to another that was reached, and only before the first order', () => {
  const start = { ...begin(), levelReached: 2 };
  const level = (number: number): Move => ({ type: 'level', level: number, puzzle: puzzleOf(number) });
  expect(after(start, hint, level(2))).toEqual({ ...begin(2), levelReached: 2 });
  expect(refusalOf(rules.play(start, level(3), context))).toContain('locked');
  expect(refusalOf(rules.play(start, level(1), context))).toContain('already');
  expect(refusalOf(rules.play(after(start, order()), level(2), context))).toContain('has to wait');
  expect(rules.play(begin(null), level(1), context).ok).toBe(false);
});

it('keeps the longest game of the largest flock under 6 KB', () => {
  expect(JSON.stringify(lost(begin(3, puzzleOf(3, { time: 2 })))).length).toBeLessThan(6000);
});
