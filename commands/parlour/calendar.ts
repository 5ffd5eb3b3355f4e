import { dayIn, formatTime, parseTime, timeExists } from '../../src/base/calendar.ts';
import type { Instant } from '../../src/base/time.ts';
import { allZones, findZone, nearZones } from '../../src/base/zones.ts';
import type { ChatParts } from '../../src/chat/interaction.ts';
import { retimeAnnouncements } from '../../src/community/announcements.ts';
import { readSettings, type ServerSettings, zoneOf } from '../../src/community/settings.ts';
import { streakBoard } from '../../src/competitions/daily.ts';
import { rescheduleNights } from '../../src/competitions/night/weekly.ts';
import { relistStreaks } from '../../src/scores/standings.ts';
import { defineText, type Locale } from '../../src/text/catalogue.ts';
import { dateIn } from '../../src/text/dates.ts';
import { lines } from '../../src/text/markdown.ts';
import { defineDefaults } from './defaults.ts';
import type { Manager, Section } from './subcommand.ts';

const text = defineText('calendar', {
  zoneDescription: 'Choose the time zone that this server’s days follow',
  zoneOption: 'A city or a zone, such as Europe/Berlin',
  setDescription: 'Change this server’s defaults',
  postDescription: 'Choose the time of the daily post',
  postOption: 'Such as 9:00 or 8pm. Leave it out for midnight',
  unknownZone: 'I need a city or a zone’s full name. The nearest are {zones}.',
  unknownTime: 'I can’t read that time. Try 9:00 or 8pm.',
  zoneIs: 'The time zone is **{zone}**, where it is {time}.',
  postIs: 'The time of the daily post is **{time}**.',
  skipped: 'The clocks skip that time on {date}, so that day’s post comes after they change.',
});

export const calendarSection: Section = {
  define(builder, { games, locale }) {
    const t = text.in(locale);
    builder
      .addSubcommand((sub) =>
        sub
          .setName('timezone')
          .setDescription(t('zoneDescription'))
          .addStringOption((option) =>
            option.setName('zone').setDescription(t('zoneOption')).setAutocomplete(true).setRequired(true),
          ),
      )
      .addSubcommandGroup((group) =>
        defineDefaults(group, games, locale)
          .setName('set')
          .setDescription(t('setDescription'))
          .addSubcommand((sub) =>
            sub
              .setName('post-time')
              .setDescription(t('postDescription'))
              .addStringOption((option) => option.setName('time').setDescription(t('postOption'))),
          ),
      );
  },

  subcommands: {
    async timezone(parts, manager, { choices }) {
      const typed = String(choices.zone).slice(0, 100);
      const zone = findZone(typed);
      if (zone) return change(parts, manager, { zone });
      return text.in(manager.locale)('unknownZone', { zones: `\`${nearZones(typed).join('`, `')}\`` });
    },

    async 'set post-time'(parts, manager, { choices: { time } }) {
      const postTime = time === undefined ? undefined : parseTime(String(time));
      return postTime === null ? text.in(manager.locale)('unknownTime') : change(parts, manager, { postTime });
    },
  },

  suggestions: { timezone: async () => allZones() },

  summary: async ({ store, clock }, { serverId, locale }) =>
    describe(await readSettings(store, serverId), clock(), locale),
};

async function change(parts: ChatParts, { serverId, locale }: Manager, changes: Partial<ServerSettings>) {
  const now = parts.clock();
  const dateBefore = dayIn(now, zoneOf(await parts.settings.get(serverId)));
  const after = await parts.settings.change(
    serverId,
    () => changes,
    async (settings, tx) => {
      await retimeAnnouncements(tx, settings);
      if (changes.zone) await rescheduleNights(tx, serverId, changes.zone, now);
    },
  );
  await relistStreaks(parts.store, streakBoard, serverId, dateBefore, dayIn(now, zoneOf(after)));
  return describe(after, now, locale);
}

function describe(settings: ServerSettings, now: Instant, locale: Locale): string {
  const t = text.in(locale);
  const [zone, postTime] = [zoneOf(settings), settings.postTime ?? 0];
  const today = dayIn(now, zone);
  const comingYear = Array.from({ length: settings.postTime === undefined ? 0 : 366 }, (_, ahead) => today + ahead);
  const skipped = comingYear.find((day) => !timeExists(day, postTime, zone));
  const time = new Date(now).toLocaleTimeString(locale, { timeZone: zone, timeStyle: 'short', hourCycle: 'h23' });
  // The signs in these names are the reverse of the usual ones.
  const name = zone.replace('Etc/GMT-', 'UTC+').replace('Etc/GMT+', 'UTC-');
  return lines(
    t('zoneIs', { zone: name, time }),
    t('postIs', { time: formatTime(postTime) }),
    skipped === undefined ? undefined : t('skipped', { date: dateIn(skipped, locale) }),
  );
}
