import { CsvError, type Options, parse } from 'csv-parse/sync';
import { ok, type Refusal, type Result } from '../../base/result.ts';
import { MAX_ENTRIES, MAX_ROWS, type PackKind, TOO_MANY_ENTRIES } from '../entries.ts';
import { couldBeWord } from '../letters.ts';
import { packText } from '../text.ts';
import { lineAt, refuseAt } from './draft.ts';
import { fieldOf } from './names.ts';

export interface Row {
  /** As a spreadsheet numbers it, where a cell of several lines is still one row. */
  line: number;
  /** Trimmed. At least one is filled. */
  cells: string[];
  /** The first cell seems to end at a comma that belongs to its sentence. */
  cutAtComma?: boolean;
  /** The first cell has no quotes to show where it ends. */
  mayBeCut?: boolean;
}

interface TextRow extends Row {
  /** The line of the text on which it starts. */
  textLine: number;
}

/** In order of preference, where two fit equally well. */
const DELIMITERS = ['\t', ',', ';', '|'];
const SAMPLE_CHARACTERS = 16_000;
const SAMPLE_ROWS = 50;

const SEP_LINE = /^(\n*) *"?sep=([^\n"])"?[,;\t ]*$/im;
/** A comma with a space after it, as in prose, and then a conjunction or a comma with no space, as between cells. */
const PROSE_COMMA = /^[^",]*\p{L}, (?:(?:but|yet|and|so|though) |[^", ]+,? [^"]*,[^\s,])/u;

/** Splits CSV, TSV or a plain list into its filled rows. */
export function readRows(text: string, kind: PackKind, separator?: string): Result<Row[]> {
  const sepLine = SEP_LINE.exec(text.slice(0, 100));
  const declared = sepLine?.index === 0 ? sepLine[2] : separator;
  const body = dropEmptyTail(sepLine?.index === 0 ? text.replace(SEP_LINE, '$1') : text);
  const delimiter = declared ? ok(declared) : chooseDelimiter(body, kind);
  if (!delimiter.ok) return delimiter;
  const { rows, refusal } = split(body, delimiter.value, MAX_ROWS);
  return refusal ?? ok(rows);
}

export function filledCells(row: Row): string[] {
  return row.cells.filter((cell) => cell !== '');
}

/** A spreadsheet saves every row that was ever formatted, which can be hundreds of thousands. */
function dropEmptyTail(text: string): string {
  return text.replace(/(?<![\s,;])[\s,;]+$/, (tail) => tail.split('\n', 1).join(''));
}

function chooseDelimiter(text: string, kind: PackKind): Result<string> {
  // The semicolon that ends an HTML entity separates nothing.
  const sample = text
    .replace(/\n{2,}/g, '\n')
    .slice(0, SAMPLE_CHARACTERS)
    .replace(/&(?:#\w+|[a-zA-Z][a-z]+);/g, 'e');
  const [best, next] = DELIMITERS.filter((delimiter) => sample.includes(delimiter))
    .map((delimiter) => ({ delimiter, fit: measureFit(sample, delimiter, kind) }))
    .filter(({ fit }) => fit > 0)
    .sort((a, b) => b.fit - a.fit);
  if (best?.delimiter === ',' && next?.delimiter === ';' && best.fit === next.fit) {
    return refuseAt(lineAt(text, text.indexOf(';')), packText.phrase('unclearDelimiter'));
  }
  return ok(best?.delimiter ?? ',');
}

/** Each sign outweighs all those after it. */
function measureFit(sample: string, delimiter: string, kind: PackKind): number {
  const { rows } = split(sample, delimiter, SAMPLE_ROWS);
  const divided = rows.filter(
    (row) => row.cells.length > 1 && (kind === 'riddles' || couldBeWord(filledCells(row)[0] ?? '')),
  );
  const paired = divided.filter((row) => filledCells(row).length > 1);
  const lines = sample.split('\n');
  const signs = [
    rows.some((row) => row.cells.length > 1 && row.cells.filter((cell) => fieldOf(cell, kind)).length > 1) ? 1 : 0,
    paired.length,
    // In a sentence, a space follows the comma or semicolon.
    paired.filter(({ textLine }) => lines[textLine - 1]?.replaceAll(`${delimiter} `, '').includes(delimiter)).length,
    divided.length,
    rows.filter((row) => row.cells.length > 1).length,
  ];
  return signs.reduce((fit, sign) => fit * (SAMPLE_ROWS + 2) + sign, 0);
}

/** Gives the rows before a fault too, since a sample may end in the middle of one. */
function split(text: string, delimiter: string, maxRows: number, rtrim = true): { rows: TextRow[]; refusal?: Refusal } {
  const options: Options = { delimiter, record_delimiter: '\n', ltrim: true, rtrim };
  const lines = text.split('\n');
  const rows: TextRow[] = [];
  let [count, lastLine, breaksInCells] = [0, 0, 0];
  let refusal: Refusal | undefined;

  const keep = (cells: string[], endLine: number) => {
    const textLine = endLine + 1 - lineAt(cells.join(''), Number.POSITIVE_INFINITY);
    const line = textLine - breaksInCells;
    [count, lastLine, breaksInCells] = [count + 1, endLine, breaksInCells + endLine - textLine];
    // Stray quotes are forgiven within a line. Across lines they would swallow the rows between them.
    if (cells.some((cell) => cell.startsWith('"') && cell.includes('\n'))) {
      if (!isStrictCsv(lines.slice(textLine - 1, endLine).join('\n'), options)) refusal ??= unclosedQuote(line);
    }
    const cutAtComma = delimiter === ',' && PROSE_COMMA.test(lines[textLine - 1]?.slice(0, 2000) ?? '');
    const mayBeCut = !lines[textLine - 1]?.startsWith('"');
    const row = { line, textLine, cells: cells.map(cleanCell), cutAtComma, mayBeCut };
    if (row.cells.some((cell) => cell !== '')) rows.push(row);
  };

  try {
    parse(text, {
      ...options,
      relax_quotes: true,
      relax_column_count: true,
      skip_empty_lines: true,
      to: maxRows + 1,
      on_record: (cells: string[], info) => {
        keep(cells, info.lines);
        return cells;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    // Trimming on the right rules out a cell that only starts with a quotation: "Boo!" says who?
    if (rtrim && error.code !== 'CSV_QUOTE_NOT_CLOSED') return split(text, delimiter, maxRows, false);
    const textLine = lines.findIndex((each, index) => index >= lastLine && each.includes('"')) + 1;
    refusal ??= unclosedQuote(textLine - breaksInCells);
  }
  if (count <= maxRows) return { rows, refusal };
  return { rows, refusal: rows.length > MAX_ENTRIES ? TOO_MANY_ENTRIES : packText.refuse('tooManyEmptyRows') };
}

/** `="007"` is how exports stop a spreadsheet from making a number of it. */
function cleanCell(cell: string): string {
  return cell.trim().replace(/^="([^"]*)"$/, '$1');
}

function isStrictCsv(text: string, options: Options): boolean {
  try {
    parse(text, options);
    return true;
  } catch {
    return false;
  }
}

function unclosedQuote(line: number): Refusal {
  return refuseAt(line, packText.phrase('unclosedCell'));
}
