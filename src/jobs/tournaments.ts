/** Tournaments' alarms, and what they do on Discord. */

import { boardScreen, endScreen, matchTitle, type Sheet, sheetOf } from '../chat/competitions/tournament.ts';
import { attendanceOf, FOR_THREADS } from '../chat/competitions/tournament-match.ts';
import { displayOf } from '../chat/display.ts';
import { gameScreen } from '../chat/frame.ts';
import type { ChatParts } from '../chat/interaction.ts';
import { alarm } from '../community/alarms.ts';
import { stopDuel } from '../competitions/tournament/duel.ts';
import { end, placeDuel, ringTournament } from '../competitions/tournament/referee.ts';
import {
  boardErrand,
  duelErrand,
  endErrand,
  type LiveMatch,
  type Tournament,
  threadErrand,
  tournaments,
} from '../competitions/tournament/tournament.ts';
import { censoredIfRefused } from '../discord/courier.ts';
import { isDiscordError, isRefusal } from '../discord/errors.ts';
import { playersOf, type Session } from '../engine/session.ts';
import { notice } from '../sdk/screen.ts';
import { literal } from '../text/markdown.ts';
import { type Chores, editOrPost, nonceOf, type Outlet, runner } from './chores.ts';

export function tournamentChores(chat: ChatParts): Chores {
  const { engine, games, store, clock } = chat;
  return {
    alarms: [alarm(tournaments, (tx, due, now) => ringTournament({ engine, games, attendanceOf }, tx, due, now))],
    runners: [
      runner(boardErrand, (outlet, { id }, nonce) => showBoard(outlet, id, nonce)),

      runner(endErrand, async ({ api }, { id }, nonce) => {
        const tournament = await store.get(tournaments, id);
        if (tournament)
          await withSheet(chat, tournament, (sheet) =>
            api.sendToChannel(tournament.channelId, endScreen(sheet), nonce),
          );
      }),

      runner(threadErrand, async (outlet, { id, sessionId }, nonce) => {
        const tournament = await store.get(tournaments, id);
        const match = tournament?.live.find((each) => each.sessionId === sessionId);
        if (!tournament || match?.channelId !== null) return;
        const channelId = (await openThread(outlet, tournament, match, nonce)) ?? tournament.channelId;
        await store.transact((tx) => placeDuel(tx, id, sessionId, channelId, clock()));
      }),

      runner(duelErrand, async (outlet, { sessionId }, nonce) => {
        const session = await engine.loadIfReadable(sessionId);
        if (!session || session.ending) return;
        try {
          if (await isStillThere(outlet, session)) return;
          const again = nonceOf(`${nonce}/${displayOf(session).message?.id}`);
          await outlet.courier.postUnprompted(session, again, playersOf(session));
        } catch (error) {
          if (!isDiscordError(error, 'channelGone', 'threadLocked', 'notPermitted')) throw error;
          // Nobody may lose on time in a duel that they can't reach. It is played again, in the tournament's channel.
          await store.transact((tx) => stopDuel(engine, tx, sessionId));
        }
      }),
    ],
  };
}

function withSheet<T>(chat: ChatParts, tournament: Tournament, send: (sheet: Sheet) => Promise<T>): Promise<T> {
  return censoredIfRefused(async (censored) => send(await sheetOf(chat, tournament, { censored })));
}

async function showBoard({ chat, api }: Outlet, id: string, nonce: string): Promise<void> {
  const { store, engine, clock } = chat;
  const shown = await store.get(tournaments, id);
  if (!shown) return;
  const messageId = await withSheet(chat, shown, async (sheet) =>
    editOrPost(api, shown, await boardScreen(sheet), nonce),
  ).catch((error) => {
    if (isDiscordError(error, 'channelGone')) return null;
    throw error;
  });
  await store.transact(async (tx) => {
    const tournament = await tx.get(tournaments, id);
    if (!tournament) return;
    if (messageId === null && tournament.phase !== 'over') await end(engine, tx, tournament, 'cannotPlay', clock());
    else if (messageId && messageId !== shown.messageId) tx.put(tournaments, id, { ...tournament, messageId });
  });
}

/** Null if the server won't have one. */
async function openThread({ chat, api }: Outlet, tournament: Tournament, match: LiveMatch, nonce: string) {
  const { serverId, channelId } = tournament;
  try {
    if ((await chat.server.lacking(serverId, channelId, FOR_THREADS)).length > 0) return null;
    return await withSheet(chat, tournament, async (sheet) => {
      const title = matchTitle(sheet, match);
      const { id } = await api.sendToChannel(channelId, notice(`⚔️ ${literal(title)}`), nonce);
      return chat.server.startThread(channelId, id, title);
    });
  } catch (error) {
    if (isRefusal(error)) return null;
    throw error;
  }
}

/** Found out by drawing it again, since reading a message would take another permission. */
async function isStillThere({ chat, api, courier }: Outlet, session: Session): Promise<boolean> {
  const { message } = displayOf(session);
  // A private message can't be edited in the channel, and the opponent can't see it.
  if (!message || message.isPrivate) return false;
  try {
    await censoredIfRefused(async (censored) =>
      api.editInChannel(message.channelId, message.id, await gameScreen(chat, session, null, censored)),
    );
  } catch (error) {
    if (isDiscordError(error, 'messageGone', 'threadArchived')) return false;
    throw error;
  }
  // That edit may have landed on top of a move made meanwhile.
  const latest = await chat.engine.loadIfReadable(session.id);
  if (latest && latest.viewVersion !== session.viewVersion) await courier.redraw({ session: latest });
  return true;
}
