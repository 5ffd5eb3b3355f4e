import { describe, expect, it } from 'vitest';
import { stringify } from 'yaml';
import { lines, load, refusalOf } from './helpers.ts';

const words = [{ word: 'café', clue: 'Small, cosy: open late' }, { word: 'cat' }];
const riddles = [
  { riddle: 'Big, flat: what am I?', answers: ['tv', 'telly'], hint: 'You watch me' },
  { riddle: 'Who purrs?', answers: ['cat'] },
];
const bareWords = words.map(({ word }) => ({ word }));
const bareRiddles = riddles.map(({ riddle, answers }) => ({ riddle, answers }));
const red = Object.fromEntries(riddles.map(({ riddle, answers }) => [riddle, answers]));

const SHAPES = [
  ['words', 'objects', words, words],
  [
    'words',
    'objects with other keys',
    words.map(({ word, clue }, id) => ({ id, Hint: clue ?? null, Word: word })),
    words,
  ],
  ['words', 'strings', ['café', 'cat'], bareWords],
  ['words', 'lists', words.map(Object.values), words],
  ['words', 'lists under a header', [['clue', 'word'], ...words.map(({ word, clue }) => [clue ?? '', word])], words],
  ['words', 'a map', { café: words[0]?.clue, cat: null }, words],
  ['words', 'a map of objects', { café: { clue: words[0]?.clue }, cat: {} }, words],
  ['words', 'pairs and strings', [{ café: words[0]?.clue }, 'cat'], words],
  ['words', 'a wrapper', { words }, words],
  ['words', 'a wrapper with a title', { title: 'Pets', tags: ['small'], words }, words],
  ['words', 'a wrapper of any name', { pets: ['café', 'cat'] }, bareWords],
  ['words', 'a wrapped map', { pets: { café: words[0]?.clue, cat: '' } }, words],
  ['words', 'groups', { places: [words[0]], pets: [words[1]] }, words],
  ['words', 'one object', words[0], words.slice(0, 1)],
  ['riddles', 'objects', riddles, riddles],
  [
    'riddles',
    'objects with other keys',
    riddles.map(({ riddle, answers: [solution, ...also], hint }) => ({
      question: riddle,
      solution,
      also,
      hint: hint ?? null,
    })),
    riddles,
  ],
  ['riddles', 'flat lists', bareRiddles.map(({ riddle, answers }) => [riddle, ...answers]), bareRiddles],
  ['riddles', 'lists with a list of answers', riddles.map(Object.values), riddles],
  ['riddles', 'a map', red, bareRiddles],
  ['riddles', 'a map of one', { 'Who purrs?': ['cat'] }, riddles.slice(1)],
  ['riddles', 'a map to text', { 'Who purrs?': 'cat' }, riddles.slice(1)],
  ['riddles', 'a map of objects', Object.fromEntries(riddles.map(({ riddle, ...rest }) => [riddle, rest])), riddles],
  [
    'riddles',
    'a Red trivia list',
    { $schema: 'x.json', AUTHOR: 'Us', DESCRIPTION: 'Fun', CONFIG: { delay: 5 }, ...red },
    bareRiddles,
  ],
  ['riddles', 'a wrapper', { name: 'Ours', riddles }, riddles],
  ['riddles', 'a wrapped map', { Easy: red }, bareRiddles],
  ['riddles', 'one object', { ...riddles[0], notes: 'Easy' }, riddles.slice(0, 1)],
] as const;

describe.each([
  ['JSON', 'pack.json', (data: unknown) => JSON.stringify(data)],
  ['JSON indented with tabs', 'pack.txt', (data: unknown) => JSON.stringify(data, null, '\t').replaceAll('\n', '\r\n')],
  ['YAML', 'pack.yml', (data: unknown) => stringify(data)],
  ['YAML with the wrong extension', 'pack.csv', (data: unknown) => `\ufeff# Ours\n${stringify(data)}`],
  ['YAML with no extension', 'pack', (data: unknown) => `---\n${stringify(data)}`.replaceAll('\n', '\r')],
])('%s', (_, filename, write) => {
  it.each(SHAPES)('reads %s from %s', (kind, _shape, data, entries) => {
    expect(load(kind, write(data), filename)).toEqual({ entries, problems: [] });
  });
});

describe('values stay as typed', () => {
  it('in YAML', () => {
    const answers = ['007', 'No', '1.10', '1999-01-01', 'true', 'null', '0x1F', '1e3', '12:30', '?'];
    const yaml = lines('1984:', ...answers.map((answer) => `- ${answer === '?' ? '"?"' : answer}`));
    expect(load('riddles', yaml, 'pack.yaml').entries).toEqual([{ riddle: '1984', answers }]);
  });

  it('in strict JSON', () => {
    const json = '{"Say \\"a\\", [b]:\\\\": [1.10, -0, 1E3, false]}';
    expect(load('riddles', json, 'pack.json').entries).toEqual([
      { riddle: 'Say "a", [b]:\\', answers: ['1.10', '-0', '1E3', 'false'] },
    ]);
  });

  it('in JSON with a leading zero', () => {
    const json = '[{"riddle":"Q\\u00e9?","answers":[1.10,007,true,12345678901234567890]}]';
    expect(load('riddles', json, 'pack.json').entries).toEqual([
      { riddle: 'Qé?', answers: ['1.10', '007', 'true', '12345678901234567890'] },
    ]);
  });
});

describe('hand-written files', () => {
  it.each([
    ['a trailing comma', '["cat",]', 'pack.json'],
    ['a comment', '// Ours\n["cat"]', 'pack'],
    ['a Markdown fence', '```json\n["cat"]\n```', 'pack.json'],
    ['a no-break space', '-\u00a0word:\u00a0cat', 'pack.yaml'],
    ['a closing marker', '- cat\n---\n', 'pack.yaml'],
    ['a list without quotes', '[cat]', 'pack.yaml'],
  ])('may have %s', (_, content, filename) => {
    expect(load('words', content, filename)).toEqual({ entries: [{ word: 'cat' }], problems: [] });
  });

  it.each(['Q: One?\nA: a\n\nQ: Two?\nA: b', 'One? Answer: a\nTwo? Answer: b'])('may be typed as %j', (content) => {
    expect(load('riddles', content, 'pack.txt').entries).toEqual([
      { riddle: 'One?', answers: ['a'] },
      { riddle: 'Two?', answers: ['b'] },
    ]);
  });

  it('may have a number sign before a number, and still have comments', () => {
    expect(load('riddles', '- riddle: Who is #1 here?\n  answer: me # True', 'pack.yaml').entries).toEqual([
      { riddle: 'Who is #1 here?', answers: ['me'] },
    ]);
  });

  it('may share answers through an alias', () => {
    expect(load('riddles', 'One?: &both [a, b]\nTwo?: *both', 'pack.yaml').entries[1]).toEqual({
      riddle: 'Two?',
      answers: ['a', 'b'],
    });
  });

  it('may have a word called “word” in a map', () => {
    expect(load('words', 'word: You read it\ncat: Purrs', 'pack.yaml').entries).toHaveLength(2);
  });
});

describe('bad entries are reported by line', () => {
  it('in YAML', () => {
    const yaml = lines(
      'One?:',
      '- a',
      'Blank?:',
      '- ""',
      'One?:',
      '- b',
      'Half?: [c, " "]',
      'Colon?:',
      '- d: e',
      'None?:',
    );
    const pack = load('riddles', yaml, 'pack.yaml');
    expect(pack.entries).toEqual([
      { riddle: 'One?', answers: ['a'] },
      { riddle: 'Half?', answers: ['c'] },
    ]);
    expect(pack.problems.map(({ line, reason }) => `${line} ${reason}`)).toEqual([
      '3 “Blank?” has no answer.',
      '5 “One?” is a duplicate of line 1.',
      expect.stringMatching(/^7 An answer is blank/),
      expect.stringMatching(/^8 An answer is a list or a map/),
      '10 “None?” has no answer.',
    ]);
  });

  it('in JSON', () => {
    const json = lines('[', '"cat",', '{"word": null},', '{"clue": "x"},', '{"word": "a", "word": "b"},', '7', ']');
    const pack = load('words', json, 'pack.json');
    expect(pack.entries).toEqual([{ word: 'cat' }]);
    expect(pack.problems.map(({ line }) => line)).toEqual([3, 4, 5, 6]);
  });
});

it.each([
  ['pack.json', '[\n"cat"\n"dog"\n]', /^Line 3: This isn’t valid JSON/],
  ['pack.json', '[\n"cat",\n"dog"\n', /^Line 3: This isn’t valid JSON/],
  ['pack.json', '[\n"cat",\n"dog\n]', /^Line 3: A quote/],
  ['pack.json', '[\n"cat,\n"dog"\n]', /^Line 2: This isn’t valid JSON/],
  ['pack.json', '[\n"cat",\npolar bear\n]', /^Line 3: .*needs double quotes/],
  ['pack.json', 'not json', /^Line 1: Expected a list/],
  ['pack.json', '[]', /no words to play/],
  ['pack.yaml', '- cat\n- "dog\n- owl\n', /^Line 2: A quote/],
  ['pack.yaml', 'cat: Purrs\ndog: Says: woof', /^Line 2: This isn’t valid YAML/],
  ['pack.yaml', '- word: cat\n\tclue: Purrs', /^Line 2: .*tabs/],
  ['pack.yaml', '- cat\n---\n- dog', /^Line 3: A second document/],
  ['pack.yaml', '- cat\n- *dog', /^Line 2: The alias/],
  ['pack.yaml', 'Who purrs?: [cat]\nWho barks?: [dog]', /Line 1: .*has a list where its clue should be/],
  ['pack.yaml', '- riddle: Who purrs?\n  answer: cat', /Line 1: These look like riddles/],
])('refuses %s with %j', (filename, content, reason) => {
  expect(refusalOf('words', content, filename)).toMatch(reason);
});
