import type { PlayerId, Square } from '../../sdk/pure.ts';
import { type Field, generatedLook, MAPS, PLACES, PLANTS } from './field.ts';
import type { Order } from './film.ts';
import type { Puzzle } from './levels.ts';
import { type Position, secondsIn } from './position.ts';
import { changedSettings, type Settings } from './settings.ts';
import { isOver } from './simulation.ts';

export interface Options {
  /** Null for the daily field. */
  level: number | null;
  puzzle: Puzzle;
  /** The highest level open to the player, if that isn't this one. */
  levelReached?: number;
}

/** One attempt at one level. `puzzle` is fixed from the first order on: with `orders` it gives the replay. */
export interface State extends Options {
  player: PlayerId;
  orders: Order[];
  position: Position;
  /** For the next order, and the next level. */
  settings: Settings;
  /** The solver's suggestion for this position, if the player asked. */
  hint: Square | null;
  hinted: boolean;
  /** Whether the latest move was an order, and so has a stretch of play to show. */
  justRan: boolean;
  stopped: boolean;
}

/** Herding has no secrets. */
export interface View extends State {
  status: 'playing' | 'won' | 'lost';
  /** To a tenth, rounded down. */
  secondsLeft: number;
  unranked: 'hint' | 'settings' | null;
}

export function viewOf(state: State): View {
  const { puzzle, position } = state;
  const ended = state.stopped || isOver(puzzle, position);
  // A change to the time allowed waits for the next level, so only the puzzle's own counts here.
  const used = [puzzle.settings, state.settings, ...state.orders.flatMap((order) => order.settings ?? [])];
  const adjusted = used.some((settings) => changedSettings({ ...settings, time: puzzle.settings.time }).length > 0);
  return {
    ...state,
    status: position.sheep.length === 0 ? 'won' : ended ? 'lost' : 'playing',
    secondsLeft: secondsIn(puzzle.stepsAllowed - position.step),
    unranked: state.hinted ? 'hint' : adjusted ? 'settings' : null,
  };
}

/** The highest level that the player may switch to: none, once the dog has had an order. */
export function highestOnOffer({ level, levelReached, orders }: State): number {
  return level === null || orders.length > 0 ? 0 : (levelReached ?? level);
}

/** In version 1 a field has an English name, such as “Clover Lea”, and no look. Nothing else differs. */
type Version1Field = Omit<Field, 'name' | 'look'> & { name: string };

export function migrate(old: unknown): State {
  const state = old as State;
  return { ...state, puzzle: upgradedPuzzle(state.puzzle) };
}

/** Takes a puzzle of either version. */
export function upgradedPuzzle(puzzle: Omit<Puzzle, 'field'> & { field: Field | Version1Field }): Puzzle {
  const { field } = puzzle;
  return { ...puzzle, field: 'look' in field ? field : { ...field, ...idsOf(field.name) } };
}

function idsOf(englishName: string): Pick<Field, 'name' | 'look'> {
  const words = englishName.toLowerCase().split(' ');
  const designed = MAPS.find(({ name }) => typeof name === 'string' && name.toLowerCase() === words.join(''));
  if (designed) return { name: designed.name, look: designed.look };

  const plant = PLANTS.find((id) => id === words[0]);
  const place = PLACES.find((id) => id === words[1]);
  if (!plant || !place) throw new Error(`No field of version 1 is called ${englishName}`);
  return { name: { plant, place }, look: generatedLook({ plant, place }) };
}
