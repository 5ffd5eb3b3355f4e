/** Works the boards out afresh from the finished games, by the rules in docs/scoring.md and none of src/scores. */
import { isDeepStrictEqual } from 'node:util';
import { dayOf } from '../../src/base/time.ts';
import { HOUSE } from '../../src/engine/session.ts';
import { standings } from '../../src/scores/standings.ts';
import { gameOf } from './referee.ts';

export const CAPPED_BOARDS = ['overall', 'hangman', 'battleships', 'quiz'];
const BOARDS_BY_LEVEL = ['herd', 'herd-live'];
/** `hangman-average` and `daily` have tests of their own. */
const BOARDS = [...CAPPED_BOARDS, ...BOARDS_BY_LEVEL, 'riddle', 'duels', 'hangman-high-scores'];

/** A game left on its rules has no result, and nor has a one-player game that a moderator ended. */
function outcomeOf({ game, state, intro, access, log }) {
  const wasTakenAway = access === 'personal' && log.at(-1).cause === 'ended';
  const outcome = intro || wasTakenAway ? [] : gameOf({ game }).rules.outcome(state);
  return outcome.filter(({ player }) => player !== HOUSE);
}

function rate(duels, outcome) {
  const [winner, loser] = ['won', 'lost'].map((wanted) => outcome.find(({ verdict }) => verdict === wanted).player);
  const [high, low] = [duels[winner] ?? 1000, duels[loser] ?? 1000];
  const stake = Math.round(32 * (1 - 1 / (1 + 10 ** ((low - high) / 400))));
  duels[loser] = low - stake;
  if (!outcome.some(({ marks }) => marks.some(({ walkover }) => walkover))) duels[winner] = high + stake;
}

/** What a result uses of the day's ten games, in tenths. */
function tenthsUsed({ names }, points, marks) {
  if (Object.keys(names).length > 1 && (points === 1 || points === 2)) return points;
  return points > 0 || marks.some(({ board, value }) => CAPPED_BOARDS.includes(board) && value > 0) ? 10 : 0;
}

/** Every game uses up the day's cap, but only those that are `counted` go on the boards. */
export function recount(finished, isCounted = () => true) {
  const boards = Object.fromEntries(BOARDS.map((board) => [board, {}]));
  const bests = {};
  const tallies = {};
  /** Gives the tally as it stood before. */
  const add = (amount, ...key) => {
    tallies[key] = (tallies[key] ?? 0) + amount;
    return tallies[key] - amount;
  };

  for (const session of finished) {
    const outcome = outcomeOf(session);
    const day = dayOf(session.ending.at);
    if (outcome.some(({ marks }) => marks[0]?.board === 'duels')) {
      if (add(1, day, ...outcome.map(({ player }) => player).sort()) >= 3) continue;
      rate(boards.duels, outcome);
    }
    for (const { player, points, ...result } of outcome) {
      const marks = session.origin?.competition === 'daily' ? [] : result.marks;
      const isWalkoverWin = outcome.some((each) => each.marks[0]?.walkover) && result.verdict === 'won';
      if ((marks.length === 0 || isWalkoverWin) && points === 0) continue;
      const earns = add(tenthsUsed(session, points, marks), day, player, session.game) < 100;
      const overall = result.ownBoardsOnly ? [] : [{ board: 'overall', value: points }];
      for (const { board, value, part } of isCounted(session) ? [...marks, ...overall] : []) {
        const before = boards[board]?.[player] ?? 0;
        if (CAPPED_BOARDS.includes(board)) boards[board][player] = before + (earns ? value : 0);
        if (board === 'riddle') boards.riddle[player] = Math.max(before, value);
        if (board === 'hangman-high-scores') boards[board][`${player}/${session.id}`] = value;
        if (BOARDS_BY_LEVEL.includes(board)) {
          const key = [board, player];
          bests[key] = { ...bests[key], [part]: Math.max(value, bests[key]?.[part] ?? 0) };
          boards[board][player] = Object.values(bests[key]).reduce((a, b) => a + b);
        }
      }
    }
  }
  return boards;
}

export async function checkBoards({ store }, referee) {
  for (const session of referee.finished) {
    if (!isDeepStrictEqual(session.ending.outcome, JSON.parse(JSON.stringify(outcomeOf(session)))))
      referee.report('result', { stored: session.ending.outcome, expected: outcomeOf(session) });
  }
  for (const serverId of new Set(referee.finished.map(({ location }) => location.serverId))) {
    const finished = referee.finished.filter(({ location }) => location.serverId === serverId);
    for (const [board, expected] of Object.entries(recount(finished)))
      referee.expectSame('boards', board, await readBoard(store, serverId, board, 'all'), expected);
  }
}

/** Each row's value by its player, or null if the rows are out of order. */
export async function readBoard(store, serverId, board, period) {
  const ids = (await store.list(`board/${serverId}/${board}/${period}`)).map(({ id }) => id);
  const values = (await store.getMany(standings, ids)).map(({ value }) => value);
  const isInOrder = values.every((value, row) => row === 0 || value <= values[row - 1]);
  return isInOrder ? Object.fromEntries(ids.map((id, row) => [id.split(`/${period}/`)[1], values[row]])) : null;
}
