/** A pack as a CSV that opens safely in a spreadsheet, and loads again unchanged. */
import { languageOfRiddles, languageOfWords } from './detect.ts';
import type { PackSettings, RiddleEntry, WordEntry } from './entries.ts';
import { fromHtml } from './read/markup.ts';
import { FORMULA } from './read/table.ts';

type Entry = WordEntry | RiddleEntry;

export function writePack(
  entries: readonly Entry[],
  { language = 'en', strict, clues }: PackSettings = {},
): Uint8Array {
  const words = entries.filter((entry) => 'word' in entry);
  const riddles = entries.filter((entry) => 'riddle' in entry);
  const [header = [], ...rows] =
    words.length > 0
      ? [['word', 'clue'], ...words.map(({ word, clue = '' }) => [word, clue].map(asText))]
      : riddleTable(riddles);
  const lines = rows.map((row) => {
    // A row that repeats the header would be skipped as one.
    const isLikeHeader = row.filter(Boolean).join('\n').toLowerCase() === header.join('\n');
    return row
      .map((cell, index) =>
        quoted(index === 0 && isLikeHeader ? cell.replace(/./, asEntity) : cell, index === 0 && riddles.length > 0),
      )
      .join(',');
  });
  const apparent =
    words.length > 0
      ? languageOfWords(words)
      : languageOfRiddles(riddles.map(({ riddle, answers: [answer = ''] }) => ({ riddle, answer })));
  // Only what reading the file wouldn't find, so that most packs are plain tables.
  const settings = [language !== apparent && `#language:${language}`, strict && '#strict:true', clues && '#clues:true'];
  const top = settings.flatMap((setting) => (setting ? [setting + ','.repeat(header.length - 1)] : []));
  // Without the byte order mark, Excel takes UTF-8 for another encoding.
  return Buffer.from(`\ufeff${[...top, header.join(','), ...lines].join('\r\n')}\r\n`);
}

/** Has only the columns that some riddle fills. */
function riddleTable(riddles: readonly RiddleEntry[]): string[][] {
  const several = (name: string, listOf: (entry: RiddleEntry) => string[]) =>
    Array.from({ length: Math.max(...riddles.map((entry) => listOf(entry).length)) }, (_, index) => ({
      label: name === 'answer' && index === 0 ? name : `${name} ${index + 1}`,
      cellOf: (entry: RiddleEntry) => listOf(entry)[index] ?? '',
    }));
  const optional = (['hint', 'image', 'category'] as const)
    .filter((field) => riddles.some((entry) => entry[field]))
    .map((field) => ({
      label: field,
      cellOf: (entry: RiddleEntry) => (field === 'image' ? (entry.image ?? '') : asText(entry[field] ?? '')),
    }));
  const columns = [
    { label: 'riddle', cellOf: (entry: RiddleEntry) => asText(entry.riddle) },
    // A bar would split an answer in two.
    ...several('answer', ({ answers }) => answers.map((answer) => asText(answer).replaceAll('|', asEntity))),
    ...several('choice', ({ choices = [] }) => choices.map(asText)),
    ...optional,
  ];
  return [columns.map(({ label }) => label), ...riddles.map((entry) => columns.map(({ cellOf }) => cellOf(entry)))];
}

function asEntity(character: string): string {
  return `&#${character.charCodeAt(0)};`;
}

/** Escapes what the reader would take for HTML, and puts an apostrophe before what a spreadsheet would run. */
function asText(text: string): string {
  const escaped = fromHtml(text).text === text ? text : text.replace(/[&<[]/g, asEntity);
  return FORMULA.test(escaped) ? `'${escaped}` : escaped;
}

/** A riddle is always quoted, which tells the reader that it is whole. */
function quoted(cell: string, isRiddle: boolean): string {
  return isRiddle || /[",;|\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
}
