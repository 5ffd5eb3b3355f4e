/**
 * What the bot posts unprompted. Each is written as it is sent, so the outbox holds no names or scores, and
 * is null if there turns out to be nothing to say.
 */

import type { PlayerId } from '../base/player.ts';
import type { Day } from '../base/time.ts';
import { readServerLocale } from '../community/language.ts';
import { reminders } from '../community/reminder.ts';
import { gamesOf } from '../engine/history.ts';
import type { Session } from '../engine/session.ts';
import { hasPeriods, overall } from '../scores/boards.ts';
import { readRows } from '../scores/standings.ts';
import type { Board } from '../sdk/boards.ts';
import type { Screen } from '../sdk/screen.ts';
import { ENGLISH, type Locale, translate } from '../text/catalogue.ts';
import { dateIn } from '../text/dates.ts';
import { dotted, lines, timestamp } from '../text/markdown.ts';
import { describeRow } from './boards.ts';
import { pageControlId } from './controls.ts';
import { linkTo } from './display.ts';
import type { ChatParts } from './interaction.ts';
import { text } from './text.ts';
import { findGame, gameText } from './wording.ts';

const MAX_GAMES_LISTED = 10;

export function dailyPost({ games }: ChatParts, day: Day, locale: Locale): Screen {
  const t = text.in(locale);
  const puzzles = games.map(({ emoji, daily }) => daily && `${emoji} ${translate(daily.name, locale)}`);
  return {
    parts: [
      lines(`### 📅 ${t('dailyTitle', { date: dateIn(day, locale) })}`, dotted(...puzzles), `-# ${t('dailyTerms')}`),
      [{ id: pageControlId('daily', 'open'), label: t('playPuzzles'), style: 'primary' }],
    ],
  };
}

export async function winnersPost(parts: ChatParts, serverId: string, monday: Day): Promise<Screen | null> {
  const { store, boards, clock, mention } = parts;
  const locale = await readServerLocale(store, serverId);
  const t = text.in(locale);
  const top = async (board: Board, limit: number) =>
    (await readRows(store, { serverId, board, period: monday, now: clock() }, 0, limit))
      .filter(({ value }) => value > 0)
      .map((row) => describeRow(board, row, locale));
  const podium = await top(overall, 3);
  if (podium.length === 0) return null;

  const others = await Promise.all(
    boards.all
      .filter((board) => board !== overall && hasPeriods(board))
      .map(async (board) => {
        const [winner] = await top(board, 1);
        return winner && `-# ${translate(board.title, locale)}\n${winner}`;
      }),
  );
  return {
    tone: 'won',
    parts: [
      lines(`### 🏆 ${t('winnersTitle', { date: dateIn(monday, locale) })}`, ...podium),
      lines(...others),
      `-# ${t('newWeek', { leaderboard: mention('leaderboard') })}`,
    ],
  };
}

export async function reminderPost(parts: ChatParts, player: PlayerId): Promise<Screen | null> {
  const { engine, store, languages, mention } = parts;
  const locale = (await languages.get(player)) ?? (await store.get(reminders, player))?.locale ?? ENGLISH;
  const t = text.in(locale);
  const sessions = await gamesOf(engine, player, 'open', { limit: MAX_GAMES_LISTED });
  if (sessions.length === 0) return null;
  const rows = sessions.map((session) =>
    dotted(linkedHeading(parts, session, locale), t('lastPlayed', { when: timestamp(session.activeAt, 'R') })),
  );
  const footer = `-# ${t('reminderHelp', { games: mention('games'), me: mention('me') })}`;
  return { parts: [lines(`### ${t('reminderTitle')}`, ...rows, footer)] };
}

/** An emoji inside a masked link breaks the link, so it goes before. */
function linkedHeading(parts: ChatParts, session: Session, locale: Locale): string {
  const game = findGame(parts, session.game);
  return `${game?.emoji ?? ''} [${game ? gameText(game, 'title', locale) : session.game}](${linkTo(session)})`;
}
