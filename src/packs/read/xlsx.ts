/**
 * Workbooks. read-excel-file has no limits of its own: it inflates whatever it is given, and fills in every empty cell
 * up to the furthest one. So it is handed a new archive, of parts that have been measured.
 */
import { Unzip, UnzipInflate, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { ok, type Refusal, type Result } from '../../base/result.ts';
import { MAX_COLUMNS, MAX_PACK_BYTES, MAX_ROWS, type PackKind, TOO_LARGE } from '../entries.ts';
import { packText } from '../text.ts';
import { type Candidate, excerpt, type Note } from './draft.ts';
import { findHeader } from './layout.ts';
import type { Row } from './rows.ts';
import { draftTable } from './table.ts';

const MAX_INFLATED_BYTES = 16 * 1024 * 1024;
const MAX_CELLS = 1_000_000;
const MAX_PARTS = 1000;
/** Deflate packs at most about 1,000 to 1, so one step can't pass the cap by more than a megabyte. */
const STEP_BYTES = 1024;

const NEEDED = /^xl\/(?:[^/]+\.xml|_rels\/workbook\.xml\.rels|worksheets\/[^/]+\.xml)$/;
const OTHER_ARCHIVES = [
  [/^word\//, packText.refuse('document')],
  [/^ppt\//, packText.refuse('slides')],
  [/^collection\.anki/, packText.refuse('apkg')],
  [/^content\.xml$/, packText.refuse('ods')],
  [/\.iwa$|^xl\/workbook\.bin$/, packText.refuse('otherSpreadsheet')],
] as const;
const DAMAGED = packText.refuse('damagedWorkbook');

export async function draftWorkbook(bytes: Uint8Array, kind: PackKind): Promise<Result<Candidate[]>> {
  const archive = unpack(bytes);
  if (!archive.ok) return archive;
  const { names, parts } = archive.value;
  if (!parts.has('xl/workbook.xml')) {
    const other = OTHER_ARCHIVES.find(([pattern]) => names.some((name) => pattern.test(name)));
    return (
      other?.[1] ??
      (names.length === 0 || names.some((name) => /^xl\/|^\[/.test(name)) ? DAMAGED : packText.refuse('archive'))
    );
  }
  const measured = measure(parts);
  if (!measured.ok) return measured;
  const workbook = await readWorkbook(new Blob([zipSync(measured.value, { level: 0 })])).catch(() => undefined);
  if (!workbook) return DAMAGED;

  const sheets = workbook
    .map(({ sheet, data }) => ({ name: sheet, ...toRows(data) }))
    .filter(({ rows }) => rows.length > 0);
  // A template's first sheet may be its instructions.
  const chosen = sheets.find(({ rows }) => findHeader(rows, kind)) ?? sheets[0];
  if (!chosen) return packText.refuse('empty');
  // Any number of cells can share one long text.
  if (chosen.length > MAX_PACK_BYTES) return TOO_LARGE;
  const candidates = draftTable(chosen.rows, kind);
  if (!candidates.ok) return candidates;

  const notes = chosen.notes;
  const others = sheets.filter((sheet) => sheet !== chosen).map(({ name }) => name);
  if (others.length > 0)
    notes.push({ note: packText.phrase('otherSheets', { sheet: excerpt(chosen.name), count: others.length }) });
  if (names.some((name) => name.startsWith('xl/media/'))) notes.push({ note: packText.phrase('pastedPictures') });
  return ok([...notes, ...candidates.value]);
}

/** Counts the bytes as they come out, since an archive can declare any size it likes. */
function unpack(bytes: Uint8Array): Result<{ names: string[]; parts: Map<string, Uint8Array[]> }> {
  const names: string[] = [];
  const parts = new Map<string, Uint8Array[]>();
  let [inflated, unfinished] = [0, 0];
  const unzip = new Unzip((file) => {
    names.push(file.name);
    if (!NEEDED.test(file.name)) return;
    const chunks: Uint8Array[] = [];
    parts.set(file.name, chunks);
    unfinished++;
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      inflated += chunk.length;
      chunks.push(chunk);
      if (isLast) unfinished--;
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  try {
    for (let at = 0; at < bytes.length; at += STEP_BYTES) {
      unzip.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
      if (inflated > MAX_INFLATED_BYTES || names.length > MAX_PARTS) {
        return packText.refuse('workbookTooLarge', { megabytes: MAX_INFLATED_BYTES / 1024 / 1024, parts: MAX_PARTS });
      }
    }
  } catch {
    return DAMAGED;
  }
  // An archive that was cut off between two parts lacks only its closing record.
  return unfinished > 0 || !Buffer.from(bytes).includes('PK\x05\x06') ? DAMAGED : ok({ names, parts });
}

/** A cell or row that was only ever formatted. Whole columns of them are common, and hold nothing. */
const EMPTY_CELL = /<c(?:\s[^<>]*)?\/>/g;
const EMPTY_ROW = /<row(?:\s[^<>]*)?(?:\/>|><\/row>)/g;
const REFERENCE = /[\s:"']r\s*=\s*["']([^"']{0,20})/g;

/** The parts without their empty cells, provided that the rest are within the caps. */
function measure(parts: ReadonlyMap<string, Uint8Array[]>): Result<Record<string, Uint8Array>> {
  const measured: Record<string, Uint8Array> = {};
  let cells = 0;
  for (const [name, chunks] of parts) {
    let xml = Buffer.concat(chunks).toString();
    if (name.endsWith('.rels') && repeatsATarget(xml)) return DAMAGED;
    if (/[<:]sheetData[\s>]/.test(xml)) {
      xml = xml.replace(EMPTY_CELL, '').replace(EMPTY_ROW, '');
      const range = rangeOf(xml);
      if (typeof range !== 'number') return range;
      cells += range;
      if (cells > MAX_CELLS) return packText.refuse('tooManyCells', { most: MAX_CELLS });
    }
    measured[name] = Buffer.from(xml);
  }
  return ok(measured);
}

/** A sheet that is listed many times would be read as many times, and measured once. */
function repeatsATarget(xml: string): boolean {
  const targets = [...xml.matchAll(/Target\s*=\s*["']([^"']*)/g)].map(([, path = '']) => path.replace(/^\/xl\//, ''));
  return new Set(targets).size < targets.length;
}

/** How many cells there are from A1 to the furthest row and column. */
function rangeOf(xml: string): number | Refusal {
  let [rows, columns] = [0, 1];
  for (const [, reference = ''] of xml.matchAll(REFERENCE)) {
    const [, letters, digits] = /^([A-Z]*)(\d{1,9})$/.exec(reference) ?? [];
    if (letters === undefined) return DAMAGED;
    rows = Math.max(rows, Number(digits));
    columns = Math.max(
      columns,
      [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
    );
    if (rows > MAX_ROWS || columns > MAX_COLUMNS) {
      return packText.refuse('distantCell', { cell: reference, rows: MAX_ROWS, columns: MAX_COLUMNS });
    }
  }
  return rows * columns;
}

function toRows(data: readonly (readonly unknown[])[]): { rows: Row[]; length: number; notes: Note[] } {
  const rows: Row[] = [];
  const notes: Note[] = [];
  let length = 0;
  for (const [index, values] of data.entries()) {
    const cells = values.map(textOf);
    if (cells.some(Boolean)) rows.push({ line: index + 1, cells });
    for (const cell of cells) length += cell.length;
    // The sheet may show 0.5 as 50%, and a date in any form.
    const shaped = values.find(
      (value) => value instanceof Date || (typeof value === 'number' && !Number.isInteger(value)),
    );
    if (shaped !== undefined && notes.length === 0) {
      notes.push({ note: packText.phrase('formatLost', { line: index + 1, value: textOf(shaped) }) });
    }
  }
  return { rows, length, notes };
}

function textOf(value: unknown): string {
  if (value instanceof Date) {
    // A time of day is stored as a moment before 1900.
    return (value.toJSON() ?? '').replace(/^1899-12-3.T|T00:00:00.*|(?::00)?\.\d+Z$/g, '').replace('T', ' ');
  }
  // A spreadsheet shows 15 digits, so 0.1 + 0.2 is 0.3 to whoever typed it.
  if (typeof value === 'number') return String(Number(value.toPrecision(15)));
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  return String(value ?? '').replace(/\r\n?/g, '\n');
}
