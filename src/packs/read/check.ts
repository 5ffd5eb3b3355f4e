import { ok, type Result, refuse } from '../../base/result.ts';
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
import { type Candidate, type Draft, excerpt, type Problem } from './draft.ts';

interface Checked<Entry> {
  entry: Entry;
  /** The word or riddle, by which repeats are found. */
  identity: string;
  /** What was left out of an entry that still loads. */
  warning?: string;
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
    const checked = 'reason' in candidate ? refuse(candidate.reason) : CHECKS[kind](candidate);
    if (!checked.ok) {
      pack.problems.push({ line, reason: checked.reason });
      continue;
    }
    const { entry, identity, warning } = checked.value;
    const key = identity.toLowerCase().replaceAll('\n', ' ');
    const firstLine = firstLines.get(key);
    if (firstLine !== undefined) {
      pack.problems.push({ line, reason: `${excerpt(identity)} is a duplicate of line ${firstLine}.` });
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
  if (typed === '') return refuse('The word is missing.');
  if (/^[-–—]/.test(typed)) return refuse(`${excerpt(typed)}: Remove the dash before the word.`);
  if (/[-–—] /.test(typed)) return refuse(`${excerpt(typed)}: Put a comma between a word and its clue, not a dash.`);
  const word = checkWord(typed);
  if (!word.ok) return refuse(`${excerpt(typed)}: ${word.reason}`);
  const fault = findFault('The clue', clue, MAX_CLUE_LENGTH);
  if (fault) return refuse(fault);
  return ok({ entry: clue ? { word: word.value, clue } : { word: word.value }, identity: word.value });
}

function checkRiddleDraft(draft: Draft): Result<Checked<RiddleEntry>> {
  const riddle = draft.prompt.split('\n').map(oneLine).join('\n').trim();
  const hint = oneLine(draft.help);
  const typed = [...new Set(draft.answers.map(oneLine))];
  // “?” can be an answer, but “-” and “???” stand in for a missing one.
  const answers = typed.filter((answer) => /[^\p{P}\s]|^[^-–—]$/u.test(answer));
  if (riddle === '') return refuse('The riddle is missing.');
  if (answers.length === 0) {
    return refuse(`${excerpt(riddle)} has no answer${typed.some(Boolean) ? ' but punctuation' : ''}.`);
  }
  if (answers.length > MAX_ANSWERS)
    return refuse(`There are ${answers.length} answers, and the most is ${MAX_ANSWERS}.`);
  const fault =
    findFault('The riddle', riddle, MAX_RIDDLE_LENGTH) ??
    findFault('The hint', hint, MAX_HINT_LENGTH) ??
    answers.map((answer) => findFault('An answer', answer, MAX_ANSWER_LENGTH)).find(Boolean);
  if (fault) return refuse(fault);
  return ok({
    entry: hint ? { riddle, answers, hint } : { riddle, answers },
    identity: riddle,
    warning: doubtAbout(answers, typed.length),
  });
}

function doubtAbout(answers: readonly string[], typedCount: number): string | undefined {
  if (answers.length < typedCount)
    return 'An answer is blank or only punctuation. The riddle loads with its other answers.';
  const list = answers.find((answer) => /\p{L} \/ \p{L}/u.test(answer));
  return list && `${excerpt(list)} loads as one answer. Separate several with “|”.`;
}

function findFault(what: string, text: string, maxLength: number): string | undefined {
  if (text.length > maxLength) return `${what} has ${text.length} characters, and the most is ${maxLength}.`;
  if (/[\ufffd\p{Cs}]|[^\P{Cc}\n]/u.test(text)) return `${what} has a damaged character. Retype it.`;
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
