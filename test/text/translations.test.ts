import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { collectEnglish } from '../../scripts/english.ts';
import { packagePath } from '../../src/paths.ts';
import { faultsIn } from '../../src/testing/translations.ts';
import { defineText, nameIn } from '../../src/text/catalogue.ts';
import { LANGUAGES, languageOf } from '../../src/text/languages.ts';
import { readTranslations } from '../../src/text/translations.ts';

const english = await collectEnglish();

test('en.json is what the source says, or else run `npm run locales`', () => {
  expect(JSON.parse(readFileSync(packagePath('assets/locales/en.json'), 'utf8'))).toEqual(english);
});

test.each(LANGUAGES)('%s has every sentence, placeholder and plural form', (language) => {
  expect(faultsIn(readTranslations(language), english, language)).toEqual([]);
});

const SHEEP = '{name} has {count, plural, one {# sheep} other {# sheep}}. See `/stats`.';
const forms = 'one {# owcę} few {# owce} many {# owiec} other {# owcy}';

test.each([
  [`{name} ma {count, plural, ${forms}}. Zobacz \`/stats\`.`, null],
  [undefined, 'is missing'],
  ['', 'is missing'],
  [`{imie} ma {count, plural, ${forms}}. Zobacz \`/stats\`.`, 'has the placeholders {count} {imie}'],
  [`l'{name} ma {count, plural, ${forms}}. Zobacz \`/stats\`.`, 'has the placeholders none'],
  ['{name} ma {count, plural, one {# owcę} other {# owiec}}. Zobacz `/stats`.', 'lacks the form many, few'],
  ['{name} ma {count, plural, one {# owcę}', 'is not ICU'],
  [`{name} ma {count, plural, ${forms}}. Zobacz \`/statystyki\`.`, 'must name the commands'],
])('the check on %s says: %s', (sheep, fault) => {
  const faults = faultsIn({ farm: { sheep } }, { farm: { sheep: SHEEP } }, 'pl');
  expect(faults).toEqual(fault ? [expect.stringContaining(`farm.sheep ${fault}`)] : []);
});

test('a plug-in brings its own translations, and what it leaves out stays English, plurals and all', () => {
  const text = defineText(
    'dice',
    { command: 'dice', roll: 'Roll', left: '{count, plural, one {# roll} other {# rolls}} left' },
    { fr: { command: 'dés', roll: 'Lancer' } },
  );
  expect([text.in('fr')('roll'), text.in('de')('roll')]).toEqual(['Lancer', 'Roll']);
  expect(text.in('fr')('left', { count: 0 })).toBe('0 rolls left');
  expect([nameIn('dice', 'fr'), nameIn('dice', 'de'), nameIn('constructor', 'de')]).toEqual([
    'dés',
    'dice',
    'constructor',
  ]);
});

test('each of Discord’s locales has a language, or else English', () => {
  const locales = ['en-US', 'es-419', 'es-ES', 'pt-BR', 'tr', 'uk', 'zh-CN', undefined];
  expect(locales.map(languageOf)).toEqual(['en', 'es', 'es', 'pt-BR', 'tr', 'en', 'en', 'en']);
});
