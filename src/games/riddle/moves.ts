/** What runs and races share: moves, events and hints. */
import type { GameEvent, PlayerId, RiddleEntry, Timing } from '../../sdk/pure.ts';

export type Move =
  | ({ type: 'answer'; text: string } & Timing)
  | ({ type: 'skip' } & Timing)
  | ({ type: 'hint' } & Timing)
  | { type: 'next' }
  | { type: 'join' }
  | { type: 'leave' };

export type Verdict = 'right' | 'wrong' | 'skipped';

export type Event = GameEvent &
  /** Comes before a riddle's first event, as its heading in the history. */
  (
    | { type: 'asked'; number: number; riddle: string }
    | { type: 'left' }
    | { type: 'missed'; guess: string; triesLeft: number }
    | { type: 'hinted' }
    | {
        type: 'settled';
        number: number;
        /** Only in events of version 1, which has no `asked`. */
        riddle?: string;
        verdict: Verdict;
        guess: string | null;
        answer: string;
        ms: number;
      }
    | { type: 'placed'; guess: string; place: number; points: number }
    | {
        type: 'closed';
        number: number;
        riddle?: string;
        answer: string;
        /** In the order they got it. With a `solverCount`, only the first few. */
        solvers: PlayerId[];
        solverCount?: number;
      }
  );

/** A riddle with no hint of its own gets one made from its answer. */
export type Hint =
  { kind: 'written'; text: string } | { kind: 'short' } | { kind: 'spelling'; first: string; length: number };

export function riddleAt({ riddles, index }: { riddles: RiddleEntry[]; index: number }): RiddleEntry {
  const riddle = riddles[index];
  if (!riddle) throw new RangeError(`There is no riddle ${index + 1}`);
  return riddle;
}

export function asked(game: { riddles: RiddleEntry[]; index: number }): Event {
  return { type: 'asked', number: game.index + 1, riddle: riddleAt(game).riddle };
}

/** The current riddle as the history keeps it, once it is over. */
export function revealed(game: { riddles: RiddleEntry[]; index: number }): { number: number; answer: string } {
  return { number: game.index + 1, answer: answerTo(riddleAt(game)) };
}

/** What the current riddle shows besides its text. */
export function extrasOf(game: { riddles: RiddleEntry[]; index: number }): { choices: string[]; image: string | null } {
  const { choices = [], image = null } = riddleAt(game);
  return { choices, image };
}

export function answerTo({ answers }: RiddleEntry): string {
  return answers[0] ?? '';
}

export function hintFor(riddle: RiddleEntry): Hint {
  if (riddle.hint) return { kind: 'written', text: riddle.hint };
  const [first = '', ...rest] = answerTo(riddle);
  return rest.length < 2 ? { kind: 'short' } : { kind: 'spelling', first, length: rest.length + 1 };
}
