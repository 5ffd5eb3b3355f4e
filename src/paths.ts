import { fileURLToPath } from 'node:url';

// This file runs from src/ under the tests and from dist/src/ once built.
const root = new URL(import.meta.url.endsWith('.ts') ? '../' : '../../', import.meta.url);

/** A file shipped with Parlour, wherever the package is installed. */
export function packagePath(relativePath: string): string {
  return fileURLToPath(new URL(relativePath, root));
}
