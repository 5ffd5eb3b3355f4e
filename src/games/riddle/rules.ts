import type { PlayerId, RiddleEntry, Rules } from '../../sdk/pure.ts';
import { answerTo, type Event, type Move } from './moves.ts';
import {
  beginRace,
  disguiseGuesses,
  isHintShown,
  migrateRace,
  newRace,
  playRace,
  type Race,
  type RaceV1,
  type RaceView,
  raceDeadline,
  raceTimeUp,
  stopRace,
  viewRace,
  withClockRestarted,
} from './race.ts';
import { awaitsClock, isAsking, newRun, playRun, type Run, type RunView, runOutcome, viewRun } from './run.ts';
import { raceOutcome } from './standings.ts';

export type State = Run | Race;
export type View = RunView | RaceView;
export type Options =
  | Pick<Run, 'mode' | 'riddles' | 'bundled' | 'tries' | 'ranked'>
  | Pick<Race, 'mode' | 'riddles' | 'bundled' | 'seconds'>;

export const rules: Rules<State, Move, View, Options, Event> = {
  version: 2,
  migrate(old) {
    const state = old as Run | RaceV1;
    return state.mode === 'run' ? state : migrateRace(state);
  },
  setup: (options, { player }) => (options.mode === 'run' ? newRun(options, player) : newRace(options)),
  begin: (state, context) => (state.mode === 'run' ? state : beginRace(state, context)),
  play: (state, move, context) => (state.mode === 'run' ? playRun(state, move) : playRace(state, move, context)),
  stop: (state, quitter) =>
    state.mode === 'run' ? { ...state, stopped: true, lapsed: quitter === null } : stopRace(state, quitter),
  deadline: (state) => (state.mode === 'run' ? null : raceDeadline(state)),
  timeUp: (state, context) => (state.mode === 'run' ? { state, events: [] } : raceTimeUp(state, context)),
  awaitsShowing: (state) => (state.mode === 'run' ? awaitsClock(state) : state.clock?.awaitsShowing === true),
  shown: (state, at, now) => (state.mode === 'run' ? { ...state, shownAt: at } : withClockRestarted(state, now)),
  view: (state, viewer) => (state.mode === 'run' ? viewRun(state) : viewRace(state, viewer)),
  outcome: (state) => (state.mode === 'run' ? runOutcome(state) : raceOutcome(state)),
};

export function disguise(state: State, viewer: PlayerId | null): State {
  const shown =
    state.mode === 'run'
      ? { hint: state.hinted, answer: !isAsking(state) }
      : { hint: isHintShown(state), answer: false };
  const riddles = state.riddles.map((entry, index) => {
    if (index < state.index) return entry;
    if (index === state.index) return disguiseRiddle(entry, shown);
    return { ...disguiseRiddle(entry, { hint: false, answer: false }), riddle: `Not ${entry.riddle}` };
  });
  return { ...(state.mode === 'run' ? state : disguiseGuesses(state, viewer)), riddles };
}

function disguiseRiddle(entry: RiddleEntry, shown: { hint: boolean; answer: boolean }): RiddleEntry {
  const [first = '', ...rest] = answerTo(entry);
  const other = (character: string) => (character === 'z' ? 'q' : 'z');
  // A hint made from the answer gives its first character and its length, so those stay once it is showing.
  const isSpellingShown = shown.hint && !entry.hint;
  const answer = isSpellingShown ? first + rest.map(other).join('') : `${other(first)}${rest.map(other).join('')}zzz`;
  const answers = [shown.answer ? answerTo(entry) : answer];
  return entry.hint && !shown.hint ? { ...entry, answers, hint: `Not ${entry.hint}` } : { ...entry, answers };
}
