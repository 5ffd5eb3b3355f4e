/** What a finger or a key means, on any of the page's screens. */
import type { Square } from '../../../sdk/pure.ts';
import type { Size } from '../fleet.ts';

/** A finger that has moved less than this is tapping. */
const SLOP_PX = 9;
const DOUBLE_TAP = { ms: 400, px: 30 };

export const ARROWS: Record<string, Square> = {
  ArrowLeft: { column: -1, row: 0 },
  ArrowRight: { column: 1, row: 0 },
  ArrowUp: { column: 0, row: -1 },
  ArrowDown: { column: 0, row: 1 },
};

/** Shared by all screens, because a first tap may put another screen under the second. */
let lastTap: MouseEvent | undefined;

export function noteTap(event: MouseEvent): void {
  lastTap = event;
}

export function isSecondTap(event: MouseEvent): boolean {
  return !!lastTap && event.timeStamp - lastTap.timeStamp < DOUBLE_TAP.ms && distance(lastTap, event) < DOUBLE_TAP.px;
}

/** A click handler that a double tap runs once. */
export function once(act: () => unknown): (event: MouseEvent) => void {
  return (event) => {
    const isByKey = event.detail === 0;
    if (!isByKey && isSecondTap(event)) return;
    noteTap(event);
    act();
  };
}

export function hasSlid(from: MouseEvent, to: MouseEvent): boolean {
  return distance(from, to) > SLOP_PX;
}

/** In squares and fractions of one, from the water's top left corner. */
export function pointOn(water: Element, { clientX, clientY }: MouseEvent, size: Size): Square {
  const { left, top, width, height } = water.getBoundingClientRect();
  return { column: ((clientX - left) / width) * size, row: ((clientY - top) / height) * size };
}

export function squareAt({ column, row }: Square): Square {
  return { column: Math.floor(column), row: Math.floor(row) };
}

function distance(one: MouseEvent, other: MouseEvent): number {
  return Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
}
