/** From a header's cells, or an object's keys, to the fields of an entry. */
import { ok, type Result } from '../../base/result.ts';
import type { PackKind } from '../entries.ts';
import { packText } from '../text.ts';
import { type Ballot, type Draft, excerpt } from './draft.ts';
import {
  type Field,
  fieldOf,
  isPlural,
  MARKED_WRONG,
  NAMES,
  nameOf,
  QUIZ_NAMES,
  withoutInstructions,
} from './names.ts';

interface Column {
  index: number;
  holdsList: boolean;
}

export interface Columns {
  prompt: number | undefined;
  help: number | undefined;
  /** The one shown comes first. */
  answers: Column[];
  choices?: ChoiceColumns | undefined;
  image?: number | undefined;
  category?: number | undefined;
  ignored: { index: number; label: string }[];
}

interface ChoiceColumns {
  options: Column[];
  /** The column that gives the right one, if it isn't called “answer”. */
  key: number | undefined;
  style: Ballot['style'];
}

/** Each object in a JSON or YAML list usually has the same keys as the one before. */
let latest: { key: string; columns: Result<Columns> } | undefined;

export function findColumns(labels: readonly string[], kind: PackKind): Result<Columns> {
  const key = JSON.stringify([kind, labels]);
  if (latest?.key !== key) latest = { key, columns: matchLabels(labels, kind) };
  return latest.columns;
}

function matchLabels(labels: readonly string[], kind: PackKind): Result<Columns> {
  const choices = kind === 'riddles' ? findChoices(labels) : undefined;
  const options = choices?.options.map(({ index }) => index) ?? [];
  const known = labels.flatMap((label, index) => {
    const field = index === choices?.key ? 'answer' : fieldOf(label, kind);
    return field && !options.includes(index)
      ? [{ label, index, field, name: nameOf(label), number: numberOf(label) }]
      : [];
  });
  const columnsFor = (field: Field) =>
    known
      .filter((column) => column.field === field)
      .sort((a, b) => NAMES[kind][field].indexOf(a.name) - NAMES[kind][field].indexOf(b.name) || a.number - b.number);
  const [prompts, helps] = [columnsFor('prompt'), columnsFor('help')];

  const otherKind = kind === 'words' ? 'riddles' : 'words';
  const foreign = labels.some((label) => fieldOf(label, otherKind) === 'prompt' && !fieldOf(label, kind));
  if (foreign && (prompts[0] === undefined || fieldOf(prompts[0].label, otherKind))) {
    return packText.refuse(kind === 'words' ? 'looksLikeRiddles' : 'looksLikeWords');
  }
  for (const [first, second] of [prompts, helps]) {
    if (first && first.name === second?.name && first.number === second.number) {
      return packText.refuse('repeatedColumn', { label: excerpt(first.label) });
    }
  }
  const answers = [...columnsFor('answer'), ...columnsFor('also')].map(({ index, field, label }) => ({
    index,
    holdsList: field === 'also' || isPlural(label),
  }));
  const [image, category] = [QUIZ_NAMES.image, QUIZ_NAMES.category].map((names) =>
    kind === 'riddles' ? indexesOf(labels, (name) => names.includes(name))[0] : undefined,
  );
  const [prompt, help] = [prompts[0]?.index, helps[0]?.index];
  const used = new Set([prompt, help, image, category, ...options, ...answers.map(({ index }) => index)]);
  const ignored = labels.flatMap((label, index) => (used.has(index) ? [] : [{ index, label }]));
  return ok({ prompt, help, answers, choices, image, category, ignored });
}

/** Undefined unless these labels are a multiple-choice question's. Its options look like further answers, and most are wrong. */
export function findChoices(labels: readonly string[]): ChoiceColumns | undefined {
  const labelAt = (index: number | undefined) => labels[index ?? -1] ?? '';
  const columnAt = (index: number) => ({ index, holdsList: isPlural(labelAt(index)) });
  const [named] = QUIZ_NAMES.key.flatMap((key) => indexesOf(labels, (name) => name === key));

  const wrong = indexesOf(labels, (name, label) => isOneOf(QUIZ_NAMES.wrong, name) || MARKED_WRONG.test(label));
  if (wrong.length > 0) return { options: wrong.map(columnAt), key: named, style: 'wrong' };

  // In “Answer 1, Answer 2, Solution” the last column says which is right.
  const answers = indexesOf(labels, (name) => name.length > 1 && NAMES.riddles.answer.includes(name));
  const endsInKey =
    answers.length > 2 && answers.every((at) => (numberOf(labelAt(at)) === 0) === (at === answers.at(-1)));
  const key = named ?? (endsInKey ? answers.at(-1) : undefined);
  const letters = indexesOf(labels, (name) => /^[a-h]$/.test(name));
  const areLettered = ['a', 'b'].every((letter) => letters.some((index) => nameOf(labelAt(index)) === letter));
  const options = indexesOf(
    labels,
    (name, _, index) =>
      index !== key &&
      (isOneOf(QUIZ_NAMES.option, name) ||
        isLettered(NAMES.riddles.answer, name) ||
        (key !== undefined && answers.includes(index)) ||
        (areLettered && letters.includes(index))),
  ).sort((a, b) => rankOf(labelAt(a)) - rankOf(labelAt(b)));

  const columns = options.map(columnAt);
  if (columns.length < 2 && !columns[0]?.holdsList) return undefined;
  return { options: columns, key, style: styleOf(labelAt(key), labelAt(options[0])) };
}

function styleOf(key: string, firstOption: string): Ballot['style'] {
  // “Correct answer, Answer 2, Answer 3”
  if (numberOf(firstOption) === 2) return 'wrong';
  if (/\(s\)|number|letter/i.test(key)) return 'place';
  if (/index/i.test(key)) return 'index';
  return key === '' || letterOf(firstOption) ? 'text' : 'unknown';
}

function indexesOf(labels: readonly string[], test: (name: string, label: string, index: number) => boolean): number[] {
  return labels.flatMap((label, index) => (test(nameOf(label), label, index) ? [index] : []));
}

const isLettered = (names: readonly string[], name: string) =>
  name.length > 2 && /[a-h]$/.test(name) && !names.includes(name) && names.includes(name.slice(0, -1));
const isOneOf = (names: readonly string[], name: string) => names.includes(name) || isLettered(names, name);
const numberOf = (label: string) => Number(/\d+/.exec(withoutInstructions(label)) ?? 0);
const letterOf = (label: string) => /(?:^|[\s_])([a-h])\W*$/i.exec(withoutInstructions(label))?.[1]?.toLowerCase();
/** Options are counted as they are labelled, in whatever order their columns stand. */
const rankOf = (label: string) => letterOf(label)?.charCodeAt(0) ?? numberOf(label);

/** A cell's text, or the texts of a list in JSON or YAML. Undefined for anything else. */
export type Value = string | string[] | undefined;

/** What a row or an object holds besides its prompt, answers and help. */
export function draftExtras(columns: Columns, valueAt: (index: number) => Value): Partial<Draft> {
  const textAt = (index: number | undefined) => (index === undefined ? '' : ([valueAt(index)].flat()[0] ?? ''));
  return {
    image: textAt(columns.image),
    category: textAt(columns.category),
    ballot: draftBallot(columns, valueAt),
    ignored: columns.ignored.filter(({ index }) => valueAt(index) !== '').map(({ label }) => label),
  };
}

function draftBallot({ choices, answers: [key] }: Columns, valueAt: (index: number) => Value): Ballot | undefined {
  if (!choices || !key) return undefined;
  const listAt = ({ index, holdsList }: Column, split: (cell: string, holdsList: boolean) => string[]) => {
    const value = valueAt(index) ?? [];
    return typeof value === 'string' ? split(value, holdsList) : value;
  };
  const splitOptions = (cell: string, holdsList: boolean) => {
    const parts = holdsList ? splitAnswers(cell, true) : [cell];
    // One option is no choice, so here commas must be what separates them.
    return holdsList && parts.length === 1 && choices.style !== 'wrong' ? cell.split(/,(?!\d{3}\b)/) : parts;
  };
  return {
    options: choices.options.flatMap((column) => listAt(column, splitOptions)),
    keyCount: listAt(key, splitAnswers).length,
    style: choices.style,
    isList: choices.options.some(({ index }) => Array.isArray(valueAt(index))),
    isKeyFirst: choices.options.every(({ index }) => key.index < index),
  };
}

/** The semicolon that ends an HTML entity separates nothing. */
const LIST_SEPARATOR = /[|\n]|(?<!&#?\w{2,8});/;

/** `|` separates answers in any cell; semicolons and line breaks only in one whose name promises several. */
export function splitAnswers(cell: string, holdsList: boolean): string[] {
  const parts = cell.split(holdsList ? LIST_SEPARATOR : '|');
  const filled = parts.filter((part) => part.trim() !== '');
  return holdsList || filled.length === parts.length ? filled : [cell];
}
