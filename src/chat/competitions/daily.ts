/** The page of /daily: today's puzzles, and how far the player has got with each. */

import { dayIn, startOfDay } from '../../base/calendar.ts';
import type { Day } from '../../base/time.ts';
import { zoneOf } from '../../community/settings.ts';
import { attemptAt, followZone, hasSpentAttempt } from '../../competitions/daily.ts';
import { stopOf } from '../../engine/session.ts';
import { profiles } from '../../scores/profiles.ts';
import { lengthIn } from '../../scores/streak.ts';
import type { Game } from '../../sdk/game.ts';
import type { Button, Part, Screen } from '../../sdk/screen.ts';
import { translate } from '../../text/catalogue.ts';
import { dateIn } from '../../text/dates.ts';
import { lines, timestamp } from '../../text/markdown.ts';
import { Builtin, pageControlId, panelControlId } from '../controls.ts';
import type { ChatParts, Interaction } from '../interaction.ts';
import { text } from '../text.ts';
import { heading } from '../wording.ts';

export async function dailyPage(parts: ChatParts, interaction: Interaction): Promise<Screen> {
  const { player, locale } = interaction;
  const t = text.in(locale);
  const zone = zoneOf(interaction.settings);
  const today = dayIn(parts.clock(), zone);
  const [profile, items] = await Promise.all([
    parts.store.get(profiles, player.id),
    Promise.all(parts.games.map((game) => puzzleItem(parts, interaction, game, today))),
  ]);
  if (profile) await followZone(parts.store, profile, zone, parts.clock());
  const days = lengthIn(profile?.streak, zone, parts.clock());
  const advice = (profile?.streak?.latest.last ?? 0) >= today ? 'streakSafe' : days > 0 ? 'streakKeep' : 'streakStart';
  const title = `### 📅 ${t('dailyTitle', { date: dateIn(today, locale) })}`;
  return {
    parts: [
      lines(title, t('dailyStreak', { days }), `-# ${t(advice)}`),
      ...items,
      `-# ${t('dailyFooter', { when: timestamp(startOfDay(today + 1, zone), 'R') })}`,
    ],
  };
}

async function puzzleItem(
  parts: ChatParts,
  { player, locale }: Interaction,
  { id, daily }: Game,
  today: Day,
): Promise<Part> {
  if (!daily) return '';
  const t = text.in(locale);
  const item = (status: string, button: Button): Part => ({
    kind: 'item',
    text: `**${heading(parts, id, locale)}**\n-# ${status}`,
    button,
  });
  const attempt = await attemptAt(parts.engine, id, today, player.id);
  // Both go through /daily's own control, which shows the game in place of the list, so no stale list is left behind.
  const play = (label: string): Button => ({ id: pageControlId('daily', 'play', id), label, style: 'primary' });
  if (!attempt && (await hasSpentAttempt(parts.engine, id, today, player.id)))
    return `**${heading(parts, id, locale)}**\n-# ${t('attemptSpent')}`;
  if (!attempt) return item(t('notPlayed'), play(translate(daily.playLabel, locale)));
  if (!attempt.ending) return item(t('inProgress'), play(t('resume')));
  const share: Button = {
    id: panelControlId(attempt.id, Builtin.share),
    label: t('share'),
    style: 'success',
  };
  const isSolved = attempt.ending.outcome[0]?.verdict === 'won';
  return item(t(isSolved ? 'solved' : stopOf(attempt) ? 'notPlayedOut' : 'finished'), share);
}
