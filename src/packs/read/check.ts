import { ok, type Phrase, type Refusal, type Result } from '../../base/result.ts';
import {
  type EntryOf,
  MAX_ANSWER_LENGTH,
  MAX_ANSWERS,
  MAX_CLUE_LENGTH,
  MAX_HINT_LENGTH,
  MAX_RIDDLE_LENGTH,
  type PackKind,
  type RiddleEntry,
  type WordEntry,
} from '../entries.ts';
import { checkWord, EXCESS_ACCENTS } from '../letters.ts';
import { packText } from '../text.ts';
import { type Candidate, type Draft, excerpt, type Problem, reasonOf } from './draft.ts';

interface Checked<Entry> {
  entry: Entry;
  /** The word or riddle, by which repeats are found. */
  identity: string;
  /** What was left out of an entry that still loads. */
  warning?: Phrase;
}

const CHECKS: { [Kind in PackKind]: (draft: Draft) => Result<Checked<EntryOf<Kind>>> } = {
  words: checkWordDraft,
  riddles: checkRiddleDraft,
};

export interface Pack<Kind extends PackKind> {
  entries: EntryOf<Kind>[];
  problems: Problem[];
}

/** Sorts what a file holds into the entries that can be played and the reasons the rest can't. */
export function checkCandidates<Kind extends PackKind>(candidates: readonly Candidate[], kind: Kind): Pack<Kind> {
  const pack: Pack<Kind> = { entries: [], problems: [] };
  const firstLines = new Map<string, number>();
  for (const candidate of candidates) {
    const { line } = candidate;
    if ('reason' in candidate) {
      pack.problems.push(candidate);
      continue;
    }
    const checked = CHECKS[kind](candidate);
    if (!checked.ok) {
      pack.problems.push({ line, reason: reasonOf(checked) });
      continue;
    }
    const { entry, identity, warning } = checked.value;
    const key = identity.toLowerCase().replaceAll('\n', ' ');
    const firstLine = firstLines.get(key);
    if (firstLine !== undefined) {
      pack.problems.push({
        line,
        reason: packText.phrase('duplicate', { entry: excerpt(identity), first: firstLine }),
      });
      continue;
    }
    firstLines.set(key, line);
    pack.entries.push(entry);
    if (warning) pack.problems.push({ line, reason: warning });
  }
  return pack;
}

function checkWordDraft(draft: Draft): Result<Checked<WordEntry>> {
  const [typed, clue] = [oneLine(draft.prompt), oneLine(draft.help)];
  if (typed === '') return packText.refuse('noWord');
  if (/^[-–—]/.test(typed)) return packText.refuse('leadingDash', { word: excerpt(typed) });
  if (/[-–—] /.test(typed)) return packText.refuse('dashForComma', { word: excerpt(typed) });
  const word = checkWord(typed);
  if (!word.ok) return packText.refuse('badWord', { word: excerpt(typed), reason: reasonOf(word) });
  const fault = findFault('clue', clue, MAX_CLUE_LENGTH);
  if (fault) return fault;
  return ok({ entry: clue ? { word: word.value, clue } : { word: word.value }, identity: word.value });
}

function checkRiddleDraft(draft: Draft): Result<Checked<RiddleEntry>> {
  const riddle = draft.prompt.split('\n').map(oneLine).join('\n').trim();
  const hint = oneLine(draft.help);
  const typed = [...new Set(draft.answers.map(oneLine))];
  // “?” can be an answer, but “-” and “???” stand in for a missing one.
  const answers = typed.filter((answer) => /[^\p{P}\s]|^[^-–—]$/u.test(answer));
  if (riddle === '') return packText.refuse('noRiddle');
  if (answers.length === 0) {
    return packText.refuse(typed.some(Boolean) ? 'onlyPunctuation' : 'noAnswer', { riddle: excerpt(riddle) });
  }
  if (answers.length > MAX_ANSWERS)
    return packText.refuse('tooManyAnswers', { count: answers.length, most: MAX_ANSWERS });
  const fault =
    findFault('riddle', riddle, MAX_RIDDLE_LENGTH) ??
    findFault('hint', hint, MAX_HINT_LENGTH) ??
    answers.map((answer) => findFault('answer', answer, MAX_ANSWER_LENGTH)).find(Boolean);
  if (fault) return fault;
  return ok({
    entry: hint ? { riddle, answers, hint } : { riddle, answers },
    identity: riddle,
    warning: doubtAbout(answers, typed.length),
  });
}

function doubtAbout(answers: readonly string[], typedCount: number): Phrase | undefined {
  if (answers.length < typedCount) return packText.phrase('blankAnswer');
  const list = answers.find((answer) => /\p{L} \/ \p{L}/u.test(answer));
  return list ? packText.phrase('slashedAnswers', { answer: excerpt(list) }) : undefined;
}

function findFault(field: 'clue' | 'riddle' | 'hint' | 'answer', text: string, most: number): Refusal | undefined {
  if (text.length > most) return packText.refuse('tooLong', { field, length: text.length, most });
  if (/[\ufffd\p{Cs}]|[^\P{Cc}\n]/u.test(text)) return packText.refuse('damaged', { field });
  return undefined;
}

/** Joiners stay, as emoji and some scripts need them; other invisible characters go. */
function oneLine(text: string): string {
  return text
    .replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g, '')
    .replace(EXCESS_ACCENTS, '$1')
    .normalize('NFC')
    .replace(/\s+/g, ' ')
    .trim();
}
