/** What the interactions endpoint takes, and what it refuses. */
import { once } from 'node:events';
import { connect } from 'node:net';
import { describe, expect, test } from 'vitest';
import { readConfig } from '../../src/app/config.ts';
import { listenInPublic } from '../../src/app/public-port.ts';
import { MINUTE, SECOND } from '../../src/base/time.ts';
import { MAX_BODY_BYTES } from '../../src/discord/http/signed-request.ts';
import { localBus } from '../../src/store/bus.ts';
import { buttonId, labelsOf, textOf } from '../../src/testing/messages.ts';
import { openWorld } from '../support/open-world.ts';

const PING = { type: 1 };

async function open(options = {}) {
  const world = await openWorld({ transport: 'http', ...options });
  const { endpoints } = world.discord;
  const statusOf = async (request, to = 0) => (await endpoints.send(world.bots[to].endpointUrl, request)).status;
  return { world, endpoints, statusOf };
}

function monitor({ bot }, url) {
  return new Promise<[number, string]>((resolve) =>
    bot.monitoring.serve({ url }, { writeHead: (status) => ({ end: (body) => resolve([status, body]) }) }),
  );
}

/** Gives all that the server says before it hangs up. */
async function sendRaw(url, text) {
  const socket = connect(Number(new URL(url).port), '127.0.0.1');
  socket.write(text);
  return (await socket.toArray()).join('');
}

const headOf = (headers) =>
  ['POST /interactions HTTP/1.1', 'host: here', ...Object.entries(headers).map((pair) => pair.join(': ')), '', ''].join(
    '\r\n',
  );

test('plays with no gateway, and holds the 202 until the callback has been made', async () => {
  const { world, endpoints } = await open();
  const game = await world.one.run('hangman');
  const accepted = () => endpoints.accepted.get(world.bots[0].endpointUrl);
  const later = new Promise((resolve) => setTimeout(resolve, 200)).then(accepted);
  world.discord.delay({ path: /callback/, until: later });
  await world.one.press(game, 'E');
  expect([await later, accepted()]).toEqual([1, 2]);
  expect(textOf(game)).toContain('Used: E');
  expect(await world.one.suggestions('hangman', 'category')).not.toEqual([]);
  expect(world.discord.identifies).toBe(0);
  expect(world.requests.filter(({ path }) => path.includes('gateway'))).toEqual([]);
});

describe('refuses', () => {
  test('a signature that is missing, malformed, another’s or of other bytes', async () => {
    const { world, endpoints, statusOf } = await open();
    const good = endpoints.sign(PING);
    const { 'x-signature-ed25519': signature, 'x-signature-timestamp': timestamp } = good.headers;
    const withHeader = (name, value) => ({ ...good, headers: { ...good.headers, [`x-signature-${name}`]: value } });
    const bad = [
      { ...good, headers: {} },
      ...['', 'z'.repeat(128), signature.slice(2), `${signature}zz`].map((each) => withHeader('ed25519', each)),
      withHeader('timestamp', String(Number(timestamp) + 1)),
      { ...good, body: `${good.body} ` },
      (await openWorld({ starts: false })).discord.endpoints.sign(PING),
    ];
    for (const request of bad) expect(await statusOf(request)).toBe(401);
    expect(await statusOf(good)).toBe(200);
    expect((await monitor(world.bots[0], '/metrics'))[1]).toContain('refused_requests_total{reason="signature"} 9');
  });

  test('a date more than a minute out, and says once that the clock may be wrong', async () => {
    const { world, endpoints, statusOf } = await open();
    const statuses = [];
    for (const seconds of [-61, -60, 60, 61])
      statuses.push(await statusOf(endpoints.sign(PING, world.now + seconds * SECOND)));
    expect(statuses).toEqual([401, 200, 200, 401]);
    expect(world.logs.filter(({ msg }) => /machine’s clock/.test(msg))).toHaveLength(1);
  });

  test('a repeat, in any process, for as long as its date would pass, and then keeps nothing of it', async () => {
    const { world, endpoints, statusOf } = await open({ processes: 2 });
    await world.one.press(await world.one.run('hangman'), 'E');
    const { last } = endpoints;
    expect([await statusOf(last, 0), await statusOf(last, 1)]).toEqual([409, 409]);
    await world.restart(MINUTE);
    await world.tick('receipts');
    expect(await statusOf(last)).toBe(409);
    expect(await world.dump()).toMatch(/"receipt:.*"tap:/s);

    world.now += 3 * MINUTE;
    await world.tick('receipts');
    expect(await statusOf(last)).toBe(401);
    expect(await world.dump()).not.toMatch(/"(receipt|tap):/);
  });

  test('one of two copies that reach two processes at once', async () => {
    const { world, endpoints, statusOf } = await open({ processes: 2 });
    for (const { endpointUrl } of world.bots) endpoints.remove(endpointUrl);
    const asked = world.discord.command(world.one.user, world.channel, 'help');
    const statuses = await Promise.all([0, 1].map((to) => statusOf(endpoints.last, to)));
    expect(statuses.sort()).toEqual([202, 409]);
    expect((await asked).message).toBeDefined();
  });

  test('a body over the limit, whether or not it says how long it is', async () => {
    const { world, endpoints, statusOf } = await open();
    const padded = (size) => endpoints.sign(JSON.stringify(PING).padEnd(size));
    expect(await statusOf(padded(MAX_BODY_BYTES))).toBe(200);
    const { headers, body } = padded(MAX_BODY_BYTES + 1);
    const declared = headOf({ ...headers, 'content-length': body.length });
    const chunked = `${headOf({ ...headers, 'transfer-encoding': 'chunked' })}${body.length.toString(16)}\r\n${body}`;
    for (const text of [declared, chunked]) expect(await sendRaw(world.bots[0].endpointUrl, text)).toContain(' 413 ');
  });

  test('what is signed but is no interaction, or none of Parlour’s, and other methods and paths', async () => {
    const { world, endpoints, statusOf } = await open();
    for (const body of ['', '{', 'null', '{"type":2}']) expect(await statusOf(endpoints.sign(body))).toBe(400);
    const data = { type: 1, name: 'weather' };
    const foreign = { type: 2, id: '1', token: 'token', data, authorizing_integration_owners: {} };
    expect(await statusOf(endpoints.sign(foreign))).toBe(404);
    const [{ endpointUrl }] = world.bots;
    expect((await fetch(endpointUrl)).status).toBe(405);
    expect((await fetch(new URL('/metrics', endpointUrl))).status).toBe(404);
  });

  test('a request that stops half way', async () => {
    const { world, endpoints } = await open();
    const [{ bot }] = world.bots;
    const server = await listenInPublic(bot.endpoint, '127.0.0.1', 0);
    expect([server.headersTimeout, server.requestTimeout]).toEqual([5 * SECOND, 10 * SECOND]);
    Object.assign(server, { headersTimeout: 100, requestTimeout: 200 });
    const head = headOf({ ...endpoints.sign(PING).headers, 'content-length': 10 });
    const url = `http://127.0.0.1:${server.address().port}`;
    const answers = await Promise.all([head.slice(0, 50), `${head}{"ty`].map((text) => sendRaw(url, text)));
    expect(answers).toEqual([expect.stringContaining(' 408 '), expect.stringContaining(' 408 ')]);
    await bot.idle();
    await once(server.close(), 'close');
  });
});

test('stopping finishes the move in flight, and refuses the next', async () => {
  const { world, endpoints, statusOf } = await open();
  const game = await world.one.run('hangman');
  const [running] = world.bots;
  expect(await monitor(running, '/healthz')).toEqual([200, '{"http":true,"store":true}']);
  const { commit } = world.backend;
  let meanwhile: number | undefined;
  const stopped = new Promise((resolve) => {
    world.backend.commit = async (changes) => {
      world.backend.commit = commit;
      resolve(running.bot.close());
      meanwhile = await statusOf(endpoints.sign(PING));
      return commit(changes);
    };
  });
  const pressed = world.discord.press(world.one.user, game, buttonId(game, 'E'));
  await stopped;
  expect(textOf(game)).toContain('Used: E');
  await Promise.all([pressed, endpoints.idle()]);
  expect([meanwhile, endpoints.lost]).toEqual([503, 0]);
  expect(await monitor(running, '/healthz')).toEqual([503, '{"http":false,"store":true}']);
});

test('while the store is down a player gets an apology, and a repeat is still refused here', async () => {
  const { world, endpoints, statusOf } = await open();
  const game = await world.one.run('hangman');
  const { commit } = world.backend;
  world.backend.commit = () => Promise.reject(new Error('down'));
  expect((await world.one.press(game, 'E')).ephemeral).toBe(true);
  expect(await statusOf(endpoints.last)).toBe(409);
  expect(world.takeErrors()).toHaveLength(1);
  world.backend.commit = commit;
  expect(labelsOf(game)).toContain('E');
});

test('shares its port with live play, under a proxy’s path too', async () => {
  const { world, endpoints } = await open();
  const [{ bot }] = world.bots;
  const live = await bot.openLive({ url: 'http://127.0.0.1/games', bus: localBus() });
  const server = await listenInPublic([bot.endpoint, live], '127.0.0.1', 0);
  const url = `http://127.0.0.1:${server.address().port}/games/`;
  expect((await endpoints.send(`${url}interactions`, endpoints.sign(PING))).body).toBe('{"type":1}');
  expect(await (await fetch(url)).text()).toContain('<title>Parlour</title>');
  await expect(endpoints.add(url)).rejects.toThrow('did not answer a PING');
  server.close().closeAllConnections();
});

test('does not start without Discord’s key, or with shards', async () => {
  const { world } = await open({ starts: false });
  world.discord.portal.verify_key = undefined;
  await expect(world.startBot()).rejects.toThrow('no public key');
  expect(() => readConfig({ TRANSPORT: 'http', SHARD_COUNT: '2' })).toThrow('has no shards');
  expect(() => readConfig({ TRANSPORT: 'post' })).toThrow('TRANSPORT must be gateway or http.');
});
