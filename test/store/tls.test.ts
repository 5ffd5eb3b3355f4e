/** Node.js reads NODE_EXTRA_CA_CERTS only as it starts, so whatever has to trust the CA runs in a process of its own. */
import { execFileSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createServer } from 'node:tls';
import { pathToFileURL } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { packagePath } from '../../src/paths.ts';
import { openBus, openStore } from '../../src/store/open.ts';
import { launch } from '../support/program.ts';
import { hasRedis, startRedis } from '../support/redis.ts';
import { newFolder } from './fixtures.ts';

const hasTools = hasRedis && (Boolean(process.env.CI) || spawnSync('openssl', ['version']).status === 0);
if (!hasTools) console.warn('redis-server or openssl is not on PATH, so rediss:// is not tested.');

/** A private CA, and a certificate from it for this name. */
function certify(name) {
  const cwd = newFolder();
  const make = (file, ...rest) => {
    const key = `-newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout ${file}.key`;
    const args = `req -x509 -days 2 ${key} -out ${file}.pem -subj /CN=${file}`.split(' ');
    execFileSync('openssl', [...args, ...rest], { cwd, stdio: 'pipe' });
  };
  make('ca');
  make('redis', '-CA', 'ca.pem', '-CAkey', 'ca.key', '-addext', `subjectAltName=${name}`);
  return { cwd, ca: join(cwd, 'ca.pem'), cert: join(cwd, 'redis.pem'), key: join(cwd, 'redis.key') };
}

async function openRedis({ name = 'IP:127.0.0.1' } = {}) {
  const { cwd, ca, cert, key } = certify(name);
  const files = { 'tls-cert-file': cert, 'tls-key-file': key, 'tls-ca-cert-file': ca };
  const redis = await startRedis({ ...files, 'tls-auth-clients': 'no', requirepass: 'hunter2' });
  onTestFinished(redis.close);
  const url = redis.url.replace('//', '//:hunter2@');
  const env = { DATABASE_URL: url, NODE_EXTRA_CA_CERTS: ca };
  return { url, cwd, run: (args, script) => launch(args, { cwd, env, script }).exited };
}

const USE_BUS = `
import { openBus } from '${pathToFileURL(packagePath('dist/src/store/open.js'))}';
const [one, two] = await Promise.all([1, 2].map(() => openBus(process.env.DATABASE_URL)));
await one.subscribe('room', (message) => console.log(message) || one.close());
await two.publish('room', 'Baa');
await two.close();`;

describe.skipIf(!hasTools)('rediss://', () => {
  test('with its CA named, the store takes records and gives them back, and the bus carries a message', async () => {
    const { cwd, run } = await openRedis();
    const original = packagePath('test/fixtures/1/backup.jsonl');
    expect(await run(['restore', original])).toMatchObject({ code: 0 });
    expect(await run(['backup', 'copy.jsonl'])).toMatchObject({ code: 0 });
    const recordsIn = (file) =>
      new Set(
        readFileSync(file, 'utf8')
          .trim()
          .split('\n')
          .slice(1, -1)
          .map((line) => JSON.parse(line).text),
      );
    expect(recordsIn(join(cwd, 'copy.jsonl'))).toEqual(recordsIn(original));

    writeFileSync(join(cwd, 'bus.mjs'), USE_BUS);
    expect(await run([], 'bus.mjs')).toMatchObject({ code: 0, stdout: 'Baa\n' });
  });

  test('an untrusted certificate is refused by the store and the bus, with the fix and no password', async () => {
    const { url } = await openRedis();
    const bus = await openBus(url);
    onTestFinished(bus.close);
    const refusal = /^Can't use Redis at 127\.0\.0\.1:\d+ (?!.*hunter2).*not trusted.*NODE_EXTRA_CA_CERTS/;
    await expect(openStore(url)).rejects.toThrow(refusal);
    await expect(bus.publish('room', 'Baa')).rejects.toThrow(refusal);
    await expect(bus.subscribe('room', () => {})).rejects.toThrow(refusal);
    await expect(openStore(url.replace('rediss', 'redis'))).rejects.toThrow('rediss:// is for TLS');
  });

  test('a trusted certificate for another name is refused', async () => {
    const { run } = await openRedis({ name: 'DNS:redis.example' });
    expect(await run(['backup', 'copy.jsonl'])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('for another name'),
    });
  });

  test('the handshake names the host', async () => {
    const names = [];
    const SNICallback = (name, done) => {
      names.push(name);
      done(new Error('That is all'));
    };
    const server = createServer({ SNICallback }).listen(0, 'localhost');
    onTestFinished(() => server.close());
    await once(server, 'listening');
    await expect(openStore(`rediss://localhost:${server.address().port}`)).rejects.toThrow(/Can't use Redis/);
    expect(names).toEqual(['localhost']);
  });
});
