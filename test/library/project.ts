/** What scripts/check-package.ts does as a bot author, in a project that has Parlour and four in a row installed. */
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '../../src/paths.ts';
import { StandIn } from '../../src/testing/discord/stand-in.ts';
import { Player } from '../../src/testing/player.ts';
import { playAttachExample } from './example.ts';

const USES_EVERY_ENTRY_POINT = `
import { createParlour } from 'parlour';
import four from 'parlour-four-in-a-row';
import { defineText } from 'parlour/game';
import { Table } from 'parlour/testing';

await (await Table.open({ games: [four] })).close();
// @ts-expect-error A sentence needs its values.
export const greet = () => defineText('mine', { hello: 'Hello, {name}.' }).in('en')('hello');
// @ts-expect-error Only a finish has results.
export const listen = async () => (await createParlour()).on('start', ({ results }) => results);
`;

export async function compileAndPlay(project) {
  const compilerOptions = {
    strict: true,
    skipLibCheck: false,
    module: 'nodenext',
    target: 'es2023',
    types: ['node'],
    rootDir: 'src',
    outDir: 'dist',
  };
  cpSync(join(project, 'node_modules/parlour/examples/attach/src'), join(project, 'src'), { recursive: true });
  writeFileSync(join(project, 'src/types.ts'), USES_EVERY_ENTRY_POINT);
  writeFileSync(join(project, 'tsconfig.json'), JSON.stringify({ compilerOptions, include: ['src'] }));
  execFileSync(packagePath('node_modules/.bin/tsc'), { cwd: project, stdio: 'inherit' });
  execFileSync(process.execPath, ['dist/types.js'], { cwd: project, stdio: 'inherit' });

  const discord = await StandIn.start();
  const channel = discord.addChannel(discord.addServer('Server'), 'games');
  const player = new Player(discord, discord.addUser('One'), channel, async () => {});
  const cwd = mkdtempSync(join(project, 'run-'));
  await playAttachExample(discord, player, { cwd, script: join(project, 'dist/bot.js') }).finally(() =>
    discord.close(),
  );
}
