import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { lines, load, refusalOf } from './helpers.ts';

const SAMPLES = {
  words: {
    header: ['word', 'clue'],
    otherNames: ['Term', 'Definition'],
    rows: [
      ['café', 'Small, cosy; it’s open late'],
      ['polar bear', 'Says "brr"'],
      ['null', '007'],
      ['No', ''],
    ],
    entries: [
      { word: 'café', clue: 'Small, cosy; it’s open late' },
      { word: 'polar bear', clue: 'Says "brr"' },
      { word: 'null', clue: '007' },
      { word: 'No' },
    ],
  },
  riddles: {
    header: ['riddle', 'answer', 'hint'],
    otherNames: ['Question', 'Solution', 'Clue'],
    rows: [
      ['Small, cosy; where am I?', 'café', 'It’s open late'],
      ['Who says "shaken"?', '007', 'He is a spy'],
      ['Is ice hot?', 'No', ''],
      ['What follows 1.9?', '1.10', ''],
      ['When did the euro start?', '1999-01-01', ''],
    ],
    entries: [
      { riddle: 'Small, cosy; where am I?', answers: ['café'], hint: 'It’s open late' },
      { riddle: 'Who says "shaken"?', answers: ['007'], hint: 'He is a spy' },
      { riddle: 'Is ice hot?', answers: ['No'] },
      { riddle: 'What follows 1.9?', answers: ['1.10'] },
      { riddle: 'When did the euro start?', answers: ['1999-01-01'] },
    ],
  },
};

function save(table: string[][], delimiter = ',', padding = '') {
  const quote = (cell: string) =>
    cell.includes(delimiter) || cell.includes('"') ? `"${cell.replaceAll('"', '""')}"` : cell;
  return lines(...table.map((row) => row.map((cell) => padding + quote(cell) + padding).join(delimiter)));
}

describe.each(['words', 'riddles'] as const)('a table of %s reads the same with', (kind) => {
  const { header, otherNames, rows, entries } = SAMPLES[kind];
  const table = [header, ...rows];
  const clean = save(table);
  const blank = header.map(() => '');
  const forms: Record<string, string | Uint8Array> = {
    commas: clean,
    semicolons: save(table, ';'),
    tabs: save(table, '\t'),
    bars: save(table, '|'),
    'a sep= line': `sep=;\n${save(table, ';')}`,
    'a quoted sep= line after a BOM': `\ufeff"sep=;"\r\n${save(rows, ';')}`,
    'a sep= line for tabs': `sep=\t\n${save(table, '\t')}`,
    'a UTF-8 BOM': `\ufeff${clean}`,
    'UTF-16LE': iconv.encode(save(table, '\t'), 'utf-16le', { addBOM: true }),
    'UTF-16BE': iconv.encode(clean, 'utf-16be', { addBOM: true }),
    'UTF-16LE and no BOM': iconv.encode(clean, 'utf-16le'),
    'UTF-16BE and no BOM': iconv.encode(clean, 'utf-16be'),
    'UTF-32': iconv.encode(clean, 'utf-32le', { addBOM: true }),
    'Windows-1252': iconv.encode(clean, 'windows-1252'),
    CRLF: clean.replaceAll('\n', '\r\n'),
    'CR only': clean.replaceAll('\n', '\r'),
    'mixed line ends': clean.replace('\n', '\r\n').replace(/\n$/, '\r'),
    'no last line end': clean.trimEnd(),
    'a closing Ctrl-Z': `${clean}\x1a`,
    'empty lines': `\n \n${clean.replaceAll('\n', '\n\n')}`,
    'empty rows': save(
      table.flatMap((row) => [blank, row]),
      ';',
    ),
    '100,000 empty rows at the end': clean + ',,\r\n'.repeat(100_000),
    'a title': `Our pack\n${clean}`,
    'a title with commas over semicolons': `Big, bold, new\n\n${save(table, ';')}`,
    'a title in brackets': `[Our pack]\n${clean}`,
    'padded title rows': save([['Words', ...blank], ['Saved:', 'Monday'], blank, ...table]),
    'no header': save(rows),
    'no header and semicolons': save(rows, ';'),
    'no header and tabs': save(rows, '\t'),
    'a header in capitals': save([header.map((name) => name.toUpperCase()), ...rows]),
    'columns in another order': save(table.map((row) => row.toReversed())),
    'other column names': save([otherNames, ...rows]),
    'the header repeated': save([...table.slice(0, 2), header, ...table.slice(2)]),
    'stray spaces': save(table, ',', ' '),
    'stray spaces and tabs': save(table, '\t', ' '),
    'no-break spaces': clean.replaceAll(' ', '\u00a0'),
    'decomposed accents': clean.normalize('NFD'),
    'trailing empty columns': save(table.map((row) => [...row, '', ''])),
    'trailing empty columns and no header': save(rows.map((row) => [...row, '', ''])),
    'a leading empty column and no header': save(rows.map((row) => ['', ...row])),
    'columns of its own': save(table.map((row, index) => [index ? `${index}` : '', ...row, index ? 'easy' : 'level'])),
    'a column that numbers the rows': save(table.map((row, index) => [index ? `${index}` : `${header[0]} #`, ...row])),
    'numbered rows and no header': save(rows.map((row, index) => [`${index + 1}`, ...row])),
    'a header from a form': save([header.map((name) => `Your ${name}`), ...rows]),
    'a formula that protects a number': clean.replace('007', '="007"'),
    'a Markdown fence': `\`\`\`csv\n${clean}\`\`\`\n`,
  };

  it.each(Object.entries(forms))('%s', (_, content) => {
    expect(load(kind, content)).toEqual({ entries, problems: [] });
  });

  it.each(['pack', 'pack.txt', 'pack.tsv', 'pack.json', 'pack.yaml', 'pack.xls'])('the name %s', (filename) => {
    expect(load(kind, clean, filename)).toEqual({ entries, problems: [] });
  });
});

describe('one word a line', () => {
  it.each([
    ['a plain list', 'cat\npolar bear', ['cat', 'polar bear']],
    ['“word” first, as a header', 'word\ncat\ndog', ['cat', 'dog']],
    ['“word” twice', 'word\nword\ncat', ['word', 'cat']],
    ['“word” further down, as a word', 'cat\nword\ndog\nclue', ['cat', 'word', 'dog', 'clue']],
    ['“answer” below phrases, as a word', 'ice cream\nanswer\ncherry', ['ice cream', 'answer', 'cherry']],
    ['“clue” first, as a word', 'clue\nhint', ['clue', 'hint']],
    ['a title and a header', 'Our pets\nWord\ncat', ['cat']],
    ['Excel’s single column', '\ufeffWord\r\ncat\r\n""\r\n"dog"\r\n', ['cat', 'dog']],
    ['a trailing empty column', 'cat;\ndog;', ['cat', 'dog']],
    ['a list with dashes', '- cat\n- dog', ['cat', 'dog']],
    ['one word', 'cat', ['cat']],
  ])('reads %s', (_, content, words) => {
    expect(load('words', content, 'list.txt')).toEqual({ entries: words.map((word) => ({ word })), problems: [] });
  });
});

describe('further answers', () => {
  it.each([
    'riddle,answer,also\nQ?,tv,telly|box',
    'riddle,answer,answer2,Answer 3\nQ?,tv,telly,box',
    'riddle,answer 2,answer 3,answer 1\nQ?,telly,box,tv',
    'alternatives,riddle,answer\ntelly; box,Q?,tv',
    'riddle,answer,variants\nQ?,tv,"telly\nbox"',
    'riddle,answer,answer,answer,answer\nQ?,tv,telly,,box',
    'riddle,answers\nQ?,tv | telly | box',
    'riddle,answer,alias\nQ?,tv,telly|box',
    'riddle,answer\nQ?,tv,telly,box',
    'riddle,answer,hint,,\nQ?,tv,,telly,box',
    'Q?,tv,telly,box',
    'Q?,tv,telly|box',
  ])('come from %j', (content) => {
    expect(load('riddles', content)).toEqual({
      entries: [{ riddle: 'Q?', answers: ['tv', 'telly', 'box'] }],
      problems: [],
    });
  });

  it('leave commas, and a semicolon in a single answer, alone', () => {
    expect(load('riddles', 'riddle,answer,also\nQ?,a; b,"1,000"').entries).toEqual([
      { riddle: 'Q?', answers: ['a; b', '1,000'] },
    ]);
  });
});

describe('a table', () => {
  it.each(['Word,Clue text', 'Word,Clue/Hint', 'Words,Hint?', 'Word to guess,Clue', 'Name,Description'])(
    'has the header %j',
    (header) => {
      expect(load('words', lines(header, 'cat,Purrs'))).toEqual({
        entries: [{ word: 'cat', clue: 'Purrs' }],
        problems: [],
      });
    },
  );

  it('reports the entries above a row that looks like a header', () => {
    const { problems } = load('words', lines('big,large', 'small,tiny', 'term,meaning', 'fast,quick'));
    expect(problems.map(({ line }) => line)).toEqual([1, 2]);
  });

  it('warns of several answers written as one', () => {
    expect(load('riddles', 'Has a neck?,bottle / guitar').problems).toEqual([
      { line: 1, reason: expect.stringContaining('“|”') },
    ]);
  });

  it('is refused in the old Macintosh encoding, rather than garbled', () => {
    expect(refusalOf('words', iconv.encode('cat,It’s furry', 'macintosh'))).toContain('unknown encoding');
  });

  it('keeps a riddle’s quoted line breaks and numbers problems by spreadsheet row', () => {
    const pack = load('riddles', 'riddle,answer\r\n"Tall,\r\nthen short",candle\r\n\r\n"No\r\nanswer",\r\nLast,\r\n');
    expect(pack.entries).toEqual([{ riddle: 'Tall,\nthen short', answers: ['candle'] }]);
    expect(pack.problems.map(({ line }) => line)).toEqual([4, 5]);
    expect(refusalOf('riddles', 'riddle,answer\n"a\nb\nc",x\n"Open,y\n')).toContain('Line 3:');
  });

  it('keeps quotes that are part of a cell', () => {
    expect(load('riddles', 'riddle,answer\n"Boo" says who?,ghost\nWhat is 12" long?,ruler').entries).toEqual([
      { riddle: '"Boo" says who?', answers: ['ghost'] },
      { riddle: 'What is 12" long?', answers: ['ruler'] },
    ]);
  });

  it('takes the one unknown column for the word', () => {
    expect(load('words', 'clue,animal\nPurrs,cat').entries).toEqual([{ word: 'cat', clue: 'Purrs' }]);
  });

  it('knows German, French and Spanish headers', () => {
    expect(load('words', 'Wort;Hinweis\nKatze;Miau').entries).toEqual([{ word: 'Katze', clue: 'Miau' }]);
    expect(load('riddles', 'Réponse;Devinette\nchat;Qui miaule ?').entries).toEqual([
      { riddle: 'Qui miaule ?', answers: ['chat'] },
    ]);
  });

  it.each(['Q1,A1\nQ2,A2', 'Question 1,Answer 1\nQuestion 2,Answer 2'])('finds no header in %j', (content) => {
    expect(load('riddles', content).entries).toHaveLength(2);
  });

  it.each(['Pets\n\ncat,Purrs', 'dog - Barks\ncat,Purrs', 'dog- barks\ncat,Purrs', '-dog\ncat,Purrs'])(
    'makes no word of the first line of %j',
    (content) => {
      expect(load('words', content)).toMatchObject({ entries: [{ word: 'cat' }], problems: [{ line: 1 }] });
    },
  );

  it('tells semicolons from the commas in every sentence', () => {
    expect(load('riddles', 'Tall, then short?;candle').entries).toEqual([
      { riddle: 'Tall, then short?', answers: ['candle'] },
    ]);
  });

  it('reads Cyrillic riddles in UTF-16 with no BOM', () => {
    const bytes = iconv.encode('Кто мурлычет?,кошка\nКто лает?,собака\n', 'utf-16le');
    expect(load('riddles', bytes).entries[1]).toEqual({ riddle: 'Кто лает?', answers: ['собака'] });
  });

  it('reports each bad word by its line and loads the rest', () => {
    const rows = [
      'cat,Purrs',
      'R2D2,',
      '',
      ',Orphan',
      'CAT,Again',
      `owl,${'o'.repeat(201)}`,
      'fox,Sly, red',
      'bee,a\0b',
      'dog',
    ];
    const pack = load('words', lines('sep=,', 'Pets', 'word,clue', ...rows));
    expect(pack.entries).toEqual([{ word: 'cat', clue: 'Purrs' }, { word: 'dog' }]);
    expect(pack.problems.map(({ line, reason }) => `${line} ${reason}`)).toEqual([
      expect.stringMatching(/^5 .*“2” can’t be guessed/),
      '7 The word is missing.',
      '8 “CAT” is a duplicate of line 4.',
      '9 The clue has 201 characters, and the most is 200.',
      expect.stringMatching(/^10 “red” is in a column too many/),
      expect.stringMatching(/^11 The clue has a damaged character/),
    ]);
  });

  it.each([
    ['Q?,,,', 'has no answer'],
    ['Q?,???,,', 'no answer but punctuation'],
    [',x,,', 'riddle is missing'],
    ['good?,x,,', 'duplicate of line 2'],
    [`${'q'.repeat(1001)},x,,`, 'the most is 1000'],
    [`Q?,${'x'.repeat(101)},,`, 'the most is 100'],
    [`Q?,x,,${'h'.repeat(201)}`, 'the most is 200'],
    [`Q?,x,${Array.from({ length: 50 }, (_, index) => index).join('|')},`, '51 answers'],
    ['I have keys, but no locks,piano', 'cut short'],
    ['I have keys, but no locks, piano', 'cut short'],
    ['What has keys, no locks? piano', 'cut short'],
    ['I have keys, so what am I?, piano', 'cut short'],
  ])('reports bad riddle %#', (row, reason) => {
    expect(load('riddles', lines('riddle,answer,also,hint', 'Good?,yes,,', row))).toEqual({
      entries: [{ riddle: 'Good?', answers: ['yes'] }],
      problems: [{ line: 3, reason: expect.stringContaining(reason) }],
    });
  });

  it.each([
    ['words', 'word,clue\ncat,Purrs\n\ndog,"Barks\nowl,Hoots', /^Line 4: A double quote/],
    ['words', 'word,clue\ndog,"Barks\nowl,"Hoots, softly"\ncat,Purrs', /^Line 2: A double quote/],
    ['words', 'word,word\ncat,dog', /^Line 1: “word” is there twice/],
    ['words', 'cat,Purrs,easy\ndog,Barks,hard', /^Line 1: There are more columns/],
    ['words', 'riddle,answer\nQ?,cat', /^Line 1: These look like riddles/],
    ['words', 'word,clue\n', /no words to play/],
    ['riddles', 'word,clue\ncat,Purrs', /^Line 1: These look like words/],
    ['riddles', 'Title\nriddle,hint\nQ?,Think', /^Line 2: The header has no “answer”/],
    ['riddles', 'cat\ndog', /no riddles to play. Line 1: “cat” has no answer/],
    ['riddles', 'a,b;c\nd,e;f', /^Line 1: Either commas or semicolons/],
    ['riddles', 'One?,tv,telly\nTwo?,owl,It hoots at night', /^Line 2: .* could be a hint or another answer/],
  ] as const)('of %s is refused for %j', (kind, content, reason) => {
    expect(refusalOf(kind, content)).toMatch(reason);
  });
});
