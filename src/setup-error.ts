/** Something the host has to put right. Its message is one line that says what to do, and is shown without a stack. */
export class SetupError extends Error {
  override name = 'SetupError';
}
