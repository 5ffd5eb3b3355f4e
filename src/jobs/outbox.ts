/** Runs the errands in the outbox. Each is taken before it is run, so that of several processes only one runs it. */
import { type Instant, MINUTE } from '../base/time.ts';
import { DIRECT_INDEX, type Errand, OUTBOX_INDEX, type Outgoing, outbox } from '../community/outbox.ts';
import { isDiscordError, isRefusal } from '../discord/errors.ts';
import { StoreError } from '../store/errors.ts';
import { ascending } from '../store/sort-key.ts';
import { nonceOf, type Outlet, type Runner } from './chores.ts';

const PER_TICK = 1000;
const SERVERS_AT_ONCE = 8;
const RETRY_AFTER_MS = MINUTE;
/** Discord drops a repeated nonce for a few minutes. After that, sending again could post twice. */
const NONCE_LIFE_MS = 3 * MINUTE;

export class OutboxJob {
  readonly #outlet: Outlet;
  readonly #runners: readonly Runner[];
  readonly #stopping: AbortSignal;

  constructor(outlet: Outlet, runners: readonly Runner[], stopping: AbortSignal) {
    this.#outlet = outlet;
    this.#runners = runners;
    this.#stopping = stopping;
  }

  /** One server's errands keep their order, and one that waits on a rate limit holds up few others. */
  async runForServers(): Promise<void> {
    const ids = await this.#due(OUTBOX_INDEX);
    if (ids.length === 0) return;
    const waiting = await this.#outlet.chat.store.getMany(outbox, ids);
    const byServer = new Map<string | undefined, string[]>();
    for (const [index, id] of ids.entries()) {
      const serverId = waiting[index]?.serverId;
      byServer.set(serverId, [...(byServer.get(serverId) ?? []), id]);
    }
    const queues = byServer.values();
    const work = async () => {
      for (const queue of queues) for (const id of queue) await this.#run(id);
    };
    const failure = (await Promise.allSettled(Array.from({ length: SERVERS_AT_ONCE }, work))).find(
      (settled) => settled.status === 'rejected',
    );
    if (failure) throw failure.reason;
  }

  async runDirect(): Promise<void> {
    // Once one DM is throttled, the rest would be too.
    for (const id of await this.#due(DIRECT_INDEX)) if (isDiscordError(await this.#run(id), 'dmsThrottled')) return;
  }

  async #due(index: string): Promise<string[]> {
    const { store, clock } = this.#outlet.chat;
    return (await store.list(index, { below: ascending(clock() + 1), limit: PER_TICK })).map(({ id }) => id);
  }

  /** Gives the error, if it failed. */
  async #run(id: string): Promise<unknown> {
    const runner = this.#runners.find(({ errand }) => id.startsWith(`${errand.name}/`));
    // An errand that this release doesn't know is left for the newer one that added it.
    const taken = runner && !this.#stopping.aborted && (await this.#take(id, runner.errand));
    if (!taken) return undefined;
    try {
      await runner.run(this.#outlet, taken.args, nonceOf(id));
      return await this.#settle(id, taken.takenAt, false);
    } catch (err) {
      if (err instanceof StoreError) throw err;
      this.#outlet.chat.log.warn({ err, errand: runner.errand.name }, 'An errand could not be run');
      await this.#settle(id, taken.takenAt, !isRefusal(err) || isDiscordError(err, 'dmsThrottled'));
      return err;
    }
  }

  /** Should this process die holding it, the errand falls due again. */
  #take(id: string, { isRepeatable }: Errand<unknown>): Promise<Outgoing | null> {
    const { store, clock } = this.#outlet.chat;
    return store.transact(async (tx) => {
      const [outgoing, now] = [await tx.get(outbox, id), clock()];
      if (outgoing && outgoing.dueAt > now) return null;
      const mayHaveRun = !isRepeatable && now - (outgoing?.takenAt ?? now) > NONCE_LIFE_MS;
      if (!outgoing || now >= outgoing.expiresAt || mayHaveRun) {
        tx.delete(outbox, id);
        return null;
      }
      const taken = { ...outgoing, dueAt: now + RETRY_AFTER_MS, takenAt: now, againAt: undefined };
      tx.put(outbox, id, taken);
      return taken;
    });
  }

  #settle(id: string, takenAt: Instant | null, isRetried: boolean): Promise<void> {
    return this.#outlet.chat.store.transact(async (tx) => {
      const outgoing = await tx.get(outbox, id);
      if (outgoing?.takenAt !== takenAt) return;
      const dueAt = isRetried ? outgoing.dueAt : outgoing.againAt;
      if (dueAt === undefined) tx.delete(outbox, id);
      else tx.put(outbox, id, { ...outgoing, dueAt, takenAt: null, againAt: undefined });
    });
  }
}
