/** Takes the champion's role from whoever shouldn't hold it, and gives it to whoever should. */
import type { ChatParts } from '../chat/interaction.ts';
import { alarm } from '../community/alarms.ts';
import {
  changeCrown,
  crownErrand,
  crowns,
  type Holder,
  holderId,
  holders,
  holdersIn,
  noteTrouble,
  type RoleTrouble,
  readCrown,
} from '../competitions/champion.ts';
import { winsInSeason } from '../competitions/titles.ts';
import { isDiscordError, isRefusal } from '../discord/errors.ts';
import { overall } from '../scores/boards.ts';
import { memberId, members } from '../scores/profiles.ts';
import { type Chores, runner } from './chores.ts';

type Result = RoleTrouble | 'done' | 'memberGone';

async function setRole({ server }: ChatParts, { serverId, player, roleId }: Holder, isHeld: boolean): Promise<Result> {
  if ((await server.lacking(serverId, null, ['ManageRoles'])).length > 0) return 'botLacks';
  try {
    await server.setRole(serverId, player, roleId, isHeld);
    return 'done';
  } catch (error) {
    if (!isRefusal(error)) throw error;
    if (isDiscordError(error, 'memberGone')) return 'memberGone';
    if (isDiscordError(error, 'roleGone')) return 'gone';
    return isDiscordError(error, 'notPermitted') ? 'aboveBot' : 'refused';
  }
}

function forget({ store }: ChatParts, holder: Holder): Promise<void> {
  return store.transact(async (tx) => tx.delete(holders, holderId(holder)));
}

async function take(chat: ChatParts, holder: Holder): Promise<RoleTrouble | null> {
  const result = await setRole(chat, holder, false);
  if (result !== 'done' && result !== 'memberGone' && result !== 'gone') return result;
  await forget(chat, holder);
  return null;
}

/** `known` is their record, if they may hold the role already. */
async function give(chat: ChatParts, holder: Holder, known: Holder | undefined): Promise<RoleTrouble | null> {
  /** False if the player has deleted their data, after which nothing may name them. */
  const save = (season: number | null) =>
    chat.store.transact(async (tx) => {
      const member = await tx.get(members, memberId(holder.serverId, holder.player));
      if (member) tx.put(holders, holderId(holder), { ...holder, season });
      return member !== undefined;
    });
  if (!known && !(await save(null))) return null;
  const result = await setRole(chat, holder, true);
  if (result === 'done') return (await save(holder.season)) ? null : take(chat, holder);
  if (!known || result === 'memberGone' || result === 'gone') await forget(chat, holder);
  return result === 'memberGone' ? null : result;
}

async function handOver(chat: ChatParts, serverId: string): Promise<void> {
  const { store, clock } = chat;
  const { roleId, season } = await readCrown(store, serverId);
  const wins = roleId && season !== null ? await winsInSeason(chat, serverId, season) : [];
  const wanted = wins.flatMap(({ board, row: { player } }) =>
    roleId && board === overall ? [{ serverId, roleId, player, season }] : [],
  );
  const held = await holdersIn(store, serverId);
  const among = (list: Holder[], holder: Holder) => list.find((each) => holderId(each) === holderId(holder));

  const troubles: { why: RoleTrouble; roleId: string }[] = [];
  for (const holder of held.filter((each) => !among(wanted, each))) {
    const why = await take(chat, holder);
    if (why) troubles.push({ why, roleId: holder.roleId });
  }
  // Someone who wins again is given it again, as leaving the server and coming back would have lost it.
  for (const holder of wanted.filter((each) => among(held, each)?.season !== season)) {
    const why = await give(chat, holder, among(held, holder));
    if (why) troubles.push({ why, roleId: holder.roleId });
  }
  await store.transact((tx) => noteTrouble(tx, serverId, troubles[0] ?? null, clock()));
}

export function championChores(): Chores {
  return {
    alarms: [alarm(crowns, (tx, { serverId }, now) => changeCrown(tx, serverId, {}, now))],
    runners: [runner(crownErrand, ({ chat }, { serverId }) => handOver(chat, serverId))],
  };
}
