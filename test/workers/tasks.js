import { getPriority } from 'node:os';
import { threadId } from 'node:worker_threads';

export const moduleUrl = import.meta.url;

export function echo(input) {
  return input;
}

export function describeThread() {
  return { threadId, priority: getPriority() };
}

let drawn = 0;

/** A picture that says how many this thread has drawn. */
export function drawCount() {
  return { type: 'gif', bytes: Uint8Array.of(++drawn) };
}

export function fail() {
  throw new RangeError('No such square');
}

export function die() {
  process.exit(1);
}

/** Draws until its thread is stopped, and says when it has begun. */
export async function drawForEver(begun) {
  const { createCanvas, font } = await import('../../dist/src/render/canvas.js');
  const context = createCanvas(50, 50).getContext('2d');
  for (;;) {
    context.font = font(20);
    context.fillText('Baa', 0, 30);
    Atomics.store(begun, 0, 1);
  }
}
