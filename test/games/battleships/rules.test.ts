import { describe, expect, it } from 'vitest';
import { createRng } from '../../../src/base/rng.ts';
import { MINUTE } from '../../../src/base/time.ts';
import { cellsOf, FLEETS, positions, randomFleet, range, SIZES } from '../../../src/games/battleships/fleet.ts';
import { turnsLeft } from '../../../src/games/battleships/state.ts';
import {
  ANN,
  BO,
  bothReady,
  CY,
  context,
  fire,
  placingDuel,
  play,
  refusal,
  rules,
  STACKED,
  STACKED_CELLS,
  STACKED_WATER,
  shot,
  start,
  withFleets,
} from './support.ts';

describe('random fleets', { timeout: 30_000 }, () => {
  it.each(SIZES)('lie inside a board of %i without overlapping', (size) => {
    const rng = createRng('legal');
    for (const fleet of range(100).map(() => randomFleet(size, rng))) {
      const cells = new Set(fleet.flatMap((ship) => cellsOf(ship, size)));
      expect(fleet.map((ship) => ship.length)).toEqual(FLEETS[size]);
      expect(cells.size).toBe(FLEETS[size].reduce((sum, length) => sum + length));
      expect(fleet.every((ship) => (ship.across ? ship.column : ship.row) + ship.length <= size)).toBe(true);
    }
  });

  it('put the first ship in each position as often as a count of all legal fleets says', () => {
    // Confined to a corner, where fleets are few enough to count and clashes common enough to show a bias.
    const inCorner = (ship) => cellsOf(ship, 6).every((cell) => cell % 6 < 5 && cell < 30);
    const maskOf = (ship) => cellsOf(ship, 6).reduce((mask, cell) => mask | (1 << cell), 0);
    const [firsts, ...others] = FLEETS[6].map((length) => positions(length, 6).filter(inCorner).map(maskOf));
    const completions = (taken, index) =>
      index === others.length
        ? 1
        : others[index].reduce((sum, mask) => sum + (mask & taken ? 0 : completions(mask | taken, index + 1)), 0);
    const counts = firsts.map((mask) => completions(mask, 0));
    const total = counts.reduce((sum, count) => sum + count);

    const rng = createRng('uniform');
    const drawn = range(4000).map(() => maskOf(randomFleet(6, rng, inCorner)[0]));
    const chiSquare = (expectedOf) =>
      firsts.reduce((sum, mask, index) => {
        const expected = drawn.length * expectedOf(index);
        return sum + (drawn.filter((each) => each === mask).length - expected) ** 2 / expected;
      }, 0);
    const limit = 43.8; // 19 degrees of freedom, p = 0.001
    expect(chiSquare((index) => counts[index] / total)).toBeLessThan(limit);
    // Redrawing only the ship that clashed would spread the first ship evenly.
    expect(chiSquare(() => 1 / firsts.length)).toBeGreaterThan(limit);
  });
});

describe('solo', () => {
  const solo = (options = {}) => start({ fleet: STACKED, ...options });

  it('charges a turn for a miss and none for a hit', () => {
    expect([solo(), fire(solo(), 0), fire(solo(), 35)].map(turnsLeft)).toEqual([15, 15, 14]);
  });

  it('reports a sinking only with the last square, though ships touch', () => {
    const sank = (state, cell) => rules.play(state, shot(state, cell), context(ANN)).value.events[0].sankLength;
    expect(sank(fire(solo(), 18), 24)).toBeNull();
    expect(sank(fire(solo(), 18, 24), 19)).toBe(2);
  });

  it('keeps all that a shot leaves alone, so that saving it writes little', () => {
    const before = fire(solo(), 35);
    const after = fire(before, 0);
    expect(after.players).toBe(before.players);
    expect(after.sides[0]).toBe(before.sides[0]);
    expect(after.sides[1].fleet).toBe(before.sides[1].fleet);
    expect(after.sides[1].chart.shots[0]).toBe(before.sides[1].chart.shots[0]);
  });

  it('refuses a spent square and one off the board', () => {
    expect(refusal(fire(solo(), 35), shot(solo(), 35))).toMatch(/already fired at F6/);
    expect(refusal(solo(), { type: 'fire', square: { column: 6, row: 0 } })).toMatch(/off the board/);
  });

  it.each([
    ['normal', { score: 13, points: 10, marks: [{ board: 'battleships', value: 13 }] }],
    ['easy', { points: 0, marks: [], unranked: true }],
    ['hard', { score: 10, marks: [{ board: 'battleships', value: 20 }] }],
  ])('scores a win on %s', (difficulty, result) => {
    const won = fire(solo({ difficulty }), 34, 35, ...STACKED_CELLS);
    expect(rules.outcome(won)).toMatchObject([{ player: ANN, verdict: 'won', ...result }]);
  });

  it('is lost with the fifteenth miss, or by giving up, and is still listed', () => {
    const nearly = fire(solo(), ...STACKED_WATER.slice(0, 14));
    const loss = [{ player: ANN, verdict: 'lost', score: 0, points: 0, marks: [{ board: 'battleships', value: 0 }] }];
    expect(rules.outcome(nearly)).toBeNull();
    expect(rules.outcome(fire(nearly, 35))).toEqual(loss);
    expect(rules.outcome(rules.stop(nearly, ANN))).toEqual(loss);
  });
});

describe('against the computer', () => {
  const place = (index, column, row, across = true) => ({ type: 'place', index, square: { column, row }, across });
  const cleared = play(start({ mode: 'computer' }), { type: 'clear' });

  it('explains a ship off the board or across another', () => {
    const one = play(cleared, place(0, 0, 1));
    expect(refusal(one, place(1, 4, 0))).toMatch(/off the board/);
    expect(refusal(one, place(1, -1, 0))).toMatch(/off the board/);
    expect(refusal(one, place(1, 2, 0, false))).toMatch(/cross your battleship at A2–D2/);
    expect(refusal(one, place(9, 0, 0))).toMatch(/no such ship/);
    expect(refusal(one, place(0, 1, 1))).toBeUndefined();
  });

  it('starts once every ship is placed, and then fixes the fleet', () => {
    expect(refusal(cleared, { type: 'ready' })).toMatch(/in port/);
    expect(refusal(cleared, shot(cleared, 0))).toMatch(/Hold your fire/);
    const placed = range(5).reduce((state, index) => play(state, place(index, 0, index)), cleared);
    const ready = play(placed, { type: 'ready' });
    expect(ready.sides[0].fleet).toEqual(STACKED);
    expect(refusal(ready, { type: 'shuffle' })).toMatch(/stays/);
  });

  it('answers every shot but the winning one, and pays more for harder wins', () => {
    const values = ['easy', 'normal', 'hard'].map((difficulty) => {
      const won = fire(
        play(start({ mode: 'computer', difficulty, fleet: STACKED }), { type: 'ready' }),
        ...STACKED_CELLS,
      );
      expect(won.sides[0].chart.shots).toHaveLength(13);
      return rules.outcome(won)[0].marks[0].value;
    });
    expect(values).toEqual([3, 8, 16]);
  });

  it('can be lost', () => {
    let state = play(start({ mode: 'computer', difficulty: 'hard', fleet: STACKED }), { type: 'ready' });
    for (const cell of [...STACKED_WATER, ...STACKED_CELLS]) if (!state.ending) state = fire(state, cell);
    expect(rules.outcome(state)).toMatchObject([{ verdict: 'lost', marks: [{ value: 0 }] }]);
  });
});

describe('a duel', () => {
  const invited = start({ mode: 'duel', opponent: BO });
  const firing = bothReady(withFleets(placingDuel(), STACKED));
  const [first, second] = firing.turn === 0 ? [ANN, BO] : [BO, ANN];
  const timeUp = (state, interrupted = false, now = rules.deadline(state)) =>
    rules.timeUp(state, { now, rng: createRng('late'), interrupted });
  const marksOf = (state) => Object.fromEntries(rules.outcome(state).map(({ player, marks }) => [player, marks]));
  const winFor = (winner, loser, walkover = undefined) => ({
    [winner]: [{ board: 'duels', value: 1, opponent: loser, walkover }],
    [loser]: [{ board: 'duels', value: 0, opponent: winner, walkover }],
  });

  it('is answered by its guest alone, or by anyone if open', () => {
    expect(refusal(invited, { type: 'accept' }, ANN)).toMatch(/your own/);
    expect(refusal(invited, { type: 'decline' }, CY)).toMatch(/someone else/);
    expect(rules.rivals(invited)).toEqual([]);
    const open = start({ mode: 'duel' });
    expect(refusal(open, { type: 'decline' }, CY)).toMatch(/open to anyone/);
    const taken = play(open, { type: 'accept' }, CY);
    expect(rules.rivals(taken)).toEqual([CY]);
    expect(refusal(taken, { type: 'accept' }, BO)).toMatch(/under way/);
  });

  it('is unrated if declined, lapsed, left before firing or ended by a moderator', () => {
    const unplayed = [play(invited, { type: 'decline' }, BO), timeUp(invited).state, rules.stop(placingDuel(), BO)];
    expect(unplayed.map(rules.outcome)).toEqual([[], [], []]);
    expect(unplayed.map(rules.deadline)).toEqual([null, null, null]);
    expect(rules.outcome(rules.stop(firing, null))).toEqual([]);
  });

  it('refuses a shot out of turn and a bystander', () => {
    expect(refusal(firing, shot(firing, 0), second)).toMatch(/not your turn/);
    expect(refusal(fire(firing, 0), shot(firing, 1), first)).toMatch(/not your turn/);
    expect(refusal(firing, shot(firing, 0), CY)).toMatch(/watching/);
    expect(refusal(placingDuel(), { type: 'shuffle' }, CY)).toMatch(/watching/);
  });

  it('is won by sinking the fleet, and lost by giving up', () => {
    const won = fire(firing, ...STACKED_CELLS.flatMap((cell) => [cell, cell]).slice(0, -1));
    expect(marksOf(won)).toEqual(winFor(first, second));
    expect(marksOf(rules.stop(firing, first))).toEqual(winFor(second, first, true));
  });

  it('is a walkover, with no points for a sunk ship, until both have fired five shots', () => {
    const nine = fire(firing, 24, 24, 25, 25, 35, 35, 34, 34, 33);
    const pointsOf = (state) => rules.outcome(state).map(({ points }) => points);
    for (const end of [(state) => rules.stop(state, second), (state) => timeUp(timeUp(state).state).state]) {
      expect(marksOf(end(nine))).toEqual(winFor(first, second, true));
      expect(pointsOf(end(nine))).toEqual([0, 0]);
    }
    const ten = rules.stop(fire(nine, 33), second);
    expect([marksOf(ten), pointsOf(ten)]).toEqual([winFor(first, second), [1, 1]]);
  });

  it('shuffles an unfinished fleet when placing times out, and keeps a finished one', () => {
    const dawdling = play(placingDuel(), { type: 'clear' }, BO);
    const { state } = timeUp(dawdling);
    expect(state.phase).toBe('playing');
    expect(state.sides[0].fleet).toEqual(dawdling.sides[0].fleet);
    expect(state.sides[1].fleet).not.toContain(null);
  });

  it('pings with a minute left, forfeits after three, and restarts the clock with each shot', () => {
    expect(rules.deadline(firing)).toBe(2 * MINUTE);
    const warned = timeUp(firing);
    expect(warned.events).toMatchObject([{ ping: first }]);
    expect(rules.deadline(warned.state)).toBe(3 * MINUTE);
    expect(marksOf(timeUp(warned.state).state)).toEqual(winFor(second, first, true));
    expect(rules.deadline(play(warned.state, shot(firing, 0), first, 2.5 * MINUTE))).toBe(4.5 * MINUTE);
  });

  it('pauses the clock after downtime', () => {
    for (const before of [placingDuel(), firing, timeUp(firing).state]) {
      const { state } = timeUp(before, true, 60 * MINUTE);
      expect(state).toEqual({ ...before, clock: null });
    }
  });
});
