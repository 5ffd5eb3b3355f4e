/** Each released format opens whole, and every game left open in it is played to its end from the buttons it sent. */
import { copyFileSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createClient } from '@keyv/redis';
import { describe, expect, test } from 'vitest';
import { builtInGames } from '../src/app/games.ts';
import { text as chatText } from '../src/chat/text.ts';
import { Engine } from '../src/engine/engine.ts';
import { stopOf } from '../src/engine/session.ts';
import { upgradeSessions } from '../src/jobs/upgrade.ts';
import { packagePath } from '../src/paths.ts';
import { STORE_FORMAT } from '../src/store/backend.ts';
import { backup } from '../src/store/backup.ts';
import { StoreError } from '../src/store/errors.ts';
import { restore } from '../src/store/restore.ts';
import { createStore } from '../src/store/store.ts';
import { buttonsOf, labelsOf, textOf } from '../src/testing/messages.ts';
import { contentsOf, DATABASES, newFolder, newUrl, open } from './store/fixtures.ts';
import { openWorld } from './support/open-world.ts';
import { playOut } from './support/play-out.ts';
import { busyFilmWorkers } from './support/random-play.ts';
import { extraChannels, offeredBy, offeredToHosts, shownIn } from './support/release.ts';
import { expectCommunityToCarryOn } from './support/release-community.ts';
import { breaksIn, currentDeclarations } from './support/release-types.ts';

const fileOf = (name, file) => packagePath(`test/fixtures/${name}/${file}`);
const releaseOf = (name) => JSON.parse(readFileSync(fileOf(name, 'release.json'), 'utf8'));
const pathOf = (url) => url.replace('sqlite://', '');
const SOURCES = [['database', 'sqlite'], ...DATABASES.map((kind) => ['backup', kind])];

async function load(name, source, kind) {
  const url = await newUrl(kind);
  if (source === 'database') copyFileSync(fileOf(name, 'parlour.sqlite'), pathOf(url));
  else await restore(url, fileOf(name, 'backup.jsonl'));
  return url;
}

async function worldOn(backend, { now }) {
  const world = await openWorld({ backend, workers: busyFilmWorkers });
  extraChannels(world);
  // Later, so that no interaction's id repeats one in the fixture.
  world.now = now + 1;
  return world;
}

async function expectShownAsBefore(world, { shown }) {
  const { exportedAt, ...exported } = shown.exported;
  // A race's history says "scored" where release 1 said "points", which a race may not give.
  const reworded = JSON.parse(JSON.stringify(exported).replace(/, for (\d+) points\./g, ', and scored $1.'));
  expect(await shownIn(world)).toMatchObject({ boards: shown.boards, exported: reworded });
}

/** This stand-in didn't issue the fixture's tokens, so it refuses them, and the bot edits through the channel. */
function forgiveOldTokens({ discord }) {
  expect(discord.breaches.splice(0).filter(({ rule }) => rule !== 'No interaction has this token')).toEqual([]);
}

/** Makes each game's recorded press first, while no clock has run out, and then plays them all out. */
async function finishOpenGames(world, { presses }) {
  const games = [];
  for (const { player, message, id } of presses) {
    const presser = [world.one, world.two, world.three].find((each) => each.id === player);
    const old = world.discord.restoreMessage(message);
    const before = await world.session(old);
    const isStartOver = id.startsWith('p:');
    const first = await presser.open(old, buttonsOf(old).find(({ custom_id }) => custom_id === id).label);
    const pressed = isStartOver ? await presser.open(first.message, 'Yes, start over') : first;
    const reply = pressed.modal
      ? await presser.submit(pressed, 'qwerty')
      : (pressed.followUps.at(-1) ?? pressed.message);
    // Start over leads to a new game, and leaves the old one ended.
    if (isStartOver) expect(stopOf(await world.session(old)).cause).toBe('gave-up');
    else expect((await world.session(old)).log.length, id).toBeGreaterThan(before.log.length);
    games.push(isStartOver ? reply : old);
  }
  const finished = [];
  for (const game of games) {
    const session = await playOut(world, game);
    expect([stopOf(session), session.ending.outcome.length > 0], textOf(game)).toEqual([null, true]);
    expect(labelsOf(game)).toContain(chatText.in(session.locale)('done'));
    finished.push(session);
  }
  const isLeftOver = ({ key }) => finished.some(({ id }) => key.startsWith(`change:${id}`));
  expect((await contentsOf(world.backend)).filter(isLeftOver)).toEqual([]);
  forgiveOldTokens(world);
  return finished;
}

describe.each(readdirSync(packagePath('test/fixtures')))('fixture %s', (name) => {
  const release = releaseOf(name);
  const { records } = JSON.parse(readFileSync(fileOf(name, 'backup.jsonl'), 'utf8').trimEnd().split('\n').at(-1));

  test.each(SOURCES)('its %s, in %s', async (source, kind) => {
    const { backend } = await open(await load(name, source, kind));
    expect(await contentsOf(backend)).toHaveLength(records);

    const world = await worldOn(backend, release);
    expect([...offeredBy(world), ...offeredToHosts()]).toEqual(expect.arrayContaining(release.offered));
    await expectShownAsBefore(world, release);
    expect(textOf(await world.moderator.run('parlour settings'))).toContain('hangman challenge');
    expect(await world.one.suggestions('hangman', 'category', 'riv')).toEqual(['rivers']);
    await finishOpenGames(world, release);
  });

  if (release.community) {
    test.each(DATABASES)('its season, tournament and nights run to their ends, in %s', async (kind) => {
      const world = await worldOn((await open(await load(name, 'backup', kind))).backend, release);
      await expectCommunityToCarryOn(world, release.community);
      forgiveOldTokens(world);
    });
  }

  if (existsSync(fileOf(name, 'types.json'))) {
    const types = JSON.parse(readFileSync(fileOf(name, 'types.json'), 'utf8'));
    test('code written for its exported types still compiles', () => expect(breaksIn(types)).toBe(''));
  }
});

test('the check on exported types notices a lost type, a lost method and a new argument, and allows a new method', () => {
  const declarations = currentDeclarations();
  const changes = {
    'dist/src/app/index.d.ts': ['export interface GameFinished', 'interface GameFinished'],
    'dist/src/testing/player.d.ts': ['giveUp(', 'resign('],
    'dist/src/text/duration.d.ts': ['locale: Locale', 'locale: Locale, style: string'],
  };
  const changed = Object.entries(changes).map(([path, change]) => [
    path,
    `${declarations[path].replace(...change)}export {};`,
  ]);
  const breaks = breaksIn({ declarations, examples: {} }, { ...declarations, ...Object.fromEntries(changed) });
  for (const name of ['GameFinished', 'Player', 'duration']) expect(breaks).toContain(name);
  const player = 'dist/src/testing/player.d.ts';
  const added = declarations[player].replace('giveUp(', 'wave(): void;\ngiveUp(');
  expect(breaksIn({ declarations, examples: {} }, { ...declarations, [player]: added })).toBe('');
});

describe('the upgrade from format 1', () => {
  const name = '1-every-mode';
  const release = releaseOf(name);
  const running = new AbortController().signal;

  const sessionsIn = async (backend) => (await contentsOf(backend)).filter(({ key }) => key.startsWith('session:'));
  const countOld = async (backend) =>
    (await sessionsIn(backend)).filter(({ text }) => JSON.parse(text).version === 1).length;

  /** Every session with the indexes it is in. A finished one is promised its events, and not its steps, seed or uncorrected result. */
  async function readAll({ engine, backend }) {
    const fresh = new Engine(engine.parts);
    const records = await contentsOf(backend);
    return Promise.all(
      (await sessionsIn(backend)).map(async ({ key }) => {
        const session = await fresh.load(key.slice('session:'.length));
        const own = records.filter((record) => record.key.includes(`:${session.id}`));
        const indexes = own
          .flatMap(({ entries }) => Object.keys(entries))
          // Release 1 listed a finished game by its expiry.
          .map((index) => (index === 'expires' ? 'history' : index))
          .sort();
        const trimmed = session.ending && {
          ending: session.ending.at,
          seed: '',
          log: [stopOf(session), session.log.flatMap((e) => e.events)],
        };
        return JSON.parse(JSON.stringify({ ...session, ...trimmed, indexes }));
      }),
    );
  }

  test.each(DATABASES)('killed half way on %s changes no reading, and a second run completes it', async (kind) => {
    const { backend } = await open(await load(name, 'backup', kind));
    const world = await worldOn(backend, release);
    const before = await readAll(world);
    const half = Math.floor(before.length / 2);

    const landing = [];
    const commit = (changes) => {
      if (landing.length === half) return Promise.reject(new Error('Killed'));
      landing.push(backend.commit(changes));
      return landing.at(-1);
    };
    const doomed = new Engine({ ...world.engine.parts, store: createStore({ ...backend, commit }) });
    await expect(upgradeSessions(doomed, running)).rejects.toThrow(StoreError);
    await Promise.all(landing);
    expect(await countOld(backend)).toBe(before.length - half);
    expect(await readAll(world)).toEqual(before);
    await expectShownAsBefore(world, release);

    const [, meanwhile] = await Promise.all([world.tick('housekeeping'), readAll(world)]);
    expect(meanwhile).toEqual(before);
    expect(await countOld(backend)).toBe(0);
    expect(await readAll(world)).toEqual(before);
    await expectShownAsBefore(world, release);

    const finished = await finishOpenGames(world, release);
    const played = finished.map(({ game, mode, origin }) => `${game} ${origin?.competition ?? mode}`);
    const inRelease1 = builtInGames.filter(({ id }) => id !== 'quiz');
    const offered = inRelease1.flatMap(({ id, modes }) => [...Object.keys(modes), 'daily'].map((m) => `${id} ${m}`));
    expect(new Set(played)).toEqual(new Set(offered));
  });

  test.each(DATABASES)('a backup leaves %s at format 1, and a start raises it to keep release 1 out', async (kind) => {
    const url = await load(name, kind === 'sqlite' ? 'database' : 'backup', kind);
    const redis = async (...args) => {
      const client = await createClient({ url }).connect();
      return client.sendCommand(args).finally(() => client.destroy());
    };
    // SQLite keeps `user_version` 60 bytes into the file.
    const format = async () =>
      kind === 'sqlite' ? readFileSync(pathOf(url)).readUInt32BE(60) : Number(await redis('GET', 'parlour:format'));
    if (kind === 'redis') await redis('SET', 'parlour:format', '1');

    await backup(url, join(newFolder(), 'backup.jsonl'));
    expect(await format()).toBe(1);
    await (await open(url)).store.close();
    expect(await format()).toBe(STORE_FORMAT);
  });
});
