/** Seasons' winners: as they are announced, in the hall of fame, and on a player's card. */

import type { PlayerId } from '../../base/player.ts';
import { announcements } from '../../community/announcements.ts';
import { readServerLocale } from '../../community/language.ts';
import { listSeasons, nameOf, runningSeason, type Season } from '../../competitions/seasons.ts';
import { type Win, winsInSeason, winsOfPlayer } from '../../competitions/titles.ts';
import { overall } from '../../scores/boards.ts';
import type { Screen } from '../../sdk/screen.ts';
import { defineText, type Locale, translate } from '../../text/catalogue.ts';
import { dotted, lines, literal, timestamp } from '../../text/markdown.ts';
import { describeRow } from '../boards.ts';
import { pageControlId } from '../controls.ts';
import type { ChatParts } from '../interaction.ts';

const text = defineText('hall', {
  title: 'Hall of fame',
  empty: 'No season has ended here yet. Managers run them with `/parlour season`.',
  noWinners: 'No winner is on record.',
  champions: '{count, plural, one {Champion} other {Joint champions}}',
  more: 'and {count, number} more',
  newer: 'Newer',
  older: 'Older',
  over: '{season} is over',
  overUnnamed: 'The season is over',
  nobodyScored: 'Nobody scored this season.',
  kept: 'The winners are in the **Hall of fame**, under {leaderboard}.',
  next: '**{season}** has begun, and everyone starts level.',
  titles: '**Season titles:** {titles}',
  seasonTitle: '{season} ({board})',
});

const SEASONS_ON_A_PAGE = 2;
const TITLES_ON_A_CARD = 4;
/** A message holds 4,000 characters, and these leave room for its headings. */
const ROOM_FOR_WINNERS = 3300;

/** Ends with a count of the boards that didn't fit. */
function within(room: number, all: string[], locale: Locale): string {
  const kept = all.filter((_, at) => at === 0 || lines(...all.slice(0, at + 1)).length <= room);
  return lines(
    ...kept,
    kept.length < all.length && `-# ${text.in(locale)('more', { count: all.length - kept.length })}`,
  );
}

/** A heading and its winners, for each board. Joint winners all come first. */
function winnerLines(wins: readonly Win[], locale: Locale): string[] {
  return [...new Set(wins.map(({ board }) => board))].map((board) => {
    const rows = wins
      .filter((win) => win.board === board)
      .map(({ row }) => describeRow(board, { ...row, rank: 1 }, locale));
    const heading =
      board === overall
        ? `👑 ${text.in(locale)('champions', { count: rows.length })}`
        : `-# ${translate(board.title, locale)}`;
    return lines(heading, ...rows);
  });
}

/** The server's channel for announcements, else the one that the season was started in. Null if both are closed to the bot. */
export async function winnersChannel(
  { store, server }: ChatParts,
  { serverId, channelId }: Pick<Season, 'serverId' | 'channelId'>,
): Promise<string | null> {
  const announcing = await store.get(announcements, serverId);
  for (const each of new Set([announcing?.channelId ?? channelId, channelId]))
    if ((await server.lacking(serverId, each, ['ViewChannel', 'SendMessages'])).length === 0) return each;
  return null;
}

export async function seasonEndPost(parts: ChatParts, season: Season): Promise<Screen> {
  const { store, mention } = parts;
  const locale = await readServerLocale(store, season.serverId);
  const t = text.in(locale);
  const { serverId, number } = season;
  const [wins, next] = await Promise.all([winsInSeason(parts, serverId, number), runningSeason(store, serverId)]);
  return {
    tone: wins.length > 0 ? 'won' : 'quiet',
    parts: [
      lines(
        `### 🏆 ${t('over', { season: literal(nameOf(season)) })}`,
        within(ROOM_FOR_WINNERS, winnerLines(wins, locale), locale) || t('nobodyScored'),
      ),
      lines(
        next && t('next', { season: literal(nameOf(next)) }),
        wins.length > 0 && `-# ${t('kept', { leaderboard: mention('leaderboard') })}`,
      ),
    ],
  };
}

/** For when AutoMod objects to a name in the full post. */
export async function namelessEndPost({ store, mention }: ChatParts, serverId: string): Promise<Screen> {
  const t = text.in(await readServerLocale(store, serverId));
  return { parts: [lines(`### 🏆 ${t('overUnnamed')}`, t('kept', { leaderboard: mention('leaderboard') }))] };
}

/** `page` counts from 0. Its buttons press /leaderboard's `hall`, with the page to show as the first argument. */
export async function hallOfFame(parts: ChatParts, locale: Locale, serverId: string, page: number): Promise<Screen> {
  const t = text.in(locale);
  const past = (await listSeasons(parts.store, serverId)).filter(({ isJudged }) => isJudged);
  const last = Math.max(0, Math.ceil(past.length / SEASONS_ON_A_PAGE) - 1);
  const at = Math.min(last, Math.max(0, Math.trunc(page) || 0));
  const shown = past.slice(at * SEASONS_ON_A_PAGE, (at + 1) * SEASONS_ON_A_PAGE);
  const entries = await Promise.all(
    shown.map(async ({ number, name, endedAt }) => {
      const winners = winnerLines(await winsInSeason(parts, serverId, number), locale);
      return lines(
        dotted(`**${literal(name)}**`, endedAt !== null && timestamp(endedAt, 'd')),
        within(ROOM_FOR_WINNERS / shown.length, winners, locale) || `-# ${t('noWinners')}`,
      );
    }),
  );
  const turns = [
    { id: pageControlId('leaderboard', 'hall', at - 1), label: t('newer'), disabled: at === 0 },
    { id: pageControlId('leaderboard', 'hall', at + 1), label: t('older'), disabled: at === last },
  ];
  return {
    parts: [lines(`### 🏛️ ${t('title')}`, past.length === 0 && t('empty')), ...entries, last > 0 ? turns : []],
  };
}

/** Empty for a player who has won nothing here. */
export async function titlesLine(
  parts: ChatParts,
  locale: Locale,
  serverId: string,
  player: PlayerId,
): Promise<string> {
  const t = text.in(locale);
  const wins = await winsOfPlayer(parts, serverId, player);
  if (wins.length === 0) return '';
  const names = new Map((await listSeasons(parts.store, serverId)).map(({ number, name }) => [number, name]));
  const shown = wins
    .toSorted((a, b) => Number(b.board === overall) - Number(a.board === overall))
    .slice(0, TITLES_ON_A_CARD)
    .map(({ season, board }) => t('seasonTitle', { season: literal(names.get(season) ?? ''), board: board.title }));
  const rest = wins.length - shown.length;
  return `👑 ${t('titles', { titles: dotted(...shown, rest > 0 && t('more', { count: rest })) })}`;
}
