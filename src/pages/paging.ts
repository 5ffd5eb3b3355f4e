import type { Button } from '../sdk/screen.ts';

export interface Page {
  /** From 0. */
  number: number;
  count: number;
}

/** The page that an id asks for, kept within the pages there are. */
export function pageWithin(wanted: string | undefined, itemCount: number, perPage: number): Page {
  const count = Math.max(1, Math.ceil(itemCount / perPage));
  return { number: Math.min(count - 1, Math.max(0, Math.trunc(Number(wanted)) || 0)), count };
}

export function pageButtons({ number, count }: Page, idFor: (page: number) => string): Button[] {
  if (count === 1) return [];
  return [
    { id: idFor(number - 1), label: 'Previous', disabled: number === 0 },
    { id: idFor(number + 1), label: 'Next', disabled: number === count - 1 },
  ];
}

export function pageLine({ number, count }: Page): string {
  return count === 1 ? '' : `-# Page ${number + 1} of ${count.toLocaleString('en')}`;
}
