import { expect, test } from 'vitest';
import { createRng } from '../../src/base/rng.ts';
import { applyPatch, deepFreeze, diff } from '../../src/engine/patch.ts';

const KEYS = ['a', 'b', 'c', '0', '7', '', 'length', 'edit', '__proto__', 'constructor', 'toString'];
const LEAVES = [0, 1, -1, 1.5, '', 'edit', true, null, undefined];
const viaJson = (value) => JSON.parse(JSON.stringify(value));

function randomValue(rng, depth) {
  const kind = depth === 0 ? 0 : rng.below(3);
  if (kind === 0) return LEAVES[rng.below(LEAVES.length)];
  const items = Array.from({ length: rng.below(5) }, () => randomValue(rng, depth - 1));
  return kind === 1 ? items : Object.fromEntries(items.map((item) => [rng.pick(KEYS), item]));
}

/** Changes a value as rules do, reusing whatever it doesn't touch. */
function changed(rng, value, depth) {
  if (typeof value !== 'object' || value === null || (depth < 4 && rng.next() < 0.1)) return randomValue(rng, 2);
  const entries = Object.entries(value);
  const at = rng.below(entries.length + 1);
  const some = entries.length > 0 ? rng.pick(entries)[1] : null;
  const edited = rng.pick([
    () => entries.toSpliced(at, 0, [rng.pick(KEYS), randomValue(rng, 2)]),
    () => entries.toSpliced(at, 0, [rng.pick(KEYS), some]),
    () => entries.toSpliced(at, 1 + rng.below(2)),
    () => rng.shuffled(entries),
    () => entries.map(([key, item]) => [key, rng.next() < 0.5 ? changed(rng, item, depth - 1) : item]),
    () => entries.map(([key, item]) => [key, item && viaJson(item)]),
  ])();
  return Array.isArray(value) ? edited.map(([, item]) => item) : Object.fromEntries(edited);
}

test('a run of stored patches rebuilds every value to the letter, and changes nothing frozen', () => {
  for (let seed = 0; seed < 1500; seed++) {
    const rng = createRng(`patch:${seed}`);
    let before = deepFreeze({ a: randomValue(rng, 3), b: [randomValue(rng, 3), randomValue(rng, 2)] });
    let inPlace = viaJson(before);
    for (let step = 0; step < 10; step++) {
      const after = deepFreeze(changed(rng, changed(rng, before, 4), 4));
      const patch = diff(before, after);
      const apply = (value) => (patch ? applyPatch(value, viaJson(patch)) : value);
      inPlace = apply(inPlace);
      const rebuilt = [inPlace, apply(deepFreeze(viaJson(before)))];
      expect(JSON.stringify(rebuilt), `seed ${seed}`).toBe(JSON.stringify([after, after]));
      before = after;
    }
  }
  expect(Object.keys(Object.prototype)).toEqual([]);
});

test('an equal copy, or a key that holds undefined, is no difference', () => {
  const value = { rows: [{ a: 1 }, [2], null], empty: {} };
  expect(diff(value, viaJson(value))).toBeNull();
  expect(diff(value, { absent: undefined, ...value })).toBeNull();
});

const rows = Array.from({ length: 1000 }, (_, number) => ({ player: `player ${number}`, score: 0 }));

test.each([
  ['added', [...rows, { player: 'new', score: 0 }]],
  ['removed', rows.toSpliced(500, 1)],
  ['changed', rows.with(500, { ...rows[500], score: 1 })],
  ['changed and moved to the top', [{ ...rows[500], score: 1 }, ...rows.toSpliced(500, 1)]],
  ['changed and moved to the bottom', [...rows.slice(1), { ...rows[0], score: -1 }]],
])('one row of a thousand %s makes a patch the size of a row', (_, after) => {
  expect(JSON.stringify(diff(rows, after)).length).toBeLessThan(80);
});

test.each([[{ a: [1] }], [['edit', [1]]]])('the patch %j is refused by a value of another kind', (patch) => {
  expect(() => applyPatch(7, patch)).toThrow('does not fit');
});
