/** Typed lists, Aiken, and flashcard exports. */
import { describe, expect, it } from 'vitest';
import { lines, load, notesOf } from './helpers.ts';

it.each([
  'English,Spanish\ncat,purrs\nhi-hat,clashes',
  'Unit 1\n\nDEUTSCH;ENGLISCH;Seite\ncat;purrs;1\nhi-hat;clashes;2',
  'Front\tBack\ncat\tpurrs\nhi-hat\tclashes',
  'Подсказка;Слово\npurrs;cat\nclashes;hi-hat',
  'KELİME,İPUCU\ncat,purrs\nhi-hat,clashes',
  'Word - Clue\ncat - purrs\nhi-hat - clashes',
  'English - French\ncat – purrs\nhi-hat—clashes',
  'Our list\n1) cat - purrs\n2) hi-hat - clashes',
  '1. cat: purrs\n2. hi-hat: clashes',
  '1.\u00a0cat\u00a0-\u00a0purrs\n2. hi-hat - clashes',
  '\u00a01. cat - purrs\n2. hi-hat - clashes',
  '1.cat,purrs\n2.hi-hat,clashes',
  '• cat = purrs\n• hi-hat = clashes',
  '- cat - purrs\n- hi-hat - clashes',
  'cat,purrs;hi-hat,clashes;',
  '#separator:Semicolon\n#html:true\n#deck column:1\n#tags column:4\nPets;cat[sound:cat.mp3];<div>purrs</div>;a\nPets;<b>hi-hat</b>;clashes<br>;b',
])('words are read from %j', (content) => {
  expect(load('words', content, 'list.txt')).toEqual({
    entries: [
      { word: 'cat', clue: 'purrs' },
      { word: 'hi-hat', clue: 'clashes' },
    ],
    problems: [],
  });
});

it.each([
  'cat, polar bear, owl',
  'cat;polar bear;owl;',
  'Animals:\ncat, polar bear, owl',
  '1 - cat\n2 - polar bear\n3 - owl',
])('bare words are read from %j', (content) => {
  expect(load('words', content, 'list.txt')).toEqual({
    entries: ['cat', 'polar bear', 'owl'].map((word) => ({ word })),
    problems: [],
  });
});

it.each([
  'What is 2*3?*6\nName a tall, thin animal*giraffe',
  'What is 2*3?`6\nName a tall, thin animal`giraffe',
  '1. What is 2*3? - 6\n2. Name a tall, thin animal - giraffe',
  'Quiz night\n\n1. What is 2*3?\nAnswer: 6\n2. Name a tall, thin animal\nAnswer: giraffe',
  'What is 2*3?,6\n"Name a tall, thin animal",giraffe',
])('riddles are read from %j', (content) => {
  expect(load('riddles', content, 'list.txt')).toEqual({
    entries: [
      { riddle: 'What is 2*3?', answers: ['6'] },
      { riddle: 'Name a tall, thin animal', answers: ['giraffe'] },
    ],
    problems: [],
  });
});

it('keeps a list of languages whole, and says when it takes a row for a header', () => {
  expect(load('words', 'English,Inglés\nFrench,Francés').entries).toHaveLength(2);
  expect(notesOf('words', 'cat, dog')).toEqual([expect.stringContaining('one word and its clue')]);
  expect(notesOf('words', 'front,back\nup,down')).toEqual(['Line 1 (“front, back”) is read as the header.']);
});

it('reports each faulty Aiken question by its line', () => {
  const text = lines(
    'One?',
    'A. a',
    'B. b',
    '',
    'Two?',
    'A. c',
    'C. d',
    'ANSWER: A',
    'A. A. Milne’s bear?',
    'a) Pooh',
    'b) Baloo',
    'Answer: a',
    'Four?',
    'A. e',
    'B. f',
    'ANSWER: D',
    'Five?',
  );
  const { entries, problems } = load('riddles', text, 'quiz.txt');
  expect(entries).toEqual([{ riddle: 'A. A. Milne’s bear?', answers: ['Pooh'], choices: ['Pooh', 'Baloo'] }]);
  expect(problems.map(({ line }) => line)).toEqual([1, 5, 13, 17]);
});

describe('HTML', () => {
  const clueOf = (html, top = '') => load('words', `${top}cat\t${html}`).entries[0]?.clue;

  it.each([
    ['&quot;Zo&euml;&#039;s&quot; &amp;amp;', '"Zoë\'s" &amp;'],
    ['<i>small</i>&nbsp;pet<br/>indoors', 'small pet indoors'],
    ['10<sup>3</sup> of H<sub>2</sub>O', '10³ of H₂O'],
    ['&lt;b&gt;bold&lt;/b&gt;', '<b>bold</b>'],
  ])('%s becomes text', (html, text) => expect(clueOf(html)).toBe(text));

  it.each(['What do <b> and <br> do?', 'a<b and c>d', 'R&D &copy 1'])('is not seen in %s', (text) =>
    expect(clueOf(text)).toBe(text),
  );

  it('stays if Anki says that there is none', () => {
    expect(clueOf('<b>&amp;</b>', '#html:false\n')).toBe('<b>&amp;</b>');
  });
});
