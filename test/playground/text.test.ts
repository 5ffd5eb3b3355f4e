import { expect, test } from 'vitest';
import { readLine, readOptions } from '../../src/playground/page/command-line.ts';
import { type Markup, parseMarkdown } from '../../src/playground/page/markdown.ts';
import { menuFor } from '../../src/playground/page/suggestions.ts';
import { formatTimestamp } from '../../src/playground/page/time.ts';
import type { PageCommand } from '../../src/playground/protocol.ts';

function outline(node: Markup): string {
  if (typeof node === 'string') return node;
  if (!('children' in node)) return `{${Object.values(node).join(' ')}}`;
  return `{${node.kind === 'tag' ? node.tag : node.kind} ${node.children.map(outline).join('')}}`;
}

test.each([
  ['**a** *b* _c_ __d__ ~~e~~ ||f||', '{strong a} {em b} {em c} {u d} {s e} {spoiler f}'],
  ['***a***', '{strong {em a}}'],
  [String.raw`\*\*a\*\* \_ \_ \\ \a`, String.raw`**a** _ _ \ \a`],
  [String.raw`**a\*\*b**`, '{strong a**b}'],
  ['snake_case_name and 2 * 3 * 4', 'snake_case_name and 2 * 3 * 4'],
  ['___ and ___', '{u {em  and }}'],
  ['`_ _ **a**` ``a`b``', '{code _ _ **a**} {code a`b}'],
  ['```js\n# a\n<@1>\n```\nb', '{pre # a\n<@1>}b'],
  ['# a\n## b\n### c\n#### d\n-# e\nf # g', '{h2 a}{h3 b}{h4 c}#### d\n{small e}f # g'],
  ['\\# a\n\\-# b\n\\> c', '# a\n-# b\n> c'],
  ['> a\n> ## b\nc', '{blockquote a\n{h3 b}}c'],
  ['>>> a\nb', '{blockquote a\nb}'],
  ['- a\n* **b**\n1. c\nd', '{ul {li a}{li {strong b}}}{p 1. c}d'],
  [
    '<@1> <#2> </pack add:3> <t:4> <t:5:R> \\<@6>',
    '{user 1} {channel 2} {command pack add} {time 4 f} {time 5 R} <@6>',
  ],
  ['[a](https://example.com) https://example.com/a_b_.', '{link a} {link https://example.com/a_b_}.'],
  ['[a](javascript:b) <i>🐑', '[a](javascript:b) <i>🐑'],
])('markdown %j', (text, expected) => {
  expect(parseMarkdown(text).map(outline).join('')).toBe(expected);
});

const option = (name: string, kind: string, more = {}) => ({
  name,
  kind,
  description: '',
  required: false,
  autocomplete: false,
  choices: [],
  ...more,
});
const COMMANDS = [
  {
    name: 'play',
    options: [
      option('mode', 'choice', { choices: [{ name: 'Level by level', value: 'levels' }] }),
      option('lives', 'integer', { min: 1 }),
      option('word', 'text'),
    ],
  },
  { name: 'pack add', options: [option('file', 'file', { required: true })] },
] as PageCommand[];

test.each([
  ['/play', {}],
  ['/play mode:levels lives: 3 ', { mode: 'levels', lives: 3 }],
  ['/play mode:level BY level word:a b:c word:d', { mode: 'levels', word: 'a b:c word:d' }],
])('the line %j is read', (text, expected) => {
  expect(readOptions(readLine(text, COMMANDS), {})).toEqual(expected);
});

test.each([
  ['/play levels', 'not an option'],
  ['/play mode:other', 'must be one of: Level by level'],
  ['/play lives:', 'needs a value'],
  ['/play lives:1.5', 'whole number'],
  ['/play lives:0', 'at least 1'],
  ['/pack add', 'needs file'],
  ['/pack add file:typed.csv', 'Choose a file'],
])('the line %j is explained', (text, reason) => {
  expect(() => readOptions(readLine(text, COMMANDS), {})).toThrow(reason);
});

test.each([
  ['/p', '/play ', true],
  ['add', '/pack add ', true],
  ['/play', '/play mode:', false],
  ['/play li', '/play lives:', true],
  ['/play mode:level b', '/play mode:Level by level ', true],
  ['/play mode:levels ', '/play mode:levels lives:', false],
  ['/play word:polar l', '/play word:polar lives:', false],
  ['/pack add ', '/pack add file:', true],
])('%j suggests %j first, taken by Enter: %s', (text, first, preselect) => {
  const menu = menuFor(text, readLine(text, COMMANDS), COMMANDS, {}, []);
  expect([menu.suggestions[0].text, menu.preselect]).toEqual([first, preselect]);
});

test('a timestamp is in the seat’s language', () => {
  const now = Date.UTC(2026, 0, 15, 12);
  expect(formatTimestamp(now + 120_000, 'R', now, 'de')).toBe('in 2 Minuten');
  expect(formatTimestamp(now, 'D', now, 'ru')).toContain('января');
});
