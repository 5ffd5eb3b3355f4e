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
  it.each(saved)('shows the same facts, and keeps its buttons working: $name', ({ state, events, text, stage }) => {
    const view = rules.view(rules.migrate(state, 1), null);
    const news = events.map((event) => chat.describe(event, scene())).join('\n');
    const shown = `${textOf(chat.screen(view, { ...scene(), news }))}\n${chat.asText(view, scene())}`;
    const facts =
      /^### .*|(Turns|Afloat|Ships|Sunk|Hits|Misses): [^*\n]*|🏆.*|🎯.*to fire|.*(ready|placing ships|challenges.*)$/gm;
    for (const fact of text.match(facts)) expect(shown).toContain(fact);
    expect(chat.stage(view)).toBe(stage);
  });

  it.each(saved.filter(({ outcome }) => outcome))('keeps its result: $name', ({ name, state, outcome }) => {
    // Version 1 counts a game stopped while placing as a loss.
    const results = name === 'computer placing stopped' ? [] : outcome;
    const expected = results.map(({ won, ...result }) => ({ ...result, verdict: won ? 'won' : 'lost' }));
    expect(rules.outcome(rules.migrate(state, 1))).toMatchObject(expected);
  });

  it.each(saved.filter(({ outcome }) => !outcome))('plays on to the end: $name', (game) => {
    let state = rules.migrate(game.state, 1);
    while (!rules.outcome(state)) state = advance(state);
    expect(rules.outcome(state)).toHaveLength(state.mode === 'duel' ? 2 : 1);
  });
});
