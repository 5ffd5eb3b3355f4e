import { ok, type Result } from '../../base/result.ts';
import type { PackKind } from '../entries.ts';
import { packText } from '../text.ts';
import { findChoices } from './choices.ts';
import { excerpt } from './draft.ts';
import { type Field, fieldOf, isPlural, NAMES, nameOf } from './names.ts';

/** Where each field is among a header's cells or an object's keys. */
export interface Columns {
  prompt: number | undefined;
  help: number | undefined;
  /** The one shown comes first. */
  answers: { index: number; holdsList: boolean }[];
  /** A multiple-choice question's, which are not answers. */
  options: number[];
}

/** Columns with other names, such as an id or a category, are left out. */
export function findColumns(labels: readonly string[], kind: PackKind): Result<Columns> {
  const { options = [], key } = (kind === 'riddles' && findChoices(labels)) || {};
  const known = labels.flatMap((label, index) => {
    const field = index === key ? 'answer' : fieldOf(label, kind);
    return field && !options.includes(index)
      ? [{ label, index, field, name: nameOf(label), number: Number(/\d+/.exec(label) ?? 0) }]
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
  return ok({ prompt: prompts[0]?.index, help: helps[0]?.index, answers, options });
}

/** `|` separates answers in any cell; semicolons and line breaks only in one whose name promises several. */
export function splitAnswers(cell: string, holdsList: boolean): string[] {
  const parts = cell.split(holdsList ? /[|;\n]/ : '|');
  const filled = parts.filter((part) => part.trim() !== '');
  return holdsList || filled.length === parts.length ? filled : [cell];
}
