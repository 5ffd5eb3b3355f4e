import type { SlashCommandChannelOption } from '@discordjs/builders';
import { ChannelType } from 'discord.js';
import { dayIn } from '../../src/base/calendar.ts';
import { privately } from '../../src/chat/interaction.ts';
import { dailyPost } from '../../src/chat/posts.ts';
import { announceIn, announcements, stopAnnouncing } from '../../src/community/announcements.ts';
import { localeOfServer } from '../../src/community/language.ts';
import { modeKey, zoneOf } from '../../src/community/settings.ts';
import { listPacks } from '../../src/packs/shelf.ts';
import type { Locale } from '../../src/text/catalogue.ts';
import { lines, literal } from '../../src/text/markdown.ts';
import { choicesOf, namesIn } from '../shared.ts';
import { text } from '../text.ts';
import { blockedSummary } from './blocks.ts';
import type { Section, Subcommand } from './subcommand.ts';

/** As many as one message can list. */
const MAX_CHANNELS = 100;

/** `others` add their summaries to the page of settings. */
export const settingsSection = (others: readonly Section[]): Section => ({
  define(builder, { games, locale }) {
    const t = text.in(locale);
    const modes = games.flatMap(({ id, modes }) => Object.keys(modes).map((mode) => modeKey(id, mode)));
    const channel = (option: SlashCommandChannelOption) =>
      option
        .setName('channel')
        .setDescription(t('channelOption'))
        .addChannelTypes(ChannelType.GuildText, ChannelType.GuildAnnouncement);
    const gameChannel = (option: SlashCommandChannelOption) =>
      channel(option).addChannelTypes(ChannelType.GuildVoice, ChannelType.GuildForum).setRequired(true);
    builder
      .addSubcommand((sub) => sub.setName('settings').setDescription(t('settingsDescription')))
      .addSubcommandGroup((group) =>
        group
          .setName('channel')
          .setDescription(t('channelsDescription'))
          .addSubcommand((sub) =>
            sub.setName('add').setDescription(t('channelAddDescription')).addChannelOption(gameChannel),
          )
          .addSubcommand((sub) =>
            sub.setName('remove').setDescription(t('channelRemoveDescription')).addChannelOption(gameChannel),
          )
          .addSubcommand((sub) => sub.setName('clear').setDescription(t('channelClearDescription'))),
      )
      .addSubcommand((sub) =>
        sub
          .setName('mode')
          .setDescription(t('modeDescription'))
          .addStringOption((option) =>
            option
              .setName('mode')
              .setDescription(t('modeOption'))
              .addChoices(choicesOf(modes, locale))
              .setRequired(true),
          )
          .addBooleanOption((option) => option.setName('enabled').setDescription(t('enabledOption')).setRequired(true)),
      )
      .addSubcommand((sub) =>
        sub
          .setName('quiz-host')
          .setDescription(t('quizHostDescription'))
          .addRoleOption((option) => option.setName('role').setDescription(t('quizHostOption'))),
      )
      .addSubcommand((sub) =>
        sub.setName('announce').setDescription(t('announceDescription')).addChannelOption(channel),
      );
  },

  subcommands: {
    async settings(parts, { serverId, locale }) {
      const { store, settings } = parts;
      const t = text.in(locale);
      const [current, packs, announcing] = await Promise.all([
        settings.get(serverId),
        listPacks(store, serverId),
        store.get(announcements, serverId),
      ]);
      return lines(
        `### ${t('settingsTitle')}`,
        whereGamesStart(current?.channels ?? [], locale),
        current?.modesOff.length
          ? t('modesOff', { modes: current.modesOff.map((mode) => namesIn(mode, locale)).join(', ') })
          : t('noModesOff'),
        announcing ? t('announcingIn', { channel: `<#${announcing.channelId}>` }) : t('announcingOff'),
        whoHosts(current?.hostRole, locale),
        ...(await Promise.all(others.map(({ summary }) => summary?.(parts, { serverId, locale })))),
        t('packsAndBlocks', { packs: packs.length, players: current?.blocked.length ?? 0 }),
        await blockedSummary(parts, { serverId, locale }),
      );
    },

    'channel add': allowChannel('add'),
    'channel remove': allowChannel('remove'),
    'channel clear': allowChannel('clear'),

    async mode({ settings }, { serverId, locale }, { choices: { mode, enabled } }) {
      await settings.change(serverId, ({ modesOff }) => ({ modesOff: toggled(modesOff, String(mode), !enabled) }));
      return text.in(locale)(enabled ? 'modeIsOn' : 'modeIsOff', { mode: literal(namesIn(String(mode), locale)) });
    },

    async 'quiz-host'({ settings }, { serverId, locale }, { choices: { role } }) {
      const hostRole = role === undefined ? undefined : String(role);
      await settings.change(serverId, () => ({ hostRole }));
      return whoHosts(hostRole, locale);
    },

    async announce(parts, { serverId, locale }, { choices: { channel } }) {
      const { store, clock } = parts;
      const t = text.in(locale);
      if (channel === undefined) {
        await stopAnnouncing(store, serverId);
        return t('announcementsOff');
      }
      // Discord doesn't say what the bot may do in another channel, so today's post goes there now as the test.
      const settings = await parts.settings.get(serverId);
      const [channelId, today] = [String(channel), dayIn(clock(), zoneOf(settings))];
      const screen = dailyPost(parts, today, localeOfServer(settings));
      const next = async (wasSent: boolean) => {
        if (wasSent) await announceIn(store, serverId, channelId, clock());
        return privately(t(wasSent ? 'announcementsOn' : 'cannotAnnounce', { channel: `<#${channelId}>` }));
      };
      return [{ kind: 'send', channelId, screen, nonce: `d${today}${channelId.slice(-18)}`, next }];
    },
  },
});

function toggled(list: readonly string[], item: string, isIncluded: boolean): string[] {
  return [...list.filter((each) => each !== item), ...(isIncluded ? [item] : [])];
}

function whereGamesStart(channels: readonly string[], locale: Locale): string {
  const t = text.in(locale);
  return channels.length === 0
    ? t('anyChannel')
    : t('someChannels', { channels: channels.map((id) => `<#${id}>`).join(', ') });
}

function whoHosts(role: string | undefined, locale: Locale): string {
  const t = text.in(locale);
  return role === undefined ? t('moderatorsHost') : t('roleHosts', { role: `<@&${role}>` });
}

function allowChannel(action: 'add' | 'remove' | 'clear'): Subcommand {
  return async ({ settings }, { serverId, locale }, { choices }) => {
    const channel = String(choices.channel);
    const after = await settings.change(serverId, ({ channels }) => ({
      channels: action === 'clear' ? [] : toggled(channels, channel, action === 'add').slice(0, MAX_CHANNELS),
    }));
    const isFull = action === 'add' && !after.channels.includes(channel);
    return isFull
      ? text.in(locale)('tooManyChannels', { most: MAX_CHANNELS })
      : whereGamesStart(after.channels, locale);
  };
}
