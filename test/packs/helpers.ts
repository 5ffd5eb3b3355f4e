import type { Phrase } from '../../src/base/result.ts';
import type { PackKind } from '../../src/packs/entries.ts';
import { readTextPack } from '../../src/packs/read-task.ts';
import { ENGLISH, translate } from '../../src/text/catalogue.ts';

type Content = string | Uint8Array;

function read(kind: PackKind, content: Content, filename: string) {
  return readTextPack({ bytes: typeof content === 'string' ? Buffer.from(content) : content, filename, kind });
}

export function english(phrase: Phrase): string {
  return translate(phrase, ENGLISH);
}

/** Reads a file that must load, and puts its problems into English. */
export function load(kind: PackKind, content: Content, filename = 'pack.csv') {
  const result = read(kind, content, filename);
  if (!result.ok) throw new Error(`Refused: ${english(result)}`);
  const { entries, problems } = result.value;
  return { entries, problems: problems.map(({ line, reason }) => ({ line, reason: english(reason) })) };
}

export function notesOf(kind: PackKind, content: Content, filename = 'pack.csv'): string[] {
  const result = read(kind, content, filename);
  if (!result.ok) throw new Error(`Refused: ${english(result)}`);
  return result.value.notes.map(english);
}

/** Why a file that must not load is refused. */
export function refusalOf(kind: PackKind, content: Content, filename = 'pack.csv'): string {
  const result = read(kind, content, filename);
  if (result.ok) throw new Error(`Loaded: ${JSON.stringify(result.value).slice(0, 300)}`);
  return english(result);
}

export function lines(...rows: string[]): string {
  return `${rows.join('\n')}\n`;
}
