/**
 * Knows since when some process has been there to take presses. Any process takes any press, so one that stops is no
 * absence while another runs. Each signs one shared record, and one that finds nobody there ends an absence.
 */
import { randomUUID } from 'node:crypto';
import type { Location } from '../../base/player.ts';
import { type Clock, type Instant, SECOND } from '../../base/time.ts';
import type { Reachability } from '../../engine/parts.ts';
import { STEP_BACK_MS } from '../../engine/session.ts';
import type { Store } from '../../store/store.ts';
import type { Table } from '../../store/table.ts';

const SIGN_EVERY_MS = 2 * SECOND;
/** A process that was killed is taken to be there for this long. */
const LAPSE_MS = 6 * SECOND;

interface Register {
  /** When the last absence ended. */
  backAt: Instant;
  /** By process. */
  signedAt: Record<string, Instant>;
}

const registers: Table<Register> = { name: 'heartbeat', version: 1, expendable: true };
const ID = 'http';

export class Heartbeat implements Reachability {
  readonly #store: Store;
  readonly #clock: Clock;
  readonly #self = randomUUID();
  #state: 'outside' | 'signedIn' | 'left' = 'outside';
  #backAt: Instant = 0;
  /** A press failed here at this time, and the other processes have yet to be told. */
  #failedAt: Instant = 0;
  #beating: Promise<unknown> = Promise.resolve();

  constructor({ store, clock }: { store: Store; clock: Clock }) {
    this.#store = store;
    this.#clock = clock;
  }

  get isConnected(): boolean {
    return this.#state === 'signedIn';
  }

  /** Signs in, or stays signed in, and learns what the others have seen. */
  beat(): Promise<void> {
    const beating = this.#beating.then(() => (this.#state === 'left' ? undefined : this.#sign()));
    this.#beating = beating.catch(() => this.interrupt('job'));
    return beating;
  }

  /** So that the next process to start knows of even a short absence. */
  async leave(): Promise<void> {
    const wasSignedIn = this.isConnected;
    if (wasSignedIn) this.#state = 'left';
    await this.#beating;
    if (!wasSignedIn) return;
    await this.#store.transact(async (tx) => {
      const register = await tx.get(registers, ID);
      if (!register) return;
      delete register.signedAt[this.#self];
      tx.put(registers, ID, { ...register, backAt: Math.max(register.backAt, this.#failedAt) });
    });
  }

  /** A press that failed is as good as unheard. A job's failure harms nobody if another process was there meanwhile. */
  interrupt(under: 'press' | 'job'): void {
    if (under === 'press') this.#failedAt = this.#clock();
    else if (this.isConnected) this.#state = 'outside';
  }

  hears(): boolean {
    return this.isConnected;
  }

  wasInterrupted(_location: Location, since: Instant): boolean {
    return this.#state === 'outside' || this.heardSince() > since;
  }

  heardSince(): Instant {
    return Math.max(this.#unlessAhead(this.#backAt), this.#unlessAhead(this.#failedAt));
  }

  async #sign(): Promise<void> {
    const failedAt = this.#failedAt;
    this.#backAt = await this.#store.transact(async (tx) => {
      const register = (await tx.get(registers, ID)) ?? { backAt: 0, signedAt: {} };
      const now = this.#clock();
      const isWithin = (at: Instant | undefined, ms: number) => at !== undefined && Math.abs(now - at) < ms;
      const present = Object.entries(register.signedAt).filter(([, at]) => isWithin(at, LAPSE_MS));
      const wasAbsence = this.#state === 'outside' && present.length === 0;
      const backAt = wasAbsence ? now : Math.max(this.#unlessAhead(register.backAt), this.#unlessAhead(failedAt));
      if (backAt !== register.backAt || !isWithin(register.signedAt[this.#self], SIGN_EVERY_MS))
        tx.put(registers, ID, { backAt, signedAt: { ...Object.fromEntries(present), [this.#self]: now } });
      return backAt;
    });
    if (this.#failedAt === failedAt) this.#failedAt = 0;
    if (this.#state === 'outside') this.#state = 'signedIn';
  }

  /** After the clock has stepped back, a time that lies ahead would interrupt every game until it caught up. */
  #unlessAhead(at: Instant): Instant {
    return at > this.#clock() + STEP_BACK_MS ? 0 : at;
  }
}
