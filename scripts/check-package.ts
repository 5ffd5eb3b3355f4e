/**
 * Installs Parlour outside the checkout, with no compiler, and uses it as a host and a bot author would. It checks the
 * Node.js that runs it. Name `tarball` or `git` to try only that source.
 */
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { packagePath } from '../src/paths.ts';
import { StandIn } from '../src/testing/discord/stand-in.ts';
import { Player } from '../src/testing/player.ts';
import { compileAndPlay } from '../test/library/project.ts';
import { begin } from '../test/support/playing.ts';
import { launch, launchBot, makeFolder } from '../test/support/program.ts';

const root = packagePath('.');
const { path: scratch, remove } = makeFolder();
const env = {
  ...process.env,
  // git's own scripts need the last three.
  PATH: folderOfOnly(['npm', 'sh', 'git', 'basename', 'sed', 'uname']),
  npm_config_loglevel: 'warn',
  // Otherwise the optional canvas would fetch a binary from outside npm. This way it fails, as it would offline.
  npm_config_build_from_source: 'canvas',
};
const npm = (cwd: string, ...args: string[]) =>
  execFileSync('npm', args, { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });

/** A PATH with Node.js and these programs, and so with no compiler, make or Python. */
function folderOfOnly(programs: string[]): string {
  const folder = join(scratch, 'bin');
  mkdirSync(folder);
  symlinkSync(process.execPath, join(folder, 'node'));
  for (const name of programs) {
    const found = process.env.PATH?.split(delimiter)
      .map((place) => join(place, name))
      .find(existsSync);
    symlinkSync(found ?? assert.fail(`${name} is not on PATH`), join(folder, name));
  }
  return folder;
}

async function playInstalled(cwd: string): Promise<void> {
  const script = join(cwd, 'node_modules/.bin/parlour');
  const playground = launch([], { cwd, script, env: { PORT: '0' } });
  const [, url] = await playground.prints(/open (http:\S+)\s/);
  for (const path of ['/', '/main.js', '/healthz']) assert.equal((await fetch(url + path)).status, 200, path);
  assert.equal((await playground.stop()).code, 0);

  const discord = await StandIn.start();
  const channel = discord.addChannel(discord.addServer('Server'), 'games');
  // On a busy machine the bot acknowledges first, and the reply follows as an edit.
  const player = new Player(discord, discord.addUser('One'), channel, async (begun) => {
    const { message } = await begun;
    const signal = AbortSignal.timeout(60_000);
    while (message && message.components.length === 0) await once(discord, 'message', { signal });
  });
  const bot = await launchBot(discord, { cwd, script, env: { DATABASE_URL: 'sqlite://parlour.sqlite' } });
  // Between them these need the word lists, the riddles, the font, a canvas and a worker.
  assert.equal((await begin(player, 'hangman')).attachments.length, 1);
  assert.equal((await begin(player, 'battleships')).attachments.length, 1);
  assert.match(JSON.stringify(await player.type(await begin(player, 'riddle'), 'Answer', 'zzyzx')), /Next riddle/);
  const herd = await begin(player, 'herd');
  await player.press(herd, 'Wait');
  while (herd.edits < 2) await new Promise((resolve) => discord.once('message', resolve));
  assert.match(herd.attachments[0].filename, /\.gif$/);
  const { code, stderr } = await bot.stop();
  assert.equal(code, 0);
  assert.doesNotMatch(stderr, /ExperimentalWarning/);
  await discord.close();
}

const pack = (folder: string) =>
  join(scratch, npm(folder, 'pack', '--pack-destination', scratch).trim().split('\n').at(-1) ?? '');
const SOURCES: Record<string, () => string> = { tarball: () => pack(root), git: () => `git+${pathToFileURL(root)}` };

try {
  const plugIn = pack(packagePath('examples/four-in-a-row'));
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SOURCES)) {
    const source = SOURCES[name]?.() ?? assert.fail(`Name tarball or git, not ${name}`);
    const project = join(scratch, name);
    mkdirSync(project);
    writeFileSync(join(project, 'package.json'), JSON.stringify({ type: 'module' }));
    npm(project, 'install', source, plugIn);
    for (const path of ['sqlite3', 'canvas/build/Release/canvas.node'])
      assert.ok(!existsSync(join(project, 'node_modules', path)), `${path} was installed`);
    await playInstalled(project);
    await compileAndPlay(project);
    console.log(
      `From ${name} on Node.js ${process.versions.node}, Parlour plays by itself and attached to a TypeScript bot.`,
    );
  }
} finally {
  remove();
}
