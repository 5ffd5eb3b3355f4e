/** The words and riddles that come with Parlour. A language's are read when it is first played. */
import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { packagePath } from '../paths.ts';
import { ENGLISH, translate } from '../text/catalogue.ts';
import type { Language } from '../text/languages.ts';
import { type EntryOf, judgedBy, type PackKind, type RiddleEntry, type WordEntry } from './entries.ts';
import { readTextPack } from './read-task.ts';

let categories: readonly string[] | undefined;
const words = new Map<Language, ReadonlyMap<string, readonly WordEntry[]>>();
const riddles = new Map<Language, readonly RiddleEntry[]>();

/** Each file in assets/words is a category, which every language has. They come in alphabetical order. */
export function bundledCategories(): readonly string[] {
  categories ??= readdirSync(packagePath('assets/words'))
    .filter((file) => file.endsWith('.csv'))
    .sort()
    .map((file) => basename(file, '.csv'));
  return categories;
}

export function bundledWords(language: Language = 'en'): ReadonlyMap<string, readonly WordEntry[]> {
  const bank =
    words.get(language) ??
    new Map(bundledCategories().map((name) => [name, readBank(language, `words/${name}.csv`, 'words')]));
  words.set(language, bank);
  return bank;
}

export function bundledRiddles(language: Language = 'en'): readonly RiddleEntry[] {
  const bank = riddles.get(language) ?? judgedBy(readBank(language, 'riddles.csv', 'riddles'), { language });
  riddles.set(language, bank);
  return bank;
}

/** A bad row in a bundled bank is a bug, so it throws where an upload would only report it. */
function readBank<Kind extends PackKind>(language: Language, file: string, kind: Kind): EntryOf<Kind>[] {
  const filename = language === 'en' ? `assets/${file}` : `assets/languages/${language}/${file}`;
  const pack = readTextPack({ bytes: readFileSync(packagePath(filename)), filename, kind, language });
  if (!pack.ok) throw new Error(`${filename}: ${translate(pack, ENGLISH)}`);
  const [problem] = pack.value.problems;
  if (problem) throw new Error(`${filename}: Line ${problem.line}: ${translate(problem.reason, ENGLISH)}`);
  return pack.value.entries;
}
