/** Passing messages between the processes that share a store. Nothing is kept: one that nobody hears is lost. */
export interface Bus {
  /** In order. False if nobody is listening, which is how a process that has died is told from one that is slow. */
  publish(channel: string, message: string): Promise<boolean>;
  subscribe(channel: string, listener: (message: string) => void): Promise<void>;
  close(): Promise<void>;
}

/** For a store that has one process. */
export function localBus(): Bus {
  const listeners = new Map<string, ((message: string) => void)[]>();
  return {
    async publish(channel, message) {
      for (const listener of listeners.get(channel) ?? []) queueMicrotask(() => listener(message));
      return listeners.has(channel);
    },
    async subscribe(channel, listener) {
      listeners.set(channel, [...(listeners.get(channel) ?? []), listener]);
    },
    close: async () => listeners.clear(),
  };
}
