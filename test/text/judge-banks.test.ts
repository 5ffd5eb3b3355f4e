import { describe, expect, it, vi } from 'vitest';
import { bundledRiddles } from '../../src/packs/bundled.ts';
import { judgeGuess, withLookalikes } from '../../src/sdk/questions.ts';
import { LANGUAGES } from '../../src/text/languages.ts';

// A bot that judges no English must not pay for its dictionary.
vi.mock('../../src/text/judge/english/dictionary.ts', () => {
  const refuse = () => {
    throw new Error('The English dictionary was consulted.');
  };
  return { lookUp: refuse, isCommonWord: refuse, isPlayableWord: refuse, looksEnglish: refuse };
});

const SENTENCES = {
  de: ['Ich glaube, es ist #!', 'nicht #', '# oder Quark'],
  es: ['Creo que es #', 'no es #', '# o merluza'],
  fr: ['Je pense que c’est #', 'pas #', '# ou merlan'],
  'pt-BR': ['Acho que é #', 'não é #', '# ou merluza'],
  pl: ['Myślę, że to #', 'to nie #', '# albo dorsz'],
  ru: ['Думаю, это #', 'не #', '# или треска'],
  tr: ['Bence # olabilir', '# değil', '# veya levrek'],
} as const;

describe.each(LANGUAGES.filter((language) => language !== 'en'))('the riddles in %s', (language) => {
  const dealt = () => bundledRiddles(language).map((entry, _, bank) => withLookalikes(entry, bank));
  const isRight = (guess: string, entry: Parameters<typeof judgeGuess>[1]) => {
    const judged = judgeGuess(guess, entry);
    return judged.ok && judged.value.right;
  };
  const [sentence, ...refusals] = SENTENCES[language];

  it('take their own answers, in capitals and in a sentence', () => {
    const refused = dealt().flatMap((entry) =>
      entry.answers
        .flatMap((answer) => [answer, answer.toLocaleUpperCase(language), sentence.replace('#', answer)])
        .filter((guess) => !isRight(guess, entry)),
    );
    expect(refused).toEqual([]);
  });

  it('refuse them denied or hedged', () => {
    const accepted = dealt().flatMap((entry) =>
      ['?!', ...refusals]
        .map((each) => each.replace('#', entry.answers[0] ?? ''))
        .filter((guess) => isRight(guess, entry)),
    );
    expect(accepted).toEqual([]);
  });

  it('refuse each other’s answers', () => {
    const bank = dealt();
    const accepted = bank.flatMap((entry) =>
      bank
        .map(({ answers: [shown = ''] }) => shown)
        .filter((other) => !entry.answers.includes(other) && isRight(other, entry))
        .map((other) => `${other} for ${entry.answers[0]}`),
    );
    expect(accepted).toEqual([]);
  });
});
