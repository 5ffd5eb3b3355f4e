import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { MINUTE, SECOND } from '../../src/base/time.ts';
import { savePack } from '../../src/packs/shelf.ts';
import { flatten } from '../../src/testing/discord/limits/components.ts';
import { buttonId, labelsOf, rowsOf, selectsOf, textOf } from '../../src/testing/messages.ts';
import { openWorld } from '../support/open-world.ts';
import { begin } from '../support/playing.ts';

const PICTURE = 'https://pictures.example/1.png';
const TRIVIA = [
  { riddle: 'Which river is this?', answers: ['Thames'], image: PICTURE, category: 'Rivers' },
  { riddle: 'Red planet?', answers: ['Mars'], choices: ['Mars', 'Venus', 'Pluto'], category: 'Space' },
  { riddle: 'Longest river?', answers: ['Nile'], category: 'Rivers' },
];
const TYPED = { pack: 'trivia', order: 'file' };

async function openWithPack() {
  const world = await openWorld();
  await savePack(world.store, world.server.id, 'trivia', 'riddles', TRIVIA);
  return world;
}

async function letters(world, game) {
  const { questions, index } = await world.state(game);
  const right = questions[index].choices.indexOf(questions[index].answers[0]);
  return { right: 'ABCDEF'[right], wrong: right === 0 ? 'B' : 'A' };
}

async function playOne(world, host, options, ...players) {
  const game = await begin(host, 'quiz', { questions: 1, pace: 'host', ...options });
  for (const player of players) await player.press(game, (await letters(world, game)).right);
  await host.press(game, 'Reveal');
  await host.press(game, 'Next question');
  return game;
}

const board = async (world, name) => rowsOf(await world.one.run('leaderboard', { board: name }));

test('the first question says why it runs its full time, and the last leads to the podium', async () => {
  const world = await openWorld();
  const game = await begin(world.one, 'quiz', { questions: 2 });
  await world.one.press(game, 'A');
  expect(textOf(game)).toContain('so others can join');
  await world.pass(21 * SECOND);
  await world.one.press(game, 'Next question');
  expect(textOf(game)).not.toContain('so others can join');
  await world.one.press(game, 'A');
  await world.pass(3 * SECOND);
  await world.one.press(game, 'Podium');
  expect(labelsOf(game)).toContain('Results');
});

test('/stats names no mode for a quiz, which has only one', async () => {
  const world = await openWorld();
  await playOne(world, world.one, {}, world.one, world.two);
  expect(textOf(await world.one.run('stats'))).toMatch(/Quiz: played 1 .*best [\d,]+$/m);
});

test('a team quiz of 20 questions ends on a podium that its results file agrees with', async () => {
  const world = await openWorld();
  const { one, two, three } = world;
  const [formula, late] = [world.player('=1+1;@SUM(A1)'), world.player('Zoë "Z", jr')];
  const game = await one.run('quiz', { questions: 20, teams: 2 });
  for (const player of [one, two]) await player.press(game, 'Red');
  await three.press(game, 'Blue');
  expect(textOf(await formula.press(game, 'Join'))).toContain('Blue');
  expect(textOf(await two.press(game, 'Start'))).toContain('The host or a moderator starts');
  await one.press(game, 'Start');

  for (let number = 1; number <= 20; number++) {
    expect(textOf(game)).toContain(`Question ${number} of 20`);
    const { right, wrong } = await letters(world, game);
    const picks = [
      [three, right],
      [one, right],
      [two, number % 2 ? right : wrong],
      [formula, right],
      ...(number > 15 ? [[late, right]] : []),
    ];
    for (const [player, letter] of picks) {
      world.now += SECOND;
      await player.press(game, letter);
    }
    // Only the first question runs its whole time.
    await world.pass(number === 1 ? 16 * SECOND : 3 * SECOND);
    expect(textOf(game)).toMatch(new RegExp(`\\*\\*${right}\\. .*✅`));
    await world.pass(7 * SECOND);
  }

  expect(textOf(game)).toContain('Team Blue wins');
  expect(game.attachments.map(({ filename }) => filename)).toEqual(['picture-1.png']);
  await one.press(game, 'Done');
  const refusal = await two.press(game, 'Results');
  expect(textOf(refusal)).toContain('The results file is for the host');
  expect(refusal.attachments).toEqual([]);
  const [{ bytes }] = (await one.press(game, 'Results')).attachments;
  expect([...bytes.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  const rows = parse(bytes, { bom: true, columns: true });
  expect(rows.map((row) => [row.Player, row.Team, row.Right])).toEqual([
    ['Three', 'Blue', '20'],
    ['One', 'Red', '20'],
    ["'=1+1;'@SUM(A1)", 'Blue', '20'],
    ['Two', 'Red', '10'],
    ['Zoë "Z", jr', 'Red', '5'],
  ]);
  expect(rows[0].Score).toBe(String(20 * 9167));

  const meanOf = (team) => {
    const scores = rows.filter((row) => row.Team === team).map((row) => Number(row.Score));
    return String(Math.round(scores.reduce((a, b) => a + b) / scores.length));
  };
  const shown = rowsOf(game).map((row) => row.split(' · ')[1].replaceAll(',', ''));
  expect(shown).toEqual([meanOf('Blue'), meanOf('Red'), ...rows.map((row) => row.Score)]);
  for (const row of rows) {
    const points = Object.keys(row).filter((column) => /^Q\d+ points$/.test(column));
    expect(points.reduce((sum, column) => sum + Number(row[column]), 0)).toBe(Number(row.Score));
    expect(row['Team score']).toBe(meanOf(row.Team));
  }
  expect((await board(world, 'overall'))[0]).toMatch(/^Three · 37/);
});

describe('a question', () => {
  test('keeps the first pick, and a second tap doesn’t answer the next one', async () => {
    const world = await openWorld();
    const { one, two } = world;
    const game = await begin(one, 'quiz', { pace: 'host' });
    const { right, wrong } = await letters(world, game);
    const stale = { ...game };
    await two.press(game, wrong);
    expect(textOf(await two.press(game, right))).toContain(`Your first answer stands: **${wrong}**`);
    expect(textOf(await two.press(game, 'Reveal'))).toContain('for the host');
    await one.press(game, 'Skip');
    await two.pressId(stale, buttonId(stale, right));
    expect(textOf(game)).toMatch(/Question 2 of 10.*0 answered · Question 1 was skipped/s);
    expect((await world.state(game)).contestants).toMatchObject([{ score: 0, answers: [] }]);
  });

  test('survives a restart, and the time away costs nobody', async () => {
    const world = await openWorld();
    const game = await begin(world.one, 'quiz', { questions: 1 });
    const { right } = await letters(world, game);
    world.now += 2 * SECOND;
    await world.one.press(game, right);
    await world.restart(3 * MINUTE);
    await world.pass(SECOND);
    await world.two.press(game, right);
    await world.pass(20 * SECOND);
    expect(rowsOf(game)).toEqual(['One · 8,571', 'Two · 8,125']);
  });

  test('stands still while it is paused', async () => {
    const world = await openWorld();
    const { one, two } = world;
    const game = await begin(one, 'quiz');
    const { right } = await letters(world, game);
    world.now += 4 * SECOND;
    await one.press(game, 'Pause');
    await world.pass(5 * MINUTE);
    await one.press(game, 'Resume');
    world.now += SECOND;
    await two.press(game, right);
    await world.pass(14 * SECOND);
    expect(rowsOf(game)).toEqual([]);
    await world.pass(SECOND);
    expect(rowsOf(game)).toEqual(['Two · 7,500']);
  });

  test('shows its picture by address, in /riddle too, where a letter picks a choice', async () => {
    const world = await openWithPack();
    const pictures = (game) =>
      flatten(game.components).flatMap(({ items = [] }) => items.map(({ media }) => media.url));
    expect(pictures(await begin(world.one, 'quiz', TYPED))).toEqual([PICTURE]);

    await savePack(world.store, world.server.id, 'one', 'riddles', [{ ...TRIVIA[1], image: PICTURE }]);
    const run = await begin(world.two, 'riddle', { pack: 'one' });
    expect(pictures(run)).toEqual([PICTURE]);
    await world.two.type(run, 'Answer', /^(.)\. Mars/m.exec(textOf(run))[1]);
    expect(textOf(run)).toContain('Score: 1 of 1');
  });
});

test('joining twice joins once', async () => {
  const world = await openWorld();
  const game = await world.one.run('quiz');
  await world.two.press(game, 'Join');
  expect(textOf(await world.two.press(game, 'Join'))).toContain('in already');
});

test('a question answered TRUE is asked as a choice of two', async () => {
  const world = await openWorld();
  await savePack(world.store, world.server.id, 'facts', 'riddles', [{ riddle: 'Bats fly.', answers: ['TRUE'] }]);
  const game = await begin(world.one, 'quiz', { pack: 'facts' });
  expect(textOf(game)).toMatch(/A\. True\n.*B\. False/);
  expect((await letters(world, game)).right).toBe('A');
});

describe('the host', () => {
  test('can delete their data: a moderator takes over, and then the clock does', async () => {
    const world = await openWorld();
    const { one, two, moderator } = world;
    const game = await begin(one, 'quiz', { questions: 2, pace: 'host' });
    await two.press(game, (await letters(world, game)).right);
    await one.pressId(await one.run('me'), `c:me:delete:${one.id}`);
    expect(await world.dump()).not.toContain(one.id);
    await moderator.press(game, 'Reveal');
    await world.pass(14 * MINUTE);
    expect(textOf(game)).toContain('Question 1 of 2');
    for (const ms of [MINUTE, 7 * SECOND, 20 * SECOND, 7 * SECOND]) await world.pass(ms);
    expect(textOf(game)).toContain('Two wins the quiz');
    expect((await moderator.press(game, 'Results')).attachments).toHaveLength(1);
  });

  test('who never starts leaves that to anyone', async () => {
    const world = await openWorld();
    const game = await world.one.run('quiz', { pace: 'host' });
    await world.pass(15 * MINUTE);
    await world.two.press(game, 'Start');
    expect(labelsOf(game)).toContain('Pause');
  });

  test('overrules the commonest refused answers, and a moderator keeps one for the server', async () => {
    const world = await openWithPack();
    const { one, two, three, moderator } = world;
    const game = await begin(one, 'quiz', TYPED);
    const guesses = ['Seine', 'Isis', 'isis!', 'Tamesis', 'the thames'];
    const players = [one, two, three, world.player('Four'), world.player('Five')];
    for (const [at, player] of players.entries()) await player.type(game, 'Answer', guesses[at]);
    expect(textOf(game)).not.toMatch(/thames|isis/i);
    await world.pass(45 * SECOND);
    expect(rowsOf(game)[0]).toBe('Five · 10,000');
    expect(selectsOf(await two.press(game, 'Overrule'))).toEqual([]);

    const panel = await one.press(game, 'Overrule');
    const [select, ...others] = selectsOf(panel);
    expect([select.options.map(({ label }) => label), others]).toEqual([['Isis', 'Seine', 'Tamesis'], []]);
    await world.pass(30 * SECOND);
    const [isis, , tamesis] = select.options.map(({ value }) => value);
    await one.pressId(panel, select.custom_id, [isis, tamesis]);
    expect(rowsOf(game)).toEqual(['Two', 'Three', 'Four', 'Five'].map((name) => `${name} · 10,000`).concat('One · 0'));

    await world.pass(10 * SECOND);
    expect(textOf(game)).toContain('Question 2 of 3');
    const later = await moderator.press(game, 'Overrule');
    const [, keep] = selectsOf(later);
    await moderator.pressId(later, keep.custom_id, [keep.options[0].value]);
    expect(textOf(await one.press(game, 'My score'))).toContain('**10,000**');
    await one.giveUp(game);

    const again = await begin(one, 'quiz', TYPED);
    await two.type(again, 'Answer', 'seine');
    await three.type(again, 'Answer', 'Isis');
    await one.press(again, 'Reveal');
    expect(rowsOf(again)).toEqual(['Two · 10,000', 'Three · 0']);
  });
});

test('a hidden pack is for the quizzes of moderators and quiz hosts, and nobody else is told its name', async () => {
  const world = await openWorld();
  const { one, two, moderator } = world;
  const file = { filename: 'final.csv', bytes: Buffer.from('question,answer,category\nLongest river?,Nile,Rivers\n') };
  await moderator.run('parlour pack add', { name: 'final', kind: 'riddles', file, hidden: true });
  const role = world.discord.addRole('Hosts');
  two.user.roles = [role.id];
  await moderator.run('parlour quiz-host', { role });

  expect(await one.suggestions('quiz', 'pack')).toEqual([]);
  expect(await two.suggestions('quiz', 'pack')).toEqual(['final']);
  expect(await moderator.suggestions('riddle', 'pack')).toEqual([]);
  expect(textOf(await one.run('quiz', { pack: 'other' }))).not.toContain('final');
  expect(textOf(await one.run('quiz', { pack: 'final' }))).toContain('kept for quizzes');
  expect(textOf(await moderator.run('riddle', { pack: 'final' }))).toContain('kept for quizzes');
  expect(textOf(await begin(two, 'quiz', { pack: 'final' }))).toContain('Longest river?');
});

describe('the boards', () => {
  test('count a pack only for a trusted host, and never overall', async () => {
    const world = await openWithPack();
    const { one, two, three, moderator } = world;
    const space = { pack: 'trivia', category: 'space' };
    expect(textOf(await playOne(world, one, space, two))).toContain('Unranked');
    expect(await board(world, 'quiz')).toEqual([]);

    const role = world.discord.addRole('Hosts');
    one.user.roles = [role.id];
    await moderator.run('parlour quiz-host', { role });
    await playOne(world, one, space, two);
    await playOne(world, moderator, space, three);
    await moderator.run('parlour quiz-host');
    await playOne(world, one, space, two);
    expect(await board(world, 'quiz')).toEqual([
      expect.stringMatching(/^Two · 10,?000/),
      expect.stringMatching(/^Three/),
    ]);
    expect(await board(world, 'overall')).toEqual([]);
  });

  test('count the bundled words only against a rival', async () => {
    const world = await openWorld();
    await playOne(world, world.moderator, {}, world.one);
    expect(await board(world, 'overall')).toEqual([]);
    await playOne(world, world.one, { category: 'food' }, world.one, world.two);
    expect(await board(world, 'overall')).toHaveLength(2);
  });
});
