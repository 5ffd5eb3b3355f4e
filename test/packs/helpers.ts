import type { PackKind } from '../../src/packs/entries.ts';
import { readPack } from '../../src/packs/read/read-pack.ts';

type Content = string | Uint8Array;

function read(kind: PackKind, content: Content, filename: string) {
  return readPack({ bytes: typeof content === 'string' ? Buffer.from(content) : content, filename, kind });
}

/** Reads a file that must load. */
export function load(kind: PackKind, content: Content, filename = 'pack.csv') {
  const result = read(kind, content, filename);
  if (!result.ok) throw new Error(`Refused: ${result.reason}`);
  return result.value;
}

/** Why a file that must not load is refused. */
export function refusalOf(kind: PackKind, content: Content, filename = 'pack.csv'): string {
  const result = read(kind, content, filename);
  if (result.ok) throw new Error(`Loaded: ${JSON.stringify(result.value).slice(0, 300)}`);
  return result.reason;
}

export function lines(...rows: string[]): string {
  return `${rows.join('\n')}\n`;
}
