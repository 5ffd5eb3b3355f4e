/**
 * The figures behind /stats. Scores of different modes can't be compared, so each mode has its own `Figures`. A game's
 * `Totals` count all its modes, and also the games from before modes were told apart.
 */
import type { Session } from '../engine/session.ts';
import type { PlayerResult } from '../sdk/rules.ts';

export interface Totals {
  played: number;
  won: number;
  total: number;
  best: number;
}

export interface Figures extends Omit<Totals, 'best'> {
  tied: number;
  /** How many of those played were runs of levels, and the levels cleared in them. */
  runs: number;
  levels: number;
  /** Null until there is a ranked result. */
  best: number | null;
}

/** One player's figures in one scope, such as a server. Both parts are by game. */
export interface Ledger {
  totals: Record<string, Totals>;
  byMode: Record<string, Record<string, Figures>>;
}

export type Kind = { game: string; mode: string };

const NONE: Figures = { played: 0, won: 0, tied: 0, runs: 0, levels: 0, total: 0, best: null };

/** A competition's games, such as the daily puzzles, are a mode of their own. */
export function kindOf({ game, mode, origin }: Session): Kind {
  return { game, mode: origin?.competition ?? mode };
}

export function sumOf(all: readonly (Partial<Figures> | undefined)[]): Figures {
  const sum = (field: Exclude<keyof Figures, 'best'>) => all.reduce((total, each) => total + (each?.[field] ?? 0), 0);
  const bests = all.flatMap((each) => each?.best ?? []);
  return {
    played: sum('played'),
    won: sum('won'),
    tied: sum('tied'),
    runs: sum('runs'),
    levels: sum('levels'),
    total: sum('total'),
    best: bests.length === 0 ? null : Math.max(...bests),
  };
}

function figuresOf({ verdict, levels = 0, score, unranked }: PlayerResult): Figures {
  return {
    played: 1,
    won: Number(verdict === 'won'),
    tied: Number(verdict === 'tied'),
    runs: Number(verdict === 'cleared'),
    levels,
    total: score,
    best: unranked ? null : score,
  };
}

function asTotals({ played, won, total, best }: Figures): Totals {
  return { played, won, total, best: best ?? 0 };
}

export function withResult({ totals, byMode }: Ledger, { game, mode }: Kind, result: PlayerResult): Ledger {
  const added = figuresOf(result);
  return {
    totals: { ...totals, [game]: asTotals(sumOf([totals[game], added])) },
    byMode: { ...byMode, [game]: { ...byMode[game], [mode]: sumOf([byMode[game]?.[mode], added]) } },
  };
}

/** The games that are in the totals but in no mode. Which of them was the best isn't known. */
export function earlierGames({ totals, byMode }: Ledger, game: string): Figures {
  const [all = NONE, sorted] = [totals[game], sumOf(Object.values(byMode[game] ?? {}))];
  return { ...NONE, played: all.played - sorted.played, won: all.won - sorted.won, total: all.total - sorted.total };
}

/** Takes one of the earlier games out as it was counted, and enters it under its mode, unless it has no result. */
export function withCorrection(ledger: Ledger, kind: Kind, was: PlayerResult, is: PlayerResult | undefined): Ledger {
  const { game } = kind;
  const [all, earlier, removed] = [ledger.totals[game], earlierGames(ledger, game), figuresOf(was)];
  if (!all || earlier.played < 1) return ledger;
  const best = earlier.played > 1 ? all.best : (sumOf(Object.values(ledger.byMode[game] ?? {})).best ?? 0);
  const rest = { played: all.played - 1, won: all.won - removed.won, total: all.total - removed.total, best };
  const without = { ...ledger, totals: { ...ledger.totals, [game]: rest } };
  return is ? withResult(without, kind, is) : without;
}
