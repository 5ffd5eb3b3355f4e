import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { MAX_PACK_BYTES } from '../../src/packs/entries.ts';
import { download } from '../../src/packs/upload.ts';
import { english } from './helpers.ts';

async function serve(respond) {
  const paths = [];
  const server = createServer((request, response) => {
    paths.push(request.url);
    respond(response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}/pack`, paths };
}

test('a file that says it is too large is never fetched', async () => {
  const { url, paths } = await serve((response) => response.end());
  expect(english(await download({ url, size: MAX_PACK_BYTES + 1 }))).toContain('2 MB');
  expect(paths).toEqual([]);
});

test.each([
  ['is larger than it said', (response) => response.write(Buffer.alloc(MAX_PACK_BYTES + 1)), /2 MB/],
  ['redirects', (response) => response.writeHead(302, { location: '/elsewhere' }).end(), /Upload it again/],
  ['is gone', (response) => response.writeHead(404).end(), /404/],
])('a file that %s is refused', async (_, respond, reason) => {
  const { url, paths } = await serve(respond);
  expect(english(await download({ url, size: 1 }))).toMatch(reason);
  expect(paths).toEqual(['/pack']);
});

test('a download that stalls is given up', async () => {
  const { url } = await serve((response) => response.write('a'));
  expect(english(await download({ url, size: 9 }, 20))).toContain('in time');
});
