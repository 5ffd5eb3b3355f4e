/**
 * Published as `parlour/game`: all that a game needs, and all that the built-in ones use in chat. A release must keep
 * whatever it exports, so each name is listed, here or in pure.ts or drawing.ts.
 */
export { z } from 'zod';
export { bundledCategories } from '../packs/bundled.ts';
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
export type { Board, BoardKind, Tally } from './boards.ts';
export type { Chat, Intent, Press, PressContext, Scene, Wording } from './chat.ts';
export { UNKNOWN_PRESS } from './chat.ts';
export { type Daily, type DailyServices, dailyLabels } from './daily.ts';
export * from './drawing.ts';
export type {
  Access,
  Asker,
  Choices,
  Game,
  Needs,
  Owner,
  Plan,
  ServerDefault,
  Services,
  SlashOption,
  StartRequest,
  Storage,
} from './game.ts';
export { defineGame, languageOption, privateOption } from './game.ts';
export { matchChat, matchSetup } from './match-chat.ts';
export * from './pure.ts';
export {
  answerButton,
  answerForm,
  choiceLine,
  findRiddlePack,
  firstNamed,
  questionPicture,
  standingsText,
} from './questions-chat.ts';
export type { Button, Download, Field, Form, Item, Part, Picture, Screen, Select, Tone, WebPicture } from './screen.ts';
export { evenRows, notice } from './screen.ts';
export { type TurnBased, turnBased } from './turn-based.ts';
