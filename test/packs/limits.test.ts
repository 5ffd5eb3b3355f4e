import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { MAX_ENTRIES, MAX_PACK_BYTES } from '../../src/packs/entries.ts';
import { checkWord } from '../../src/packs/letters.ts';
import { readTextPack } from '../../src/packs/read-task.ts';
import { packagePath } from '../../src/paths.ts';
import { english, load, refusalOf } from './helpers.ts';

const latin1 = (text: string) => Buffer.from(text, 'latin1');
const repeat = (count: number, write: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => write(index));

describe('a file that is not a pack', () => {
  it.each([
    ['an .xls', latin1('\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1'), /\.xls .*Save it as CSV/],
    ['a PDF', '%PDF-1.7\nstream', /PDF/],
    ['rich text', '{\\rtf1\\ansi cat}', /rich text/],
    ['a web page', '<!DOCTYPE html>\ncat', /web page/],
    ['a picture', latin1('\x89PNG\r\n\x1a\n\0\0\0\rIHDR'), /an image/],
    ['a photo', latin1('\xff\xd8\xff\xe0\0\x10JFIF'), /an image/],
    ['a gzip file', gzipSync('cat'), /archive/],
    ['zeros', new Uint8Array(100), /binary/],
    ['nothing', '\ufeff \r\n', /empty/],
    ['Windows-1251', iconv.encode('cat\nкошка', 'windows-1251'), /^Line 2: .*unknown encoding/],
    ['Mac Roman', iconv.encode('cat\ncafé', 'macintosh'), /^Line 2: .*unknown encoding/],
    ['two encodings', Buffer.concat([Buffer.from('café\ncat\n'), latin1('crêpe')]), /^Line 3: .*another encoding/],
  ])('is named as %s, whatever its extension', (_, content, reason) => {
    expect(refusalOf('words', content, 'pack.csv')).toMatch(reason);
  });
});

describe('limits', () => {
  it.each([
    ['pack.csv', (count: number) => `riddle,answer\n${repeat(count, (n) => `Q${n}?,${n}`).join('\n')}`],
    ['pack.json', (count: number) => `[${repeat(count, (n) => `{"riddle":"Q${n}?","answer":${n}}`).join(',')}]`],
    ['pack.yaml', (count: number) => `AUTHOR: Us\n${repeat(count, (n) => `Q${n}?:\n- ${n}`).join('\n')}`],
  ])('%s holds 10,000 entries and no more', { timeout: 60_000 }, (filename, write) => {
    const { entries } = load('riddles', write(MAX_ENTRIES), filename);
    expect(entries).toHaveLength(MAX_ENTRIES);
    expect(entries.at(-1)).toEqual({ riddle: 'Q9999?', answers: ['9999'] });
    expect(refusalOf('riddles', write(MAX_ENTRIES + 1), filename)).toContain('more than 10,000 entries');
  });

  const bomb = repeat(9, (n) => `k${n + 1}: &k${n + 1} [${repeat(9, () => `*k${n}`)}]`).join('\n');
  it.each([
    ['size', 'pack.csv', new Uint8Array(MAX_PACK_BYTES + 1), /over 2 MB/],
    ['rows', 'pack.txt', 'a\n'.repeat(1_000_000), /more than 10,000/],
    ['items', 'pack.json', `[${'1,'.repeat(1_000_000)}1]`, /more than 10,000/],
    ['columns', 'pack.csv', `${'a,'.repeat(1000)}\n`.repeat(2), /^Line 1: .*columns/],
    ['aliases of aliases', 'pack.yaml', `k0: &k0 [ha]\n${bomb}`, /^Line 3: The alias/],
    ['an alias of itself', 'pack.yaml', 'a: &a [*a]', /^Line 1: The alias/],
    ['many aliases', 'pack.yaml', `- &a cat\n${'- *a\n'.repeat(101)}`, /^Line 102: .*100 aliases/],
    ['aliased text', 'pack.yaml', `- &a ${'a'.repeat(1_000_000)}\n- *a\n- *a\n- *a`, /^Line 4: .*too large/],
    ['accents', 'pack.txt', `a${'\u0301\u0323'.repeat(400_000)}`, /extra accent/],
    ['nesting in valid JSON', 'pack.json', '['.repeat(100_000) + ']'.repeat(100_000), /nested too deeply/],
    ['JSON nesting', 'pack.json', '['.repeat(1_000_000), /nested too deeply/],
    ['YAML nesting', 'pack.yaml', '- '.repeat(1_000_000), /nested too deeply/],
  ])('refuses past the limit on %s', { timeout: 60_000 }, (_, filename, content, reason) => {
    expect(refusalOf('words', content, filename)).toMatch(reason);
  });
});

describe('a large YAML file', () => {
  // Reading this far would give another refusal.
  const tooDeep = '- '.repeat(100);

  it.each([
    ['broken', `- [${'"a" "b" '.repeat(20)}]\n`, /^Line 1: /],
    ['all bad entries', `- {${'a: b, '.repeat(30)}}\n`, /^(?!.*too deeply)/],
  ])('is refused by its start when that is %s', (_, row, reason) => {
    expect(refusalOf('riddles', row.repeat(2000) + tooDeep, 'pack.yaml')).toMatch(reason);
  });

  it('has its tokens counted before they are all parsed', () => {
    const text = `- cat\n${'\n'.repeat(100_000)}${tooDeep}${'\n'.repeat(1_000_000)}`;
    expect(refusalOf('words', text, 'pack.yaml')).toContain('too many values');
  });

  it.each(['\n', ' '])('is not refused for the brackets and quotes that are open at the end of its start', (gap) => {
    const rows = repeat(1500, (n) => `{riddle: "${'Well, well, '.repeat(12)}${n}?", answer: a}`);
    expect(load('riddles', `[${rows.join(`,${gap}`)}]`, 'pack.yaml').entries).toHaveLength(1500);
  });
});

describe('any bytes', () => {
  const syntax = [...',;\t"\'[]{}|#&*!?>%\\\n\n\r\0é', ': ', '- ', '  ', '---', 'sep=', '&a ', '*a', '!!binary ', '<<'];
  const names = ['word', 'clue', 'riddle', 'answer', 'also', 'hint', 'cat', 'null', '007', '__proto__', 'constructor'];
  const marks = [
    '`',
    ' - ',
    '1. ',
    '\nA. ',
    '\nB) ',
    '\nANSWER: ',
    '#separator:',
    '#tags column:1',
    '<b>',
    '</b>',
    '<br>',
    '&amp;',
    '<img src=',
    'https://a.example/b.png',
    'A,B,correct',
    'English',
    '2',
  ];
  const texts = fc.oneof(
    fc
      .array(fc.constantFrom(...marks, ...syntax, ...names), { maxLength: 40, size: 'max' })
      .map((parts) => parts.join('')),
    fc.array(fc.constantFrom(...syntax, ...names), { maxLength: 40, size: 'max' }).map((parts) => parts.join('')),
    fc.json({ maxDepth: 4 }),
  );
  const files = fc.record({
    bytes: fc.oneof(fc.uint8Array({ maxLength: 200 }), {
      weight: 4,
      arbitrary: texts.map((text) => Buffer.from(text)),
    }),
    filename: fc.constantFrom('a.csv', 'a.json', 'a.yaml', ''),
    kind: fc.constantFrom('words', 'riddles'),
  });

  it('give playable entries or a short refusal, as plain JSON, and never throw', { timeout: 60_000 }, () => {
    const property = fc.property(files, (file) => {
      const result = readTextPack(file);
      expect(JSON.parse(JSON.stringify(result))).toStrictEqual(result);
      const reasons = result.ok
        ? [...result.value.problems.map(({ reason }) => reason), ...result.value.notes]
        : [result];
      for (const reason of reasons) expect(english(reason)).toMatch(/^(?!.*(?:undefined|NaN|Line 0))[^\n]{10,400}$/);
      for (const entry of result.ok ? result.value.entries : []) {
        if ('word' in entry)
          expect(checkWord(entry.word, result.value.settings.language)).toEqual({ ok: true, value: entry.word });
        else expect([entry.riddle, entry.answers[0] ?? '', ...entry.answers]).not.toContain('');
      }
    });
    fc.assert(property, { seed: 7, numRuns: 3000 });
  });
});

it.each([
  ['words', 'examples/words.csv', 10],
  ['riddles', 'examples/riddles.yaml', 5],
  ['riddles', 'examples/quiz.csv', 6],
] as const)('the example %s load cleanly', (kind, file, count) => {
  const { entries, problems } = load(kind, readFileSync(packagePath(file)), file);
  expect([entries.length, problems]).toEqual([count, []]);
});
