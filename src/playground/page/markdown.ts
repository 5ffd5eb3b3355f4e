/** Discord's markdown, read into a tree. Nothing here makes HTML, so text can only ever be text. */

type Tag =
  'strong' | 'em' | 'u' | 's' | 'h2' | 'h3' | 'h4' | 'small' | 'blockquote' | 'ul' | 'li' | 'p' | 'code' | 'pre';

export type Markup =
  | string
  | { kind: 'tag'; tag: Tag; children: Markup[] }
  | { kind: 'spoiler'; children: Markup[] }
  | { kind: 'link'; url: string; children: Markup[] }
  | { kind: 'user' | 'role' | 'channel'; id: string }
  | { kind: 'command'; name: string }
  | { kind: 'time'; seconds: number; style: string };

/** A sticky pattern, and what to make of its captures. */
type Rule = [pattern: RegExp, make: (...captures: string[]) => Markup];

const tag = (name: Tag, children: Markup[]): Markup => ({ kind: 'tag', tag: name, children });
const around = (name: Tag) => (inner: string) => tag(name, parse(inner, INLINE));

const INLINE: Rule[] = [
  [/\\([^\dA-Za-z\s])/y, (character) => character],
  [/```(?:[\w+-]+\n)?\n*(.+?)\n*```\n?/sy, (code) => tag('pre', [code])],
  [/(`+)(.*?[^`])\1(?!`)/sy, (_ticks, code) => tag('code', [code])],
  [/\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/sy, around('strong')],
  [/__((?:\\.|[^\\])+?)__(?!_)/sy, around('u')],
  [/\*(?=\S)((?:\*\*|\\.|[^*\\])+?)(?<!\s)\*(?!\*)/sy, around('em')],
  [/(?<![\dA-Za-z])_((?:__|\\.|[^\\_])+?)_\b/sy, around('em')],
  [/~~((?:\\.|[^\\])+?)~~/sy, around('s')],
  [/\|\|((?:\\.|[^\\])+?)\|\|/sy, (inner) => ({ kind: 'spoiler', children: parse(inner, INLINE) })],
  [
    /\[((?:\\.|[^\\\]])+)\]\(<?(https?:\/\/[^\s)>]+)>?\)/y,
    (label, url) => ({ kind: 'link', url, children: parse(label, INLINE) }),
  ],
  [/<(https?:\/\/[^\s>]+)>/y, (url) => ({ kind: 'link', url, children: [url] })],
  [/(https?:\/\/[^\s<]+[^\s<.,:;"')\]])/y, (url) => ({ kind: 'link', url, children: [url] })],
  [/<@!?(\d+)>/y, (id) => ({ kind: 'user', id })],
  [/<@&(\d+)>/y, (id) => ({ kind: 'role', id })],
  [/<#(\d+)>/y, (id) => ({ kind: 'channel', id })],
  [/<\/([^:<>\n]+):\d+>/y, (name) => ({ kind: 'command', name })],
  [
    /<t:(-?\d{1,12})(?::([tTdDfFsSR]))?>/y,
    (seconds, style = 'f') => ({ kind: 'time', seconds: Number(seconds), style }),
  ],
  [/<a?(:\w+:)\d+>/y, (name) => name],
];

function list(lines: string): Markup {
  const items = lines.trimEnd().split('\n');
  return tag(
    'ul',
    items.map((item) => around('li')(item.replace(/^ *[-*] +/, ''))),
  );
}

/** These count only at the start of a line, and take the line's end with them. */
const LINES: Rule[] = [
  [/^### +(.+)\n*/my, around('h4')],
  [/^## +(.+)\n*/my, around('h3')],
  [/^# +(.+)\n*/my, around('h2')],
  [/^-# +(.+)\n?/my, around('small')],
  [/^((?: *[-*] +.+\n?)+)/my, list],
  [/^ *(\d{1,9}\. +.+)\n?/my, around('p')],
];

const QUOTES: Rule[] = [
  [/^>>> (.+)/msy, (inner) => tag('blockquote', parse(inner, [...LINES, ...INLINE]))],
  [/^((?:> .*\n?)+)/my, (lines) => tag('blockquote', parse(lines.replace(/^> |\n$/gm, ''), [...LINES, ...INLINE]))],
];

function matchAt(text: string, position: number, rules: Rule[]): [node: Markup, length: number] {
  for (const [pattern, make] of rules) {
    pattern.lastIndex = position;
    const match = pattern.exec(text);
    if (match) return [make(...match.slice(1)), match[0].length];
  }
  return [text.charAt(position), 1];
}

function parse(text: string, rules: Rule[]): Markup[] {
  const nodes: Markup[] = [];
  for (let position = 0; position < text.length; ) {
    const [node, length] = matchAt(text, position, rules);
    const last = nodes.at(-1);
    if (typeof node === 'string' && typeof last === 'string') nodes[nodes.length - 1] = last + node;
    else nodes.push(node);
    position += length;
  }
  return nodes;
}

export function parseMarkdown(text: string): Markup[] {
  return parse(text.trim(), [...QUOTES, ...LINES, ...INLINE]);
}
