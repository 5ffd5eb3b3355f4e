import type { Context, DeadlineContext, Step } from '../../engine/game.ts';
import { type Instant, MINUTE, ok, type Result, type Rng, refuse } from '../../sdk/pure.ts';
import { randomFleet } from './fleet.ts';
import { type Event, ended, otherSeat, SEATS, type State, seatOf, sizeOf, withSide } from './state.ts';

const ALLOWED_MS: Record<State['phase'], number> = {
  // Short of the 15 minutes in which the first message can always be edited to say that it lapsed.
  invited: 10 * MINUTE,
  placing: 3 * MINUTE,
  firing: 3 * MINUTE,
};
const WARNING_MS = MINUTE;

export function withFreshClock(state: State, now: Instant): State {
  if (state.mode !== 'duel') return state;
  return { ...state, clock: { endsAt: now + ALLOWED_MS[state.phase], warned: false } };
}

export function answerInvitation(state: State, accepts: boolean, { player, now }: Context): Result<Step<State, Event>> {
  const guest = state.sides[1].player;
  if (state.phase !== 'invited' && seatOf(state, player) !== null) return refuse('Your duel is already on.');
  if (state.phase !== 'invited') return refuse('This game is already under way. Start your own with /battleships.');
  if (seatOf(state, player) === 0) return refuse('This is your own invitation. **Give up** withdraws it.');
  if (guest !== null && guest !== player) return refuse('This invitation is for someone else.');

  if (accepts) {
    const seated = withSide({ ...state, phase: 'placing' }, 1, { player });
    return ok({ state: withFreshClock(seated, now), events: [{ type: 'accepted', player }] });
  }
  if (guest === null) return refuse('This invitation is open to anyone, so there is no need to decline it.');
  return ok({ state: ended(state, 'declined'), events: [{ type: 'declined', player }] });
}

/** A duel tosses a coin for the first shot. The computer lets the player have it. */
export function openFire(state: State, now: Instant, rng: Rng): Step<State, Event> {
  const turn = state.mode === 'duel' ? rng.pick(SEATS) : 0;
  return {
    state: withFreshClock({ ...state, phase: 'firing', turn }, now),
    events: [{ type: 'opens', player: state.sides[turn].player }],
  };
}

export function isPaused({ mode, clock, ending }: State): boolean {
  return mode === 'duel' && !clock && !ending;
}

export function restartClock(state: State, { player, now }: Context): Result<Step<State, Event>> {
  if (seatOf(state, player) === null) return refuse('Only a duellist can restart the clock.');
  if (!isPaused(state)) return refuse('The clock is running.');
  return ok({ state: withFreshClock(state, now), events: [{ type: 'unpaused', player }] });
}

export function deadline({ clock, phase }: State): Instant | null {
  if (!clock) return null;
  return phase === 'firing' && !clock.warned ? clock.endsAt - WARNING_MS : clock.endsAt;
}

export function timeUp(state: State, { now, rng, interrupted }: DeadlineContext): Step<State, Event> {
  if (state.phase === 'invited') return { state: ended(state, 'lapsed'), events: [{ type: 'lapsed' }] };
  // Nobody can be expected to be watching when the bot comes back, so the clock waits for a duellist.
  if (interrupted) return { state: { ...state, clock: null }, events: [{ type: 'paused' }] };
  if (state.phase === 'placing') return finishPlacing(state, now, rng);

  const { clock, turn } = state;
  const { player } = state.sides[turn];
  if (clock && !clock.warned && player !== null) {
    const warned = { ...state, clock: { ...clock, warned: true } };
    return { state: warned, events: [{ type: 'hurry', player, ping: player }] };
  }
  return { state: ended(state, 'out-of-time', otherSeat(turn)), events: [{ type: 'out-of-time', player }] };
}

/** A complete fleet sails as it stands, being a shuffle unless its owner changed it. Any other is shuffled. */
function finishPlacing(state: State, now: Instant, rng: Rng): Step<State, Event> {
  const settled = SEATS.reduce((next, seat) => {
    const { fleet } = next.sides[seat];
    return withSide(next, seat, { ready: true, fleet: fleet.includes(null) ? randomFleet(sizeOf(state), rng) : fleet });
  }, state);
  const opening = openFire(settled, now, rng);
  return { state: opening.state, events: [{ type: 'placed-by-clock' }, ...opening.events] };
}
