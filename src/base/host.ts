/** The two ways of telling whoever runs Parlour about something. */

/** Something the host has to put right. Its message is one line that says what to do, and is shown without a stack. */
export class SetupError extends Error {
  override name = 'SetupError';
}

/** A pino logger fits, and so does `console`. */
export type Log = Record<'debug' | 'info' | 'warn' | 'error', (fields: object, message: string) => void>;
