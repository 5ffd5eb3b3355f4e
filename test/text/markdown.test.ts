import fc from 'fast-check';
import { expect, test } from 'vitest';
import { squareName } from '../../src/base/grid.ts';
import { gameControlId, parseGameControl } from '../../src/chat/controls.ts';
import { parseSquare } from '../../src/sdk/squares.ts';
import { ENGLISH } from '../../src/text/catalogue.ts';
import { duration } from '../../src/text/duration.ts';
import { clipped, literal } from '../../src/text/markdown.ts';

test.each([
  ['___ and ___', '\\_\\_\\_ and \\_\\_\\_'],
  ['`x`', '\\`x\\`'],
  ['-# small', '\\-# small'],
  ['> quote', '\\> quote'],
  ['1. list', '1\\. list'],
  ['<@1> <t:1:R>', '\\<@1\\> \\<t:1:R\\>'],
  ['@here', '@\u200bhere'],
  ['https://example.com', 'https\\://example.com'],
  ['two\n# lines', 'two # lines'],
  ['\u202eback', 'back'],
])('%j is shown literally', (text, markdown) => {
  expect(literal(text)).toBe(markdown);
});

test('clipping keeps within the length and never splits an emoji', () => {
  const clips = fc.property(fc.string({ unit: 'grapheme' }), fc.integer({ min: 1, max: 9 }), (text, length) => {
    expect(clipped(text, length).length).toBeLessThanOrEqual(length);
    expect(clipped(text, length).isWellFormed()).toBe(true);
  });
  fc.assert(clips, { seed: 1 });
});

test.each([
  ['b4', 'B4'],
  [' A 1 ', 'A1'],
  ['4b', 'B4'],
  ['b,4', 'B4'],
  ['j10', 'J10'],
  ['Ｂ４', 'B4'],
  ...['k1', 'a0', 'a11', '', 'b', 'b4 c5', 'b-4.5'].map((text) => [text, null]),
])('the square %j reads as %s', (text, name) => {
  const square = parseSquare(text, { columns: 10, rows: 10 });
  expect(square.ok ? squareName(square.value) : null).toBe(name);
});

test.each([
  ['g:abc_-1:0:3:letter:A', { sessionId: 'abc_-1', post: 0, stage: 3, name: 'letter', argument: 'A' }],
  ['g:abc:::!resume:', { sessionId: 'abc', post: null, stage: null, name: '!resume', argument: '' }],
])('the control %s, as sent messages carry it, is read and made', (id, control) => {
  expect(parseGameControl(id)).toEqual(control);
  expect(gameControlId(control)).toBe(id);
});

test.each([
  [59_940, '59.9 s'],
  [59_960, '1 min 0 s'],
  [3_599_600, '1 h 0 min'],
])('%i ms is %s', (ms, text) => {
  expect(duration(ms, ENGLISH)).toBe(text);
});
