/** What random play needs to know about the built-in games. */
import { randomTyping } from '../../src/testing/random-play.ts';
import { inlineWorkers, WorkersBusyError } from '../../src/workers/task.ts';

export { randomControl } from '../../src/testing/random-play.ts';

/** Films are slow and have their own tests, so here they fall back to stills. */
export const busyFilmWorkers = {
  ...inlineWorkers,
  run: (task, input) =>
    /film|review|replay/i.test(task.exportName)
      ? Promise.reject(new WorkersBusyError())
      : inlineWorkers.run(task, input),
};

/** The word or the riddle's answer, in a game that has one. */
export function answersTo(state) {
  return state?.round ? [state.round.word] : (state?.riddles?.[state.index].answers.slice(0, 1) ?? []);
}

export function randomTexts(modal, state, rng) {
  return randomTyping(modal, answersTo(state), rng);
}
