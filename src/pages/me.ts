import { commandControlId, type Parlour } from '../discord/command.ts';
import type { PlayerId } from '../engine/game.ts';
import { lines, timestamp } from '../text/markdown.ts';
import { notice, type Screen } from '../sdk/screen.ts';
import { reminders } from '../community/reminder.ts';

export async function mePage({ store }: Parlour, player: PlayerId): Promise<Screen> {
  const reminder = await store.get(reminders, player);
  const nextAt = reminder?.nextAt;
  const status = nextAt
    ? `**Reminder: on.** If you have unfinished games, I’ll DM you once a day, at about ${timestamp(nextAt, 't')}.`
    : '**Reminder: off.** It is one DM a day at most, listing your unfinished games.';
  return {
    tone: 'quiet',
    parts: [
      lines(
        '### You and Parlour',
        status,
        nextAt === null && '⚠️ I switched it off because your DMs are closed to me. Open them, then turn it on again.',
      ),
      [
        nextAt
          ? { id: commandControlId('me', 'reminder', 'off'), label: 'Turn reminder off' }
          : { id: commandControlId('me', 'reminder', 'on'), label: 'Turn reminder on', style: 'success' },
      ],
      '**Your data:** your Discord id, the name you play under, your games and your scores.',
      [
        { id: commandControlId('me', 'export'), label: 'Export my data' },
        { id: commandControlId('me', 'ask-to-delete'), label: 'Delete my data', style: 'danger' },
      ],
    ],
  };
}

export function deletionWarning(player: PlayerId): Screen {
  return notice(
    'This removes you from every board, game and history, in every server, and ends your streak. **It can’t be undone.**',
    { id: commandControlId('me', 'delete', player), label: 'Yes, delete everything', style: 'danger' },
    { id: commandControlId('me', 'show'), label: 'Keep my data' },
  );
}
