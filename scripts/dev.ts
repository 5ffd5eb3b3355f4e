/** What `npm run dev` runs afresh at every change: a build, because workers load built code, and then the playground. */
import { spawnSync } from 'node:child_process';

// tsc writes its output in spite of type errors, so they are shown without stopping play.
spawnSync('tsc', { stdio: 'inherit', shell: true });
await import('./build-page.ts');
const { main } = await import('../src/cli/program.ts');
await main([process.execPath, 'parlour', 'playground']);
