#!/usr/bin/env node
const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);

// Nothing is imported until this has passed: on an old Node, a dependency would fail first, and obscurely.
if (major < 20 || (major === 20 && minor < 17)) {
  console.error(
    `Parlour needs Node.js 20.17 or later, and this is ${process.versions.node}. Get a newer one from nodejs.org.`,
  );
  process.exit(1);
}
void import('./cli/heap.ts')
  .then(({ keepHeapSmall }) => keepHeapSmall())
  .then(() => import('./cli/program.ts'))
  .then(({ main }) => main(process.argv));
