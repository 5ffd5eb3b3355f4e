const ROMAN = /^m{0,3}(cm|cd|d?c{0,3})(xc|xl|l?x{0,3})(ix|iv|v?i{0,3})$/;
const ROMAN_VALUES: Readonly<Record<string, number>> = { i: 1, v: 5, x: 10, l: 50, c: 100, d: 500, m: 1000 };
const NOT_ROMAN = new Set('mix div di mi li cd dc md cv mc cm mm ml cc'.split(' '));

/** A lone letter is a number only after a name: "Charles V" is the fifth, but "V" is a letter. */
export function fromRoman(word: string, followsWord: boolean): string | undefined {
  if (!ROMAN.test(word) || NOT_ROMAN.has(word)) return undefined;
  if (word.length <= 1 && !(followsWord && /[ivx]/.test(word))) return undefined;
  const values = [...word].map((letter) => ROMAN_VALUES[letter] ?? 0);
  return String(values.reduce((sum, value, index) => sum + (value < (values[index + 1] ?? 0) ? -value : value), 0));
}
