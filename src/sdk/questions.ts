/** For games that put a question to the channel: its clock, its choices, and judging a typed guess. */
import { ok, type Result } from '../base/result.ts';
import type { Rng } from '../base/rng.ts';
import { type Instant, SECOND } from '../base/time.ts';
import { MAX_ANSWER_LENGTH, type RiddleEntry } from '../packs/entries.ts';
import { defineText } from '../text/catalogue.ts';
import { isCorrectAnswer, isReadableAnswer, isRepeatedGuess } from '../text/judge/judge.ts';
import { lookalikesOf } from '../text/judge/lookalikes.ts';
import type { DeadlineContext } from './rules.ts';

export const questionText = defineText('questions', {
  guessTooLong: 'That’s too long for an answer: a word or two will do. It cost you nothing.',
  unreadableGuess: 'I couldn’t read an answer in that. It cost you nothing.',
  triedAlready: 'You’ve tried that already. It cost you nothing.',
  unknownPack: 'There is no riddle pack called **{pack}** here. Try {packs}.',
  noPacks:
    'There is no riddle pack called **{pack}** here, nor any other. Leave out `pack` for the built-in questions.',
  hiddenPack: 'The pack **{pack}** is kept for quizzes, run by a moderator or a quiz host.',
  answerButton: 'Answer',
  answerField: 'Your answer',
  pictureAlt: 'The picture that goes with the question',
  standings: 'Standings',
  hasQuit: 'left',
  andMore: 'and {count} more',
});

/** It runs from when it was set, in case its question never shows, and starts again once that is known to be showing. */
export interface QuestionClock {
  endsAt: Instant;
  awaitsShowing?: boolean;
}

/** How long a question stays open once everyone known to be playing is done, so that a newcomer isn't shut out. */
export const LAST_CALL_MS = 3 * SECOND;

export function clockOnceShown(now: Instant, ms: number): QuestionClock {
  return { endsAt: now + ms, awaitsShowing: true };
}

/**
 * What a deadline means for a question. One that players could not reach for a while gets its whole time again,
 * unless they had all finished with it. It is `running` at a last call that someone answered, or at a hint.
 */
export function questionAt(
  { endsAt }: QuestionClock,
  isEveryoneDone: boolean,
  { now, interrupted }: DeadlineContext,
): 'over' | 'restarted' | 'running' {
  if (isEveryoneDone) return 'over';
  if (interrupted) return 'restarted';
  return now >= endsAt ? 'over' : 'running';
}

export function choiceLetter(index: number): string {
  return String.fromCharCode(65 + index);
}

const TRUE_OR_FALSE =
  /^(true|false|yes|no|wahr|richtig|falsch|ja|nein|verdadero|verdadeiro|falso|sí|sim|não|vrai|faux|oui|non|prawda|fałsz|tak|nie|верно|неверно|правда|ложь|да|нет|doğru|yanlış|evet|hayır)\.?$/iu;
/** “All of the above”, “None of these”, “Both”. */
const MEANS_THE_OTHERS =
  /\b(of|the) (the )?(above|below|these|those|them|others?|previous|preceding|options|answers|choices)\W*$|\b(answers|options|choices) (above|below)\b|^(both|neither|all|none)( (answers )?(are|is) \w+)?\W*$/i;
/** The same in Parlour's other languages. A choice that is kept in place by mistake does no harm. */
const MEANS_THE_OTHERS_ABROAD =
  /^(alle|beide|keine|tod[ao]s|amb[ao]s|ningun|nenhum|toutes|tous|aucun|les deux|wszystk|oba|obie|żad[en]|все|всё|оба|обе|ни од|ничего|hepsi|tümü|hiçbiri|her ikisi|yukarıdakiler)\p{L}{0,3}(?!\p{L})/iu;
/** “A and B”, “Both (a) and (c)”, “Only B”. */
const NAMES_LETTERS =
  /^((both|either|neither|options?|answers?) )?(\(?[a-f1-6]\)?,? )+(&|and|or|nor|und|oder|y|o|et|ou|e|i|lub|и|или|ve|veya) \(?[a-f1-6]\)?( only| (are|is) \w+)?\.?$|^[a-f](, ?[a-f])+$|^only [a-f]$|^[a-f] only$/i;

/** Shuffles an entry's choices, unless they refer to each other or are true and false. */
export function withShuffledChoices(entry: RiddleEntry, rng: Rng): RiddleEntry {
  const { choices } = entry;
  if (!choices || choices.every((choice) => TRUE_OR_FALSE.test(choice))) return entry;
  const keepsOrder = choices.some((choice) =>
    [MEANS_THE_OTHERS, MEANS_THE_OTHERS_ABROAD, NAMES_LETTERS].some((pattern) => pattern.test(choice)),
  );
  return keepsOrder ? entry : { ...entry, choices: rng.shuffled(choices) };
}

/** Notes which other answers in its pack would pass for an entry's, so that `judgeGuess` refuses them. */
export function withLookalikes(entry: RiddleEntry, pack: readonly RiddleEntry[]): RiddleEntry {
  const lookalikes = lookalikesOf(entry, pack);
  return lookalikes.length > 0 ? { ...entry, lookalikes } : entry;
}

/** Room for a lead-in before the longest answer. */
const MAX_GUESS_LENGTH = 2 * MAX_ANSWER_LENGTH;

/** Refuses, so that it costs no try, a guess that is unreadable or has been made before. A letter stands for its choice. */
export function judgeGuess(
  typed: string,
  entry: Pick<RiddleEntry, 'answers' | 'choices' | 'lookalikes' | 'language' | 'strict'>,
  earlier: readonly string[] = [],
): Result<{ guess: string; right: boolean }> {
  const { answers, choices = [], lookalikes = [] } = entry;
  const said = typed.trim().toLowerCase();
  const chosen =
    choices.find((choice) => choice.toLowerCase() === said) ??
    choices.find((_, index) => choiceLetter(index).toLowerCase() === said);
  const guess = chosen ?? typed.trim();
  if (guess.length > MAX_GUESS_LENGTH) return questionText.refuse('guessTooLong');
  if (chosen === undefined && !isReadableAnswer(guess, answers, entry)) return questionText.refuse('unreadableGuess');
  // A wrong choice may be within a slip of the right one.
  const right =
    chosen === undefined
      ? isCorrectAnswer(guess, answers, [...lookalikes, ...choices], entry)
      : answers.includes(chosen);
  if (!right && earlier.length > 0 && isRepeatedGuess(guess, earlier, entry))
    return questionText.refuse('triedAlready');
  return ok({ guess, right });
}
