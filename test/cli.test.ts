import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { readConfig, VARIABLE_NAMES } from '../src/app/config.ts';
import { parseEnvFile } from '../src/cli/env-file.ts';
import { packagePath } from '../src/paths.ts';
import { StandIn } from '../src/testing/discord/stand-in.ts';
import { textOf } from '../src/testing/messages.ts';
import { Player } from '../src/testing/player.ts';
import { discordEnv, launch, launchBot, makeFolder } from './support/program.ts';

function folder() {
  const { path, remove } = makeFolder();
  onTestFinished(remove);
  return path;
}

async function standIn() {
  const discord = await StandIn.start();
  const channel = discord.addChannel(discord.addServer('Server'), 'games');
  onTestFinished(() => discord.close());
  return { discord, player: new Player(discord, discord.addUser('One'), channel, async () => {}) };
}

async function occupiedPort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  return { port: String(server.address().port), release: () => once(server.close(), 'close') };
}

async function expectOneLine(program, pattern) {
  const { code, stderr } = await program.exited;
  expect([code, stderr.trimEnd().split('\n')]).toEqual([1, [expect.stringMatching(pattern)]]);
}

describe('settings', () => {
  test('need nothing, and an empty one is unset', () => {
    expect(readConfig({ PORT: ' ', DISCORD_TOKEN: '' })).toEqual({
      databaseUrl: 'sqlite://data/parlour.sqlite',
      host: '127.0.0.1',
      transport: 'gateway',
      historyDays: 90,
      publicPort: 8080,
      rateLimit: 60,
      logLevel: 'info',
      gameSources: [],
      rename: {},
    });
  });

  test.each([
    ['DISCORD_TOKEN', 'a secret'],
    ['DATABASE_URL', 'postgres://user:secret@localhost'],
    ['DISCORD_API_URL', 'secret'],
    ['DEV_GUILD_ID', 'my server'],
    ['SHARD_COUNT', '0'],
    ['SHARD_IDS', '0'],
    ['SHARD_IDS', 'first'],
    ['HOST', 'http://localhost'],
    ['PORT', '70000'],
    ['RATE_LIMIT', '-1'],
    ['LOG_LEVEL', 'loud'],
    ['PARLOUR_RENAME', 'help'],
  ])('%s=%s is named, but not repeated', (name, value) => {
    expect(() => readConfig({ [name]: value })).toThrow(new RegExp(`^${name} (?!.*secret).*$`));
  });

  test('that are bad are all named, on one line each', () => {
    const bad = { PORT: 'x', PUBLIC_URL: 'no?', PARLOUR_RENAME: 'a,b' };
    expect(() => readConfig(bad)).toThrow(/^PORT .*\nPUBLIC_URL .*\nPARLOUR_RENAME .*$/);
    expect(() => readConfig({ SHARD_IDS: '0', BACKUP_KEEP: '3' })).toThrow(/^SHARD_IDS .*\nBACKUP_KEEP .*$/);
  });

  test('are all in .env.example and the docs', () => {
    expect(VARIABLE_NAMES).toContain('TRANSPORT');
    for (const file of ['.env.example', 'docs/configuration.md']) {
      const words = new Set(readFileSync(packagePath(file), 'utf8').match(/\w+/g));
      const missing = VARIABLE_NAMES.filter((name) => !words.has(name));
      expect(missing, file).toEqual([]);
    }
  });
});

describe('.env', () => {
  test.each([
    ['a line of spaces', Buffer.from('PORT=1\n \nHOST=a')],
    ['a BOM and Windows line ends', Buffer.from('\ufeffPORT=1\r\nHOST=a\r\n')],
    ['UTF-16', Buffer.from('\ufeffPORT=1\r\nHOST=a\r\n', 'utf16le')],
    ['quotes, spaces, comments and export', Buffer.from('  # Mine\nexport PORT = "1"\n HOST=a # Here')],
  ])('may have %s', (_, bytes) => {
    expect(parseEnvFile(bytes)).toEqual({ PORT: '1', HOST: 'a' });
  });

  test.each(['DISCORD_TOKEN: secret', '"DISCORD_TOKEN=secret"', 'secret'])('has %s refused by its line', (line) => {
    expect(() => parseEnvFile(Buffer.from(`PORT=1\n${line}\nHOST=a`))).toThrow(/^Line 2 of .env (?!.*secret)/);
  });

  test('is not hidden by an empty variable, and its ~ is the home folder', async () => {
    const [cwd, home] = [folder(), folder()];
    writeFileSync(join(cwd, '.env'), 'DATABASE_URL=sqlite://~/mine.sqlite');
    const program = launch(['backup', 'all.jsonl'], { cwd, env: { DATABASE_URL: '', HOME: home } });
    expect((await program.exited).stderr).toContain(join(home, 'mine.sqlite'));
  });

  test('is pointed out when Notepad has named it .env.txt', async () => {
    const cwd = folder();
    writeFileSync(join(cwd, '.env.txt'), 'DISCORD_TOKEN=token');
    expect((await launch(['start'], { cwd }).exited).stderr).toContain('Rename it to .env');
  });
});

describe('one line and a non-zero exit for', () => {
  test('no token', () => expectOneLine(launch(['start'], { cwd: folder() }), /DISCORD_TOKEN is not set/));

  test('a bad token', async () => {
    const env = { ...discordEnv((await standIn()).discord), DISCORD_TOKEN: 'not.the.token' };
    await expectOneLine(launch([], { cwd: folder(), env }), /refused DISCORD_TOKEN/);
  });

  test('a bad setting in .env', async () => {
    const cwd = folder();
    writeFileSync(join(cwd, '.env'), '\ufeffRATE_LIMIT=lots\r\n');
    await expectOneLine(launch([], { cwd }), /^RATE_LIMIT must/);
  });

  test('a .env that can’t be read', async () => {
    const cwd = folder();
    mkdirSync(join(cwd, '.env'));
    await expectOneLine(launch([], { cwd }), /^\.env can’t be read/);
  });

  test('a port in use', async () => {
    const env = { PORT: (await occupiedPort()).port };
    await expectOneLine(launch(['playground'], { cwd: folder(), env }), /is in use.*set PORT/);
  });

  test('a playground open to the network', () =>
    expectOneLine(launch(['playground'], { cwd: folder(), env: { HOST: '0.0.0.0' } }), /only on loopback/));

  test('a data folder that can’t be made', async () => {
    const cwd = folder();
    writeFileSync(join(cwd, 'data'), '');
    await expectOneLine(launch(['playground'], { cwd, env: { PORT: '0' } }), /writable/);
  });

  test('too old a Node', () => {
    const nodeArgs = [
      '--import',
      'data:text/javascript,Object.defineProperty(process.versions,"node",{value:"18.20.0"})',
    ];
    return expectOneLine(launch([], { cwd: folder(), nodeArgs }), /needs Node.js 20.17/);
  });

  test('a pack that isn’t there', () =>
    expectOneLine(launch(['pack', 'check', 'x.csv', '--kind', 'words'], { cwd: folder() }), /no such file/));

  test('a token revoked while running', async () => {
    const { discord } = await standIn();
    const bot = await launchBot(discord, { cwd: folder() });
    discord.dropGateway(4004);
    await expectOneLine(bot, /closed the connection for good/);
  });
});

test('with no token, `parlour` says how to get one and opens the playground on its own database', async () => {
  const cwd = folder();
  const program = launch([], { cwd, env: { PORT: '0' } });
  const [, url] = await program.prints(/developers\/applications.*open (http:\S+)\s/s);
  expect(await (await fetch(url)).text()).toContain('<title>');
  expect((await fetch(`${url}/healthz`)).status).toBe(200);
  expect((await program.stop()).code).toBe(0);
  expect(['playground', 'parlour'].map((name) => existsSync(join(cwd, `data/${name}.sqlite`)))).toEqual([true, false]);
});

test('`start` prints the invite link, serves its health and metrics, and stops cleanly', async () => {
  const { discord, player } = await standIn();
  const { port, release } = await occupiedPort();
  await release();
  const bot = await launchBot(discord, { cwd: folder(), env: { PORT: port, LOG_LEVEL: 'trace' } });
  const get = (path) => fetch(`http://127.0.0.1:${port}${path}`);
  await player.run('hangman');

  expect(await (await get('/healthz')).json()).toEqual({ gateway: true, store: true });
  await expect.poll(async () => (await get('/metrics')).text()).toMatch(/result="answered"} 1\n.*open_games 1\n/s);
  expect((await get('/')).status).toBe(404);
  discord.dropGateway(4009);
  await expect.poll(async () => (await get('/healthz')).status).toBe(503);

  const { code, stdout, stderr } = await bot.stop();
  expect([code, stderr]).toEqual([0, '']);
  expect(stdout).toContain(`oauth2/authorize?client_id=${discord.applicationId}`);
  expect(stdout).not.toContain(discord.token);
});

test('a backup made while the bot runs restores elsewhere, and the old buttons work', async () => {
  const { discord, player } = await standIn();
  const cwd = folder();
  const first = await launchBot(discord, { cwd });
  const game = await player.run('hangman');
  await player.press(game, 'E');
  expect((await launch(['backup', 'all.jsonl'], { cwd }).exited).stdout).toMatch(/Backed up \d+ records/);
  await first.stop();
  await expectOneLine(launch(['restore', 'all.jsonl'], { cwd }), /empty/);

  const env = { DATABASE_URL: 'sqlite://elsewhere/new.sqlite' };
  expect((await launch(['restore', 'all.jsonl'], { cwd, env }).exited).code).toBe(0);
  const second = await launchBot(discord, { cwd, env });
  expect(textOf(await player.press(game, 'A'))).toContain('Used: A E');
  await second.stop();
});

test('`pack check --json` prints the entries, and the problems apart from them', async () => {
  const cwd = folder();
  writeFileSync(join(cwd, 'pack.csv'), 'Question;Solution\nWho?;007\nBlank?;\n');
  const { code, stdout, stderr } = await launch(['pack', 'check', 'pack.csv', '--kind', 'riddles', '--json'], { cwd })
    .exited;
  expect([code, JSON.parse(stdout)]).toEqual([0, [{ riddle: 'Who?', answers: ['007'] }]]);
  expect(stderr).toMatch(/^Line 3: /);
});

test('`help` lists the commands, and a misspelt one gets a suggestion', async () => {
  const [help, typo] = await Promise.all([['help'], ['strat']].map((args) => launch(args, { cwd: folder() }).exited));
  expect([help.code, help.stdout]).toEqual([0, expect.stringContaining('playground')]);
  expect([typo.code, typo.stderr]).toEqual([1, expect.stringContaining('Did you mean start?')]);
});
