import { describe, expect, it } from 'vitest';
import { lines, load, notesOf, refusalOf } from './helpers.ts';

const PICTURE = 'https://pictures.example/a_1.png';

describe('a multiple-choice question', () => {
  it.each([
    'Question,A,B,C,Correct\nCapital?,Paris,Lyon,Nice,a',
    'Country,A,B,C,Correct\nCapital?,Paris,Lyon,Nice,A',
    'Correct,C,B,A,Question\nA,Nice,Lyon,Paris,Capital?',
    'Question,Option 1,Option 2,Option 3,Answer\nCapital?,Paris,Lyon,Nice,PARIS',
    'question,option_a,option_b,option_c,option_d,correct_option\nCapital?,Paris,Lyon,Nice,,Option A',
    'Question,Answer A,Answer B,Answer C,Answer\nCapital?,Paris,Lyon,Nice,A) Paris',
    'Frage;Antwort 1;Antwort 2;Antwort 3;Lösung\nCapital?;Paris;Lyon;Nice;1',
    'Question,Correct answer,Answer 2,Answer 3\nCapital?,Paris,Lyon,Nice',
    'Question,Correct answer,Option 1,Option 2\nCapital?,Paris,Lyon,Nice',
    'Question,Answer,Answer (wrong),Answer (wrong)\nCapital?,Paris,Lyon,Nice',
    'Question,Correct,Wrong 1,Wrong 2,Wrong 3\nCapital?,Paris,Lyon,,Nice',
    'Question,Choices,Answer\nCapital?,"Paris, Lyon, Nice",Paris',
    '[{"question":"Capital?","options":["Paris","Lyon","Nice"],"answer":0}]',
    '[{"question":"Capital?","options":{"A":"Paris","B":"Lyon","C":"Nice"},"answer":"A"}]',
    '[{"question":"Capital?","answers":["Paris","Lyon","Nice"],"correctAnswer":"Paris"}]',
    '{"results":[{"question":"Capital%3F","correct_answer":"Paris","incorrect_answers":["Lyon","Nice"]}]}',
    JSON.stringify([
      {
        type: btoa('multiple'),
        question: btoa('Capital?'),
        correct_answer: btoa('Paris'),
        incorrect_answers: ['Lyon', 'Nice'].map(btoa),
      },
    ]),
  ])('is read from %j', (content) => {
    expect(load('riddles', content)).toEqual({
      entries: [{ riddle: 'Capital?', answers: ['Paris'], choices: ['Paris', 'Lyon', 'Nice'] }],
      problems: [],
    });
  });

  it.each([
    ['a place', 'Capital?,Lyon,Paris,Nice,2', '3'],
    ['a text', 'Capital?,Lyon,Paris,Nice,Paris', '1'],
  ])('takes a number for %s if the other rows do', (_, other, answer) => {
    const { entries } = load('riddles', lines('Question,Option 1,Option 2,Option 3,Correct', 'Odd?,3,1,2,1', other));
    expect(entries[0]).toMatchObject({ answers: [answer] });
  });

  it.each([
    ['Question,Option 1,Option 2,Correct\nOdd?,2,1,1', 'could mean “1” or “2”'],
    ['[{"question":"Capital?","options":["Lyon","Paris"],"answer":1}]', 'could mean “Lyon” or “Paris”'],
    ['Question,A,B,C,Correct\nCapital?,Lyon,Paris,,C', 'isn’t the text, letter or number'],
    ['Question,A,B,Correct\nCapital?,Lyon,Paris,Pariss', 'isn’t the text, letter or number'],
    ['Question,Options,Correct\nCapital?,a|b|c|d|e|f|g,a', '7 choices'],
    ['A,B,Correct,Category\nLyon,Paris,B,Towns', 'no “riddle” column'],
    ['Capital?,Lyon,Paris,Nice,B', 'Add a header row'],
    ['Question,A,B,C\nCapital?,Lyon,Paris,Nice', 'no “answer” column'],
  ])('is refused in %j', (content, reason) => {
    expect(refusalOf('riddles', content)).toContain(reason);
  });

  it('doesn’t take a mistyped number for a place', () => {
    const pack = load('riddles', lines('Question,A,B,C,Correct', 'Capital?,Lyon,Paris,Nice,Paris', '2 + 2?,4,5,6,3'));
    expect(pack.problems.map(({ line }) => line)).toEqual([3]);
  });

  it('is reported if several choices are right', () => {
    const content = 'Question,Answer 1,Answer 2,Answer 3,Correct answer(s)\nPet?,cat,oak,dog,"1,3"';
    expect(load('riddles', content)).toMatchObject({
      entries: [{ answers: ['cat', 'dog'] }],
      problems: [{ reason: expect.stringContaining('only “cat”') }],
    });
  });

  it('doesn’t give true or false away by its order', () => {
    const { entries } = load('riddles', 'question,answer,wrong\nHot?,False,True\nCold?,True,False');
    expect(entries).toMatchObject([{ choices: ['True', 'False'] }, { choices: ['True', 'False'] }]);
  });

  it('is no duplicate if its choices or picture differ', () => {
    const rows = ['Pet?,cat,oak,', 'Pet?,dog,elm,', `Pet?,cat,oak,${PICTURE}`, 'Pet?,cat,oak,'];
    expect(load('riddles', lines('question,answer,wrong,image', ...rows)).problems).toMatchObject([{ line: 5 }]);
  });
});

describe('a picture', () => {
  it.each([
    `riddle,answer,Image URL\nWho is this?,owl,${PICTURE}`,
    `Who is this?,owl,${PICTURE}`,
    `Who is this? ${PICTURE}:\n- owl`,
    `${PICTURE} Who is this?:\n- owl`,
    `Who is this ${PICTURE}?,owl`,
    `Who is this? <${PICTURE}>,owl`,
    `Who is this? (${PICTURE}),owl`,
    `Who is this? ![](${PICTURE}),owl`,
    `Who is this?<br><img src='${PICTURE}'>\towl`,
  ])('is found in %j', (content) => {
    expect(load('riddles', content)).toEqual({
      entries: [{ riddle: 'Who is this?', answers: ['owl'], image: PICTURE }],
      problems: [],
    });
  });

  it('is not any address', () => {
    const riddle = 'Who owns https://pictures.example/about?';
    expect(load('riddles', `${riddle},owl`).entries).toEqual([{ riddle, answers: ['owl'] }]);
  });

  it('is reported if it is only a file’s name', () => {
    expect(load('riddles', 'riddle,answer,image\nWho?,owl,owl.png')).toEqual({
      entries: [{ riddle: 'Who?', answers: ['owl'] }],
      problems: [{ line: 2, reason: expect.stringContaining('“owl.png” isn’t a web address') }],
    });
  });
});

it('notes the filled columns that it ignores, and counts no problem', () => {
  const content = 'riddle,answer,category,level,spare\nWho?,owl,Birds,easy,';
  expect(load('riddles', content)).toEqual({
    entries: [{ riddle: 'Who?', answers: ['owl'], category: 'Birds' }],
    problems: [],
  });
  expect(notesOf('riddles', content)).toEqual(['This column is ignored: level.']);
  expect(notesOf('words', '[{"word":"owl","id":1,"tags":["a"]}]')).toEqual(['These columns are ignored: id, tags.']);
});
