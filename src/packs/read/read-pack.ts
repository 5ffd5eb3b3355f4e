import { ok, type Result, refuse } from '../../base/result.ts';
import { MAX_ENTRIES, MAX_PACK_BYTES, type PackKind } from '../entries.ts';
import { checkCandidates, type Pack } from './check.ts';
import { decodeText } from './decode.ts';
import { type Candidate, TOO_MANY_ENTRIES } from './draft.ts';
import { detectFormat } from './format.ts';
import { parseJson } from './json.ts';
import { readRows } from './rows.ts';
import { draftTree } from './shapes.ts';
import { draftTable } from './table.ts';
import { parseYaml } from './yaml.ts';

export const TOO_LARGE = `The file is over ${MAX_PACK_BYTES / 1024 / 1024} MB. Split it into smaller packs.`;

export interface PackFile<Kind extends PackKind = PackKind> {
  bytes: Uint8Array;
  filename: string;
  kind: Kind;
}

/**
 * Reads a pack in any supported format. A bad row becomes a problem while the rest load; a file that is
 * unreadable, ambiguous or has nothing to play is refused. Reasons are plain text and quote the file.
 */
export function readPack<Kind extends PackKind>({ bytes, filename, kind }: PackFile<Kind>): Result<Pack<Kind>> {
  if (bytes.byteLength > MAX_PACK_BYTES) return refuse(TOO_LARGE);
  const text = decodeText(bytes);
  if (!text.ok) return text;
  if (text.value.trim() === '') return refuse('The file is empty.');

  const candidates = findCandidates(text.value, filename, kind);
  if (!candidates.ok) return candidates;
  if (candidates.value.length > MAX_ENTRIES) return refuse(TOO_MANY_ENTRIES);

  const pack = checkCandidates(candidates.value, kind);
  if (pack.entries.length > 0) return ok(pack);
  const [first] = pack.problems;
  return refuse(`The file has no ${kind} to play.${first ? ` Line ${first.line}: ${first.reason}` : ''}`);
}

function findCandidates(text: string, filename: string, kind: PackKind): Result<Candidate[]> {
  const format = detectFormat(text, filename);
  if (format === 'table') {
    const rows = readRows(text, kind);
    return rows.ok ? draftTable(rows.value, kind) : rows;
  }
  const tree = format === 'JSON' ? parseJson(text) : parseYaml(text, format);
  return tree.ok ? draftTree(tree.value, kind) : tree;
}
