import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { packagePath } from '../paths.ts';
import { ENGLISH, translate } from '../text/catalogue.ts';
import type { EntryOf, PackKind, RiddleEntry, WordEntry } from './entries.ts';
import { readTextPack } from './read-task.ts';

let words: ReadonlyMap<string, readonly WordEntry[]> | undefined;
let riddles: readonly RiddleEntry[] | undefined;

/** Each file in assets/words is a category. They come in alphabetical order. */
export function bundledWords(): ReadonlyMap<string, readonly WordEntry[]> {
  words ??= new Map(
    readdirSync(packagePath('assets/words'))
      .filter((file) => file.endsWith('.csv'))
      .sort()
      .map((file) => [basename(file, '.csv'), readBank(`assets/words/${file}`, 'words')]),
  );
  return words;
}

export function bundledRiddles(): readonly RiddleEntry[] {
  riddles ??= readBank('assets/riddles.csv', 'riddles');
  return riddles;
}

/** A bad row in a bundled bank is a bug, so it throws where an upload would only report it. */
function readBank<Kind extends PackKind>(filename: string, kind: Kind): EntryOf<Kind>[] {
  const pack = readTextPack({ bytes: readFileSync(packagePath(filename)), filename, kind });
  if (!pack.ok) throw new Error(`${filename}: ${translate(pack, ENGLISH)}`);
  const [problem] = pack.value.problems;
  if (problem) throw new Error(`${filename}: Line ${problem.line}: ${translate(problem.reason, ENGLISH)}`);
  return pack.value.entries;
}
