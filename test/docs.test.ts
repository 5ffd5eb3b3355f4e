import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../src/paths.ts';

const read = (path: string) => readFileSync(packagePath(path), 'utf8');

const PAGES = [
  ...readdirSync(packagePath('')),
  ...readdirSync(packagePath('docs'), { recursive: true, encoding: 'utf8' }).map((name) => `docs/${name}`),
  ...readdirSync(packagePath('examples')).map((name) => `examples/${name}/README.md`),
].filter((path) => path.endsWith('.md') && existsSync(packagePath(path)));

const CODE_BLOCK = /^ *```[\s\S]*?^ *```/gm;
const CODE_SPAN = /`[^`\n]*`/g;
/** An inline link or image, an HTML one, or a reference's definition. */
const LINK = /(?<=\]\(|\b(?:src|href)="|^\[[^\]]+\]: )[^\s")]+/gm;

/** As GitHub makes them, which numbers a heading that is repeated. */
function anchorsOf(markdown: string): string[] {
  const headings = markdown.replace(CODE_BLOCK, '').match(/(?<=^#+ ).+/gm) ?? [];
  const slugs = headings.map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
  return slugs.map((slug, index) => {
    const earlier = slugs.slice(0, index).filter((other) => other === slug).length;
    return earlier ? `${slug}-${earlier}` : slug;
  });
}

function brokenLinks(page: string, markdown: string): string[] {
  const links = markdown.replace(CODE_BLOCK, '').replace(CODE_SPAN, '').match(LINK) ?? [];
  return links.filter((link) => {
    if (/^[a-z]+:/.test(link)) return false;
    const [file, anchor] = link.split('#');
    if (!file) return !anchorsOf(markdown).includes(anchor ?? '');
    const target = posix.join(posix.dirname(page), file);
    if (!existsSync(packagePath(target))) return true;
    return anchor !== undefined && !anchorsOf(read(target)).includes(anchor);
  });
}

test.each(PAGES)('every relative link and anchor in %s resolves', (page) => {
  expect(brokenLinks(page, read(page))).toEqual([]);
});

test('a missing file, picture or heading is found', () => {
  const markdown = [
    '# The `/quiz` host’s turn',
    '[a](#the-quiz-hosts-turn) [b](../README.md#parlour) [c](https://example.org/#x) `[d](code.md)`',
    '[e](gone.md) [f](../README.md#gone) [g](#a-comment) <img src="images/gone.png">',
    '```sh\n# A comment\n```',
  ].join('\n');
  expect(brokenLinks('docs/new.md', markdown)).toEqual([
    'gone.md',
    '../README.md#gone',
    '#a-comment',
    'images/gone.png',
  ]);
});
