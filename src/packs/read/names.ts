import type { PackKind } from '../entries.ts';

export type Field = 'prompt' | 'help' | 'answer' | 'also';

const HELPS = ['cluetext', 'hinttext', 'cluehint', 'hintclue', 'tip', 'hinwei', 'tipp', 'indice', 'pista'];

/** Names as `nameOf` leaves them, German, French and Spanish last. Where a file has two for one field, the earlier wins. */
export const NAMES: Record<PackKind, Record<Field, readonly string[]>> = {
  words: {
    prompt: `word term phrase secretword hangmanword wordlist wordtoguess vocabulary answer solution
      wort mot palabra`.split(/\s+/),
    help: ['clue', 'hint', 'definition', 'description', 'meaning', ...HELPS],
    answer: [],
    also: [],
  },
  riddles: {
    prompt: `riddle question riddletext questiontext puzzle prompt q
      ratsel frage devinette enigme adivinanza acertijo pregunta`.split(/\s+/),
    help: ['hint', 'clue', ...HELPS],
    answer: `answer solution correctanswer rightanswer acceptedanswer answertext a
      antwort losung reponse respuesta`.split(/\s+/),
    also: ['also', 'alsoaccept', 'alsoaccepted', 'accept', 'accepted', 'variant', 'synonym', 'alia', 'aliase'].concat(
      ['alt', 'alternative', 'alternate'].flatMap((name) => [name, `${name}answer`]),
      ['other', 'otheraccepted', 'further', 'more', 'extra', 'additional', 'second', 'third'].map(
        (name) => `${name}answer`,
      ),
    ),
  },
};

export const NOUNS = { words: 'word', riddles: 'riddle' } as const;

/** “Answer 2”, “answers”, “Your answer” and “ANSWER (optional):” are all `answer`. */
export function nameOf(label: string): string {
  if (label.length > 40) return '';
  return label
    .normalize('NFD')
    .toLowerCase()
    .replace(/^your |\(.*\)|[\s\d\p{M}_.:*#/-]|(?<=^(?:hint|clue)s?)\?/gu, '')
    .replace(/(?<!s)s$/, '');
}

export function fieldOf(label: string, kind: PackKind): Field | undefined {
  const name = nameOf(label);
  const field = (['prompt', 'help', 'answer', 'also'] as const).find((each) => NAMES[kind][each].includes(name));
  // An entry has one word or riddle, so “Question 2” is a value and “Question #” its number.
  const isOther = field === 'prompt' ? /\d|\S\s*#/.test(label) : /\((?:wrong|incorrect|false)\)/i.test(label);
  return isOther ? undefined : field;
}

/** “Answers” and “options” promise several values. */
export function isPlural(label: string): boolean {
  return /s\W*$/i.test(label);
}
