/** The rounds that a night can have. Each is an ordinary game, asked for as a player would type it. */

import { ok, type Result } from '../../base/result.ts';
import type { Rng } from '../../base/rng.ts';
import { MINUTE } from '../../base/time.ts';
import { isModeOn, type ServerSettings } from '../../community/settings.ts';
import { BEGIN } from '../../engine/draft.ts';
import { bundledCategories } from '../../packs/bundled.ts';
import type { Choices } from '../../sdk/game.ts';
import { type Locale, nameIn, translate } from '../../text/catalogue.ts';
import { clipped } from '../../text/markdown.ts';
import { text } from './text.ts';

interface Round {
  mode: string;
  choices(rng: Rng): Choices;
  /** The house plays these at once, for a game that would otherwise wait for someone to start it. */
  opening?: unknown[];
  limitMs: number;
}

export const ROUNDS: ReadonlyMap<string, Round> = new Map<string, Round>([
  [
    'hangman',
    { mode: 'classic', choices: (rng) => ({ category: rng.pick(bundledCategories()) }), limitMs: 5 * MINUTE },
  ],
  [
    'riddle',
    { mode: 'race', choices: () => ({ mode: 'race' }), opening: [BEGIN, { type: 'leave' }], limitMs: 10 * MINUTE },
  ],
  ['quiz', { mode: 'quiz', choices: () => ({ questions: 5 }), opening: [{ type: 'start' }], limitMs: 10 * MINUTE }],
]);

const MAX_ROUNDS = 9;

/** The games that suit a night, are installed and are switched on. */
export function gamesOnOffer(installed: readonly { id: string }[], settings: ServerSettings | null): string[] {
  return [...ROUNDS]
    .filter(([game, { mode }]) => installed.some(({ id }) => id === game) && isModeOn(settings, game, mode))
    .map(([game]) => game);
}

/** Reads a list such as “quiz, riddles and quiz”. With nothing typed, there is a round of each game. */
export function parseRounds(typed: unknown, onOffer: readonly string[], locale: Locale): Result<string[]> {
  if (onOffer.length === 0) return text.refuse('noGames');
  const joiners = ['and', 'then', ...text.in(locale)('joiningWords').split(' ')].map(plain);
  const wordsOf = (list: string) => list.split(/[\s,;+&/-]+/).filter((word) => word && !joiners.includes(plain(word)));
  const words = wordsOf(String(typed ?? ''));
  const names = onOffer.flatMap((id) =>
    [translate({ code: `${id}.title` }, locale), nameIn(id, locale), id].map((name) => ({ id, parts: wordsOf(name) })),
  );
  const games = onOffer.map((id) => nameIn(id, locale)).join(', ');
  const rounds: string[] = [];
  while (words[0]) {
    const name = names.find(
      ({ parts }) => parts[0] && parts.every((part, index) => isFormOf(words[index] ?? '', part)),
    );
    if (!name) return text.refuse('unknownGame', { typed: clipped(words[0], 30), games });
    rounds.push(name.id);
    words.splice(0, name.parts.length);
  }
  if (rounds.length > MAX_ROUNDS) return text.refuse('tooManyRounds', { most: MAX_ROUNDS });
  return ok(rounds.length > 0 ? rounds : [...onOffer]);
}

function plain(word: string): string {
  return word.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '').replaceAll('ı', 'i');
}

/** A plural adds to a word or changes its last vowel, as “zagadka” becomes “zagadki”. */
function isFormOf(word: string, name: string): boolean {
  return plain(word).startsWith(plain(name).replace(/(?<=.{4})[aeiаиы]$/, ''));
}

/** Every choice of different games, in every order, the longest first. */
export function suggestRounds(onOffer: readonly string[]): string[] {
  const after = (chosen: string[]): string[][] =>
    onOffer
      .filter((game) => !chosen.includes(game))
      .flatMap((game) => [[...chosen, game], ...after([...chosen, game])]);
  return after([])
    .sort((a, b) => b.length - a.length)
    .map((rounds) => rounds.join(', '));
}
