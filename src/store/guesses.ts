/**
 * Most records that a transaction reads are as this process last saw them, so a first attempt guesses that they are,
 * and saves a trip to the database. Nothing rests on a guess: the commit checks it as it would any read, and an attempt
 * that commits nothing has its guesses read after all.
 */
import { LRUCache } from 'lru-cache';
import type { Backend, Commit } from './backend.ts';

const MAX_CHARACTERS = 2_000_000;
const MAX_RECORDS = 5000;
/** A wrong guess wastes an attempt. Where processes take turns at the same records, only one in so many guesses. */
const PAUSE_ATTEMPTS = 100;

interface Attempt {
  read(key: string): Promise<string | undefined>;
  /** Asks the database whether every guess was right. */
  wasRight(): Promise<boolean>;
  /** It has to be run again. */
  failed(): void;
}

export class Guesses {
  readonly #read: Backend['read'];
  /** A record that doesn't exist is remembered too. */
  readonly #seen = new LRUCache<string, { text: string | undefined }>({
    max: MAX_RECORDS,
    maxSize: MAX_CHARACTERS,
    sizeCalculation: ({ text = '' }, key) => key.length + text.length,
  });
  #pausedFor = 0;

  constructor(read: Backend['read']) {
    this.#read = read;
  }

  firstAttempt(): Attempt {
    const isPaused = this.#pausedFor > 0;
    if (isPaused) this.#pausedFor--;
    const guessed = new Map<string, string | undefined>();
    return {
      read: (key) => {
        const seen = isPaused ? undefined : this.#seen.get(key);
        if (!seen) return this.readAfresh(key);
        guessed.set(key, seen.text);
        return Promise.resolve(seen.text);
      },
      wasRight: async () => {
        const keys = [...guessed.keys()];
        const texts = await Promise.all(keys.map(this.readAfresh));
        return keys.every((key, index) => guessed.get(key) === texts[index]);
      },
      failed: () => {
        if (guessed.size > 0) this.#pausedFor = PAUSE_ATTEMPTS;
      },
    };
  }

  readonly readAfresh = async (key: string): Promise<string | undefined> => {
    const [text] = await this.#read([key]);
    this.#seen.set(key, { text });
    return text;
  };

  /** What was written without being read, such as a line of a log, is unlikely to be read soon. */
  landed({ puts, deletes }: Commit): void {
    for (const { key, text } of puts) if (this.#seen.has(key)) this.#seen.set(key, { text });
    for (const key of deletes) if (this.#seen.has(key)) this.#seen.set(key, { text: undefined });
  }
}
