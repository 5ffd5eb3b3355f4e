/** The Caddyfile that compose.https.yaml mounts, run by Caddy itself in front of the real program. */
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:https';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { parse } from 'yaml';
import { packagePath } from '../src/paths.ts';
import { StandIn } from '../src/testing/discord/stand-in.ts';
import { Player } from '../src/testing/player.ts';
import { linkFor } from './live/rig.ts';
import { newFolder } from './store/fixtures.ts';
import { launchBot } from './support/program.ts';
import { freePort } from './support/redis.ts';

const hasCaddy = Boolean(process.env.CI) || spawnSync('caddy', ['version']).status === 0;
if (!hasCaddy) console.warn('caddy is not on PATH, so the Caddyfile is not tested.');

const CADDYFILE = packagePath('Caddyfile');
const PATIENTLY = { timeout: 60_000 };
/** No public CA, no change to this machine's trust, and no port but the site's, on loopback. */
const LOCALLY = `{
	admin off
	local_certs
	skip_install_trust
	auto_https disable_redirects
	default_bind 127.0.0.1
}
import "${CADDYFILE}"
`;

/** Caddy keeps its files under these. */
const homeIn = (folder) => ({ PATH: process.env.PATH, HOME: folder, XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder });

async function startCaddy(DOMAIN, UPSTREAM) {
  const cwd = newFolder();
  writeFileSync(join(cwd, 'Caddyfile'), LOCALLY);
  const caddy = spawn('caddy', ['run', '--config', 'Caddyfile'], { cwd, env: { ...homeIn(cwd), DOMAIN, UPSTREAM } });
  const exited = once(caddy, 'close');
  onTestFinished(async () => {
    caddy.kill('SIGKILL');
    await exited;
  });
  let log = '';
  caddy.stderr.on('data', (chunk) => {
    log += chunk;
  });
  await expect.poll(() => log, PATIENTLY).toContain('certificate obtained successfully');
  const ca = readFileSync(join(cwd, 'caddy/pki/authorities/local/root.crt'));
  const ask = async (path, { body = '', ...options } = {}) => {
    const [response] = await once(request(`https://${DOMAIN}${path}`, { ca, ...options }).end(body), 'response');
    return { status: response.statusCode, body: await text(response) };
  };
  await expect.poll(() => ask('/'), PATIENTLY).toBeDefined();
  return { ca, ask };
}

describe.skipIf(!hasCaddy)('the Caddyfile', () => {
  test('is valid, and forwards to the port that the compose file publishes', () => {
    const env = { ...homeIn(newFolder()), DOMAIN: 'games.example.org' };
    const caddy = (command) => String(execFileSync('caddy', [command, '--config', CADDYFILE], { env, stdio: 'pipe' }));
    expect(caddy('validate')).toContain('Valid configuration');
    const { services } = parse(readFileSync(packagePath('compose.yaml'), 'utf8'));
    expect(caddy('adapt')).toContain(`"dial":"parlour:${services.parlour.ports[0].split(':').at(-1)}"`);
  });

  test('passes a signed interaction byte for byte', async () => {
    const discord = await StandIn.start();
    onTestFinished(() => discord.close());
    const [PUBLIC_PORT, port] = await Promise.all([1, 2].map(freePort));
    const bot = await launchBot(discord, { cwd: newFolder(), env: { PUBLIC_PORT, TRANSPORT: 'http' } });
    onTestFinished(() => bot.stop('SIGKILL'));
    const { ask } = await startCaddy(`127.0.0.1:${port}`, `127.0.0.1:${PUBLIC_PORT}`);

    const ping = { method: 'POST', ...discord.endpoints.sign('{ "type": 1,  "note": "é" }') };
    expect(await ask('/interactions', ping)).toEqual({ status: 200, body: '{"type":1}' });
    expect((await ask('/interactions', { ...ping, body: '{"type":1}' })).status).toBe(401);
  });

  test('passes the page, signing in and the socket, and not the metrics', async () => {
    const discord = await StandIn.start();
    onTestFinished(() => discord.close());
    const [PORT, PUBLIC_PORT, port] = await Promise.all([1, 2, 3].map(freePort));
    const origin = `https://127.0.0.1:${port}`;
    const bot = await launchBot(discord, { cwd: newFolder(), env: { PORT, PUBLIC_PORT, PUBLIC_URL: origin } });
    onTestFinished(() => bot.stop('SIGKILL'));
    const { ca, ask } = await startCaddy(`127.0.0.1:${port}`, `127.0.0.1:${PUBLIC_PORT}`);

    expect(await ask('/')).toEqual({ status: 200, body: expect.stringMatching(/^<!doctype html>/i) });
    for (const path of ['/metrics', '/healthz']) {
      expect((await fetch(`http://127.0.0.1:${PORT}${path}`)).status).toBe(200);
      expect(await ask(path)).toEqual({ status: 404, body: '' });
    }

    const player = new Player(
      discord,
      discord.addUser('One'),
      discord.addChannel(discord.addServer('Server'), 'games'),
    );
    await player.run('herd', { live: true });
    await expect.poll(() => linkFor({ discord }, player), PATIENTLY).toContain(origin);
    const body = JSON.stringify({ link: linkFor({ discord }, player).split('#')[1] });
    const { ticket } = JSON.parse((await ask('/api/link', { method: 'POST', headers: { origin }, body })).body);
    const socket = new WebSocket(`wss://127.0.0.1:${port}/socket`, { ca, origin });
    onTestFinished(() => socket.terminate());
    const heard = [];
    socket.on('message', (data) => heard.push(JSON.parse(data).type));
    await once(socket, 'open');
    socket.send(JSON.stringify({ type: 'hello', ticket }));
    await expect.poll(() => heard, PATIENTLY).toContain('sight');
  });
});
