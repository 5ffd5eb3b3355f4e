import type { PlayerId } from '../../engine/game.ts';
import type { Choices, Plan } from '../../engine/ui.ts';
import { ok, type Result, refuse } from '../../sdk/pure.ts';
import { SIZES } from './fleet.ts';
import { DIFFICULTIES, MODES, type Options, otherSeat, seatOf, type View } from './state.ts';

export function planGame(choices: Choices, player: PlayerId): Result<Plan<Options>> {
  const opponent = choices.opponent === undefined ? undefined : String(choices.opponent);
  const mode = MODES.find((each) => each === (choices.mode ?? (opponent ? 'duel' : 'solo')));
  const size = SIZES.find((each) => each === Number(choices.size ?? 6));
  const difficulty = DIFFICULTIES.find((each) => each === (choices.difficulty ?? 'normal'));
  if (!mode) return refuse('`mode` is solo, computer or duel.');
  if (!size) return refuse('`size` is 6, 8 or 10.');
  if (!difficulty) return refuse('`difficulty` is easy, normal or hard.');

  if (mode !== 'duel') {
    if (opponent) return refuse(`Only a duel has an \`opponent\`. Leave out either that or \`mode:${mode}\`.`);
    return ok({ options: { mode, size, difficulty }, mode, seating: 'personal', intro: 'first-game' });
  }
  if (opponent === player) return refuse('You can’t duel yourself. Name someone else, or try `mode:computer`.');
  if (choices.private === true) return refuse('A duel can’t be `private`: your opponent has to see it.');
  if (choices.difficulty !== undefined) return refuse('A duel has no `difficulty`: that is up to your opponent.');
  const duel = {
    options: { mode, size, difficulty },
    mode,
    seating: 'invitation',
    needsOthers: true,
    intro: 'never',
  } as const;
  return ok(opponent ? { ...duel, options: { ...duel.options, opponent }, guest: opponent } : duel);
}

/** After a duel, Play again challenges the other duellist. */
export function rematch(view: View, choices: Choices, player: PlayerId): Result<Choices> {
  if (view.mode !== 'duel') return ok(choices);
  const seat = seatOf(view, player);
  if (seat === null) return refuse('A rematch is for the two duellists. Start your own duel with /battleships.');
  const opponent = view.sides[otherSeat(seat)].player;
  return ok(opponent === null ? choices : { ...choices, opponent });
}
