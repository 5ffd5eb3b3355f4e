/** A game as it ticks in its room: who is there and ready, and the cues since the last checkpoint. */
import type { Run } from '../../../sdk/live.ts';
import type { PlayerId } from '../../../sdk/pure.ts';
import type { Settings } from '../settings.ts';
import {
  type Cue,
  copyOf,
  type Dog,
  type Drive,
  hundredths,
  isDone,
  stepsAllowedWith,
  type Target,
  takeStep,
} from './drive.ts';
import type { Move, State } from './rules.ts';

export type Input =
  /** `step` is the one that the page has foretold its dog turning at, and `number` counts its targets. */
  | { type: 'go'; to: Target; step: number; number: number }
  | { type: 'ready' }
  | { type: 'pause' }
  | { type: 'settings'; settings: Settings };

export interface Frame extends Omit<Drive, 'dogs' | 'sheep'> {
  /** It waits until every player who is there is ready. */
  phase: 'waiting' | 'running' | 'over';
  /** `number` is that of the last target that the dog has acted on. */
  dogs: (Dog & { number: number; shepherd: 'none' | 'away' | 'here' | 'ready' })[];
  /** In whole tenths of a unit. */
  sheep: [id: number, x: number, y: number][];
  watchers: number;
}

/** How far ahead a page may ask for a turn. It covers a round trip of a second. */
export const MAX_LEAD_STEPS = 20;

/**
 * Every target is stored, so a dog acts on one a step, and can save up this many for a burst. The rest wait their turn.
 * A finger sends no more than that.
 */
export const MAX_BURST = 20;
const MAX_WAITING_FOR_A_DOG = 60;

interface Waiting {
  to: Target;
  step: number;
  number: number;
}

/** One dog's targets, in the order that they were sent. */
interface Queue {
  waiting: Waiting[];
  /** How many it may act on at once. */
  allowance: number;
  /** Of the last that it acted on. */
  number: number;
}

export class HerdRun implements Run<State, Input, Frame> {
  #saved: State;
  readonly #drive: Drive;
  #unsaved: Cue[] = [];
  readonly #queues: Queue[];
  #pauses: number;
  /** The clock has stood still since the last step. */
  #hasPaused = true;
  /** They become a cue when the next step is taken, so that trying the sliders stores nothing. */
  #settings: Settings | null = null;
  #present: readonly PlayerId[] = [];
  readonly #ready = new Set<PlayerId>();
  #isRunning = false;
  #hasNews = false;

  constructor(state: State) {
    this.#saved = state;
    this.#drive = copyOf(state.drive);
    this.#queues = state.drive.dogs.map(() => ({ waiting: [], allowance: MAX_BURST, number: 0 }));
    this.#pauses = state.pauses;
  }

  hear(player: PlayerId, input: Input): void {
    const { players, dogs } = this.#saved;
    const dog = players.indexOf(player);
    const queue = this.#queues[dog];
    if (!queue || this.#isOver) return;
    if (input.type === 'go') {
      if (this.#isRunning) enqueue(queue, { ...input, step: Math.min(input.step, this.#drive.step + MAX_LEAD_STEPS) });
      return;
    }
    if (input.type === 'ready') this.#ready.add(player);
    else if (input.type === 'pause' && (dogs === 1 || !this.#isRunning)) this.#pause(player);
    else if (input.type === 'settings' && dog === 0 && !this.#isRunning) this.#settings = input.settings;
    this.#review();
  }

  attend(players: readonly PlayerId[]): void {
    this.#present = players;
    for (const player of this.#ready) if (!players.includes(player)) this.#ready.delete(player);
    this.#review();
  }

  tick(): boolean {
    const hadNews = this.#hasNews;
    this.#hasNews = false;
    if (!this.#isRunning || this.#isOver) return hadNews;

    const { step } = this.#drive;
    if (this.#hasPaused && step > 0) this.#pauses++;
    this.#hasPaused = false;
    const cues: Cue[] = this.#queues.flatMap((queue, dog) => takeDue(queue, step).map(({ to }) => ({ step, dog, to })));
    if (this.#settings) cues.push({ step, settings: this.#settings });
    this.#settings = null;
    takeStep(this.#saved.puzzle, this.#drive, cues);
    this.#unsaved.push(...cues);
    return true;
  }

  frame(): Frame {
    const { players, puzzle } = this.#saved;
    const { step, dogs, sheep } = this.#drive;
    const settings = this.#settings ?? this.#drive.settings;
    const short = <Place extends Target>(place: Place) => ({
      ...place,
      x: hundredths(place.x),
      y: hundredths(place.y),
    });
    return {
      phase: this.#isOver ? 'over' : this.#isRunning ? 'running' : 'waiting',
      step,
      settings,
      stepsAllowed: stepsAllowedWith(puzzle, this.#drive, settings),
      dogs: dogs.map((dog, seat) => ({
        ...short(dog),
        ahead: dog.ahead.map(short),
        number: this.#queues[seat]?.number ?? 0,
        shepherd: this.#stateOf(players[seat]),
      })),
      sheep: sheep.map(({ id, x, y }) => [id, Math.round(x * 10), Math.round(y * 10)]),
      watchers: this.#present.filter((player) => !players.includes(player)).length,
    };
  }

  checkpoint() {
    const { drive, players, stopped } = this.#saved;
    const [player] = players;
    if (stopped || player === undefined || this.#drive.step <= drive.step) return null;
    const command: Move = {
      type: 'checkpoint',
      from: drive.step,
      to: this.#drive.step,
      cues: [...this.#unsaved],
      pauses: this.#pauses,
    };
    return { player, command, isUrgent: !this.#isRunning || this.#isOver };
  }

  saved(state: State): void {
    const hasNews = state.players.length !== this.#saved.players.length || state.stopped;
    this.#saved = state;
    this.#unsaved = this.#unsaved.filter(({ step }) => step >= state.drive.step);
    if (hasNews) this.#review();
  }

  get #isOver(): boolean {
    return this.#saved.stopped || isDone(this.#drive);
  }

  #stateOf(player: PlayerId | undefined): Frame['dogs'][number]['shepherd'] {
    if (player === undefined) return 'none';
    return this.#ready.has(player) ? 'ready' : this.#present.includes(player) ? 'here' : 'away';
  }

  #pause(player?: PlayerId): void {
    this.#isRunning = false;
    this.#hasPaused = true;
    for (const queue of this.#queues) queue.waiting = [];
    if (player) this.#ready.delete(player);
  }

  /** A shared flock needs two to begin, and then runs for as long as anyone is left. */
  #review(): void {
    const here = this.#saved.players.filter((player) => this.#present.includes(player));
    const needed = this.#drive.step === 0 ? Math.min(2, this.#saved.dogs) : 1;
    if (here.length === 0) this.#pause();
    else if (here.length >= needed && here.every((player) => this.#ready.has(player))) this.#isRunning = true;
    this.#hasNews = true;
  }
}

function enqueue({ waiting }: Queue, target: Waiting): void {
  waiting.splice(MAX_WAITING_FOR_A_DOG - 1);
  waiting.push(target);
}

function takeDue(queue: Queue, step: number): Waiting[] {
  const early = queue.waiting.findIndex((target) => target.step > step);
  const due = queue.waiting.splice(0, Math.min(queue.allowance, early < 0 ? queue.waiting.length : early));
  queue.allowance = Math.min(MAX_BURST, queue.allowance - due.length + 1);
  queue.number = due.at(-1)?.number ?? queue.number;
  return due;
}
