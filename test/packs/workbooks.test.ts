import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readPack } from '../../src/packs/read-task.ts';
import { english } from './helpers.ts';
import { understated, workbookOf, zipOf } from './workbook.ts';

async function read(bytes, kind: 'words' | 'riddles' = 'riddles') {
  const result = await readPack({ bytes, filename: 'pack.xlsx', kind });
  if (!result.ok) return { refusal: english(result) };
  const { entries, problems, notes } = result.value;
  return { entries, problems: problems.map(({ line }) => line), notes: notes.map(english) };
}

const textCell = (reference, text) => `<c r="${reference}" t="inlineStr"><is><t>${text}</t></is></c>`;
const cat = `<row r="1">${textCell('A1', 'cat')}</row>`;

describe('a workbook', () => {
  it('is read under a template’s instructions, without its unused rows', async () => {
    const header = [
      '',
      'Question - max 120 characters',
      ...[1, 2, 3].map((n) => `Answer ${n} - max 75 characters`),
      'Time limit (sec) – 5, 10 or 20',
      'Correct answer(s) - choose at least one',
    ];
    const rows = [
      ['', 'Quiz template'],
      [],
      ['', 'Fill in a row, then upload.'],
      header,
      [1, '2 + 1?', 3, 1, 2, 20, 1],
      [2, 'Ice is cold', true, false, '', 20, 1],
      [3, 'Lost?', 'a', 'b', '', 20, 3],
      [4, '', '', '', '', 20],
    ];
    expect(await read(workbookOf({ About: [['Read me first']], Quiz: rows, Blank: [] }))).toEqual({
      entries: [
        { riddle: '2 + 1?', answers: ['3'], choices: ['3', '1', '2'] },
        { riddle: 'Ice is cold', answers: ['True'], choices: ['True', 'False'] },
      ],
      problems: [7],
      notes: [
        expect.stringContaining('Only the sheet “Quiz”'),
        expect.stringMatching(/^Line 4 .* header/),
        expect.stringContaining('Time limit'),
      ],
    });
  });

  it('gives dates and decimals plainly, and says so', async () => {
    const rows = `<row r="1">${textCell('A1', 'When?')}<c r="B1" s="1"><v>36161</v></c></row><row r="2">${textCell('A2', 'Sum?')}<c r="B2"><v>0.30000000000000004</v></c></row>`;
    expect(await read(workbookOf({ Sheet: rows }))).toMatchObject({
      entries: [{ answers: ['1999-01-01'] }, { answers: ['0.3'] }],
      notes: [expect.stringContaining('“1999-01-01” on line 1')],
    });
  });

  it('may be formatted to its last row and column', async () => {
    const rows = `${cat}<row r="1048575" ht="12"></row><row r="1048576"><c r="XFD1048576" s="0"/></row>`;
    expect((await read(workbookOf({ Sheet: rows }), 'words')).entries).toEqual([{ word: 'cat' }]);
  });

  const far = (row, column) => `${cat}<row r="${row}">${textCell(`${column}${row}`, 'dog')}</row>`;
  const huge = () => workbookOf({ Sheet: cat + ' '.repeat(17 * 1024 * 1024) });
  const shared = Array.from({ length: 100 }, (_, n) => `<row r="${n + 1}"><c r="A${n + 1}" t="s"><v>0</v></c></row>`);
  it.each([
    ['a distant row', () => workbookOf({ Sheet: far(30_001, 'A') }), /as far as 30001/],
    ['a distant column', () => workbookOf({ Sheet: far(2, 'GS') }), /as far as GS2/],
    ['a disguised reference', () => workbookOf({ Sheet: far('1e6', 'A') }), /damaged/],
    ['wide sheets', () => workbookOf({ One: far(20_000, 'Z'), Two: far(20_000, 'Z') }), /1,000,000 cells/],
    ['too much inside', huge, /over 16 MB/],
    ['too much inside, and sizes that deny it', () => understated(huge()), /over 16 MB/],
    ['one long text in many cells', () => workbookOf({ Sheet: shared.join('') }, ['a'.repeat(30_000)]), /over 2 MB/],
    ['its end missing', () => workbookOf({ Sheet: cat }).subarray(0, 700), /damaged/],
    ['no cells', () => workbookOf({ Sheet: [] }), /empty/],
  ])('is refused with %s', { timeout: 60_000 }, async (_, write, reason) => {
    expect((await read(write(), 'words')).refusal).toMatch(reason);
  });

  it('never throws, however it is damaged', { timeout: 60_000 }, async () => {
    const whole = workbookOf({ Sheet: [['cat', 'Purrs']] });
    const property = fc.asyncProperty(fc.nat(whole.length - 1), fc.nat(255), async (at, byte) => {
      const { entries, refusal } = await read(whole.with(at, byte), 'words');
      expect(refusal ?? entries).not.toHaveLength(0);
    });
    await fc.assert(property, { seed: 3, numRuns: 300 });
  });
});

it.each([
  ['word/document.xml', /Word document/],
  ['collection.anki21', /Anki package/],
  ['content.xml', /\.ods/],
  ['Index/Document.iwa', /Numbers/],
  ['words.csv', /zip file or another archive/],
])('an archive that holds %s is called what it is', async (name, reason) => {
  expect((await read(zipOf({ [name]: 'cat' }))).refusal).toMatch(reason);
});
