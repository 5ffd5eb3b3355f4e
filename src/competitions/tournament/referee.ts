/**
 * The one step that moves a tournament on. It compares the bracket with the duels and entrants as they are stored,
 * notes results, and starts whatever is ready. It is safe to repeat, so a restart at any point loses nothing.
 */
import type { PlayerId } from '../../base/player.ts';
import { HOUR, type Instant, MINUTE } from '../../base/time.ts';
import { addToOutbox } from '../../community/outbox.ts';
import { isBlocked, readSettings } from '../../community/settings.ts';
import type { Engine } from '../../engine/engine.ts';
import type { Session } from '../../engine/session.ts';
import type { Game } from '../../sdk/game.ts';
import { ownedBy } from '../../store/ownership.ts';
import type { Transaction } from '../../store/store.ts';
import type { Table } from '../../store/table.ts';
import { type Result, readyMatches, type Seed, winnerOf } from './bracket.ts';
import { type Attendance, judge, startDuel, stopDuel, TO_APPEAR_MS, type Verdict } from './duel.ts';
import { begin } from './entries.ts';
import {
  type CallOff,
  duelErrand,
  endErrand,
  expiryOf,
  type Field,
  type LiveMatch,
  LONGEST_LIFE_MS,
  readField,
  saveAndShow,
  type Tournament,
  threadErrand,
  tournaments,
} from './tournament.ts';

/** Blocks, deletions and a player's match elsewhere set no alarm, so they are looked for this often. */
const LOOK_EVERY_MS = MINUTE;
/** A start that is missed by this long, as in downtime, is called off: its players will have gone. */
const MISSED_AFTER_MS = HOUR;
/** A match that is still unsettled after this many replays is a draw. */
const MAX_REPLAYS = 2;
/** If more of one match's duels than this are spoilt, the tournament is called off. */
const MAX_MISHAPS = 6;
/** Missing this many matches takes a player out, or everyone in a round robin would wait for them in turn. */
const MAX_ABSENCES = 2;

/** By player: the tournament of their latest match. Its record says whether that is still on. */
const engagements: Table<{ players: [PlayerId]; id: string; seed: Seed; serverId: string; expiresAt: Instant }> = {
  name: 'tournament-player',
  version: 1,
  expendable: true,
  indexes: ownedBy,
};

interface RefereeParts {
  engine: Engine;
  games: readonly Pick<Game, 'id' | 'boards'>[];
  attendanceOf(session: Session): Attendance;
}

export async function ringTournament(parts: RefereeParts, tx: Transaction, stored: Tournament, now: Instant) {
  const { engine, games } = parts;
  const game = games.find(({ id }) => id === stored.game);
  if (!game || now - stored.openedAt > LONGEST_LIFE_MS) return end(engine, tx, stored, 'cannotPlay', now);
  if (stored.phase === 'running') return new Inspection(parts, tx, stored, await readField(tx, stored), now).run();

  if (stored.startsAt === null || now - stored.startsAt > MISSED_AFTER_MS)
    return end(engine, tx, stored, 'notStarted', now);
  const begun = await begin(tx, stored, game, now);
  if (!begun.ok) return end(engine, tx, stored, 'tooFew', now);
  return new Inspection(parts, tx, begun.value, await readField(tx, begun.value), now).run();
}

/** With a reason, this calls it off. */
export async function end(
  engine: Engine,
  tx: Transaction,
  tournament: Tournament,
  calledOff: CallOff | null,
  now: Instant,
): Promise<void> {
  const { id, serverId, live, phase } = tournament;
  for (const { sessionId } of live) await stopDuel(engine, tx, sessionId);
  await saveAndShow(tx, { ...tournament, phase: 'over', calledOff, live: [] }, now);
  if (phase === 'running') await addToOutbox(tx, endErrand, { id }, { serverId, dueAt: now });
}

/** A moderator's ruling. False if that match isn't being played. */
export async function settle(
  engine: Engine,
  tx: Transaction,
  tournament: Tournament,
  matchId: string,
  result: Result,
  now: Instant,
): Promise<boolean> {
  const match = tournament.live.find(({ id }) => id === matchId);
  if (!match || (typeof result === 'number' && !match.sides.includes(result))) return false;
  await stopDuel(engine, tx, match.sessionId);
  const live = tournament.live.filter((each) => each !== match);
  await saveAndShow(
    tx,
    { ...tournament, live, results: { ...tournament.results, [matchId]: result }, dueAt: now },
    now,
  );
  return true;
}

/** Says where a duel is to be played, unless it has stopped waiting to hear. */
export async function placeDuel(tx: Transaction, id: string, sessionId: string, channelId: string, now: Instant) {
  const tournament = await tx.get(tournaments, id);
  if (!tournament) return;
  const live = tournament.live.map((match) =>
    match.sessionId === sessionId && match.channelId === null ? { ...match, channelId } : match,
  );
  tx.put(tournaments, id, { ...tournament, live, dueAt: Math.min(now, tournament.dueAt) });
}

/** One look at a running tournament. It changes a copy, and saves that at the end. */
class Inspection {
  readonly #parts: RefereeParts;
  readonly #tx: Transaction;
  readonly #stored: Tournament;
  readonly #tournament: Tournament;
  readonly #field: Field;
  readonly #now: Instant;

  constructor(parts: RefereeParts, tx: Transaction, stored: Tournament, field: Field, now: Instant) {
    this.#parts = parts;
    this.#tx = tx;
    this.#stored = stored;
    this.#tournament = structuredClone(stored);
    this.#field = field;
    this.#now = now;
  }

  async run(): Promise<void> {
    const [{ engine }, tx, tournament, now] = [this.#parts, this.#tx, this.#tournament, this.#now];
    const settings = await readSettings(tx, tournament.serverId);
    for (const [seed, entrant] of this.#field.entries())
      if (!entrant || isBlocked(settings, entrant.id)) this.#takeOut(seed);

    for (const match of [...tournament.live]) await this.#review(match);
    await this.#forfeit();
    if (tournament.live.some(({ mishaps }) => mishaps > MAX_MISHAPS))
      return end(engine, tx, tournament, 'cannotPlay', now);
    if (winnerOf(tournament) !== undefined) return end(engine, tx, tournament, null, now);

    await this.#callMatches();
    for (const match of tournament.live) if (!match.hasStarted) await this.#start(match);
    const hasChanged = JSON.stringify(tournament) !== JSON.stringify(this.#stored);
    tournament.dueAt = now + LOOK_EVERY_MS;
    if (hasChanged) await saveAndShow(tx, tournament, now);
    else tx.put(tournaments, tournament.id, tournament);
  }

  async #review(match: LiveMatch): Promise<void> {
    if (!match.hasStarted) return;
    const { engine, attendanceOf } = this.#parts;
    const session = await engine.loadIfReadable(match.sessionId, this.#tx);
    const verdict = session ? judge(session, match.sides, attendanceOf(session), this.#now) : 'mishap';
    if (verdict) {
      await stopDuel(engine, this.#tx, match.sessionId);
      return this.#apply(match, verdict);
    }
    // The silence may be because its message has been deleted.
    if (session && this.#now - session.activeAt >= LOOK_EVERY_MS) await this.#send(duelErrand, match);
  }

  #apply(match: LiveMatch, verdict: Verdict): void {
    const { absences, format } = this.#tournament;
    if (typeof verdict === 'object') {
      for (const seed of verdict.absent ?? []) {
        absences.push(seed);
        if (absences.filter((each) => each === seed).length >= MAX_ABSENCES) this.#takeOut(seed);
      }
      this.#record(match.id, verdict.winner);
    } else if (verdict === 'mishap') {
      // Its thread may be what went wrong.
      this.#replay(match, { mishaps: match.mishaps + 1, channelId: this.#tournament.channelId });
    } else if (match.replays >= MAX_REPLAYS || (verdict === 'draw' && format === 'round-robin')) {
      this.#record(match.id, 'draw');
    } else {
      this.#replay(match, { replays: match.replays + 1 });
    }
  }

  #replay(match: LiveMatch, change: Partial<LiveMatch>): void {
    Object.assign(match, change, { sessionId: this.#newSessionId(), hasStarted: false });
  }

  /** A forfeit can make the next round's match ready, and that may be one too. */
  async #forfeit(): Promise<void> {
    const { gone } = this.#tournament;
    while (gone.length > 0) {
      const forfeits = readyMatches(this.#tournament).filter(({ sides }) => sides.some((seed) => gone.includes(seed)));
      if (forfeits.length === 0) return;
      for (const { id, sides } of forfeits) {
        const match = this.#tournament.live.find((each) => each.id === id);
        const winner = sides.find((seed) => !gone.includes(seed));
        const quitter = winner === undefined ? undefined : this.#field[sides[0] === winner ? sides[1] : sides[0]];
        if (match) await stopDuel(this.#parts.engine, this.#tx, match.sessionId, quitter?.id);
        this.#record(id, winner ?? 'neither');
      }
    }
  }

  async #callMatches(): Promise<void> {
    const tournament = this.#tournament;
    const { id: tournamentId, serverId, usesThreads, live } = tournament;
    const busy = new Set([...live.flatMap(({ sides }) => sides), ...(await this.#playingElsewhere())]);
    for (const { id, round, sides } of readyMatches(tournament)) {
      if (sides.some((seed) => busy.has(seed))) continue;
      const match: LiveMatch = {
        id,
        round,
        sides,
        sessionId: this.#newSessionId(),
        channelId: usesThreads ? null : tournament.channelId,
        hasStarted: false,
        calledAt: this.#now,
        replays: 0,
        mishaps: 0,
      };
      live.push(match);
      if (usesThreads) await this.#send(threadErrand, match);
      for (const seed of sides) {
        busy.add(seed);
        const player = this.#field[seed]?.id;
        const engagement = { id: tournamentId, seed, serverId, expiresAt: expiryOf(tournament) };
        if (player) this.#tx.put(engagements, player, { ...engagement, players: [player] });
      }
    }
  }

  async #playingElsewhere(): Promise<Seed[]> {
    const seeds = await Promise.all(
      this.#field.map(async (entrant, seed) => {
        const latest = entrant && (await this.#tx.get(engagements, entrant.id));
        if (!latest || latest.id === this.#tournament.id) return [];
        const other = await this.#tx.get(tournaments, latest.id);
        return other?.live.some(({ sides }) => sides.includes(latest.seed)) ? [seed] : [];
      }),
    );
    return seeds.flat();
  }

  /** A duel that fails to start is found missing at the next look, which is a mishap. */
  async #start(match: LiveMatch): Promise<void> {
    const [host, guest] = match.sides.map((seed) => this.#field[seed]);
    if (this.#now - match.calledAt >= TO_APPEAR_MS) match.channelId ??= this.#tournament.channelId;
    if (!host || !guest || match.channelId === null) return;
    match.hasStarted = true;
    if (await startDuel(this.#parts.engine, this.#tx, this.#tournament, match, [host, guest]))
      await this.#send(duelErrand, match);
  }

  #record(matchId: string, result: Result): void {
    this.#tournament.results[matchId] = result;
    this.#tournament.live = this.#tournament.live.filter(({ id }) => id !== matchId);
  }

  #takeOut(seed: Seed): void {
    if (!this.#tournament.gone.includes(seed)) this.#tournament.gone.push(seed);
  }

  #newSessionId(): string {
    return `${this.#tournament.id}-${(this.#tournament.serial++).toString(36)}`;
  }

  #send(errand: typeof duelErrand, { sessionId }: LiveMatch): Promise<void> {
    const { id, serverId } = this.#tournament;
    return addToOutbox(this.#tx, errand, { id, sessionId }, { serverId, dueAt: this.#now });
  }
}
