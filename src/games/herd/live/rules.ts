/** Live herding as the engine sees it. The only moves are taking a dog, and the room's checkpoints. */
import { type Outcome, ok, type PlayerId, type Rules } from '../../../sdk/pure.ts';
import { LEVELS, type Puzzle } from '../levels.ts';
import { STEPS_PER_SECOND } from '../position.ts';
import { pointsFor } from '../rules.ts';
import { changedSettings } from '../settings.ts';
import { type Cue, type Drive, isDone, openingOf, playOn } from './drive.ts';
import { text } from './text.ts';

export const MAX_DOGS = 4;

export interface Options {
  level: number;
  /** The highest level that the starter may choose. */
  levelsOpen: number;
  dogs: number;
  puzzle: Puzzle;
}

export interface State extends Options {
  /** By dog. A dog that nobody has taken stands still. */
  players: PlayerId[];
  /** With `puzzle`, they give the replay. */
  cues: Cue[];
  drive: Drive;
  stopped: boolean;
}

/** Herding has no secrets. */
export interface View extends State {
  status: 'playing' | 'won' | 'lost';
  /** To a tenth, rounded down. */
  secondsLeft: number;
  isRanked: boolean;
}

/** A checkpoint names no result: the rules play its cues for themselves. */
export type Move = { type: 'join' } | { type: 'checkpoint'; from: number; to: number; cues: Cue[] };

export type Event = { type: 'joined'; player: PlayerId } | { type: 'ended'; home: number; total: number };

export const rules: Rules<State, Move, View, Options, Event> = {
  version: 1,
  setup: (options, { player }) => ({
    ...options,
    players: [player],
    cues: [],
    drive: openingOf(options.puzzle, options.dogs),
    stopped: false,
  }),

  play(state, move, { player }) {
    const { players, dogs, puzzle, cues } = state;
    if (move.type === 'join') {
      if (players.includes(player) || players.length >= dogs) return text.refuse('noDogFree');
      return ok({ state: { ...state, players: [...players, player] }, events: [{ type: 'joined', player }] });
    }
    if (move.from !== state.drive.step) return text.refuse('outOfStep');
    const drive = playOn(puzzle, state.drive, move.cues, move.to);
    const after = { ...state, drive, cues: [...cues, ...move.cues] };
    if (!isDone(drive)) return ok({ state: after, events: [], quiet: true });
    const total = puzzle.start.sheep.length;
    return ok({ state: after, events: [{ type: 'ended', home: total - drive.sheep.length, total }] });
  },

  stop: (state) => ({ ...state, stopped: true }),
  rivals: ({ players }) => players.slice(1),
  view: viewOf,
  outcome: (state) => outcomeOf(viewOf(state)),
};

function viewOf(state: State): View {
  const { puzzle, drive, cues, stopped } = state;
  const changes = cues.flatMap((cue) => ('settings' in cue ? cue : []));
  // Settings that were changed before the first step were never played with.
  const used = [...(changes[0]?.step === 0 ? [] : [puzzle]), ...changes];
  return {
    ...state,
    status: drive.sheep.length === 0 ? 'won' : stopped || isDone(drive) ? 'lost' : 'playing',
    secondsLeft: Math.floor(((drive.stepsAllowed - drive.step) * 10) / STEPS_PER_SECOND) / 10,
    isRanked: used.every(({ settings }) => changedSettings(settings).length === 0),
  };
}

/** Only a lone dog's times go on the board. */
function outcomeOf({ players, dogs, level, drive, status, secondsLeft, isRanked }: View): Outcome | null {
  if (status === 'playing') return null;
  if (drive.step === 0) return [];
  const terms = !isRanked && { unranked: true };
  if (status === 'lost')
    return players.map((player) => ({ player, verdict: 'lost', ...terms, score: 0, points: 0, marks: [] }));

  const isOnBoard = isRanked && dogs === 1 && level <= LEVELS.length;
  return players.map((player) => ({
    player,
    verdict: 'won',
    ...terms,
    score: Math.floor(secondsLeft),
    points: isRanked ? pointsFor(level, secondsLeft) : 0,
    marks: isOnBoard ? [{ board: 'herd-live', part: String(level), value: Math.round(secondsLeft * 10) }] : [],
    unlocks: level + 1,
  }));
}
