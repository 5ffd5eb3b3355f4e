import { BusyError } from '../../base/queue.ts';

interface Batcher<Item, Answer> {
  /** Rejects with BusyError if too many are waiting. */
  add(item: Item): Promise<Answer>;
  /** Resolves once everything added so far has its answer. */
  drained(): Promise<void>;
}

/**
 * Runs one batch at a time, made of whatever arrived during the last. A lone caller waits for no timer, while a crowd
 * shares one statement and one sync of the disk.
 */
export function createBatcher<Item, Answer>(
  { maxSize, maxWaiting }: { maxSize: number; maxWaiting: number },
  run: (items: Item[]) => Promise<Answer[]>,
): Batcher<Item, Answer> {
  const waiting: { item: Item; resolve(answer: Answer): void; reject(error: unknown): void }[] = [];
  let running: Promise<void> | undefined;

  async function runAll(): Promise<void> {
    while (waiting.length > 0) {
      // Lets the rest of this turn of the event loop join in.
      await new Promise(setImmediate);
      const batch = waiting.splice(0, maxSize);
      try {
        const answers = await run(batch.map(({ item }) => item));
        for (const [i, answer] of answers.entries()) batch[i]?.resolve(answer);
      } catch (error) {
        for (const { reject } of batch) reject(error);
      }
    }
    running = undefined;
  }

  return {
    add: (item) =>
      new Promise((resolve, reject) => {
        if (waiting.length >= maxWaiting) return reject(new BusyError('too many requests are waiting for it'));
        waiting.push({ item, resolve, reject });
        running ??= runAll();
      }),
    drained: async () => running,
  };
}
