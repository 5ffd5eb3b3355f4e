/** The part of the SDK that rules and catalogues import. Nothing here reaches a clock, a canvas or the store. */
export { columnName, type GridSize, isOnGrid, type Square, squareName } from '../base/grid.ts';
export type { Authority, PlayerId } from '../base/player.ts';
export { ok, type Phrase, type Refusal, type Result } from '../base/result.ts';
export { createRng, type Rng } from '../base/rng.ts';
export { HOUR, type Instant, MINUTE, SECOND } from '../base/time.ts';
export {
  MAX_CLUE_LENGTH,
  MAX_WORD_LENGTH,
  type RiddleEntry,
  type WordEntry,
} from '../packs/entries.ts';
export { checkWord } from '../packs/letters.ts';
export { ALPHABETS, capitals, letterOf, PACK_LANGUAGE_NAMES, type PackLanguage, spreadOut } from '../text/alphabets.ts';
export {
  type Catalogue,
  defineText,
  type Locale,
  labelIn,
  type OwnTranslations,
  type Translator,
} from '../text/catalogue.ts';
export { type Language, languageOf } from '../text/languages.ts';
export type { Match, MatchEvent, MatchMove, MatchRules, MatchSettings, Seat } from './match.ts';
export { isPaused, matchRules, otherSeat, SEATS, seatOf } from './match.ts';
export {
  choiceLetter,
  clockOnceShown,
  judgeGuess,
  LAST_CALL_MS,
  type QuestionClock,
  questionAt,
  withLookalikes,
  withShuffledChoices,
} from './questions.ts';
export type {
  Context,
  DeadlineContext,
  GameEvent,
  Mark,
  Outcome,
  PlayerResult,
  Rules,
  Timing,
  Transition,
  Verdict,
} from './rules.ts';
export { placings } from './rules.ts';
export { parseSquare } from './squares.ts';
export type { Entrant, Standing, Standings } from './standings.ts';
export { leadersOf, MOST_NAMED, standingsOf, topOf, verdictOf, withEntrant } from './standings.ts';
