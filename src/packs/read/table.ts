/** From rows to drafts, for every format that has rows. */
import { ok, type Result } from '../../base/result.ts';
import { MAX_ROWS, type PackKind, TOO_MANY_ENTRIES } from '../entries.ts';
import { packText } from '../text.ts';
import { draftExtras, splitAnswers } from './columns.ts';
import { type Candidate, excerpt } from './draft.ts';
import { findHeader, findLayout, isTitle, type Layout } from './layout.ts';
import { filledCells, type Row } from './rows.ts';

/** A spreadsheet would run such a cell, so exports put one more apostrophe before it. */
export const FORMULA = /^'*[=+\-@]/;

/** A table from a text file, which may be just one line of words with commas. */
export function draftDelimited(rows: readonly Row[], kind: PackKind): Result<Candidate[]> {
  const last = rows.at(-1);
  if (kind !== 'words' || !last || rows.length > 2) return draftTable(rows, kind);
  const words = filledCells(last);
  const title = rows.length === 2 ? rows[0] : undefined;
  const isAlone =
    !title || (filledCells(title).length === 1 && (title.line < last.line - 1 || /[: ]/.test(title.cells[0] ?? '')));
  if (words.length === 2 && !title && words.every((word) => /^\p{L}+$/u.test(word))) {
    const pair = draftTable(rows, kind);
    return pair.ok ? ok([{ note: packText.phrase('oneWordAndClue') }, ...pair.value]) : pair;
  }
  if (words.length < 3 || !isAlone || findHeader([last], kind, true)) return draftTable(rows, kind);
  const drafts = words.map((prompt) => ({ line: last.line, prompt, answers: [], help: '' }));
  return ok(title ? [{ note: titleLeftOut(title) }, ...drafts] : drafts);
}

/**
 * The entries in a table: everything below its header, but for repeats of the header in joined files.
 * `labels` name the columns of a format that needs no header.
 */
export function draftTable(rows: readonly Row[], kind: PackKind, labels?: string[]): Result<Candidate[]> {
  if (rows.length > MAX_ROWS) return TOO_MANY_ENTRIES;
  const layout = findLayout(rows, kind, labels);
  if (!layout.ok) return layout;
  const { header } = layout.value;
  const signature = (row: Row) => filledCells(row).join('\n').toLowerCase();
  // Under a lone “word” header, a second “word” is a word.
  const repeat = header && filledCells(header).length > 1 ? signature(header) : undefined;
  const body = header ? rows.slice(rows.indexOf(header) + 1) : rows;
  const [first, ...rest] = body;
  if (!header && first && standsApart(first, rest)) {
    return ok([{ line: first.line, reason: titleLeftOut(first) }, ...rest.map((row) => draftRow(row, layout.value))]);
  }
  const entries = body
    .filter((row) => signature(row) !== repeat && !isUnused(row, layout.value))
    .map((row) => draftRow(row, layout.value));
  return ok(header ? [...reportTop(header, rows, layout.value), ...entries] : entries);
}

function titleLeftOut(row: Row) {
  return packText.phrase('titleLeftOut', { cell: excerpt(filledCells(row).join(' ')) });
}

/** One full row above a header may be a title, but several suggest that the header is itself an entry. */
function reportTop(header: Row, rows: readonly Row[], { isGuessed, language }: Layout): Candidate[] {
  const above = rows.slice(0, rows.indexOf(header));
  const full = above.filter((row) => !isTitle(row, header));
  const reason = packText.phrase('aboveHeader', { header: header.line });
  if (full.length > 1) return full.map(({ line }) => ({ line, reason }));
  const found = { line: header.line, cells: excerpt(filledCells(header).join(', ')), above: above.length };
  return isGuessed || above.length > 0 ? [{ note: packText.phrase('headerFound', found), language }] : [];
}

/** A template numbers its rows, and fills in their time limits, before anyone has written in them. */
function isUnused({ cells }: Row, { ignored }: Layout): boolean {
  return cells.every((cell, at) => cell === '' || (/^\d+$/.test(cell) && ignored.some(({ index }) => index === at)));
}

/** A lone cell, a gap, and then only full rows. */
function standsApart(first: Row, rest: readonly Row[]): boolean {
  const hasGap = (rest[0]?.line ?? 0) > first.line + 1;
  return hasGap && filledCells(first).length === 1 && rest.every((row) => filledCells(row).length > 1);
}

function draftRow({ line, cells: saved, cutAtComma, mayBeCut }: Row, layout: Layout): Candidate {
  const cells = saved.map((cell) => (cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell));
  const cellAt = (index: number | undefined) => (index === undefined ? '' : (cells[index] ?? ''));
  const extras = cells.filter(
    (cell, index) => index >= layout.width && index !== layout.help && index !== layout.image && cell !== '',
  );
  if (extras[0] !== undefined && !layout.openEnded) {
    return { line, reason: packText.phrase('extraColumn', { cell: excerpt(extras[0]) }) };
  }
  const prompt = cellAt(layout.prompt);
  const answers = [
    ...layout.answers
      .filter(({ index }, position) => position === 0 || cellAt(index) !== '')
      .flatMap(({ index, holdsList }) => splitAnswers(cellAt(index), holdsList)),
    ...extras.flatMap((cell) => splitAnswers(cell, false)),
  ];
  const endsInAnswers =
    !/[.?!:…]\W*$/.test(prompt.slice(-5)) && answers.some((answer) => answer.includes(' ') && answer.includes('?'));
  if (mayBeCut && answers.length > 0 && (endsInAnswers || (cutAtComma && layout.prompt === 0))) {
    return { line, reason: packText.phrase('cutShort', { cell: excerpt(prompt) }) };
  }
  return { line, prompt, answers, help: cellAt(layout.help), ...draftExtras(layout, cellAt) };
}
