/** Guesses which language words or riddles are in. In doubt it says English, whose alphabet takes any accent. */
import { isNative, PACK_LANGUAGES, type PackLanguage } from '../text/alphabets.ts';
import { checkWord } from './letters.ts';

const LATIN = ['de', 'es', 'fr', 'pt-BR', 'pl', 'tr'] as const;
const IN_LATIN = /\p{Script=Latin}/u;
const SAMPLE_SIZE = 500;
const SAMPLE_LENGTH = 300;

/** Short words that any few sentences have. One that two languages share counts for both. */
const COMMON_WORDS = {
  en: 'the a an is are was what which who where when how i you it of and to in has have with but my am not do does',
  de: 'der die das den dem ein eine einen ist sind und ich du nicht was wer wie wo welche welcher welches hat habe mit von bin aber im heißt',
  es: 'el la los las un una es son y de del que qué quién cuál cómo dónde cuántos tiene tengo soy en con pero por se no',
  fr: 'le la les un une est sont et de du des que qui quel quelle où combien je suis il ne pas dans avec mais pour en',
  'pt-BR': 'o os as um uma é são e de do da que qual quem onde quantos tem tenho sou em na no com mas não se',
  pl: 'jest są i w z na się nie co kto jak jaki jaka jakie który która gdzie ile ma mam jestem ale czy to',
  tr: 'bir ve bu ne nedir neresidir kimdir hangi hangisi hangisidir kaç kaçtır ile için ama var yok değil ben mi mı en',
} as const;
const commonWords = Object.entries(COMMON_WORDS).map(([language, words]) => ({
  language: language as keyof typeof COMMON_WORDS,
  words: new Set(words.split(' ')),
}));

/** English writes these with their accents, and a plain é in many more. */
const BORROWED =
  /piñ(?:ata|a colada)|jalapeño|el niño|naïve|façade|crème|brûlée|crêpe|château|açaí|über|doppelgänger|é/g;
/** The share of a list's words that must have a language's own letters, where its clues say nothing or say English. */
const TELLING_SHARE = { unknown: 0.04, english: 0.1 };

/** `named` is what the file's header calls the words, which is believed if most of them can be played in it. */
export function languageOfWords(
  entries: readonly { word: string; clue?: string | undefined }[],
  named?: PackLanguage,
): PackLanguage {
  const words = sampleOf(entries.map(({ word }) => word));
  const playable = (language: PackLanguage) => words.filter((word) => checkWord(word, language).ok).length;
  if (named && playable(named) * 2 > words.length) return named;
  const clues = sampleOf(entries.map(({ clue = '' }) => clue));
  const byScript = languageByScript(words, clues);
  if (byScript) return byScript;

  const ofClues = languageByCommonWords(clues);
  const best = languageByLetters(words, ofClues);
  if (!best || playable(best.language) < playable('en')) return 'en';
  const share = best.language === ofClues ? 0 : TELLING_SHARE[ofClues === 'en' ? 'english' : 'unknown'];
  return best.count >= words.length * share ? best.language : 'en';
}

/** The answers' script comes first, since they are what is judged. */
export function languageOfRiddles(entries: readonly { riddle: string; answer: string }[]): PackLanguage {
  const riddles = sampleOf(entries.map(({ riddle }) => riddle));
  const answers = sampleOf(entries.map(({ answer }) => answer));
  const areLatin = answers.filter((answer) => IN_LATIN.test(answer)).length * 2 > answers.length;
  const found =
    languageByScript(answers, riddles) ??
    (areLatin ? undefined : languageByScript(riddles, answers)) ??
    languageByCommonWords(riddles);
  if (found) return found;
  const best = languageByLetters(riddles);
  return best && best.count * 2 >= riddles.length ? best.language : 'en';
}

/** The alphabet for one word: the game's own if that can play it, since another's keys would hint at the word. */
export function alphabetFor(word: string, preferred: PackLanguage): PackLanguage {
  const found = languageOfWords([{ word }]);
  return [preferred, found, ...PACK_LANGUAGES].find((language) => checkWord(word, language).ok) ?? found;
}

/** Spread over the whole list, which may be in alphabetical order. */
function sampleOf(texts: readonly string[]): string[] {
  const step = Math.ceil(texts.length / SAMPLE_SIZE);
  return texts.filter((_, index) => index % step === 0).map((text) => text.slice(0, SAMPLE_LENGTH).normalize('NFC'));
}

/** `others` help to tell Russian from Ukrainian, where the texts themselves don't. */
function languageByScript(texts: readonly string[], others: readonly string[]): PackLanguage | undefined {
  const count = (pattern: RegExp, among = texts) => among.filter((text) => pattern.test(text)).length;
  // A lone π is no sign of Greek.
  const [cyrillic, greek] = [count(/\p{Script=Cyrillic}/u), count(/\p{Script=Greek}{2}/u)];
  if (Math.max(cyrillic, greek) < Math.max(1, count(IN_LATIN))) return undefined;
  if (greek > cyrillic) return 'el';
  const lean = (among: readonly string[]) => count(/[ґєії]|[а-я]['’ʼ][яю]/i, among) - count(/[ёъыэ]/i, among);
  return (lean(texts) || lean(others)) > 0 ? 'uk' : 'ru';
}

function languageByCommonWords(texts: readonly string[]): PackLanguage | undefined {
  const used = texts.flatMap((text) => text.toLowerCase().match(/\p{L}+/gu) ?? []);
  const [best, next] = commonWords
    .map(({ language, words }) => ({ language, count: used.filter((word) => words.has(word)).length }))
    .sort((a, b) => b.count - a.count);
  if (!best || best.count === next?.count) return undefined;
  // A stray “la” or “de” in an English list is no sentence.
  return best.language === 'en' || best.count >= Math.max(2, used.length / 20) ? best.language : undefined;
}

/** The language that spells the most of the accented texts with its own letters. */
function languageByLetters(texts: readonly string[], favoured?: PackLanguage) {
  const accents = texts
    .map((text) => text.replaceAll('İ', 'ı').toLowerCase())
    .map((text) => (favoured && favoured !== 'en' ? text : text.replace(BORROWED, '')))
    .map((text) => text.match(/(?=\p{L})\P{ASCII}/gu) ?? [])
    .filter((letters) => letters.length > 0);
  const [best] = LATIN.map((language) => ({
    language,
    count: accents.filter((letters) => letters.every((letter) => isNative(letter, language))).length,
  })).sort((a, b) => b.count - a.count || Number(b.language === favoured) - Number(a.language === favoured));
  // A list of the world's towns has every language's letters.
  return best && best.count * 3 > accents.length * 2 ? best : undefined;
}
