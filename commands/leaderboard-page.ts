/** One page of a board, with the controls that lead to the others. */
import { UTC, type Zone } from '../src/base/calendar.ts';
import { describeOwnRank, describeRow } from '../src/chat/boards.ts';
import { pageControlId } from '../src/chat/controls.ts';
import type { ChatParts, Interaction } from '../src/chat/interaction.ts';
import { zoneOf } from '../src/community/settings.ts';
import type { listSeasons } from '../src/competitions/seasons.ts';
import { hasPeriods, isGlobal } from '../src/scores/boards.ts';
import { globalListing } from '../src/scores/global.ts';
import { currentPeriod, seasonPeriod } from '../src/scores/periods.ts';
import { GLOBAL } from '../src/scores/profiles.ts';
import { countRows, readRows } from '../src/scores/standings.ts';
import type { Board } from '../src/sdk/boards.ts';
import type { Button, Part, Screen, Select } from '../src/sdk/screen.ts';
import { type Locale, translate } from '../src/text/catalogue.ts';
import { dotted, lines, literal, timestamp } from '../src/text/markdown.ts';
import { text } from './leaderboard-text.ts';
import { type Page, pageButtons, pageLine, pageWithin } from './shared.ts';

const DEFAULT_ROWS = 10;
export const MAX_ROWS = 25;

export type Season = Awaited<ReturnType<typeof listSeasons>>[number];
type Span = 'all' | 'week' | 'month' | Season;

interface BoardView {
  /** Or `GLOBAL`. */
  serverId: string;
  board: Board;
  span: Span;
  /** The server's, newest first. */
  seasons: Season[];
  /** 0 for the board's own number. */
  chosenRows: number;
  page: string | undefined;
}

/** A season as a control's id names it. By number, so that an old page stays on its season when the next begins. */
export function seasonArgument({ number }: Season): string {
  return `s${number}`;
}

export async function boardPage(parts: ChatParts, interaction: Interaction, view: BoardView): Promise<Screen> {
  const { store, clock, mention } = parts;
  const { player, locale, settings } = interaction;
  const { serverId, board, span } = view;
  const t = text.in(locale);
  const now = clock();
  const isAcrossServers = serverId === GLOBAL;
  const zone = isAcrossServers ? UTC : zoneOf(settings);
  const period = typeof span === 'string' ? currentPeriod(span, now, zone) : seasonPeriod(span.number);
  const query = { serverId, board, period, now, zone };
  const perPage = view.chosenRows || Math.min(MAX_ROWS, board.rows ?? DEFAULT_ROWS);

  const page = pageWithin(view.page, await countRows(store, query), perPage);
  const [rows, own] = await Promise.all([
    readRows(store, query, page.number * perPage, perPage),
    describeOwnRank(store, query, player.id, locale),
  ]);
  const hasEnded = typeof span === 'object' && span.endedAt !== null;
  const isUnlisted = isAcrossServers && !own && (await globalListing(store, player.id)) !== 'listed';

  const about = dotted(
    translate(board.description, locale),
    isAcrossServers && t('ofAllServers'),
    hasPeriods(board) && describeSpan(span, zone, locale),
  );
  const table = lines(
    `### ${isAcrossServers ? '🌍' : '🏆'} ${translate(board.title, locale)}`,
    `-# ${about}`,
    ...rows.map((row) => describeRow(board, row, locale)),
    rows.length === 0 && (hasEnded ? t('emptySeason') : t('emptyBoard', { help: mention('help') })),
  );
  const absence = isUnlisted
    ? t('joinUnderMe', { me: mention('me') })
    : rows.length > 0 && !hasEnded && t('notOnBoard');
  return { parts: [table, lines(own ?? absence, pageLine(page, locale)), ...controls(parts, interaction, view, page)] };
}

function describeSpan(span: Span, zone: Zone, locale: Locale): string {
  const t = text.in(locale);
  if (span === 'all') return t('ofAllTime');
  if (typeof span === 'string') return t(span === 'week' ? 'ofThisWeek' : 'ofThisMonth', { zone: literal(zone) });
  const name = literal(span.name);
  return span.endedAt === null
    ? t('ofSeason', { name })
    : t('ofPastSeason', { name, date: timestamp(span.endedAt, 'd') });
}

function controls(
  { boards }: ChatParts,
  { player, locale, location }: Interaction,
  view: BoardView,
  page: Page,
): Part[] {
  const { board, span, seasons, chosenRows } = view;
  const t = text.in(locale);
  const isAcrossServers = view.serverId === GLOBAL;
  // Names and arguments are terse, as an id holds 100 characters and a plug-in chooses its board's.
  const id = (name: string, to: Span, toPage = 0, toGlobal = isAcrossServers) => {
    const period = typeof to === 'string' ? to : seasonArgument(to);
    return pageControlId(
      'leaderboard',
      name,
      player.id,
      board.id,
      period,
      chosenRows,
      toPage,
      ...(toGlobal ? ['g'] : []),
    );
  };
  const picker: Select = {
    kind: 'select',
    id: id('b', span),
    placeholder: t('boardPicker'),
    options: boards.all
      .filter((each) => !isAcrossServers || isGlobal(each))
      .map((each) => ({
        value: each.id,
        label: translate(each.title, locale),
        description: translate(each.description, locale),
        selected: each === board,
      })),
  };
  const spans: Span[] = ['all', 'week', 'month', ...seasons.filter(({ endedAt }) => endedAt === null)];
  const otherSpans = (hasPeriods(board) ? spans : [])
    .filter((each) => each !== span)
    .map((each) => ({ id: id('t', each), label: t(typeof each === 'string' ? each : 'season') }));

  const elsewhere: Button[] = [];
  if (location.serverId && isGlobal(board)) {
    const to = id('s', typeof span === 'string' ? span : 'all', 0, !isAcrossServers);
    elsewhere.push({ id: to, label: t(isAcrossServers ? 'server' : 'global') });
  }
  if (seasons.length > 0) elsewhere.push({ id: pageControlId('leaderboard', 'hall'), label: t('hallOfFame') });
  return [picker, pageButtons(page, locale, (to) => id('p', span, to)), otherSpans, elsewhere];
}
