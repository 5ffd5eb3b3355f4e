import type { Phrase } from '../../base/result.ts';
import { packText } from '../text.ts';
import { excerpt } from './draft.ts';
import { isPlural, nameOf } from './names.ts';

const KEY_NAMES = ['correctanswer', 'rightanswer', 'correct', 'correctoption'];

/** Quiz tools save multiple-choice questions. Their options look like further answers, and most are wrong. */
export interface Choices {
  options: number[];
  /** The column that gives the right one, if it isn't called “answer”. */
  key: number | undefined;
}

/** Undefined unless these labels are a multiple-choice question's. */
export function findChoices(labels: readonly string[]): Choices | undefined {
  const names = labels.map(nameOf);
  const key = names.findIndex((name) => KEY_NAMES.includes(name));
  const isOption = (name: string) =>
    /^(?:option|choice)[a-h]?$|^answer[a-h]$/.test(name) ||
    (name === 'answer' && key !== -1) ||
    (/^[a-h]$/.test(name) && names.includes('a') && names.includes('b'));
  const options = names.flatMap((name, index) => (isOption(name) ? [index] : []));
  const areSeveral = options.length > 1 || options.some((index) => isPlural(labels[index] ?? ''));
  return areSeveral ? { options, key: key === -1 ? undefined : key } : undefined;
}

/** Why an answer such as “B” or “2” can't be played: it stands for an option that players won't see. */
export function whyOnlyPoints(answer: string, options: readonly string[]): Phrase | undefined {
  const isPointer = /^(?:[a-h]|\d(?:[,;] ?\d)*)$/i.test(answer) && !options.includes(answer);
  return isPointer && options.length > 0 ? packText.phrase('pointsToOption', { answer: excerpt(answer) }) : undefined;
}
