import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Always true in CI, where a missing Redis must fail the tests rather than skip them. */
export const hasRedis = Boolean(process.env.CI) || spawnSync('redis-server', ['--version']).status === 0;
if (!hasRedis) console.warn('redis-server is not on PATH, so whatever needs Redis is skipped.');

export interface TestRedis {
  url: string;
  /** Kills the server, as a crash would. Its files stay. */
  stop(): Promise<void>;
  /** Starts it again, on the same port and files. */
  start(): Promise<void>;
  /** Stops it and removes its files. */
  close(): Promise<void>;
}

/** With `tls`, which is Redis's settings for it, the server speaks nothing else. */
export async function startRedis(tls?: Record<string, string>): Promise<TestRedis> {
  const folder = await mkdtemp(join(tmpdir(), 'parlour-redis-'));
  const port = await freePort();
  const settings = { bind: '127.0.0.1', port, dir: folder, save: '', appendonly: 'yes', appendfsync: 'always' };
  let server: ChildProcess | undefined;
  const kill = () => server?.kill('SIGKILL');
  const isRunning = () => server?.exitCode === null && server.signalCode === null;

  async function start(): Promise<void> {
    if (isRunning()) return;
    const args = Object.entries({ ...settings, ...(tls && { port: 0, 'tls-port': port, ...tls }) }).flatMap(
      ([name, value]) => [`--${name}`, String(value)],
    );
    const child = spawn('redis-server', args, { stdio: ['ignore', 'pipe', 'inherit'] });
    server = child;
    await new Promise<void>((resolve, reject) => {
      let log = '';
      child.on('error', reject);
      child.on('exit', () => reject(new Error(`redis-server did not start:\n${log}`)));
      child.stdout.on('data', (chunk) => {
        log += chunk;
        if (log.includes('Ready to accept connections')) resolve();
      });
    });
  }

  async function stop(): Promise<void> {
    if (!server || !isRunning()) return;
    kill();
    await once(server, 'exit');
  }

  process.on('exit', kill);
  await start();
  return {
    url: `${tls ? 'rediss' : 'redis'}://127.0.0.1:${port}`,
    start,
    stop,
    async close() {
      await stop();
      process.off('exit', kill);
      await rm(folder, { recursive: true, force: true });
    },
  };
}

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}
