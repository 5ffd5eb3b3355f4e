import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import type { PackLanguage } from '../text/alphabets.ts';
import { isOnRudeList } from './rude-lists.ts';

/** Everyday words that obscenity refuses for the letters inside them; found by running it over a dictionary. */
const INNOCENT_WORDS = [
  'ass(?:ort(?:s|ed|ing|ments?)?|onan(?:ce|ts?)|egais?)',
  'anal(?:gesi(?:a|cs?)|ects)',
  'annals?',
  '(?:re|crypt|over)analy[a-z]{2,5}',
  '(?:artis|membr|tet)anal',
  'pandanus',
  'cock(?:pits?|scombs?|sure|swains?|-a-doodle(?:-doo)?)',
  'pussy(?:cats?|foot(?:s|ed|ing)?|[ -](?:cats?|willows?))',
  '(?:blue|great|coal) tits?',
  'booby[ -](?:traps?|prizes?)',
  '(?:moby|spotted)[ -]dick',
  'dick(?:ens|inson)',
  'cum(?:in|merbunds?|bria| laude)',
  'traffick(?:ed|ing|ers?)',
  'rap(?:ped|pers?|pel(?:s|led|ling)?|eseed)',
  'retardants?',
  'feckless(?:ly|ness)?',
  'shiitakes?',
  'mishits?',
  'gasmen',
];
const INNOCENT = new RegExp(`\\b(?:${INNOCENT_WORDS.join('|')})\\b`, 'gi');

/** Three or more lone letters, as in “w o r d” or “w-o-r-d”. */
const SPELT_OUT = /(?<![a-z'’])[a-z](?:[ .'_-][a-z]\b){2,}/gi;

/** English that is known everywhere. The rest of its filter would stop innocent words, such as the German “dick”. */
const KNOWN_ABROAD = /fuck|\b(?:bull)?shit\b|bitch|nigg(?:er|a)|faggot|\bcunt\b|asshole/i;

let matcher: RegExpMatcher | undefined;

/** Ukrainian borrows the Russian list, and Greek has none. */
export function isProfane(text: string, language: PackLanguage = 'en'): boolean {
  if (language === 'en') return isRudeInEnglish(text);
  return KNOWN_ABROAD.test(text) || (language !== 'el' && isOnRudeList(text, language === 'uk' ? 'ru' : language));
}

function isRudeInEnglish(text: string): boolean {
  matcher ??= new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });
  const plain = text
    .normalize('NFKD')
    .replace(/[\p{M}\p{Cf}]/gu, '')
    .replace(SPELT_OUT, (letters) => letters.replace(/[^a-z]/gi, ''));
  return matcher.hasMatch(plain.replace(INNOCENT, 'word'));
}
