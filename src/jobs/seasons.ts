/** Ends seasons and announces their winners. */
import { DAY, type Instant } from '../base/time.ts';
import { namelessEndPost, seasonEndPost, winnersChannel } from '../chat/competitions/seasons.ts';
import type { ChatParts } from '../chat/interaction.ts';
import { alarm } from '../community/alarms.ts';
import { addToOutbox, type Errand } from '../community/outbox.ts';
import { changeCrown } from '../competitions/champion.ts';
import { wakeLiveBoard } from '../competitions/live-board.ts';
import { judgings, saveSeason, seasonId, seasons, turnSeason } from '../competitions/seasons.ts';
import { awardTitles } from '../competitions/titles.ts';
import { isDiscordError } from '../discord/errors.ts';
import { overall } from '../scores/boards.ts';
import type { Transaction } from '../store/store.ts';
import { type Chores, nonceOf, type Outlet, runner } from './chores.ts';

interface Ended {
  serverId: string;
  number: number;
}

const endErrand: Errand<Ended> = { name: 'season-end', key: ({ serverId, number }) => seasonId(serverId, number) };
const NEWS_LIFE_MS = 7 * DAY;

async function judge(chat: ChatParts, tx: Transaction, { serverId, number }: Ended, now: Instant): Promise<void> {
  tx.delete(judgings, seasonId(serverId, number));
  const season = await tx.get(seasons, seasonId(serverId, number));
  if (!season) return;
  const titles = await awardTitles(chat, tx, serverId, number);
  saveSeason(tx, { ...season, isJudged: true });
  if (titles.some(({ board }) => board === overall.id)) await changeCrown(tx, serverId, { season: number }, now);
  await addToOutbox(tx, endErrand, { serverId, number }, { serverId, dueAt: now, expiresAt: now + NEWS_LIFE_MS });
  await wakeLiveBoard(tx, serverId, now);
}

async function announce({ chat, api }: Outlet, { serverId, number }: Ended, nonce: string): Promise<void> {
  const season = await chat.store.get(seasons, seasonId(serverId, number));
  const channelId = season && (await winnersChannel(chat, season));
  if (!season || !channelId) return;
  try {
    await api.sendToChannel(channelId, await seasonEndPost(chat, season), nonce);
  } catch (error) {
    if (!isDiscordError(error, 'textRefused')) throw error;
    await api.sendToChannel(channelId, await namelessEndPost(chat, serverId), nonceOf(`${nonce}/nameless`));
  }
}

export function seasonChores(chat: ChatParts): Chores {
  return {
    alarms: [alarm(seasons, turnSeason), alarm(judgings, (tx, ended, now) => judge(chat, tx, ended, now))],
    runners: [runner(endErrand, announce)],
  };
}
