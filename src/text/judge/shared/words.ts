/** Lower-case words and numbers, without accents or punctuation. */
export type Words = readonly string[];

/** Letters that Unicode does not decompose, and what people type for them. */
const PLAIN_LETTERS: Readonly<Record<string, string>> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ı: 'i',
  ς: 'σ',
  ё: 'е',
};
const SPOKEN_SIGNS = new Map(Object.entries({ '&': 'and', '+': 'plus', '=': 'equals', '#': 'sharp' }));

const APOSTROPHES = /['‘’ʼ`´′]/g;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}|\u20e3/gu;
// In other scripts a mark makes a different letter: か is not が, nor и й.
const ACCENTS = /([\p{Script=Latin}\p{Script=Greek}\p{Script=Hebrew}\p{Script=Arabic}])\p{M}+/gu;
// A number keeps its sign, zeros and separators, because -5, 007 and 1.10 are not 5, 7 and 110.
const NUMBER = /(?:(?<![\p{L}\d.-])-?\.?)?\d+(?:[.,:/-]\d+)*(?:(?:st|nd|rd|th)(?!\p{L}))?/u;
const TOKEN = new RegExp(`${NUMBER.source}|[\\p{L}\\p{Nl}][\\p{L}\\p{M}]*|[^\\P{N}\\d]+|[&+=]|(?<=\\p{L})#`, 'gu');

export function toWords(text: string): Words {
  const tokens = fold(text.replace(APOSTROPHES, '').replace(/[™®©ℹ]/g, ' ')).match(TOKEN) ?? [];
  return tokens.map((token) => SPOKEN_SIGNS.get(token) ?? tidyNumber(token));
}

/** What is left of a text without its words and spaces. */
export function toSymbols(text: string): string {
  return text
    .replace(APOSTROPHES, "'")
    .replace(/[“”]/g, '"')
    .normalize('NFKC')
    .replace(INVISIBLE, '')
    .replace(/[\p{L}\p{N}\s\p{Emoji_Modifier}]/gu, '');
}

export function fold(text: string): string {
  if (!/[^ -~]/.test(text)) return text.toLowerCase();
  return text
    .replace(INVISIBLE, '')
    .normalize('NFKD')
    .toLowerCase()
    .replace(ACCENTS, '$1')
    .normalize('NFC')
    .replace(/[^ -~]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .replace(/[\p{Pd}−]/gu, '-')
    .replaceAll('⁄', '/');
}

/** Keeps the accents, and has one form of each letter, apostrophe and dash. Only in Turkish is I the capital of ı. */
export function lowerCase(text: string, language?: string): string {
  const plain = text.replace(INVISIBLE, '').replace(APOSTROPHES, "'").normalize('NFKC');
  return (language === 'tr' ? plain.replaceAll('I', 'ı') : plain)
    .replaceAll('İ', 'i')
    .toLowerCase()
    .replace(/[\p{Pd}−]/gu, '-');
}

export function isNumeral(word: string): boolean {
  return /\p{N}/u.test(word);
}

function tidyNumber(token: string): string {
  if (/^-?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/.test(token)) return token.replaceAll(',', '');
  return token.replace(/^(-?)\./, (_, sign: string) => `${sign}0.`);
}
