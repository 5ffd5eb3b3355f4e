import { describe, expect, it } from 'vitest';
import { checkWord } from '../../src/packs/letters.ts';
import { isProfane } from '../../src/packs/profanity.ts';
import { letterOf } from '../../src/text/alphabets.ts';
import { english } from './helpers.ts';

describe('letterOf', () => {
  it.each(Object.entries({ a: 'A', Z: 'Z', É: 'E', é: 'E', ñ: 'N', Ø: 'O', ø: 'O', ł: 'L', İ: 'I', ı: 'I', ệ: 'E' }))(
    'reveals %s with %s',
    (character, letter) => expect(letterOf(character)).toBe(letter),
  );

  it.each([' ', '-', "'", '7', '!', 'ß', 'æ', 'ж', '猫', '🐑', '', 'ab'])('has no button for “%s”', (character) => {
    expect(letterOf(character)).toBeNull();
  });
});

describe('checkWord', () => {
  it.each([
    ['  polar \u00a0 bear\t', 'polar bear'],
    ['yo–yo', 'yo-yo'],
    ['Jack-o’-lantern', "Jack-o'-lantern"],
    ['cafe\u0301', 'café'],
    ['zero\u200bwidth', 'zerowidth'],
    ['é'.repeat(30).normalize('NFD'), 'é'.repeat(30)],
  ])('tidies %j', (text, value) => expect(checkWord(text)).toEqual({ ok: true, value }));

  it.each([
    ['', 'at least one letter'],
    ["- '", 'at least one letter'],
    ['R2D2', '“2” can’t be guessed'],
    ['кошка', '“к” can’t be guessed'],
    ['Straße', 'Write it as “ss”'],
    ['a\u0007b', 'hidden character'],
    ['a'.repeat(31), 'the most is 30'],
  ])('refuses %j', (text, reason) => {
    expect(english(checkWord(text))).toContain(reason);
  });
});

describe('isProfane', () => {
  const innocent = `peacock, cockatoo, Scunthorpe, assassin, bass, shiitake, cocktail, analysis, title, grape, cockpit, cumin,
    assortment, rapper, artisanal, blue tit, pussy willow, Moby Dick, Charles Dickens, Essex, therapist, cucumber, class,
    shuttlecock, button, arsenal, Uranus, document, sextant, a b c, it's a hit`;
  it.each(innocent.split(/,\s+/))('lets %s through', (text) => expect(isProfane(text)).toBe(false));

  it.each([
    'fuck',
    'FÜCK',
    'f u c k',
    'f-u-c-k',
    'fu\u200bck',
    'sh1t',
    'shiiit',
    'bullshit',
    'a shit cockpit',
    'cockpitfuck',
  ])('stops %s', (text) => expect(isProfane(text)).toBe(true));
});
