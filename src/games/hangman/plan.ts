import { clipped, literal } from '../../engine/markdown.ts';
import { ok, type Result, refuse } from '../../engine/result.ts';
import type { Form } from '../../engine/screen.ts';
import type { Choices, Needs, Plan, StartRequest, Table } from '../../engine/ui.ts';
import { bundledWords } from '../../packs/bundled.ts';
import { MAX_CLUE_LENGTH, MAX_WORD_LENGTH } from '../../packs/entries.ts';
import { checkWord } from '../../packs/letters.ts';
import { isProfane } from '../../packs/profanity.ts';
import { packName } from '../../packs/shelf.ts';
import { MAX_LIVES, type Mode, type Options, STANDARD_LIVES } from './state.ts';
import { DEFAULT_CATEGORY, dealWord, findWords, randomCategory } from './words.ts';

export const challengeForm: Form = {
  title: 'Set a word',
  fields: [
    {
      name: 'word',
      label: 'Word or phrase',
      description: `Up to ${MAX_WORD_LENGTH} characters. Only you will see it.`,
    },
    { name: 'clue', label: 'Clue', optional: true, maxLength: MAX_CLUE_LENGTH },
  ],
};

export const CHALLENGE_NEEDS: Needs = { mode: 'challenge', seating: 'shared', needsOthers: true };

export function modeOf({ mode, lives, category, private: isPrivate }: Choices): Result<Mode> {
  const chosen = mode ?? (lives === undefined ? 'classic' : 'levels');
  if (chosen !== 'classic' && chosen !== 'levels' && chosen !== 'challenge')
    return refuse('The modes are `classic`, `levels` and `challenge`.');
  if (lives !== undefined && chosen !== 'levels')
    return refuse('`lives` belongs to `levels` mode. Leave out one or the other.');
  if (chosen === 'challenge' && category !== undefined)
    return refuse('In a challenge you choose the word, so leave out `category`.');
  if (chosen === 'challenge' && isPrivate)
    return refuse('A challenge is for others to guess, so it can’t be `private`.');
  return ok(chosen);
}

export async function plan({ choices, answers }: StartRequest, table: Table): Promise<Result<Plan<Options>>> {
  const chosen = modeOf(choices);
  if (!chosen.ok) return chosen;
  const mode = chosen.value;
  const options = mode === 'challenge' ? challenge(answers) : await dealt(mode, choices, table);
  if (!options.ok) return options;
  const needs: Needs =
    mode === 'challenge' ? CHALLENGE_NEEDS : { mode, seating: mode === 'levels' ? 'personal' : 'shared' };
  return ok({ ...needs, options: options.value, intro: 'never' });
}

async function dealt(mode: Mode, choices: Choices, table: Table): Promise<Result<Options>> {
  const lives = Number(choices.lives ?? STANDARD_LIVES);
  if (!Number.isInteger(lives) || lives < 1 || lives > MAX_LIVES)
    return refuse(`\`lives\` goes from 1 to ${MAX_LIVES}.`);

  const theme = choices.category === undefined ? null : packName(choices.category);
  const category = theme ?? (mode === 'levels' ? randomCategory(table.rng) : DEFAULT_CATEGORY);
  const list = await findWords(table, category);
  if (!list) {
    return refuse(
      `There is no category called **${literal(clipped(category, 50))}**. Try ${[...bundledWords().keys()].join(', ')}.`,
    );
  }
  const entry = await dealWord(table, list, mode === 'levels' ? 1 : undefined);
  return ok({ mode, lives, ranked: list.serverId === null && lives === STANDARD_LIVES, entry, category, theme });
}

function challenge(answers: Record<string, string>): Result<Options> {
  const word = checkWord(answers.word ?? '');
  if (!word.ok) return refuse(literal(word.reason));
  const clue = answers.clue?.trim() || undefined;
  if (clue && clue.length > MAX_CLUE_LENGTH) return refuse(`A clue can have ${MAX_CLUE_LENGTH} characters at most.`);
  if (isProfane(word.value)) return refuse('That word didn’t pass the profanity filter. Try another.');
  if (clue && isProfane(clue)) return refuse('That clue didn’t pass the profanity filter. Try another.');
  return ok({
    mode: 'challenge',
    lives: STANDARD_LIVES,
    ranked: false,
    entry: { word: word.value, clue },
    category: null,
    theme: null,
  });
}
