/** From JSON or YAML, once it is parsed, to drafts. */
import { ok, type Result } from '../../base/result.ts';
import type { PackKind } from '../entries.ts';
import { packText } from '../text.ts';
import { draftExtras, findColumns, splitAnswers, type Value } from './columns.ts';
import { type Candidate, excerpt, ignoredColumns, type Pair, reasonOf, refuseAt, type Tree } from './draft.ts';
import { fieldOf, NOUNS, nameOf } from './names.ts';
import { draftTable } from './table.ts';
import { decodeTriviaDb } from './trivia-db.ts';

/** What a Red-DiscordBot trivia list holds besides questions. */
const RED_KEYS = ['AUTHOR', 'DESCRIPTION', 'CONFIG', '$schema'];
const WRAPPER_NAMES = [
  'word',
  'wordlist',
  'riddle',
  'question',
  'entrie',
  'item',
  'data',
  'list',
  'pack',
  'trivia',
  'result',
];
const LABEL_NAMES = ['name', 'title', 'author', 'description', 'version', 'kind', 'category', 'language'];

/** The entries in JSON or YAML, whichever of the usual shapes it has. */
export function draftTree(tree: Tree, kind: PackKind): Result<Candidate[]> {
  if (tree.type === 'text')
    return refuseAt(tree.line, packText.phrase('notAList', { kind, value: excerpt(tree.text) }));
  if (tree.type === 'list') return draftList(tree.items, kind);

  const pairs = tree.pairs.filter(({ key }) => !RED_KEYS.includes(key));
  if (isOneEntry(pairs, kind))
    return ok(splitAtRepeats(pairs).map((entry) => draftObject(entry, entry[0]?.line ?? tree.line, kind)));
  const wrappers = findWrappers(pairs, kind);
  if (wrappers.length === 0) return ok(pairs.map((pair) => draftPair(pair, kind)));

  const ignored = pairs.filter((pair) => pair.value.type !== 'text' && !wrappers.includes(pair)).map(({ key }) => key);
  const candidates: Candidate[][] = ignored.length > 0 ? [[{ note: ignoredColumns(ignored) }]] : [];
  for (const { value } of wrappers) {
    const inner = draftTree(value, kind);
    if (!inner.ok) return inner;
    candidates.push(inner.value);
  }
  return ok(candidates.flat());
}

function isOneEntry(pairs: readonly Pair[], kind: PackKind): boolean {
  const hasPrompt = pairs.some(({ key, value }) => fieldOf(key, kind) === 'prompt' && value.type === 'text');
  const fields = pairs.map(({ key }) => fieldOf(key, kind));
  // A map of words may well have “word” and “clue” among them.
  return hasPrompt && (fields.includes('answer') || fields.every(Boolean));
}

/** “Q: … A: … Q: … A: …” is a map to YAML, and a list to whoever typed it. */
function splitAtRepeats(pairs: readonly Pair[]): Pair[][] {
  const starts = pairs.flatMap(({ key }, index) => (key === pairs[0]?.key ? [index] : []));
  return starts.map((start, index) => pairs.slice(start, starts[index + 1]));
}

/** The keys that hold the entries, as in `{ "title": "Pets", "words": […] }`; none if the keys are the entries. */
function findWrappers(pairs: readonly Pair[], kind: PackKind): Pair[] {
  const holdsEntries = ({ value }: Pair) =>
    value.type === 'list'
      ? value.items.length > 0 && value.items.every((item) => item.type === 'list' || isObject(item, kind))
      : value.type === 'map' && !isObject(value, kind);
  const rest = pairs.filter(({ key, value }) => value.type !== 'text' || !LABEL_NAMES.includes(nameOf(key)));
  const collections = rest.filter(({ value }) => value.type !== 'text');

  const named = collections.filter(({ key }) => WRAPPER_NAMES.includes(nameOf(key)));
  const ownKind = named.filter(({ key }) => fieldOf(key, kind) === 'prompt');
  // Among many keys, “list” or “data” is just another entry.
  if (named.length > 0 && (collections.length <= 2 || named.some(holdsEntries))) return ownKind[0] ? ownKind : named;
  if (rest.every(holdsEntries)) return rest;
  const [only] = rest;
  return kind === 'words' && rest.length === 1 && only?.value.type === 'list' && !only.key.includes('?') ? rest : [];
}

/** A map with named fields, as opposed to one from words to clues or from riddles to answers. */
function isObject(tree: Tree, kind: PackKind): boolean {
  if (tree.type !== 'map') return false;
  const fields = tree.pairs.filter(({ key }) => fieldOf(key, 'words') ?? fieldOf(key, 'riddles'));
  return fields.length > 1 || fields.some(({ key }) => fieldOf(key, kind) && tree.pairs.length <= 4);
}

function draftList(items: readonly Tree[], kind: PackKind): Result<Candidate[]> {
  const rows = items.map((item) => ({
    line: item.line,
    cells: item.type === 'list' ? flatTexts(item.items) : undefined,
  }));
  if (rows.every((row): row is { line: number; cells: string[] } => row.cells !== undefined)) {
    return draftTable(
      rows.filter(({ cells }) => cells.some((cell) => cell !== '')),
      kind,
    );
  }
  return ok(items.filter((item) => item.type !== 'text' || item.text !== '').map((item) => draftItem(item, kind)));
}

function flatTexts(items: readonly Tree[]): string[] | undefined {
  return items.every((item) => item.type === 'text') ? items.map(({ text }) => text.trim()) : undefined;
}

function draftItem(item: Tree, kind: PackKind): Candidate {
  const { line } = item;
  if (item.type === 'text') return { line, prompt: item.text, answers: [], help: '' };
  if (item.type === 'list') {
    const [prompt, second, third, extra] = item.items;
    if (kind === 'words' ? third : extra) return { line, reason: packText.phrase('listTooLong') };
    if (kind === 'words') return assemble(line, prompt, [], second);
    return assemble(line, prompt, second ? [{ value: second, holdsList: false }] : [], third);
  }
  const [first, second] = item.pairs;
  return first && !second && !fieldOf(first.key, kind) ? draftPair(first, kind) : draftObject(item.pairs, line, kind);
}

function draftPair({ line, key, value }: Pair, kind: PackKind): Candidate {
  const prompt: Tree = { type: 'text', line, text: key.replace(/(?<=[.?!]) (?:Answer|A)$/i, '') };
  if (value.type === 'map') return draftObject(value.pairs, line, kind, prompt);
  if (kind === 'riddles') return assemble(line, prompt, [{ value, holdsList: false }], undefined);
  if (value.type === 'text') return assemble(line, prompt, [], value);
  return { line, reason: packText.phrase('listForClue', { word: excerpt(key) }) };
}

function draftObject(saved: readonly Pair[], line: number, kind: PackKind, key?: Tree): Candidate {
  const pairs = decodeTriviaDb(saved);
  const columns = findColumns(
    pairs.map((pair) => pair.key),
    kind,
  );
  if (!columns.ok) return { line, reason: reasonOf(columns) };
  const valueAt = (index: number | undefined) => (index === undefined ? undefined : pairs[index]?.value);
  const prompt = valueAt(columns.value.prompt) ?? key;
  if (!prompt) return { line, reason: packText.phrase('missingKey', { name: NOUNS[kind] }) };
  const answers = columns.value.answers.flatMap(({ index, holdsList }, position) => {
    const value = valueAt(index);
    return value && (position === 0 || !isUnset(value)) ? [{ value, holdsList }] : [];
  });
  if (columns.value.choices?.options.some(({ index }) => plainValue(valueAt(index)) === undefined)) {
    return { line, reason: packText.phrase('optionNotText') };
  }
  const draft = assemble(line, prompt, answers, valueAt(columns.value.help));
  return 'prompt' in draft ? { ...draft, ...draftExtras(columns.value, (index) => plainValue(valueAt(index))) } : draft;
}

/** A map counts as a list, as in `options: { A: cat, B: dog }`. */
function plainValue(tree: Tree | undefined): Value {
  if (tree?.type === 'map')
    return flatTexts(tree.pairs.toSorted((a, b) => a.key.localeCompare(b.key, 'en')).map(({ value }) => value));
  if (tree?.type === 'text') return isUnset(tree) ? '' : tree.text;
  return textsIn(tree);
}

function textsIn(tree: Tree | undefined): string[] | undefined {
  return tree && flatTexts(tree.type === 'list' ? tree.items : [tree]);
}

function isUnset(tree: Tree): boolean {
  return tree.type === 'text' && (tree.text === '' || tree.mayBeNull === true);
}

function assemble(
  line: number,
  prompt: Tree | undefined,
  answerFields: readonly { value: Tree; holdsList: boolean }[],
  help: Tree | undefined,
): Candidate {
  const answers: string[][] = [];
  for (const { value, holdsList } of answerFields) {
    const texts = value.type === 'text' ? splitAnswers(value.text, holdsList) : textsIn(value);
    if (!texts) return { line, reason: packText.phrase('answerNotText') };
    answers.push(texts);
  }
  // Of several hints, the first is used.
  const firstHelp = help?.type === 'list' ? help.items[0] : help;
  if (prompt && prompt.type !== 'text') return { line, reason: packText.phrase('promptNotText') };
  if (firstHelp && firstHelp.type !== 'text') return { line, reason: packText.phrase('helpNotText') };
  return {
    line,
    prompt: prompt?.text ?? '',
    answers: answers.flat(),
    help: !firstHelp || isUnset(firstHelp) ? '' : firstHelp.text,
  };
}
