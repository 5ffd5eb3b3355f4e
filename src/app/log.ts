import { type DestinationStream, type Logger, pino } from 'pino';

export type Log = Logger;

/** Discord's errors carry the request's address, with its token, and its body, which may hold a game's secret. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const { code, status } = error as { code?: unknown; status?: unknown };
  return { type: error.name, message: error.message, code, status, stack: error.stack };
}

export function createLog(level: string, destination?: DestinationStream): Log {
  const options = {
    level,
    base: undefined,
    serializers: { err: describeError },
    formatters: { level: (label: string) => ({ level: label }) },
  };
  return pino({ ...options, timestamp: pino.stdTimeFunctions.isoTime }, destination);
}
