/** Bundles the playground's page into dist/playground/. */
import { build } from 'esbuild';
import { packagePath } from '../src/paths.ts';

await build({
  absWorkingDir: packagePath('src/playground/page'),
  entryPoints: ['index.html', 'icon.svg', 'style.css', 'main.tsx'],
  outdir: packagePath('dist/playground'),
  loader: { '.html': 'copy', '.svg': 'copy', '.ttf': 'file' },
  assetNames: '[name]',
  bundle: true,
  minify: true,
  format: 'esm',
  target: ['chrome114', 'firefox125', 'safari17'],
  logLevel: 'warning',
});
