export interface Refusal {
  ok: false;
  /** Written for the player: it is shown to them as it stands. */
  reason: string;
}

export type Result<T> = { ok: true; value: T } | Refusal;

export function ok<T>(value: T): Result<T> {
  return { ok: true, value };
}

export function refuse(reason: string): Refusal {
  return { ok: false, reason };
}
