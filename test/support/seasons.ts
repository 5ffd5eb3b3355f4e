import { readSettings } from '../../src/community/settings.ts';
import { overall } from '../../src/scores/boards.ts';
import { memberId, members } from '../../src/scores/profiles.ts';
import { addMark } from '../../src/scores/standings.ts';
import { textOf } from '../../src/testing/messages.ts';

export const startSeason = (world, options = {}) =>
  world.moderator.run('parlour season start', { name: 'Winter', ...options });

export async function endSeason(world) {
  await world.moderator.press(await world.moderator.run('parlour season end'), 'Yes, end it');
  await world.pass(0);
}

/** Exact points on the running season's overall board, which real games can't be made to give. */
export function givePoints({ store, server: { id: serverId }, now }, { user: { id: player, name } }, value) {
  return store.transact(async (tx) => {
    const season = (await readSettings(tx, serverId)).season?.number;
    const member = { player, serverId, name, namedAt: now, totals: {}, scoringGames: { day: 0, byGame: {} } };
    tx.put(members, memberId(serverId, player), member);
    await addMark(tx, overall, { board: overall.id, value }, { serverId, player, sessionId: '', now, season });
  });
}

export async function seasonWonBy(world, ...winners) {
  await startSeason(world);
  for (const winner of winners) await givePoints(world, winner, 10);
  await endSeason(world);
}

export const settingsText = async ({ moderator }) => textOf(await moderator.run('parlour settings'));
export const deleteData = async (player) => player.confirm(await player.run('me'), 'Delete my data');
