/** Published as `parlour/game`: all that a game needs, and all that the built-in ones use. */
export { z } from 'zod';
export { bundledCategories, bundledRiddles, bundledWords } from '../packs/bundled.ts';
export type { CardList, Decks } from '../packs/decks.ts';
export { alphabetFor } from '../packs/detect.ts';
export {
  bundledRiddleList,
  bundledRiddlesId,
  bundledWordList,
  bundledWordsId,
  type Packs,
  type WordList,
} from '../packs/lists.ts';
export { isProfane } from '../packs/profanity.ts';
export { packName } from '../packs/shelf.ts';
export { duration } from '../text/duration.ts';
export { blockQuote, clipped, dotted, lines, literal, timestamp } from '../text/markdown.ts';
export type * from './boards.ts';
export * from './chat.ts';
export { type Daily, type DailyServices, dailyLabels } from './daily.ts';
export * from './drawing.ts';
export type * from './game.ts';
export { defineGame, languageOption, privateOption } from './game.ts';
export { matchChat, matchSetup } from './match-chat.ts';
export * from './pure.ts';
export * from './questions-chat.ts';
export type * from './screen.ts';
export { BUTTONS_IN_A_ROW, evenRows, notice } from './screen.ts';
export { type TurnBased, turnBased } from './turn-based.ts';
