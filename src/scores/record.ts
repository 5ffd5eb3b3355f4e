/** Enters each finished game in its players' stats and its server's boards, in the commit that finishes it. */
import type { PlayerId } from '../base/player.ts';
import { dayOf, type Instant } from '../base/time.ts';
import type { Listener } from '../engine/parts.ts';
import { isErased, playersOf, type Session } from '../engine/session.ts';
import type { Board } from '../sdk/boards.ts';
import type { Mark, Outcome, PlayerResult } from '../sdk/rules.ts';
import type { Reader, Transaction } from '../store/store.ts';
import { type Boards, overall } from './boards.ts';
import { isCapReached, scoringGamesOn, withPayingGame } from './cap.ts';
import { kindOf, withResult } from './figures.ts';
import { type Member, memberId, memberLedger, members, profiles, withLedgers } from './profiles.ts';
import { type Ratings, rateDuel } from './rating.ts';
import { addMark } from './standings.ts';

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

interface Finish {
  tx: Transaction;
  session: Session;
  now: Instant;
  boardOf(mark: Mark): Board;
  isBlocked(player: PlayerId): Promise<boolean>;
}

type BlockCheck = (reader: Reader, serverId: string | null, player: PlayerId) => Promise<boolean>;

export function scorekeeper(boards: Boards, isBlockedIn: BlockCheck): Listener {
  const boardOf = (mark: Mark) => {
    const board = boards.find(mark.board);
    if (!board) throw new Error(`There is no board called ${mark.board}`);
    return board;
  };
  return {
    name: SCORES,
    async finishing(tx, session, outcome, now): Promise<Award[]> {
      const isBlocked = (player: PlayerId) => isBlockedIn(tx, session.location.serverId, player);
      const finish = { tx, session, now, boardOf, isBlocked };
      const ratings = await rate(finish, outcome);
      return Promise.all(
        outcome.map(async (result) => {
          const [award] = await Promise.all([recordInServer(finish, result, ratings), recordProfile(finish, result)]);
          return award;
        }),
      );
    },
  };
}

/** Null for a duel beyond the pair's rated ones. A duel with a blocked player moves neither rating. */
async function rate({ tx, session, now, boardOf, isBlocked }: Finish, outcome: Outcome): Promise<Ratings | null> {
  const { serverId } = session.location;
  for (const { player, marks } of outcome) {
    const mark = marks.find(({ opponent }) => opponent && !isErased(opponent));
    if (!mark?.opponent || !serverId) continue;
    if ((await isBlocked(player)) || (await isBlocked(mark.opponent))) break;
    const duel = { ...mark, opponent: mark.opponent, walkover: outcome.some(isWalkover) };
    return rateDuel(tx, serverId, boardOf(mark), player, duel, dayOf(now));
  }
  return new Map();
}

function isWalkover({ marks }: PlayerResult): boolean {
  return marks.some(({ walkover }) => walkover);
}

async function recordProfile({ tx, session }: Finish, result: PlayerResult): Promise<void> {
  const { player } = result;
  const profile = (await tx.get(profiles, player)) ?? { player, everywhere: {}, outsideServers: {}, streak: null };
  const after = withLedgers(profile, session.location.serverId, (ledger) =>
    withResult(ledger, kindOf(session), result),
  );
  tx.put(profiles, player, after);
}

async function recordInServer(finish: Finish, result: PlayerResult, ratings: Ratings | null): Promise<Award> {
  const { tx, session, now, boardOf } = finish;
  const { player, points } = result;
  const { serverId } = session.location;
  if (!serverId) return { player, points: 0, capped: false };

  const [member, isBlocked] = await Promise.all([memberFor(finish, serverId, player), finish.isBlocked(player)]);
  const rating = ratings?.get(player);
  const kept = (session.origin?.keepsMarks ?? true) ? result.marks : [];
  const marks = kept.filter((mark) => rating || boardOf(mark).kind !== 'rating');
  const isRanked = !isBlocked && ratings !== null && (marks.length > 0 || points > 0);
  const pays = isRanked && (points > 0 || marks.some((mark) => mark.value > 0 && boardOf(mark).kind === 'points'));
  const capped = pays && isCapReached(member.scoringGames, session.game);
  tx.put(members, memberId(serverId, player), {
    ...member,
    ...withResult(memberLedger(member), kindOf(session), result),
    scoringGames: pays
      ? withPayingGame(member.scoringGames, session.game, points, playersOf(session).length > 1)
      : member.scoringGames,
  });

  const ranked = isRanked ? [...marks, ...(result.ownBoardsOnly ? [] : [{ board: overall.id, value: points }])] : [];
  await Promise.all(
    ranked.map((mark) => {
      const board = boardOf(mark);
      const value = board.kind === 'rating' ? (rating?.after ?? 0) : board.kind === 'points' && capped ? 0 : mark.value;
      return addMark(tx, board, { ...mark, value }, { serverId, player, sessionId: session.id, now });
    }),
  );
  return { player, points: pays && !capped ? points : 0, capped, rating, ...(ratings === null && { unrated: true }) };
}

async function memberFor({ tx, session, now }: Finish, serverId: string, player: PlayerId): Promise<Member> {
  const id = memberId(serverId, player);
  const before = await tx.get(members, id);
  // A game left open can end long after its player has taken another name.
  const lastActed = session.log.findLast((entry) => 'player' in entry && entry.player === player);
  const namedAt = lastActed && 'at' in lastActed ? lastActed.at : session.startedAt;
  const naming = before && before.namedAt > namedAt ? before : { name: session.names[player] ?? '', namedAt };
  return {
    player,
    serverId,
    name: naming.name,
    namedAt: naming.namedAt,
    ...memberLedger(before),
    scoringGames: await scoringGamesOn(tx, dayOf(now), id, before?.scoringGames),
  };
}
