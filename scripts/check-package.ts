/** Installs Parlour outside the checkout, from its tarball and from its git URL, and uses it as a host and a bot author would. */
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { packagePath } from '../src/paths.ts';
import { StandIn } from '../src/testing/discord/stand-in.ts';
import { Player } from '../src/testing/player.ts';
import { compileAndPlay } from '../test/library/project.ts';
import { begin } from '../test/support/playing.ts';
import { launch, launchBot, makeFolder } from '../test/support/program.ts';

const root = packagePath('.');
const { path: cwd, remove } = makeFolder();
const script = join(cwd, 'node_modules/.bin/parlour');
const npm = (folder: string, ...args: string[]) =>
  execFileSync('npm', args, { cwd: folder, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });

async function playInstalled(): Promise<void> {
  const playground = launch([], { cwd, script, env: { PORT: '0' } });
  const [, url] = await playground.prints(/open (http:\S+)\s/);
  for (const path of ['/', '/main.js', '/healthz']) assert.equal((await fetch(url + path)).status, 200, path);
  assert.equal((await playground.stop()).code, 0);

  const discord = await StandIn.start();
  const channel = discord.addChannel(discord.addServer('Server'), 'games');
  const player = new Player(discord, discord.addUser('One'), channel, async () => {});
  const bot = await launchBot(discord, { cwd, script, env: { DATABASE_URL: `sqlite://${Date.now()}.sqlite` } });
  // Between them these need the word lists, the riddles, the font, a canvas and a worker.
  assert.equal((await begin(player, 'hangman')).attachments.length, 1);
  assert.equal((await begin(player, 'battleships')).attachments.length, 1);
  assert.match(JSON.stringify(await player.type(await begin(player, 'riddle'), 'Answer', 'zzyzx')), /Next riddle/);
  const herd = await begin(player, 'herd');
  await player.press(herd, 'Wait');
  while (herd.edits < 2) await new Promise((resolve) => discord.once('message', resolve));
  assert.match(herd.attachments[0].filename, /\.gif$/);
  assert.equal((await bot.stop()).code, 0);
  await discord.close();
}

try {
  const pack = (folder: string) => npm(folder, 'pack', '--pack-destination', cwd).trim().split('\n').at(-1);
  const tarball = pack(root);
  const plugIn = pack(packagePath('examples/four-in-a-row'));
  // With the settings that docs/hosting.md asks for.
  const project = { type: 'module', overrides: { sqlite3: '6.0.1' }, allowScripts: { sqlite3: true } };
  writeFileSync(join(cwd, 'package.json'), JSON.stringify(project));
  for (const source of [`./${tarball}`, `git+${pathToFileURL(root)}`]) {
    npm(cwd, 'install', source, `./${plugIn}`);
    await playInstalled();
    await compileAndPlay(cwd);
    console.log(`Installed from ${source}, Parlour plays by itself and attached to a TypeScript bot.`);
  }
} finally {
  remove();
}
