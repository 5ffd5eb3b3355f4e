/** Runs the built `parlour` as a host would: in its own process and an empty folder. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packagePath } from '../../src/paths.ts';

export function makeFolder() {
  const path = mkdtempSync(join(tmpdir(), 'parlour-'));
  return { path, remove: () => rmSync(path, { recursive: true, force: true }) };
}

export function discordEnv({ token, apiUrl }) {
  return { DISCORD_TOKEN: token, DISCORD_API_URL: apiUrl, RATE_LIMIT: '0' };
}

/** `maxFileBlocks` makes writes fail as on a full disk, once a file has that many blocks of 512 bytes. */
export function launch(
  args,
  { cwd, env = {}, nodeArgs = [], maxFileBlocks = 0, script = packagePath('dist/src/cli.js') },
) {
  const limit = maxFileBlocks ? ['sh', '-c', `ulimit -f ${maxFileBlocks} && exec "$@"`, 'sh'] : [];
  const [command, ...rest] = [...limit, process.execPath, ...nodeArgs, script, ...args];
  const child = spawn(command, rest, {
    cwd,
    env: { PATH: process.env.PATH, ...env },
  });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      output[stream] += text;
    });
  }
  const exited = once(child, 'close').then(([code]) => ({ code, ...output }));
  return {
    pid: child.pid,
    output,
    exited,
    /** Gives the match, once the program has printed it. */
    async prints(pattern) {
      while (!pattern.test(output.stdout)) {
        const next = await Promise.race([once(child.stdout, 'data'), exited]);
        if ('code' in next) throw new Error(`It exited before printing ${pattern}:\n${next.stdout}${next.stderr}`);
      }
      return pattern.exec(output.stdout);
    },
    stop(signal = 'SIGTERM') {
      child.kill(signal);
      return exited;
    },
  };
}

/** Starts `parlour start` against the stand-in, and waits until it is online. */
export async function launchBot(discord, { env, ...options }) {
  const bot = launch(['start'], { ...options, env: { ...discordEnv(discord), ...env } });
  await bot.prints(/is online/);
  return bot;
}
