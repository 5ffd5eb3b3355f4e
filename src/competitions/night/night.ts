/**
 * A game night goes from a break to a round and back until its rounds are played. Its alarm starts each round and ends
 * one that runs on too long, and `keeper.ts` hears each finish. Nobody need be there to keep it going.
 */
import type { PlayerId } from '../../base/player.ts';
import { createRng } from '../../base/rng.ts';
import { HOUR, type Instant, MINUTE, SECOND } from '../../base/time.ts';
import { timed } from '../../community/alarms.ts';
import { addToOutbox, type Errand } from '../../community/outbox.ts';
import { blockKey } from '../../community/settings.ts';
import type { Engine, Start } from '../../engine/engine.ts';
import { HOUSE, playersOf } from '../../engine/session.ts';
import type { Plan } from '../../sdk/game.ts';
import { ownedBy } from '../../store/ownership.ts';
import type { Transaction } from '../../store/store.ts';
import type { Locale } from '../../text/catalogue.ts';
import { ROUNDS } from './rounds.ts';
import { KEPT_MS } from './table.ts';

export const NIGHT = 'night';

export interface Night {
  id: string;
  serverId: string;
  /** The record is stored under this, since a channel has one night at a time. */
  channelId: string;
  locale: Locale;
  /** As `blockKey` gives it, so that the night outlasts its starter's data. Null for a weekly one. */
  starterKey: string | null;
  /** The number of the weekly night that this is one of. */
  weekly: number | null;
  /** The game of each round. */
  rounds: string[];
  /** The one being played, or the next. From 0. */
  round: number;
  phase: 'break' | 'playing' | 'over';
  /** Rounds in a row that nobody played. */
  emptyRounds: number;
  /** Of its next step. Once it is over, when it ended. */
  dueAt: Instant;
}

export const nights = timed<Night>(
  {
    name: NIGHT,
    version: 1,
    expendable: true,
    indexes: ({ serverId, dueAt }) => ownedBy({ serverId, expiresAt: dueAt + KEPT_MS }),
  },
  ({ phase, dueAt }) => (phase === 'over' ? null : dueAt),
);

/** Posts the night as it then stood. It holds no names or scores, which are read as it is sent. */
export const tableErrand: Errand<Night> = {
  name: 'night-table',
  key: ({ id, round, phase }) => `${id}/${round}/${phase}`,
};
export const roundErrand: Errand<{ sessionId: string }> = {
  name: 'night-round',
  key: ({ sessionId }) => sessionId,
  isRepeatable: true,
};

export const FIRST_ROUND_AFTER_MS = 10 * SECOND;
/** A step that is missed by this long, as in downtime, ends the night: its players will have gone. */
export const MISSED_AFTER_MS = HOUR;
const BREAK_MS = 20 * SECOND;
/** The round's own ending is read before the table pushes it up the screen. */
const TABLE_AFTER_MS = 3 * SECOND;
/** For someone to join a round, before it is passed over. */
const PATIENCE_MS = 2 * MINUTE;
const MAX_EMPTY_ROUNDS = 2;

type Opening = Pick<Night, 'id' | 'serverId' | 'channelId' | 'locale' | 'weekly' | 'rounds' | 'dueAt'>;

/** Gives the channel's night, which is another if one was on already. */
export async function openNight(tx: Transaction, opening: Opening, starter: PlayerId | null): Promise<Night> {
  const running = await tx.get(nights, opening.channelId);
  if (running && (running.phase !== 'over' || running.id === opening.id)) return running;
  const starterKey = starter && blockKey(opening.serverId, starter);
  const night: Night = { ...opening, starterKey, round: 0, phase: 'break', emptyRounds: 0 };
  tx.put(nights, night.channelId, night);
  return night;
}

export function isStarter({ serverId, starterKey }: Night, player: PlayerId): boolean {
  return starterKey === blockKey(serverId, player);
}

export function sessionIdOf({ id, round }: Night): string {
  return `${id}-${round}`;
}

export async function ringNight(engine: Engine, tx: Transaction, night: Night, now: Instant): Promise<void> {
  if (now - night.dueAt > MISSED_AFTER_MS) return endNight(engine, tx, night, now);
  if (night.phase === 'break') return startRound(engine, tx, night, now);

  const session = await engine.loadIfReadable(sessionIdOf(night), tx);
  const endsAt = (session?.startedAt ?? 0) + (ROUNDS.get(session?.game ?? '')?.limitMs ?? 0);
  if (session && playersOf(session).length > 0 && now < endsAt)
    return tx.put(nights, night.channelId, { ...night, dueAt: endsAt });
  await stopRound(engine, tx, night);
  // A game that has been deleted, or can't be read, has no finish to be heard.
  if ((await tx.get(nights, night.channelId))?.phase === 'playing') await closeRound(tx, night, false, now);
}

/** Counts the round in play as far as it has got. */
export async function endNight(engine: Engine, tx: Transaction, night: Night, now: Instant): Promise<void> {
  // Make this the last round, so that stopping it ends the night.
  tx.put(nights, night.channelId, { ...night, rounds: night.rounds.slice(0, night.round + 1) });
  if (night.phase === 'playing') await stopRound(engine, tx, night);
  if ((await tx.get(nights, night.channelId))?.phase !== 'over')
    await show(tx, { ...night, phase: 'over', dueAt: now }, now);
}

export async function closeRound(tx: Transaction, night: Night, wasPlayed: boolean, now: Instant): Promise<void> {
  const [round, emptyRounds] = [night.round + 1, wasPlayed ? 0 : night.emptyRounds + 1];
  const isOver = round >= night.rounds.length || emptyRounds >= MAX_EMPTY_ROUNDS;
  const next = isOver ? ({ phase: 'over', dueAt: now } as const) : ({ phase: 'break', dueAt: now + BREAK_MS } as const);
  await show(tx, { ...night, round, emptyRounds, ...next }, now + TABLE_AFTER_MS);
}

export async function show(tx: Transaction, night: Night, at: Instant): Promise<void> {
  tx.put(nights, night.channelId, night);
  const expiresAt = night.phase === 'over' ? undefined : at + MISSED_AFTER_MS;
  await addToOutbox(tx, tableErrand, night, { serverId: night.serverId, dueAt: at, expiresAt });
}

async function startRound(engine: Engine, tx: Transaction, night: Night, now: Instant): Promise<void> {
  const { serverId, channelId, locale } = night;
  const [id, game = ''] = [sessionIdOf(night), night.rounds[night.round]];
  const round = engine.game(game) && ROUNDS.get(game);
  if (!round) return closeRound(tx, night, false, now);

  const location = { channelId, serverId, visitedServerId: null };
  const choices = round.choices(createRng(engine.parts.newSeed()));
  const asker = { game, player: HOUSE, location, isPrivate: false, locale };
  const plan = await engine.plan(tx, asker, { choices, answers: {} });
  // A slot of its own, so that a casual game in the channel is never in its way.
  const origin = {
    competition: NIGHT,
    ref: channelId,
    slot: { id: `${NIGHT}/${id}`, keptUntil: now + HOUR },
    keepsMarks: true,
  };
  const house = { id: HOUSE, name: '' };
  const terms: Omit<Start, keyof Plan<unknown>> = { id, game, location, locale, choices, origin, seats: [house] };
  const started = plan.ok ? await engine.start(tx, { ...plan.value, ...terms }) : plan;
  if (!started.ok) return closeRound(tx, night, false, now);

  for (const [step, command] of round.opening?.entries() ?? [])
    await engine.editWithin(tx, id, (draft) =>
      draft.act({ ...house, moderates: null }, command, { key: `${id}/${step}` }),
    );
  tx.put(nights, channelId, { ...night, phase: 'playing', dueAt: now + PATIENCE_MS });
  await addToOutbox(tx, roundErrand, { sessionId: id }, { serverId, dueAt: now });
}

async function stopRound(engine: Engine, tx: Transaction, night: Night): Promise<void> {
  const id = sessionIdOf(night);
  if (await engine.loadIfReadable(id, tx))
    await engine.editWithin(tx, id, (draft) => draft.stop({ kind: 'stop', cause: 'closed' }));
}
