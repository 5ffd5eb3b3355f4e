/** The ways to start a game, and how a check reports a fault in one. */
import assert from 'node:assert/strict';
import { Builtin } from '../chat/controls.ts';
import type { Choices, Game } from '../sdk/game.ts';
import { ENGLISH } from '../text/catalogue.ts';
import type { Message } from './discord/model.ts';
import type { Player } from './player.ts';
import type { TableOptions } from './table.ts';

export interface Start {
  /** The slash command's options. */
  choices: Choices;
  /** What to type in the game's `startForm`, field by field. */
  form?: string[];
}

export interface CheckOptions<State = unknown> extends Pick<TableOptions, 'seed' | 'workers'> {
  /** The ways to start the game. Left out, there is one for each mode. */
  starts?: Start[];
  /** Things worth typing into a form, such as the right answer. Without them, players type squares and nonsense. */
  answers?(state: State): string[];
}

/** These controls end a game early or lead away from it. */
export const WAYS_OUT = [Builtin.askToGiveUp, Builtin.again, 'decline'];

export function startsOf({ modes, options = {} }: Game): Start[] {
  const name = Object.keys(options).find((each) => options[each]?.type === 'mode');
  if (name) return Object.keys(modes).map((mode) => ({ choices: { [name]: mode } }));
  assert(Object.keys(modes).length === 1, 'A game with several modes and no `mode` option needs `starts`');
  return [{ choices: {} }];
}

export function startGame(player: Player, game: Game, { choices, form = ['polar bear'] }: Start): Promise<Message> {
  const hasForm = game.chat.startForm?.(choices, ENGLISH);
  return hasForm ? player.runWithForm(game.id, choices, ...form) : player.run(game.id, choices);
}

export function faultIn(game: Game, what: string, cause: unknown): Error {
  return new Error(`The game ${game.id} ${what}.\n${cause instanceof Error ? cause.message : String(cause)}`, {
    cause,
  });
}
