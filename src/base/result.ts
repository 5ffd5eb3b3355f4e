/** Something to say, in no language yet: the code of a sentence in a catalogue, and the values that go into it. */
export interface Phrase {
  code: string;
  args?: Readonly<Record<string, string | number | Phrase>>;
}

/** A "no" that the player is to hear about. Faults are thrown instead. */
export interface Refusal extends Phrase {
  ok: false;
}

export type Result<T> = { ok: true; value: T } | Refusal;

export function ok<T>(value: T): Result<T> {
  return { ok: true, value };
}

export function isRefusal(value: object): value is Refusal {
  return 'ok' in value && value.ok === false;
}
