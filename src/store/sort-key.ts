const WIDTH = String(Number.MAX_SAFE_INTEGER).length;

/** A sort key that puts small numbers first. All have one width, so they can be joined to sort by several things. */
export function ascending(n: number): string {
  return String(checked(n)).padStart(WIDTH, '0');
}

/** A sort key that puts large numbers first. */
export function descending(n: number): string {
  return ascending(Number.MAX_SAFE_INTEGER - checked(n));
}

function checked(n: number): number {
  if (!Number.isSafeInteger(n) || n < 0) throw new RangeError(`A sort key needs a whole number from 0 up, not ${n}`);
  return n;
}
