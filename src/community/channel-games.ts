/** The games that a channel's moderators may see and end, whether or not their messages are still there. */
import type { Location } from '../base/player.ts';
import type { Engine } from '../engine/engine.ts';
import { DUE_INDEX, sessionIdOf } from '../engine/records.ts';
import type { Session } from '../engine/session.ts';
import { serverIndex } from '../store/ownership.ts';

/** A private game is its player's own business, and a competition's is the competition's. */
export function isOpenIn({ ending, isPrivate, origin, location }: Session, { channelId }: Location): boolean {
  return !ending && !isPrivate && origin === null && location.channelId === channelId;
}

/** The longest idle first. */
export async function openGamesIn(engine: Engine, location: Location): Promise<Session[]> {
  const { store } = engine.parts;
  if (!location.serverId) return [];
  const [owned, open] = await Promise.all([store.list(serverIndex(location.serverId)), store.list(DUE_INDEX)]);
  const openIds = new Set(open.map(sessionIdOf));
  const ids = owned.flatMap((entry) => sessionIdOf(entry) ?? []).filter((id) => openIds.has(id));
  const sessions = await Promise.all(ids.map((id) => engine.loadIfReadable(id)));
  return sessions
    .flatMap((session) => (session && isOpenIn(session, location) ? [session] : []))
    .sort((a, b) => a.activeAt - b.activeAt);
}

/** False if the game is not one of those, or has finished. */
export async function endAsModerator(engine: Engine, id: string, location: Location, key: string): Promise<boolean> {
  const edited = await engine.edit(id, async (draft) => {
    if (!isOpenIn(draft.session, location)) return false;
    await draft.stop({ kind: 'stop', cause: 'ended' }, key);
    return true;
  });
  return edited?.result === true;
}
