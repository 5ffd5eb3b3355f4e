/**
 * The player's dog, foretold. It is drawn where the server will have it when a target sent now arrives, by running on
 * from the latest frame with the targets that the frame hasn't seen.
 */
import type { Field, Point } from '../field.ts';
import { type Dog, runDog, sendDog, type Target } from '../live/drive.ts';
import type { Frame, Input } from '../live/run.ts';
import { isWalking, turned } from '../position.ts';
import type { Settings } from '../settings.ts';
import { DOG_SPEED } from '../simulation.ts';
import { type Moment, STEP_MS } from './moment.ts';

type Go = Extract<Input, { type: 'go' }>;

const EASING_MS = 90;
/** An error is made up at no more than this share of the dog's speed, so a running dog slows but never goes backwards. */
const EASING_SHARE = 0.6;
/** After a long gap in the frames, gliding this far would look stranger than a jump. */
const WORST_EASED = 120;
/** A target that has had no answer for this long was lost with its connection. */
const LOST_AFTER_STEPS = 40;

export class OwnDog {
  readonly #field: Field;
  #known: { step: number; settings: Settings; dog: Dog };
  #unseen: Go[] = [];
  #number = 0;
  #step: number;
  /** From where it is foretold to where it is drawn. */
  #error: Point = { x: 0, y: 0 };

  constructor(field: Field, { step, settings }: Pick<Frame, 'step' | 'settings'>, dog: Dog) {
    this.#field = field;
    this.#known = { step, settings, dog };
    this.#step = step;
  }

  hear({ step, settings, phase }: Frame, dog: Frame['dogs'][number]): void {
    this.#smoothly(() => {
      this.#known = { step, settings, dog };
      this.#number = Math.max(this.#number, dog.number);
      const isAwaited = (go: Go) => go.number > dog.number && go.step > step - LOST_AFTER_STEPS;
      this.#unseen = phase === 'running' ? this.#unseen.filter(isAwaited) : [];
      if (phase !== 'running') this.#step = step;
    });
  }

  /** The turn counts from the start of the step being drawn. Waiting for the next would cost up to three frames. */
  send(to: Target): Go {
    const go: Go = { type: 'go', to, step: Math.floor(this.#step), number: ++this.#number };
    this.#smoothly(() => this.#unseen.push(go));
    return go;
  }

  /** Moves its clock without moving it on the screen. */
  skipTo(step: number): void {
    this.#smoothly(() => {
      this.#step = step;
    });
  }

  runTo(step: number, elapsedMs: number): void {
    this.#step = step;
    const size = Math.hypot(this.#error.x, this.#error.y);
    const most = (EASING_SHARE * DOG_SPEED * this.#known.settings.dogSpeed * elapsedMs) / STEP_MS;
    const eased = Math.min(most, size * (1 - Math.exp(-elapsedMs / EASING_MS)));
    const kept = size < 0.05 || size > WORST_EASED ? 0 : 1 - eased / size;
    this.#error = { x: this.#error.x * kept, y: this.#error.y * kept };
  }

  get drawn(): Moment['dogs'][number] {
    const dog = this.#foretell();
    return { ...dog, x: dog.x + this.#error.x, y: dog.y + this.#error.y };
  }

  #smoothly(change: () => void): void {
    const before = this.drawn;
    change();
    const after = this.#foretell();
    this.#error = { x: before.x - after.x, y: before.y - after.y };
  }

  #foretell(): Moment['dogs'][number] {
    const { step: first, settings, dog: known } = this.#known;
    const dog = { ...known, ahead: [...known.ahead] };
    const until = Math.max(first, this.#step);
    const waiting = [...this.#unseen];
    let from: Point = known;
    for (let step = first; step <= until; step++) {
      while (waiting[0] && waiting[0].step <= step) sendDog(this.#field, dog, (waiting.shift() as Go).to);
      from = { x: dog.x, y: dog.y };
      runDog(dog, settings);
    }
    const [dx, dy, share] = [dog.x - from.x, dog.y - from.y, until % 1];
    const [x, y] = [from.x + dx * share, from.y + dy * share];
    return { x, y, facing: turned(dog.facing), moving: isWalking(dx, dy), ahead: dog.ahead };
  }
}
