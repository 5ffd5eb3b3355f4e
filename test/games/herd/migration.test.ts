import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { createRng } from '../../../src/base/rng.ts';
import { rules } from '../../../src/games/herd/rules.ts';
import { dailyField } from '../../../src/games/herd/setup.ts';
import { fieldName } from '../../../src/games/herd/text.ts';
import { inlineWorkers } from '../../../src/workers/task.ts';
import { after, context, order, stored } from './fixtures.ts';

/** States that version 1 stored, each with the look it was drawn in and how it stood. */
const samples = readFileSync(new URL('version-1.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => stored(JSON.parse(line)));

const withoutIds = (state) => ({
  ...state,
  puzzle: { ...state.puzzle, field: { ...state.puzzle.field, name: null, look: null } },
});

describe.each(samples)('a version 1 state of $about', ({ state: old, look, status }) => {
  const state = rules.migrate(old, 1);

  it('keeps its name, its look and all else', () => {
    expect(fieldName(state.puzzle.field.name, 'en')).toBe(old.puzzle.field.name);
    expect(state.puzzle.field.look).toBe(look);
    expect(withoutIds(state)).toEqual(withoutIds(old));
    expect(rules.view(state, null).status).toBe(status);
  });

  it('starts from its stored options, and plays its orders to the same position', () => {
    const opening = rules.setup({ level: old.level, puzzle: old.puzzle }, context);
    const replayed = after(opening, ...old.orders.map(({ path }) => ({ ...order(), path })));
    expect(replayed).toEqual(state);
  });
});

it('makes the same daily field from a seed as version 1 did', async () => {
  const { state } = samples.find(({ state }) => state.level === null);
  expect((await dailyField({ rng: createRng('today'), workers: inlineWorkers })).puzzle).toEqual(
    rules.migrate(state, 1).puzzle,
  );
});
