import { type DestinationStream, type Logger, pino } from 'pino';
import type { Log } from '../base/host.ts';

/** Discord's errors carry the request's address, with its token, and its body, which may hold a game's secret. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const { code, status } = error as { code?: unknown; status?: unknown };
  return { type: error.name, message: error.message, code, status, stack: error.stack };
}

export function createLog(level: string, destination?: DestinationStream): Logger {
  const options = {
    level,
    base: undefined,
    serializers: { err: describeError },
    formatters: { level: (label: string) => ({ level: label }) },
  };
  return pino({ ...options, timestamp: pino.stdTimeFunctions.isoTime }, destination);
}

/** Wraps a host's own logger, so that it is handed no token or secret either. */
export function withSafeErrors(log: Log): Log {
  const at = (level: keyof Log) => (fields: object, message: string) =>
    log[level]('err' in fields ? { ...fields, err: describeError(fields.err) } : fields, message);
  return { debug: at('debug'), info: at('info'), warn: at('warn'), error: at('error') };
}
