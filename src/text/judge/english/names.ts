/** People's names, which are given whole or by the surname alone. */

import { toWords, type Words } from '../shared/words.ts';
import { isCommonWord, lookUp } from './dictionary.ts';
import { setOf } from './vocabulary.ts';

const GIVEN_NAMES = setOf(`aaron abraham ada adam adolf agatha alan albert alec alex alexander alfred alice amelia amy
  andre andrew andy angela ann anna anne anthony antonio aretha arnold arthur audrey barack barbara barry beatrix ben
  benjamin bernard beth betty bill billie billy bob bobby boris brad brian britney bruce bruno buzz carl carlos carol
  caroline catherine charles charlie charlotte chris christian christopher chuck claire clark claude clint colin
  cristiano dan daniel danny dante dave david dean dennis diana diego dolly donald doris dorothy douglas dwight ed eddie
  edgar edmund edward edwin eleanor elizabeth ella ellen elon elton elvis emily emma enid eric ernest eva ferdinand
  fidel florence francis frank franklin franz fred freddie frederick frida friedrich galileo gary gene geoffrey george
  gerald gordon grace graham gregor greta gustav guy hank hans harold harper harriet harrison harry heath helen henri
  henry herbert herman hillary homer howard hugh hugo ian igor indiana isaac ivan jack jackie jacob jacques james jamie
  jane janet jason jean jeff jennifer jeremy jerry jesse jessica jim jimi jimmy joan joe johann johannes john johnny jon
  jonathan jose joseph juan judy jules julia julie julius justin karen karl kate katherine katy keith kelly ken kenneth
  kevin kim kurt larry laura lee leo leon leonard leonardo lewis liam linda lionel lisa louis louisa lucy ludwig luke
  lyndon maggie mahatma malcolm marco marcus margaret maria marie marilyn mario mark marlon martha martin mary matt
  matthew max maya meryl michael michelle mick miguel mike mikhail miles mohandas morgan muhammad nancy napoleon natalie
  neil nelson nicholas nick nicolas nicole niels nigel nikola noah oliver olivia oprah orson oscar otto pablo patrick
  paul pete peter phil philip pierre rachel rafael ralph ray rene richard rick ringo roald rob robert robin roger ron
  ronald rosa roy rudyard russell ruth ryan sally salvador sam samuel sandra sarah scott sean serena sherlock sigmund
  simon sophia stan stanley stephen steve steven stevie susan sylvia taylor ted terry theodore thomas tiger tim timothy
  tina tom tommy tony ulysses usain victor victoria vincent virginia vladimir walt walter warren wayne whitney will
  william willie winston wolfgang woodrow woody yuri`);
const TITLES = setOf('sir dame lord lady mr mrs ms miss dr doctor professor president king queen captain general');
const PARTICLES = setOf('van von de da di del der la le du bin');
/** They start the name of a place or a people, never that of a person. */
const NOT_GIVEN_NAMES = setOf(`san santa sao los las la le el al st mt rio sri costa puerto hong kuala buenos abu tel
  addis saudi sierra burkina papua phnom nova notre monte loch terra coca taj machu homo tyrannosaurus`);
const NOT_SURNAMES = setOf(`falls lake river island islands bay beach street square station bridge tower city state
  cross day prize award university college museum park sea ocean desert canal jr junior senior`);

/** "Einstein" of "Albert Einstein"; "van Gogh" and "Gogh" of "Vincent van Gogh". */
export function surnamesOf(answer: string): string[] {
  const parts = answer.replace(/,? (jr|sr)\.?$/i, '').split(' ');
  if (parts.length < 2 || parts.length > 5 || !parts.every((part) => /^\p{L}[\p{L}'’.-]*$/u.test(part))) return [];
  const words = parts.map((part) => toWords(part).join(''));
  const start = TITLES.has(words[0] ?? '') && words.length > 2 ? 1 : 0;
  const [first = '', last = ''] = [words[start], words.at(-1)];
  if (NOT_GIVEN_NAMES.has(first) || NOT_SURNAMES.has(last) || /^([ivx]+|.)$/.test(last)) return [];

  const isCapitalised = parts.every((part, index) => /^\p{Lu}/u.test(part) || PARTICLES.has(words[index] ?? ''));
  const middle = words.slice(start + 1, -1);
  if (!middle.every((word) => isGivenName(word) || PARTICLES.has(word) || !isCommonWord(word))) return [];
  const isName = GIVEN_NAMES.has(first)
    ? isCapitalised || !(lookUp(first) && lookUp(last))
    : isCapitalised && (/^(\p{Lu}\.?)+$/u.test(parts[start] ?? '') || !lookUp(first)) && !isCommonWord(last);
  if (!isName) return [];
  const particle = words.findIndex((word, index) => index > start && PARTICLES.has(word));
  return [parts.slice(-1), ...(particle > 0 ? [parts.slice(particle)] : [])].map((each) => each.join(' '));
}

/** Whether these words can stand before a surname: "Elvis", "Sir Isaac", "John F". */
export function areForenames(words: Words): boolean {
  const isPart = (word: string) => isGivenName(word) || TITLES.has(word) || PARTICLES.has(word);
  return words.length <= 3 && words.every(isPart) && words.filter((word) => GIVEN_NAMES.has(word)).length <= 1;
}

/** Not a given name, since "Emma Mia" is two guesses at one. */
export function mayBeSurname(word: string): boolean {
  return /^\p{L}{3,}$/u.test(word) && !GIVEN_NAMES.has(word) && !isCommonWord(word);
}

function isGivenName(word: string): boolean {
  return GIVEN_NAMES.has(word) || word.length === 1;
}
