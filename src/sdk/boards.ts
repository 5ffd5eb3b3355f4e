import type { Phrase } from '../base/result.ts';
import type { Instant } from '../base/time.ts';
import type { Locale } from '../text/catalogue.ts';

/**
 * How a board combines a player's marks. Values are whole numbers from 0 up, and the highest comes first.
 *
 * - `points`: their sum, until the day's scoring games are played
 * - `best`: the best one
 * - `best-by-part`: the sum of the best in each part
 * - `runs`: a row for every mark
 * - `average`: their mean; cancelled games count, so that a poor run can't be dodged
 * - `rating`: Elo, from duels
 * - `streak`: the latest one, listed for its day and the next
 */
export type BoardKind = 'points' | 'best' | 'best-by-part' | 'runs' | 'average' | 'rating' | 'streak';

/** A player's row on a board. */
export interface Tally {
  value: number;
  games: number;
  /** When the value was reached, which settles ties. */
  at: Instant;
  tiebreak?: number;
  parts?: Record<string, number>;
}

export interface Board {
  /** Unique among all games' boards, and stored with every score, so it never changes. */
  id: string;
  kind: BoardKind;
  title: Phrase;
  description: Phrase;
  /** On a page, unless the player asks for another number. 10 if left out. */
  rows?: number;
  /** A row's figures as Markdown, where the kind's own wording won't do. */
  format?(tally: Tally, locale: Locale): string;
}
