/** The game as it is played: frames come in and become moments to draw, and the player's inputs go out. */
import type { Line } from '../../../sdk/page.ts';
import type { Point } from '../field.ts';
import type { Target } from '../live/drive.ts';
import type { View } from '../live/rules.ts';
import { type Frame, type Input, MAX_LEAD_STEPS } from '../live/run.ts';
import { epilogueOf, type Moment, momentAt, momentOf, type Places, STEP_MS, standing } from './moment.ts';
import { OwnDog } from './own-dog.ts';

/** A target is stamped with its step only as it leaves. */
type Wish = Exclude<Input, { type: 'go' }> | { type: 'go'; to: Target };

/** The flock is drawn this far behind the frames, so that a late one leaves no gap. */
const DELAY_STEPS = 2;
/** Added to the round trip, so that a slow target still arrives before its step. */
const SPARE_STEPS = 1;
const MOMENTS_KEPT = 40;
const INPUT_GAP_MS = 50;
/** A clock that is out runs this much fast or slow for each step of the difference, up to the limit. */
const CATCHING_UP = { perStep: 0.1, most: 0.3, jumpBeyondSteps: 8 };

export class Feed {
  readonly #line: Line<unknown, Input, Frame>;
  #moments: Moment[];
  #phase: Frame['phase'] = 'waiting';
  #own: { seat: number; dog: OwnDog } | null = null;
  /** When the frame of step 0 would have come, judging by the quickest of late. */
  #origin = 0;
  #flockStep: number;
  #dogStep: number;
  #drawnAt = 0;
  #outbox: Wish[] = [];
  /** Set while the next input has to wait. */
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(line: Line<unknown, Input, Frame>, { puzzle, drive, status }: View, seat: number) {
    this.#line = line;
    this.#moments = [momentOf(drive)];
    this.#flockStep = this.#dogStep = drive.step;
    const dog = drive.dogs[seat];
    if (dog) this.#own = { seat, dog: new OwnDog(puzzle.field, drive, dog) };
    if (status !== 'playing') this.end(drive);
  }

  /** Where the player's dog is drawn, while it can be steered. */
  get dog(): Point | null {
    return this.#phase === 'running' && this.#own ? this.#own.dog.drawn : null;
  }

  hear(frame: Frame, now: number): void {
    if (this.#phase === 'over') return;
    const places = { ...frame, sheep: frame.sheep.map(([id, x, y]) => ({ id, x: x / 10, y: y / 10 })) };
    const dog = this.#own && frame.dogs[this.#own.seat];
    if (dog) this.#own?.dog.hear(frame, dog);
    if (frame.phase === 'over') {
      this.end(places);
      return;
    }
    this.#record(places);

    const origin = now - frame.step * STEP_MS;
    const isStarting = this.#phase !== 'running' && frame.phase === 'running';
    this.#origin = isStarting ? origin : Math.min(origin, this.#origin + (origin - this.#origin) / 10);
    this.#phase = frame.phase;
    if (isStarting) this.#skipDogTo(frame.step + this.#lead);
  }

  end(places: Places): void {
    if (this.#phase === 'over') return;
    this.#phase = 'over';
    this.#record(places);
    this.#moments.push(...epilogueOf(this.#latest));
  }

  momentAt(now: number): Moment {
    const elapsedMs = Math.max(0, now - this.#drawnAt);
    this.#drawnAt = now;
    const [steps, latest] = [elapsedMs / STEP_MS, this.#latest.step];
    const arriving = (now - this.#origin) / STEP_MS;
    const isRunning = this.#phase === 'running';
    const flockStep = isRunning ? follow(this.#flockStep, steps, arriving - DELAY_STEPS) : this.#flockStep + steps;
    this.#flockStep = Math.min(latest, flockStep);
    const moment = momentAt(this.#moments, this.#flockStep);
    const isStill = !isRunning && this.#flockStep === latest;

    const dogs = [...moment.dogs];
    if (this.#own) {
      const wanted = isRunning ? follow(this.#dogStep, steps, arriving + this.#lead) : 0;
      const step = Math.min(latest + MAX_LEAD_STEPS, wanted);
      if (isRunning && Math.abs(step - this.#dogStep - steps) > CATCHING_UP.jumpBeyondSteps) this.#skipDogTo(step);
      this.#dogStep = step;
      this.#own.dog.runTo(step, elapsedMs);
      if (moment.ending === 0) dogs[this.#own.seat] = this.#own.dog.drawn;
    }
    return isStill ? { ...moment, dogs: dogs.map(standing), sheep: moment.sheep.map(standing) } : { ...moment, dogs };
  }

  go({ x, y, follows }: Target): void {
    if (this.dog) this.say({ type: 'go', to: { x: Math.round(x), y: Math.round(y), ...(follows && { follows }) } });
  }

  /** Inputs keep their order. One that is still waiting gives way to a newer one that makes it pointless. */
  say(wish: Wish): void {
    const isPointless = (old: Wish) =>
      old.type === 'go' && wish.type === 'go' ? old.to.follows || !wish.to.follows : old.type === wish.type;
    this.#outbox = [...this.#outbox.filter((old) => !isPointless(old)), wish];
    if (this.#timer === undefined) this.#sendNext();
  }

  /** The line outlives this game, and what is waiting must not reach the next. */
  close(): void {
    this.#outbox = [];
  }

  get #latest(): Moment {
    return this.#moments.at(-1) as Moment;
  }

  get #lead(): number {
    return Math.min(MAX_LEAD_STEPS, this.#line.roundTripMs() / STEP_MS + SPARE_STEPS);
  }

  #skipDogTo(step: number): void {
    this.#dogStep = step;
    this.#own?.dog.skipTo(step);
  }

  /** A step may come twice, and after a crash the game goes back a little. */
  #record(places: Places): void {
    const earlier = this.#moments.filter(({ step }) => step < places.step).slice(-MOMENTS_KEPT);
    this.#moments = [...earlier, momentOf(places, earlier.at(-1) ?? this.#moments[0])];
  }

  #sendNext(): void {
    const wish = this.#outbox.shift();
    this.#timer = wish && setTimeout(() => this.#sendNext(), INPUT_GAP_MS);
    const input = wish?.type === 'go' ? this.#own?.dog.send(wish.to) : wish;
    if (input) this.#line.input(input);
  }
}

/** Advances a clock by about `steps`, bending towards where it should be. */
function follow(clock: number, steps: number, wanted: number): number {
  const { perStep, most, jumpBeyondSteps } = CATCHING_UP;
  const behind = wanted - clock - steps;
  if (Math.abs(behind) > jumpBeyondSteps) return wanted;
  return clock + steps * (1 + Math.max(-most, Math.min(most, behind * perStep)));
}
