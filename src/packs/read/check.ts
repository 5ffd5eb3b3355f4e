import { ok, type Phrase, type Refusal, type Result } from '../../base/result.ts';
import type { PackLanguage } from '../../text/alphabets.ts';
import { languageOfRiddles, languageOfWords } from '../detect.ts';
import {
  type EntryOf,
  identityOf,
  MAX_ANSWER_LENGTH,
  MAX_ANSWERS,
  MAX_CATEGORY_LENGTH,
  MAX_CHOICES,
  MAX_CLUE_LENGTH,
  MAX_HINT_LENGTH,
  MAX_RIDDLE_LENGTH,
  type PackKind,
  type PackSettings,
  type RiddleEntry,
  type WordEntry,
} from '../entries.ts';
import { checkWord, EXCESS_ACCENTS } from '../letters.ts';
import { isAddress, PICTURE_ONLY, withPicture } from '../pictures.ts';
import { packText } from '../text.ts';
import { choiceSettler, type Settled } from './choices.ts';
import { type Candidate, type Draft, excerpt, ignoredColumns, type Problem, reasonOf } from './draft.ts';
import { fromHtml } from './markup.ts';

interface Checked<Entry> {
  entry: Entry;
  /** The word or riddle, by which repeats are found. */
  identity: string;
  /** What was left out of an entry that still loads. */
  warning?: Phrase;
}

const CHECKS: {
  [Kind in PackKind]: (draft: Draft, settled: Settled, language: PackLanguage) => Result<Checked<EntryOf<Kind>>>;
} = {
  words: (draft, _settled, language) => checkWordDraft(draft, language),
  riddles: checkRiddleDraft,
};

export interface Pack<Kind extends PackKind> {
  entries: EntryOf<Kind>[];
  problems: Problem[];
  /** What was left unread without costing an entry, such as a column. */
  notes: Phrase[];
  settings: PackSettings & { language: PackLanguage };
}

/** Sorts what a file holds into the entries that can be played and the reasons the rest can't. */
export function checkCandidates<Kind extends PackKind>(
  candidates: readonly Candidate[],
  kind: Kind,
  given: PackSettings = {},
): Pack<Kind> {
  const items = candidates.filter((each) => 'line' in each).map((each) => ('prompt' in each ? toText(each) : each));
  const drafts = items.filter((each) => 'prompt' in each);
  const settle = choiceSettler(drafts);
  const notes = candidates.flatMap((each) => ('note' in each ? [each.note] : []));
  const ignored = [...new Set(drafts.flatMap((draft) => draft.ignored ?? []))];
  if (ignored.length > 0) notes.push(ignoredColumns(ignored));

  const [named] = candidates.flatMap((each) => ('note' in each && each.language) || []);
  const language = given.language ?? findLanguage(drafts, kind, named);
  const pack: Pack<Kind> = { entries: [], problems: [], notes, settings: { ...given, language } };
  const firstLines = new Map<string, number>();
  for (const candidate of items) {
    const { line } = candidate;
    if ('reason' in candidate) {
      pack.problems.push(candidate);
      continue;
    }
    const settled = settle(candidate);
    const checked = settled.ok ? CHECKS[kind](candidate, settled.value, language) : settled;
    if (!checked.ok) {
      pack.problems.push({ line, reason: reasonOf(checked) });
      continue;
    }
    const { entry, identity, warning } = checked.value;
    // Addresses that differ only in case are different pictures.
    const key = `${identity.toLowerCase().replaceAll('\n', ' ')} ${('image' in entry && entry.image) || ''}`;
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

function findLanguage(drafts: readonly Draft[], kind: PackKind, named: PackLanguage | undefined): PackLanguage {
  if (kind === 'words')
    return languageOfWords(
      drafts.map(({ prompt, help }) => ({ word: prompt, clue: help })),
      named,
    );
  return (
    named ?? languageOfRiddles(drafts.map(({ prompt, answers }) => ({ riddle: prompt, answer: answers[0] ?? '' })))
  );
}

/** Turns HTML into text, and tidies the spaces. Only the prompt keeps its line breaks. */
function toText(draft: Draft): Draft {
  const read = (text: string) => (draft.isPlain ? { text, image: '' } : fromHtml(text));
  const clean = (text: string) => oneLine(read(text).text);
  const { text, image } = read(draft.prompt);
  return {
    ...draft,
    prompt: text.split('\n').map(oneLine).join('\n').trim(),
    answers: draft.answers.map(clean),
    help: clean(draft.help),
    category: clean(draft.category ?? ''),
    image: (draft.image?.trim() || image).replace(/^https?:/i, (scheme) => scheme.toLowerCase()),
    ballot: draft.ballot && { ...draft.ballot, options: draft.ballot.options.map(clean) },
  };
}

function checkWordDraft(draft: Draft, language: PackLanguage): Result<Checked<WordEntry>> {
  const [typed, clue] = [oneLine(draft.prompt), draft.help];
  if (typed === '') return packText.refuse('noWord');
  if (/^[-–—]/.test(typed)) return packText.refuse('leadingDash', { word: excerpt(typed) });
  if (/[-–—] /.test(typed)) return packText.refuse('dashForComma', { word: excerpt(typed) });
  const word = checkWord(typed, language);
  if (!word.ok) return packText.refuse('badWord', { word: excerpt(typed), reason: reasonOf(word) });
  const fault = findFault('clue', clue, MAX_CLUE_LENGTH);
  if (fault) return fault;
  return ok({ entry: clue ? { word: word.value, clue } : { word: word.value }, identity: word.value });
}

function checkRiddleDraft(draft: Draft, settled: Settled): Result<Checked<RiddleEntry>> {
  const { prompt, help: hint, category = '', image: given = '' } = draft;
  const address = given.replaceAll(' ', '%20');
  const { riddle, image } = withPicture(
    isAddress(address) ? { riddle: prompt || PICTURE_ONLY, image: address } : { riddle: prompt },
  );
  const typed = [...new Set(settled.answers)];
  const choices = [...new Set(settled.choices)];
  // “?” can be an answer, but “-” and “???” stand in for a missing one.
  const answers = typed.filter((answer) => choices.includes(answer) || /[^\p{P}\s]|^[^-–—]$/u.test(answer));
  if (riddle === '') return packText.refuse('noRiddle');
  if (answers.length === 0) {
    return packText.refuse(typed.some(Boolean) ? 'onlyPunctuation' : 'noAnswer', { riddle: excerpt(riddle) });
  }
  if (answers.length > MAX_ANSWERS)
    return packText.refuse('tooManyAnswers', { count: answers.length, most: MAX_ANSWERS });
  if (choices.length > MAX_CHOICES)
    return packText.refuse('tooManyChoices', { count: choices.length, most: MAX_CHOICES });
  const fault =
    findFault('category', category, MAX_CATEGORY_LENGTH) ??
    findFault('riddle', riddle, MAX_RIDDLE_LENGTH) ??
    findFault('hint', hint, MAX_HINT_LENGTH) ??
    [...answers, ...choices].map((answer) => findFault('answer', answer, MAX_ANSWER_LENGTH)).find(Boolean);
  if (fault) return fault;
  const entry: RiddleEntry = {
    riddle,
    answers,
    ...(hint && { hint }),
    ...(choices.length > 1 && { choices }),
    ...(image && { image }),
    ...(category && { category }),
  };
  let warning = doubtAbout(answers, typed.length, choices);
  if (choices.length < settled.choices.length) warning = packText.phrase('repeatedChoice');
  if (given && !isAddress(address)) warning = packText.phrase('notAnAddress', { image: excerpt(given) });
  return ok({ entry, identity: identityOf(entry), warning });
}

function doubtAbout(answers: readonly string[], typedCount: number, choices: readonly string[]): Phrase | undefined {
  if (answers.length < typedCount) return packText.phrase('blankAnswer');
  const [right = '', another] = answers.filter((answer) => choices.includes(answer));
  if (another) return packText.phrase('severalRight', { answer: excerpt(right) });
  const list = answers.find((answer) => !choices.includes(answer) && /\p{L} \/ \p{L}/u.test(answer));
  return list ? packText.phrase('slashedAnswers', { answer: excerpt(list) }) : undefined;
}

function findFault(
  field: 'clue' | 'riddle' | 'hint' | 'answer' | 'category',
  text: string,
  most: number,
): Refusal | undefined {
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
