import { noteBoardsChanged } from '../src/chat/competitions/live-board.ts';
import { aboutWeekly } from '../src/chat/competitions/night.ts';
import { pageControlId } from '../src/chat/controls.ts';
import { type ChatParts, type Interaction, inPanel, privately } from '../src/chat/interaction.ts';
import { erasePlayer } from '../src/community/player-data.ts';
import { reminders, switchReminder } from '../src/community/reminder.ts';
import { serversOf } from '../src/competitions/live-board.ts';
import { text as nightText } from '../src/competitions/night/text.ts';
import { nightsAskedFor, switchNightReminder } from '../src/competitions/night/weekly.ts';
import type { SlashCommand } from '../src/discord/slash-command.ts';
import { globalListing, joinGlobal, type Listing, leaveGlobal } from '../src/scores/global.ts';
import { type Button, notice, type Part, type Screen, type Select } from '../src/sdk/screen.ts';
import type { Locale } from '../src/text/catalogue.ts';
import { isLanguage, LANGUAGE_NAMES, LANGUAGES, type Language } from '../src/text/languages.ts';
import { lines, timestamp } from '../src/text/markdown.ts';
import { exportOf } from './export.ts';
import { giveUpChampionRoles } from './parlour/champion.ts';
import { anywhere } from './shared.ts';
import { text } from './text.ts';

export const meCommand: SlashCommand = {
  name: 'me',
  define: ({ locale }) => anywhere(text.in(locale)('meDescription')),
  isPrivate: true,
  alwaysAllowed: true,
  run: async (parts, interaction) => privately(await mePage(parts, interaction)),

  async press(parts, interaction, { name, args: [argument], picked }) {
    const { player, location, locale, appLocale } = interaction;
    const t = text.in(locale);
    if (name === 'export') {
      const file = await exportOf(parts, interaction);
      return privately(file ? { tone: 'quiet', parts: [t('exported'), file] } : t('stillExporting'));
    }
    if (name === 'ask-to-delete') {
      return inPanel(
        notice(
          t('deletionWarning'),
          { id: pageControlId('me', 'delete', player.id), label: t('confirmDeletion'), style: 'danger' },
          { id: pageControlId('me', 'show'), label: t('keepData') },
        ),
      );
    }
    if (name === 'delete' && argument === player.id) {
      const servers = await serversOf(parts.store, player.id);
      await giveUpChampionRoles(parts, player.id);
      await parts.languages.set(player.id, undefined);
      await erasePlayer(parts.engine, player.id);
      for (const serverId of servers) await noteBoardsChanged(parts, serverId);
      return inPanel(t('deleted'));
    }
    if (name === 'language') {
      const language = isLanguage(picked) ? picked : undefined;
      await parts.languages.set(player.id, language);
      return inPanel(await mePage(parts, { ...interaction, locale: language ?? appLocale }));
    }
    if (name === 'reminder') await switchReminder(parts.store, player.id, argument === 'on', parts.clock(), appLocale);
    if (name === 'forget-night' && location.serverId)
      await switchNightReminder(parts.store, location.serverId, Number(argument), player.id, false);
    if (name === 'join-global') await joinGlobal(parts.store, player, parts.clock());
    if (name === 'leave-global') await leaveGlobal(parts.store, player.id);
    return inPanel(await mePage(parts, interaction));
  },
};

function globalChoice(listing: Listing, locale: Locale): (string | Button[])[] {
  const t = text.in(locale);
  if (listing === 'barred') return [t('globalBarred')];
  return listing === 'listed'
    ? [t('globalOn'), [{ id: pageControlId('me', 'leave-global'), label: t('leaveGlobal') }]]
    : [t('globalOff'), [{ id: pageControlId('me', 'join-global'), label: t('joinGlobal'), style: 'success' }]];
}

function languagePicker(chosen: Language | undefined, locale: Locale): Select {
  return {
    kind: 'select',
    id: pageControlId('me', 'language'),
    placeholder: text.in(locale)('languagePicker'),
    options: [
      { value: 'discord', label: `🌐 ${text.in(locale)('followDiscord')}`, selected: !chosen },
      ...LANGUAGES.map((value) => ({ value, label: `🌐 ${LANGUAGE_NAMES[value]}`, selected: value === chosen })),
    ],
  };
}

async function nightReminders({ store }: ChatParts, { player, location, locale }: Interaction): Promise<Part[]> {
  const t = nightText.in(locale);
  const nights = location.serverId ? await nightsAskedFor(store, location.serverId, player.id) : [];
  return nights.flatMap((weekly) => [
    lines(`🌙 **${t('title')}**`, t('weeklyLine', aboutWeekly(weekly, locale))),
    [{ id: pageControlId('me', 'forget-night', weekly.number), label: t('stopReminding') }],
  ]);
}

async function mePage(parts: ChatParts, interaction: Interaction): Promise<Screen> {
  const { store, languages } = parts;
  const { player, locale } = interaction;
  const t = text.in(locale);
  const nextAt = (await store.get(reminders, player.id))?.nextAt;
  return {
    tone: 'quiet',
    parts: [
      lines(
        `### ${t('meTitle')}`,
        nextAt ? t('reminderOn', { time: timestamp(nextAt, 't') }) : t('reminderOff'),
        nextAt === null && t('dmsClosed'),
      ),
      [
        nextAt
          ? { id: pageControlId('me', 'reminder', 'off'), label: t('turnReminderOff') }
          : { id: pageControlId('me', 'reminder', 'on'), label: t('turnReminderOn'), style: 'success' },
      ],
      ...(await nightReminders(parts, interaction)),
      ...globalChoice(await globalListing(store, player.id), locale),
      t('yourLanguage'),
      languagePicker(await languages.get(player.id), locale),
      t('yourData'),
      [
        { id: pageControlId('me', 'export'), label: t('exportData') },
        { id: pageControlId('me', 'ask-to-delete'), label: t('deleteData'), style: 'danger' },
      ],
    ],
  };
}
