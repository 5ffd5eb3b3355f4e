/** Lists as people type them, an entry to a line, and flashcard exports. */
import type { PackKind } from '../entries.ts';
import { packText } from '../text.ts';
import { excerpt, type Note } from './draft.ts';
import type { Row } from './rows.ts';

const SAMPLE_LINES = 200;
const NUMBERING = /^[ \t]*(?:\(?\d{1,5}(?:\)|\.(?!\d)|(?= [-–] \D))(?: [-–] )?|[•*](?= ))[ \t]*(?=[^\s,;|])/;

/** Takes the numbers or bullets off a list, and the title from above it. The lines stay, so that messages match them. */
export function dropNumbering(text: string): { text: string; notes: Note[] } | undefined {
  const lines = text.replaceAll('\u00a0', ' ').split('\n');
  const filled = sampleOf(lines);
  const marks = filled.flatMap((line) => NUMBERING.exec(line) ?? []);
  // In “12 - 5,7” the number is part of a sum.
  if (marks.length * 2 <= filled.length || !/^\D*(?:0*[01]\D*)?$|[.)]/.test(marks[0] ?? '')) return undefined;
  const first = lines.findIndex((line) => NUMBERING.test(line));
  const title = lines.slice(0, first).join(' ').trim();
  return {
    text: lines.map((line, index) => (index < first ? '' : line.replace(NUMBERING, ''))).join('\n'),
    notes: title ? [{ note: packText.phrase('titleLeftOut', { cell: excerpt(title) }) }] : [],
  };
}

function sampleOf(lines: readonly string[]): string[] {
  return lines.filter((line) => line.trim() !== '').slice(0, SAMPLE_LINES);
}

/** A line's cells, if it is written in this splitter's way. */
type Splitter = (line: string) => string[] | undefined;

const DASH = /\s(?:--?|[–—=])\s|\s?[–—]\s|—/;
/** What separates cells in a table, or a key from its value in YAML. */
const OTHER_SEPARATOR = /[,;|\t]|: |:$/;

const splitWord: Splitter = (line) => {
  const item = line.replace(/^- /, '');
  const dash = DASH.exec(item);
  const word = item.slice(0, dash?.index);
  if (!dash || /[,;|\t:"[{#]/.test(word)) return undefined;
  return [word, item.slice(dash.index + dash[0].length)];
};

/** A separator straight after the question mark is the one meant: “What is 2*3?*6”. */
function splitRiddleAt(separator: RegExp, hasSeveral: boolean): Splitter {
  const afterQuestion = new RegExp(`(?<=\\? ?)(?:${separator.source})`);
  return (line) => {
    const certain = afterQuestion.exec(line);
    const found = certain ?? separator.exec(line);
    if (!found || /^[-[{#]/.test(line)) return undefined;
    const [riddle, rest] = [line.slice(0, found.index), line.slice(found.index + found[0].length)];
    const isOtherFormat =
      /\t|[,;|](?:[^\s\d]|$)|\?[,;:]|: $/.test(riddle) || /[?`*]$|\?/.test(rest) || OTHER_SEPARATOR.test(rest);
    if (riddle.trim() === '' || (!certain && isOtherFormat)) return undefined;
    return [riddle, ...(hasSeveral ? rest.split(separator) : [rest])];
  };
}

/** Only in a numbered list is “Who purrs? A cat” sure to be a question and its answer. */
const splitAfterQuestion: Splitter = (line) => {
  const end = line.lastIndexOf('? ');
  const answer = line.slice(end + 2).trim();
  if (end === -1 || /\?|[,;|\t]\S/.test(answer)) return undefined;
  return [line.slice(0, end + 1), answer.replace(/^\((.*)\)$/, '$1').replace(/^(?:answer|a): /i, '')];
};

const SPLITTERS: Record<PackKind, Splitter[]> = {
  words: [splitWord],
  riddles: [splitRiddleAt(/`/, true), splitRiddleAt(/\*/, true), splitRiddleAt(DASH, false)],
};

/** The rows of `word - clue`, ``question`answer`` or `question*answer`; undefined if the text is none of these. */
export function splitLines(text: string, kind: PackKind, isNumbered: boolean): Row[] | undefined {
  const lines = text.split('\n').map((line) => line.replaceAll('\u00a0', ' ').trim());
  const sample = sampleOf(lines);
  const splitters = isNumbered && kind === 'riddles' ? [...SPLITTERS.riddles, splitAfterQuestion] : SPLITTERS[kind];
  const split = splitters.find((splitter) => {
    const others = sample.filter((line) => !splitter(line));
    const fitting = sample.length - others.length;
    // A word needs no clue, so a bare one doesn't count against the list.
    if (kind === 'words') return fitting > others.filter((line) => OTHER_SEPARATOR.test(line)).length;
    return (
      fitting > 0 && fitting >= others.length && fitting > others.filter((line) => OTHER_SEPARATOR.test(line)).length
    );
  });
  if (!split) return undefined;
  const mark = ['`', '*'][splitters.indexOf(split)];
  // Once the separator is known, a line that was too unusual to vote for it is split by it too.
  const splitAnyway = (line: string) => (kind === 'riddles' && mark ? line.split(mark) : [line.replace(/^- /, '')]);
  return lines.flatMap((line, index) =>
    line === '' ? [] : [{ line: index + 1, cells: (split(line) ?? splitAnyway(line)).map((cell) => cell.trim()) }],
  );
}

/** Quizlet can put every card on one line: `cat,purrs;dog,barks`. */
export function splitCards(text: string): Row[] | undefined {
  const body = text.trim();
  if (body.includes('\n') || body.startsWith('"')) return undefined;
  const cards = body.split(/(?<!&#?\w{2,8});(?! )/).filter((card) => card.trim() !== '');
  const separator = [/\t/, /,(?! )/, / - /].find((each) => cards.length > 1 && cards.every((card) => each.test(card)));
  if (!separator) return undefined;
  const line = text.slice(0, text.indexOf(body)).split('\n').length;
  return cards.map((card) => {
    const { index = 0, 0: mark = '' } = separator.exec(card) ?? {};
    return { line, cells: [card.slice(0, index).trim(), card.slice(index + mark.length).trim()] };
  });
}
