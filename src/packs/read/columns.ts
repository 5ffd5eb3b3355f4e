import { ok, type Result, refuse } from '../../engine/result.ts';
import type { PackKind } from '../entries.ts';
import { excerpt } from './draft.ts';

type Field = 'prompt' | 'help' | 'answer' | 'also';

const FOREIGN_HINTS = ['hinwei', 'tipp', 'indice', 'pista'];

/** Names as `nameOf` leaves them, German, French and Spanish last. Where a file has two for one field, the earlier wins. */
const NAMES: Record<PackKind, Record<Field, readonly string[]>> = {
  words: {
    prompt: [
      'word',
      'term',
      'phrase',
      'secretword',
      'hangmanword',
      'wordlist',
      'vocabulary',
      'answer',
      'solution',
    ].concat(['wort', 'mot', 'palabra']),
    help: ['clue', 'hint', 'definition', 'description', 'meaning', 'tip', ...FOREIGN_HINTS],
    answer: [],
    also: [],
  },
  riddles: {
    prompt: ['riddle', 'question', 'riddletext', 'questiontext', 'puzzle', 'prompt', 'q'].concat([
      'rätsel',
      'frage',
      'devinette',
      'énigme',
      'adivinanza',
      'acertijo',
      'pregunta',
    ]),
    help: ['hint', 'clue', 'tip', ...FOREIGN_HINTS],
    answer: ['answer', 'solution', 'correctanswer', 'rightanswer', 'acceptedanswer', 'a'].concat([
      'antwort',
      'lösung',
      'réponse',
      'respuesta',
    ]),
    also: ['also', 'alsoaccept', 'alsoaccepted', 'accept', 'accepted', 'variant', 'synonym', 'alias', 'aliase'].concat(
      ['alt', 'alternative', 'alternate'].flatMap((name) => [name, `${name}answer`]),
      ['other', 'further', 'more', 'extra', 'additional', 'second', 'third'].map((name) => `${name}answer`),
    ),
  },
};

export const NOUNS = { words: 'word', riddles: 'riddle' } as const;

/** Where each field is among a header's cells or an object's keys. */
export interface Columns {
  prompt: number | undefined;
  help: number | undefined;
  /** The one shown comes first. */
  answers: { index: number; holdsList: boolean }[];
}

/** “Answer 2”, “answers” and “ANSWER (optional):” are all `answer`. */
export function nameOf(label: string): string {
  if (label.length > 40) return '';
  return label
    .normalize('NFC')
    .toLowerCase()
    .replace(/\(.*\)|[\s\d_.:*#-]/g, '')
    .replace(/s$/, '');
}

export function fieldOf(label: string, kind: PackKind): Field | undefined {
  const name = nameOf(label);
  const field = (['prompt', 'help', 'answer', 'also'] as const).find((each) => NAMES[kind][each].includes(name));
  // An entry has one word or riddle, so “Question 2” is a value, not a name.
  return field === 'prompt' && /\d/.test(label) ? undefined : field;
}

/** Columns with other names, such as an id or a category, are left out. */
export function findColumns(labels: readonly string[], kind: PackKind): Result<Columns> {
  const known = labels.flatMap((label, index) => {
    const field = fieldOf(label, kind);
    return field ? [{ label, index, field, name: nameOf(label), number: Number(/\d+/.exec(label) ?? 0) }] : [];
  });
  const columnsFor = (field: Field) =>
    known
      .filter((column) => column.field === field)
      .sort((a, b) => NAMES[kind][field].indexOf(a.name) - NAMES[kind][field].indexOf(b.name) || a.number - b.number);
  const [prompts, helps] = [columnsFor('prompt'), columnsFor('help')];

  const otherKind = kind === 'words' ? 'riddles' : 'words';
  const foreign = labels.some((label) => fieldOf(label, otherKind) === 'prompt' && !fieldOf(label, kind));
  if (foreign && (prompts[0] === undefined || fieldOf(prompts[0].label, otherKind))) {
    return refuse(`These look like ${otherKind}, not ${kind}. Choose the kind “${otherKind}”.`);
  }
  for (const [first, second] of [prompts, helps]) {
    if (first && first.name === second?.name && first.number === second.number) {
      return refuse(`${excerpt(first.label)} is there twice, so it isn’t clear which to use. Keep one.`);
    }
  }
  const answers = [...columnsFor('answer'), ...columnsFor('also')].map(({ index, field, label }) => ({
    index,
    holdsList: field === 'also' || /s\W*$/i.test(label),
  }));
  return ok({ prompt: prompts[0]?.index, help: helps[0]?.index, answers });
}

/** `|` separates answers in any cell; semicolons and line breaks only in one whose name promises several. */
export function splitAnswers(cell: string, holdsList: boolean): string[] {
  const parts = cell.split(holdsList ? /[|;\n]/ : '|');
  const filled = parts.filter((part) => part.trim() !== '');
  return holdsList || filled.length === parts.length ? filled : [cell];
}
