import { describe, expect, it } from 'vitest';
import { type Card, drawCard } from '../../src/chat/card.ts';
import { drawGallows } from '../../src/games/hangman/draw.ts';
import type { Image } from '../../src/render/image.ts';
import { decodePng } from './decode.ts';

/** How many pixels differ. */
function difference(first: Image, second: Image, where = (_x: number, _y: number) => true) {
  const [a, b] = [first, second].map(decodePng);
  let count = 0;
  for (let at = 0; at < a.width * a.height; at++) {
    if (where(at % a.width, at / a.width) && a.data.readInt32LE(at * 4) !== b.data.readInt32LE(at * 4)) count++;
  }
  return count;
}

describe('drawGallows', () => {
  const awayFromHearts = (x: number, y: number) => x < 335 || y > 120;

  it.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10])('adds something for each miss of %i, in a few KB', (lives) => {
    const pictures = Array.from({ length: lives + 1 }, (_, misses) => drawGallows({ misses, lives, ending: null }));
    for (let misses = 1; misses <= lives; misses++) {
      expect(difference(pictures[misses - 1], pictures[misses], awayFromHearts)).toBeGreaterThan(400);
      expect(pictures[misses].bytes.length).toBeLessThan(7000);
    }
  });

  it('draws each ending differently, and keeps what it drew', () => {
    const [playing, won, lost] = [null, 'won', 'lost'].map((ending) => drawGallows({ misses: 2, lives: 6, ending }));
    expect(Math.min(difference(playing, won), difference(playing, lost))).toBeGreaterThan(5000);
    expect(drawGallows({ misses: 2, lives: 6, ending: 'won' })).toBe(won);
  });

  it('shows the lives left after a win', () => {
    const [more, fewer] = [1, 2].map((misses) => drawGallows({ misses, lives: 6, ending: 'won' }));
    expect(difference(more, fewer)).toBeGreaterThan(400);
  });

  it.each([
    [0, 0],
    [0, 11],
    [-1, 6],
    [Number.NaN, 6],
  ])('refuses %d misses of %d lives', (misses, lives) => {
    expect(() => drawGallows({ misses, lives, ending: null })).toThrow(RangeError);
  });
});

describe('drawCard', () => {
  const game = {
    title: 'Hangman',
    mode: 'classic',
    played: 12,
    won: 7,
    tied: 0,
    runs: 0,
    levels: 0,
    total: 80,
    average: 6.7,
    best: 14,
  };
  const card: Card = { locale: 'en', name: 'Bo Peep', games: [game], rating: 1200, streak: 3, bestStreak: 9 };
  const changed = (change: Partial<Card>) => difference(drawCard(card), drawCard({ ...card, ...change }));

  it.each([
    { name: 'Boy Blue' },
    { rating: null },
    { streak: 4 },
    { bestStreak: 10 },
    { games: [{ ...game, mode: 'daily' }] },
    { games: [{ ...game, runs: 12, levels: 7 }] },
    ...['played', 'won', 'tied', 'total', 'average', 'best'].map((key) => ({ games: [{ ...game, [key]: 55 }] })),
  ])('shows %j', (change) => {
    expect(changed(change)).toBeGreaterThan(50);
  });

  it('draws no box for what the font lacks', () => {
    expect(changed({ name: 'Bo Peep 🐑' })).toBe(0);
    expect(difference(drawCard({ ...card, name: '山田太郎' }), drawCard({ ...card, name: 'Player card' }))).toBe(0);
  });

  it('keeps long names and huge numbers out of the margin', () => {
    const huge = {
      ...card,
      name: 'W'.repeat(32),
      games: [{ ...game, title: 'W'.repeat(40), best: 1e30 }],
      bestStreak: 1e30,
    };
    expect(difference(drawCard(card), drawCard(huge), (x) => x < 16 || x > 664)).toBe(0);
  });

  it('grows by a row for each game', () => {
    const [none, one, nine] = [0, 1, 9].map(
      (count) => decodePng(drawCard({ ...card, games: Array(count).fill(game) })).height,
    );
    expect(one).toBeGreaterThan(none);
    expect(nine - none).toBe(9 * (one - none));
  });
});
