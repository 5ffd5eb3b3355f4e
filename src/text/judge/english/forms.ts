/** Plurals, and British and American spellings. */
import pluralize from 'pluralize';
import { remembering } from '../shared/remembering.ts';
import { lookUp } from './dictionary.ts';

/** Words that only look like plurals, and the pronouns and verbs that `pluralize` also inflects. */
const NOT_PLURALS = new Set(
  `news his hers has was does goes yes this thus its gas bus plus lens besides sometimes these those they them their
  are were have themselves ourselves yourselves`.split(/\s+/),
);

/** British on the left, American on the right. */
const RESPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/our/g, 'or'],
  [/([bghtv])re(s?)$/, '$1er$2'],
  [/([bt])red$/, '$1ered'],
  [/([iy])s(?=e|ing|a)/g, '$1z'],
  [/[ao]e(?=.)/g, 'e'],
  [/ence/, 'ense'],
  [/ogue/, 'og'],
  [/ll/g, 'l'],
  [/mme/, 'm'],
  [/([dgkz])e(?=ment|ing|able)/, '$1'],
  [/moul/, 'mol'],
  [/sulph/, 'sulf'],
];
const IRREGULAR_SPELLINGS = Object.entries({
  aeroplane: 'airplane',
  aluminium: 'aluminum',
  artefact: 'artifact',
  axe: 'ax',
  centre: 'center',
  chequer: 'checker',
  cheque: 'check',
  chilli: 'chili',
  cosy: 'cozy',
  disc: 'disk',
  doughnut: 'donut',
  draught: 'draft',
  gaol: 'jail',
  grey: 'gray',
  jewellery: 'jewelry',
  kerb: 'curb',
  liquorice: 'licorice',
  manoeuvre: 'maneuver',
  maths: 'math',
  mollusc: 'mollusk',
  moustache: 'mustache',
  omelette: 'omelet',
  plough: 'plow',
  practise: 'practice',
  pyjama: 'pajama',
  sceptic: 'skeptic',
  speciality: 'specialty',
  storey: 'story',
  tyre: 'tire',
  whisky: 'whiskey',
  yoghurt: 'yogurt',
});
const RESPELT_AT_THE_START = /^([ao]e|gaol|kerb)/;
const WHOLE_WORD_SPELLINGS = new Map(Object.entries({ mum: 'mom', mummy: 'mommy' }));

/** The same word, give or take a plural and the Atlantic. */
export function isFormOf(one: string, other: string): boolean {
  if (one[0] !== other[0] && !RESPELT_AT_THE_START.test(one) && !RESPELT_AT_THE_START.test(other)) return false;
  if (one === other || isPluralOf(one, other) || isPluralOf(other, one)) return true;
  if (isMadeRegular(one, other)) return true;
  return [one, ...singulars(one)].some((a) =>
    [other, ...singulars(other)].some((b) => (a === one || b === other) && (isRespelling(a, b) || isRespelling(b, a))),
  );
}

function isPluralOf(plural: string, singular: string): boolean {
  if (plural.length < 3 || NOT_PLURALS.has(plural)) return false;
  if (plural === `${singular}s`) return !singular.endsWith('s');
  if (pluralOf(singular) === plural || withoutEs(plural) === singular) return true;
  return singulars(plural)[0] === singular && !lookUp(`${singular}s`);
}

/** "Knifes" for "knives", "heros" for "heroes". */
function isMadeRegular(said: string, plural: string): boolean {
  return singulars(plural).some((singular) => said === singular + (singular.endsWith('s') ? 'es' : 's'));
}

const pluralOf = remembering((word) => pluralize.plural(word));

const singulars = remembering((word): readonly string[] => {
  const singular = withoutEs(word) ?? pluralize.singular(word);
  return singular === word || NOT_PLURALS.has(word) ? [] : [singular];
});

/** "Mosquitoes" and "chillies", which `pluralize` doesn't know. "Toes" and "skies" are too short to be taken for such. */
function withoutEs(plural: string): string | undefined {
  const stem = /^(.{3,}[io])es$/.exec(plural)?.[1];
  return stem && lookUp(stem) && !lookUp(`${stem}e`) ? stem : undefined;
}

function isRespelling(british: string, american: string): boolean {
  if (british === american) return false;
  if (WHOLE_WORD_SPELLINGS.get(british) === american) return true;
  if (IRREGULAR_SPELLINGS.some(([from, to]) => british.includes(from) && british.replace(from, to) === american)) {
    return lookUp(british) !== undefined;
  }
  // The rules alone would make "four" of "for": the dictionary must know that one of the two is regional.
  return respelt(british) === respelt(american) && isRegional(british) && lookUp(american) !== undefined;
}

function isRegional(word: string): boolean {
  return (lookUp(word)?.dialect ?? 'english') !== 'english';
}

const respelt = remembering((word) => RESPELLINGS.reduce((spelling, [from, to]) => spelling.replace(from, to), word));
