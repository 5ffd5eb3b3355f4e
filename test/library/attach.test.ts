import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { DefaultRestOptions } from 'discord.js';
import { expect, onTestFinished, test } from 'vitest';
import { packagePath } from '../../src/paths.ts';
import { textOf } from '../../src/testing/messages.ts';
import { begin } from '../support/playing.ts';
import { discordEnv, launch } from '../support/program.ts';
import { playAttachExample } from './example.ts';
import { openHost } from './host.ts';

test.each(['before', 'after'])('attached %s login, it plays', async (when) => {
  const host = await openHost();
  if (when === 'after') await host.logIn();
  await (await host.create()).attach(host.client);
  if (when === 'before') await host.logIn();
  await expect.poll(host.names, { timeout: 30_000 }).toContain('parlour');
  expect(textOf(await host.player.press(await begin(host.player, 'hangman'), 'E'))).toContain('Used: E');
});

test('a command is answered as soon as it exists, while the others are still being registered', async () => {
  let resume = () => {};
  const held = new Promise((resolve) => {
    resume = resolve;
  });
  const host = await openHost({
    async makeRequest(url, init) {
      if (String(init.body).includes('"name":"battleships"')) await held;
      return DefaultRestOptions.makeRequest(url, init);
    },
  });
  const attaching = host.attach();
  await once(host.discord, 'commands');
  expect(textOf(await host.player.run('hangman'))).toContain('Lives:');
  resume();
  await attaching;
});

test('every request goes by the client’s REST settings', async () => {
  const made = [];
  const host = await openHost({
    headers: { 'X-Host': 'mine' },
    makeRequest(url, init) {
      made.push(init.headers['X-Host']);
      return DefaultRestOptions.makeRequest(url, init);
    },
  });
  const parlour = await host.attach();
  await host.player.press(await begin(host.player, 'hangman'), 'E');
  await parlour.close();
  expect(host.requests.filter(({ path }) => path.includes('/callback'))).toHaveLength(2);
  expect(made).toEqual(host.requests.map(() => 'mine'));
});

test('a start and a finish are each told once, and a listener that fails spoils nothing', async () => {
  const host = await openHost();
  const { player, channel, server } = host;
  const parlour = await host.attach();
  const heard = [];
  parlour.on('start', (game) => heard.push(game)).on('finish', (game) => heard.push(game));
  parlour.on('start', async () => Promise.reject(new Error('Mine')));
  const game = await begin(player, 'battleships', { mode: 'solo' });
  await player.press(game, 'A');
  await player.press(game, '1');
  await player.giveUp(game);

  const started = {
    id: heard[0].id,
    game: 'battleships',
    mode: 'solo',
    channelId: channel.id,
    serverId: server.id,
    players: [{ id: player.id, name: 'One' }],
  };
  expect(heard).toMatchObject([started, { ...started, results: [{ player: player.id, verdict: 'lost' }] }]);
  expect(host.errors.splice(0)).toMatchObject([{ err: { message: 'Mine' } }]);
});

test('it attaches once, and closing leaves the client as it was', async () => {
  const host = await openHost();
  const { client } = host;
  const listeners = () =>
    [client, client.ws, client.rest].map((each) => each.eventNames().map((name) => [name, each.listenerCount(name)]));
  await host.logIn();
  const before = listeners();
  const parlour = await host.attach();
  await expect(parlour.attach(client)).rejects.toThrow(/attached already/);
  await parlour.close();
  expect([listeners(), client.isReady()]).toEqual([before, true]);
  await expect(parlour.attach(client)).rejects.toThrow(/closed/);
});

test('closed before the client logs in, it registers nothing', async () => {
  const host = await openHost();
  const parlour = await host.create();
  await parlour.attach(host.client);
  await parlour.close();
  await host.logIn();
  await host.attach({ games: [] });
  expect(host.names()).not.toContain('hangman');
});

test('the example keeps its own command and button, and exits by itself after using a worker', async () => {
  const { discord, player, cwd } = await openHost();
  await playAttachExample(discord, player, { cwd, script: packagePath('examples/attach/dist/bot.js') });
});

test('it sets no variable, process listener or V8 flag', async () => {
  const { discord, player, cwd } = await openHost();
  const script = join(cwd, 'bot.mjs');
  writeFileSync(
    script,
    `import { deepEqual } from 'node:assert/strict';
    import { once } from 'node:events';
    import { cachedDataVersionTag } from 'node:v8';
    import { Client } from '${pathToFileURL(packagePath('node_modules/discord.js/src/index.js'))}';
    const client = new Client({ intents: 1, rest: { api: process.env.DISCORD_API_URL } });
    await Promise.all([once(client, 'clientReady'), client.login()]);
    const listeners = () => process.eventNames().map((name) => [name, process.listenerCount(name)]);
    // The tag is a hash of V8's flags.
    const state = () => [{ ...process.env }, listeners(), cachedDataVersionTag(), Error.stackTraceLimit];
    const before = state();
    const { createParlour } = await import('${pathToFileURL(packagePath('dist/src/app/index.js'))}');
    const parlour = await createParlour();
    await parlour.attach(client);
    console.log('online');
    await once(parlour, 'finish');
    const during = state();
    await parlour.close();
    await client.destroy();
    deepEqual(during, before);`,
  );
  const bot = launch([], { cwd, script, env: discordEnv(discord) });
  onTestFinished(() => bot.stop('SIGKILL'));
  await bot.prints(/online/);
  await player.giveUp(await begin(player, 'herd'));
  const { code, stderr } = await bot.exited;
  expect([stderr, code]).toEqual(['', 0]);
});
