/** Looks inside states, views and events, whatever their shape. */
import { isDeepStrictEqual } from 'node:util';

type Tree = Record<string, unknown>;

function isTree(value: unknown): value is Tree {
  return typeof value === 'object' && value !== null;
}

export function viaJson<T>(value: T): T {
  return value === undefined ? value : JSON.parse(JSON.stringify(value));
}

/** The value and everything inside it. */
export function partsOf(value: unknown): unknown[] {
  return isTree(value) ? [value, ...Object.values(value).flatMap(partsOf)] : [value];
}

/** The path to the first thing that JSON would lose or change, or null. A field that is `undefined` counts as absent. */
export function firstNonJson(value: unknown, path: string): string | null {
  if (!isTree(value))
    return value === null || ['string', 'boolean'].includes(typeof value) || Number.isFinite(value) ? null : path;
  const isList = Array.isArray(value);
  if (!isList && ![Object.prototype, null].includes(Object.getPrototypeOf(value))) return path;
  const entries = isList ? [...value.entries()] : Object.entries(value).filter(([, each]) => each !== undefined);
  return entries.map(([key, each]) => firstNonJson(each, `${path}.${key}`)).find(Boolean) ?? null;
}

export interface Difference {
  path: string;
  value: unknown;
}

/** Each part of `value` that `other` lacks or has otherwise, the innermost first. What only `other` has is left out. */
export function differences(value: unknown, other: unknown, path: string): Difference[] {
  if (value === undefined || isDeepStrictEqual(value, other)) return [];
  if (!isTree(value)) return [{ path, value }];
  const inner = Object.entries(value).flatMap(([key, each]) =>
    differences(each, isTree(other) ? other[key] : undefined, `${path}.${key}`),
  );
  return inner.length > 0 || !isTree(other) ? [...inner, { path, value }] : [];
}

/** Null if the two would be stored alike. */
export function firstDifference(a: unknown, b: unknown, path: string): string | null {
  const [left, right] = [viaJson(a), viaJson(b)];
  return (differences(left, right, path)[0] ?? differences(right, left, path)[0])?.path ?? null;
}
