/** A player who knows no game: they press what they see, and type what a form might want. */
import { fieldsOf } from '../../src/testing/discord/limits/modal.ts';
import { inlineWorkers, WorkersBusyError } from '../../src/workers/task.ts';
import { buttonsOf, selectsOf } from './messages.ts';

/** Films are slow and have their own tests, so here they fall back to stills. */
export const busyFilmWorkers = {
  ...inlineWorkers,
  run: (task, input) =>
    /film|review/i.test(task.exportName) ? Promise.reject(new WorkersBusyError()) : inlineWorkers.run(task, input),
};

/** Null if the message has nothing to press. */
export function randomControl(message, rng, avoided = []) {
  const control = [
    ...buttonsOf(message).filter(({ disabled, label }) => !disabled && !avoided.includes(label)),
    ...selectsOf(message),
  ];
  if (control.length === 0) return null;
  const { custom_id: id, options } = rng.pick(control);
  return { id, values: options && [rng.pick(options).value] };
}

export function randomTexts(modal, state, rng) {
  const square = () => `${rng.pick([...'abcdefg'])}${1 + rng.below(7)}`;
  const answer = state?.round?.word ?? state?.riddles?.[state.index].answers[0] ?? square();
  const junk = ['', '1,5', 'zzyzx', 'e', '@everyone **x**', '🐑', 'x'.repeat(4000), `${square()} down`];
  return fieldsOf(modal).map(() => rng.pick([answer, square(), rng.pick(junk)]));
}

/** One press, and the form that it opens. Gives the message it led to. */
export async function actAtRandom(world, player, message, rng, avoided) {
  const control = randomControl(message, rng, avoided);
  if (!control) return null;
  const opened = await world.discord.press(player.user, message, control.id, control.values);
  await world.idle();
  if (opened.callbackType === null) throw new Error(`${control.id} got no answer`);
  if (!opened.modal) return opened.followUps.at(-1) ?? opened.message;
  return player.submit(opened, ...randomTexts(opened.modal, (await world.session(message))?.state, rng));
}
