import { describe, expect, test } from 'vitest';
import four from '../../examples/four-in-a-row/src/index.ts';
import { builtInGames } from '../../src/app/index.ts';
import { DAY, MINUTE } from '../../src/base/time.ts';
import { labelsOf, rowsOf, textOf } from '../../src/testing/messages.ts';
import { openWorld } from '../support/open-world.ts';
import { begin, fire, startDuel } from '../support/playing.ts';

const games = [...builtInGames, four];

/** Gives the players in the order they move. */
async function startFour(world) {
  const game = await world.one.run('four', { opponent: world.two.user });
  await world.two.press(game, 'Accept');
  const { players, turn } = await world.state(game);
  const [first, second] = players[turn] === world.one.id ? [world.one, world.two] : [world.two, world.one];
  return { game, first, second };
}

async function winFour(world) {
  const { game, first, second } = await startFour(world);
  for (const [turn, column] of [...'1212121'].entries()) await (turn % 2 ? second : first).press(game, column);
  return textOf(game);
}

test('/four has its own rating, and its own allowance of rated duels', async () => {
  const world = await openWorld({ games });
  expect(await winFour(world)).toContain('rating 1016 (+16)');
  expect(rowsOf(await world.one.run('leaderboard', { board: 'four-duels' }))).toHaveLength(2);
  expect(rowsOf(await world.one.run('leaderboard', { board: 'duels' }))).toEqual([]);
  for (const expected of [/rating \d/, /rating \d/, /unrated/]) expect(await winFour(world)).toMatch(expected);

  const { game, first } = await startDuel(world, world.one, world.two);
  await fire(first.player, game, first.water.slice(0, 1));
  await first.player.giveUp(game);
  expect(textOf(game)).toContain('rating 984 (−16)');
});

describe('a game that throws harms only itself', () => {
  /** Four in a row, with one function that throws while `fault.isOn`. */
  function faulty(member) {
    const fault = { isOn: false, count: 0 };
    const wrap =
      (real) =>
      (...args) => {
        if (!fault.isOn) return real(...args);
        fault.count++;
        throw new Error('Planted');
      };
    const within = (holder) => (member in holder ? { ...holder, [member]: wrap(holder[member]) } : holder);
    const screen = (...args) => {
      const { parts, ...rest } = four.chat.screen(...args);
      return { ...rest, parts: parts.map((part) => (part.kind === 'picture' ? within(part) : part)) };
    };
    return { fault, game: within({ ...four, rules: within(four.rules), chat: within({ ...four.chat, screen }) }) };
  }

  const move = ({ game, first }) => first.press(game, '4');
  const start = (_, world) => world.three.run('four');
  test.each([
    ['plan', start, /went wrong/],
    ['setup', start, /went wrong/],
    ['screen', (_, world) => world.three.run('four', { opponent: world.moderator.user }), /went wrong/],
    ['play', move, /went wrong/],
    ['read', move, /went wrong/],
    ['view', move, /went wrong/],
    ['screen', move, /went wrong/],
    ['describe', move, /went wrong/],
    ['draw', move, /played column/],
    ['stop', ({ game, first }) => first.giveUp(game).then(() => game), /broke down/],
    ['timeUp', ({ game }, world) => world.pass(3 * MINUTE + 1000).then(() => game), /broke down/],
  ])('in %s (%#)', async (member, provoke, told) => {
    const { fault, game } = faulty(member);
    const world = await openWorld({ games: [...builtInGames, game] });
    const hangman = await world.one.run('hangman');
    const duel = await startFour(world);
    const { id } = await world.session(duel.game);

    fault.isOn = true;
    expect(textOf(await provoke(duel, world))).toMatch(told);
    expect(fault.count).toBeGreaterThan(0);
    expect(textOf(await world.one.press(hangman, 'E'))).toContain('Used: E');
    for (const page of ['games', 'stats', 'help', 'me', 'daily'])
      expect(textOf(await world.one.run(page))).not.toContain('Sorry');

    // Its game ends in the usual way, and leaves the players free to start another.
    await world.pass(31 * DAY);
    expect((await world.engine.load(id)).ending).not.toBeNull();
    fault.isOn = false;
    expect(await winFour(world)).toContain('rating');
    expect(JSON.stringify(world.logs.splice(0))).toContain('Planted');
  });
});

test('a removed game’s sessions end politely, and expire', async () => {
  const world = await openWorld({ games });
  await winFour(world);
  const solo = await begin(world.three, 'four');
  const { game: duel } = await startFour(world);
  const ids = await Promise.all([solo, duel].map(async (game) => (await world.session(game)).id));
  world.games = builtInGames;
  await world.restart();

  expect(textOf(await world.three.press(solo, '4'))).toContain('no longer offered');
  await world.pass(4 * MINUTE);
  for (const game of [solo, duel])
    expect([textOf(game), labelsOf(game)]).toEqual([expect.stringContaining('no longer offered'), []]);
  for (const page of ['games', 'stats', 'leaderboard', 'me'])
    expect(textOf(await world.one.run(page))).not.toContain('Sorry');

  world.now += 91 * DAY;
  await world.tick('housekeeping');
  for (const id of ids) expect(await world.dump()).not.toContain(id);
});
