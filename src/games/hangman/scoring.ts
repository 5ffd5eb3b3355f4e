import type { Outcome, PlayerId } from '../../engine/game.ts';
import type { State } from './state.ts';

const POINTS_PER_LIFE_IN_A_RUN = 2;
const MAX_POINTS_FOR_A_RUN = 40;

export function isFinished({ status }: State): boolean {
  return status !== 'guessing' && status !== 'cleared';
}

export function runScore({ cleared }: State): number {
  return cleared.reduce((total, lives) => total + lives, 0);
}

/** Everyone who guessed; and the starter, unless they set the word. */
export function scoresOf(state: State): { player: PlayerId; score: number }[] {
  const players = new Set([...(state.mode === 'challenge' ? [] : [state.starter]), ...Object.keys(state.players)]);
  const scoreOf = (player: PlayerId) =>
    (state.players[player]?.hits ?? 0) + (player === state.finisher ? state.round.lives : 0);
  return [...players].map((player) => ({ player, score: scoreOf(player) })).sort((a, b) => b.score - a.score);
}

export function outcomeOf(state: State): Outcome | null {
  if (!isFinished(state)) return null;
  const { ranked, status } = state;

  if (state.mode === 'levels') {
    const score = runScore(state);
    const marks = ['hangman-high-scores', 'hangman-average'].map((board) => ({ board, value: score }));
    const points = Math.min(MAX_POINTS_FOR_A_RUN, score * POINTS_PER_LIFE_IN_A_RUN);
    const won = status === 'hanged' && state.cleared.length > 0;
    return [{ player: state.starter, won, score, points: ranked ? points : 0, marks: ranked ? marks : [] }];
  }
  return scoresOf(state).map(({ player, score }) => ({
    player,
    won: status === 'won',
    score,
    points: ranked ? score : 0,
    marks: ranked ? [{ board: 'hangman', value: score }] : [],
  }));
}
