/**
 * The difference between two JSON values, which is what a move writes. The diff libraries either compare arrays index
 * by index, so that one player climbing a table rewrites every row, or take quadratic time. Rules reuse the objects
 * that a move doesn't touch, so here those are recognised by identity, in one pass.
 */

/** `[value]` replaces, `[]` removes a key, an object patches keys, and `['edit', …]` edits an array. */
export type Patch = [] | [unknown] | ['edit', ArrayEdit[]] | { [key: string]: Patch };

/** From the array's start: a number keeps that many items or, if negative, drops them; `[item]` inserts; any other patch changes the next item. */
type ArrayEdit = number | Patch;

type Fields = Record<string, unknown>;

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function isReplacement(patch: Patch): patch is [unknown] {
  return Array.isArray(patch) && patch.length === 1;
}

/** Null if nothing differs. A key that holds `undefined` counts as absent, as it does in JSON. */
export function diff(before: unknown, after: unknown): Patch | null {
  if (before === after) return null;
  if (Array.isArray(before) && Array.isArray(after)) return diffArrays(before, after);
  return isFields(before) && isFields(after) ? diffFields(before, after) : [after];
}

function diffFields(before: Fields, after: Fields): Patch | null {
  const newKeys = Object.keys(after).filter((key) => after[key] !== undefined);
  const patches: [string, Patch][] = [];
  let kept = 0;
  for (const key of Object.keys(before)) {
    if (before[key] === undefined) continue;
    if (key === newKeys[kept]) {
      kept++;
      const patch = diff(before[key], after[key]);
      if (patch) patches.push([key, patch]);
    } else if (Object.hasOwn(after, key) && after[key] !== undefined) {
      // A patch can only add keys at the end, and a game may depend on their order.
      return [after];
    } else {
      patches.push([key, []]);
    }
  }
  for (const key of newKeys.slice(kept)) patches.push([key, [after[key]]]);
  if (patches.length === 0) return null;
  return kept === 0 ? [after] : Object.fromEntries(patches);
}

function diffArrays(before: unknown[], after: unknown[]): Patch | null {
  let same = 0;
  while (same < before.length && same < after.length && before[same] === after[same]) same++;
  const [oldItems, newItems] = [new Set(before.slice(same)), new Set(after.slice(same))];

  const edits: ArrayEdit[] = same > 0 ? [same] : [];
  const count = (by: 1 | -1) => {
    const last = edits.at(-1);
    if (typeof last === 'number' && Math.sign(last) === by) edits[edits.length - 1] = last + by;
    else edits.push(by);
  };
  for (let from = same, to = same; from < before.length || to < after.length; ) {
    const isDropped = from < before.length && (to === after.length || !newItems.has(before[from]));
    const isPaired = from < before.length && to < after.length;
    if (isPaired && (before[from] === after[to] || (isDropped && !oldItems.has(after[to])))) {
      const patch = diff(before[from++], after[to++]);
      if (!patch) count(1);
      else if (isReplacement(patch)) edits.push(-1, patch);
      else edits.push(patch);
    } else if (isDropped) {
      count(-1);
      from++;
    } else {
      edits.push([after[to++]]);
    }
  }
  return edits.every((edit) => typeof edit === 'number' && edit > 0) ? null : ['edit', edits];
}

/** Copies whatever is frozen and changes the rest in place, so that a long run of patches copies each object once. */
export function applyPatch(value: unknown, patch: Patch): unknown {
  if (Array.isArray(patch)) return patch.length === 2 ? applyEdits(value, patch[1]) : patch[0];
  if (!isFields(value)) throw new TypeError('A patch does not fit');
  const fields = Object.isFrozen(value) ? { ...value } : value;
  for (const [key, change] of Object.entries(patch)) {
    if (Array.isArray(change) && change.length === 0) delete fields[key];
    else if (Object.hasOwn(fields, key)) fields[key] = applyPatch(fields[key], change);
    else define(fields, key, applyPatch(undefined, change));
  }
  return fields;
}

/** Unlike an assignment, this treats a key called `__proto__` as any other. */
function define(fields: Fields, key: string, value: unknown): void {
  Object.defineProperty(fields, key, { value, enumerable: true, writable: true, configurable: true });
}

function applyEdits(value: unknown, edits: ArrayEdit[]): unknown[] {
  if (!Array.isArray(value)) throw new TypeError('A patch does not fit');
  const items = Object.isFrozen(value) ? [...value] : value;
  let at = 0;
  for (const edit of edits) {
    if (typeof edit === 'number') {
      if (edit > 0) at += edit;
      else items.splice(at, -edit);
    } else {
      if (isReplacement(edit)) items.splice(at, 0, edit[0]);
      else items[at] = applyPatch(items[at], edit);
      at++;
    }
  }
  return items;
}

/** Stops at whatever is frozen already. */
export function deepFreeze<T>(value: T): T {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  for (const child of Array.isArray(value) ? value : Object.values(value)) deepFreeze(child);
  return Object.freeze(value);
}
