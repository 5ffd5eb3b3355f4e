import { dayOf } from '../../../src/base/time.ts';
import { gameOf } from '../referee.ts';

/** Everyone gets the same puzzle and one attempt at it, and results and streaks tell of those attempts. */
export class Dailies {
  #parts;
  #attempts = new Map();
  #results;

  constructor(parts) {
    const { referee } = parts;
    const seeds = new Map();
    const daysPlayed = new Map();
    this.#parts = parts;
    this.#results = referee.follow('daily-result');

    referee.on('started', (session) => {
      const { origin, game, locale, seed, starter } = session;
      if (origin?.competition !== 'daily') return;
      const puzzle = [origin.ref, game, gameOf(session).daily.differsByLanguage && locale].join('/');
      if (seeds.has(puzzle)) referee.count('daily puzzles shared');
      else seeds.set(puzzle, seed);
      referee.expectSame('daily', `the puzzle ${puzzle}`, seed, seeds.get(puzzle));
      if (this.#attempts.has(`${origin.ref}/${game}/${starter}`)) referee.report('daily', `a second try at ${puzzle}`);
    });

    referee.on('finished', (session) => {
      const { origin, game, starter, ending, log } = session;
      if (origin?.competition !== 'daily' || ending.outcome.length === 0) return;
      const [day, today] = [Number(origin.ref), dayOf(ending.at)];
      this.#attempts.set(`${day}/${game}/${starter}`, session);
      if (today > day + 1 || log.at(-1).kind === 'stop') return;
      const days = [...(daysPlayed.get(starter) ?? []), day];
      daysPlayed.set(starter, days);
      let streak = 0;
      while (days.includes(Math.max(...days) - streak)) streak++;
      referee.expectSame('daily', `the streak after ${session.id}`, ending.notes.daily, streak);
      referee.count('daily streaks');
    });
  }

  /** Chance alone seldom has two people open one puzzle. */
  async open() {
    const { crowd } = this.#parts;
    for (const [index, user] of crowd.players.slice(0, 5).entries()) {
      const { message } = await crowd.run(user, crowd.channels[0], 'daily');
      if (message) crowd.press(user, message, `c:daily:play:${index < 3 ? 'hangman' : 'battleships'}`);
    }
  }

  check() {
    const expected = [...this.#attempts]
      .filter(([, { origin, ending }]) => dayOf(ending.at) <= Number(origin.ref) + 1)
      .map(([key, { id, location, ending }]) => [`${location.serverId}/${key}`, [id, ending.outcome[0].score]]);
    const stored = [...this.#results].map(([key, { sessionId, score }]) => [key, [sessionId, score]]);
    this.#parts.referee.expectSame('daily', 'the results', new Map(stored), new Map(expected));
  }
}
