/** What players type besides answers is understood in their own language. */
import { expect, test } from 'vitest';
import { createRng } from '../../src/base/rng.ts';
import { HOUR, MINUTE } from '../../src/base/time.ts';
import { parseStart } from '../../src/competitions/tournament/starts.ts';
import { parsePosition } from '../../src/games/battleships/placing.ts';
import { withShuffledChoices } from '../../src/sdk/questions.ts';

const MIDNIGHT = Date.UTC(2026, 0, 7);

test.each([
  ['de', 'in 30 Minuten', 30 * MINUTE],
  ['de', 'um 20 Uhr', 20 * HOUR],
  ['es', 'en 2 horas', 2 * HOUR],
  ['fr', 'dans 30 minutes', 30 * MINUTE],
  ['pt-BR', 'às 20h30', 20.5 * HOUR],
  ['pl', 'za 2 godziny', 2 * HOUR],
  ['ru', 'через 30 минут', 30 * MINUTE],
  ['tr', '30 dakika sonra', 30 * MINUTE],
])('%s: a tournament starts %s', (locale, typed, wait) => {
  expect(parseStart(typed, MIDNIGHT, 'UTC', locale)).toEqual({ ok: true, value: MIDNIGHT + wait });
});

test('20h30 is a time of day in French, and a length in English', () => {
  const atNoon = (locale) => parseStart('20h30', MIDNIGHT + 12 * HOUR, 'UTC', locale).value - MIDNIGHT;
  expect([atNoon('fr'), atNoon('en')]).toEqual([20.5 * HOUR, 32.5 * HOUR]);
});

test.each([
  ['B2 waagerecht', true],
  ['b2 pionowo', false],
  ['В2 вниз', false],
  ['в2 по горизонтали', true],
  ['B2 yatay', true],
])('a ship is placed at %s', (typed, across) => {
  expect(parsePosition(typed, 10)).toEqual({ ok: true, value: { square: { column: 1, row: 1 }, across } });
});

test.each([
  ['Alle genannten', true],
  ['Ninguna de las anteriores', true],
  ['Все перечисленные', true],
  ['A und B', true],
  ['Allemagne', false],
])('choices that end in “%s” keep their order: %s', (last, isKept) => {
  const choices = ['1789', '1815', '1848', '1871', last];
  const shuffled = withShuffledChoices({ riddle: '?', answers: ['1789'], choices }, createRng('order')).choices;
  expect(shuffled.join() === choices.join()).toBe(isKept);
});
