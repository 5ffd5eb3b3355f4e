/** Words, riddles and quizzes in each language. Controls are found by their names, since their labels are translated. */
import { describe, expect, test } from 'vitest';
import { UTC } from '../../src/base/calendar.ts';
import { dayOf } from '../../src/base/time.ts';
import { parseGameControl } from '../../src/chat/controls.ts';
import { dailyFixture } from '../../src/competitions/daily.ts';
import { bundledRiddles, bundledWords } from '../../src/packs/bundled.ts';
import { savePack } from '../../src/packs/shelf.ts';
import { buttonsOf, labelsOf, selectsOf, sessionIdOf, textOf } from '../../src/testing/messages.ts';
import { ALPHABETS } from '../../src/text/alphabets.ts';
import { LANGUAGES } from '../../src/text/languages.ts';
import { openWorld } from '../support/open-world.ts';
import { secretAnswer } from '../support/playing.ts';

const idOf = (game, name) =>
  buttonsOf(game).find(({ custom_id }) => parseGameControl(custom_id ?? '')?.name === name).custom_id;
const press = (player, game, name) => player.pressId(game, idOf(game, name));
const type = async (player, game, name, text) => player.submit(await player.openId(game, idOf(game, name)), text);
const tryLetter = (player, game, letter) =>
  labelsOf(game).includes(letter) ? player.press(game, letter) : player.pick(game, letter);
const lettersOn = (game) => [
  ...labelsOf(game).filter((label) => label.length === 1),
  ...selectsOf(game).flatMap(({ options }) => options.map(({ label }) => label)),
];
const sessionOf = (world, game) => world.engine.load(sessionIdOf(game));
const wordsIn = (language) => [...bundledWords(language).values()].flat().map(({ word }) => word);

async function addPack({ moderator }, content, options = {}) {
  const file = { filename: 'own.csv', bytes: Buffer.from(content) };
  return textOf(await moderator.run('parlour pack add', { file, kind: 'words', ...options }));
}

describe.each([
  ['en', 'crêpe', 'CREP', 'Z', 'C R Ê P E', 'crepe'],
  ['de', 'Gießkännchen', 'GIESKÄNCH', 'A', 'G I E S S K Ä N N C H E N', 'das GIESSKÄNNCHEN'],
  ['es', 'cigüeña', 'CIGUEÑA', 'N', 'C I G Ü E Ñ A', 'la cigueña'],
  ['fr', 'œillet', 'OEILT', 'A', 'O E I L L E T', 'l’oeillet'],
  ['pt-BR', 'coração', 'CORA', 'S', 'C O R A Ç Ã O', 'o coracao'],
  ['pl', 'źdźbło', 'ŹDBŁO', 'Z', 'Ź D Ź B Ł O', 'ŹDŹBŁO'],
  ['ru', 'щёлочной', 'ЩЕЛОЧНЙ', 'И', 'Щ Ё Л О Ч Н О Й', 'Щелочной'],
  ['tr', 'ışıklı jöle tipi', 'IŞKLJÖETİP', 'O', 'T\u00a0İ\u00a0P\u00a0İ', 'IŞIKLI JÖLE TİPİ'],
  ['uk', 'з’їзд', 'ЗЇД', 'І', "З ' Ї З Д", "з'їзд"],
  ['el', 'λαϊκός', 'ΛΑΙΚΟΣ', 'Ω', 'Λ Α Ϊ Κ Ο Σ', 'λαικοσ'],
])('a word in %s', (language, word, right, wrong, shown, typed) => {
  test('is spelt out on keys that stay put, and guessed whole', async () => {
    const world = await openWorld();
    await addPack(world, `word\n${word}`, { language });
    const game = await world.one.run('hangman', { category: 'own' });
    const keys = lettersOn(game);
    expect(keys.toSorted()).toEqual([...ALPHABETS[language].letters].sort());
    for (const letter of wrong + right) {
      expect(lettersOn(game)).toEqual(keys);
      await tryLetter(world.one, game, letter);
    }
    expect(await world.state(game)).toMatchObject({ status: 'won', round: { lives: 5 } });
    expect(textOf(game)).toContain(shown);

    const again = await press(world.one, game, '!again');
    await type(world.one, again, 'word', typed);
    expect(await world.state(again)).toMatchObject({ status: 'won', round: { lives: 6 } });
  });
});

test.each([
  ['de', 'Mädchen', 'maedchen', {}, 'won', 6],
  ['de', 'Mädchen', 'das Madchen', {}, 'won', 6],
  ['de', 'Feuerlöscher', 'feuerloescher', {}, 'won', 6],
  ['de', 'Mädchen', 'moedchen', {}, 'guessing', 5],
  ['de', 'Mädchen', 'mödchen', {}, 'guessing', 5],
  ['de', 'Mädchen', 'maadchen', {}, 'guessing', 6],
  ['de', 'Mädchen', 'maedchen', { strict: true }, 'guessing', 6],
  ['de', 'Mädchen', 'madchen', { strict: true }, 'guessing', 5],
  ['pl', 'źdźbło', 'zdzblo', {}, 'won', 6],
  ['pl', 'sad', 'sąd', {}, 'guessing', 5],
  ['tr', 'ışık', 'isik', {}, 'won', 6],
  ['ru', 'чайка', 'чаика', {}, 'guessing', 5],
])('in %s, %s guessed as %s with %o is %s, with %i lives', async (language, word, typed, options, status, lives) => {
  const world = await openWorld();
  await addPack(world, `word\n${word}`, { language, ...options });
  const game = await world.one.run('hangman', { category: 'own' });
  await type(world.one, game, 'word', typed);
  expect(await world.state(game)).toMatchObject({ status, round: { lives } });
});

test('a guess without accents is wrong if it is another word of the list', async () => {
  const world = await openWorld();
  await addPack(world, 'word\nłaska\nlaska', { language: 'pl' });
  const ends = {};
  for (const player of [world.one, world.two]) {
    const game = await player.run('hangman', { category: 'own' });
    await type(player, game, 'word', 'laska');
    const { round, status } = await world.state(game);
    ends[round.word] = status;
    if (status === 'guessing') await type(player, game, 'word', round.word);
  }
  expect(ends).toEqual({ laska: 'won', łaska: 'guessing' });
});

describe.each(LANGUAGES)('in %s', (language) => {
  test('a run of levels stays in the language, and so does the next', async () => {
    const world = await openWorld();
    const game = await world.one.run('hangman', { language, mode: 'levels' });
    for (const level of [1, 2]) {
      const { round } = await world.state(game);
      expect(wordsIn(language)).toContain(round.word);
      await type(world.one, game, 'word', round.word);
      expect(await world.state(game)).toMatchObject({ status: 'cleared', level });
      await press(world.one, game, 'next');
    }
    expect((await sessionOf(world, game)).locale).toBe(language);
  });

  test('a riddle run is played out, and again', async () => {
    const world = await openWorld();
    const game = await world.one.run('riddle', { language });
    await press(world.one, game, '!start');
    for (let number = 0; number < 5; number++) {
      if (number > 0) await press(world.one, game, 'next');
      world.now += 2000;
      await type(world.one, game, 'answer', await secretAnswer(world, game));
    }
    expect((await sessionOf(world, game)).ending.outcome).toMatchObject([{ verdict: 'won' }]);
    const again = await sessionOf(world, await press(world.one, game, '!again'));
    expect(again.locale).toBe(language);
    expect(bundledRiddles(language).map(({ riddle }) => riddle)).toContain(again.state.riddles[0].riddle);
  });

  test('a quiz is played out', async () => {
    const world = await openWorld();
    const game = await world.one.run('quiz', { language, questions: 2, pace: 'host' });
    await press(world.one, game, 'start');
    for (const { choices, answers } of (await world.state(game)).questions) {
      expect(wordsIn(language)).toEqual(expect.arrayContaining(choices));
      const right = choices.indexOf(answers[0]);
      await world.two.press(game, 'ABCD'[right]);
      await world.three.press(game, 'ABCD'[(right + 1) % 4]);
      await press(world.one, game, 'reveal');
      await press(world.one, game, 'next');
    }
    expect((await sessionOf(world, game)).ending.outcome[0]).toMatchObject({ player: world.two.id, verdict: 'won' });
  });
});

test.each([
  [{}, 'кошка', 'ru'],
  [{}, 'Straße', 'de'],
  [{}, 'їжак', 'uk'],
  [{}, 'piñata', 'en'],
  [{ language: 'es' }, 'piñata', 'es'],
  [{ language: 'pl' }, 'quiz', 'en'],
])('a challenge with %j on %s has the keys of %s', async (choices, word, language) => {
  const world = await openWorld();
  const game = await world.one.runWithForm('hangman', { mode: 'challenge', ...choices }, word);
  expect(lettersOn(game).sort()).toEqual([...ALPHABETS[language].letters].sort());
});

test('a rude word is stopped by its own language’s filter, and a guess in other letters is free', async () => {
  const world = await openWorld();
  const challenge = (word) => world.one.runWithForm('hangman', { mode: 'challenge' }, word);
  expect(textOf(await challenge('пизда'))).toContain('profanity');
  const game = await challenge('кошка');
  expect(textOf(await type(world.two, game, 'word', 'ПИЗДА'))).toContain('Not that word');
  expect(textOf(await type(world.two, game, 'word', 'koshk'))).toContain('Русский');
  expect((await world.state(game)).round.lives).toBe(6);
});

test('a strict pack with clues keeps both when it is downloaded or replaced', async () => {
  const world = await openWorld();
  const report = await addPack(world, 'word,clue\nárbol,It has leaves', { strict: true, clues: true });
  expect(report).toMatch(/Language: Español.*exactly.*from the start/s);
  const { bytes } = (await world.moderator.run('parlour pack download', { name: 'own' })).attachments[0];
  await addPack(world, bytes, { name: 'copy' });
  await addPack(world, 'word,clue\nárbol,It has leaves', { name: 'copy' });

  const game = await world.one.run('hangman', { category: 'copy' });
  expect(textOf(game)).toContain('It has leaves');
  await type(world.one, game, 'word', 'arbol');
  await type(world.one, game, 'word', 'ÁRBOL');
  expect(await world.state(game)).toMatchObject({ status: 'won', round: { lives: 5 } });
  expect(await addPack(world, 'a?,b', { kind: 'riddles', clues: true })).toContain('is for packs of words');
});

test.each([
  [false, true],
  [true, false],
])('with strict:%s, an answer without its accent is right: %s', async (strict, isRight) => {
  const world = await openWorld();
  const report = await addPack(world, 'riddle,answer\n¿Qué tiene hojas y no es un libro?,árbol', {
    kind: 'riddles',
    strict,
  });
  expect(report).toContain('Español');
  const run = await world.one.run('riddle', { pack: 'own' });
  await press(world.one, run, '!start');
  await type(world.one, run, 'answer', 'arbol');
  expect((await sessionOf(world, run)).ending.outcome[0].verdict === 'won').toBe(isRight);

  const quiz = await world.one.run('quiz', { pack: 'own', pace: 'host' });
  await press(world.one, quiz, 'start');
  await type(world.two, quiz, 'answer', 'arbol');
  await press(world.one, quiz, 'reveal');
  await press(world.one, quiz, 'next');
  expect((await sessionOf(world, quiz)).ending.outcome[0].score > 0).toBe(isRight);
});

test('a pack stored without a language is English', async () => {
  const world = await openWorld();
  await savePack(world.store, world.server.id, 'old', 'words', [{ word: 'Mädchen' }]);
  const game = await world.one.run('hangman', { category: 'old' });
  await world.one.press(game, 'A');
  expect(textOf(game)).toContain('_ Ä _');
});

test('each language has its own daily word and riddle, and a player one attempt among them', async () => {
  const { engine, now, one, two } = await openWorld();
  const daily = (game, locale, player = one) =>
    dailyFixture(engine, engine.game(game), dayOf(now), player.id, UTC, locale);
  const [german, russian] = [await daily('hangman', 'de'), await daily('hangman', 'ru')];
  expect(wordsIn('de')).toContain(german.options.entry.word);
  expect(wordsIn('ru')).toContain(russian.options.entry.word);
  expect((await daily('hangman', 'de', two)).options).toEqual(german.options);
  expect(russian.origin.slot).toEqual(german.origin.slot);
  expect((await daily('riddle', 'tr')).options.riddles).toMatchObject([{ language: 'tr' }]);
  expect((await daily('battleships', 'de')).seed).toBe((await daily('battleships', 'ru')).seed);
});
