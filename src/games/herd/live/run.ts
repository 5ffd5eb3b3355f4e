/** A game as it ticks in its room: who is there and ready, and the cues since the last checkpoint. */
import type { Run } from '../../../sdk/live.ts';
import type { PlayerId } from '../../../sdk/pure.ts';
import type { Settings } from '../settings.ts';
import {
  type Cue,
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

export class HerdRun implements Run<State, Input, Frame> {
  #saved: State;
  readonly #drive: Drive;
  #unsaved: Cue[] = [];
  #waiting: { dog: number; to: Target; step: number; number: number }[] = [];
  readonly #numbers: number[] = [];
  /** They become a cue when the next step is taken, so that trying the sliders stores nothing. */
  #settings: Settings | null = null;
  #present: readonly PlayerId[] = [];
  readonly #ready = new Set<PlayerId>();
  #isRunning = false;
  #hasNews = false;

  constructor(state: State) {
    this.#saved = state;
    this.#drive = structuredClone(state.drive);
  }

  hear(player: PlayerId, input: Input): void {
    const { players, dogs } = this.#saved;
    const dog = players.indexOf(player);
    if (dog < 0) return;
    if (input.type === 'go') {
      const { step } = this.#drive;
      // A dog's targets keep their order, whatever steps they ask for.
      const earliest = this.#waiting.findLast((target) => target.dog === dog)?.step ?? step;
      if (this.#isRunning)
        this.#waiting.push({ ...input, dog, step: Math.max(earliest, Math.min(input.step, step + MAX_LEAD_STEPS)) });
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
    const due = this.#waiting.filter((target) => target.step <= step);
    this.#waiting = this.#waiting.filter((target) => target.step > step);
    for (const { dog, number } of due) this.#numbers[dog] = number;
    const cues: Cue[] = due.map(({ dog, to }) => ({ step, dog, to }));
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
        number: this.#numbers[seat] ?? 0,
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
    const command: Move = { type: 'checkpoint', from: drive.step, to: this.#drive.step, cues: [...this.#unsaved] };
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
    this.#waiting = [];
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
