/** Works the boards out afresh from the finished games, by the rules in docs/scoring.md and none of src/scores. */
import { isDeepStrictEqual } from 'node:util';
import { builtInGames as games } from '../../src/app/games.ts';
import { dayOf } from '../../src/base/time.ts';
import { standings } from '../../src/scores/standings.ts';

/** `hangman-average` and `daily` have tests of their own. */
const BOARDS = ['overall', 'hangman', 'battleships', 'riddle', 'herd', 'duels', 'hangman-high-scores'];

function recount(finished) {
  const boards = Object.fromEntries(BOARDS.map((board) => [board, {}]));
  const { duels } = boards;
  const herdBests = {};
  const counts = {};
  const nth = (...key) => {
    counts[key] = (counts[key] ?? 0) + 1;
    return counts[key];
  };

  for (const { id, game, state, intro, access, origin, log, ending } of finished) {
    const wasTakenAway = access === 'personal' && log.at(-1).cause === 'ended';
    const outcome = intro || wasTakenAway ? [] : games.find((each) => each.id === game).rules.outcome(state);
    const day = dayOf(ending.at);
    if (outcome.some(({ marks }) => marks[0]?.board === 'duels')) {
      const [winner, loser] = ['won', 'lost'].map((wanted) => outcome.find(({ verdict }) => verdict === wanted).player);
      if (nth(day, ...[winner, loser].sort()) > 3) continue;
      const [high, low] = [duels[winner] ?? 1000, duels[loser] ?? 1000];
      const stake = Math.round(32 * (1 - 1 / (1 + 10 ** ((low - high) / 400))));
      Object.assign(duels, { [winner]: high + stake, [loser]: low - stake });
    }
    for (const { player, points, ...result } of outcome) {
      const marks = origin === null ? result.marks : [];
      if (marks.length === 0 && points === 0) continue;
      const earns = nth(day, player, game) <= 10;
      for (const { board, value, part } of [...marks, { board: 'overall', value: points }]) {
        const before = boards[board]?.[player] ?? 0;
        if (['overall', 'hangman', 'battleships'].includes(board)) boards[board][player] = before + (earns ? value : 0);
        if (board === 'riddle') boards.riddle[player] = Math.max(before, value);
        if (board === 'hangman-high-scores') boards[board][`${player}/${id}`] = value;
        if (board === 'herd') {
          herdBests[player] = { ...herdBests[player], [part]: Math.max(value, herdBests[player]?.[part] ?? 0) };
          boards.herd[player] = Object.values(herdBests[player]).reduce((a, b) => a + b);
        }
      }
    }
  }
  return boards;
}

export async function checkBoards({ store }, referee) {
  for (const [serverId, finished] of groupByServer(referee.finished)) {
    for (const [board, expected] of Object.entries(recount(finished))) {
      const ids = (await store.list(`board/${serverId}/${board}/all`)).map(({ id }) => id);
      const values = (await store.getMany(standings, ids)).map(({ value }) => value);
      const stored = Object.fromEntries(ids.map((id, row) => [id.split('/all/')[1], values[row]]));
      const isInOrder = values.every((value, row) => row === 0 || value <= values[row - 1]);
      if (!isInOrder || !isDeepStrictEqual(stored, expected)) referee.report('boards', { board, stored, expected });
    }
  }
}

function groupByServer(sessions) {
  const serverIds = new Set(sessions.map(({ location }) => location.serverId));
  return [...serverIds].map((serverId) => [
    serverId,
    sessions.filter(({ location }) => location.serverId === serverId),
  ]);
}
