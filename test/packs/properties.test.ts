import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { stringify } from 'yaml';
import { readPack, readTextPack } from '../../src/packs/read-task.ts';
import { writePack } from '../../src/packs/write.ts';
import { load } from './helpers.ts';
import { workbookOf } from './workbook.ts';

const RUNS = { seed: 11, numRuns: 60 };
const SLOW = { timeout: 60_000 };

const phraseOf = (...parts) =>
  fc.array(fc.constantFrom(...parts), { minLength: 1, maxLength: 4 }).map((words) => words.join(' '));
const prose = phraseOf('red', 'Zoë', 'tall, thin', 'it’s', 'so "odd"', 'R&D', '1.10', 'one; two', 'well-made');
const questions = fc
  .array(fc.record({ text: prose, choices: fc.uniqueArray(prose, { minLength: 2, maxLength: 4 }), right: fc.nat() }), {
    minLength: 2,
    maxLength: 5,
  })
  .map((all) =>
    all.map(({ text, choices, right }, n) => ({
      riddle: `Is ${text} number ${n}?`,
      answers: [choices[right % choices.length]],
      choices,
    })),
  );

const placeOf = ({ choices, answers }) => choices.indexOf(answers[0]);
const letterOf = (entry) => 'ABCD'[placeOf(entry)];
const tableOf = (entries, labels, keyOf) => [
  ['Question', ...labels, 'Correct'],
  ...entries.map((entry) => [entry.riddle, ...labels.map((_, at) => entry.choices[at] ?? ''), keyOf(entry)]),
];
const csv = (rows, separator = ',') =>
  rows
    .map((row) => row.map((cell) => (/[",;]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell)).join(separator))
    .join('\n');
const html = (text) => text.replaceAll('&', '&amp;').replaceAll('"', '&quot;').replaceAll('ë', '&euml;');
const numbered = [1, 2, 3, 4].map((n) => `Answer ${n}`);

const dialects = fc.record({
  lineEnd: fc.constantFrom('\n', '\r\n', '\r'),
  encoding: fc.constantFrom('utf-8', 'utf-16le', 'windows-1252'),
  above: fc.constantFrom('', '\n\n'),
});

async function expectRead(kind, content, { lineEnd, encoding, above }, entries) {
  const bytes =
    typeof content === 'string'
      ? iconv.encode((above + content).replaceAll('\n', lineEnd), encoding, { addBOM: true })
      : content;
  const result = await readPack({ bytes, filename: 'pack.txt', kind });
  expect(result).toEqual({
    ok: true,
    value: { entries, problems: [], notes: expect.any(Array), settings: expect.any(Object) },
  });
}

describe('the same entries read back the same', () => {
  it.each(
    Object.entries({
      'CSV by letter': (all) => csv(tableOf(all, [...'ABCD'], letterOf)),
      'semicolons by number, under a title': (all) =>
        `Our quiz\n${csv(
          tableOf(all, numbered, (entry) => `${placeOf(entry) + 1}`),
          ';',
        )}`,
      'tabs by text': (all) =>
        csv(
          tableOf(all, numbered, ({ answers }) => answers[0]),
          '\t',
        ),
      'a workbook': (all) => workbookOf({ Quiz: tableOf(all, numbered, (entry) => placeOf(entry) + 1) }),
      YAML: (all) => stringify(all),
      'JSON with entities': (all) =>
        JSON.stringify(
          all.map((entry) => ({
            question: html(entry.riddle),
            choices: entry.choices.map(html),
            answer: html(entry.answers[0]),
          })),
        ),
      Aiken: (all) =>
        all
          .map((entry) =>
            [
              entry.riddle,
              ...entry.choices.map((text, at) => `${'ABCD'[at]}. ${text}`),
              `ANSWER: ${letterOf(entry)}`,
            ].join('\n'),
          )
          .join('\n\n'),
    }),
  )('as choices in %s', SLOW, (_, write) =>
    fc.assert(
      fc.asyncProperty(questions, dialects, (all, dialect) => expectRead('riddles', write(all), dialect, all)),
      RUNS,
    ),
  );

  it.each(['`', '*'])('as answers split by %s', SLOW, (mark) =>
    fc.assert(
      fc.asyncProperty(questions, dialects, (all, dialect) => {
        const text = all.map(({ riddle, choices }) => [riddle, ...choices].join(mark)).join('\n');
        return expectRead(
          'riddles',
          text,
          dialect,
          all.map(({ riddle, choices }) => ({ riddle, answers: choices })),
        );
      }),
      RUNS,
    ),
  );

  const words = fc.uniqueArray(
    fc.record(
      { word: phraseOf('cat', 'café', 'hi-hat', "o'clock").filter((word) => word.length <= 30), clue: prose },
      { noNullPrototype: true },
    ),
    { minLength: 2, maxLength: 5, selector: ({ word }) => word },
  );
  it.each(
    Object.entries({
      dashes: (all) => all.map(({ word, clue }) => `${word} - ${clue}`).join('\n'),
      'a numbered list': (all) => all.map(({ word, clue }, n) => `${n + 1}. ${word} – ${clue}`).join('\n'),
      Quizlet: (all) => all.map(({ word, clue }) => `${word}\t${clue}`).join('\n'),
      Anki: (all) =>
        `#separator:tab\n#html:true\n#guid column:1\n${all.map(({ word, clue }, n) => `g${n}\t<b>${word}</b>\t${html(clue)}`).join('\n')}`,
      'a workbook': (all) => workbookOf({ Words: all.map(({ word, clue }) => [word, clue]) }),
    }),
  )('as words in %s', SLOW, (_, write) =>
    fc.assert(
      fc.asyncProperty(words, dialects, (all, dialect) => expectRead('words', write(all), dialect, all)),
      RUNS,
    ),
  );
});

it.each(['`', '*', ' - '])('no line of a list split by %j is lost in silence', SLOW, (mark) => {
  const line = fc
    .array(fc.constantFrom(mark, 'cat', '?', ' ', ',', '"', ':', '#', '<b>', '7'), { minLength: 1, maxLength: 8 })
    .map((parts) => parts.join(''));
  const property = fc.property(
    fc.array(
      line.filter((text) => /cat|7/.test(text)),
      { maxLength: 3 },
    ),
    (odd) => {
      const good = [1, 2, 3, 4].map((n) => `Who is ${n}?${mark}me`);
      const { entries, problems } = load('riddles', [...good, ...odd].join('\n'), 'list.txt');
      const accounted = new Set(problems.map((problem) => problem.line));
      expect(entries.length + accounted.size).toBeGreaterThanOrEqual(good.length + odd.length);
    },
  );
  fc.assert(property, { ...RUNS, numRuns: 300 });
});

describe('a downloaded pack', () => {
  const awkward = fc
    .array(
      fc.constantFrom(
        ...'=+-@\'"|;,?*`12AB ',
        'SUM(A1)',
        ', but ',
        ': ',
        ' - ',
        '&amp;lt;',
        '&lt;b&gt;x&lt;/b&gt;',
        '<br>',
        'riddle',
        'answer',
        'clue',
        'é',
        '\n',
        '```',
        'sep=;',
        ' https://a.example/b.png ',
      ),
      { minLength: 1, maxLength: 5 },
    )
    .map((parts) => parts.join(''));
  const riddle = fc.record(
    {
      riddle: awkward,
      answers: fc.array(awkward, { minLength: 1, maxLength: 3 }),
      wrong: fc.array(awkward, { maxLength: 4 }),
      hint: awkward,
      category: awkward,
      image: fc.constant('https://a.example/c.png?a=1&b=2'),
    },
    { requiredKeys: ['riddle', 'answers'] },
  );
  const word = fc.record(
    { word: fc.constantFrom('word', 'clue', "'tis", 'English', 'café'), clue: awkward },
    { requiredKeys: ['word'] },
  );

  it.each([
    ['riddles', riddle],
    ['words', word],
  ] as const)('of %s loads again unchanged, and has no formula', SLOW, (kind, entry) => {
    const property = fc.property(fc.array<unknown>(entry, { minLength: 1, maxLength: 4 }), (given) => {
      const pack = readTextPack({ bytes: Buffer.from(JSON.stringify(given)), filename: 'a.json', kind });
      fc.pre(pack.ok);
      const bytes = writePack(pack.value.entries);
      expect(load(kind, bytes).entries).toEqual(pack.value.entries);
      expect(
        parse(Buffer.from(bytes), { bom: true })
          .flat()
          .filter((cell) => /^\s*[=+\-@]/.test(cell)),
      ).toEqual([]);
    });
    fc.assert(property, { ...RUNS, numRuns: 400 });
  });
});
