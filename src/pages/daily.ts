import { commandControlId, type Parlour } from '../discord/command.ts';
import { Builtin, panelControlId, resumeButton } from '../engine/controls.ts';
import { attemptAt } from '../engine/daily.ts';
import { heading } from '../engine/frame.ts';
import type { PlayerId } from '../engine/game.ts';
import { counted, lines, timestamp } from '../text/markdown.ts';
import type { Item, Screen } from '../sdk/screen.ts';
import type { Session } from '../engine/session.ts';
import { DAY, type Day, dayOf, isoDate } from '../base/time.ts';
import type { GameModule } from '../engine/ui.ts';
import { profiles } from '../scores/profiles.ts';
import { currentLength } from '../scores/streak.ts';

export function dailyGames({ engine }: Parlour): GameModule[] {
  return engine.parts.games.filter(({ ui }) => ui.daily);
}

export async function dailyPage(parlour: Parlour, player: PlayerId): Promise<Screen> {
  const today = dayOf(parlour.clock());
  const [profile, items] = await Promise.all([
    parlour.store.get(profiles, player),
    Promise.all(
      dailyGames(parlour).map(async (game) =>
        puzzleItem(game, await attemptAt(parlour.engine, game.rules.id, today, player)),
      ),
    ),
  ]);
  const streak = currentLength(profile?.streak, today);
  const advice =
    profile?.streak?.latest.last === today
      ? 'Safe for today.'
      : `Finish any puzzle to ${streak > 0 ? 'keep it' : 'start a streak'}.`;
  const title = lines(
    `### 📅 Daily puzzles · ${isoDate(today)}`,
    `🔥 Streak: ${counted(streak, 'day')}`,
    `-# ${advice}`,
  );
  return {
    parts: [
      title,
      ...items,
      `-# One attempt each, the same for everyone. New ones ${timestamp((today + 1) * DAY, 'R')}.`,
    ],
  };
}

function puzzleItem({ rules, ui }: GameModule, attempt: Session | undefined): Item {
  const item = (status: string, button: Item['button']): Item => ({
    kind: 'item',
    text: `**${heading(ui)}**\n-# ${status}`,
    button,
  });
  if (!attempt) {
    return item('Not played yet', {
      id: commandControlId('daily', 'play', rules.id),
      label: `Play ${ui.daily?.label.toLowerCase()}`,
      style: 'primary',
    });
  }
  if (!attempt.ending) return item('In progress', resumeButton(attempt.id));
  return item(attempt.ending.outcome[0]?.won ? 'Solved ✅' : 'Finished', {
    id: panelControlId(attempt.id, Builtin.share),
    label: 'Share',
    style: 'success',
  });
}

export function dailyPost(parlour: Parlour, day: Day): Screen {
  const puzzles = dailyGames(parlour).map(({ ui }) => `${ui.emoji} ${ui.daily?.label}`);
  return {
    parts: [
      lines(
        `### 📅 Daily puzzles · ${isoDate(day)}`,
        puzzles.join(' · '),
        '-# One private attempt at each. Finish any one to keep your streak.',
      ),
      [{ id: commandControlId('daily', 'open'), label: 'Play today’s puzzles', style: 'primary' }],
    ],
  };
}
