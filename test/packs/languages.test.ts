import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { isProfane } from '../../src/packs/profanity.ts';
import { readTextPack } from '../../src/packs/read-task.ts';
import { writePack } from '../../src/packs/write.ts';
import { ALPHABETS, letterOf, PACK_LANGUAGES } from '../../src/text/alphabets.ts';
import { load, refusalOf } from './helpers.ts';

function read(kind, content, language?) {
  const pack = readTextPack({ bytes: Buffer.from(content), filename: 'pack.csv', kind, language });
  if (!pack.ok) throw new Error(pack.code);
  return pack.value;
}

test.each(PACK_LANGUAGES)('%s ranks each of its letters once', (language) => {
  const { letters, commonestFirst } = ALPHABETS[language];
  expect([...commonestFirst].sort()).toEqual([...new Set(letters)].sort());
});

test.each([
  ['de', 'äaÜé', 'ÄAÜE'],
  ['es', 'ñnüÁ', 'ÑNUA'],
  ['pl', 'óołżźq', 'ÓOŁŻŹ-'],
  ['ru', 'ёйиїa', 'ЕЙИ--'],
  ['tr', 'iıIİîâw', 'İIIİİA-'],
  ['uk', 'їіґгы', 'ЇІҐГ-'],
  ['el', 'ςσΐΰάo', 'ΣΣΙΥΑ-'],
] as const)('in %s, %s are revealed by %s', (language, characters, keys) => {
  expect([...characters].map((character) => letterOf(character, language) ?? '-').join('')).toBe(keys);
});

describe('a pack’s language', () => {
  test.each([
    ['ru', 'слово;подсказка\nсобака;лает\nёжик;колючий'],
    ['ru', 'соба́ка\nкошка\nмышь'],
    ['uk', 'собака\nкіт\nїжак'],
    ['el', 'πρόβατο\nγάτα\nσκύλος'],
    ['de', 'Wort;Hinweis\nStraße;Weg\nMädchen;Kind'],
    ['de', 'Deutsch,English\nHund,dog\nKatze,cat'],
    ['de', '#language: German,,\nHund\nKatze'],
    ['es', 'año\nperro\nratón'],
    ['fr', 'cœur\nélève\nchat'],
    ['pt-BR', 'coração\navô\ngato'],
    ['pl', 'żółw\nkoń\nkot'],
    ['tr', 'çiçek\nköpek\nİnek'],
    ['en', 'English,Spanish\ndog,perro\ncat,gato'],
    ['en', 'café\npiñata\njalapeño\ncrème brûlée\ntoast'],
    ['en', 'Zürich\nŁódź\nSão Paulo\nQuito'],
  ])('is %s for the words %j, which all load', (language, content) => {
    expect(read('words', content)).toMatchObject({ settings: { language }, problems: [] });
  });

  test.each([
    ['de', 'Was hat Zähne und beißt nicht?,Kamm'],
    ['es', '¿Cuál es la capital de Perú?,Lima'],
    ['fr', 'Quelle est la capitale du Pérou ?,Lima'],
    ['pt-BR', 'Qual é a capital do Peru?,Lima'],
    ['pl', 'Jaka jest stolica Peru?,Lima'],
    ['ru', 'Сколько лап у кошки?,4'],
    ['tr', 'Peru’nun başkenti neresidir?,Lima'],
    ['en', 'What is the capital of Colombia?,Bogotá'],
    ['en', 'What is 3.14?,π'],
    ['en', 'Как по-английски «кот»?,cat'],
    ['en', 'Capital: El Salvador?,San Salvador'],
    ['es', 'English,Spanish\ndog,perro\ncat,gato'],
  ])('is %s for the riddles %j', (language, content) => {
    expect(read('riddles', content.includes('\n') ? content : `riddle,answer\n${content}`).settings).toEqual({
      language,
    });
  });

  test('leaves out a word in another alphabet, and says why', () => {
    const { entries, problems } = load('words', '#language:ru\nкот\ncat\nпёс');
    expect(entries).toEqual([{ word: 'кот' }, { word: 'пёс' }]);
    expect(problems).toEqual([{ line: 3, reason: expect.stringContaining('isn’t in this alphabet: Русский') }]);
    expect(refusalOf('words', '#language:it\ngatto')).toContain('can’t be in “it”');
  });

  test.each([
    ['ru', 'windows-1251', 'собака'],
    ['pl', 'windows-1250', 'książka'],
    ['tr', 'windows-1254', 'kırmızı'],
  ])('lets a file in %s be in %s, which is otherwise refused', (language, encoding, word) => {
    const bytes = iconv.encode(`word\n${word}`, encoding);
    expect(read('words', bytes, language).entries).toEqual([{ word }]);
    expect(refusalOf('words', bytes)).toContain('unknown encoding');
  });

  test.each([{ language: 'en' }, { language: 'de' }, { language: 'tr', strict: true, clues: true }] as const)(
    'is kept by a download: %j',
    (settings) => {
      const entries = [{ word: 'Tür', clue: 'A way in' }, { word: 'Öl' }];
      expect(read('words', writePack(entries, settings))).toEqual({ entries, settings, problems: [], notes: [] });
    },
  );
});

test.each([
  ['de', 'ARSCHLOCH', 'dick'],
  ['de', 'f o t z e', 'Marsch'],
  ['es', 'cabron', 'año'],
  ['fr', 'quelle merde !', 'concombre'],
  ['pt-BR', 'caralho', 'computador'],
  ['pl', 'Kurwa', 'kura'],
  ['ru', 'ЁБАНЫЙ', 'хлеб'],
  ['tr', 'SİKTİR', 'sıkıntı'],
  ['uk', 'хуй', 'хліб'],
  ['el', 'fuck', 'γάτα'],
] as const)('in %s, %s is rude and %s is not', (language, rude, innocent) => {
  expect([isProfane(rude, language), isProfane(innocent, language)]).toEqual([true, false]);
});
