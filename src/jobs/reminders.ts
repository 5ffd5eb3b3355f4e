import type { Parlour } from '../discord/command.ts';
import { isDiscordError, isRefusal } from '../discord/errors.ts';
import type { Wait } from '../discord/login.ts';
import { heading } from '../engine/frame.ts';
import type { PlayerId } from '../engine/game.ts';
import { gamesOf } from '../engine/history.ts';
import { linkTo } from '../engine/links.ts';
import { lines, timestamp } from '../text/markdown.ts';
import type { Screen } from '../sdk/screen.ts';
import type { Session } from '../engine/session.ts';
import { DAY, dayOf, type Instant, MINUTE, SECOND } from '../base/time.ts';
import { REMINDERS_INDEX, reminders } from '../community/reminder.ts';
import { ascending } from '../store/sort-key.ts';

const PER_TICK = 500;
/** Discord throttles, and may block, a bot that opens DMs in bursts. */
const PAUSE_MS = SECOND;
const RETRY_AFTER_MS = MINUTE;
const MAX_GAMES_LISTED = 10;

export async function sendReminders(parlour: Parlour, wait: Wait, stopping: AbortSignal): Promise<void> {
  const due = await parlour.store.list(REMINDERS_INDEX, { below: ascending(parlour.clock() + 1), limit: PER_TICK });
  for (const { id } of due) {
    if (stopping.aborted) return;
    if (await remind(parlour, id)) await wait(PAUSE_MS);
  }
}

/** True if Discord was contacted. Throws, ending the round, when Discord needs leaving alone for a while. */
async function remind(parlour: Parlour, player: PlayerId): Promise<boolean> {
  const { store, engine, api, clock } = parlour;
  const now = clock();
  const games = await gamesOf(engine, player, 'open', { limit: MAX_GAMES_LISTED });
  const moveOn = (nextAt: Instant | null, isOurs: (stored: Instant) => boolean) =>
    store.transact(async (tx) => {
      const reminder = await tx.get(reminders, player);
      if (!reminder) tx.delete(reminders, player);
      if (!reminder?.nextAt || !isOurs(reminder.nextAt)) return false;
      tx.put(reminders, player, { player, nextAt });
      return true;
    });

  // Claimed before it is sent: a crash in between costs one reminder, where the other order could send two.
  const claimed = await moveOn(now + DAY, (stored) => stored <= now);
  if (!claimed || games.length === 0) return false;
  try {
    await api.sendDirect(player, reminderScreen(parlour, games), `${player.slice(-18)}${dayOf(now)}`);
  } catch (error) {
    const isOurClaim = (stored: Instant) => stored === now + DAY;
    if (isDiscordError(error, 'dmsClosed')) {
      await moveOn(null, isOurClaim);
    } else {
      if (!isRefusal(error) || isDiscordError(error, 'dmsThrottled')) await moveOn(now + RETRY_AFTER_MS, isOurClaim);
      throw error;
    }
  }
  return true;
}

function reminderScreen({ engine, mention }: Parlour, games: Session[]): Screen {
  const rows = games.map(
    (game) => `[${heading(engine.game(game.game).ui)}](${linkTo(game)}) · last played ${timestamp(game.activeAt, 'R')}`,
  );
  const footer = `-# ${mention('games')} resumes any of them. ${mention('me')} turns this reminder off.`;
  return { parts: [lines('### Your unfinished games', ...rows, footer)] };
}
