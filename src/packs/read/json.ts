import { ok, type Result } from '../../base/result.ts';
import { TOO_MANY_ENTRIES } from '../entries.ts';
import { packText } from '../text.ts';
import { MAX_DEPTH, MAX_ITEMS, MAX_TOKENS, refuseAt, type Tree } from './draft.ts';
import { parseYaml } from './yaml.ts';

/** In JSON known to be valid, commas and colons say nothing that position doesn't. */
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|[[\]{}\n]|[\w.+-]+/g;

/**
 * `JSON.parse` judges the syntax, but would turn 1.10 into 1.1, drop repeated keys and forget the lines, so the
 * tree comes from the tokens. The YAML parser would do all of that, several times more slowly.
 */
export function parseJson(text: string): Result<Tree> {
  if (!isValidJson(text)) return parseYaml(text, 'JSON');
  const enclosing: { line: number; values: Tree[] }[] = [];
  let open: (typeof enclosing)[number] = { line: 1, values: [] };
  let [line, count] = [1, 0];
  for (const [token] of text.matchAll(TOKEN)) {
    if (token === '\n') {
      line++;
    } else if (token === '[' || token === '{') {
      if (enclosing.push(open) > MAX_DEPTH) return refuseAt(line, packText.phrase('tooDeep'));
      open = { line, values: [] };
    } else if (token === ']' || token === '}') {
      const closed = open;
      open = enclosing.pop() ?? open;
      open.values.push(token === ']' ? { type: 'list', line: closed.line, items: closed.values } : toMap(closed));
    } else {
      open.values.push({ type: 'text', line, text: textOf(token) });
    }
    // A map has two values to an entry.
    if (open.values.length > MAX_ITEMS * 2) return TOO_MANY_ENTRIES;
    if (++count > MAX_TOKENS) return packText.refuse('tooManyValues');
  }
  return ok(open.values[0] ?? { type: 'list', line, items: [] });
}

function isValidJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

function textOf(token: string): string {
  if (token.startsWith('"')) return String(JSON.parse(token));
  return token === 'null' ? '' : token;
}

function toMap({ line, values }: { line: number; values: readonly Tree[] }): Tree {
  const pairs = values.flatMap((key, index) => {
    const value = values[index + 1];
    return index % 2 === 0 && key.type === 'text' && value ? [{ line: key.line, key: key.text, value }] : [];
  });
  return { type: 'map', line, pairs };
}
