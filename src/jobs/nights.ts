/** Game nights' alarms, and what they do on Discord. */

import { HOUR } from '../base/time.ts';
import { nightReminderScreen, nightScreen, roundsLine } from '../chat/competitions/night.ts';
import { displayOf } from '../chat/display.ts';
import type { ChatParts } from '../chat/interaction.ts';
import { channelLink } from '../chat/server.ts';
import { alarm } from '../community/alarms.ts';
import { localeOfServer, readServerLocale } from '../community/language.ts';
import { isBlocked, readSettings } from '../community/settings.ts';
import { nights, ringNight, roundErrand, tableErrand } from '../competitions/night/night.ts';
import { text } from '../competitions/night/text.ts';
import {
  eventsErrand,
  nightReminderErrand,
  programmes,
  readProgramme,
  removeWeekly,
  ringProgramme,
  saveProgramme,
  type Weekly,
  whoAsked,
} from '../competitions/night/weekly.ts';
import { censoredIfRefused } from '../discord/courier.ts';
import { isDiscordError } from '../discord/errors.ts';
import { type Chores, nonceOf, runner } from './chores.ts';

/** Discord notifies at most this many of a message's mentions. */
const PINGS_TO_A_MESSAGE = 100;
const MAX_REMINDED = 5 * PINGS_TO_A_MESSAGE;

export function nightChores(chat: ChatParts): Chores {
  const { engine, store, clock } = chat;
  return {
    alarms: [
      alarm(nights, (tx, night, now) => ringNight(engine, tx, night, now)),
      alarm(programmes, (tx, programme, now) => ringProgramme(engine, tx, programme, now)),
    ],
    runners: [
      runner(roundErrand, async ({ courier }, { sessionId }, nonce) => {
        const session = await engine.loadIfReadable(sessionId);
        if (session && !session.ending && !displayOf(session).message) await courier.postUnprompted(session, nonce);
      }),

      runner(tableErrand, async ({ api }, night, nonce) => {
        try {
          await censoredIfRefused(async (censored) =>
            api.sendToChannel(night.channelId, await nightScreen(chat, night, censored), nonce),
          );
        } catch (error) {
          if (night.weekly !== null && isDiscordError(error, 'channelGone'))
            await removeWeekly(store, night.serverId, night.weekly, clock());
          throw error;
        }
      }),

      runner(nightReminderErrand, async ({ api }, { serverId, number, startsAt }, nonce) => {
        const weekly = (await readProgramme(store, serverId)).nights.find((night) => night.number === number);
        if (weekly?.nextAt !== startsAt) return;
        const settings = await readSettings(store, serverId);
        const players = (await whoAsked(store, serverId, number, MAX_REMINDED)).filter(
          (player) => !isBlocked(settings, player),
        );
        for (let from = 0; from < players.length; from += PINGS_TO_A_MESSAGE) {
          const ping = players.slice(from, from + PINGS_TO_A_MESSAGE);
          await api.sendToChannel(
            weekly.channelId,
            nightReminderScreen(weekly, startsAt, ping, localeOfServer(settings)),
            nonceOf(`${nonce}/${from}`),
            { ping },
          );
        }
      }),

      runner(eventsErrand, (_, { serverId }) => updateEvents(chat, serverId)),
    ],
  };
}

async function updateEvents(chat: ChatParts, serverId: string): Promise<void> {
  const { store, server, clock } = chat;
  const { nights, staleEvents } = await readProgramme(store, serverId);
  const wanting = nights.filter(({ eventId, nextAt }) => eventId === null && nextAt > clock());
  if (wanting.length + staleEvents.length === 0) return;

  const mayCreate = (await server.lacking(serverId, null, ['CreateEvents'])).length === 0;
  for (const eventId of mayCreate ? staleEvents : []) await server.cancelEvent(serverId, eventId);
  await store.transact(async (tx) => {
    const programme = await tx.get(programmes, serverId);
    const left = programme?.staleEvents.filter((eventId) => !staleEvents.includes(eventId)) ?? [];
    if (programme) tx.put(programmes, serverId, { ...programme, staleEvents: left });
  });
  for (const weekly of mayCreate ? wanting : []) await createEvent(chat, serverId, weekly);
}

async function createEvent(chat: ChatParts, serverId: string, weekly: Weekly): Promise<void> {
  const { number, channelId, rounds, nextAt } = weekly;
  const locale = await readServerLocale(chat.store, serverId);
  const eventId = await chat.server.scheduleEvent(serverId, {
    name: text.in(locale)('title'),
    description: roundsLine(chat, rounds, locale),
    location: channelLink(serverId, channelId),
    startsAt: nextAt,
    endsAt: nextAt + HOUR,
  });
  await chat.store.transact(async (tx) => {
    const programme = await readProgramme(tx, serverId);
    const at = programme.nights.findIndex((night) => night.number === number && night.nextAt === nextAt);
    const night = programme.nights[at];
    // It may have been moved or removed while Discord was answering.
    if (night) tx.put(programmes, serverId, { ...programme, nights: programme.nights.with(at, { ...night, eventId }) });
    else await saveProgramme(tx, { ...programme, staleEvents: [...programme.staleEvents, eventId] }, chat.clock());
  });
}
