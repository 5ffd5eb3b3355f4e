/** All that needs more than the rules have: reading the slash command, and dealing words. */
import {
  ALPHABETS,
  alphabetFor,
  bundledCategories,
  bundledWordList,
  bundledWordsId,
  type Choices,
  checkWord,
  clipped,
  type DailyServices,
  isProfane,
  type Language,
  languageOf,
  languageOption,
  letterOf,
  MAX_CLUE_LENGTH,
  type Needs,
  ok,
  type PackLanguage,
  type Packs,
  type Plan,
  type PlayerId,
  packName,
  privateOption,
  type Result,
  type Rng,
  type ServerDefault,
  type Services,
  type SlashOption,
  type StartRequest,
  spreadOut,
  type WordEntry,
  type WordList,
  z,
} from '../../sdk/index.ts';
import type { Move } from './rules.ts';
import { fittedTo, identityOf, isPlainlyTyped } from './spelling.ts';
import { MAX_LIVES, type Mode, type Options, type Round, STANDARD_LIVES, type State, type Terms } from './state.ts';
import { text } from './text.ts';

const DEFAULT_CATEGORY = 'animals';
const LEVELS_TO_THE_HARDEST = 12;
/** Each level chooses among this share of the words left, so that runs differ. */
const LEVEL_SPREAD = 1 / LEVELS_TO_THE_HARDEST;

export const CHALLENGE_NEEDS: Needs = { mode: 'challenge', access: 'shared', needsOthers: true };

export const options: Record<string, SlashOption> = {
  mode: { type: 'mode', description: text.phrase('modeOption') },
  category: {
    type: 'string',
    description: text.phrase('categoryOption'),
    suggest: categoriesIn,
  },
  lives: { type: 'integer', description: text.phrase('livesOption'), min: 1, max: MAX_LIVES },
  private: privateOption,
  language: languageOption,
};

export const defaults: Record<string, ServerDefault> = {
  'hangman-category': {
    label: text.phrase('categoryDefault'),
    choice: 'category',
    values: categoriesIn,
    // A run of levels mixes the categories, and a challenge has none.
    appliesTo: ({ mode, lives }) => (mode ?? 'classic') === 'classic' && lives === undefined,
  },
};

async function categoriesIn(packs: Packs): Promise<string[]> {
  return [...bundledCategories(), ...(await packs.names('words'))];
}

export function modeOf({ mode, lives, category, private: isPrivate }: Choices): Result<Mode> {
  const chosen = mode ?? (lives === undefined ? 'classic' : 'levels');
  if (chosen !== 'classic' && chosen !== 'levels' && chosen !== 'challenge') return text.refuse('unknownMode');
  if (lives !== undefined && chosen !== 'levels') return text.refuse('livesNeedLevels');
  if (chosen === 'challenge' && category !== undefined) return text.refuse('challengeHasNoCategory');
  if (chosen === 'challenge' && isPrivate) return text.refuse('challengeIsPublic');
  return ok(chosen);
}

export async function plan({ choices, answers }: StartRequest, services: Services): Promise<Result<Plan<Options>>> {
  const chosen = modeOf(choices);
  if (!chosen.ok) return chosen;
  const mode = chosen.value;
  const options =
    mode === 'challenge' ? challenge(answers, languageOf(services.locale)) : await dealt(mode, choices, services);
  if (!options.ok) return options;
  const needs: Needs =
    mode === 'challenge' ? CHALLENGE_NEEDS : { mode, access: mode === 'levels' ? 'personal' : 'shared' };
  return ok({ ...needs, options: options.value });
}

async function dealt(mode: Mode, choices: Choices, services: Services): Promise<Result<Options>> {
  const lives = Number(choices.lives ?? STANDARD_LIVES);
  if (!Number.isInteger(lives) || lives < 1 || lives > MAX_LIVES)
    return text.refuse('livesOutOfRange', { most: MAX_LIVES });

  const theme = choices.category === undefined ? null : packName(choices.category);
  const category = theme ?? (mode === 'levels' ? randomCategory(services.rng) : DEFAULT_CATEGORY);
  const list = await services.packs.words(category);
  if (!list) {
    const categories = (await categoriesIn(services.packs)).join(', ');
    return text.refuse('unknownCategory', { category: clipped(category, 50), categories });
  }
  const entry = await dealWord(services, list, mode === 'levels' ? 1 : undefined);
  const ranked = list.serverId === null && lives === STANDARD_LIVES;
  return ok({ mode, lives, ranked, entry, ...termsOf(list), category, theme });
}

function termsOf({ language = 'en', strict, clues }: Pick<WordList, keyof Terms>): { terms?: Terms } {
  const terms = { ...(language !== 'en' && { language }), ...(strict && { strict }), ...(clues && { clues }) };
  return Object.keys(terms).length > 0 ? { terms } : {};
}

function challenge(answers: Record<string, string>, spoken: Language): Result<Options> {
  const language = alphabetFor(answers.word ?? '', spoken);
  const word = checkWord(answers.word ?? '', language);
  if (!word.ok) return word;
  const clue = answers.clue?.trim() || undefined;
  if (clue && clue.length > MAX_CLUE_LENGTH) return text.refuse('clueTooLong', { most: MAX_CLUE_LENGTH });
  if (isProfane(word.value, language)) return text.refuse('rudeWord');
  if (clue && (isProfane(clue, spoken) || isProfane(clue, language))) return text.refuse('rudeClue');
  const entry = { word: word.value, clue };
  return ok({
    mode: 'challenge',
    lives: STANDARD_LIVES,
    ranked: false,
    entry,
    ...termsOf({ language }),
    category: null,
    theme: null,
  });
}

export async function dailyWord({ rng, draw, language }: DailyServices): Promise<Options> {
  const category = randomCategory(rng);
  const entry = await draw(bundledWordList(category, language));
  return {
    mode: 'classic',
    lives: STANDARD_LIVES,
    ranked: true,
    entry,
    ...termsOf({ language }),
    category,
    theme: null,
  };
}

export const commands = z.discriminatedUnion('type', [
  z.object({ type: z.literal('guess'), text: z.string() }),
  z.object({ type: z.literal('next') }),
]);
export type Command = z.infer<typeof commands>;

/** Whether a guess that could be the word without its accents is also another word of its list, as “laska” is to “łaska”. */
async function isAnotherWord(typed: string, round: Round, { packs }: Services): Promise<boolean> {
  const { word, category } = round;
  const attempt = fittedTo(word, typed, round);
  if (category === null || attempt === null || !isPlainlyTyped(word, attempt, round)) return false;
  const guessed = identityOf(attempt, round);
  if (guessed === identityOf(word, round)) return false;
  const list = await packs.words(category);
  return !!list?.cards.some((entry) => identityOf(entry.word, round) === guessed);
}

/** The server chooses the next word, and marks a rude guess, since the filter reads files and the rules can't. */
export async function toMove(
  command: Command,
  { status, theme, level, round }: State,
  services: Services,
): Promise<Result<Move>> {
  if (command.type === 'guess') {
    const word = checkWord(command.text, round.language);
    const isRude = word.ok && word.value.length > 1 && isProfane(word.value, round.language);
    const isListed = word.ok && (await isAnotherWord(word.value, round, services));
    return ok({ ...command, ...(isRude && { isRude }), ...(isListed && { isListed }) });
  }
  if (status !== 'cleared') return text.refuse('wordUnfinished');
  // A run outlives its pack: if that has been removed, the bundled words take over.
  const themed = theme === null ? null : await services.packs.words(theme);
  const category = theme !== null && themed ? theme : randomCategory(services.rng);
  const list = themed ?? bundledWordList(category, languageOf(services.locale));
  const entry = await dealWord(services, list, level + 1);
  return ok({
    type: 'next',
    category,
    entry,
    ...termsOf(list),
    ...(theme !== null && !themed && { removedPack: theme }),
  });
}

export async function onFinish(
  { round }: State,
  { players }: { players: PlayerId[] },
  { decks }: Services,
): Promise<void> {
  const { word, category, language } = round;
  if (category && bundledCategories().includes(category))
    await decks.markSeen(players, bundledWordsId(category, language), [word]);
}

function randomCategory(rng: Rng): string {
  return rng.pick(bundledCategories());
}

/** With a level, the word is as hard as that level should be. */
async function dealWord({ decks, rng, isPrivate }: Services, list: WordList, level?: number): Promise<WordEntry> {
  const choose =
    level === undefined ? undefined : (unseen: WordEntry[]) => wordForLevel(unseen, level, rng, list.language);
  const { cards } = await decks.deal(list, { count: 1, shared: !isPrivate, choose });
  return rng.pick(cards);
}

export function wordForLevel(
  words: readonly WordEntry[],
  level: number,
  rng: Rng,
  language: PackLanguage = 'en',
): WordEntry {
  const easiestFirst = words
    .map((entry) => ({ entry, rating: difficulty(entry.word, language) }))
    .sort((a, b) => a.rating - b.rating);
  const from = Math.floor(words.length * LEVEL_SPREAD * (Math.min(level, LEVELS_TO_THE_HARDEST) - 1));
  return rng.pick(easiestFirst.slice(from, from + Math.ceil(words.length * LEVEL_SPREAD))).entry;
}

/** Few letters and rare ones make a word hard: this is how little of it the commonest guesses uncover. */
function difficulty(word: string, language: PackLanguage): number {
  const { commonestFirst } = ALPHABETS[language];
  const letters = new Set([...spreadOut(word, language)].flatMap((character) => letterOf(character, language) ?? []));
  const rarity = [...letters].reduce((total, letter) => total + commonestFirst.indexOf(letter), 0) / letters.size;
  return rarity - letters.size;
}
