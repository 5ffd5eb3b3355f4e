import { once } from 'node:events';
import { get } from 'node:http';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { type Playground, startPlayground } from '../../src/playground/playground.ts';

let playground: Playground;
beforeAll(async () => {
  playground = await startPlayground({ host: '127.0.0.1', port: 0 });
});
afterAll(() => playground.close());

async function fetchWith(headers: Record<string, string>, path = '/') {
  const [response] = await once(get(playground.url, { headers, path }), 'response');
  return response.resume();
}
const connect = (origin?: string) => new WebSocket(`${playground.url.replace('http', 'ws')}/socket`, { origin });

test('the page comes with a policy that allows nothing from outside', async () => {
  const { statusCode, headers } = await fetchWith({});
  expect(statusCode).toBe(200);
  expect(headers['content-security-policy']).toMatch(/^default-src 'none'(; [\w-]+ '(self|none)')+$/);
});

test.each([
  [{ host: 'localhost:8080' }, 200],
  [{ host: 'elsewhere.test' }, 403],
  [{ host: '127.0.0.1.elsewhere.test' }, 403],
  [{ origin: 'http://elsewhere.test' }, 403],
  [{ origin: 'http://127.0.0.1:1' }, 403],
  [{ origin: 'null' }, 403],
])('a request with the header %o gets %i', async (headers, status) => {
  expect((await fetchWith(headers)).statusCode).toBe(status);
});

test.each(['/../../package.json', '/attachments/1/2/gone.png', '/%'])('%s is not found', async (path) => {
  expect((await fetchWith({}, path)).statusCode).toBe(404);
});

test.each(['http://elsewhere.test', undefined])('a socket from the origin %s is refused', async (origin) => {
  await expect(once(connect(origin), 'open')).rejects.toThrow('403');
});

test('an impossible action gets a reason, and nonsense closes only that socket', async () => {
  const socket = connect(playground.url);
  await once(socket, 'message');
  socket.send(JSON.stringify({ id: 1, action: { kind: 'press', messageId: '1', customId: 'a' } }));
  expect(JSON.parse((await once(socket, 'message'))[0])).toMatchObject({
    id: 1,
    answer: { problem: 'That message is gone.' },
  });
  socket.send('{');
  expect((await once(socket, 'close'))[0]).toBe(1008);
  expect((await fetchWith({})).statusCode).toBe(200);
});

test('the slow connection is one switch for every tab', async () => {
  const [one, two] = [connect(playground.url), connect(playground.url)];
  const next = async (socket: WebSocket) => JSON.parse((await once(socket, 'message'))[0]);
  expect(await Promise.all([next(one), next(two)])).toMatchObject([{ scene: { isSlow: false } }, {}]);
  for (const isSlow of [true, false]) {
    one.send(JSON.stringify({ id: 1, action: { kind: 'speed', isSlow } }));
    expect(await next(two)).toEqual({ kind: 'speed', isSlow });
  }
  for (const socket of [one, two]) socket.close();
});

test('added routes are served behind the same checks', async () => {
  playground.alsoServe(({ url }, response) => url === '/healthz' && Boolean(response.end('ok')));
  expect((await fetchWith({}, '/healthz')).statusCode).toBe(200);
  expect((await fetchWith({ host: 'elsewhere.test' }, '/healthz')).statusCode).toBe(403);
});

test('a host that is not loopback is refused in one line', async () => {
  await expect(startPlayground({ host: 'elsewhere.test', port: 0 })).rejects.toThrow(
    /^HOST is elsewhere.test.*loopback.*$/,
  );
});

test('a port in use rejects with EADDRINUSE', async () => {
  const port = Number(new URL(playground.url).port);
  await expect(startPlayground({ host: '127.0.0.1', port })).rejects.toMatchObject({ code: 'EADDRINUSE' });
});

// Saved games and scores are filed under these.
test('the ids of players and channels never change', async () => {
  const socket = connect(playground.url);
  const { scene } = JSON.parse((await once(socket, 'message'))[0]);
  socket.close();
  expect([...scene.people, ...scene.channels].map(({ id, name }) => `${id} ${name}`)).toMatchInlineSnapshot(`
    [
      "661720242589794304 Player One",
      "661720242593988608 Player Two",
      "661720242598182912 Player Three",
      "661720242602377216 Moderator",
      "661720242585600000 Parlour",
      "926625772339200000 games",
      "926625772343394304 side-table",
      "926625772347588608 lounge",
      "661720242589794305 Parlour",
    ]
  `);
});
