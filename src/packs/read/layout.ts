/** Finds a table's header, or without one works out which column is which. */
import { ok, type Result } from '../../base/result.ts';
import type { PackLanguage } from '../../text/alphabets.ts';
import { MAX_ANSWERS, MAX_COLUMNS, type PackKind } from '../entries.ts';
import { couldBeWord } from '../letters.ts';
import { isAddress } from '../pictures.ts';
import { packText } from '../text.ts';
import { type Columns, findChoices, findColumns } from './columns.ts';
import { excerpt, refuseAt } from './draft.ts';
import { fieldOf, languageNamed, NOUNS, nameOf, namesASide } from './names.ts';
import { filledCells, type Row } from './rows.ts';

/** What a table's columns hold. */
export interface Layout extends Columns {
  prompt: number;
  header: Row | undefined;
  /** The header could also be read as an entry. */
  isGuessed?: boolean;
  /** Of the words or answers, if the header names it. */
  language?: PackLanguage | undefined;
  /** A filled cell from here on has no meaning, unless `openEnded` makes it a further answer. */
  width: number;
  openEnded: boolean;
}

const MAX_TITLE_ROWS = 10;
const PLAIN_NAMES = ['word', 'clue', 'hint', 'definition', 'description', 'riddle', 'question', 'answer'];

/** Goes by the header if there is one, and if not by the format's own `labels` or by position. */
export function findLayout(rows: readonly Row[], kind: PackKind, labels?: string[]): Result<Layout> {
  const wide = rows.find((row) => row.cells.findLastIndex((cell) => cell !== '') >= MAX_COLUMNS);
  if (wide) return refuseAt(wide.line, packText.phrase('tooManyColumns', { most: MAX_COLUMNS, kind }));
  const header = findHeader(rows, kind, labels !== undefined);
  const sides = header && isFullHeader(header.cells, kind) ? undefined : findSides(rows, kind);
  const top = sides ?? (header && { header, labels: header.cells });
  if (!top && !labels) return inferLayout(rows, kind);
  const layout = readHeader(top?.labels ?? labels ?? [], top?.header.line ?? 1, kind);
  if (!layout.ok) return layout;
  const isGuessed = top && !isFullHeader(top.header.cells, kind);
  const played = sides?.header.cells[sides.labels.indexOf(kind === 'words' ? 'word' : 'answer')];
  return ok({ ...layout.value, header: top?.header, isGuessed, language: played ? languageNamed(played) : undefined });
}

/** Whether these cells name both halves of an entry. */
export function isFullHeader(cells: readonly string[], kind: PackKind): boolean {
  const fields = new Set(cells.map((cell) => fieldOf(cell, kind)));
  if (!fields.has('prompt')) return false;
  return kind === 'words' ? fields.has('help') : fields.has('answer') || findChoices(cells) !== undefined;
}

/** A header such as “English, Spanish”, and the labels that it stands for. In a list of languages it is an entry. */
function findSides(rows: readonly Row[], kind: PackKind): { header: Row; labels: string[] } | undefined {
  const at = rows.slice(0, MAX_TITLE_ROWS + 1).findIndex((row) => filledCells(row).length > 1);
  const [header, next] = [rows[at], rows[at + 1]];
  if (!header || !next || !header.cells.every(isLabel)) return undefined;
  // Bare words above it are entries that have no clue.
  if (
    rows
      .slice(0, at)
      .some(({ line, cells }) => line === header.line - 1 && couldBeWord(cells[0] ?? '') && !cells[0]?.includes(' '))
  )
    return undefined;
  const isName = (cell: string) =>
    namesASide(cell) || (fieldOf(cell, 'words') ?? fieldOf(cell, 'riddles')) !== undefined;
  const [front = -1, back = -1] = header.cells.flatMap((cell, index) => (isName(cell) ? [index] : []));
  const areSides = (row: Row) => [front, back].some((index) => namesASide(row.cells[index] ?? ''));
  if (back === -1 || !areSides(header) || areSides(next)) return undefined;
  return { header, labels: header.cells.with(front, NOUNS[kind]).with(back, kind === 'words' ? 'clue' : 'answer') };
}

function isLabel(cell: string): boolean {
  return /^(?:[^\s?!]+(?: [^\s?!]+)?)?$/.test(cell);
}

export function findHeader(rows: readonly Row[], kind: PackKind, mustBeFull = false): Row | undefined {
  const top = rows.slice(0, MAX_TITLE_ROWS + 1);
  const named = (row: Row) => filledCells(row).filter((cell) => fieldOf(cell, 'words') ?? fieldOf(cell, 'riddles'));
  const certain = top.find((row) => isFullHeader(row.cells, kind));
  if (certain || mustBeFull) return certain;

  // A less certain header has only titles above it.
  const underTitles = (row: Row, index: number) => top.slice(0, index).every((above) => isTitle(above, row));
  return top.find((row, index) => {
    const [filled, names] = [filledCells(row), named(row)];
    if (!underTitles(row, index)) return false;
    if (kind === 'riddles' && findChoices(row.cells)?.key !== undefined) return true;
    if (names.length === 0) return false;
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
  return filledCells(header).length > 1 || first.includes(' ') || !couldBeWord(first) || isSetApart;
}

function readHeader(cells: readonly string[], line: number, kind: PackKind): Result<Omit<Layout, 'header'>> {
  const labels = cells.slice(0, MAX_COLUMNS);
  const columns = findColumns(labels, kind);
  if (!columns.ok) return refuseAt(line, columns);
  const { answers, choices, ignored } = columns.value;

  // In “animal,clue” the one unknown column can only be the word.
  const unknown = ignored.flatMap(({ label, index }) => (label !== '' && !fieldOf(label, kind) ? [index] : []));
  const prompt = columns.value.prompt ?? (unknown.length === 1 ? unknown[0] : undefined);
  if (prompt === undefined || (kind === 'riddles' && answers.length === 0)) {
    const missing = prompt === undefined ? NOUNS[kind] : 'answer';
    return refuseAt(line, packText.phrase('missingColumn', { name: missing }));
  }

  // Beside choices, an unnamed column is as likely to hold a wrong answer as a right one.
  const firstAnswer = choices ? labels.length : (answers[0]?.index ?? labels.length);
  const unnamed = labels.flatMap((label, index) => (label === '' && index > firstAnswer ? [index] : []));
  const lastNamed = labels.findLastIndex((label) => label !== '');
  return ok({
    ...columns.value,
    prompt,
    ignored: ignored
      .filter(({ index }) => index !== prompt && !unnamed.includes(index))
      .map(({ index, label }) => ({ index, label: label || `#${index + 1}` })),
    answers: [...answers, ...unnamed.map((index) => ({ index, holdsList: false }))],
    width: labels.length,
    openEnded: !choices && answers.some(({ index }) => index === lastNamed),
  });
}

function inferLayout(rows: readonly Row[], kind: PackKind): Result<Layout> {
  const first = Math.min(MAX_COLUMNS, ...rows.map((row) => row.cells.findIndex((cell) => cell !== '')));
  const prompt = first + Number(isNumbered(rows, kind));
  const layout = { header: undefined, ignored: [], prompt, width: prompt + 2, openEnded: kind === 'riddles' };
  if (kind === 'words') {
    const wide = rows.filter((row) => filledCells(row).length > 2 + prompt - first);
    if (wide[0] && wide.length * 2 >= rows.length) {
      return refuseAt(wide[0].line, packText.phrase('unnamedColumns'));
    }
    return ok({ ...layout, help: prompt + 1, answers: [] });
  }

  if (rows[0] && rows.every((row) => endsInKey(filledCells(row).slice(1 + prompt - first)))) {
    return refuseAt(rows[0].line, packText.phrase('unnamedChoices'));
  }

  const image = rows
    .map(({ cells }) => cells.findIndex((cell, at) => at > prompt + 1 && isAddress(cell)))
    .find((at) => at !== -1);
  let help: number | undefined;
  const whole = rows.filter((row) => !row.cutAtComma);
  for (let index = prompt + 2; index <= prompt + MAX_ANSWERS + 1; index++) {
    if (index === image) continue;
    const filled = whole.filter((row) => row.cells[index]);
    const hints = filled.filter((row) => readsAsHint(row.cells[index] ?? '', row.cells[prompt + 1] ?? ''));
    if (hints[0] === undefined || hints.length * 10 < filled.length) continue;
    if (help !== undefined || hints.length * 3 < filled.length * 2) {
      const cell = excerpt(hints[0].cells[index] ?? '');
      return refuseAt(hints[0].line, packText.phrase('hintOrAnswer', { cell }));
    }
    help = index;
  }
  return ok({ ...layout, help, image, answers: [{ index: prompt + 1, holdsList: false }] });
}

/** Whether the last of these cells points to one of the others, which are then options and not all right. */
function endsInKey(cells: readonly string[]): boolean {
  const [options, key = ''] = [cells.slice(0, -1), cells.at(-1)];
  const places = [...'ABCDEF'].slice(0, options.length).flatMap((letter, index) => [letter, String(index + 1)]);
  return options.length > 2 && (places.includes(key) || options.includes(key));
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
