/** Live herding as the engine sees it. The only moves are taking a dog, and the room's checkpoints. */
import { type Outcome, ok, type PlayerId, type Rules } from '../../../sdk/pure.ts';
import { distance } from '../field.ts';
import { DOG_RANGE } from '../flock.ts';
import { LEVELS, type Puzzle } from '../levels.ts';
import { secondsIn } from '../position.ts';
import { pointsFor } from '../rules.ts';
import { changedSettings } from '../settings.ts';
import { type Cue, type Drive, isDone, openingOf, playOn } from './drive.ts';
import { text } from './text.ts';

export const MAX_DOGS = 4;
/** With more, a game could be played a step at a time. A dropped connection counts, since a page can drop its own. */
export const MAX_RANKED_PAUSES = 5;
/** A shepherd has no result unless their dog did this share of the work that the busiest did. */
const FAIR_SHARE = 0.2;
/** Time left pays as its share of a clock this long, so that a generous clock is worth no more than chat's. */
const PAYING_SECONDS = 30;

export interface Options {
  level: number;
  /** The highest level that the starter may choose. */
  levelsOpen: number;
  dogs: number;
  puzzle: Puzzle;
  isPrivate?: boolean;
}

export interface State extends Options {
  /** By dog. A dog that nobody has taken stands still. */
  players: PlayerId[];
  /** With `puzzle`, they give the replay. */
  cues: Cue[];
  drive: Drive;
  stopped: boolean;
  /** Who gave up, if that is what stopped it. */
  quitter: PlayerId | null;
  /** How often the clock has stopped and started again. */
  pauses: number;
  /** By dog: for how many steps it has run near enough to a sheep to move it. */
  work: number[];
}

/** Herding has no secrets. */
export interface View extends State {
  status: 'playing' | 'won' | 'lost';
  /** To a tenth, rounded down. */
  secondsLeft: number;
  isRanked: boolean;
  unranked: 'settings' | 'pauses' | null;
}

/** A checkpoint names no result: the rules play its cues for themselves. */
export type Move =
  { type: 'join' } | { type: 'checkpoint'; from: number; to: number; cues: Cue[]; pauses?: number | undefined };

export type Event = { type: 'joined'; player: PlayerId } | { type: 'ended'; home: number; total: number };

export const rules: Rules<State, Move, View, Options, Event> = {
  version: 1,
  setup: (options, { player }) => ({
    ...options,
    players: [player],
    cues: [],
    drive: openingOf(options.puzzle, options.dogs),
    stopped: false,
    quitter: null,
    pauses: 0,
    work: Array(options.dogs).fill(0),
  }),

  play(state, move, { player }) {
    const { players, dogs, puzzle, cues } = state;
    if (move.type === 'join') {
      if (players.includes(player) || players.length >= dogs) return text.refuse('noDogFree');
      return ok({ state: { ...state, players: [...players, player] }, events: [{ type: 'joined', player }] });
    }
    if (move.from !== state.drive.step) return text.refuse('outOfStep');
    const work = [...state.work];
    const drive = playOn(puzzle, state.drive, move.cues, move.to, (now) => addWork(work, now));
    const after = { ...state, drive, work, cues: [...cues, ...move.cues], pauses: move.pauses ?? state.pauses };
    if (!isDone(drive)) return ok({ state: after, events: [], quiet: true });
    const total = puzzle.start.sheep.length;
    return ok({ state: after, events: [{ type: 'ended', home: total - drive.sheep.length, total }] });
  },

  stop: (state, quitter) => ({ ...state, stopped: true, quitter }),
  // A guest may not end the run for everyone, but may ask for the next once it is over.
  rivals: (state) => (viewOf(state).status === 'playing' ? [] : state.players.slice(1)),
  view: viewOf,
  outcome: (state) => outcomeOf(viewOf(state)),
};

function addWork(work: number[], { dogs, sheep }: Drive): void {
  for (const [seat, dog] of dogs.entries()) {
    if (dog.ahead.length > 0 && sheep.some((one) => distance(one, dog) < DOG_RANGE)) work[seat] = (work[seat] ?? 0) + 1;
  }
}

function viewOf(state: State): View {
  const { puzzle, drive, cues, stopped, pauses } = state;
  const changes = cues.flatMap((cue) => ('settings' in cue ? cue : []));
  // Settings that were changed before the first step were never played with.
  const used = [...(changes[0]?.step === 0 ? [] : [puzzle]), ...changes];
  const isAdjusted = used.some(({ settings }) => changedSettings(settings).length > 0);
  const unranked = isAdjusted ? 'settings' : pauses > MAX_RANKED_PAUSES ? 'pauses' : null;
  return {
    ...state,
    status: drive.sheep.length === 0 ? 'won' : stopped || isDone(drive) ? 'lost' : 'playing',
    secondsLeft: secondsIn(drive.stepsAllowed - drive.step),
    isRanked: unranked === null,
    unranked,
  };
}

/** Anyone may take a free dog, so nobody wins by standing by, or loses because another gave up. */
function playersWithResults({ players, work, quitter }: View): PlayerId[] {
  if (quitter !== null) return players.filter((player) => player === quitter);
  return players.filter((_, seat) => (work[seat] ?? 0) >= FAIR_SHARE * Math.max(...work));
}

/** Only a lone dog's times go on the board. */
function outcomeOf(view: View): Outcome | null {
  const { dogs, level, drive, status, secondsLeft, isRanked } = view;
  if (status === 'playing') return null;
  if (drive.step === 0) return [];
  const players = playersWithResults(view);
  const terms = !isRanked && { unranked: true };
  if (status === 'lost')
    return players.map((player) => ({ player, verdict: 'lost', ...terms, score: 0, points: 0, marks: [] }));

  const isOnBoard = isRanked && dogs === 1 && level <= LEVELS.length;
  return players.map((player) => ({
    player,
    verdict: 'won',
    ...terms,
    score: Math.floor(secondsLeft),
    points: isRanked ? pointsFor(level, PAYING_SECONDS * (1 - drive.step / drive.stepsAllowed)) : 0,
    marks: isOnBoard ? [{ board: 'herd-live', part: String(level), value: Math.round(secondsLeft * 10) }] : [],
    unlocks: level + 1,
  }));
}
