import { ok, type Result } from '../../base/result.ts';
import { MAX_ANSWERS, type PackKind } from '../entries.ts';
import { checkWord } from '../letters.ts';
import { packText } from '../text.ts';
import { type Columns, findColumns } from './columns.ts';
import { excerpt, refuseAt } from './draft.ts';
import { fieldOf, NOUNS, nameOf } from './names.ts';
import { filledCells, type Row } from './rows.ts';

/** What a table's columns hold. */
export interface Layout extends Columns {
  prompt: number;
  header: Row | undefined;
  /** A filled cell from here on has no meaning, unless `openEnded` makes it a further answer. */
  width: number;
  openEnded: boolean;
}

const MAX_TITLE_ROWS = 10;
const MAX_COLUMNS = 200;
const PLAIN_NAMES = ['word', 'clue', 'hint', 'definition', 'description', 'riddle', 'question', 'answer'];

/** Goes by the header if there is one, and by position if not. */
export function findLayout(rows: readonly Row[], kind: PackKind): Result<Layout> {
  const wide = rows.find((row) => row.cells.findLastIndex((cell) => cell !== '') >= MAX_COLUMNS);
  if (wide) return refuseAt(wide.line, packText.phrase('tooManyColumns', { most: MAX_COLUMNS, kind }));
  const header = findHeader(rows, kind);
  return header ? readHeader(header, kind) : inferLayout(rows, kind);
}

function findHeader(rows: readonly Row[], kind: PackKind): Row | undefined {
  const top = rows.slice(0, MAX_TITLE_ROWS + 1);
  const named = (row: Row) => filledCells(row).filter((cell) => fieldOf(cell, 'words') ?? fieldOf(cell, 'riddles'));
  const isLabel = (cell: string) => /^[^\s?!]+(?: [^\s?!]+)?$/.test(cell);
  const certain = top.find((row) => {
    const fields = new Set(row.cells.map((cell) => fieldOf(cell, kind)));
    return fields.has('prompt') && fields.has(kind === 'words' ? 'help' : 'answer');
  });
  if (certain) return certain;

  // A less certain header has only titles above it.
  const underTitles = (row: Row, index: number) => top.slice(0, index).every((above) => isTitle(above, row));
  return top.find((row, index) => {
    const [filled, names] = [filledCells(row), named(row)];
    if (names.length === 0 || !underTitles(row, index)) return false;
    if (filled.length > 1) return names.length > 1 || (filled.every(isLabel) && isPlainName(names[0] ?? ''));
    const isOnlyColumn = top.slice(index).every((below) => filledCells(below).length === 1);
    return (
      isOnlyColumn &&
      fieldOf(names[0] ?? '', kind) === 'prompt' &&
      (index === 0 || nameOf(names[0] ?? '') === NOUNS[kind])
    );
  });
}

/** Unlike “tip” or “puzzle”, these make a header on their own. */
function isPlainName(label: string): boolean {
  return !/\d/.test(label) && PLAIN_NAMES.includes(nameOf(label));
}

/** In a plain list, the words above “word” are not its title. */
export function isTitle(row: Row, header: Row): boolean {
  const [first = '', ...rest] = filledCells(row);
  if (rest.length > 0) return first.endsWith(':');
  const isSetApart = row.line === 1 && header.line === 3;
  return filledCells(header).length > 1 || first.includes(' ') || !checkWord(first).ok || isSetApart;
}

function readHeader(header: Row, kind: PackKind): Result<Layout> {
  const labels = header.cells.slice(0, MAX_COLUMNS);
  const columns = findColumns(labels, kind);
  if (!columns.ok) return refuseAt(header.line, columns);
  const { help, answers, options } = columns.value;

  // In “animal,clue” the one unknown column can only be the word.
  const unknown = labels.flatMap((label, index) => (label !== '' && !fieldOf(label, kind) ? [index] : []));
  const prompt = columns.value.prompt ?? (unknown.length === 1 ? unknown[0] : undefined);
  if (prompt === undefined || (kind === 'riddles' && answers.length === 0)) {
    const missing = prompt === undefined ? NOUNS[kind] : 'answer';
    return refuseAt(header.line, packText.phrase('missingColumn', { name: missing }));
  }

  const firstAnswer = answers[0]?.index ?? labels.length;
  const unnamed = labels.flatMap((label, index) => (label === '' && index > firstAnswer ? [index] : []));
  const lastNamed = labels.findLastIndex((label) => label !== '');
  return ok({
    header,
    prompt,
    help,
    options,
    answers: [...answers, ...unnamed.map((index) => ({ index, holdsList: false }))],
    width: labels.length,
    openEnded: answers.some(({ index }) => index === lastNamed),
  });
}

function inferLayout(rows: readonly Row[], kind: PackKind): Result<Layout> {
  const first = Math.min(MAX_COLUMNS, ...rows.map((row) => row.cells.findIndex((cell) => cell !== '')));
  const prompt = first + Number(isNumbered(rows, kind));
  const layout = { header: undefined, options: [], prompt, width: prompt + 2, openEnded: kind === 'riddles' };
  if (kind === 'words') {
    const wide = rows.filter((row) => filledCells(row).length > 2 + prompt - first);
    if (wide[0] && wide.length * 2 >= rows.length) {
      return refuseAt(wide[0].line, packText.phrase('unnamedColumns'));
    }
    return ok({ ...layout, help: prompt + 1, answers: [] });
  }

  let help: number | undefined;
  const whole = rows.filter((row) => !row.cutAtComma);
  for (let index = prompt + 2; index <= prompt + MAX_ANSWERS + 1; index++) {
    const filled = whole.filter((row) => row.cells[index]);
    const hints = filled.filter((row) => readsAsHint(row.cells[index] ?? '', row.cells[prompt + 1] ?? ''));
    if (hints[0] === undefined || hints.length * 10 < filled.length) continue;
    if (help !== undefined || hints.length * 3 < filled.length * 2) {
      const cell = excerpt(hints[0].cells[index] ?? '');
      return refuseAt(hints[0].line, packText.phrase('hintOrAnswer', { cell }));
    }
    help = index;
  }
  return ok({ ...layout, help, answers: [{ index: prompt + 1, holdsList: false }] });
}

/** Whether the first column only counts the rows. */
function isNumbered(rows: readonly Row[], kind: PackKind): boolean {
  const cells = rows.map(filledCells);
  const needed = kind === 'words' ? 2 : 3;
  return cells.length > 1 && cells.every((row, index) => row[0] === String(index + 1) && row.length >= needed);
}

/** A hint is a sentence; another answer is a name, often with the first answer in it. */
function readsAsHint(cell: string, answer: string): boolean {
  if (cell.includes('|') || ` ${cell.toLowerCase()} `.includes(` ${answer.toLowerCase()} `)) return false;
  const words = cell.replace(/^(?:an?|the) /, '').split(/\s+/).length;
  const isSentenceCase = /^\p{Lu}\p{Ll}* \p{Ll}/u.test(cell) && /^\p{Ll}/u.test(answer);
  return words > 2 || isSentenceCase || /\p{Ll}{3}[.?!…]$/u.test(cell);
}
