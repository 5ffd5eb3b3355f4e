/** What every game must do, checked by random play in each of its modes. A new game is picked up from the list. */
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { advance } from '../../src/engine/advance.ts';
import { createRng } from '../../src/base/rng.ts';
import { SECOND } from '../../src/base/time.ts';
import { games } from '../../src/app/games.ts';
import { findBoard } from '../../src/scores/boards.ts';
import { openWorld } from '../support/open-world.ts';
import { actAtRandom, busyFilmWorkers } from '../support/random-play.ts';
import { disguise, SECRETS } from '../support/secrets.ts';

const modes = games.flatMap((game) => Object.keys(game.ui.modes).map((mode) => [game.rules.id, mode, game]));
const viaJson = (value) => JSON.parse(JSON.stringify(value));

function deepFreeze(value) {
  if (value && typeof value === 'object') for (const each of Object.values(Object.freeze(value))) deepFreeze(each);
  return value;
}

async function start(world, { rules, ui }, mode) {
  const options = Object.keys(ui.modes).length > 1 ? { mode } : {};
  const player = world.one.in(world.newChannel());
  return ui.startForm?.(options) ? player.runWithForm(rules.id, options, 'polar bear') : player.run(rules.id, options);
}

/** The stand-in holds each screen to Discord's limits on the way, and the world to showing no `undefined`. */
async function playAtRandom(world, game, mode, rng) {
  const message = await start(world, game, mode);
  const { id } = await world.session(message);
  const players = [world.one, world.one, world.two];
  let panels = [];
  for (let act = 0; act < 120 && !(await world.session(message)).ending; act++) {
    if (rng.next() < 0.03) await world.pass(rng.below(150) * SECOND);
    const [player, target] = panels.length > 0 && rng.next() < 0.3 ? rng.pick(panels) : [rng.pick(players), message];
    const reply = await actAtRandom(world, player, target, rng, ['Give up', 'Decline', 'How to play']);
    if (reply?.ephemeral) panels = [[player, reply], ...panels.slice(0, 2)];
  }
  if (!(await world.session(message)).ending) await world.one.giveUp(message);
  const session = await world.session(message);
  for (let act = 0; act < 3; act++) await actAtRandom(world, world.one, message, rng, ['Play again']);
  expect(session.id).toBe(id);
  return session;
}

function replay(rules, { log, opening, ...session }) {
  let replayed = { ...session, state: opening, log: [] };
  const states = [opening];
  for (const { action, at, events } of log) {
    const step = advance(rules, deepFreeze(viaJson(replayed)), action, at);
    expect(step.ok).toBe(true);
    replayed = step.value;
    expect(viaJson(replayed.log.at(-1).events)).toEqual(events);
    expect(viaJson(replayed.state)).toEqual(replayed.state);
    states.push(replayed.state);
  }
  return states;
}

describe.each(modes)('%s, %s', (_, mode, game) => {
  const { rules } = game;

  test('survives JSON, replays from its log, keeps its secrets and ends with a sound result', async () => {
    const world = await openWorld({ workers: busyFilmWorkers, keepsRequests: false });
    let moves = 0;
    const holds = fc.asyncProperty(fc.nat(), async (seed) => {
      const rng = createRng(String(seed));
      const session = await playAtRandom(world, game, mode, rng);
      const states = replay(rules, session);
      moves += session.log.filter(({ action }) => action.kind === 'move').length;
      expect(states.at(-1)).toEqual(session.state);

      for (const state of states.slice(0, -1)) {
        expect(rules.outcome(state)).toBeNull();
        for (const viewer of [null, world.one.id, world.two.id]) {
          expect(rules.view(disguise(rules.id, state, viewer), viewer)).toEqual(rules.view(state, viewer));
        }
      }
      const outcome = rules.outcome(session.state);
      expect(new Set(outcome.map(({ player }) => player)).size).toBe(outcome.length);
      for (const { player, score, points, marks } of outcome) {
        expect(session.names).toHaveProperty(player);
        expect([score, points].every((value) => Number.isInteger(value) && value >= 0)).toBe(true);
        expect(marks.every(({ board }) => findBoard(board))).toBe(true);
      }
    });
    await fc.assert(holds, { seed: 1, numRuns: 6, endOnFailure: true });
    expect(moves).toBeGreaterThan(10);
  });
});

test('every game says what its secrets are', () => {
  expect(Object.keys(SECRETS).sort()).toEqual(games.map(({ rules }) => rules.id).sort());
});
