/** One kind of record. A record's key is `${table.name}:${id}`, so the name holds no colon. */
export interface Table<T> {
  name: string;
  /** Of the shape of `T`. Raise it together with a step in `migrate`. */
  version: number;
  /** Brings an older record up to date as it is read. The next `put` stores the result. */
  migrate?(old: unknown, fromVersion: number): T;
  /** Asked on every read, after any migration. A record that fails is corrupt. */
  isValid?(value: unknown): boolean;
  /** A corrupt record is reported and then read as absent, where failing would block every game that touches it. */
  expendable?: boolean;
  /** Index name to sort key. Each `put` replaces the record's entries with these, and they vanish with it. */
  indexes?(value: T): Record<string, string>;
}
