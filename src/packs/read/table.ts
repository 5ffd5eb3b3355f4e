import { ok, type Result } from '../../base/result.ts';
import type { PackKind } from '../entries.ts';
import { packText } from '../text.ts';
import { whyOnlyPoints } from './choices.ts';
import { splitAnswers } from './columns.ts';
import { type Candidate, excerpt, type Problem } from './draft.ts';
import { findLayout, isTitle, type Layout } from './layout.ts';
import { filledCells, type Row } from './rows.ts';

/** The entries in a table: everything below its header, but for repeats of the header in joined files. */
export function draftTable(rows: readonly Row[], kind: PackKind): Result<Candidate[]> {
  const layout = findLayout(rows, kind);
  if (!layout.ok) return layout;
  const { header } = layout.value;
  const signature = (row: Row) => filledCells(row).join('\n').toLowerCase();
  // Under a lone “word” header, a second “word” is a word.
  const repeat = header && filledCells(header).length > 1 ? signature(header) : undefined;
  const body = header ? rows.slice(rows.indexOf(header) + 1) : rows;
  const [first, ...rest] = body;
  if (!header && first && standsApart(first, rest)) {
    const title = {
      line: first.line,
      reason: packText.phrase('titleLeftOut', { cell: excerpt(filledCells(first).join('')) }),
    };
    return ok([title, ...rest.map((row) => draftRow(row, layout.value))]);
  }
  const entries = body.filter((row) => signature(row) !== repeat).map((row) => draftRow(row, layout.value));
  return ok(header ? [...skippedAbove(header, rows), ...entries] : entries);
}

/** One full row above a header may be a title, but several suggest that the header is itself an entry. */
function skippedAbove(header: Row, rows: readonly Row[]): Problem[] {
  const full = rows.slice(0, rows.indexOf(header)).filter((row) => !isTitle(row, header));
  const reason = packText.phrase('aboveHeader', { header: header.line });
  return full.length > 1 ? full.map(({ line }) => ({ line, reason })) : [];
}

/** A lone cell, a gap, and then only full rows. */
function standsApart(first: Row, rest: readonly Row[]): boolean {
  const hasGap = (rest[0]?.line ?? 0) > first.line + 1;
  return hasGap && filledCells(first).length === 1 && rest.every((row) => filledCells(row).length > 1);
}

function draftRow({ line, cells, cutAtComma }: Row, layout: Layout): Candidate {
  const cellAt = (index: number | undefined) => (index === undefined ? '' : (cells[index] ?? ''));
  const extras = cells.filter((cell, index) => index >= layout.width && index !== layout.help && cell !== '');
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
  if (answers.length > 0 && (endsInAnswers || (cutAtComma && layout.prompt === 0))) {
    return { line, reason: packText.phrase('cutShort', { cell: excerpt(prompt) }) };
  }
  const reason = whyOnlyPoints(answers[0] ?? '', layout.options.map(cellAt));
  return reason ? { line, reason } : { line, prompt, answers, help: cellAt(layout.help) };
}
