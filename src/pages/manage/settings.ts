import { counted, lines, literal } from '../../text/markdown.ts';
import { listPacks } from '../../packs/shelf.ts';
import { announceIn, announcements } from '../../community/announcements.ts';
import { blockKey } from '../../community/settings.ts';
import type { Manage } from './manage.ts';

/** As many as one message can list. */
const MAX_CHANNELS = 100;

function toggled(list: readonly string[], item: string, isIncluded: boolean): string[] {
  return [...list.filter((each) => each !== item), ...(isIncluded ? [item] : [])];
}

function whereGamesStart(channels: readonly string[]): string {
  return `Games can start in ${channels.length === 0 ? 'any channel' : `${channels.map((id) => `<#${id}>`).join(', ')}, threads included`}.`;
}

export const showSettings: Manage = async ({ store, settings }, serverId) => {
  const [current, packs, announcing] = await Promise.all([
    settings.get(serverId),
    listPacks(store, serverId),
    store.get(announcements, serverId),
  ]);
  return lines(
    '### Parlour in this server',
    whereGamesStart(current?.channels ?? []),
    `Modes switched off: ${current?.modesOff.join(', ') || 'none'}.`,
    `Daily post and weekly winners: ${announcing ? `in <#${announcing.channelId}>` : 'off'}.`,
    `${counted(packs.length, 'pack')}, and ${counted(current?.blocked.length ?? 0, 'player')} blocked.`,
  );
};

export function allowChannel(action: 'add' | 'remove' | 'clear'): Manage {
  return async ({ settings }, serverId, { choices }) => {
    const channel = String(choices.channel);
    const after = await settings.change(serverId, ({ channels }) => ({
      channels: action === 'clear' ? [] : toggled(channels, channel, action === 'add').slice(0, MAX_CHANNELS),
    }));
    const isFull = action === 'add' && !after.channels.includes(channel);
    return isFull ? `The list holds ${MAX_CHANNELS} channels at most.` : whereGamesStart(after.channels);
  };
}

export const switchMode: Manage = async ({ settings }, serverId, { choices: { mode, enabled } }) => {
  await settings.change(serverId, ({ modesOff }) => ({ modesOff: toggled(modesOff, String(mode), !enabled) }));
  return `**${literal(String(mode))}** is ${enabled ? 'on' : 'off. Games already running can finish'}.`;
};

export function blockPlayer(isBlocked: boolean): Manage {
  return async ({ settings }, serverId, { choices, users }) => {
    const player = String(choices.player);
    await settings.change(serverId, ({ blocked }) => ({
      blocked: toggled(blocked, blockKey(serverId, player), isBlocked),
    }));
    return `${literal(users[player]?.name ?? 'That player')} ${isBlocked ? 'can no longer' : 'can'} play in this server.`;
  };
}

export const setAnnouncements: Manage = async ({ store, clock }, serverId, { choices: { channel } }) => {
  await announceIn(store, serverId, channel === undefined ? null : String(channel), clock());
  if (channel === undefined) return 'The daily post and the weekly winners are off.';
  return `The daily post and the weekly winners will go to <#${channel}>, starting within a minute.\n-# I need View Channel and Send Messages there.`;
};
