/** The playground's time, shared by the bot, the stand-in and the page: the real time, plus all that has been skipped. */
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { type Clock, HOUR, type Instant } from '../base/time.ts';

/** The bot's side of a jump. */
interface Timetable {
  /** When the next season ends, night begins or the like. */
  nextScheduled(): Promise<Instant | null>;
  /** The same, games' clocks included. */
  nextDue(after: Instant): Promise<Instant | null>;
  runDue(): Promise<void>;
  idle(): Promise<void>;
}

/** Daily posts and tidying have no due time of their own, and are looked for this often. */
const LONGEST_STEP_MS = HOUR;

export class PlaygroundClock {
  /** Unset until the bot has logged in. */
  timetable: Timetable | undefined;
  readonly now: Clock = () => Date.now() + this.#skippedMs;
  #skippedMs = 0;
  #jumping: Promise<unknown> = Promise.resolve();
  readonly #unanswered = new Set<Promise<unknown>>();
  readonly #path: string | undefined;
  readonly #onMove: () => void;

  /** The bot's database outlives a run, so what was skipped is kept in a file. */
  static async open(path: string | undefined, warn: (line: string) => void, onMove: () => void) {
    const clock = new PlaygroundClock(path, onMove);
    const saved = path === undefined ? '0' : await readFile(path, 'utf8').catch(() => '0');
    if (/^\d{1,14}$/.test(saved.trim())) clock.#skippedMs = Number(saved);
    else warn(`The clock is back at the real time, since ${path} is damaged.`);
    return clock;
  }

  private constructor(path: string | undefined, onMove: () => void) {
    this.#path = path;
    this.#onMove = onMove;
  }

  get skippedMs(): number {
    return this.#skippedMs;
  }

  /** Keeps an interaction and a jump apart, or the jump would use up its three seconds. */
  between<Result>(interact: () => Promise<Result>): Promise<Result> {
    const answered = this.#jumping.then(interact);
    const settled: Promise<unknown> = answered.catch(() => {}).then(() => this.#unanswered.delete(settled));
    this.#unanswered.add(settled);
    return answered;
  }

  /** Pauses at each due time on the way to run the jobs, since the bot skips what it finds long overdue. */
  jump(by: number | 'next'): Promise<void> {
    const done = Promise.all([this.#jumping, ...this.#unanswered]).then(() => this.#jump(by));
    this.#jumping = done.catch(() => {});
    return done;
  }

  async #jump(by: number | 'next'): Promise<void> {
    const { timetable } = this;
    if (!timetable) throw new Error('The clock can’t move until the bot has logged in.');
    await timetable.idle();
    const end = by === 'next' ? await timetable.nextScheduled() : this.now() + by;
    if (end === null) throw new Error('Nothing is scheduled.');
    // Counted from the last stop, and not from the running clock, which may have crept past a due time meanwhile.
    let stop = this.now();
    await timetable.runDue();
    while (stop < end && this.timetable) {
      stop = Math.min(end, stop + LONGEST_STEP_MS, (await timetable.nextDue(stop)) ?? end);
      await this.#skip(Math.max(0, stop - this.now()));
      await timetable.runDue();
    }
  }

  /** Saved first, so that no restart finds the database ahead of the clock. */
  async #skip(ms: number): Promise<void> {
    if (this.#path !== undefined) {
      await mkdir(dirname(this.#path), { recursive: true });
      await writeFile(`${this.#path}.tmp`, String(this.#skippedMs + ms));
      await rename(`${this.#path}.tmp`, this.#path);
    }
    this.#skippedMs += ms;
    this.#onMove();
  }
}
