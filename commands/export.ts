/** Everything stored about a player, as JSON. A game appears as they saw it, never with its secrets or its token. */
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { createGzip, gunzipSync } from 'node:zlib';
import { anyServerOf, type PlayerId } from '../src/base/player.ts';
import { FairQueue } from '../src/base/queue.ts';
import { isoDate } from '../src/base/time.ts';
import type { ChatParts, Interaction } from '../src/chat/interaction.ts';
import { findGame, historyOf } from '../src/chat/wording.ts';
import { readPlayerData } from '../src/community/player-data.ts';
import { dayOfPuzzle } from '../src/competitions/daily.ts';
import type { Session } from '../src/engine/session.ts';
import { awardsOf } from '../src/scores/record.ts';
import type { Download } from '../src/sdk/screen.ts';
import { text } from './text.ts';

/** Safely under Discord's 10 MiB. */
const MAX_PLAIN_BYTES = 8_000_000;
/** Two at once, so that one long export holds up nobody else's. */
const LIMITS = { atOnce: 2, maxWaiting: 50, maxEach: 1 };

/** One for each bot in the process. */
const queues = new WeakMap<ChatParts, FairQueue>();

/** Null while the player's last export is still being made. */
export async function exportOf(parts: ChatParts, interaction: Interaction): Promise<Download | null> {
  const queue = queues.get(parts) ?? new FairQueue(LIMITS);
  queues.set(parts, queue);
  const player = interaction.player.id;
  return queue.has(player) ? null : queue.run(player, () => pack(writeJson(parts, interaction)));
}

/** Compresses as it goes, so that a long history is never in memory at its full size. */
async function pack(pieces: AsyncIterable<string>): Promise<Download> {
  const gzip = createGzip();
  const [bytes] = await Promise.all([buffer(gzip), pipeline(pieces, gzip)]);
  return gzip.bytesWritten <= MAX_PLAIN_BYTES
    ? { kind: 'download', filename: 'parlour-data.json', bytes: gunzipSync(bytes) }
    : { kind: 'download', filename: 'parlour-data.json.gz', bytes };
}

/** Reads one game at a time, so that other players' moves get their turn at the store in between. */
async function* writeJson(parts: ChatParts, interaction: Interaction): AsyncGenerator<string> {
  const { engine, store, clock } = parts;
  const player = interaction.player.id;
  const json = (value: unknown, indent: string) => JSON.stringify(value, null, 2).replaceAll('\n', `\n${indent}`);
  const { sessionIds, records } = await readPlayerData(store, player, text.in(interaction.locale)('withheld'));

  yield `{\n  "format": 1,\n  "player": "${player}",\n  "exportedAt": "${new Date(clock()).toISOString()}",\n  "games": [`;
  let separator = '';
  for (const id of sessionIds) {
    const session = await engine.loadIfReadable(id);
    if (!session) continue;
    yield `${separator}\n    ${json(exportedGame(parts, interaction, session), '    ')}`;
    separator = ',';
  }
  yield `\n  ],\n  "records": ${json(records, '  ')}\n}`;
}

function exportedGame(parts: ChatParts, { player, locale }: Interaction, session: Session) {
  const { game, mode, location, ending } = session;
  const day = dayOfPuzzle(session);
  const result = ending?.outcome.find((each) => each.player === player.id);
  return {
    game,
    mode,
    daily: day === null ? null : isoDate(day),
    competition: session.origin?.competition ?? null,
    playedAs: session.names[player.id],
    serverId: anyServerOf(location),
    channelId: location.channelId,
    startedAt: new Date(session.startedAt).toISOString(),
    finishedAt: ending && new Date(ending.at).toISOString(),
    won: result && result.verdict !== 'cleared' ? result.verdict === 'won' : null,
    verdict: result?.verdict ?? null,
    levelsCleared: result?.levels ?? null,
    score: result?.score ?? null,
    unranked: result ? result.unranked === true : null,
    points: awardsOf(session).find((award) => award.player === player.id)?.points ?? null,
    details: detailsOf(parts, session, player.id),
    moves: historyOf(parts, session, player.id, locale),
  };
}

function detailsOf(parts: ChatParts, session: Session, player: PlayerId): unknown {
  try {
    return findGame(parts, session.game)?.exportFor?.(session.state, player) ?? null;
  } catch (err) {
    // One game's fault must not spoil an export of all of them.
    parts.log.error({ err, game: session.game, session: session.id }, 'A game’s details could not be exported');
    return null;
  }
}
