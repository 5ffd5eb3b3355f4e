import type { Game } from '../../engine/game.ts';
import type { Event, Move } from './moves.ts';
import {
  beginRace,
  newRace,
  playRace,
  type Race,
  type RaceView,
  raceDeadline,
  raceOutcome,
  raceTimeUp,
  viewRace,
} from './race.ts';
import { newRun, playRun, type Run, type RunView, runOutcome, viewRun } from './run.ts';

export type State = Run | Race;
export type View = RunView | RaceView;
export type Options =
  Pick<Run, 'mode' | 'riddles' | 'bundled' | 'tries' | 'ranked'> | Pick<Race, 'mode' | 'riddles' | 'bundled'>;

export const rules: Game<State, Move, View, Options, Event> = {
  id: 'riddle',
  version: 1,
  setup: (options, { player }) => (options.mode === 'run' ? newRun(options, player) : newRace(options)),
  begin: (state, context) => (state.mode === 'run' ? state : beginRace(state, context)),
  play: (state, move, context) => (state.mode === 'run' ? playRun(state, move) : playRace(state, move, context)),
  stop: (state) => (state.mode === 'run' ? { ...state, stopped: true } : { ...state, status: 'stopped', clock: null }),
  deadline: (state) => (state.mode === 'run' ? null : raceDeadline(state)),
  timeUp: (state, context) => (state.mode === 'run' ? { state, events: [] } : raceTimeUp(state, context)),
  view: (state, viewer) => (state.mode === 'run' ? viewRun(state) : viewRace(state, viewer)),
  outcome: (state) => (state.mode === 'run' ? runOutcome(state) : raceOutcome(state)),
};
