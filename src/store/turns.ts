export interface Turns {
  isTaken(keys: string[]): boolean;
  /** Runs `task` once every earlier task that shares a key with it has ended. */
  take<R>(keys: string[], task: () => Promise<R>): Promise<R>;
}

export function createTurns(): Turns {
  const lastInLine = new Map<string, Promise<unknown>>();
  return {
    isTaken: (keys) => keys.some((key) => lastInLine.has(key)),
    async take(keys, task) {
      // Joining every line in one step leaves no room for a deadlock.
      const turn = Promise.allSettled(keys.map((key) => lastInLine.get(key))).then(task);
      for (const key of keys) lastInLine.set(key, turn);
      try {
        return await turn;
      } finally {
        for (const key of keys) if (lastInLine.get(key) === turn) lastInLine.delete(key);
      }
    },
  };
}
