/** The words and riddles of every language but English, whose own tests are beside this one. */
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { bundledRiddles, bundledWords } from '../../src/packs/bundled.ts';
import { languageOfRiddles } from '../../src/packs/detect.ts';
import { isProfane } from '../../src/packs/profanity.ts';
import { packagePath } from '../../src/paths.ts';
import { judgeGuess, withLookalikes } from '../../src/sdk/questions.ts';
import { capitals, isNative, letterOf, spreadOut } from '../../src/text/alphabets.ts';
import { LANGUAGES } from '../../src/text/languages.ts';

const DICTIONARIES = { de: 'de_DE', es: 'es_ES', fr: 'fr_FR', 'pt-BR': 'pt_BR', pl: 'pl_PL', ru: 'ru_RU', tr: 'tr_TR' };

function repeatsIn(texts: string[]): string[] {
  return texts.filter((text, index) => texts.indexOf(text) !== index);
}

describe.each(LANGUAGES.filter((language) => language !== 'en'))('%s', (language) => {
  const categories = [...bundledWords(language).values()];
  const words = categories.flat();
  const riddles = bundledRiddles(language);
  const texts = [
    ...words.flatMap(({ word, clue = '' }) => [word, clue]),
    ...riddles.flatMap(({ riddle, answers, hint = '' }) => [riddle, hint, ...answers]),
  ];
  /** As the keys spell it, with a space around each word. */
  const spelt = (text: string) =>
    ` ${[...spreadOut(text, language)].map((each) => letterOf(each, language) ?? (/\d/.test(each) ? each : ' ')).join('')} `;

  test('has enough words and riddles, each with its clue or hint', () => {
    expect(words.length).toBeGreaterThanOrEqual(400);
    expect(Math.min(...categories.map(({ length }) => length))).toBeGreaterThanOrEqual(40);
    expect(riddles.length).toBeGreaterThanOrEqual(150);
    expect([...words.filter(({ clue }) => !clue), ...riddles.filter(({ hint }) => !hint)]).toEqual([]);
    expect(languageOfRiddles(riddles.map(({ riddle, answers }) => ({ riddle, answer: answers[0] })))).toBe(language);
  });

  test('can be won', () => {
    const isPlayable = (character: string) => isNative(character, language) || " -'".includes(character);
    expect(words.filter(({ word }) => ![...word].every(isPlayable))).toEqual([]);
    const refused = riddles.flatMap((riddle) => {
      const dealt = withLookalikes(riddle, riddles);
      return riddle.answers.filter((answer) => {
        const judged = judgeGuess(answer, dealt);
        return !judged.ok || !judged.value.right;
      });
    });
    expect(refused).toEqual([]);
  });

  test('repeats nothing', () => {
    expect(repeatsIn(words.map(({ word }) => spelt(word)))).toEqual([]);
    expect(repeatsIn(words.map(({ clue }) => clue))).toEqual([]);
    expect(repeatsIn(riddles.map(({ answers }) => capitals(answers[0], language)))).toEqual([]);
  });

  test('gives nothing away', () => {
    // An answer such as “~” has no letters to spell, so it is looked for as written.
    const says = (text: string, secret: string) =>
      spelt(secret).trim() ? spelt(text).includes(spelt(secret)) : text.includes(secret);
    expect(words.filter(({ word, clue }) => says(clue, word))).toEqual([]);
    expect(riddles.filter(({ riddle, answers }) => says(riddle, answers[0]))).toEqual([]);
    expect(riddles.filter(({ hint, answers }) => answers.some((answer) => says(hint, answer)))).toEqual([]);
  });

  test('is polite', () => {
    expect(texts.filter((text) => isProfane(text, language))).toEqual([]);
  });

  const hunspell = (input: string) =>
    spawnSync('hunspell', ['-i', 'utf-8', '-l', '-d', DICTIONARIES[language]], {
      input,
      encoding: 'utf8',
      env: { ...process.env, LC_ALL: 'C.UTF-8' },
    });
  const skipsSpelling = !process.env.CI && hunspell('').status !== 0;
  if (skipsSpelling) console.warn(`hunspell or its ${DICTIONARIES[language]} is missing, so spelling isn’t checked.`);

  test.skipIf(skipsSpelling)('is spelt as hunspell has it, or spelling.txt', () => {
    const extras = readFileSync(packagePath(`assets/languages/${language}/spelling.txt`), 'utf8').split('\n');
    const allowed = new Set(extras.map((word) => capitals(word, language)));
    const typo = language === 'ru' ? 'сабакка' : 'hunndz';
    // The German dictionary counts a full stop as part of a word.
    const unknown = hunspell([...texts, typo].join('\n')).stdout?.match(/[^.\n]+/g) ?? [];
    expect(unknown.filter((word) => !allowed.has(capitals(word, language)))).toEqual([typo]);
  });
});
