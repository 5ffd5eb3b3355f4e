import { winnersChannel } from '../../src/chat/competitions/seasons.ts';
import { pageControlId } from '../../src/chat/controls.ts';
import type { ChatParts } from '../../src/chat/interaction.ts';
import { whyCannotPost } from '../../src/chat/permissions.ts';
import { wakeLiveBoard } from '../../src/competitions/live-board.ts';
import { endSeason, nameOf, runningSeason, type Season, startSeason } from '../../src/competitions/seasons.ts';
import { notice } from '../../src/sdk/screen.ts';
import { defineText, type Locale } from '../../src/text/catalogue.ts';
import { clipped, lines, literal, timestamp } from '../../src/text/markdown.ts';
import { text as commandText } from '../text.ts';
import type { Section } from './subcommand.ts';

const text = defineText('seasons', {
  description: 'Seasons, in which everyone starts level',
  startDescription: 'Start a season, with boards of its own',
  endDescription: 'End the season, and announce its winners',
  nameOption: 'What it is called, such as Winter Cup',
  daysOption: 'How many days it lasts, counting today. Leave it out to end it yourself',
  repeatOption: 'Start another as soon as it ends',
  needsName: 'Give the season a name.',
  needsDays: 'A season that repeats needs a length. Add `days`.',
  alreadyRunning: '**{season}** is still running. End it first with `/parlour season end`.',
  begun: '**{season}** has begun, and everyone starts level.',
  running: 'The season **{season}** is running.',
  none: 'No season is running. Start one with `/parlour season start`.',
  endsAt: 'It ends on {date} at {time}.',
  endsByHand: 'It runs until `/parlour season end`.',
  repeats: 'Another follows {days, plural, one {every day} other {every # days}}.',
  announcedIn: 'Its winners will be announced in {channel}.',
  askToEnd: 'End **{season}** now, and name its winners?',
  stopsRepeating: 'No season will follow it.',
  confirmEnd: 'Yes, end it',
  ended: '**{season}** is over.',
  endedAlready: 'That season has already ended.',
});

const MAX_NAME_LENGTH = 50;
const MAX_DAYS = 366;
const END = 'end-season';

const titled = (season: Season) => ({ season: literal(nameOf(season)) });

export const seasonsSection: Section = {
  define(builder, { locale }) {
    const t = text.in(locale);
    builder.addSubcommandGroup((group) =>
      group
        .setName('season')
        .setDescription(t('description'))
        .addSubcommand((sub) =>
          sub
            .setName('start')
            .setDescription(t('startDescription'))
            .addStringOption((option) =>
              option.setName('name').setDescription(t('nameOption')).setMaxLength(MAX_NAME_LENGTH).setRequired(true),
            )
            .addIntegerOption((option) =>
              option.setName('days').setDescription(t('daysOption')).setMinValue(1).setMaxValue(MAX_DAYS),
            )
            .addBooleanOption((option) => option.setName('repeat').setDescription(t('repeatOption'))),
        )
        .addSubcommand((sub) => sub.setName('end').setDescription(t('endDescription'))),
    );
  },

  subcommands: {
    async 'season start'(parts, { serverId, channelId, locale }, { choices }) {
      const t = text.in(locale);
      const name = clipped(
        String(choices.name ?? '')
          .replace(/\s+/g, ' ')
          .trim(),
        MAX_NAME_LENGTH,
      );
      const days =
        choices.days === undefined ? null : Math.min(MAX_DAYS, Math.max(1, Math.trunc(Number(choices.days)) || 1));
      const repeats = choices.repeat === true;
      if (!name) return t('needsName');
      if (repeats && days === null) return t('needsDays');

      const plan = { serverId, channelId, name, days, repeats };
      // Discord is asked first, so that a failure there leaves nothing half done.
      const where = await whereAnnounced(parts, plan, locale);
      return parts.store.transact(async (tx) => {
        const running = await runningSeason(tx, serverId);
        if (running) return t('alreadyRunning', titled(running));
        const season = await startSeason(tx, plan, parts.clock());
        await wakeLiveBoard(tx, serverId, parts.clock());
        return lines(t('begun', titled(season)), termsOf(season, locale), where);
      });
    },

    async 'season end'({ store }, { serverId, locale }) {
      const [t, shared] = [text.in(locale), commandText.in(locale)];
      const season = await runningSeason(store, serverId);
      if (!season) return t('none');
      return notice(
        lines(t('askToEnd', titled(season)), season.repeats && t('stopsRepeating'), shared('cannotBeUndone')),
        { id: pageControlId('parlour', END, season.number), label: t('confirmEnd'), style: 'danger' },
        { id: pageControlId('parlour', 'keep'), label: shared('cancel') },
      );
    },
  },

  presses: {
    async [END](parts, { serverId, locale }, { args: [number] }) {
      const t = text.in(locale);
      const ended = await parts.store.transact(async (tx) => {
        const season = await runningSeason(tx, serverId);
        // The question may have been left open while its season gave way to the next.
        if (!season || String(season.number) !== number) return null;
        await endSeason(tx, season, parts.clock());
        return season;
      });
      return ended ? lines(t('ended', titled(ended)), await whereAnnounced(parts, ended, locale)) : t('endedAlready');
    },
  },

  async summary(parts, { serverId, locale }) {
    const t = text.in(locale);
    const season = await runningSeason(parts.store, serverId);
    if (!season) return t('none');
    return lines(t('running', titled(season)), termsOf(season, locale), await whereAnnounced(parts, season, locale));
  },
};

function termsOf({ endsAt, days, repeats }: Season, locale: Locale): string {
  const t = text.in(locale);
  if (endsAt === null || days === null) return t('endsByHand');
  return lines(
    t('endsAt', { date: timestamp(endsAt, 'd'), time: timestamp(endsAt, 't') }),
    repeats && t('repeats', { days }),
  );
}

async function whereAnnounced(parts: ChatParts, season: Pick<Season, 'serverId' | 'channelId'>, locale: Locale) {
  const channelId = await winnersChannel(parts, season);
  if (channelId) return text.in(locale)('announcedIn', { channel: `<#${channelId}>` });
  return whyCannotPost(parts, season.serverId, season.channelId, locale);
}
