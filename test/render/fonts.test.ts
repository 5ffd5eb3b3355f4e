/** What pictures may say is checked against the fonts' own tables, since a canvas draws a box without complaint. */
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { Bitmap } from '../../src/render/bitmap.ts';
import { hasGlyphs, needsComfortaa } from '../../src/render/coverage.ts';
import { Palette } from '../../src/render/palette.ts';
import { drawableText, drawText, textWidth } from '../../src/render/text.ts';
import { ALPHABETS, isNative, PACK_LANGUAGES } from '../../src/text/alphabets.ts';

const CHARACTERS = Array.from({ length: 0x2300 }, (_, code) => String.fromCharCode(code));
const style = { sizePx: 40, colour: '#000000' };

/** The characters with a glyph, from a TrueType file's `cmap` of format 4. */
function charactersIn(file: string): Set<string> {
  const bytes = readFileSync(createRequire(import.meta.url).resolve(`@expo-google-fonts/${file}`));
  const word = (at: number) => bytes.readUInt16BE(at);
  const cmap = bytes.readUInt32BE(bytes.indexOf('cmap') + 8);
  const tables = Array.from({ length: word(cmap + 2) }, (_, index) => cmap + bytes.readUInt32BE(cmap + 8 + 8 * index));
  const table = tables.find((at) => word(at) === 4) ?? Number.NaN;
  const size = word(table + 6);
  const found = new Set<string>();
  for (let end = table + 14; end < table + 14 + size; end += 2) {
    const [first, delta, offsetAt] = [word(end + size + 2), word(end + 2 * size + 2), end + 3 * size + 2];
    for (let code = first; code <= word(end); code++) {
      const glyph = word(offsetAt) ? word(offsetAt + word(offsetAt) + 2 * (code - first)) : (code + delta) & 0xffff;
      if (glyph) found.add(String.fromCharCode(code));
    }
  }
  return found;
}

function drawn(text: string): string {
  const bitmap = new Bitmap(new Palette([style.colour]), 160, 70);
  drawText(bitmap, text, 5, 35, style);
  return bitmap.pixels.join('');
}

test.each([
  ['fredoka/500Medium/Fredoka_500Medium.ttf', (character: string) => !needsComfortaa(character)],
  ['fredoka/600SemiBold/Fredoka_600SemiBold.ttf', (character: string) => !needsComfortaa(character)],
  [
    'comfortaa/700Bold/Comfortaa_700Bold.ttf',
    (character: string) => hasGlyphs(character) || !needsComfortaa(character),
  ],
])('%s has every character that is drawn in it', (file, isDrawn) => {
  const has = charactersIn(file);
  expect(has.has('\u202f')).toBe(false);
  expect(CHARACTERS.filter((character) => isDrawn(character) && !has.has(character))).toEqual([]);
});

test.each(PACK_LANGUAGES)('every letter of %s is drawn as itself', (language) => {
  const letters = CHARACTERS.filter(
    (character) => isNative(character, language) && character.normalize() === character,
  );
  expect(letters.length).toBeGreaterThanOrEqual(2 * ALPHABETS[language].letters.length);
  expect(letters.filter((letter) => drawableText(letter) !== letter)).toEqual([]);
  // A font that failed to load would draw the same box for each.
  expect(new Set([...ALPHABETS[language].letters].map(drawn)).size).toBe(ALPHABETS[language].letters.length);
});

test('a line is in one font, and the narrow space is a space', () => {
  expect(textWidth('Wę', style) - textWidth('ę', style)).not.toBeCloseTo(textWidth('W', style));
  expect(drawn('1\u202f000')).toBe(drawn('1 000'));
});
