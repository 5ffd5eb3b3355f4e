/**
 * `npm run locales` writes assets/locales/en.json from the catalogues in the source, for translation tools to start
 * from. It then says what is wrong with each translation, or with those named after it.
 */
import { writeFileSync } from 'node:fs';
import { packagePath } from '../src/paths.ts';
import { faultsIn } from '../src/testing/translations.ts';
import { LANGUAGES } from '../src/text/languages.ts';
import { readTranslations } from '../src/text/translations.ts';
import { collectEnglish } from './english.ts';

const english = await collectEnglish();
writeFileSync(packagePath('assets/locales/en.json'), `${JSON.stringify(english, null, 2)}\n`);

const named = process.argv.slice(2);
for (const language of LANGUAGES.filter((each) => named.length === 0 || named.includes(each))) {
  const faults = faultsIn(readTranslations(language), english, language);
  for (const fault of faults) console.error(`${language}: ${fault}`);
  if (faults.length > 0) process.exitCode = 1;
}
