import { fileURLToPath } from 'node:url';

// This file runs from src/ under the tests and from dist/src/ once built.
const root = new URL(import.meta.url.endsWith('.ts') ? '../' : '../../', import.meta.url);

/** A file shipped with Parlour, wherever the package is installed. */
export function packagePath(relativePath: string): string {
  return fileURLToPath(new URL(relativePath, root));
}

/** Workers are plain Node and can't load TypeScript, so they use the built twin of a source file. */
export function builtUrl(moduleUrl: string): string {
  const sources = new URL('src/', root).href;
  if (!moduleUrl.startsWith(sources) || !moduleUrl.endsWith('.ts')) return moduleUrl;
  return `${new URL('dist/src/', root).href}${moduleUrl.slice(sources.length, -'.ts'.length)}.js`;
}
