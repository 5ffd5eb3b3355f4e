/** Bundles the playground's page into dist/playground/, and the live page into dist/live/. */
import { readFile, rm, writeFile } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import { type BuildOptions, build, type Plugin } from 'esbuild';
import { packagePath } from '../src/paths.ts';
import { licencesOf } from './licences.ts';

const forBrowsers = {
  bundle: true,
  minify: true,
  charset: 'utf8',
  format: 'esm',
  target: ['chrome114', 'firefox125', 'safari17'],
  tsconfig: packagePath('tsconfig.pages.json'),
  logLevel: 'warning',
} satisfies BuildOptions;

/**
 * A game's drawing and rules come through the SDK's entries, which also hand out the judge, the encoders and more that
 * needs Node. Calling those free of side effects leaves out whatever the page doesn't use.
 */
const withoutNode: Plugin = {
  name: 'without-node',
  setup(bundler) {
    bundler.onResolve({ filter: /^(node:|(obscenity|pluralize|word-list|zod)$)/ }, ({ importer }) =>
      // A package that is bundled keeps its own dependencies.
      importer.startsWith(packagePath('src')) ? { external: true, sideEffects: false } : undefined,
    );
    bundler.onResolve({ filter: /^\..*\.ts$/ }, ({ path, resolveDir }) => ({
      path: resolve(resolveDir, path).replace(/(render[\\/]canvas|text[\\/]translations)\.ts$/, '$1.browser.ts'),
      sideEffects: false,
    }));
  },
};

const playground = await build({
  ...forBrowsers,
  absWorkingDir: packagePath('src/playground/page'),
  entryPoints: ['index.html', 'icon.svg', 'style.css', 'main.tsx'],
  outdir: packagePath('dist/playground'),
  loader: { '.html': 'copy', '.svg': 'copy', '.ttf': 'file' },
  assetNames: '[name]',
  metafile: true,
});
await writeFile(packagePath('dist/playground/licences.txt'), licencesOf(playground.metafile));

// Discord's proxy caches everything but the HTML, so the other files carry a hash in their names.
await rm(packagePath('dist/live'), { recursive: true, force: true });
const { metafile } = await build({
  ...forBrowsers,
  entryPoints: [packagePath('src/app/page/main.ts')],
  outdir: packagePath('dist/live'),
  entryNames: '[name]-[hash]',
  loader: { '.ttf': 'file' },
  splitting: true,
  metafile: true,
  plugins: [withoutNode],
});
const needed = Object.values(metafile.outputs).flatMap(({ imports }) => imports.find(({ external }) => external) ?? []);
if (needed[0]) throw new Error(`The live page reaches code that needs ${needed[0].path}, which a browser hasn’t got`);
await writeFile(packagePath('dist/live/licences.txt'), licencesOf(metafile));

const hashed = (name: string, extension: string) =>
  Object.keys(metafile.outputs)
    .map((path) => basename(path))
    .find((file) => file.startsWith('main-') && file.endsWith(extension)) ?? name;
const html = await readFile(packagePath('src/live/page/index.html'), 'utf8');
await writeFile(packagePath('dist/live/index.html'), html.replace(/main(\.js|\.css)/g, hashed));
