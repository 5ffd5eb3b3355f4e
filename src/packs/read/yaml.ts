import { Composer, type CST, isAlias, isMap, isScalar, isSeq, Lexer, LineCounter, Parser, type YAMLError } from 'yaml';
import { ok, type Phrase, type Refusal, type Result } from '../../base/result.ts';
import { MAX_PACK_BYTES, TOO_MANY_ENTRIES } from '../entries.ts';
import { packText } from '../text.ts';
import { excerpt, MAX_DEPTH, MAX_ITEMS, MAX_TOKENS, type Pair, refuseAt, type Tree, type TreeFormat } from './draft.ts';

const MAX_ALIASES = 100;
const MAX_FAULTS = 10;
/** A value and the comma or line break after it make three tokens or more. */
const MAX_SEPARATORS = MAX_TOKENS / 3;
/** A file that gets this far has the rest of its tokens counted first, which is far quicker than parsing them. */
const COUNT_AHEAD_AT = 60_000;

/**
 * Also reads JSON that `JSON.parse` refuses, forgiving a trailing comma or 007 and finding the line of the rest.
 * `isCut` is for the start of a file, where a fault in the second half may be due to the cut.
 */
export function parseYaml(source: string, format: TreeFormat, { isCut = false } = {}): Result<Tree> {
  // Text copied from a web page is indented with no-break spaces, and hand-written JSON has comments.
  const spaced = source.replaceAll('\u00a0', ' ');
  const text = format === 'JSON' ? spaced.replace(/^[ \t]*\/\/.*/gm, '') : spaced;
  const counter = new LineCounter();
  const lineOf = (offset: number) => counter.linePos(offset).line;
  const tokens = tokenise(text, counter);
  if (!tokens.ok) return tokens;

  // The library's own check for repeated keys is quadratic, and would refuse the whole file.
  const composer = new Composer({ schema: 'failsafe', uniqueKeys: false, resolveKnownTags: false });
  keepFirstFaults(composer);
  const roots: Tree[] = [];
  for (const document of composer.compose(tokens.value, true, text.length)) {
    const error = document.errors.find(({ pos }) => !isCut || pos[0] < text.length / 2);
    if (error) return explain(error, text, format, lineOf);
    const root = convert(document.contents, format, lineOf);
    if (!root.ok) return root;
    if (root.value.type !== 'text' || root.value.text !== '') roots.push(root.value);
  }
  if (roots[1]) return refuseAt(roots[1].line, packText.phrase('secondDocument'));
  return ok(roots[0] ?? { type: 'list', line: 1, items: [] });
}

/** Feeds the parser a token at a time, to stop as soon as a limit is passed. */
function tokenise(text: string, counter: LineCounter): Result<CST.Token[]> {
  const parser = new Parser(counter.addNewLine);
  const tokens: CST.Token[] = [];
  let count = 0;
  counter.addNewLine(0);
  for (const lexeme of new Lexer().lex(text)) {
    for (const token of parser.next(lexeme)) {
      tokens.push(token);
      if (token.type === 'error') return ok(tokens);
    }
    const line = counter.lineStarts.length;
    const open = parser.stack.at(-1);
    if (parser.stack.length > MAX_DEPTH) return refuseAt(line, packText.phrase('tooDeep'));
    if (open && 'items' in open && open.items.length > MAX_ITEMS) return TOO_MANY_ENTRIES;
    if (++count === COUNT_AHEAD_AT && hasTooManyTokens(text)) return packText.refuse('tooManyValues');
  }
  return ok([...tokens, ...parser.end()]);
}

/** The library makes an Error of every fault, and junk can have a million. It has no option to stop. */
function keepFirstFaults(composer: Composer): void {
  type OnError = (source: unknown, code: string, message: string, isWarning?: boolean) => void;
  const report: OnError = Reflect.get(composer, 'onError');
  let faults = 0;
  const onError: OnError = (source, code, message, isWarning) => {
    if (!isWarning && ++faults <= MAX_FAULTS) report(source, code, message);
  };
  Reflect.set(composer, 'onError', onError);
}

function hasTooManyTokens(text: string): boolean {
  if (text.length - text.replace(/[,\n]+/g, '').length > MAX_SEPARATORS) return true;
  let count = 0;
  for (const _ of new Lexer().lex(text)) if (++count > MAX_TOKENS) return true;
  return false;
}

function explain(error: YAMLError, text: string, format: TreeFormat, lineOf: (offset: number) => number): Refusal {
  const [offset] = error.pos;
  // The library points at where it gave up looking for the closing quote, not at the opening one.
  const quote = /^Missing closing (["'])quote/.exec(error.message)?.[1];
  if (quote) return refuseAt(lineOf(text.lastIndexOf(quote, offset - 1)), packText.phrase('unclosedQuote', { quote }));
  const tab = format === 'YAML' ? text.search(/^ *\t[ \t]*\S/m) : -1;
  if (tab !== -1 && lineOf(tab) <= lineOf(offset) + 1) {
    return refuseAt(lineOf(tab), packText.phrase('tabs'));
  }
  const line = lineOf(Math.min(offset, text.trimEnd().length));
  // For JSON the library's wording would be about YAML.
  if (format === 'JSON') return refuseAt(line, packText.phrase('invalidJson'));
  return refuseAt(line, packText.phrase('invalidYaml', { cause: error.message.replace(/\s+/g, ' ').slice(0, 100) }));
}

function convert(root: unknown, format: TreeFormat, lineOf: (offset: number) => number): Result<Tree> {
  const anchors = new Map<string, { tree: Tree; length: number }>();
  let [aliases, aliasedLength] = [0, 0];
  let refusal: Refusal | undefined;

  const fail = (line: number, reason: Phrase): Tree => {
    refusal ??= refuseAt(line, reason);
    return { type: 'text', line, text: '' };
  };

  const visit = (node: unknown, parentLine: number): Tree => {
    if (isAlias(node)) {
      const line = lineOf(node.range?.[0] ?? 0);
      if (++aliases > MAX_ALIASES) return fail(line, packText.phrase('tooManyAliases', { most: MAX_ALIASES }));
      const target = anchors.get(node.source);
      aliasedLength += target?.length ?? 0;
      if (aliasedLength > MAX_PACK_BYTES) return fail(line, packText.phrase('aliasesTooLarge'));
      if (target) return { ...target.tree, line };
      return fail(line, packText.phrase('unknownAlias', { alias: excerpt(`*${node.source}`) }));
    }
    if (!isScalar(node) && !isSeq(node) && !isMap(node)) return { type: 'text', line: parentLine, text: '' };

    const [start, end] = node.range ?? [0, 0];
    const line = lineOf(start);
    const aliasesBefore = aliases;
    let tree: Tree;
    if (isSeq(node)) {
      tree = { type: 'list', line, items: node.items.map((item) => visit(item, line)) };
    } else if (isMap(node)) {
      tree = { type: 'map', line, pairs: node.items.map(({ key, value }) => visitPair(visit(key, line), value)) };
    } else {
      // To YAML, “Love Potion #9” ends in a comment.
      const numbered = node.type === 'PLAIN' && /^\d.*/.exec(node.comment ?? '');
      tree = visitText(`${node.value ?? ''}${numbered ? ` #${numbered[0]}` : ''}`, node.type === 'PLAIN', line);
    }
    // Aliases of aliases are how a few lines grow into gigabytes.
    if (node.anchor && aliases === aliasesBefore) anchors.set(node.anchor, { tree, length: end - start });
    else if (node.anchor) anchors.delete(node.anchor);
    return tree;
  };

  const visitPair = (key: Tree, value: unknown): Pair => {
    if (key.type !== 'text') fail(key.line, packText.phrase('keyNotText'));
    return { line: key.line, key: key.type === 'text' ? key.text : '', value: visit(value, key.line) };
  };

  const visitText = (text: string, isUnquoted: boolean, line: number): Tree => {
    if (!isUnquoted) return { type: 'text', line, text };
    if (format === 'YAML') return { type: 'text', line, text, mayBeNull: text === 'null' || text === '~' };
    // YAML would take a comment, or two values with no comma between them, for one piece of text.
    if (!/^[\w.+-]*$/.test(text)) return fail(line, packText.phrase('unquotedJson', { value: excerpt(text) }));
    return { type: 'text', line, text: text === 'null' ? '' : text };
  };

  const tree = visit(root, 1);
  return refusal ?? ok(tree);
}
