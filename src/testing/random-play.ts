/** A player who knows no game: they press what they see, and type what a form might want. */
import type { Rng } from '../base/rng.ts';
import { parseGameControl } from '../chat/controls.ts';
import { fieldsOf, type Modal } from './discord/limits/modal.ts';
import type { Message } from './discord/model.ts';
import { buttonsOf, selectsOf } from './messages.ts';
import { type Player, shownBy } from './player.ts';

/** `avoided` holds buttons' labels or control names. Null if the message has nothing else to press. */
export function randomControl(
  message: Message,
  rng: Rng,
  avoided: readonly string[] = [],
): { id: string; values?: string[] } | null {
  const buttons = buttonsOf(message).flatMap(({ custom_id: id, disabled, label }) =>
    !id || disabled || avoided.some((each) => each === label || each === parseGameControl(id)?.name) ? [] : [id],
  );
  const controls = [...buttons, ...selectsOf(message).filter(({ disabled }) => !disabled)];
  if (controls.length === 0) return null;
  const control = rng.pick(controls);
  return typeof control === 'string'
    ? { id: control }
    : { id: control.custom_id, values: [rng.pick(control.options).value] };
}

/** For each field: one of the answers, a square, or nonsense. */
export function randomTyping(modal: Modal, answers: readonly string[], rng: Rng): string[] {
  const square = () => `${rng.pick([...'abcdefg'])}${1 + rng.below(7)}`;
  const answer = answers.length > 0 ? rng.pick(answers) : square();
  const junk = ['', '1,5', 'zzyzx', 'e', '@everyone **x**', '🐑', 'x'.repeat(4000), `${square()} down`];
  return fieldsOf(modal).map(() => rng.pick([answer, square(), rng.pick(junk)]));
}

/** One press, and the form that it opens. Gives the message it led to, or null if there was nothing to press. */
export async function actAtRandom(
  player: Player,
  message: Message,
  rng: Rng,
  { avoided = [], answers = [] }: { avoided?: readonly string[]; answers?: readonly string[] } = {},
): Promise<Message | null> {
  const control = randomControl(message, rng, avoided);
  if (!control) return null;
  const opened = await player.openId(message, control.id, control.values);
  return opened.modal ? player.submit(opened, ...randomTyping(opened.modal, answers, rng)) : shownBy(opened);
}
