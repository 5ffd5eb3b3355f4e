import { ok, type Refusal, type Result } from '../base/result.ts';
import { defineTask } from '../workers/task.ts';
import { MAX_ENTRIES, MAX_PACK_BYTES, type PackKind, TOO_LARGE, TOO_MANY_ENTRIES } from './entries.ts';
import { checkCandidates, type Pack } from './read/check.ts';
import { decodeText } from './read/decode.ts';
import type { Candidate } from './read/draft.ts';
import { detectFormat } from './read/format.ts';
import { parseJson } from './read/json.ts';
import { readRows } from './read/rows.ts';
import { draftTree } from './read/shapes.ts';
import { draftTable } from './read/table.ts';
import { parseYaml } from './read/yaml.ts';
import { packText } from './text.ts';

const SAMPLE_LENGTH = 24_000;
const MIN_BAD_ENTRIES = 20;

export interface PackFile<Kind extends PackKind = PackKind> {
  bytes: Uint8Array;
  filename: string;
  kind: Kind;
}

/**
 * Reads a pack in any supported format. A bad row becomes a problem while the rest load; a file that is
 * unreadable, ambiguous or has nothing to play is refused.
 */
export function readPack<Kind extends PackKind>({ bytes, filename, kind }: PackFile<Kind>): Result<Pack<Kind>> {
  if (bytes.byteLength > MAX_PACK_BYTES) return TOO_LARGE;
  const text = decodeText(bytes);
  if (!text.ok) return text;
  if (text.value.trim() === '') return packText.refuse('empty');

  const candidates = findCandidates(text.value, filename, kind);
  if (!candidates.ok) return candidates;
  if (candidates.value.length > MAX_ENTRIES) return TOO_MANY_ENTRIES;

  const pack = checkCandidates(candidates.value, kind);
  if (pack.entries.length > 0) return ok(pack);
  const [first] = pack.problems;
  return first
    ? packText.refuse('nothingToPlayBecause', { kind, ...first })
    : packText.refuse('nothingToPlay', { kind });
}

export const readPackTask = defineTask<PackFile, Result<Pack<PackKind>>>(import.meta.url, readPack);

function findCandidates(text: string, filename: string, kind: PackKind): Result<Candidate[]> {
  const format = detectFormat(text, filename);
  if (format === 'table') {
    const rows = readRows(text, kind);
    return rows.ok ? draftTable(rows.value, kind) : rows;
  }
  const junk = format === 'YAML' && refuseByStart(text, kind);
  if (junk) return junk;
  const tree = format === 'JSON' ? parseJson(text) : parseYaml(text, format);
  return tree.ok ? draftTree(tree.value, kind) : tree;
}

/** A large YAML file takes seconds to parse, so one whose start is broken, or is all bad entries, is read no further. */
function refuseByStart(text: string, kind: PackKind): Refusal | null {
  if (text.length < 8 * SAMPLE_LENGTH) return null;
  const breaks = ['\n', ','].map((mark) => text.lastIndexOf(mark, SAMPLE_LENGTH));
  const end = breaks.find((at) => at > SAMPLE_LENGTH / 2) ?? SAMPLE_LENGTH;
  const tree = parseYaml(text.slice(0, end), 'YAML', { isCut: true });
  if (!tree.ok) return tree;
  const candidates = draftTree(tree.value, kind);
  if (!candidates.ok) return null;
  const { entries, problems } = checkCandidates(candidates.value, kind);
  const [first] = problems;
  const isJunk = first && entries.length === 0 && candidates.value.length >= MIN_BAD_ENTRIES;
  return isJunk ? packText.refuse('nothingToPlayBecause', { kind, ...first }) : null;
}
