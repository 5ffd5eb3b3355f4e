/** The types that a release exported, kept as its declaration files, and whether today's can stand in for them. */
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { packagePath } from '../../src/paths.ts';

const { exports } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8'));
const ENTRIES = Object.values(exports).flatMap(({ types }) => (types ? posix.normalize(types) : []));

/** A class with hidden members matches only itself, so those are left out, and comments with them. */
function publicPartOf(declarations) {
  return declarations
    .replace(/^ *\/\*\*[\s\S]*?\*\/\n/gm, '')
    .replace(
      /^ {4}(#private|private |protected )(?:.*[^{(\n]\n|.*\n(?: {5,}.*\n| {4}[})].*[{(]\n)* {4}[})].*\n)/gm,
      '',
    );
}

/** By path, every declaration file that an entry point leads to. Needs a build. */
export function currentDeclarations() {
  const files = {};
  const paths = new Set(ENTRIES);
  for (const path of paths) {
    files[path] = publicPartOf(readFileSync(packagePath(path), 'utf8'));
    for (const [, name] of files[path].matchAll(/['"](\.[^'"]*)\.[jt]s['"]/g))
      paths.add(posix.join(posix.dirname(path), `${name}.d.ts`));
  }
  return files;
}

/** Values and types alike. */
function namesExportedBy(files, path) {
  const declared = [...files[path].matchAll(/^export (?:declare )?(?:abstract )?\w+ (\w+)/gm)].map(([, name]) => name);
  const listed = [...files[path].matchAll(/^export (?:type )?\{([^}]*)\}/gm)].flatMap(
    ([, list]) => list.match(/\w+(?=\s*(,|$))/g) ?? [],
  );
  const starred = [...files[path].matchAll(/^export (?:type )?\* from '(.*)\.ts'/gm)].flatMap(([, name]) =>
    namesExportedBy(files, posix.join(posix.dirname(path), `${name}.d.ts`)),
  );
  return [...declared, ...listed, ...starred];
}

/** Every name is still there, and every function, class and constant can be used wherever the old one could. */
function comparison(released, entry) {
  const [then, now] = ['then', 'now'].map((side) => `'./${side}/${entry.replace('.d.ts', '.js')}'`);
  return `import type { ${[...new Set(namesExportedBy(released, entry))].join(', ')} } from ${now};
    import * as now from ${now};
    export const stillWorks: typeof import(${then}) = now;`;
}

/** What the compiler objects to, which is nothing if today's types can stand in. It also compiles the release's examples. */
export function breaksIn({ declarations, examples }, current = currentDeclarations()) {
  // Inside the project, so that its packages are found.
  const folder = mkdtempSync(packagePath('dist/types-'));
  const write = (path, text) => {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  };
  try {
    for (const [path, text] of Object.entries(declarations)) write(`then/${path}`, text);
    for (const [path, text] of Object.entries(current)) write(`now/${path}`, text);
    for (const [path, text] of Object.entries(examples)) write(path, text);
    for (const [index, entry] of ENTRIES.entries())
      if (entry in declarations) write(`entry-${index}.ts`, comparison(declarations, entry));
    const paths = Object.entries(exports).flatMap(([name, { types }]) =>
      types ? [[posix.join('parlour', name), [`./now/${posix.normalize(types)}`]]] : [],
    );
    paths.push(['parlour-four-in-a-row', ['./examples/four-in-a-row/src/index.ts']]);
    // With strict functions, a new member of a class would count as a break wherever the class is an argument.
    const compilerOptions = {
      rootDir: '.',
      noEmit: true,
      declaration: false,
      strictFunctionTypes: false,
      paths: Object.fromEntries(paths),
    };
    write(
      'tsconfig.json',
      JSON.stringify({
        extends: packagePath('tsconfig.json'),
        compilerOptions,
        include: ['*.ts', 'examples'],
        exclude: [],
      }),
    );
    const { stdout, stderr } = spawnSync(packagePath('node_modules/.bin/tsc'), { cwd: folder, encoding: 'utf8' });
    return stdout + stderr;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
