/** A game night's messages. */

import { formatTime, type Zone } from '../../base/calendar.ts';
import type { PlayerId } from '../../base/player.ts';
import { DAY, type Instant } from '../../base/time.ts';
import type { Night } from '../../competitions/night/night.ts';
import { POINTS_TO_A_ROUND, readTable } from '../../competitions/night/table.ts';
import { text } from '../../competitions/night/text.ts';
import type { Weekly } from '../../competitions/night/weekly.ts';
import { type Button, notice, type Screen } from '../../sdk/screen.ts';
import type { Locale } from '../../text/catalogue.ts';
import { dotted, lines, literal, timestamp } from '../../text/markdown.ts';
import { MEDALS } from '../boards.ts';
import { pageControlId } from '../controls.ts';
import type { ChatParts } from '../interaction.ts';
import { text as chatText } from '../text.ts';
import { heading } from '../wording.ts';

const ROWS = 10;
/** 5 January 1970. */
const A_MONDAY = 4;

export function weekdayName(weekday: number, locale: Locale): string {
  return new Intl.DateTimeFormat(locale, { weekday: 'long', timeZone: 'UTC' }).format((A_MONDAY + weekday) * DAY);
}

/** The values that sentences about a weekly night take. */
export function aboutWeekly({ channelId, weekday, minutes, nextAt }: Weekly, locale: Locale) {
  return {
    channel: `<#${channelId}>`,
    day: weekdayName(weekday, locale),
    time: formatTime(minutes),
    when: timestamp(nextAt, 'R'),
  };
}

export function roundsLine(parts: ChatParts, rounds: readonly string[], locale: Locale): string {
  return dotted(...rounds.map((game) => heading(parts, game, locale)));
}

export function reminderButton(number: number, isOn: boolean, locale: Locale): Button {
  return {
    id: pageControlId('night', isOn ? 'remind' : 'forget', number),
    label: text.in(locale)(isOn ? 'remindMe' : 'stopReminding'),
  };
}

/** The opening, the table between two rounds, or the podium. `censored` leaves names out, for a server's AutoMod. */
export async function nightScreen(parts: ChatParts, night: Night, censored = false): Promise<Screen> {
  const { id, serverId, locale, rounds, round, phase, weekly } = night;
  const t = text.in(locale);
  const table = await readTable(parts.store, id, serverId);
  const remind = weekly === null ? [] : [reminderButton(weekly, true, locale)];
  if (phase === 'over' && !table[0]?.score) return notice(`🌙 ${t('nobodyScored')}`, ...remind);

  const rows = table.slice(0, ROWS).map(({ place, name, score, latest }) => {
    const who = literal((!censored && name) || chatText.in(locale)('someone'));
    if (phase === 'over') return `${(score > 0 && MEDALS[place - 1]) || `**${place}.**`} ${who} · **${score}**`;
    return dotted(
      `**${place}.** ${who}`,
      `**${score}**`,
      round > 1 && latest.round === round - 1 && `+${latest.points}`,
    );
  });
  const hasMore = table.length > ROWS;
  const standings = lines(...rows, hasMore && `-# ${t('morePlayers', { count: table.length - ROWS })}`);
  const buttons = [...(hasMore ? [{ id: pageControlId('night', 'score', id), label: t('myScore') }] : []), ...remind];
  if (phase === 'over') return { tone: 'won', parts: [lines(`### 🏆 ${t('podium')}`, standings), buttons] };

  const about =
    round === 0
      ? lines(roundsLine(parts, rounds, locale), `-# ${t('terms', { points: POINTS_TO_A_ROUND })}`)
      : `-# ${t('afterRound', { number: round, count: rounds.length })}`;
  const game = `**${heading(parts, rounds[round] ?? '', locale)}**`;
  return {
    tone: 'playing',
    parts: [
      lines(`### 🌙 ${t('title')}`, about, standings),
      t('nextRound', { number: round + 1, game, when: timestamp(night.dueAt, 'R') }),
      [...buttons, { id: pageControlId('night', 'ask-to-end', id), label: t('endNight') }],
    ],
  };
}

/** For the channel, when a weekly night is set. */
export function weeklyScreen(parts: ChatParts, weekly: Weekly, zone: Zone, locale: Locale): Screen {
  const { rounds, number } = weekly;
  const t = text.in(locale);
  const when = t('everyWeek', { ...aboutWeekly(weekly, locale), zone: literal(zone) });
  return {
    parts: [
      lines(`### 🌙 ${t('title')}`, when, roundsLine(parts, rounds, locale)),
      [{ ...reminderButton(number, true, locale), style: 'primary' }],
    ],
  };
}

export function nightReminderScreen(
  { number }: Weekly,
  startsAt: Instant,
  players: readonly PlayerId[],
  locale: Locale,
): Screen {
  const soon = `🌙 ${text.in(locale)('reminder', { time: timestamp(startsAt, 't') })}`;
  const buttons = [reminderButton(number, true, locale), reminderButton(number, false, locale)];
  return notice(lines(soon, players.map((player) => `<@${player}>`).join(' ')), ...buttons);
}
