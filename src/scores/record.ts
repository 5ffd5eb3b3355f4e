import type { Mark, Outcome, PlayerResult } from '../engine/game.ts';
import { type Award, isErased, type Session } from '../engine/session.ts';
import { dayOf, type Instant } from '../base/time.ts';
import type { Transaction } from '../store/store.ts';
import { type Board, daily, findBoard, overall } from './boards.ts';
import { type Member, memberId, members, profiles, withResult } from './profiles.ts';
import { type Ratings, rateDuel } from './rating.ts';
import { addMark } from './standings.ts';
import { currentLength, type Streak, withDay } from './streak.ts';

const SCORING_GAMES_A_DAY = 10;

/** Enters a finished game in its players' stats and its server's boards. */
export async function recordOutcome(
  tx: Transaction,
  session: Session,
  outcome: Outcome,
  now: Instant,
): Promise<Award[]> {
  const ratings = await rate(tx, session, outcome, now);
  return Promise.all(
    outcome.map(async (result) => {
      const streak = await recordProfile(tx, session, result, now);
      const earned = await recordInServer(tx, session, result, now, ratings, streak);
      return { player: result.player, ...earned, streak: currentLength(streak, dayOf(now)) || undefined };
    }),
  );
}

export async function recordCancelled(
  tx: Transaction,
  session: Session,
  outcome: Outcome,
  now: Instant,
): Promise<void> {
  const { serverId } = session.venue;
  if (!serverId) return;
  for (const { player, marks } of outcome) {
    for (const mark of marks.filter((each) => boardOf(each).countsCancelled)) {
      await addMark(tx, boardOf(mark), mark, { serverId, player, sessionId: session.id, now });
      tx.put(members, memberId(serverId, player), await memberFor(tx, session, serverId, player, now));
    }
  }
}

function boardOf(mark: Mark): Board {
  const board = findBoard(mark.board);
  if (!board) throw new Error(`There is no board called ${mark.board}`);
  return board;
}

async function rate(tx: Transaction, { venue }: Session, outcome: Outcome, now: Instant): Promise<Ratings> {
  for (const { player, marks } of outcome) {
    const win = marks.find(({ opponent, value }) => opponent && !isErased(opponent) && value === 1);
    if (win && venue.serverId) return rateDuel(tx, venue.serverId, boardOf(win), player, win, dayOf(now));
  }
  return new Map();
}

/** Gives the player's streak if this game counted towards it. */
async function recordProfile(
  tx: Transaction,
  session: Session,
  result: PlayerResult,
  now: Instant,
): Promise<Streak | null> {
  const { player } = result;
  const before = await tx.get(profiles, player);
  // A puzzle counts for its own day if it is finished by the end of the next, so midnight catches nobody out.
  const day = session.daily;
  const streak = day !== null && dayOf(now) <= day + 1 ? withDay(before?.streak ?? null, day) : null;
  tx.put(profiles, player, {
    player,
    everywhere: withResult(before?.everywhere, session.game, result),
    outsideServers: session.venue.serverId
      ? (before?.outsideServers ?? {})
      : withResult(before?.outsideServers, session.game, result),
    streak: streak ?? before?.streak ?? null,
  });
  return streak;
}

async function recordInServer(
  tx: Transaction,
  session: Session,
  result: PlayerResult,
  now: Instant,
  ratings: Ratings,
  streak: Streak | null,
): Promise<Pick<Award, 'points' | 'capped' | 'rating' | 'unrated'>> {
  const { serverId } = session.venue;
  if (!serverId) return { points: 0, capped: false };

  const { player } = result;
  const member = await memberFor(tx, session, serverId, player, now);
  const marks = session.daily === null ? result.marks : [];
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

  const entry = { serverId, player, sessionId: session.id, now };
  const ranked = isRanked ? [...marks, { board: overall.id, value: result.points }] : [];
  await Promise.all([
    ...ranked.map((mark) => {
      const board = boardOf(mark);
      const value = board.kind === 'rating' ? (rating?.after ?? 0) : board.kind === 'points' && capped ? 0 : mark.value;
      return addMark(tx, board, { ...mark, value }, entry);
    }),
    streak &&
      addMark(
        tx,
        daily,
        { board: daily.id, value: currentLength(streak, dayOf(now)) },
        { ...entry, day: streak.latest.last },
      ),
  ]);
  return { points: isRanked && !capped ? result.points : 0, capped, rating, ...(isUnratedDuel && { unrated: true }) };
}

async function memberFor(
  tx: Transaction,
  session: Session,
  serverId: string,
  player: string,
  now: Instant,
): Promise<Member> {
  const before = await tx.get(members, memberId(serverId, player));
  const day = dayOf(now);
  // A game left open can end long after its player has taken another name.
  const lastActed = session.log.findLast(({ action }) => 'player' in action && action.player === player);
  const namedAt = lastActed?.at ?? session.startedAt;
  const naming = before && before.namedAt > namedAt ? before : { name: session.names[player] ?? 'Someone', namedAt };
  return {
    player,
    serverId,
    name: naming.name,
    namedAt: naming.namedAt,
    totals: before?.totals ?? {},
    scoringGames: before?.scoringGames.day === day ? before.scoringGames : { day, byGame: {} },
  };
}
