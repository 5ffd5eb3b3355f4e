/** Seeded tournaments against the engine and a memory store, with everything going wrong that can. */
import { expect, test } from 'vitest';
import { z } from 'zod';
import { ok } from '../../src/base/result.ts';
import { createRng } from '../../src/base/rng.ts';
import { HOUR, MINUTE, SECOND } from '../../src/base/time.ts';
import { erasePlayer } from '../../src/community/player-data.ts';
import { blockKey, readSettings, writeSettings } from '../../src/community/settings.ts';
import { roundsOf, winnerOf } from '../../src/competitions/tournament/bracket.ts';
import { begin, join, leave, openTournament } from '../../src/competitions/tournament/entries.ts';
import { tournamentKeeper } from '../../src/competitions/tournament/keeper.ts';
import { placeDuel, ringTournament } from '../../src/competitions/tournament/referee.ts';
import { tournaments } from '../../src/competitions/tournament/tournament.ts';
import { END } from '../../src/engine/draft.ts';
import { playersOf } from '../../src/engine/session.ts';
import { turnBased } from '../../src/sdk/turn-based.ts';
import { defineText } from '../../src/text/catalogue.ts';
import { Rig } from '../engine/rig.ts';

/** Whoever moves says how it ends. */
const say = turnBased({
  id: 'say',
  text: defineText('say', { title: 'Say', rules: 'Say who wins.' }),
  setup: () => ({ winner: null }),
  turn: z.union([z.number(), z.literal('draw')]),
  play: (_, winner) => ok({ winner }),
  winner: ({ winner }) => winner,
});
const MAX_STEPS = 3000;
const HAPPENINGS = ['play', 'play', 'play', 'play', 'draw', 'decline', 'no-show', 'idle', 'unseen', 'ended', 'lost'];

/** Its favourite always shows up and wins, so whatever happens to the others, the favourite must be champion. */
class Trial extends Rig {
  open = new Map();
  beaten = new Set();
  left = new Set();

  constructor(seed, size, ids) {
    super(say);
    this.rng = createRng(seed);
    this.ids = ids;
    this.players = Array.from({ length: size }, (_, index) => ({ id: `player${index}x`, name: `Name${index}x` }));
    this.favourite = this.chance(0.7) ? this.rng.pick(this.players).id : null;
    this.restart();
  }

  chance(share) {
    return this.rng.pick(Array.from({ length: 100 }, (_, index) => index)) < share * 100;
  }

  restart() {
    this.engine = this.newEngine();
    this.store = this.engine.parts.store;
    this.engine.listen(tournamentKeeper);
    this.engine.listen({
      name: 'watcher',
      changed: ({ session }) => {
        if (session.ending) this.open.delete(session.id);
        else if (!this.open.has(session.id)) this.open.set(session.id, { players: playersOf(session) });
      },
    });
  }

  change(id, work) {
    return this.store.transact(async (tx) => work(tx, await tx.get(tournaments, id)));
  }

  async run(format) {
    for (const id of this.ids) {
      const terms = { id, channelId: id, serverId: 'server', locale: 'en', game: 'say', format, startsAt: null };
      const opening = { ...terms, usesThreads: this.chance(0.3), openedAt: this.now };
      await this.change(id, (tx) => openTournament(tx, opening, 'starter'));
      for (const player of this.players) await this.change(id, (tx, lobby) => join(tx, lobby, player, this.now));
      await this.change(id, (tx, lobby) => begin(tx, lobby, say, this.now));
    }
    for (let step = 0; step < MAX_STEPS; step++) {
      const all = await this.store.getMany(tournaments, this.ids);
      if (all.every(({ phase }) => phase === 'over')) return all;
      if (this.chance(0.1)) await this.loseSomeone();
      for (const { id, phase, dueAt } of all) if (phase !== 'over' && dueAt <= this.now) await this.ring(id);
      const playing = [...this.open.values()].flatMap(({ players }) => players);
      expect(new Set(playing).size, 'Nobody plays two matches at once').toBe(playing.length);

      this.maybeRestart();
      for (const [id, duel] of [...this.open]) await this.attend(id, duel);
      this.now += this.chance(0.5) ? 20 * SECOND : MINUTE / 2;
      this.maybeRestart();
    }
    throw new Error('It never ended');
  }

  maybeRestart() {
    if (!this.chance(0.02)) return;
    this.restart();
    if (this.chance(0.3)) this.now += HOUR;
  }

  async ring(id) {
    const parts = { engine: this.engine, games: this.games, attendanceOf: ({ display }) => ({ ...display }) };
    await this.change(id, (tx, due) => ringTournament(parts, tx, due, this.now));
    for (const { sessionId, channelId } of (await this.store.get(tournaments, id)).live)
      if (channelId === null && this.chance(0.8))
        await this.change(id, (tx) => placeDuel(tx, id, sessionId, 'thread', this.now));
  }

  async loseSomeone() {
    const { id: player } = this.rng.pick(this.players);
    const all = await this.store.getMany(tournaments, this.ids);
    if (player === this.favourite || all.some(({ phase }) => phase === 'over')) return;
    const how = this.rng.pick(['leave', 'erase', 'block']);
    if (how === 'leave') {
      for (const id of this.ids) await this.change(id, (tx, running) => leave(tx, running, player, this.now));
    } else if (how === 'erase') {
      await erasePlayer(this.engine, player);
      expect(await this.dump()).not.toContain(player);
    } else {
      const settings = await readSettings(this.store, 'server');
      const blocked = [...settings.blocked, blockKey('server', player)];
      await this.store.transact(async (tx) => writeSettings(tx, { ...settings, blocked }));
    }
    this.left.add(player);
  }

  /** A duel whose message is deleted, or never appears, is `unseen` or `idle`: nobody presses anything more. */
  async attend(id, duel) {
    if (duel.happening) return this.engine.edit(id, () => {});
    const [host, guest] = duel.players.map((player) => ({ id: player, name: player, moderates: null }));
    const seat = duel.players.indexOf(this.favourite);
    const drawn = this.rng.pick(HAPPENINGS);
    const wouldCostFavourite =
      ['draw', 'idle', 'ended'].includes(drawn) || (seat === 1 && ['decline', 'no-show'].includes(drawn));
    const happening = seat >= 0 && wouldCostFavourite ? 'play' : drawn;
    duel.happening = happening;
    if (happening === 'unseen') return;
    if (happening === 'lost') return this.engine.delete(id).then(() => this.open.delete(id));

    const isStarterHere = seat === 0 || this.chance(0.5);
    await this.engine.edit(id, (draft) => draft.setDisplay({ wasShown: true, isStarterHere }));
    if (happening === 'no-show') return;
    const accepted = await this.act(guest, { type: happening === 'decline' ? 'decline' : 'accept' }, { id });
    if (!accepted.ok || happening === 'decline' || happening === 'idle') return;
    const { location, state, origin } = accepted.value;
    if (happening === 'ended') return this.act({ id: 'moderator', moderates: location.channelId }, END, { id });
    const winner = happening === 'draw' ? 'draw' : seat >= 0 ? seat : this.rng.pick([0, 1]);
    await this.act([host, guest][state.turn], { type: 'turn', turn: winner }, { id });
    if (winner !== 'draw') this.beaten.add(`${JSON.parse(origin.ref).id}/${duel.players[1 - winner]}`);
  }
}

async function check(format, size, seed, ids = ['a']) {
  const trial = new Trial(`${format}/${size}/${seed}`, size, ids);
  for (const tournament of await trial.run(format)) {
    const champion = trial.players[winnerOf(tournament)]?.id;
    const decided = roundsOf(tournament).flat();
    expect(tournament.calledOff).toBeNull();
    expect(decided.filter(({ result }) => result === undefined)).toEqual([]);
    if (trial.favourite) expect(champion).toBe(trial.favourite);
    expect(trial.left.has(champion)).toBe(false);
    if (format === 'knockout') expect(trial.beaten.has(`${tournament.id}/${champion}`)).toBe(false);
  }
  expect([...trial.open.keys()]).toEqual([]);
  expect(trial.errors).toEqual([]);
}

const upTo = (most) => Array.from({ length: most - 1 }, (_, index) => index + 2);

test.each([...upTo(20), 31, 32, 33, 47, 63, 64])('a knockout of %i ends with the right winner', (size) =>
  check('knockout', size, 0),
);

test.each([...upTo(9), 17])('a round robin of %i ends with the right winner', (size) => check('round-robin', size, 0));

test.each(['knockout', 'round-robin'])('two of a %s with the same players never double-book one', async (format) => {
  for (let seed = 0; seed < 8; seed++) await check(format, 2 + (seed % 5), seed, ['a', 'b']);
});

test('a round robin of 64 ends with the right winner', () => check('round-robin', 64, 0), 60 * SECOND);

test.each([
  ['uninstalled', []],
  ['failing', [{ ...say, plan: () => JSON.parse('{') }]],
])('a tournament whose game is %s is called off', async (_, games) => {
  const trial = new Trial('broken', 4, ['a']);
  trial.games = games;
  trial.loseSomeone = () => {};
  trial.restart();
  expect((await trial.run('knockout'))[0].calledOff).toBe('cannotPlay');
});
