/** `npm run bench -- [name…]`: each benchmark in a process of its own, printing Markdown. */
import { spawnSync } from 'node:child_process';
import { availableParallelism, cpus } from 'node:os';
import { packagePath } from '../src/paths.ts';

const ALL = [
  'presses',
  'latency',
  'crowd',
  'leaderboard',
  'seasons',
  'replay',
  'battleships',
  'herd-levels',
  'live',
  'live-page',
  'live-levels',
  'answers',
  'packs',
  'languages',
  'store',
  'writes',
  'memory',
];
const wanted = process.argv.length > 2 ? process.argv.slice(2) : ALL;
const unknown = wanted.find((name) => !ALL.includes(name));
if (unknown) {
  console.error(`There is no benchmark called ${unknown}. Choose from: ${ALL.join(', ')}.`);
  process.exit(1);
}

console.log(`Node ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0]?.model}`);
for (const name of wanted) {
  console.log(`\n## ${name}\n`);
  const { status } = spawnSync(process.execPath, ['--import', 'tsx', packagePath(`bench/${name}.ts`)], {
    stdio: 'inherit',
  });
  if (status !== 0) process.exitCode = 1;
}
