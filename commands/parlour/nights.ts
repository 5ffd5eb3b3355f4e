import { ChannelType } from 'discord.js';
import { dayIn, formatTime, parseTime, timeExists, UTC, type Zone } from '../../src/base/calendar.ts';
import { aboutWeekly, roundsLine, weekdayName, weeklyScreen } from '../../src/chat/competitions/night.ts';
import { pageControlId } from '../../src/chat/controls.ts';
import { type ChatParts, privately, say } from '../../src/chat/interaction.ts';
import { whyCannotPost } from '../../src/chat/permissions.ts';
import { localeOfServer } from '../../src/community/language.ts';
import { zoneOf } from '../../src/community/settings.ts';
import { gamesOnOffer, parseRounds } from '../../src/competitions/night/rounds.ts';
import { text } from '../../src/competitions/night/text.ts';
import {
  addWeekly,
  MAX_WEEKLY_NIGHTS,
  readProgramme,
  removeWeekly,
  type Weekly,
} from '../../src/competitions/night/weekly.ts';
import type { Part, Screen } from '../../src/sdk/screen.ts';
import type { Locale } from '../../src/text/catalogue.ts';
import { dateIn } from '../../src/text/dates.ts';
import { clipped, lines, literal } from '../../src/text/markdown.ts';
import { gamesOption, suggestGames } from '../night.ts';
import type { Manager, Section, Subcommand } from './subcommand.ts';

const WEEKDAYS = ['monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday', 'sunday'];
const WEEKS_IN_A_YEAR = 53;

const add: Subcommand = async (parts, { serverId, locale }, { choices }) => {
  const t = text.in(locale);
  const settings = await parts.settings.get(serverId);
  const [channelId, typed] = [String(choices.channel), String(choices.time)];
  const [weekday, minutes] = [WEEKDAYS.indexOf(String(choices.day)), parseTime(typed)];
  const rounds = parseRounds(choices.games, gamesOnOffer(parts.games, settings), locale);
  if (weekday < 0) return t('badDay');
  // A bare 8 reads as morning, and is nearly always meant as evening.
  if (minutes === null || /^\s*([1-9]|1[01])\s*$/.test(typed))
    return t('badTime', { typed: literal(clipped(typed, 30)) });
  if (!rounds.ok) return say(rounds, locale);
  const [obstacle, lacking] = await Promise.all([
    whyCannotPost(parts, serverId, channelId, locale),
    parts.server.lacking(serverId, null, ['CreateEvents']),
  ]);
  if (obstacle) return obstacle;

  const plan = { channelId, weekday, minutes, rounds: rounds.value };
  const weekly = await parts.store.transact((tx) => addWeekly(tx, serverId, plan, parts.clock()));
  if (!weekly) return t('tooManyNights', { most: MAX_WEEKLY_NIGHTS });
  const zone = zoneOf(settings);
  const reply = lines(
    t('added', { ...aboutWeekly(weekly, locale), zone: literal(zone) }),
    zone === UTC && t('zoneHint'),
    skippedTime(weekly, zone, locale),
    lacking.length > 0 && t('noEvents', { link: parts.server.grantLink(serverId, lacking) }),
  );
  const nonce = `w${weekly.number}-${channelId.slice(-18)}`;
  return [
    {
      kind: 'send',
      channelId,
      screen: weeklyScreen(parts, weekly, zone, localeOfServer(settings)),
      nonce,
      next: async () => privately(reply),
    },
  ];
};

export const nightsSection: Section = {
  define(builder, { games, locale }) {
    if (gamesOnOffer(games, null).length === 0) return;
    const t = text.in(locale);
    const days = WEEKDAYS.map((value, weekday) => ({ name: weekdayName(weekday, locale), value }));
    builder.addSubcommandGroup((group) =>
      group
        .setName('night')
        .setDescription(t('weeklyDescription'))
        .addSubcommand((sub) =>
          sub
            .setName('add')
            .setDescription(t('addDescription'))
            .addChannelOption((option) =>
              option
                .setName('channel')
                .setDescription(t('channelOption'))
                .addChannelTypes(ChannelType.GuildText, ChannelType.GuildAnnouncement)
                .setRequired(true),
            )
            .addStringOption((option) =>
              option.setName('day').setDescription(t('dayOption')).addChoices(days).setRequired(true),
            )
            .addStringOption((option) => option.setName('time').setDescription(t('timeOption')).setRequired(true))
            .addStringOption(gamesOption(locale)),
        )
        .addSubcommand((sub) => sub.setName('list').setDescription(t('listDescription')))
        .addSubcommand((sub) => sub.setName('remove').setDescription(t('removeDescription'))),
    );
  },

  subcommands: {
    'night add': add,
    'night list': (parts, manager) => listOf(parts, manager),
    async 'night remove'(parts, manager) {
      const [only, ...others] = (await readProgramme(parts.store, manager.serverId)).nights;
      if (only && others.length === 0) return remove(parts, manager, only.number);
      return listOf(parts, manager, text.in(manager.locale)('whichNight'));
    },
  },

  suggestions: { 'night add': suggestGames },
  presses: { 'remove-night': (parts, manager, { args: [number] }) => remove(parts, manager, Number(number)) },

  async summary({ store }, { serverId, locale }) {
    const { nights } = await readProgramme(store, serverId);
    const t = text.in(locale);
    return nights.length > 0
      ? lines(...nights.map((night) => `🌙 ${t('weeklyLine', aboutWeekly(night, locale))}`))
      : t('noWeekly');
  },
};

async function listOf(parts: ChatParts, { serverId, locale }: Manager, note?: string): Promise<Screen | string> {
  const t = text.in(locale);
  const { nights } = await readProgramme(parts.store, serverId);
  const items = nights.map(
    (night): Part => ({
      kind: 'item',
      text: lines(t('weeklyLine', aboutWeekly(night, locale)), `-# ${roundsLine(parts, night.rounds, locale)}`),
      button: { id: pageControlId('parlour', 'remove-night', night.number), label: t('remove') },
    }),
  );
  return nights.length > 0
    ? { tone: 'quiet', parts: [lines(`### 🌙 ${t('weeklyTitle')}`, note), ...items] }
    : t('noWeekly');
}

/** The reply has no buttons, so that a second tap can't remove the night that moved up. */
async function remove({ store, clock }: ChatParts, { serverId, locale }: Manager, number: number): Promise<string> {
  const removed = await removeWeekly(store, serverId, number, clock());
  return removed ? text.in(locale)('removed', aboutWeekly(removed, locale)) : text.in(locale)('noSuchNight');
}

function skippedTime({ nextAt, minutes }: Weekly, zone: Zone, locale: Locale): string | null {
  const days = Array.from({ length: WEEKS_IN_A_YEAR }, (_, week) => dayIn(nextAt, zone) + 7 * week);
  const day = days.find((each) => !timeExists(each, minutes, zone));
  return day === undefined
    ? null
    : text.in(locale)('timeSkipped', { time: formatTime(minutes), date: dateIn(day, locale) });
}
