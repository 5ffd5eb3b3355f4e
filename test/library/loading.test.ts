/** PARLOUR_GAMES, through the built command line. */
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { packagePath } from '../../src/paths.ts';
import { textOf } from '../../src/testing/messages.ts';
import { begin } from '../support/playing.ts';
import { discordEnv, launch, launchBot } from '../support/program.ts';
import { openHost } from './host.ts';

const FOLDER = packagePath('examples/four-in-a-row');
const FILE = join(FOLDER, 'dist/index.js');
const IMPORTS = `import four from '${pathToFileURL(FILE)}';
  import { defineText } from '${pathToFileURL(packagePath('dist/src/sdk/index.js'))}';
  const called = (id) => ({ ...four, id, boards: structuredClone(four.boards), text: defineText(id, four.text.english) });`;

test.each([
  ['file', FILE],
  ['folder', './node_modules/parlour-four-in-a-row'],
  ['package name', ' parlour-four-in-a-row, '],
])('a game is loaded by its %s', async (_, source) => {
  const { discord, player, cwd } = await openHost();
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(FOLDER, join(cwd, 'node_modules/parlour-four-in-a-row'), 'junction');
  const bot = await launchBot(discord, { cwd, env: { PARLOUR_GAMES: source, PARLOUR_RENAME: 'four=connect' } });
  onTestFinished(() => bot.stop());
  expect(textOf(await player.press(await begin(player, 'connect'), '4'))).toContain('One played column **4**');
});

test.each([
  ['isn’t installed', 'parlour-absent', '', /parlour-absent.*Install and build it/],
  ['isn’t there', './absent.js', '', /\.\/absent\.js.*Check the path/],
  ['throws', './mine.mjs', 'throw new Error("Oops")', /\.\/mine\.mjs.*Oops.*take it out of PARLOUR_GAMES/],
  ['has no default export', './mine.mjs', 'export const game = four', /\.\/mine\.mjs.*Add `export default/],
  ['lacks a member', './mine.mjs', 'export default { ...four, plan: undefined }', /\.\/mine\.mjs.*lacks plan\. Add/],
  [
    'has its text in another copy of Parlour',
    './mine.mjs',
    'export default { ...four, id: "five", text: { ...four.text, name: "five" } }',
    /\.\/mine\.mjs.*same copy/,
  ],
  ['is listed twice', `${FILE},./mine.mjs`, 'export default four', /\.\/mine\.mjs.*\/four already.*once/],
  ['has a command’s name', './mine.mjs', 'export default called("stats")', /\.\/mine\.mjs.*\/stats already.*another/],
  ['has another’s board', `${FILE},./mine.mjs`, 'export default called("five")', /four-duels.*another/],
])('one that %s stops the start, with the fix', async (_, sources, code, reason) => {
  const { discord, cwd } = await openHost();
  writeFileSync(join(cwd, 'mine.mjs'), `${IMPORTS}\n${code}`);
  const bot = launch(['start'], { cwd, env: { ...discordEnv(discord), PARLOUR_GAMES: sources } });
  onTestFinished(() => bot.stop());
  const ended = await bot.exited;
  expect([ended.code, ended.stderr.trimEnd().split('\n')]).toEqual([1, [expect.stringMatching(reason)]]);
  expect(discord.commands).toEqual([]);
});
