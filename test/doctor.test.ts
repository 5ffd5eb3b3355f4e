/** Every run has DISCORD_API_URL set to a stand-in, and so reaches nothing else. */
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { REST } from 'discord.js';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { readConfig } from '../src/app/config.ts';
import { checkChannel } from '../src/cli/doctor/channel.ts';
import { examine } from '../src/cli/doctor/index.ts';
import { checkActivity } from '../src/cli/doctor/live.ts';
import { fail, Report } from '../src/cli/doctor/report.ts';
import { Wire } from '../src/cli/doctor/wire.ts';
import { hangman } from '../src/games/hangman/index.ts';
import { packagePath } from '../src/paths.ts';
import { isEmpty } from '../src/store/backend.ts';
import { openBackend } from '../src/store/open.ts';
import { type Channel, StandIn } from '../src/testing/discord/stand-in.ts';
import { openVenue, type Venue } from '../src/testing/table.ts';
import { inlineWorkers } from '../src/workers/task.ts';
import { discordEnv, launch, makeFolder } from './support/program.ts';

let discord: StandIn;
let time: Venue['time'];
let channel: Channel;
let folder: ReturnType<typeof makeFolder>;
let requests = [];
let databaseUrl = '';
beforeEach(async () => {
  folder = makeFolder();
  databaseUrl = `sqlite://${join(folder.path, 'parlour.sqlite')}`;
  await useVenue(await openVenue());
});
afterEach(async () => {
  await discord.close();
  folder.remove();
  discord = undefined;
});

async function useVenue(venue) {
  await discord?.close();
  ({ discord, time } = venue);
  channel = discord.addChannel(discord.addServer('Server'), 'games');
  discord.portal.privacy_policy_url = 'https://example.com/privacy';
  requests = [];
  discord.on('request', (request) => requests.push(request));
}

const configOf = (env = {}) => readConfig({ ...discordEnv(discord), DATABASE_URL: databaseUrl, ...env });
const lineOf = (lines, name) => lines.find((line) => line.slice(6).startsWith(`${name} `));

async function doctor(env = {}, options = {}) {
  const lines = [];
  const usual = { workers: inlineWorkers, clock: () => time.now, stopping: new AbortController().signal };
  const failures = await examine(configOf(env), { ...usual, print: (line) => lines.push(line), ...options });
  return { failures, lines, line: (name) => lineOf(lines, name) };
}

/** Only the channel's checks, and with no game unless asked. */
async function visit({ games = [], aheadMs = 0, stopping = new AbortController().signal } = {}) {
  const lines = [];
  const config = configOf();
  const wire = new Wire(config.token, config.apiUrl, () => time.now + aheadMs);
  const report = new Report(config, (line) => lines.push(line));
  await checkChannel({ report, wire, channelId: channel.id, games, workers: inlineWorkers, stopping });
  wire.close();
  return (name) => lineOf(lines, name);
}

describe('without a channel', () => {
  test('a sound set-up passes, and nothing is changed in Discord or left in the store', async () => {
    const { failures, lines } = await doctor();
    expect(failures).toBe(0);
    expect(lines.filter((line) => line.startsWith('ok'))).toHaveLength(9);
    expect(new Set(requests.map(({ method }) => method))).toEqual(new Set(['GET']));
    const backend = await openBackend(databaseUrl);
    expect(await isEmpty(backend)).toBe(true);
    await backend.close();
  });

  test('with no token it makes no request, and still checks the machine', async () => {
    const { failures, line } = await doctor({ DISCORD_TOKEN: '' }, { channelId: channel.id });
    expect([failures, requests]).toEqual([1, []]);
    expect(line('Token')).toMatch(/^FAIL.*not set/);
    expect(line('Store')).toMatch(/^ok/);
  });

  test('the public address must serve the live page, if anything answers there', async () => {
    let page = readFileSync(packagePath('src/live/page/index.html'), 'utf8');
    const server = createServer((_, response) => response.end(page)).listen(0, '127.0.0.1');
    await once(server, 'listening');
    const PUBLIC_URL = `http://127.0.0.1:${server.address().port}`;
    const found = async () => (await doctor({ PUBLIC_URL })).line('Public address');
    expect(await found()).toMatch(/^warn.*serves the page, but only this machine/);
    page = 'Welcome to a web server';
    expect(await found()).toMatch(/^FAIL.*not with Parlour’s page.*port 8080/);
    server.close().closeAllConnections();
    expect(await found()).toMatch(/^warn.*did not answer/);
  });

  test('the Activity needs https, and switching on in the portal', async () => {
    expect((await doctor({ DISCORD_CLIENT_SECRET: 'hush' })).line('Activity')).toMatch(/^warn.*PUBLIC_URL/);
    const config = { publicUrl: 'https://games.example' };
    expect(checkActivity(config, { flags: 0 }).text).toContain('Enable Activities');
    expect(checkActivity(config, { flags: 1 << 17 }).verdict).toBe('ok');
  });

  test('a refused token is told from an outage', async () => {
    expect((await doctor({ DISCORD_TOKEN: 'wrong' })).line('Token')).toMatch(/^FAIL.*Reset Token/);
    discord.fail({ path: /./, status: 503, times: 9 });
    expect((await doctor()).line('Token')).toMatch(/^FAIL.*503.*connection/);
  });

  const commandsOnly = { 0: { oauth2_install_params: { scopes: ['applications.commands'], permissions: '0' } } };
  test.each([
    [{ integration_types_config: { 1: {} } }, 'Install settings', /^FAIL.*Tick Guild Install/],
    [{ integration_types_config: commandsOnly }, 'Install settings', /^warn.*add the scope bot/],
    [{ bot_require_code_grant: true }, 'Install settings', /^FAIL.*Code Grant/],
    [{ interactions_endpoint_url: 'https://example.com/hush' }, 'Interactions', /^FAIL(?!.*hush).*Clear/],
    [{ privacy_policy_url: undefined }, 'Privacy policy', /^warn.*Privacy Policy URL/],
  ])('the portal’s %j is noticed', async (settings, name, expected) => {
    Object.assign(discord.portal, settings);
    expect((await doctor()).line(name)).toMatch(expected);
  });

  test('a command’s name that is taken fails until it is renamed', async () => {
    const rest = new REST({ api: discord.apiUrl }).setToken(discord.token);
    await rest.post(`/applications/${discord.applicationId}/commands`, { body: { name: 'help', description: 'Mine' } });
    expect((await doctor()).line('Commands')).toMatch(/^FAIL.*PARLOUR_RENAME=help=/);
    expect((await doctor({ PARLOUR_RENAME: 'help=games-help' })).failures).toBe(0);
  });

  test('a bad store, game and worker each fail on their own line', async () => {
    writeFileSync(join(folder.path, 'parlour.sqlite'), 'not a database'.repeat(100));
    const workers = { ...inlineWorkers, run: () => Promise.reject(new Error('No thread')) };
    const { failures, line } = await doctor({ PARLOUR_GAMES: join(folder.path, 'missing.js') }, { workers });
    expect(failures).toBe(3);
    for (const name of ['Store', 'Games', 'Workers']) expect(line(name)).toMatch(/^FAIL/);
  });

  test('no token or password is printed, whatever an error quotes', () => {
    const lines = [];
    const config = configOf({ DATABASE_URL: 'redis://me:p%40ss@word@db:6379' });
    const report = new Report(config, (line) => lines.push(line));
    report.add('Store', fail(`${config.databaseUrl}, p@ss@word, Bot ${config.token}`));
    expect(lines[0]).toMatch(/ redis:\/\/me:\*\*\*@db:6379, \*\*\*, Bot \*\*\*$/);
  });
});

describe('in a channel', () => {
  const expectTidy = () => expect(discord.messages(channel)).toEqual([]);

  test.each([{ botCanPost: false }, { botCanSend: false }, { botCanAttach: false }])('%j stops it', async (limits) => {
    Object.assign(channel, limits);
    const line = await visit();
    expect(line('Channel')).toMatch(/^FAIL.*code 500(01|13).*give the bot/);
    expect(line('Clock')).toBeUndefined();
  });

  test('each assumption that Discord breaks is reported, and nothing is left', async () => {
    await useVenue(await openVenue({ datesEdits: false }));
    discord.fail({ path: /messages$/, body: /Thirty buttons/, status: 400, code: 50035 });
    discord.fail({ method: 'PATCH', path: /./, body: /"g:/, status: 400, code: 50035 });
    const firstFiles = new Map();
    discord.on('message', (message) => {
      if (!firstFiles.has(message.id)) firstFiles.set(message.id, message.attachments);
      message.attachments = firstFiles.get(message.id);
      message.components = message.components.map((component) => ({ ...component, id: 0 }));
    });
    // The stand-in forgets a nonce with its message, so deleting each plain post lets a repeat through.
    discord.on('request', ({ method, body }) => {
      if (method === 'PATCH' && body.attachments.length > 0 && body.components[0].type === 12)
        discord.once('message', function forget(message) {
          if (message.deleted) discord.once('message', forget);
          else discord.deleteMessage(message);
        });
    });
    const line = await visit({ games: [hangman], aheadMs: -5000 });
    expect(line('/hangman')).toMatch(/^FAIL.*50035/);
    expect(line('Edit dates')).toMatch(/^warn.*not dated/);
    expect(line('40 components')).toMatch(/^FAIL.*50035/);
    expect(line('Component ids')).toMatch(/^FAIL.*came back with 1 and 1/);
    expect(line('Picture swap')).toMatch(/^FAIL.*did not replace/);
    expect(line('Repeated post')).toMatch(/^FAIL.*let a repeat through/);
    expect(line('Rate limits')).toMatch(/^warn.*No rate-limit headers/);
    expect(line('Clock')).toMatch(/^FAIL.*5000 ms behind/);
    expectTidy();
  });

  test('it measures the line, and fails one too slow for a game', async () => {
    discord.manners = { latencyMs: [100, 100], uplinkBitsPerSecond: 800_000, editLimit: { count: 99, perMs: 1000 } };
    const line = await visit();
    expect(line('Upload speed')).toMatch(/^ok.*about 279 kB fit/);
    expect(line('Rate limits')).toMatch(/^ok.*Edits: 9\d of 99 left/);
    expect(line('Clock')).toMatch(/^ok.* 0 ms ahead of Discord’s, give or take 100/);
    discord.manners = { uplinkBitsPerSecond: 4000 };
    const slow = await visit({ games: [hangman] });
    for (const name of ['/hangman', 'Upload speed']) expect(slow(name)).toMatch(/^FAIL.*faster upload/);
  });

  test('a post that landed without an answer is found and deleted', async () => {
    discord.fail({ method: 'POST', path: /messages$/, status: 502, afterApplying: true, times: 4 });
    const line = await visit();
    expect(line('Channel')).toMatch(/^FAIL.*502/);
    expect(line('Clean-up')).toMatch(/^ok/);
    expectTidy();
  });

  test('when interrupted it still cleans up, and says so if it can’t', async () => {
    const interrupted = () => {
      const stop = new AbortController();
      discord.once('message', () => stop.abort());
      return visit({ stopping: stop.signal });
    };
    expect((await interrupted())('Clock')).toBeUndefined();
    expectTidy();
    discord.fail({ method: 'DELETE', path: /./, status: 403, code: 50001, times: 9 });
    expect((await interrupted())('Clean-up')).toMatch(/^FAIL.*Up to 1 /);
  });
});

describe('the program', () => {
  const run = (args, env = {}) =>
    launch(['doctor', ...args], { cwd: folder.path, env: { ...discordEnv(discord), ...env } }).exited;

  test('posts, edits and deletes a message of every game, plug-ins too, and exits with 0', async () => {
    await useVenue({ discord: await StandIn.start() });
    const PARLOUR_GAMES = packagePath('examples/four-in-a-row');
    const { code, stdout, stderr } = await run(['--channel', channel.id], { PARLOUR_GAMES });
    expect([code, stderr]).toEqual([0, '']);
    expect(stdout.match(/^ok +\/\S+ +Posted/gm)).toHaveLength(6);
    expect(stdout).not.toContain(discord.token);
    const games = requests.filter(({ body }) => JSON.stringify(body ?? '').includes('"g:'));
    expect(games.map(({ method }) => method).join()).toBe(Array(6).fill('POST,PATCH').join());
    expect([discord.messages(channel), discord.breaches]).toEqual([[], []]);
    expect(readFileSync(join(folder.path, 'data/parlour.sqlite'), 'latin1')).not.toContain('session:');
  }, 120_000);

  test('exits with 1 when a check fails, or the channel is not an id', async () => {
    const { code, stdout } = await run([], { PARLOUR_CANVAS: 'crayon' });
    expect([code, stdout]).toEqual([1, expect.stringMatching(/^FAIL +Fonts and canvas.*PARLOUR_CANVAS/m)]);
    expect(await run(['--channel', 'games'])).toMatchObject({ code: 1, stderr: expect.stringContaining('all digits') });
  }, 120_000);
});

test('with TRANSPORT=http, the portal must have an address that leads to Parlour', async () => {
  let status = 401;
  const server = createServer((_, response) => response.writeHead(status).end()).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const finding = async () => (await doctor({ TRANSPORT: 'http' })).line('Interactions');
  expect(await finding()).toMatch(/^FAIL.*set Interactions Endpoint URL/);
  discord.portal.interactions_endpoint_url = `http://127.0.0.1:${server.address().port}/hush/interactions`;
  expect(await finding()).toMatch(/^ok(?!.*hush)/);
  status = 404;
  expect(await finding()).toMatch(/^FAIL(?!.*hush).*404/);
  server.close().closeAllConnections();
  expect(await finding()).toMatch(/^warn.*did not answer/);
});
