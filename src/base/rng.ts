import { sha256 } from '@noble/hashes/sha2';

export interface Rng {
  /** From 0 up to, but not including, 1. */
  next(): number;
  /** A whole number from 0 up to, but not including, `bound`. */
  below(bound: number): number;
  pick<T>(items: readonly T[]): T;
  shuffled<T>(items: readonly T[]): T[];
}

/** The sfc32 generator. The seed is hashed, so that `a:1` and `a:2` give unrelated streams. */
function sfc32(seed: string): () => number {
  const digest = new DataView(sha256(seed).buffer);
  let a = digest.getInt32(0, true);
  let b = digest.getInt32(4, true);
  let c = digest.getInt32(8, true);
  let counter = digest.getInt32(12, true);
  return () => {
    const sum = (a + b + counter) | 0;
    counter = (counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + sum) | 0;
    return (sum >>> 0) / 2 ** 32;
  };
}

/** The same seed always gives the same numbers. */
export function createRng(seed: string): Rng {
  // Most moves leave nothing to chance, so the hash waits until a number is wanted.
  let generate: (() => number) | undefined;
  const next = () => {
    generate ??= sfc32(seed);
    return generate();
  };
  const below = (bound: number) => Math.floor(next() * bound);

  return {
    next,
    below,
    pick(items) {
      const item = items[below(items.length)];
      if (item === undefined) throw new RangeError('Nothing to pick from');
      return item;
    },
    shuffled(items) {
      const rest = [...items];
      return items.flatMap(() => rest.splice(below(rest.length), 1));
    },
  };
}
