/**
 * The letters that hangman has keys for. Folding is by table, since stripping accents would merge letters that a
 * language keeps apart, such as Й and И.
 */
import { LANGUAGE_NAMES, LANGUAGES } from './languages.ts';

/** Packs play in two languages more than Parlour speaks. */
export const PACK_LANGUAGES = [...LANGUAGES, 'uk', 'el'] as const;
export type PackLanguage = (typeof PACK_LANGUAGES)[number];

export const PACK_LANGUAGE_NAMES: Readonly<Record<PackLanguage, string>> = {
  ...LANGUAGE_NAMES,
  uk: 'Українська',
  el: 'Ελληνικά',
};

interface Alphabet {
  /** The capitals that can be guessed, in alphabetical order. */
  letters: string;
  /** The same, in the order of how often the language uses them. */
  commonestFirst: string;
  /** For a letter, the other capitals that it reveals. */
  folds: Readonly<Record<string, string>>;
  /** Small letters that take two squares. */
  doubles?: Readonly<Record<string, string>>;
}

const A_TO_Z = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

export const ALPHABETS: Readonly<Record<PackLanguage, Alphabet>> = {
  en: { letters: A_TO_Z, commonestFirst: 'EAIRTONSLCUDPMHGBFYWKVXZJQ', folds: {} },
  de: { letters: `${A_TO_Z}ÄÖÜ`, commonestFirst: 'ENRSIATHLUDGCMOBKFWZPÜÄVÖJYXQ', folds: {}, doubles: { ß: 'ss' } },
  es: {
    letters: 'ABCDEFGHIJKLMNÑOPQRSTUVWXYZ',
    commonestFirst: 'AEORINSLCTDUMPBGVHFJZQÑYXKW',
    folds: { A: 'Á', E: 'É', I: 'Í', O: 'Ó', U: 'ÚÜ' },
  },
  fr: {
    letters: A_TO_Z,
    commonestFirst: 'EAIRNSTOULCPMDGBVHFQXYJZKW',
    folds: { A: 'ÀÂ', C: 'Ç', E: 'ÉÈÊË', I: 'ÎÏ', O: 'Ô', U: 'ÙÛÜ', Y: 'Ÿ' },
    doubles: { œ: 'oe', æ: 'ae' },
  },
  'pt-BR': {
    letters: A_TO_Z,
    commonestFirst: 'AEORISNTCDMULPGBVHFQZJXKWY',
    folds: { A: 'ÁÀÂÃ', C: 'Ç', E: 'ÉÊ', I: 'Í', O: 'ÓÔÕ', U: 'ÚÜ' },
  },
  pl: { letters: 'AĄBCĆDEĘFGHIJKLŁMNŃOÓPRSŚTUWYZŹŻ', commonestFirst: 'AIOEZNRWSTCKYDPMULJŁBGĘHĄÓŻŚĆFŃŹ', folds: {} },
  ru: {
    letters: 'АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ',
    commonestFirst: 'ОЕАИНТСРВЛКМДПУЯЫЬГЗБЧЙХЖШЮЦЩЭФЪ',
    folds: { Е: 'Ё' },
  },
  tr: {
    letters: 'ABCÇDEFGĞHIİJKLMNOÖPRSŞTUÜVYZ',
    commonestFirst: 'AEİNRLIKDMYTUSBOÜŞZGÇHVCPÖĞFJ',
    folds: { A: 'Â', İ: 'Î', U: 'Û' },
  },
  uk: {
    letters: 'АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ',
    commonestFirst: 'ОАНИІВТЕРСКЛУДМПЯЗЬБГЧХЙЦШЖЮЇЄЩФҐ',
    folds: {},
  },
  el: {
    letters: 'ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ',
    commonestFirst: 'ΑΟΙΕΤΣΝΗΥΡΠΚΜΛΩΔΓΧΘΦΒΞΖΨ',
    // The last of Ι and of Υ have no capital.
    folds: { Α: 'Ά', Ε: 'Έ', Η: 'Ή', Ι: 'ΊΪΐ', Ο: 'Ό', Υ: 'ΎΫΰ', Ω: 'Ώ' },
  },
};

/** Unicode doesn't take these apart into a plain letter and an accent. */
const STROKED: Readonly<Record<string, string>> = { Ø: 'O', Ł: 'L', Đ: 'D', Ð: 'D', Ħ: 'H', Ŧ: 'T', Ŀ: 'L' };

const tables = new Map<PackLanguage, Map<string, string>>();

export function isPackLanguage(value: unknown): value is PackLanguage {
  return PACK_LANGUAGES.some((language) => language === value);
}

/** As the language writes capitals: a Turkish i keeps its dot, and Greek drops its accents. */
export function capitals(text: string, language: PackLanguage = 'en'): string {
  return language === 'tr' || language === 'el' ? text.toLocaleUpperCase(language) : text.toUpperCase();
}

/** The word with a character for each square: Straße has seven. */
export function spreadOut(word: string, language: PackLanguage = 'en'): string {
  const { doubles } = ALPHABETS[language];
  return doubles ? word.replace(/\P{ASCII}/gu, (character) => doubles[character.toLowerCase()] ?? character) : word;
}

/** The key that reveals a character; null if none does. */
export function letterOf(character: string, language: PackLanguage = 'en'): string | null {
  const table = tableOf(language);
  const own = table.get(character);
  if (own) return own;
  // A Latin alphabet also takes borrowed words, such as “Café” in German.
  const bare = character.normalize('NFD').replace(/\p{M}/gu, '');
  const plain = STROKED[bare.toUpperCase()] ?? bare.replace('ı', 'I');
  return (/^[a-z]$/i.test(plain) && table.get(plain)) || null;
}

/** Whether the language itself writes this character, rather than only in words that it has borrowed. */
export function isNative(character: string, language: PackLanguage): boolean {
  return tableOf(language).has(character) || character.toLowerCase() in (ALPHABETS[language].doubles ?? {});
}

function tableOf(language: PackLanguage): Map<string, string> {
  const known = tables.get(language);
  if (known) return known;
  const { letters, folds } = ALPHABETS[language];
  const table = new Map<string, string>(language === 'el' ? [['ς', 'Σ']] : []);
  for (const letter of letters) {
    for (const form of letter + (folds[letter] ?? '')) {
      table.set(form, letter).set(language === 'tr' ? form.toLocaleLowerCase('tr') : form.toLowerCase(), letter);
    }
  }
  tables.set(language, table);
  return table;
}
