import { describe, expect, it } from 'vitest';
import { bundledRiddles } from '../../src/packs/bundled.ts';
import { isProfane } from '../../src/packs/profanity.ts';
import { lookUp } from '../../src/text/judge/dictionary.ts';
import { isFormOf } from '../../src/text/judge/forms.ts';
import { isCorrectAnswer } from '../../src/text/judge/judge.ts';
import { isNumeral, toWords } from '../../src/text/judge/text.ts';

const riddles = bundledRiddles().map(({ riddle, answers, hint = '' }) => ({
  riddle,
  answers,
  hint,
  main: answers[0] ?? '',
}));
const texts = riddles.flatMap(({ riddle, answers, hint }) => [riddle, hint, ...answers]);

/** Names, noises and informal words that the dictionary lacks. */
const OTHER_WORDS = new Set(
  `aa aladdin april australia boing british budapest celsius chile christmas cinderella claus djinn dracula
  egyptian emmental european everest fahrenheit february friday gelato gogh greece gummi halloween hee hr hungary
  iphone italy january june kringle mia mins mozzie mt netherlands niagara nicholas olympus passcode pinky
  pinocchio plushie pompeii rome roomba santa saturn snowwoman st swiss thor thursday tuesday turkiye tv tyred vee
  xmas`.split(/\s+/),
);

/** Puzzles whose trick is that the answer is in plain sight. */
const HIDDEN_IN_PLAIN_SIGHT = new Set(['incorrectly', 'Mia', 'Everest', 'two', 'second', 'five minutes', 'nine']);

function contains(text: string, phrase: string): boolean {
  const words = toWords(text);
  const parts = toWords(phrase);
  return words.some((_, start) => parts.every((part, index) => isFormOf(words[start + index] ?? '', part)));
}

function repeated(values: string[]): string[] {
  return values.filter((value, index) => values.indexOf(value) !== index);
}

describe('the bundled riddles', () => {
  it('number at least 300, each short and with a hint', () => {
    expect(riddles.length).toBeGreaterThanOrEqual(300);
    expect(riddles.filter(({ riddle, hint }) => riddle.length >= 220 || hint === '')).toEqual([]);
  });

  it('are spelt correctly', () => {
    const words = new Set(
      texts.flatMap((text) => toWords(text.replace(/\b(can't|won't)|n't\b|'(s|m|ll|ve|re|d)\b/gi, ''))),
    );
    const unknown = [...words].filter((word) => word.length > 1 && !isNumeral(word) && !lookUp(word));
    expect(unknown.filter((word) => !OTHER_WORDS.has(word)).join(' ')).toBe('');
  });

  it('repeat no riddle, hint or main answer', () => {
    for (const field of ['riddle', 'hint', 'main'] as const) {
      expect(repeated(riddles.map((entry) => toWords(entry[field]).join(' ')))).toEqual([]);
    }
  });

  it('are family friendly', () => {
    expect(texts.filter(isProfane)).toEqual([]);
  });

  it('do not give the answer away in the riddle', () => {
    const given = riddles.filter(({ riddle, main }) => !HIDDEN_IN_PLAIN_SIGHT.has(main) && contains(riddle, main));
    expect(given.map(({ main }) => main)).toEqual([]);
  });

  it('give no accepted answer away in the hint', () => {
    expect(riddles.flatMap(({ hint, answers }) => answers.filter((answer) => contains(hint, answer)))).toEqual([]);
  });

  it('accept each variant, bare and in a sentence', () => {
    const refused = riddles.flatMap(({ answers }) =>
      answers
        .flatMap((answer) => [answer, `I think it's ${answer.toUpperCase()}!`])
        .filter((guess) => !isCorrectAnswer(guess, answers)),
    );
    expect(refused).toEqual([]);
  });

  it("refuse one another's answers, unless they list them", () => {
    const confused = riddles.flatMap(({ answers }) =>
      riddles
        .filter(({ main }) => isCorrectAnswer(main, answers) && !answers.some((answer) => isFormOf(answer, main)))
        .map(({ main }) => `${main} for ${answers[0]}`),
    );
    expect(confused).toEqual([]);
  }, 60_000);
});
