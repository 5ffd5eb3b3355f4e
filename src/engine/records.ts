/**
 * How sessions are stored, so that a move writes what it adds.
 *
 * An open session is a small `session` record, its head, and a chain of `change` records that each hold one commit's
 * patch. The head is rewritten by every commit, so checking it is enough to catch a rival. A change is never
 * rewritten, so a process that has read a chain keeps the result and afterwards reads only the head.
 * When the game finishes, the chain is deleted and the head becomes the whole session, trimmed and compressed.
 */
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { LRUCache } from 'lru-cache';
import type { PlayerId } from '../base/player.ts';
import { SECOND } from '../base/time.ts';
import { dictionary } from '../store/dictionary.ts';
import { CorruptRecordError } from '../store/errors.ts';
import { ownedBy } from '../store/ownership.ts';
import type { IndexEntry } from '../store/position.ts';
import { keyOf, newRevision } from '../store/record.ts';
import { ascending, descending } from '../store/sort-key.ts';
import type { Reader, Store, Transaction } from '../store/store.ts';
import type { Table } from '../store/table.ts';
import { applyPatch, deepFreeze, diff, type Patch } from './patch.ts';
import { idleAt, isErased, playersOf, type Session } from './session.ts';

/** Open sessions, by when each next needs the engine's attention. */
export const DUE_INDEX = 'due';
/** Finished sessions, by when each ended rather than when it expires, so that a new HISTORY_DAYS applies to them all. */
export const HISTORY_INDEX = 'history';

export function gamesIndex(player: PlayerId, which: 'open' | 'finished'): string {
  return `${which}/${player}`;
}

/** The fields that nearly every commit changes. They are in the head, and the rest in the chain. */
type Hot = Pick<Session, 'viewVersion' | 'intro' | 'activeAt' | 'deadline' | 'deadlineSetAt' | 'display'>;
type Body = Omit<Session, keyof Hot | 'id' | 'ending'>;

interface Chain {
  /** Tells a rewritten chain from the one it replaced. */
  generation: string;
  length: number;
  body: Body;
}

/** Open; finished; or written by an earlier format and converted as it was read. */
type Head = (Omit<Chain, 'body'> & { hot: Hot }) | string | { converted: Session };

export interface Stored {
  session: Session;
  chain: Chain | null;
  /** Still in an earlier format, until it is next saved. */
  isOld?: boolean;
}

const HEADS = 'session';
const changes: Table<Patch> = { name: 'change', version: 1 };
/** In log entries, each a few hundred bytes. */
const CACHE_SIZE = 50_000;

/** The session that an index entry points to, or null if it points to some other kind of record. */
export function sessionIdOf({ table, id }: IndexEntry): string | null {
  if (table === changes.name) return id.slice(0, id.lastIndexOf('/'));
  return table === HEADS ? id : null;
}

export class SessionRecords {
  readonly #store: Store;
  readonly #heads: Table<Head>;
  readonly #chains = new LRUCache<string, Chain>({
    maxSize: CACHE_SIZE,
    sizeCalculation: ({ body }) => body.log.length + 20,
  });
  /** Chains are read past the transaction, which therefore has to remember the ones it has written. */
  readonly #uncommitted = new WeakMap<Reader, Map<string, Chain>>();

  constructor(store: Store, convert?: (old: unknown) => Session) {
    this.#store = store;
    const migrate = convert && ((old: unknown) => ({ converted: convert(old) }));
    this.#heads = { name: HEADS, version: 2, migrate, isValid: isHead };
  }

  async read(id: string, reader: Reader): Promise<Stored | undefined> {
    let head = await reader.get(this.#heads, id);
    for (;;) {
      if (head === undefined) return undefined;
      if (typeof head === 'string') return { session: this.#unpack(id, head), chain: null };
      if ('converted' in head) return { session: head.converted, chain: null, isOld: true };

      const chain = this.#uncommitted.get(reader)?.get(id) ?? (await this.#readChain(id, head));
      if (chain) return { session: { id, ...chain.body, ...head.hot, ending: null }, chain };
      // Either the chain is damaged, or the game has finished since its head was read.
      const latest = await this.#store.get(this.#heads, id);
      if (JSON.stringify(latest) === JSON.stringify(head)) throw this.#corrupt(id);
      head = latest;
    }
  }

  /** `from` is the chain as it was read. `afresh` leaves nothing of what the session said before. */
  write(tx: Transaction, session: Session, from: Chain | null, afresh = false): void {
    const { id, ending, viewVersion, intro, activeAt, deadline, deadlineSetAt, display, ...body } = session;
    const { serverId } = session.location;
    if (ending || afresh) this.#deleteChain(tx, id, from?.length ?? 0);
    if (ending) {
      const entries = { ...ownedBy({ serverId }), [HISTORY_INDEX]: ascending(ending.at) };
      putIndexed(tx, this.#heads, id, pack(session), {
        ...entries,
        ...listed(playersOf(session), 'finished', ending.at),
      });
      return;
    }

    const chain = this.#extend(tx, id, afresh ? null : from, body);
    const hot = { viewVersion, intro, activeAt, deadline, deadlineSetAt, display };
    // To the second, which is as often as it is looked at, so that a flurry of moves leaves the index as it was.
    const idle = Math.ceil(idleAt(session) / SECOND) * SECOND;
    const entries = ownedBy({ serverId });
    entries[DUE_INDEX] = ascending(Math.min(deadline ?? idle, idle));
    putIndexed(tx, this.#heads, id, { generation: chain.generation, length: chain.length, hot }, entries);
    this.#uncommitted.set(tx, (this.#uncommitted.get(tx) ?? new Map()).set(id, chain));
    tx.afterCommit(() => this.#chains.set(id, chain));
  }

  /** Works on a session that can't be read, too. */
  async delete(tx: Transaction, id: string): Promise<void> {
    const exists = (table: Table<unknown>, recordId: string) =>
      tx.get(table, recordId).then(Boolean, (error) => {
        if (error instanceof CorruptRecordError) return true;
        throw error;
      });
    // Reading the head is what makes a move that lands meanwhile retry this transaction.
    const head = await tx.get(this.#heads, id).catch(() => undefined);
    let length = typeof head === 'object' && head && 'length' in head ? head.length : 0;
    while (await exists(changes, `${id}/${length}`)) length++;
    this.#deleteChain(tx, id, length);
    tx.delete(this.#heads, id);
  }

  #extend(tx: Transaction, id: string, from: Chain | null, body: Body): Chain {
    const patch = diff(from?.body, body);
    if (from && !patch) return from;

    const { generation = newRevision(), length = 0 } = from ?? {};
    // A player is indexed by the change that brings them in, so that no write has to list everybody.
    const names = body.names === from?.body.names ? [] : Object.keys(body.names);
    const joined = names.filter((player) => !isErased(player) && !(from && player in from.body.names));
    putIndexed(tx, changes, `${id}/${length}`, patch, listed(joined, 'open', body.startedAt));
    // Built from the JSON, so that this process remembers exactly what any other would read.
    const patched = applyPatch(from?.body, JSON.parse(JSON.stringify(patch))) as Body;
    return { generation, length: length + 1, body: deepFreeze(patched) };
  }

  #deleteChain(tx: Transaction, id: string, length: number): void {
    for (let number = 0; number < length; number++) tx.delete(changes, `${id}/${number}`);
    this.#uncommitted.get(tx)?.delete(id);
    tx.afterCommit(() => this.#chains.delete(id));
  }

  async #readChain(id: string, { generation, length }: Omit<Chain, 'body'>): Promise<Chain | null> {
    const cached = this.#chains.get(id);
    const known = cached?.generation === generation && cached.length <= length ? cached : undefined;
    if (known?.length === length) return known;

    const first = known?.length ?? 0;
    const ids = Array.from({ length: length - first }, (_, number) => `${id}/${first + number}`);
    const patches = await this.#store.getMany(changes, ids);
    // A chain that was rewritten while it was being read would be a mixture of two.
    const latest = await this.#store.get(this.#heads, id);
    if (typeof latest !== 'object' || !('generation' in latest) || latest.generation !== generation) return null;
    if (patches.length === 0 || !patches.every((patch) => patch !== undefined)) return null;
    try {
      const chain = { generation, length, body: deepFreeze(patches.reduce(applyPatch, known?.body) as Body) };
      this.#chains.set(id, chain);
      return chain;
    } catch {
      throw this.#corrupt(id);
    }
  }

  #unpack(id: string, packed: string): Session {
    try {
      return { id, ...JSON.parse(unpack(packed)) };
    } catch {
      throw this.#corrupt(id);
    }
  }

  #corrupt(id: string): CorruptRecordError {
    return new CorruptRecordError(keyOf(this.#heads, id));
  }
}

function isHead(head: Head): boolean {
  if (typeof head === 'string') return true;
  if ('converted' in head) return typeof head.converted.game === 'string';
  return typeof head.generation === 'string' && Number.isInteger(head.length) && typeof head.hot.activeAt === 'number';
}

function putIndexed<T>(tx: Transaction, table: Table<T>, id: string, value: T, entries: Record<string, string>): void {
  tx.put({ name: table.name, version: table.version, indexes: () => entries }, id, value);
}

function listed(players: PlayerId[], which: 'open' | 'finished', at: number): Record<string, string> {
  const entries = ownedBy({ players });
  for (const player of players) entries[gamesIndex(player, which)] = descending(at);
  return entries;
}

/** The rules never run again, so a step keeps only its events. The last keeps its key, to know a late duplicate. */
function pack({ id: _, log, ...session }: Session): string {
  const past = { kind: 'past', events: log.slice(0, -1).flatMap(({ events }) => events) };
  const history = [past, ...log.slice(-1).map((last) => ({ ...last, move: undefined }))];
  return compress(JSON.stringify({ ...session, seed: '', log: history }));
}

export function compress(json: string): string {
  return deflateRawSync(json, { dictionary }).toString('base64');
}

/** The JSON of a finished session. */
export function unpack(packed: string): string {
  return inflateRawSync(Buffer.from(packed, 'base64'), { dictionary }).toString();
}
