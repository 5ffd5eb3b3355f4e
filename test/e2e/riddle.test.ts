import { describe, expect, test } from 'vitest';
import { HOUR, MINUTE, SECOND } from '../../src/base/time.ts';
import { bundledRiddleList } from '../../src/packs/lists.ts';
import { buttonsOf, labelsOf, rowsOf, textOf } from '../../src/testing/messages.ts';
import { openWorld } from '../support/open-world.ts';
import { answerRiddles, begin, secretAnswer } from '../support/playing.ts';

const board = async (world) => rowsOf(await world.one.run('leaderboard', { board: 'riddle' }));

describe('a run', () => {
  test('ranks most right and then least time, and a worse run never replaces a better', async () => {
    const world = await openWorld();
    const run = async (player, right, ms) => {
      const game = await begin(player, 'riddle');
      await answerRiddles(world, player, game, { right, ms });
      return game;
    };
    await run(world.one, 5, 4000);
    await run(world.two, 0, 100);
    await run(world.one, 4, 100);
    const game = await run(world.three, 5, 3000);

    const expected = ['Three · 5/5 · 15.0 s', 'One · 5/5 · 20.0 s', 'Two · 0/5 · 0.5 s'];
    expect(textOf(game)).toContain('**Score: 5 of 5** · Time: 15.0 s');
    expect(rowsOf(game)).toEqual(expected);
    expect(await board(world)).toEqual(expected);
  });

  test('says how many tries there are before the first', async () => {
    const { one, two } = await openWorld();
    expect(textOf(await begin(one, 'riddle'))).toContain('You have 1 try.');
    expect(textOf(await begin(two, 'riddle', { tries: 3 }))).toContain('You have 3 tries.');
  });

  test('shows the answer either way, and Skip scores nothing', async () => {
    const world = await openWorld();
    const game = await world.one.run('riddle');
    expect(textOf(game)).not.toContain((await world.state(game)).riddles[0].riddle);
    await world.one.press(game, 'Start');
    expect(textOf(game)).toContain('Riddle 1 of 5');
    const answer = await secretAnswer(world, game);
    await world.one.press(game, 'Skip');
    expect(textOf(game)).toContain(`The answer is **${answer}**`);
    expect(textOf(game)).toContain('Score: 0');
  });

  test('leaves each riddle, guess and answer in the history', async () => {
    const world = await openWorld();
    const game = await begin(world.one, 'riddle');
    await answerRiddles(world, world.one, game, { right: 0 });
    const history = textOf(await world.one.press(await world.one.run('games'), 'History')).replaceAll('\\', '');
    for (const { riddle, answers } of (await world.state(game)).riddles) {
      expect(history).toContain(`${riddle}\n❌ Answered “zzyzx” after 1.0 s. The answer was **${answers[0]}**.`);
    }
  });

  test('is timed from the press that showed each riddle where Discord leaves the edit undated', async () => {
    const world = await openWorld({ discord: { datesEdits: false } });
    const game = await world.one.run('riddle');
    for (const label of ['Start', 'Next riddle']) {
      world.now += MINUTE;
      await world.one.press(game, label);
      world.now += 2 * SECOND;
      await world.one.type(game, 'Answer', await secretAnswer(world, game));
      expect([game.editedAt, textOf(game)]).toEqual([null, expect.stringContaining('Right, in 2.0 s')]);
    }
  });

  test('given up, leaves the unanswered riddle in the history', async () => {
    const world = await openWorld();
    const game = await begin(world.one, 'riddle');
    const answer = await secretAnswer(world, game);
    await world.one.giveUp(game);
    expect(textOf(await world.one.press(await world.one.run('games'), 'History'))).toContain(`was **${answer}**`);
  });

  test('the clock runs through a short restart and a resume, but not in the pauses', async () => {
    const world = await openWorld();
    const { one } = world;
    const first = await begin(one, 'riddle');
    await world.restart(10 * SECOND);
    const game = await one.press(await one.run('riddle'), 'Resume');
    world.now += 2 * SECOND;
    await one.type(game, 'Answer', await secretAnswer(world, game));
    expect(textOf(game)).toContain('Right, in 12.0 s');
    expect(labelsOf(first)).toEqual([]);

    world.now += HOUR;
    await one.press(game, 'Next riddle');
    world.now += SECOND;
    await one.type(game, 'Answer', await secretAnswer(world, game));
    expect(textOf(game)).toContain('Right, in 1.0 s');
  });

  test.each([
    [2, '15.0 s'],
    [20, '20.0 s'],
  ])('answered %i s after an outage of 50 s, is timed at %s', async (seconds, time) => {
    const world = await openWorld();
    const game = await begin(world.one, 'riddle');
    await world.restart(50 * SECOND);
    world.now += seconds * SECOND;
    await world.one.type(game, 'Answer', await secretAnswer(world, game));
    expect(textOf(game)).toMatch(new RegExp(`Right, in ${time}.*out of reach`, 's'));
  });

  test('keeps every button in its place when a riddle is skipped', async () => {
    const world = await openWorld();
    const game = await begin(world.one, 'riddle');
    const before = labelsOf(game);
    await world.one.press(game, 'Skip');
    expect(labelsOf(game)).toEqual(before.with(0, 'Next riddle'));
    expect(buttonsOf(game).flatMap(({ label, disabled }) => (disabled ? [label] : []))).toEqual(['Hint', 'Skip']);
  });

  test('a slow bot costs no time at either end', async () => {
    const world = await openWorld();
    const game = await world.one.run('riddle');
    const { commit } = world.backend;
    world.backend.commit = (changes) => {
      world.now += 2 * SECOND;
      return commit(changes);
    };
    await world.one.press(game, 'Start');
    world.now = game.editedAt + 5 * SECOND;
    await world.one.type(game, 'Answer', await secretAnswer(world, game));
    expect(textOf(game)).toContain('Right, in 5.0 s');
  });

  test('an unreadable, overlong or repeated answer costs no try', async () => {
    const world = await openWorld();
    const game = await begin(world.one, 'riddle', { tries: 2 });
    await world.one.type(game, 'Answer', 'zzyzx');
    for (const answer of ['!!!', '', 'x'.repeat(4000), 'Zzyzx!']) {
      expect(textOf(await world.one.type(game, 'Answer', answer))).toContain('cost you nothing');
    }
    expect(textOf(game)).toContain('1 try left');
  });

  test('a form left open from one riddle doesn’t answer the next', async () => {
    const world = await openWorld();
    const game = await begin(world.one, 'riddle');
    const [stale, other] = [await world.one.open(game, 'Answer'), await world.one.open(game, 'Answer')];
    expect(stale.modal.custom_id).not.toBe(other.modal.custom_id);
    await world.one.press(game, 'Skip');
    await world.one.press(game, 'Next riddle');
    expect(textOf(await world.one.submit(stale, 'zzyzx'))).toContain('moved on');
    expect(labelsOf(game)).toContain('Answer');
  });

  test.each(['Hint', 'tries'])('%s makes it unranked', async (help) => {
    const world = await openWorld();
    const game = await begin(world.one, 'riddle', help === 'tries' ? { tries: 3 } : {});
    if (help === 'Hint') await world.one.press(game, 'Hint');
    await answerRiddles(world, world.one, game);
    expect(textOf(game)).toContain('Score: 5 of 5');
    expect(await board(world)).toEqual([]);
  });

  test('no riddle repeats until the bank is used up, and then runs are unranked', async () => {
    const world = await openWorld();
    const seen = new Set();
    const { cards, heldBack } = bundledRiddleList();
    const fullRuns = Math.floor((cards.length - heldBack) / 5);
    for (let run = 0; run <= fullRuns; run++) {
      const game = await begin(world.one, 'riddle');
      const { riddles, ranked } = await world.state(game);
      expect(ranked).toBe(run < fullRuns);
      for (const { riddle } of riddles) seen.add(riddle);
      await answerRiddles(world, world.one, game);
    }
    expect(seen.size).toBe(cards.length - heldBack);
  });
});

describe('a race', () => {
  test('fifty players answer at once, twice each, and are scored once', async () => {
    const world = await openWorld();
    const racers = [world.one, ...Array.from({ length: 49 }, (_, number) => world.player(`Racer ${number}`))];
    const game = await begin(world.one, 'riddle', { mode: 'race' });
    for (let number = 1; number <= 5; number++) {
      expect(textOf(game)).toContain(`Riddle ${number} of 5`);
      const answer = await secretAnswer(world, game);
      const forms = await Promise.all(racers.map((racer) => racer.open(game, 'Answer')));
      const replies = await Promise.all(
        [...racers, ...racers].map((racer, index) => racer.submit(forms[index % 50], answer)),
      );
      expect(replies.filter((reply) => reply.ephemeral && textOf(reply).includes('is right!'))).toHaveLength(50);
      if (number === 1) await world.pass(3 * SECOND);
    }

    const { outcome } = (await world.session(game)).ending;
    expect(new Set(outcome.map(({ player }) => player)).size).toBe(50);
    expect(outcome.reduce((total, { score }) => total + score, 0)).toBe(5 * (10 + 8 + 7 + 6 + 5 + 4 + 44 * 3));
    expect(textOf(game)).toContain('wins the race!');
    expect(textOf(await world.one.run('leaderboard'))).toMatch(/Your rank: #\d+ of 50/);
  });

  test('gives three private tries, a hint after 30 s, and moves on after 60', async () => {
    const world = await openWorld();
    const game = await begin(world.one, 'riddle', { mode: 'race' });
    const answer = await secretAnswer(world, game);
    for (const guess of ['zzyzx', 'qwerty', 'xylem']) {
      expect((await world.two.type(game, 'Answer', guess)).ephemeral).toBe(true);
    }
    expect(textOf(await world.two.press(game, 'Answer'))).toContain('three tries');
    await world.pass(0);
    expect(textOf(game)).toContain('Out of tries: Two');
    await world.three.type(game, 'Answer', answer);
    await world.pass(29 * SECOND);
    expect(textOf(game)).not.toMatch(/Hint|zzyzx|answer was/);
    await world.pass(SECOND);
    expect(textOf(game)).toContain('Hint:');
    await world.pass(30 * SECOND);
    expect(textOf(game)).toContain('Riddle 2 of 5');
    expect(rowsOf(game)).toEqual(['Three · 10', 'One · 0', 'Two · 0']);
  });

  test('runs to its end where Parlour is only installed on a user', async () => {
    const world = await openWorld();
    const channel = world.newChannel({}, world.discord.addServer('Elsewhere', { botInstalled: false }));
    const game = await begin(world.one.in(channel), 'riddle', { mode: 'race' });
    for (let half = 0; half < 10; half++) await world.pass(MINUTE / 2);
    expect(textOf(game)).toContain('The race is over');
  });
});

test('riddles that a run never reached go back in the deck', async () => {
  const world = await openWorld();
  const { one } = world;
  const seen = async () => {
    const deck = await world.store.get({ name: 'deck', version: 2 }, `player/${one.id}/riddles`);
    return deck.batches.map(([, , keys]) => keys).join('').length / 7;
  };
  await one.giveUp(await one.run('riddle'));
  expect(await seen()).toBe(0);
  await one.giveUp(await begin(one, 'riddle'));
  expect(await seen()).toBe(1);
  await begin(one, 'riddle');
  expect(await seen()).toBe(6);
  await one.confirm(await one.run('games'), 'Cancel');
  expect(await seen()).toBe(2);
});

test('a race’s answer sent in time counts, however late the bot gets to it', async () => {
  const world = await openWorld();
  const game = await begin(world.one, 'riddle', { mode: 'race' });
  await world.pass(30 * SECOND);
  world.now += 29 * SECOND;
  const form = await world.two.open(game, 'Answer');
  const submitted = world.two.submit(form, await secretAnswer(world, game));
  world.now += 2 * SECOND;
  expect(textOf(await submitted)).toContain('is right!');
});

test('a race doesn’t wait for a starter who only set it up', async () => {
  const world = await openWorld();
  const game = await world.moderator.run('riddle', { mode: 'race' });
  await world.one.press(game, 'Start');
  await world.one.type(game, 'Answer', await secretAnswer(world, game));
  await world.pass(3 * SECOND);
  expect(textOf(game)).toMatch(/^(?!.*Moderator).*Riddle 2 of 5/s);
});

describe('a race’s results', () => {
  /** Has these players get the riddle in this order. All have the form open first, so each is waited for. */
  async function solve(world, game, ...players) {
    const answer = await secretAnswer(world, game);
    const forms = [];
    for (const player of players) forms.push(await player.open(game, 'Answer'));
    for (const [at, player] of players.entries()) await player.submit(forms[at], answer);
    await world.pass(3 * SECOND);
  }

  async function openRace() {
    const world = await openWorld();
    const game = await begin(world.one, 'riddle', { mode: 'race' });
    const results = async () => {
      const { ending, names } = await world.session(game);
      return ending.outcome.map(({ player, verdict, points }) => `${names[player]} ${verdict} ${points}`);
    };
    return { world, game, results, one: world.one, two: world.two, three: world.three };
  }

  test('all who share the top have tied', async () => {
    const { world, game, results, one, two, three } = await openRace();
    for (let pair = 0; pair < 2; pair++) {
      await solve(world, game, one, two, three);
      await solve(world, game, two, one, three);
    }
    await world.pass(30 * SECOND);
    await world.pass(30 * SECOND);
    expect(await results()).toEqual(['One tied 11', 'Two tied 11', 'Three lost 8']);
    expect(textOf(game)).toContain('One, Two tie for first!');
  });

  test('when the starter gives up, the others are placed by their scores', async () => {
    const { world, game, results, one, two, three } = await openRace();
    await solve(world, game, one, three, two);
    await one.giveUp(game);
    expect(await results()).toEqual(['Three won 2', 'Two lost 2', 'One lost 3']);
  });

  test('whoever leaves has lost and isn’t waited for, unless they come back', async () => {
    const { world, game, results, one, two, three } = await openRace();
    await solve(world, game, one, two, three);
    for (const player of [one, two]) expect(textOf(await player.press(game, 'Leave'))).toContain('You left');
    expect(textOf(await one.press(game, 'Leave'))).toContain('aren’t in this race');
    await solve(world, game, three);
    expect(textOf(game)).toContain('Riddle 3 of 5');
    for (let left = 3; left > 0; left--) await solve(world, game, two, three);
    expect(await results()).toEqual(['Three won 12', 'Two lost 11', 'One lost 3']);
  });

  test('a silent starter is waited for once, is no rival, and has no result', async () => {
    const { world, game, results, two } = await openRace();
    await solve(world, game, two);
    await world.pass(27 * SECOND);
    await world.pass(30 * SECOND);
    for (let left = 4; left > 0; left--) await solve(world, game, two);
    expect(await results()).toEqual(['Two won 0']);
    expect((await world.session(game)).ending.outcome[0].unranked).toBe(true);
  });

  test('there are none if nobody guessed', async () => {
    const { world, results } = await openRace();
    for (let half = 0; half < 10; half++) await world.pass(30 * SECOND);
    expect(await results()).toEqual([]);
  });

  test('the history has each guess under its own riddle', async () => {
    const { world, game, one } = await openRace();
    await one.type(game, 'Answer', 'zzyzx');
    await solve(world, game, one);
    await one.type(game, 'Answer', 'qwerty');
    await one.giveUp(game);
    const history = textOf(await one.press(await one.run('games'), 'History'));
    const marks = history.match(/Riddle \d:|zzyzx|qwerty|is right|answer was/g);
    expect(marks).toEqual(['Riddle 1:', 'zzyzx', 'is right', 'answer was', 'Riddle 2:', 'qwerty', 'answer was']);
  });

  test('joining and guessing wrongly redraw nothing', async () => {
    const { world, game, one, two } = await openRace();
    await solve(world, game, one);
    const { viewVersion } = await world.session(game);
    for (const player of [one, two]) await player.type(game, 'Answer', 'zzyzx');
    expect((await world.session(game)).viewVersion).toBe(viewVersion);
  });
});
