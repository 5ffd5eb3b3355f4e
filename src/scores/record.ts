/** Enters each finished game in its players' stats and its server's boards, in the commit that finishes it. */
import type { PlayerId } from '../base/player.ts';
import { dayOf, type Instant } from '../base/time.ts';
import type { Listener } from '../engine/parts.ts';
import { isErased, type Session } from '../engine/session.ts';
import type { Board } from '../sdk/boards.ts';
import type { Mark, Outcome, PlayerResult } from '../sdk/rules.ts';
import type { Transaction } from '../store/store.ts';
import { type Boards, overall } from './boards.ts';
import { type Member, memberId, members, profiles, withResult } from './profiles.ts';
import { type Ratings, rateDuel } from './rating.ts';
import { addMark } from './standings.ts';

export const SCORING_GAMES_A_DAY = 10;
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
}

export function scorekeeper(boards: Boards): Listener {
  const boardOf = (mark: Mark) => {
    const board = boards.find(mark.board);
    if (!board) throw new Error(`There is no board called ${mark.board}`);
    return board;
  };
  return {
    name: SCORES,
    async finishing(tx, session, outcome, now): Promise<Award[]> {
      const finish = { tx, session, now, boardOf };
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

async function rate({ tx, session, now, boardOf }: Finish, outcome: Outcome): Promise<Ratings> {
  const { serverId } = session.location;
  for (const { player, marks } of outcome) {
    const mark = marks.find(({ opponent }) => opponent && !isErased(opponent));
    if (mark && serverId) return rateDuel(tx, serverId, boardOf(mark), player, mark, dayOf(now));
  }
  return new Map();
}

async function recordProfile({ tx, session }: Finish, result: PlayerResult): Promise<void> {
  const { player } = result;
  const { everywhere, outsideServers = {}, streak = null } = (await tx.get(profiles, player)) ?? {};
  tx.put(profiles, player, {
    player,
    everywhere: withResult(everywhere, session.game, result),
    outsideServers: session.location.serverId ? outsideServers : withResult(outsideServers, session.game, result),
    streak,
  });
}

async function recordInServer(finish: Finish, result: PlayerResult, ratings: Ratings): Promise<Award> {
  const { tx, session, now, boardOf } = finish;
  const { player } = result;
  const { serverId } = session.location;
  if (!serverId) return { player, points: 0, capped: false };

  const member = await memberFor(finish, serverId, player);
  const marks = (session.origin?.keepsMarks ?? true) ? result.marks : [];
  const rating = ratings.get(player);
  const isUnratedDuel = !rating && marks.some(({ opponent }) => opponent);
  const isRanked = !isUnratedDuel && (marks.length > 0 || result.points > 0);
  const { byGame } = member.scoringGames;
  const gamesToday = (byGame[session.game] ?? 0) + Number(isRanked);
  const capped = isRanked && gamesToday > SCORING_GAMES_A_DAY;
  tx.put(members, memberId(serverId, player), {
    ...member,
    totals: withResult(member.totals, session.game, result),
    scoringGames: { ...member.scoringGames, byGame: { ...byGame, [session.game]: gamesToday } },
  });

  const ranked = isRanked ? [...marks, { board: overall.id, value: result.points }] : [];
  await Promise.all(
    ranked.map((mark) => {
      const board = boardOf(mark);
      const value = board.kind === 'rating' ? (rating?.after ?? 0) : board.kind === 'points' && capped ? 0 : mark.value;
      return addMark(tx, board, { ...mark, value }, { serverId, player, sessionId: session.id, now });
    }),
  );
  const points = isRanked && !capped ? result.points : 0;
  return { player, points, capped, rating, ...(isUnratedDuel && { unrated: true }) };
}

async function memberFor({ tx, session, now }: Finish, serverId: string, player: PlayerId): Promise<Member> {
  const before = await tx.get(members, memberId(serverId, player));
  const day = dayOf(now);
  // A game left open can end long after its player has taken another name.
  const lastActed = session.log.findLast((entry) => 'player' in entry && entry.player === player);
  const namedAt = lastActed && 'at' in lastActed ? lastActed.at : session.startedAt;
  const naming = before && before.namedAt > namedAt ? before : { name: session.names[player] ?? '', namedAt };
  return {
    player,
    serverId,
    name: naming.name,
    namedAt: naming.namedAt,
    totals: before?.totals ?? {},
    scoringGames: before?.scoringGames.day === day ? before.scoringGames : { day, byGame: {} },
  };
}
