import { checkContract, checkSecondTaps, rowsOf, Table, textOf } from 'parlour/testing';
import { expect, it, onTestFinished } from 'vitest';
import four from '../src/index.ts';

it('keeps the contract', () => checkContract(four));

it('survives second taps', () => checkSecondTaps(four));

it('plays a rated duel, across a restart', async () => {
  const table = await Table.open({ games: [four] });
  onTestFinished(() => table.close());
  const { one, two } = table;

  const game = await one.run('four', { opponent: two.user });
  await two.press(game, 'Accept');
  const [first, second] = (await table.state(game)).turn === 0 ? [one, two] : [two, one];
  for (let turn = 0; turn < 3; turn++) {
    await first.press(game, '1');
    await second.press(game, '2');
  }
  await table.restart();
  await first.press(game, '1');

  expect(textOf(game)).toContain(`${first.user.name} wins!`);
  const ratings = rowsOf(await one.run('leaderboard', { board: 'four-duels' }));
  expect(ratings).toEqual([expect.stringContaining(first.user.name), expect.stringContaining(second.user.name)]);
});
