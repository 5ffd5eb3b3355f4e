import { gzipSync } from 'node:zlib';
import type { Engine } from '../engine/engine.ts';
import type { PlayerId } from '../engine/game.ts';
import { loadIfReadable, movesOf } from '../engine/history.ts';
import { playerIndex, WITHHELD } from '../store/ownership.ts';
import type { Download } from '../sdk/screen.ts';
import { type Session, sessions } from '../engine/session.ts';
import { isoDate } from '../base/time.ts';
import type { Table } from '../store/table.ts';

/** Safely under Discord's 10 MiB. */
const MAX_PLAIN_BYTES = 8_000_000;

/** Everything stored about a player, as JSON. A game appears as they saw it, never with its secrets or its token. */
export async function exportPlayer(engine: Engine, player: PlayerId): Promise<Download> {
  const { store, clock } = engine.parts;
  const games = [];
  const records: Record<string, Record<string, unknown>> = {};
  for (const { table, id, sort } of await store.list(playerIndex(player))) {
    if (table === sessions.name) {
      const session = await loadIfReadable(engine, id);
      if (session) games.push(describeGame(engine, session, player));
    } else {
      records[table] ??= {};
      records[table][id] =
        sort === WITHHELD ? 'Withheld: it could give a game away' : await store.get(asStored(table), id);
    }
  }

  const exported = { format: 1, player, exportedAt: new Date(clock()).toISOString(), games, records };
  const bytes = Buffer.from(JSON.stringify(exported, null, 2));
  return bytes.length <= MAX_PLAIN_BYTES
    ? { kind: 'download', filename: 'parlour-data.json', bytes }
    : { kind: 'download', filename: 'parlour-data.json.gz', bytes: gzipSync(bytes) };
}

function asStored(name: string): Table<unknown> {
  return { name, version: Number.MAX_SAFE_INTEGER, migrate: (value) => value, expendable: true };
}

function describeGame(engine: Engine, session: Session, player: PlayerId) {
  const { game, mode, venue, ending, daily } = session;
  const result = ending?.outcome.find((each) => each.player === player);
  return {
    game,
    mode,
    daily: daily === null ? null : isoDate(daily),
    playedAs: session.names[player],
    serverId: venue.guildId,
    channelId: venue.channelId,
    startedAt: new Date(session.startedAt).toISOString(),
    finishedAt: ending && new Date(ending.at).toISOString(),
    won: result?.won ?? null,
    score: result?.score ?? null,
    moves: movesOf(engine, session, player),
  };
}
