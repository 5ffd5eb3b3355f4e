import { describe, expect, test } from 'vitest';
import { MINUTE } from '../../src/base/time.ts';
import { bundledWords } from '../../src/packs/bundled.ts';
import { bundledWordList } from '../../src/packs/lists.ts';
import { buttonsOf, labelsOf, rowsOf, textOf } from '../../src/testing/messages.ts';
import { openWorld } from '../support/open-world.ts';
import { pressAll, secretWord, solveWord } from '../support/playing.ts';

describe('classic', () => {
  test('opens on an animal, 26 letters, six lives and a picture', async () => {
    const world = await openWorld();
    const game = await world.one.run('hangman');
    const { word } = await secretWord(world, game);

    expect(
      bundledWords()
        .get('animals')
        .map((entry) => entry.word),
    ).toContain(word);
    expect(labelsOf(game)).toEqual([...'ABCDEFGHIJKLMNOPQRSTUVWXYZ', 'Guess the word', 'More']);
    expect(textOf(game)).toContain('Lives: 6');
    expect(game.attachments.map(({ filename }) => filename)).toEqual(['picture-1.png']);
    expect(JSON.stringify([world.requests, world.logs]).toLowerCase()).not.toContain(word.toLowerCase());
  });

  test('a win scores a point a letter and a share of the lives, and the board has both players in order', async () => {
    const world = await openWorld();
    const { one, two } = world;
    const game = await one.run('hangman');
    const { word, right, wrong } = await secretWord(world, game);
    await pressAll(one, game, [wrong[1], right[0], wrong[0]]);
    expect(textOf(game)).toContain('Lives: 4');
    expect(textOf(game)).toContain(`Used: ${[wrong[0], wrong[1], right[0]].sort().join(' ')}`);
    await pressAll(two, game, right.slice(1));

    expect(textOf(game)).toContain(`Solved! The word was **${word.toUpperCase()}**`);
    expect(labelsOf(game)).toEqual(['Play again', 'Done', 'How to play']);
    const score = (letters) => letters + Math.round((4 * letters) / right.length);
    const [more, fewer] = [score(right.length - 1), score(1)];
    expect(textOf(game)).toContain(`Points: Two **${more}** · One **${fewer}**`);
    const expected = [`Two · ${more} points`, `One · ${fewer} point${fewer === 1 ? '' : 's'}`];
    expect(rowsOf(await one.run('leaderboard', { board: 'hangman' }))).toEqual(expected);
    expect(rowsOf(await one.run('leaderboard'))).toEqual(expected);
  });

  test('a loss reveals the word, and is listed with no points', async () => {
    const world = await openWorld();
    const game = await world.one.run('hangman');
    const { word, wrong } = await secretWord(world, game);
    await pressAll(world.one, game, wrong.slice(0, 6));

    expect(textOf(game)).toContain('Lives: 0');
    expect(textOf(game)).toContain(word.toUpperCase());
    expect(rowsOf(await world.one.run('leaderboard', { board: 'hangman' }))).toEqual(['One · 0 points']);
  });

  test.each(['', '   ', 'c4t', '???', '猫', 'x'.repeat(4000)])('guess %# is refused at no cost', async (guess) => {
    const world = await openWorld();
    const game = await world.one.run('hangman');
    const reply = await world.one.type(game, 'Guess the word', guess);
    expect(reply.ephemeral).toBe(true);
    expect(textOf(reply)).toContain('cost nothing');
    expect((await world.session(game)).log).toEqual([]);
  });

  test('a typed letter is a letter, and a wrong word costs one life however often it is typed', async () => {
    const world = await openWorld();
    const game = await world.one.run('hangman');
    const { word, right } = await secretWord(world, game);
    await world.one.type(game, 'Guess the word', ` ${right[0].toLowerCase()} `);
    expect(textOf(game)).toContain(`Used: ${right[0]}`);
    const wrongWord = word.replace(/\p{L}/gu, 'z');
    await world.one.type(game, 'Guess the word', wrongWord);
    expect(textOf(await world.one.type(game, 'Guess the word', `${wrongWord}z`))).toContain('cost nothing');
    expect(textOf(await world.one.type(game, 'Guess the word', wrongWord.toUpperCase()))).toContain('tried already');
    expect(textOf(game)).toContain('Lives: 5');
    await world.one.type(game, 'Guess the word', `  ${word.toUpperCase()} `);
    expect(textOf(game)).toContain('Solved!');
  });

  test('a passer-by sits out after two misses while another is guessing, but the starter doesn’t', async () => {
    const world = await openWorld();
    const game = await world.one.run('hangman');
    const { wrong, right } = await secretWord(world, game);
    await pressAll(world.two, game, wrong.slice(0, 2));
    await pressAll(world.one, game, wrong.slice(2, 5));
    expect(textOf(await world.two.press(game, right[0]))).toContain('sit out');
    expect(textOf(game)).toContain('Lives: 1');

    world.now += MINUTE;
    await pressAll(world.two, game, right);
    expect(textOf(game)).toContain('Solved!');
  });

  test('left to idle, has results only for those who guessed', async () => {
    const world = await openWorld();
    const untouched = await world.one.run('hangman');
    const tried = await world.one.in(world.newChannel()).run('hangman');
    await world.two.press(tried, 'E');
    await world.pass(30 * MINUTE);
    expect((await world.session(untouched)).ending.outcome).toEqual([]);
    expect((await world.session(tried)).ending.outcome).toMatchObject([{ player: world.two.id }]);
  });

  test('given up, is a loss for the quitter alone', async () => {
    const world = await openWorld();
    const game = await world.one.run('hangman');
    await world.two.press(game, 'E');
    await world.one.giveUp(game);
    expect((await world.session(game)).ending.outcome).toMatchObject([{ player: world.one.id, verdict: 'lost' }]);
  });

  test('keeps its number of lines from guess to guess', async () => {
    const world = await openWorld();
    const game = await world.one.run('hangman');
    const { word, right, wrong } = await secretWord(world, game);
    const { length } = textOf(game).split('\n');
    for (const guess of [right[0], wrong[0], word.replace(/\p{L}/gu, 'z')]) {
      await world.one.type(game, 'Guess the word', guess);
      expect(textOf(game).split('\n')).toHaveLength(length);
    }
  });

  test('neither a channel nor a player sees a repeat before the category is used up', async () => {
    const world = await openWorld();
    const { cards, heldBack } = bundledWordList('food');
    const length = cards.length - heldBack;
    const play = async (player) => solveWord(world, player, await player.run('hangman', { category: 'food' }));
    const inChannel = new Set();
    const byPlayer = new Set();
    for (let round = 0; round < length; round++) {
      inChannel.add(await play(round % 2 ? world.one : world.two));
      byPlayer.add(await play(world.three.in(world.newChannel())));
    }
    expect([inChannel.size, byPlayer.size]).toEqual([length, length]);
    expect(inChannel).toContain(await play(world.one));
  });
});

describe('levels', () => {
  async function playRun(world, player, missesByLevel) {
    const game = await player.run('hangman', { mode: 'levels' });
    const words = [];
    for (const misses of missesByLevel) {
      expect(textOf(game)).toMatch(/Clue: .*\nLives: 6/);
      words.push(await solveWord(world, player, game, misses));
      await player.press(game, 'Next level');
    }
    await pressAll(player, game, (await secretWord(world, game)).wrong.slice(0, 6));
    world.now += MINUTE;
    return { game, words };
  }

  test('a run scores its lives left, and goes on the boards and into the history', async () => {
    const world = await openWorld();
    const { one, two } = world;
    const { game, words } = await playRun(world, one, [0, 2, 5]); // 6 + 4 + 1
    expect(textOf(game)).toContain('reached level 4 and scored **11**');
    expect((await world.session(game)).ending.outcome).toMatchObject([{ verdict: 'cleared', levels: 3 }]);

    const history = textOf(await one.press(await one.run('games'), 'History'));
    expect(history).toContain('Score: 11');
    expect(history.match(/a miss/g)).toHaveLength(0 + 2 + 5 + 6);
    expect([...history.matchAll(/cleared: \*\*(.*)\*\*, with (\d)/g)].map(([, word, lives]) => [word, lives])).toEqual(
      words.map((word, level) => [word.toUpperCase(), '641'[level]]),
    );

    await playRun(world, one, [3]);
    await playRun(world, one, []);
    await playRun(world, two, [0, 0]);
    const best = rowsOf(await one.run('leaderboard', { board: 'hangman-high-scores' }));
    expect(best.map((row) => row.replace(/<t:\d+:d>/, 'date'))).toEqual([
      'Two · 12 · date',
      'One · 11 · date',
      'One · 3 · date',
      'One · 0 · date',
    ]);
    expect(rowsOf(await one.run('leaderboard', { board: 'hangman-average' }))).toEqual([
      'One · 4.7 · total 14 in 3 games',
      'Two · 12.0 · total 12 in 1 game',
    ]);
  });

  test('`lives` implies levels, and other than six is unranked', async () => {
    const world = await openWorld();
    const game = await world.one.run('hangman', { lives: 1 });
    expect(textOf(game)).toMatch(/Level 1.*Unranked/);
    await world.one.press(game, (await secretWord(world, game)).wrong[0]);
    expect(labelsOf(game)).toContain('Play again');
    expect(rowsOf(await world.one.run('leaderboard', { board: 'hangman-average' }))).toEqual([]);
  });

  test('a run cancelled after its first guess counts towards the average, and one cancelled before doesn’t', async () => {
    const world = await openWorld();
    const { one } = world;
    await one.run('hangman', { mode: 'levels' });
    await one.confirm(await one.run('games'), 'Cancel');
    await solveWord(world, one, await one.run('hangman', { mode: 'levels' }), 1);
    await one.confirm(await one.run('games'), 'Cancel');
    expect(rowsOf(await one.run('leaderboard', { board: 'hangman-average' }))).toEqual([
      'One · 5.0 · total 5 in 1 game',
    ]);
  });

  test('Next level takes the place of Guess the word, under a keypad that stays', async () => {
    const world = await openWorld();
    const game = await world.one.run('hangman', { mode: 'levels' });
    const before = labelsOf(game);
    await solveWord(world, world.one, game);
    expect(labelsOf(game)).toEqual(before.with(26, 'Next level'));
    expect(labelsOf(game).filter((_, at) => !buttonsOf(game)[at].disabled)).toEqual(['Next level', 'More']);
    await world.one.giveUp(game);
    expect((await world.session(game)).ending.outcome).toMatchObject([{ verdict: 'cleared', levels: 1 }]);
  });

  test('a letter from the level before costs nothing on the next', async () => {
    const world = await openWorld();
    const game = await world.one.run('hangman', { mode: 'levels' });
    const old = { ...game };
    await solveWord(world, world.one, game);
    await world.one.press(game, 'Next level');
    expect(textOf(await world.one.press(old, 'Q'))).toContain('moved on');
    expect(textOf(game)).toContain('Used: –');
  });
});

describe('challenge', () => {
  const challenge = (player, ...fields) => player.runWithForm('hangman', { mode: 'challenge' }, ...fields);

  test.each([
    ['yo-yo', 'YO'],
    ['polar bear', 'POLARBE'],
    ['café', 'CAFE'],
    ['o’clock', 'OCLK'],
  ])('%s can be won with A to Z, unranked', async (word, letters) => {
    const world = await openWorld();
    const game = await challenge(world.one, word, '___ and ___ @everyone');
    expect(textOf(game)).toContain('Set by One');
    expect(textOf(game)).toContain('Clue: \\_\\_\\_ and \\_\\_\\_');
    expect(game.pinged).toEqual([]);
    expect(textOf(await world.one.press(game, 'Z'))).toContain('You set this word');

    await pressAll(world.two, game, letters);
    expect(textOf(game)).toMatch(/^(?!.*Points).*Solved!/s);
    expect((await world.session(game)).ending.outcome).toMatchObject([{ unranked: true, points: 0 }]);
    expect(rowsOf(await world.one.run('leaderboard'))).toEqual([]);
  });

  test.each([
    [['r2d2'], /A to Z/],
    [['猫'], /A to Z/],
    [['a'.repeat(31)], /30/],
    [['fuck'], /word didn’t pass/],
    [['duck', 'rhymes with fuck'], /clue didn’t pass/],
  ])('%j is refused with the reason, and holds no place', async (fields, reason) => {
    const world = await openWorld();
    const reply = await challenge(world.one, ...fields);
    expect(reply.ephemeral).toBe(true);
    expect(textOf(reply)).toMatch(reason);
    expect(buttonsOf(await world.one.run('hangman'))).toHaveLength(28);
  });

  test('needs someone to guess, so is refused in a DM with the bot', async () => {
    const world = await openWorld();
    const alone = world.one.in(world.discord.dmChannel(world.one.user));
    expect(textOf(await alone.run('hangman', { mode: 'challenge' }))).toContain('Nobody else');
  });

  test('started over another game, ends that one only once its word is accepted', async () => {
    const world = await openWorld();
    const { one } = world;
    const old = await one.run('hangman');
    const offer = await one.press(await one.run('hangman', { mode: 'challenge' }), 'Start over');
    expect(textOf(await one.type(offer, 'Yes, start over', 'r2d2'))).toContain('A to Z');
    expect(labelsOf(old)).toContain('A');
    expect(offer.deleted).toBe(false);

    expect(textOf(await one.type(offer, 'Yes, start over', 'cat'))).toContain('Set by One');
    expect(offer.deleted).toBe(true);
    expect(labelsOf(old)).toContain('Play again');
  });

  test('a lone guesser never sits out', async () => {
    const world = await openWorld();
    const game = await challenge(world.one, 'cat');
    await pressAll(world.two, game, 'XYZC');
    expect(textOf(game)).toContain('Used: C X Y Z');
    await world.two.type(game, 'Guess the word', 'cat');
    expect(textOf(game)).toContain('Solved!');
  });
});

test('a channel sees no word twice in its players’ levels runs', async () => {
  const world = await openWorld();
  const words = new Set();
  for (let number = 0; number < 30; number++) {
    const game = await world.player(`Player ${number}`).run('hangman', { mode: 'levels', category: 'animals' });
    words.add((await secretWord(world, game)).word);
  }
  expect(words.size).toBe(30);
});

test('a rude wrong guess is not posted, and costs nothing', async () => {
  const world = await openWorld();
  const game = await world.one.runWithForm('hangman', { mode: 'challenge' }, 'ship');
  expect(textOf(await world.two.type(game, 'Guess the word', 'shit'))).toContain('Not that word');
  expect(textOf(game)).toMatch(/^(?!.*SHIT).*Lives: 6/s);
});

test('a starter who only watched shares the channel’s win, and the history names the word', async () => {
  const world = await openWorld();
  const game = await world.one.run('hangman');
  const { word, right } = await secretWord(world, game);
  await pressAll(world.two, game, right);
  const history = textOf(await world.one.press(await world.one.run('games'), 'History'));
  expect(history).toContain('Won · Score: 0');
  expect(history).toContain(`The word was **${word.toUpperCase()}**`);
});

test('a player who is sitting out is told so before typing a guess', async () => {
  const world = await openWorld();
  const game = await world.one.run('hangman');
  await pressAll(world.two, game, (await secretWord(world, game)).wrong.slice(0, 2));
  await world.one.press(game, (await secretWord(world, game)).right[0]);
  expect(textOf(await world.two.press(game, 'Guess the word'))).toContain('sit out');
});
