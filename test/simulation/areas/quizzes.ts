import { Builtin } from '../../../src/chat/controls.ts';
import { controlsOf } from '../crowd.ts';

/** Marks each finished quiz again, by docs/games/quiz.md, from the answers that its players were told had been taken. */
export class Quizzes {
  #parts;

  constructor(parts) {
    const { referee } = parts;
    this.#parts = parts;
    referee.on('finished', ({ id, game, state, log, ending }) => {
      if (game !== 'quiz') return;
      const { questions, closed, skipped, contestants, seconds } = state;
      const events = log.flatMap(({ events }) => events);
      const same = (what, found, expected) => referee.expectSame('quiz', `${what} in ${id}`, found, expected);

      if (ending.outcome.some(({ unranked }) => !unranked)) referee.count('ranked quizzes');
      for (const { player, answers } of contestants) {
        const taken = events
          .filter(({ type, to, number }) => type === 'answered' && to === player && number <= closed)
          .filter(({ number }) => !skipped.includes(number - 1))
          .map(({ number, given }) => [number - 1, given]);
        const kept = answers.map(({ index, given }) => [index, given]);
        same('the answers kept', kept, taken);
        same('the questions answered', new Map(taken).size, taken.length);

        let total = 0;
        for (const { index, given, ms, points } of answers) {
          const { choices, answers: right } = questions[index];
          const isTyped = choices.length === 0;
          // The judge may accept a slip, and the host may overrule it.
          const isRight = isTyped ? right.includes(given) || points > 0 : choices[given] === right[0];
          const half = ((seconds ?? (isTyped ? 45 : 20)) * 1000) / 4;
          total += isRight ? Math.round(5000 + (5000 * half) / (half + ms)) : 0;
          referee.count(isRight ? 'right quiz answers' : 'wrong quiz answers');
        }
        const result = ending.outcome.find((each) => each.player === player);
        same('a score', result?.score, answers.length > 0 ? total : undefined);
      }
    });
  }

  /** Chance alone seldom gets past a lobby in a short run. */
  async open() {
    const { crowd, rng, world } = this.#parts;
    const [host, ...players] = crowd.players.slice(4, 10);
    const { message } = await crowd.run(host, world.newChannel(), 'quiz', { questions: 3, pace: 'host' });
    await crowd.follow(host, message, [Builtin.start, 'start']);
    for (let question = 0; question < 3; question++) {
      const picks = controlsOf(message).filter(({ name }) => name === 'pick');
      for (const user of picks.length > 0 ? players : []) crowd.press(user, message, rng.pick(picks).id);
      await crowd.settle();
      await crowd.follow(host, message, ['reveal']);
      await crowd.follow(host, message, ['next']);
    }
  }
}
