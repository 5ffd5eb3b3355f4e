/** What the scorekeeper makes of a result, whichever game gave it. */
import { expect, test } from 'vitest';
import { readHouseRules } from '../../src/community/house-rules.ts';
import { Boards } from '../../src/scores/boards.ts';
import { scorekeeper } from '../../src/scores/record.ts';
import { rowsOf, textOf } from '../../src/testing/messages.ts';
import { openWorld } from '../support/open-world.ts';

/** `finish` enters an outcome, given as a result for each of One and Two, and gives the awards. */
async function openScores() {
  const world = await openWorld();
  const keeper = scorekeeper(new Boards(world.games.flatMap(({ boards }) => boards ?? [])), readHouseRules);
  const finish = (game, mode, ...results) => {
    const players = [world.one, world.two].slice(0, results.length);
    const session = {
      ...{ id: 'id', game, mode, origin: null, log: [], startedAt: world.now },
      location: { serverId: world.server.id },
      names: Object.fromEntries(players.map(({ id, user }) => [id, user.name])),
    };
    const nothing = { verdict: 'lost', score: 0, points: 0, marks: [] };
    const outcome = results.map((result, seat) => ({ player: players[seat].id, ...nothing, ...result }));
    return world.store.transact((tx) => keeper.finishing(tx, session, outcome, world.now));
  };
  return { world, finish, stats: async () => textOf(await world.one.run('stats')) };
}

test('modes are never averaged together, and ties and levels are counted as such', async () => {
  const { finish, stats } = await openScores();
  await finish('riddle', 'race', { verdict: 'tied', score: 43 });
  await finish('riddle', 'run', { verdict: 'won', score: 4 });
  for (const levels of [3, 4]) await finish('hangman', 'levels', { verdict: 'cleared', levels, score: 10 });
  const shown = await stats();
  expect(shown).toContain('Riddles: played 2 · won 1 · tied 1\n');
  expect(shown).toContain('run: played 1 · won 1 · total 4 · average 4.0 · best 4');
  expect(shown).toContain('race: played 1 · won 0 · tied 1 · total 43 · average 43.0 · best 43');
  expect(shown).toContain('Hangman: played 2 · won 0 · 7 levels cleared · total 20 · average 10.0 · best 10 (levels)');
});

test('an unranked result is never the best', async () => {
  const { finish, stats } = await openScores();
  await finish('herd', 'classic', { verdict: 'won', score: 90, unranked: true });
  expect(await stats()).toMatch(/total 90 · average 90.0$/m);
  await finish('herd', 'classic', { verdict: 'won', score: 20 });
  expect(await stats()).toContain('total 110 · average 55.0 · best 20');
});

test.each([0, 1])('a walkover costs the loser rating and gives the winner, in seat %i, nothing', async (seat) => {
  const { world, finish } = await openScores();
  const results = [world.two, world.one].map(({ id: opponent }, each) => ({
    marks: [{ board: 'duels', value: Number(each === seat), opponent, walkover: true }],
  }));
  const awards = await finish('battleships', 'duel', ...results);
  expect(awards[seat]).toEqual({ player: expect.any(String), points: 0, capped: false });
  expect(rowsOf(await world.one.run('leaderboard', { board: 'duels' }))).toEqual([
    `${['Two', 'One'][seat]} · 984 · 1 duel`,
  ]);
});

test('small parts in games with others use a tenth of a game for each point', async () => {
  const { finish } = await openScores();
  const paid = [];
  for (let played = 0; played < 10; played++)
    paid.push((await finish('hangman', 'classic', { points: 1 }, {}))[0].points);
  for (let played = 0; played < 10; played++) paid.push((await finish('hangman', 'classic', { points: 8 }))[0].points);
  paid.push((await finish('hangman', 'classic', { points: 1 }, {}))[0].points);
  expect(paid).toEqual([...Array(10).fill(1), ...Array(9).fill(8), 0, 0]);
});
