/** Which reader a text goes to. */
import { ok, type Refusal, type Result } from '../../base/result.ts';
import type { PackKind } from '../entries.ts';
import { packText } from '../text.ts';
import { draftAiken, isAiken } from './aiken.ts';
import { draftAnki, isAnki } from './anki.ts';
import { checkCandidates } from './check.ts';
import type { Candidate, TreeFormat } from './draft.ts';
import { parseJson } from './json.ts';
import { isFullHeader } from './layout.ts';
import { dropNumbering, splitCards, splitLines } from './lines.ts';
import { readRows } from './rows.ts';
import { draftTree } from './shapes.ts';
import { draftDelimited, draftTable } from './table.ts';
import { parseYaml } from './yaml.ts';

const SAMPLE_LINES = 40;
const SAMPLE_LENGTH = 24_000;
const MIN_BAD_ENTRIES = 20;
const LINE_LABELS = { words: ['word', 'clue'], riddles: ['riddle', 'answer'] };

export function draftText(text: string, filename: string, kind: PackKind): Result<Candidate[]> {
  if (isAnki(text)) return draftAnki(text, kind);
  const format = detectFormat(text, filename);
  if (format === 'JSON' || (format === 'YAML' && /\.ya?ml$/i.test(filename) && !hasHeader(text, kind))) {
    return draftAs(format, text, kind);
  }
  const cards = splitCards(text);
  if (cards) return draftTable(cards, kind, LINE_LABELS[kind]);
  if (hasHeader(text, kind)) return draftAs('table', text, kind);
  if (kind === 'riddles' && isAiken(text)) return ok(draftAiken(text));

  const list = dropNumbering(text);
  const body = list?.text ?? text;
  const rows = splitLines(body, kind, list !== undefined);
  const candidates = rows
    ? draftTable(rows, kind, LINE_LABELS[kind])
    : draftAs(detectFormat(body, filename), body, kind);
  return list && candidates.ok ? ok([...list.notes, ...candidates.value]) : candidates;
}

function draftAs(format: TreeFormat | 'table', text: string, kind: PackKind): Result<Candidate[]> {
  if (format === 'table') {
    const rows = readRows(text, kind);
    return rows.ok ? draftDelimited(rows.value, kind) : rows;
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

/** Under a table's header, cells may hold anything without the file being taken for another format. */
function hasHeader(text: string, kind: PackKind): boolean {
  const top = text.trimStart().slice(0, 4000).split('\n', 12);
  return top.some((line) => !/[[{]|: /.test(line) && isFullHeader(line.replaceAll('"', '').split(/[,;\t|]/), kind));
}

/** Goes by the content, since files get renamed; the extension only settles close calls. */
function detectFormat(text: string, filename: string): TreeFormat | 'table' {
  const lines = text
    .trimStart()
    .slice(0, 20_000)
    .split('\n')
    .filter((line) => !/^\s*(?:#|\/\/|$)/.test(line))
    .slice(0, SAMPLE_LINES)
    .map((line) => line.slice(0, 1200).replaceAll('\u00a0', ' ').trimEnd());
  const isNamedYaml = /\.ya?ml$/i.test(filename);
  const isNamedJson = /\.json$/i.test(filename);

  // A table's title may be in brackets too: [Animals].
  const start = lines.slice(0, 2).join('\n');
  const opensBracket = /^[[{]/.test(start) && (isNamedYaml || isNamedJson || /^[[{]\s*(?:["'[\]{}]|$)/.test(start));
  if (opensBracket) return isNamedYaml ? 'YAML' : 'JSON';
  if (isNamedJson && start.startsWith('/*')) return 'JSON';

  const yamlLines = lines.filter(readsAsYaml).length;
  if (/^(?:---$|%YAML)/.test(lines[0] ?? '') && yamlLines > 0) return 'YAML';
  if (yamlLines * (isNamedYaml ? 4 : 2) > lines.length) return 'YAML';
  // One stray line in a .json or .yaml file is a mistake, not a list of one word.
  if (lines.length <= 1 && (isNamedYaml || isNamedJson)) return 'YAML';
  return 'table';
}

function readsAsYaml(line: string): boolean {
  if (/^\s*[-?](?: |$)|:$|: [[{|>&*]|^ +\w+: /.test(line)) return true;
  // “Riddle: what has keys?,piano” is a row of a table.
  return line.includes(': ') && !/[,;][^\s\d]|\S\t/.test(line);
}
