/** Reads a session as release 1 stored it: one record, with the engine's, chat's and the daily puzzles' fields side by side. */
import type { Day, Instant } from '../base/time.ts';
import type { Display } from '../chat/display.ts';
import { DAILY, dailyOrigin } from '../community/daily-origin.ts';
import type { LogEntry, Session, Step } from '../engine/session.ts';
import { UNCORRECTED } from '../scores/correction.ts';
import { type Award, SCORES } from '../scores/record.ts';
import type { GameEvent, PlayerResult } from '../sdk/rules.ts';
import { ENGLISH } from '../text/catalogue.ts';

type Unchanged =
  | 'id'
  | 'game'
  | 'gameVersion'
  | 'mode'
  | 'choices'
  | 'starter'
  | 'names'
  | 'seed'
  | 'state'
  | 'intro'
  | 'startedAt'
  | 'activeAt'
  | 'deadline'
  | 'deadlineSetAt';

interface Session1 extends Pick<Session, Unchanged> {
  seating: Session['access'];
  private: boolean;
  daily: Day | null;
  venue: { channelId: string; guildId: string | null; serverId: string | null };
  /** The first state, which nothing read. */
  opening: unknown;
  log: { action: Step; at: Instant; events: GameEvent[]; callId?: string }[];
  revision: number;
  ending: {
    at: Instant;
    outcome: (Omit<PlayerResult, 'verdict'> & { won: boolean })[];
    awards: (Award & { streak?: number })[];
    dismissed: boolean;
  } | null;
  post: number;
  postedBy: string;
  lastPosting: Display['lastPosting'] | null;
  home: {
    channelId: string;
    guildId: string | null;
    messageId: string;
    ephemeral: boolean;
    token: string;
    tokenIssuedAt: Instant;
    isFollowUp: boolean;
  } | null;
}

/** Throws if it isn't one, which the store reports as a corrupt record. */
export function convertFormat1(old: unknown): Session {
  const {
    seating,
    private: isPrivate,
    daily,
    venue,
    opening: _,
    log,
    revision,
    ending,
    post,
    postedBy,
    lastPosting,
    home,
    ...unchanged
  } = old as Session1;
  if (typeof unchanged.game !== 'string' || !unchanged.names) throw new TypeError('This is not a session');
  const display: Display = {
    post,
    postedBy,
    message: home && messageOf(home),
    ...(lastPosting && { lastPosting }),
    ...(ending?.dismissed && { dismissed: true }),
  };
  return {
    ...unchanged,
    access: seating,
    isPrivate,
    locale: ENGLISH,
    origin: daily === null ? null : dailyOrigin(daily, unchanged.game, unchanged.starter),
    location: {
      channelId: venue.channelId,
      serverId: venue.serverId,
      visitedServerId: venue.serverId ? null : venue.guildId,
    },
    log: log.map(({ action, at, events, callId }): LogEntry => ({ ...action, at, events, key: callId })),
    viewVersion: revision,
    ending: ending && {
      at: ending.at,
      outcome: ending.outcome.map(({ won, ...result }) => ({ ...result, verdict: won ? 'won' : 'lost' })),
      notes: {
        [SCORES]: ending.awards.map(({ streak: _, ...award }) => award),
        [DAILY]: ending.awards[0]?.streak,
        [UNCORRECTED]: true,
      },
    },
    display,
  };
}

function messageOf({ messageId, guildId, ephemeral, ...unchanged }: NonNullable<Session1['home']>): Display['message'] {
  return { ...unchanged, id: messageId, serverId: guildId, isPrivate: ephemeral };
}
