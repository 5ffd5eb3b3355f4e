/** The engine with no Discord, and a game of its own: players add to a total until it reaches ten. */
import { z } from 'zod';
import { ok } from '../../src/base/result.ts';
import { Engine } from '../../src/engine/engine.ts';
import { unpack } from '../../src/engine/records.ts';
import { createStore } from '../../src/store/store.ts';
import { createMemoryBackend } from '../../src/testing/memory-backend.ts';
import { inlineWorkers } from '../../src/workers/task.ts';
import { contentsOf } from '../store/fixtures.ts';

export const [ada, bob, cy] = ['Adalind', 'Bobbington', 'Cyprian'].map((name, index) => ({
  id: `70000000000000000${index}`,
  name,
  moderates: null,
}));
export const location = { channelId: 'channel', serverId: 'server', visitedServerId: null };
export const add = (amount) => ({ type: 'add', amount });

export function tally({ rules = {}, ...changes } = {}) {
  return {
    id: 'tally',
    commands: z.object({ type: z.literal('add'), amount: z.int().min(0) }),
    plan: ({ levelReached }) => ok({ mode: 'plain', access: 'shared', options: { levelReached } }),
    rules: {
      version: 1,
      setup: ({ turnMs = null, rivals = [] }, { player, now }) => {
        return { total: 0, players: [player], rivals, turnMs, dueAt: turnMs && now + turnMs, isOver: false };
      },
      play(state, { amount }, { player }) {
        if (amount === 0) return { ok: false, code: 'tally.nothing' };
        const total = state.total + amount;
        const players = state.players.includes(player) ? state.players : [...state.players, player];
        return ok({ state: { ...state, total, players, isOver: total >= 10 }, events: [{ type: 'added', player }] });
      },
      stop: (state, quitter) => ({ ...state, isOver: true, quitter }),
      deadline: ({ dueAt }) => dueAt,
      timeUp: (state, { now, interrupted }) => ({
        state: interrupted ? { ...state, dueAt: now + state.turnMs } : { ...state, isOver: true },
        events: [],
      }),
      rivals: ({ rivals }) => rivals,
      view: ({ total }) => ({ total }),
      outcome: ({ isOver, players, total }) =>
        isOver ? players.map((player) => ({ player, verdict: 'won', score: total, points: 0, marks: [] })) : null,
      ...rules,
    },
    ...changes,
  };
}

export class Rig {
  now = Date.UTC(2026, 0, 7, 12);
  isInterrupted = false;
  errors = [];
  backend = createMemoryBackend();
  #keys = 0;

  constructor(...games) {
    this.games = games.length > 0 ? games : [tally()];
    this.engine = this.newEngine();
  }

  /** Another process on the same data, with `wrapped` in place of parts of its back end. */
  newEngine({ games = this.games, ...wrapped } = {}) {
    return new Engine({
      games,
      store: createStore({ ...this.backend, ...wrapped }),
      workers: inlineWorkers,
      clock: () => this.now,
      newSeed: () => 'seed',
      log: { error: ({ err }) => this.errors.push(err.message) },
      reachability: { hears: () => true, wasInterrupted: () => this.isInterrupted, heardSince: () => 0 },
    });
  }

  start(changes = {}) {
    const start = { id: 'a', game: 'tally', mode: 'plain', access: 'shared', locale: 'en', options: {}, seats: [ada] };
    return this.engine.parts.store.transact((tx) => this.engine.start(tx, { ...start, location, ...changes }));
  }

  act(actor, command, { id = 'a', engine = this.engine, ...request } = {}) {
    return engine.act(id, actor, command, { key: `key-${this.#keys++}`, ...request });
  }

  /** Moves the clock on, and gives the session once it has caught up. */
  async pass(ms, id = 'a') {
    this.now += ms;
    return (await this.engine.edit(id, () => {})).session;
  }

  /** As a process with nothing cached reads it. */
  saved(id = 'a') {
    return this.newEngine().load(id);
  }

  async keys() {
    return (await contentsOf(this.backend)).map(({ key }) => key);
  }

  /** Every key, index entry and text, with finished games decompressed. */
  async dump() {
    const records = await contentsOf(this.backend);
    const packed = records.filter(({ key }) => key.startsWith('session:')).map(({ text }) => JSON.parse(text).value);
    return JSON.stringify([records, packed.filter((value) => typeof value === 'string').map(unpack)]);
  }
}

export function refusal(code) {
  return { ok: false, code: `engine.${code}` };
}
