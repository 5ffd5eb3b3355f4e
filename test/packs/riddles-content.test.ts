import { describe, expect, it } from 'vitest';
import { bundledRiddles } from '../../src/packs/bundled.ts';
import { isProfane } from '../../src/packs/profanity.ts';
import { lookUp } from '../../src/text/judge/english/dictionary.ts';
import { isFormOf } from '../../src/text/judge/english/forms.ts';
import { withDigits } from '../../src/text/judge/english/numbers.ts';
import { isCorrectAnswer } from '../../src/text/judge/judge.ts';
import { lookalikesOf } from '../../src/text/judge/lookalikes.ts';
import { isNumeral, toWords } from '../../src/text/judge/shared/words.ts';

const riddles = bundledRiddles().map(({ riddle, answers, hint = '' }) => ({
  riddle,
  answers,
  hint,
  main: answers[0] ?? '',
}));
const texts = riddles.flatMap(({ riddle, answers, hint }) => [riddle, hint, ...answers]);

/** Names, noises and informal words that the dictionary lacks. */
const OTHER_WORDS = new Set(
  `aa abc abcs aeiou airpods aladdin april atm australia autumntime ballpen bbq bengal binky binocs biro boing bot
  bottlenose braai brekkie british budapest bumbershoot cabbie carrousel cashpoint catsup cellotape celsius chile
  christmas cinderella claus conjuror crayola croc decker dewfall dijon dino dishwashing djinn doggie doona
  dracula droid duckie dunny dyson easter eavestrough egyptian elastoplast emmental eros european everest eyewear
  fahrenheit feb february ferris fingerpost friday frisbee frypan fugu gelatine gelato glasspaper gnashers gogh gp
  gps greece gummi halley halloween hb hee heli hr hungary inkjet iphone italy jammies jandals january june kg
  kleenex kringle lego lollypop london lp luna maki mantid maths mia min mins monday mossie motorhome mozzie mt
  nada netherlands niagara nicholas nori oclock olympic olympus os parens passcode pc pinky pinocchio pjs plushie
  pompeii popsicle prosecco pv racoon rex rome roomba roshambo rudolph rv sahara sanger santa saturday saturn
  seater silverback snowwoman spacefarer spf st stache sunday sunnies swiss tac tash thor thursday tig tiggy tp
  tuesday turkiye tv tyred uber upc vee venus wc weathercaster weatherwoman winky wolfman xmas xs`.split(/\s+/),
);

/** Puzzles whose trick is that the answer is in plain sight. */
const HIDDEN_IN_PLAIN_SIGHT = new Set(['incorrectly', 'Mia', 'Everest', 'two', 'second', 'five minutes', 'nine']);

function contains(text: string, phrase: string): boolean {
  const words = toWords(text);
  const parts = toWords(phrase);
  return words.some((_, start) => parts.every((part, index) => isFormOf(words[start + index] ?? '', part)));
}

function squashed(text: string): string {
  return withDigits(toWords(text)).join('');
}

function repeated(values: string[]): string[] {
  return values.filter((value, index) => values.indexOf(value) !== index);
}

describe('the bundled riddles', () => {
  it('number at least 1,000, each short and with a hint', () => {
    expect(riddles.length).toBeGreaterThanOrEqual(1000);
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
    expect(texts.filter((text) => isProfane(text))).toEqual([]);
  });

  it('do not give the answer away in the riddle', () => {
    const given = riddles.filter(({ riddle, main }) => !HIDDEN_IN_PLAIN_SIGHT.has(main) && contains(riddle, main));
    expect(given.map(({ main }) => main)).toEqual([]);
  });

  it('give no accepted answer away in the hint', () => {
    expect(
      riddles.flatMap(({ hint, answers }) => answers.filter((answer) => /\w/.test(answer) && contains(hint, answer))),
    ).toEqual([]);
  });

  it('accept each variant, bare and in a sentence', () => {
    const refused = riddles.flatMap(({ answers }) =>
      answers
        .flatMap((answer) => (/\w/.test(answer) ? [answer, `I think it's ${answer.toUpperCase()}!`] : [answer]))
        .filter((guess) => !isCorrectAnswer(guess, answers)),
    );
    expect(refused).toEqual([]);
  }, 60_000);

  it("refuse one another's answers, unless they list them", () => {
    const bank = bundledRiddles();
    const wordsOf = (text: string) => new Set(toWords(text).map((word) => word.slice(0, 3)));
    const mains = riddles.map(({ main }) => ({ main, starts: [...wordsOf(main)] }));
    const confused = bank.flatMap((entry) => {
      const { answers } = entry;
      const [others, starts] = [lookalikesOf(entry, bank), wordsOf(answers.join(' '))];
      const isListed = (main: string) => answers.some((answer) => isFormOf(squashed(answer), squashed(main)));
      return mains
        .filter((other) => other.starts.some((start) => starts.has(start)))
        .filter(({ main }) => isCorrectAnswer(main, answers, others) && !isListed(main))
        .map(({ main }) => `${main} for ${answers[0]}`);
    });
    expect(confused).toEqual([]);
  }, 60_000);
});
