import { describe, expect, it } from 'vitest';
import { Bitmap } from '../../src/render/bitmap.ts';
import { Palette } from '../../src/render/palette.ts';
import { drawableText, drawText, fitText, textWidth } from '../../src/render/text.ts';

const style = { sizePx: 40, colour: '#000000' };

describe('drawText', () => {
  it.each([
    ['left', 100, 1],
    ['center', 100, 0],
    ['right', 100, -1],
  ])('aligns %s, with capitals centred on y', (align, x, side) => {
    const bitmap = new Bitmap(new Palette([style.colour]), 200, 100);
    drawText(bitmap, 'HOH', x, 50, { ...style, align });
    const inked = [...bitmap.pixels.keys()].filter((at) => bitmap.pixels[at]);
    const middle = (values: number[]) => (Math.min(...values) + Math.max(...values) + 1) / 2;
    expect(Math.abs(middle(inked.map((at) => at % 200)) - x - (side * textWidth('HOH', style)) / 2)).toBeLessThan(2);
    expect(Math.abs(middle(inked.map((at) => Math.floor(at / 200))) - 50)).toBeLessThan(2);
  });
});

describe('fitText', () => {
  it('leaves, then shrinks, then cuts', () => {
    const width = textWidth('Battleships', style);
    expect(fitText('Battleships', width, style)).toEqual({ text: 'Battleships', sizePx: 40 });
    expect(fitText('Battleships', width - 1, style)).toEqual({ text: 'Battleships', sizePx: 36 });
    const cut = fitText('Battleships', width / 2, style);
    expect(cut.text).toMatch(/^Bat.*…$/);
    expect(textWidth(cut.text, cut)).toBeLessThanOrEqual(width / 2);
  });
});

describe('drawableText', () => {
  it.each([
    ['Zoë_99', 'Zoë_99'],
    ['Zoe\u0308', 'Zoë'],
    ['Nguyễn', 'Nguyen'],
    ['𝓕𝓪𝓷𝓬𝔂', 'Fancy'],
    ['👩‍🌾 Bo🐑Peep ❤️', 'Bo Peep'],
    ['g\u0336l\u0336itch\n\u202e', 'glitch'],
    ['山田', null],
    ['Mr Иван', 'Mr Иван'],
    ['Żółć Işık', 'Żółć Işık'],
    ['Ελένη', 'Ελένη'],
    ['Mr 山田', null],
    ['שרה', null],
    ['🐑', null],
    ['', null],
  ])('spells %j as %j', (text, spelt) => {
    expect(drawableText(text)).toBe(spelt);
  });
});
