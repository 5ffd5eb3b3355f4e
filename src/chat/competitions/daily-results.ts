/** Today's daily results in one server, puzzle by puzzle. */

import { dayIn } from '../../base/calendar.ts';
import { zoneOf } from '../../community/settings.ts';
import { type DailyRanking, readDailyRanking } from '../../competitions/daily-results.ts';
import type { Game } from '../../sdk/game.ts';
import type { Button, Screen } from '../../sdk/screen.ts';
import { defineText, type Locale } from '../../text/catalogue.ts';
import { dateIn } from '../../text/dates.ts';
import { lines } from '../../text/markdown.ts';
import { pageControlId } from '../controls.ts';
import type { ChatParts, Interaction } from '../interaction.ts';
import { heading, wordingOf } from '../wording.ts';

const text = defineText('today', {
  title: 'Today’s results · {date}',
  empty: 'Nobody here has finished one of today’s puzzles yet.',
  players: '{count, plural, one {# player} other {# players}}',
  ownRank: 'Your rank is {rank, number} of {count, number}',
  play: 'Play today’s puzzles',
  previous: 'Previous',
  next: 'Next',
});

/** Shared among the puzzles, so that a page fits one message however many games are installed. */
const ROWS_ON_A_PAGE = 20;

/** `page` counts from 0. One that is out of range gives the nearest. */
export async function todayPage(
  parts: ChatParts,
  interaction: Interaction,
  serverId: string,
  page: number | string = 0,
): Promise<Screen> {
  const { player, locale, settings } = interaction;
  const t = text.in(locale);
  const day = dayIn(parts.clock(), zoneOf(settings));
  const games = parts.games.filter(({ daily }) => daily);
  const limit = Math.ceil(ROWS_ON_A_PAGE / games.length);
  const number = Math.max(0, Math.trunc(Number(page)) || 0);
  const view = { settings, player: player.id, offset: number * limit, limit };
  const puzzles = await Promise.all(
    games.map(async (game) => ({
      game,
      ...(await readDailyRanking(parts.store, { serverId, day, game: game.id }, view)),
    })),
  );
  const last = Math.max(0, ...puzzles.map(({ count }) => Math.ceil(count / limit) - 1));
  if (number > last) return todayPage(parts, interaction, serverId, last);

  const tables = await Promise.all(
    puzzles.filter(({ rows }) => rows.length > 0).map((puzzle) => tableOf(parts, puzzle, locale)),
  );
  const turnTo = (to: number, label: string): Button => ({
    id: pageControlId('leaderboard', 'page', player.id, 'today', 'all', 0, to),
    label,
    disabled: to < 0 || to > last,
  });
  return {
    parts: [
      lines(`### 📅 ${t('title', { date: dateIn(day, locale) })}`, tables.length === 0 && t('empty')),
      ...tables,
      [
        ...(last > 0 ? [turnTo(number - 1, t('previous')), turnTo(number + 1, t('next'))] : []),
        { id: pageControlId('daily', 'open'), label: t('play'), style: 'primary' },
      ],
    ],
  };
}

async function tableOf(
  parts: ChatParts,
  { game, rows, count, ownRank }: DailyRanking & { game: Game },
  locale: Locale,
): Promise<string> {
  const t = text.in(locale);
  const described = rows.map(async ({ sessionId, player, rank }) => {
    const session = await parts.engine.loadIfReadable(sessionId);
    if (!session) return undefined;
    // What a player would share gives nothing away. Its lines of emoji are too long for a row.
    const shared = game.daily?.share(game.rules.view(session.state, null), locale).split('\n') ?? [];
    const result = shared.find((line) => /[\p{L}\d]/u.test(line)) ?? shared[0];
    return `**${rank}.** ${wordingOf(session, locale).name(player)} · ${result}`;
  });
  return lines(
    `**${heading(parts, game.id, locale)}**`,
    ...(await Promise.all(described)),
    `-# ${ownRank ? t('ownRank', { rank: ownRank, count }) : t('players', { count })}`,
  );
}
