import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { openCells } from '../../../src/games/battleships/chart.ts';
import { targetOf } from '../../../src/games/battleships/state.ts';
import { BO, chat, fire, play, rules, scene, textOf } from './support.ts';

/** States that version 1 of the rules made, in each mode, phase and ending, with what it showed and scored for them. */
const saved = readFileSync(new URL('version-1.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

function advance(state) {
  if (state.phase === 'invited') return play(state, { type: 'accept' }, BO);
  if (state.phase === 'playing') return fire(state, openCells(targetOf(state, state.turn))[0]);
  const player = state.players[state.sides.findIndex(({ ready }) => !ready)];
  return play(play(state, { type: 'shuffle' }, player), { type: 'ready' }, player);
}

describe('a game saved by version 1', () => {
  it.each(saved)('reads the same, and keeps its buttons working: $name', ({ state, events, text, stage }) => {
    const view = rules.view(rules.migrate(state, 1), null);
    const news = events.map((event) => chat.describe(event, scene())).join('\n');
    expect(textOf(chat.screen(view, { ...scene(), news }))).toBe(text);
    expect(chat.stage(view)).toBe(stage);
  });

  it.each(saved.filter(({ outcome }) => outcome))('keeps its result: $name', ({ state, outcome }) => {
    const expected = outcome.map(({ won, ...result }) => ({ ...result, verdict: won ? 'won' : 'lost' }));
    expect(rules.outcome(rules.migrate(state, 1))).toMatchObject(expected);
  });

  it.each(saved.filter(({ outcome }) => !outcome))('plays on to the end: $name', (game) => {
    let state = rules.migrate(game.state, 1);
    while (!rules.outcome(state)) state = advance(state);
    expect(rules.outcome(state)).toHaveLength(state.mode === 'duel' ? 2 : 1);
  });
});
