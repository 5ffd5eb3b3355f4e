import type { GameEvent, PlayerId } from '../../engine/game.ts';
import { MAX_ANSWER_LENGTH, type RiddleEntry } from '../../packs/entries.ts';
import { type Instant, ok, type Result, refuse } from '../../sdk/pure.ts';
import { isCorrectAnswer, isReadableAnswer } from '../../text/judge/judge.ts';

/** Its instants are Discord's, so that a busy bot costs a player no time. */
export interface Timing {
  sentAt: Instant;
  /** When the pressed message was drawn. It stands in if the bot went down before learning when the riddle showed. */
  seenAt: Instant;
}

export type Move =
  | ({ type: 'answer'; text: string } & Timing)
  | ({ type: 'skip' } & Timing)
  | ({ type: 'hint' } & Timing)
  | { type: 'next' }
  | { type: 'shown'; at: Instant }
  | { type: 'join' };

export type Verdict = 'right' | 'wrong' | 'skipped';

export type Event = GameEvent &
  (
    | { type: 'missed'; guess: string; triesLeft: number }
    | { type: 'hinted' }
    | {
        type: 'settled';
        number: number;
        riddle: string;
        verdict: Verdict;
        guess: string | null;
        answer: string;
        ms: number;
      }
    | { type: 'placed'; guess: string; place: number; points: number }
    | { type: 'closed'; number: number; riddle: string; answer: string; solvers: PlayerId[] }
  );

/** Room for a lead-in before the longest answer. */
const MAX_GUESS_LENGTH = 2 * MAX_ANSWER_LENGTH;

/** Refuses, so that it costs no try, a guess that is unreadable or has been made before. */
export function judge(
  text: string,
  { answers }: RiddleEntry,
  earlier: readonly string[],
): Result<{ guess: string; right: boolean }> {
  const guess = text.trim();
  if (guess.length > MAX_GUESS_LENGTH)
    return refuse('That’s too long for an answer: a word or two will do. It cost you nothing.');
  if (!isReadableAnswer(guess, answers)) return refuse('I couldn’t read an answer in that. It cost you nothing.');
  const right = isCorrectAnswer(guess, answers);
  if (!right && earlier.length > 0 && isCorrectAnswer(guess, earlier))
    return refuse('You’ve tried that already. It cost you nothing.');
  return ok({ guess, right });
}

export function riddleAt({ riddles, index }: { riddles: RiddleEntry[]; index: number }): RiddleEntry {
  const riddle = riddles[index];
  if (!riddle) throw new RangeError(`There is no riddle ${index + 1}`);
  return riddle;
}

/** The current riddle as the history keeps it, once it is over. */
export function revealed(game: { riddles: RiddleEntry[]; index: number }): {
  number: number;
  riddle: string;
  answer: string;
} {
  const entry = riddleAt(game);
  return { number: game.index + 1, riddle: entry.riddle, answer: answerTo(entry) };
}

export function answerTo({ answers }: RiddleEntry): string {
  return answers[0] ?? '';
}

/** A pack's riddle may have no hint of its own. */
export function hintFor(riddle: RiddleEntry): string {
  const characters = [...answerTo(riddle)];
  if (riddle.hint) return riddle.hint;
  return characters.length < 3
    ? 'It’s very short.'
    : `It starts with “${characters[0]}” and has ${characters.length} characters.`;
}
