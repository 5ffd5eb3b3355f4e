/** Results that release 1 stored. */
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DAY } from '../../src/base/time.ts';
import { StoreError } from '../../src/store/errors.ts';
import { checkAgreement, exportOf } from '../../src/testing/agreement.ts';
import { createMemoryBackend } from '../../src/testing/memory-backend.ts';
import { textOf } from '../../src/testing/messages.ts';
import { openWorld } from '../support/open-world.ts';
import { begin, solveWord } from '../support/playing.ts';

const fixture = (file) => readFileSync(new URL(`../fixtures/1/${file}`, import.meta.url), 'utf8');
const release = JSON.parse(fixture('release.json'));
const SOLO_BATTLE = 'session:xSFFXFYQftgq';

/** `change` may edit a record's value, or give false to leave the record out. */
async function openRelease(change = (_key, _value) => {}) {
  const lines = fixture('backup.jsonl').trim().split('\n');
  const puts = lines.slice(1, -1).flatMap((line) => {
    const record = JSON.parse(line);
    const stored = JSON.parse(record.text);
    return change(record.key, stored.value) === false ? [] : [{ ...record, text: JSON.stringify(stored) }];
  });
  const backend = createMemoryBackend();
  await backend.commit({ checks: [], puts, deletes: [] });
  const world = await openWorld({ backend });
  world.now = release.now + 1;
  return world;
}

const statsOf = async (player) => textOf(await player.run('stats'));
const overall = async (world) => textOf(await world.one.run('leaderboard'));

test('each game moves into its mode once, and the boards stay as they were', async () => {
  const world = await openRelease();
  const { one, two } = world;
  const board = await overall(world);
  expect(await statsOf(one)).toContain('Hangman: played 2 · won 2 · total 10 (earlier games)');

  await world.startBot();
  for (let pass = 0; pass < 2; pass++) {
    await world.tick('housekeeping');
    expect(await world.dump()).not.toContain('uncorrected');
  }
  await world.stopBots();
  await world.startBot();
  expect(await statsOf(one)).toMatch(
    /Hangman: played 2 · won 2\n.*classic: played 1 .*best 4\n.*daily: played 1 .*best 6/,
  );
  expect(await overall(world)).toBe(board);
  for (const player of [one, two]) await checkAgreement(world, player);
  expect((await exportOf(one)).records.profile).toMatchObject(release.shown.exported.records.profile);
});

test('a run that was given up shows the levels it cleared', async () => {
  const world = await openRelease();
  await world.tick('housekeeping');
  expect(textOf(await world.two.run('games'))).toContain('1 level cleared · Score: 5');
  expect(await statsOf(world.two)).toContain('Hangman: played 1 · won 0 · 1 level cleared');
  expect((await exportOf(world.two)).games).toContainEqual(expect.objectContaining({ levelsCleared: 1, won: null }));
});

test('a game that a moderator ended has no result, and keeps its points', async () => {
  const world = await openRelease((key, session) => {
    if (key === SOLO_BATTLE) session.log.at(-1).action = { kind: 'stop', cause: 'ended' };
  });
  await world.tick('housekeeping');
  const { games, records } = await exportOf(world.one);
  expect(games).toContainEqual(expect.objectContaining({ mode: 'solo', verdict: null, points: 10 }));
  expect(records.profile[world.one.id].everywhere.battleships).toMatchObject({ total: 0, best: 0 });
  await checkAgreement(world, world.one);
});

test('what is older than the history stays as earlier games, beside new ones', async () => {
  const world = await openRelease((key) => key !== SOLO_BATTLE);
  await solveWord(world, world.one, await begin(world.one.in(world.newChannel()), 'hangman'));
  await world.tick('housekeeping');
  const shown = await statsOf(world.one);
  expect(shown).toContain('earlier games: played 1 · won 1 · total 15\n');
  expect(shown).toMatch(/Hangman: played 3 · won 3\n.*classic: played 2/);
  world.now += 91 * DAY;
  await world.tick('housekeeping');
  expect(await statsOf(world.one)).toContain('earlier games: played 1 · won 1 · total 15\n');
});

test.each([1, 4, 9])('an upgrade cut short after %i commits is finished by the next', async (commits) => {
  const world = await openRelease();
  const { backend } = world;
  const { commit } = backend;
  let left = commits;
  backend.commit = (changes) => {
    const isUpgrade = changes.puts.some(({ key }) => key.startsWith('session:'));
    return isUpgrade && left-- <= 0 ? Promise.reject(new StoreError('Stopped')) : commit(changes);
  };
  await expect(world.tick('housekeeping')).rejects.toThrow('Stopped');
  await world.stopBots();
  backend.commit = commit;
  await world.startBot();
  await world.tick('housekeeping');
  for (const player of [world.one, world.two]) await checkAgreement(world, player);
});
