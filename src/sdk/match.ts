/**
 * The rules that games for two have in common: invitations, turn clocks, giving up, draws and ratings.
 * They work on any state that extends `Match`, and leave the rest of it alone.
 *
 * A duel goes from `invited`, through `preparing` if the game has that phase, to `playing`. Each phase has a clock.
 * Any other mode is one player against the game itself: it has no invitation, clock or rating.
 */
import type { PlayerId } from '../base/player.ts';
import { ok, type Refusal, type Result } from '../base/result.ts';
import { type Instant, MINUTE } from '../base/time.ts';
import { defineText } from '../text/catalogue.ts';
import type { Context, DeadlineContext, GameEvent, Outcome, PlayerResult, Transition } from './rules.ts';

/** The starter has seat 0. */
export type Seat = 0 | 1;

export interface Match {
  /** `duel` is between two people. */
  mode: string;
  /** By seat. Null for the computer, and until an open invitation is taken up. */
  players: [PlayerId, PlayerId | null];
  /** A finished match keeps the phase it ended in. */
  phase: 'invited' | 'preparing' | 'playing';
  turn: Seat;
  /** By both seats together. `pass` counts them. */
  turnsPlayed: number;
  /** For each turn, where the server has chosen. */
  minutes?: number;
  /** Only a running duel has one, and not while it is paused. */
  clock: { endsAt: Instant; warned: boolean } | null;
  /** `played` is an end by the game's own rules. Without a winner, that is a draw. */
  ending: {
    winner: Seat | null;
    cause: 'played' | 'gave-up' | 'out-of-time' | 'stopped' | 'declined' | 'lapsed';
  } | null;
}

export type MatchMove = { type: 'accept' | 'decline' | 'unpause' };

export type MatchEvent = GameEvent &
  (
    | { type: 'accepted' | 'declined' | 'opens' | 'hurry' | 'out-of-time' | 'unpaused'; player: PlayerId | null }
    | { type: 'lapsed' | 'paused' }
  );

export interface MatchSettings {
  /** The game's id, so that onlookers can be told its slash command. */
  game: string;
  /** The id of the `rating` board that duels count on. */
  board: string;
  /** For each turn of a duel, and for preparing. 3 if left out. A turn of 1 or less has no warning. */
  minutes?: number;
  /** Both players get ready, as by placing ships, until the game calls `begin` or the clock runs out. */
  prepares?: boolean;
}

/** `stop`, `deadline`, `timeUp` and `rivals` fit the members of `Rules` that have those names. */
export interface MatchRules {
  /** A new match for the starter. A duel without an opponent is open to anyone. */
  setup<Mode extends string>(
    options: { mode: Mode; opponent?: PlayerId; minutes?: number | undefined },
    context: Context,
  ): Match & { mode: Mode };
  /** Answers an invitation, or restarts a paused clock. */
  play<State extends Match>(state: State, move: MatchMove, context: Context): Result<Transition<State, MatchEvent>>;
  /** Starts the turns. A duel tosses a coin for the first, and the computer lets the player have it. */
  begin<State extends Match>(state: State, context: Omit<Context, 'player'>): Transition<State, MatchEvent>;
  /** The seat, if it may take a turn now. */
  seatToMove(state: Match, seat: Seat | null): Result<Seat>;
  /** Gives the other seat the turn, and a full clock. */
  pass<State extends Match>(state: State, now: Instant): State;
  /** Ends the match by the game's own rules. */
  finish<State extends Match>(state: State, winner: Seat | 'draw'): State;
  /** Giving up loses, except before the turns have begun, when the match is called off with no result. */
  stop<State extends Match>(state: State, quitter: PlayerId | null): State;
  deadline(state: Match): Instant | null;
  timeUp<State extends Match>(state: State, context: DeadlineContext): Transition<State, MatchEvent>;
  rivals(state: Match): PlayerId[];
  /** Adds verdicts to what each player earned, and in a duel places and rating marks. A walkover earns no points. */
  outcome(
    state: Match,
    earnings: (
      seat: Seat,
      verdict: keyof typeof RATING_MARKS,
    ) => Pick<PlayerResult, 'score' | 'points' | 'marks' | 'unranked'>,
  ): Outcome | null;
  /** For someone without a seat. */
  watching: Refusal;
}

const text = defineText('match', {
  watching: 'You’re watching this one. Start your own with `/{game}`.',
  over: 'This game is over.',
  notBegun: 'This game hasn’t begun yet.',
  notYourTurn: 'It’s not your turn yet.',
  alreadyOn: 'Your duel is already on.',
  underWay: 'This game is already under way. Start your own with `/{game}`.',
  ownInvitation: 'This is your own invitation. **Give up** withdraws it.',
  othersInvitation: 'This invitation is for someone else.',
  openInvitation: 'This invitation is open to anyone, so there is no need to decline it.',
  duellistsOnly: 'Only a duellist can restart the clock.',
  clockRunning: 'The clock is running.',
});

export const SEATS = [0, 1] as const;
export const DEFAULT_MINUTES = 3;
/** Short of the 15 minutes in which the first message can always be edited to say that it lapsed. */
const INVITATION_MS = 10 * MINUTE;
const WARNING_MS = MINUTE;
/** Each player's turns before a duel is worth winning. With none, a second account could hand out wins by resigning. */
export const TURNS_TO_COUNT = 5;
const RATING_MARKS = { won: 1, tied: 0.5, lost: 0 };

export function otherSeat(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

export function seatOf({ players }: Match, player: PlayerId | null): Seat | null {
  return player === null ? null : (SEATS.find((seat) => players[seat] === player) ?? null);
}

export function isPaused({ mode, clock, ending }: Match): boolean {
  return mode === 'duel' && !clock && !ending;
}

/** A duel that was given up or lost on time before both players had really played. */
export function isWalkover({ mode, ending, turnsPlayed }: Match): boolean {
  const isForfeit = ending?.cause === 'gave-up' || ending?.cause === 'out-of-time';
  return mode === 'duel' && isForfeit && turnsPlayed < SEATS.length * TURNS_TO_COUNT;
}

export function matchRules({ game, board, minutes = DEFAULT_MINUTES, prepares = false }: MatchSettings): MatchRules {
  const watching = text.refuse('watching', { game });
  const turnMs = (match: Match) => (match.minutes ?? minutes) * MINUTE;

  function withFreshClock<State extends Match>(state: State, now: Instant): State {
    if (state.mode !== 'duel') return state;
    const allowedMs = state.phase === 'invited' ? INVITATION_MS : turnMs(state);
    return { ...state, clock: { endsAt: now + allowedMs, warned: false } };
  }

  function owesWarning(match: Match): boolean {
    return match.phase === 'playing' && match.clock?.warned === false && turnMs(match) > WARNING_MS;
  }

  const begin: MatchRules['begin'] = (state, { now, rng }) => {
    const turn = state.mode === 'duel' ? rng.pick(SEATS) : 0;
    return {
      state: withFreshClock({ ...state, phase: 'playing', turn }, now),
      events: [{ type: 'opens', player: state.players[turn] }],
    };
  };

  function accept<State extends Match>(state: State, context: Context): Transition<State, MatchEvent> {
    const seated: State = { ...state, phase: 'preparing', players: [state.players[0], context.player] };
    const next = prepares ? { state: withFreshClock(seated, context.now), events: [] } : begin(seated, context);
    return { state: next.state, events: [{ type: 'accepted', player: context.player }, ...next.events] };
  }

  return {
    watching,
    begin,

    setup({ mode, opponent, minutes: chosen }, { player, now }) {
      const phase = mode === 'duel' ? 'invited' : prepares ? 'preparing' : 'playing';
      const players: Match['players'] = [player, opponent ?? null];
      const match: Match = { mode, players, phase, turn: 0, turnsPlayed: 0, clock: null, ending: null };
      return { ...withFreshClock(match, now), mode, ...(chosen && { minutes: chosen }) };
    },

    play(state, { type }, context) {
      const { player, now } = context;
      const seat = seatOf(state, player);
      if (type === 'unpause') {
        if (seat === null) return text.refuse('duellistsOnly');
        if (!isPaused(state)) return text.refuse('clockRunning');
        return ok({ state: withFreshClock(state, now), events: [{ type: 'unpaused', player }] });
      }

      const guest = state.players[1];
      if (state.phase !== 'invited')
        return seat === null ? text.refuse('underWay', { game }) : text.refuse('alreadyOn');
      if (seat === 0) return text.refuse('ownInvitation');
      if (guest !== null && guest !== player) return text.refuse('othersInvitation');
      if (type === 'accept') return ok(accept(state, context));
      if (guest === null) return text.refuse('openInvitation');
      return ok({ state: ended(state, 'declined'), events: [{ type: 'declined', player }] });
    },

    seatToMove({ ending, phase, turn }, seat) {
      if (seat === null) return watching;
      if (ending) return text.refuse('over');
      if (phase !== 'playing') return text.refuse('notBegun');
      return seat === turn ? ok(seat) : text.refuse('notYourTurn');
    },

    pass: (state, now) =>
      withFreshClock({ ...state, turn: otherSeat(state.turn), turnsPlayed: state.turnsPlayed + 1 }, now),
    finish: (state, winner) => ended(state, 'played', winner === 'draw' ? null : winner),

    stop(state, quitter) {
      const seat = seatOf(state, quitter);
      if (seat === null || state.phase !== 'playing') return ended(state, 'stopped');
      return ended(state, 'gave-up', otherSeat(seat));
    },

    deadline: (state) => state.clock && state.clock.endsAt - (owesWarning(state) ? WARNING_MS : 0),

    timeUp(state, context) {
      if (state.phase === 'invited') return { state: ended(state, 'lapsed'), events: [{ type: 'lapsed' }] };
      // Nobody can be expected to be watching when the bot comes back, so the clock waits for a duellist.
      if (context.interrupted) return { state: { ...state, clock: null }, events: [{ type: 'paused' }] };
      if (state.phase === 'preparing') return begin(state, context);

      const player = state.players[state.turn];
      if (owesWarning(state) && player !== null) {
        const warned = { ...state, clock: { ...state.clock, warned: true } };
        return { state: warned, events: [{ type: 'hurry', player, ping: player }] };
      }
      return { state: ended(state, 'out-of-time', otherSeat(state.turn)), events: [{ type: 'out-of-time', player }] };
    },

    rivals: ({ phase, players: [, guest] }) => (phase === 'invited' || guest === null ? [] : [guest]),

    outcome(state, earnings) {
      const { mode, phase, players, ending } = state;
      if (!ending) return null;
      const isDraw = ending.winner === null && ending.cause === 'played';
      if (ending.winner === null && !isDraw && (mode === 'duel' || phase !== 'playing')) return [];
      const walkover = isWalkover(state);

      return SEATS.flatMap((seat): Outcome => {
        const [player, opponent] = [players[seat], players[otherSeat(seat)]];
        if (player === null) return [];
        const verdict = isDraw ? 'tied' : ending.winner === seat ? 'won' : 'lost';
        const result = { player, verdict, ...earnings(seat, verdict) } as const;
        if (opponent === null) return [result];
        const rating = { board, value: RATING_MARKS[verdict], opponent, ...(walkover && { walkover }) };
        const place = verdict === 'lost' ? 2 : 1;
        return [{ ...result, place, points: walkover ? 0 : result.points, marks: [...result.marks, rating] }];
      });
    },
  };
}

function ended<State extends Match>(
  state: State,
  cause: NonNullable<Match['ending']>['cause'],
  winner: Seat | null = null,
): State {
  return { ...state, clock: null, ending: { winner, cause } };
}
