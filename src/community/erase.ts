import { impose } from '../engine/advance.ts';
import type { Change, Engine } from '../engine/engine.ts';
import type { PlayerId } from '../engine/game.ts';
import { loadIfReadable } from '../engine/history.ts';
import { playerIndex } from '../store/ownership.ts';
import { erasedId, playersOf, type Session, sessions } from '../engine/session.ts';
import { deleteEntries } from '../store/ownership.ts';

const BATCH = 200;

/**
 * Removes a player from the store. Games they played alone are deleted; in games shared with others they become
 * "Former player". Gives the changes to open games, whose messages still show the name.
 */
export async function erasePlayer(engine: Engine, player: PlayerId): Promise<Change[]> {
  const { store } = engine.parts;
  const changes: Change[] = [];
  // Until nothing is left, because ending a duel writes a last result for the player.
  for (;;) {
    const owned = await store.list(playerIndex(player), { limit: BATCH });
    if (owned.length === 0) return changes;

    const doomed = owned.filter(({ table }) => table !== sessions.name);
    for (const entry of owned.filter(({ table }) => table === sessions.name)) {
      const session = await loadIfReadable(engine, entry.id);
      if (!session || session.seating === 'personal' || (session.ending && playersOf(session).length === 1)) {
        doomed.push(entry);
      } else {
        const change = await leaveGame(engine, session, player);
        if (change && !session.ending) changes.push(change);
      }
    }
    await deleteEntries(store, doomed);
  }
}

async function leaveGame(engine: Engine, { id, game }: Session, player: PlayerId): Promise<Change | undefined> {
  const { rules } = engine.game(game);
  await engine.change(id, (session) => {
    const holdsItUp = !session.ending && (session.seating === 'invitation' || playersOf(session).length === 1);
    return [
      holdsItUp ? impose(rules, session, { kind: 'stop', cause: 'gave-up', player }, engine.parts.clock()) : session,
      undefined,
    ];
  });
  return engine.change(id, (session) => [withoutPlayer(session, player), undefined]);
}

/** Games name players by id alone, so replacing the id everywhere is enough, whatever the game. */
function withoutPlayer(session: Session, player: PlayerId): Session {
  const standIn = erasedId(session);
  const erased: Session = JSON.parse(
    JSON.stringify(session).replaceAll(JSON.stringify(player), JSON.stringify(standIn)),
  );
  return { ...erased, names: { ...erased.names, [standIn]: 'Former player' }, revision: session.revision + 1 };
}
