/**
 * The daily puzzles: for each game that has one, the same puzzle for everyone who shares a language, one private attempt,
 * and a streak. Like any competition, it starts ordinary games under its own `Origin`, and listens for them to finish.
 */
import { dayIn, startOfDay, UTC, type Zone } from '../base/calendar.ts';
import type { PlayerId } from '../base/player.ts';
import { createRng } from '../base/rng.ts';
import { DAY, type Day, type Instant } from '../base/time.ts';
import { DAILY, dailyOrigin, dayOfOrigin } from '../community/daily-origin.ts';
import { isBlocked, readSettings, zoneOf } from '../community/settings.ts';
import type { Engine, Start } from '../engine/engine.ts';
import type { Listener } from '../engine/parts.ts';
import { type Session, stopOf } from '../engine/session.ts';
import { drawDaily } from '../packs/dailies.ts';
import { type Profile, profiles } from '../scores/profiles.ts';
import { readRemnant } from '../scores/remnants.ts';
import { addMark } from '../scores/standings.ts';
import { carriedTo, currentLength, type Streak, withDay } from '../scores/streak.ts';
import type { Board } from '../sdk/boards.ts';
import type { DailyServices } from '../sdk/daily.ts';
import type { Game } from '../sdk/game.ts';
import { ownedBy } from '../store/ownership.ts';
import type { Store } from '../store/store.ts';
import type { Table } from '../store/table.ts';
import { defineText, ENGLISH, type Locale } from '../text/catalogue.ts';
import { type Language, languageOf } from '../text/languages.ts';
import { addDailyResult } from './daily-results.ts';

const text = defineText('streaks', {
  title: 'Daily streaks',
  description: 'Days in a row, for those who played here today or yesterday',
});

export const streakBoard: Board = {
  id: DAILY,
  kind: 'streak',
  title: text.phrase('title'),
  description: text.phrase('description'),
};

interface Puzzle {
  day: Day;
  /** Random, so that the source code spoils nothing. */
  seed: string;
  /** Its cards, if it has any, came from the stored order of dailies. */
  isDrawn?: boolean;
  options: unknown;
}

const puzzles: Table<Puzzle> = {
  name: 'puzzle',
  version: 1,
  expendable: true,
  indexes: ({ day }) => ownedBy({ expiresAt: (day + 2) * DAY }),
};

/** Null unless the session is an attempt at a daily puzzle. */
export function dayOfPuzzle({ origin }: Session): Day | null {
  return dayOfOrigin(origin);
}

/** The streak that a finished attempt left its player with, or 0. */
export function streakAfter({ ending }: Session): number {
  return Number(ending?.notes[DAILY] ?? 0);
}

export function attemptAt(engine: Engine, game: string, day: Day, player: PlayerId): Promise<Session | undefined> {
  return engine.holderOf(dailyOrigin(day, game, player).slot.id);
}

/** Whether the player made this attempt and then deleted their data, so that `attemptAt` no longer finds it. */
export async function hasSpentAttempt(engine: Engine, game: string, day: Day, player: PlayerId): Promise<boolean> {
  return (await readRemnant(engine.parts.store, day, dailyOrigin(day, game, player).slot.id)) !== undefined;
}

/** The terms of a start that a competition settles, in place of the game's own plan. */
export type Fixture = Pick<Start, 'options' | 'mode' | 'access' | 'intro' | 'seed' | 'origin'>;

export async function dailyFixture(
  engine: Engine,
  game: Game,
  day: Day,
  player: PlayerId,
  zone: Zone = UTC,
  locale: Locale = ENGLISH,
): Promise<Fixture> {
  const language = game.daily?.differsByLanguage ? languageOf(locale) : 'en';
  const { seed, options } = await puzzleFor(engine, game, day, language);
  return {
    options,
    seed,
    mode: Object.keys(game.modes)[0] ?? '',
    access: 'personal',
    intro: game.daily?.intro ?? 'first-game',
    origin: { ...dailyOrigin(day, game.id, player), closesAt: startOfDay(day + 1, zone) },
  };
}

/** Made when first asked for and then stored, so that neither a restart nor a bigger word bank changes it. */
async function puzzleFor(engine: Engine, game: Game, day: Day, language: Language): Promise<Puzzle> {
  const { store, workers, newSeed } = engine.parts;
  const { version } = game.rules;
  const idFor = (rulesVersion: number) => `${day}/${game.id}/${rulesVersion}${language === 'en' ? '' : `/${language}`}`;
  const stored = await store.get(puzzles, idFor(version));
  if (stored) return stored;

  // Options made for older rules may not fit these. Their seed makes the same puzzle again, on the day of an upgrade.
  const older = await store.get(puzzles, idFor(version - 1));
  const seed = older?.seed ?? newSeed();
  const rng = createRng(`${seed}:puzzle`);
  const draw: DailyServices['draw'] = (list) => {
    // Where the older rules took their card by the seed alone, it is missing from the order and has to be entered.
    const settled = older && !older.isDrawn ? rng.pick(list.cards) : undefined;
    return store.transact((tx) => drawDaily(tx, list, { day, rng: createRng(`${seed}:order`), settled }));
  };
  const made = { day, seed, isDrawn: true, options: await game.daily?.options({ rng, workers, draw, language }) };
  return store.transact(async (tx) => {
    const first = await tx.get(puzzles, idFor(version));
    if (!first) tx.put(puzzles, idFor(version), made);
    return first ?? made;
  });
}

/**
 * A player who finds that the date has gone back has no new day to add, so their streak takes the slower calendar.
 * Otherwise it would run out by the faster one while they wait.
 */
export async function followZone(store: Store, profile: Profile, zone: Zone, now: Instant): Promise<void> {
  const today = dayIn(now, zone);
  const isAhead = (streak: Streak) => streak.latest.last >= today && dayIn(now, streak.zone ?? UTC) > today;
  if (!profile.streak || !isAhead(profile.streak)) return;
  await store.transact(async (tx) => {
    const current = await tx.get(profiles, profile.player);
    if (current?.streak) tx.put(profiles, profile.player, { ...current, streak: { ...current.streak, zone } });
  });
}

/** Add it after the scorekeeper, which makes the profile that the streak is kept in. */
export const streakKeeper: Listener = {
  name: DAILY,
  async finishing(tx, session, [result], now) {
    const day = dayOfPuzzle(session);
    if (day === null || !result) return undefined;
    const { serverId } = session.location;
    const settings = serverId ? await readSettings(tx, serverId) : null;
    const zone = zoneOf(settings);
    const today = dayIn(now, zone);
    // A puzzle counts for its own day if it is finished by the end of the next, so midnight catches nobody out.
    if (today > day + 1) return undefined;
    const { player } = result;
    const profile = await tx.get(profiles, player);
    if (!profile) return undefined;
    const isListed = serverId !== null && !isBlocked(settings, player);
    if (isListed) addDailyResult(tx, { serverId, day, game: session.game }, session.id, result);
    // A streak takes a puzzle played out, won or lost.
    if (stopOf(session)) return undefined;

    const streak = { ...withDay(carriedTo(profile.streak, day, now), day), zone };
    tx.put(profiles, player, { ...profile, streak });
    const value = currentLength(streak, today);
    if (isListed) {
      // A streak can be a date ahead of this server, from a puzzle played further east.
      const entry = { serverId, player, sessionId: session.id, now, day: Math.min(streak.latest.last, today) };
      await addMark(tx, streakBoard, { board: streakBoard.id, value }, entry);
    }
    return value;
  },
};
