import { expect, test } from 'vitest';
import { blockQuote, literal } from '../../src/text/markdown.ts';

test.each(['discord.gg/abcdef', 'see DISCORD.com/invite/abc', 'https://discord.gift/abc', 'www.example.org/x'])(
  '%s reads the same and is no address',
  (text) => {
    expect(literal(text)).not.toMatch(/\w\.\w+\//);
    expect(literal(text).replace(/[\\\u200b]/g, '')).toBe(text);
  },
);

test.each(['\u0301', '\u0301\u200d', '\u0489'])('a pile of %j is cut to three marks', (mark) => {
  expect(literal(`a${mark.repeat(500)}b`).match(/\p{M}/gu)).toHaveLength(3);
});

test.each(['Vie\u0323\u0302t', 'น้ำที่', 'ကျော်', '1️⃣', '👩‍❤️‍👩', 'e.g. 1.5/2'])('%s is left as it is', (text) => {
  expect(literal(text)).toBe(text);
});

test('a block quote keeps line breaks, escapes each line, and stays short', () => {
  expect(blockQuote('one\n\n# two')).toBe('> one\n> \u200b\n> \\# two');
  expect(blockQuote('a\n'.repeat(400)).split('\n')).toHaveLength(16);
});
