import { createRng } from '../../../src/base/rng.ts';
import { squareOf } from '../../../src/games/battleships/fleet.ts';
import { battleships } from '../../../src/games/battleships/index.ts';
import { translate } from '../../../src/text/catalogue.ts';
import { inlineWorkers } from '../../../src/workers/task.ts';

export const { rules, chat } = battleships;
export const [ANN, BO, CY] = ['101', '202', '303'];

/** What a refusal says, or undefined for anything else. */
export const reasonOf = (result) => (result.ok === false ? translate(result, 'en') : undefined);

export const context = (player, now = 0, seed = 'seed') => ({ player, now, rng: createRng(seed) });

export const start = (options = {}, seed = 'seed') =>
  rules.setup({ mode: 'solo', size: 6, difficulty: 'normal', ...options }, context(ANN, 0, seed));

export function play(state, move, player = ANN, now = 0) {
  const result = rules.play(state, move, context(player, now));
  if (!result.ok) throw new Error(reasonOf(result));
  return result.value.state;
}

export const refusal = (state, move, player = ANN) => reasonOf(rules.play(state, move, context(player)));

export const shot = (state, cell) => ({ type: 'fire', square: squareOf(cell, state.sides[0].chart.size) });

/** Fires for whoever's turn it is. */
export const fire = (state, ...cells) =>
  cells.reduce((next, cell) => play(next, shot(next, cell), next.players[next.turn]), state);

export const placingDuel = (options = {}, seed = 'seed') =>
  play(start({ mode: 'duel', opponent: BO, ...options }, seed), { type: 'accept' }, BO);

export const bothReady = (state) => play(play(state, { type: 'ready' }), { type: 'ready' }, BO);

export const across = (column, row, length) => ({ column, row, length, across: true });

/** A ship at the left of each of the first five rows. */
export const STACKED = [across(0, 0, 4), across(0, 1, 3), across(0, 2, 3), across(0, 3, 2), across(0, 4, 2)];
export const STACKED_CELLS = [0, 1, 2, 3, 6, 7, 8, 12, 13, 14, 18, 19, 24, 25];
export const STACKED_WATER = [...Array(36).keys()].filter((cell) => !STACKED_CELLS.includes(cell));

export const withFleets = (state, fleet) => ({ ...state, sides: state.sides.map((side) => ({ ...side, fleet })) });

export const scene = (focus = null) => ({
  id: (action, argument = '') => `stage|${action}|${argument}`,
  fixedId: (action, argument = '') => `fixed|${action}|${argument}`,
  name: (player) => `Player ${player}`,
  plainName: (player) => `Player ${player}`,
  quote: (text) => text,
  locale: 'en',
  news: '',
  focus,
  daily: false,
});

export const screenOf = (state, focus = null, viewer = null) => chat.screen(rules.view(state, viewer), scene(focus));
export const buttons = (screen) => screen.parts.filter(Array.isArray).flat();
export const textOf = (screen) => screen.parts.filter((part) => typeof part === 'string').join('\n');
export const drawn = (screen) => screen.parts.find((part) => part.kind === 'picture')?.draw(inlineWorkers);

export const read = (state, player, name, argument = '', answers = undefined) =>
  chat.read({ name, argument, answers }, rules.view(state, player), {
    player,
    focus: null,
    now: 0,
    locale: 'en',
    workers: inlineWorkers,
  });
