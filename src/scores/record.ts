/** Enters each finished game in its players' stats and on the boards, in the commit that finishes it. */
import { UTC, type Zone } from '../base/calendar.ts';
import type { PlayerId } from '../base/player.ts';
import type { Instant } from '../base/time.ts';
import type { Listener } from '../engine/parts.ts';
import { isErased, playersOf, type Session } from '../engine/session.ts';
import type { Board } from '../sdk/boards.ts';
import type { Mark, Outcome, PlayerResult } from '../sdk/rules.ts';
import type { Reader, Transaction } from '../store/store.ts';
import { type Boards, isGlobal, overall } from './boards.ts';
import { isCapReached, scoringGamesAt, withPayingGame } from './cap.ts';
import { kindOf, withResult } from './figures.ts';
import {
  GLOBAL,
  globalMembers,
  type Member,
  memberId,
  memberLedger,
  members,
  profiles,
  type ScoringGames,
  withLedgers,
} from './profiles.ts';
import { type Ratings, rateDuel } from './rating.ts';
import { addMark, type Entry } from './standings.ts';

export const SCORES = 'scores';

/** What the boards made of a player's result. */
export interface Award {
  player: PlayerId;
  points: number;
  /** The day's allowance of scoring games was used up. */
  capped: boolean;
  /** A duel beyond the pair's rated ones for the day. */
  unrated?: boolean;
  rating?: { before: number; after: number } | undefined;
}

export function awardsOf({ ending }: Session): Award[] {
  return (ending?.notes[SCORES] as Award[] | undefined) ?? [];
}

/** What a server's settings say about scoring. */
export interface HouseRules {
  zone: Zone;
  dailyCap?: number | undefined;
  season?: { number: number; endsAt: Instant | null } | undefined;
  isBlocked(player: PlayerId): boolean;
}

/** A game that has finished in a server. */
interface Finish {
  tx: Transaction;
  session: Session;
  serverId: string;
  rules: HouseRules;
  now: Instant;
  boardOf(mark: Mark): Board;
}

/** What a result is worth before any cap. */
interface Earnings {
  marks: Mark[];
  points: number;
  /** It uses up some of the day's cap. */
  pays: boolean;
}

export function scorekeeper(
  boards: Boards,
  readRules: (reader: Reader, serverId: string) => Promise<HouseRules>,
): Listener {
  const boardOf = (mark: Mark) => {
    const board = boards.find(mark.board);
    if (!board) throw new Error(`There is no board called ${mark.board}`);
    return board;
  };
  async function award(tx: Transaction, session: Session, outcome: Outcome, now: Instant): Promise<Award[]> {
    const { serverId } = session.location;
    if (!serverId) return outcome.map(({ player }) => ({ player, points: 0, capped: false }));
    const [rules] = await Promise.all([
      readRules(tx, serverId),
      // Asked for together, these take one trip to the store, and the transaction remembers them.
      ...outcome.flatMap(({ player }) => [
        tx.get(members, memberId(serverId, player)),
        tx.get(globalMembers, memberId(GLOBAL, player)),
      ]),
    ]);
    const finish = { tx, session, serverId, rules, now, boardOf };
    const ratings = await rate(finish, outcome);
    return Promise.all(outcome.map((result) => recordResult(finish, result, ratings)));
  }
  return {
    name: SCORES,
    async finishing(tx, session, outcome, now): Promise<Award[]> {
      const [awards] = await Promise.all([
        award(tx, session, outcome, now),
        ...outcome.map((result) => recordProfile(tx, session, result)),
      ]);
      return awards;
    },
  };
}

/** Null for a duel beyond the pair's rated ones. A duel with a blocked player moves neither rating. */
async function rate(finish: Finish, outcome: Outcome): Promise<Ratings | null> {
  const { tx, serverId, rules, boardOf } = finish;
  for (const { player, marks } of outcome) {
    const mark = marks.find(({ opponent }) => opponent && !isErased(opponent));
    if (!mark?.opponent) continue;
    if (rules.isBlocked(player) || rules.isBlocked(mark.opponent)) break;
    const duel = { ...mark, opponent: mark.opponent, walkover: outcome.some(isWalkover) };
    // The day of their points cap, which a change of zone doesn't move.
    const pair = await Promise.all([player, mark.opponent].map((each) => memberFor(finish, each)));
    const day = Math.max(...pair.map(({ scoringGames }) => scoringGames.day));
    return rateDuel(tx, serverId, boardOf(mark), player, duel, day);
  }
  return new Map();
}

function isWalkover({ marks }: PlayerResult): boolean {
  return marks.some(({ walkover }) => walkover);
}

async function recordProfile(tx: Transaction, session: Session, result: PlayerResult): Promise<void> {
  const { player } = result;
  const profile = (await tx.get(profiles, player)) ?? { player, everywhere: {}, outsideServers: {}, streak: null };
  const after = withLedgers(profile, session.location.serverId, (ledger) =>
    withResult(ledger, kindOf(session), result),
  );
  tx.put(profiles, player, after);
}

async function recordResult(finish: Finish, result: PlayerResult, ratings: Ratings | null): Promise<Award> {
  const { player, points } = result;
  const earnings = earningsOf(finish, result, ratings);
  const [capped] = await Promise.all([
    recordInServer(finish, result, earnings),
    recordGlobally(finish, result, earnings),
  ]);
  const rating = ratings?.get(player);
  return {
    player,
    points: earnings.pays && !capped ? points : 0,
    capped,
    rating,
    ...(ratings === null && { unrated: true }),
  };
}

function earningsOf({ session, rules, boardOf }: Finish, result: PlayerResult, ratings: Ratings | null): Earnings {
  const { player, points } = result;
  const rating = ratings?.get(player);
  const marks = ((session.origin?.keepsMarks ?? true) ? result.marks : []).flatMap((mark) => {
    if (boardOf(mark).kind !== 'rating') return [mark];
    return rating ? [{ ...mark, value: rating.after }] : [];
  });
  if (rules.isBlocked(player) || ratings === null || (marks.length === 0 && points === 0))
    return { marks: [], points: 0, pays: false };
  return {
    marks: result.ownBoardsOnly ? marks : [...marks, { board: overall.id, value: points }],
    points,
    pays: points > 0 || marks.some((mark) => mark.value > 0 && boardOf(mark).kind === 'points'),
  };
}

/** True if the day's cap was used up. */
async function recordInServer(finish: Finish, result: PlayerResult, earnings: Earnings): Promise<boolean> {
  const { tx, session, serverId, rules, now } = finish;
  const { player } = result;
  const member = await memberFor(finish, player);
  const capped = earnings.pays && isCapReached(member.scoringGames, session.game, rules.dailyCap);
  tx.put(members, memberId(serverId, player), {
    ...member,
    ...withResult(memberLedger(member), kindOf(session), result),
    scoringGames: afterPaying(member.scoringGames, session, earnings),
  });
  const season = now < (rules.season?.endsAt ?? Number.POSITIVE_INFINITY) ? rules.season?.number : undefined;
  await addMarks(finish, earnings.marks, capped, { serverId, player, zone: rules.zone, season });
  return capped;
}

/** A result that stays off `overall`, such as a quiz on a server's own pack, can't be compared between servers. */
async function recordGlobally(
  finish: Finish,
  { player, ownBoardsOnly }: PlayerResult,
  earnings: Earnings,
): Promise<void> {
  const { tx, session, now, boardOf } = finish;
  const id = memberId(GLOBAL, player);
  const member = await tx.get(globalMembers, id);
  if (!member?.isListed || ownBoardsOnly || earnings.marks.length === 0) return;
  const used = await scoringGamesAt(tx, now, UTC, id, member.scoringGames);
  tx.put(globalMembers, id, {
    ...member,
    ...latestName(session, player, member),
    scoringGames: afterPaying(used, session, earnings),
  });
  const marks = earnings.marks.filter((mark) => isGlobal(boardOf(mark)));
  await addMarks(finish, marks, isCapReached(used, session.game), { serverId: GLOBAL, player });
}

function afterPaying(used: ScoringGames, session: Session, { pays, points }: Earnings): ScoringGames {
  return pays ? withPayingGame(used, session.game, points, playersOf(session).length > 1) : used;
}

async function addMarks(
  { tx, session, now, boardOf }: Finish,
  marks: Mark[],
  capped: boolean,
  where: Omit<Entry, 'sessionId' | 'now'>,
): Promise<void> {
  await Promise.all(
    marks.map((mark) => {
      const board = boardOf(mark);
      const value = board.kind === 'points' && capped ? 0 : mark.value;
      return addMark(tx, board, { ...mark, value }, { ...where, sessionId: session.id, now });
    }),
  );
}

type Naming = Pick<Member, 'name' | 'namedAt'>;

/** A game left open can end long after its player has taken another name. */
function latestName(session: Session, player: PlayerId, before: Naming | undefined): Naming {
  const lastActed = session.log.findLast((entry) => 'player' in entry && entry.player === player);
  const namedAt = lastActed && 'at' in lastActed ? lastActed.at : session.startedAt;
  return before && before.namedAt > namedAt
    ? { name: before.name, namedAt: before.namedAt }
    : { name: session.names[player] ?? '', namedAt };
}

async function memberFor({ tx, session, serverId, rules, now }: Finish, player: PlayerId): Promise<Member> {
  const id = memberId(serverId, player);
  const before = await tx.get(members, id);
  return {
    player,
    serverId,
    ...latestName(session, player, before),
    ...memberLedger(before),
    scoringGames: await scoringGamesAt(tx, now, rules.zone, id, before?.scoringGames),
  };
}
