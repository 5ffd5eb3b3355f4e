/** A player's games: listing them, and taking the player out of them. */
import type { PlayerId } from '../base/player.ts';
import type { Engine } from './engine.ts';
import { gamesIndex, sessionIdOf } from './records.ts';
import { playersOf, type Session } from './session.ts';

/** Newest first. */
export async function gamesOf(
  engine: Engine,
  player: PlayerId,
  which: 'open' | 'finished',
  range: { offset?: number; limit: number },
): Promise<Session[]> {
  const entries = await engine.parts.store.list(gamesIndex(player, which), range);
  const found = await Promise.all(entries.map((entry) => engine.loadIfReadable(sessionIdOf(entry) ?? entry.id)));
  return found.filter((session) => session !== undefined);
}

/** A game that was the player's alone is deleted. In one shared with others, a placeholder takes their place. */
export async function eraseFromGame(engine: Engine, id: string, player: PlayerId): Promise<void> {
  const session = await engine.loadIfReadable(id);
  if (!session) return engine.delete(id);

  await engine.edit(id, async (draft) => {
    const { access, names, ending } = draft.session;
    // A second request to erase may find that the first has already been here.
    if (!(player in names)) return;
    const isAlone = playersOf(draft.session).length === 1;
    if (access === 'personal' || (ending && isAlone)) return draft.discard();
    if (access === 'invitation' || isAlone) await draft.stop({ kind: 'stop', cause: 'gave-up', player });
    draft.erase(player);
  });
}
