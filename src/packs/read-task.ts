/**
 * The way in to `read/`. A file is decoded to text, or unpacked if it is a workbook. Its format's reader then makes
 * a draft of each entry, and `read/check.ts` sorts the drafts into entries and problems.
 */
import { ok, type Result } from '../base/result.ts';
import type { PackLanguage } from '../text/alphabets.ts';
import { defineTask } from '../workers/task.ts';
import {
  MAX_ENTRIES,
  MAX_PACK_BYTES,
  type PackKind,
  type PackSettings,
  TOO_LARGE,
  TOO_MANY_ENTRIES,
} from './entries.ts';
import { checkCandidates, type Pack } from './read/check.ts';
import { decodeText } from './read/decode.ts';
import type { Candidate } from './read/draft.ts';
import { draftText } from './read/format.ts';
import { takeSettings } from './read/settings.ts';
import { packText } from './text.ts';

interface PackFile<Kind extends PackKind = PackKind> {
  bytes: Uint8Array;
  filename: string;
  kind: Kind;
  /** Found from the file if left out. */
  language?: PackLanguage | undefined;
}

const ZIP_SIGNATURE = Buffer.from('PK\x03\x04');

/**
 * Reads a pack in any supported format. A bad row becomes a problem while the rest load; a file that is
 * unreadable, ambiguous or has nothing to play is refused.
 */
export async function readPack<Kind extends PackKind>(file: PackFile<Kind>): Promise<Result<Pack<Kind>>> {
  const { bytes, kind, language } = file;
  if (bytes.byteLength > MAX_PACK_BYTES) return TOO_LARGE;
  if (!ZIP_SIGNATURE.equals(bytes.subarray(0, ZIP_SIGNATURE.length))) return readTextPack(file);
  // Loaded on demand, as the main thread imports this module and never opens a workbook.
  const { draftWorkbook } = await import('./read/xlsx.ts');
  return toPack(await draftWorkbook(bytes, kind), kind, { language });
}

export const readPackTask = defineTask<PackFile, Result<Pack<PackKind>>>(import.meta.url, readPack);

/** Every format but a workbook. */
export function readTextPack<Kind extends PackKind>(file: PackFile<Kind>): Result<Pack<Kind>> {
  const { bytes, filename, kind, language } = file;
  if (bytes.byteLength > MAX_PACK_BYTES) return TOO_LARGE;
  const decoded = decodeText(bytes, language);
  const body = decoded.ok ? takeSettings(decoded.value) : decoded;
  if (!body.ok) return body;
  const { text, settings } = body.value;
  if (text.trim() === '') return packText.refuse('empty');
  return toPack(draftText(text, filename, kind), kind, { ...settings, language: language ?? settings.language });
}

function toPack<Kind extends PackKind>(
  candidates: Result<Candidate[]>,
  kind: Kind,
  settings: PackSettings,
): Result<Pack<Kind>> {
  if (!candidates.ok) return candidates;
  if (candidates.value.filter((each) => 'line' in each).length > MAX_ENTRIES) return TOO_MANY_ENTRIES;
  const pack = checkCandidates(candidates.value, kind, settings);
  if (pack.entries.length > 0) return ok(pack);
  const [first] = pack.problems;
  return first
    ? packText.refuse('nothingToPlayBecause', { kind, ...first })
    : packText.refuse('nothingToPlay', { kind });
}
