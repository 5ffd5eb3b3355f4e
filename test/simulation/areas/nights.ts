const LINE_UPS = ['hangman, quiz', 'hangman, riddle, quiz', 'quiz, hangman, hangman'];

/** A night plays one round at a time and ends once, with a table and a podium that its rounds add up to. */
export class Nights {
  #parts;
  #nights = new Map();
  #lines;

  constructor(parts) {
    const { referee } = parts;
    this.#parts = parts;
    this.#lines = referee.follow('night-line');
    referee.on('finished', ({ origin, ending }) => {
      if (origin?.competition === 'night' && ending.outcome.some(({ score }) => score > 0))
        referee.count('night rounds scored');
    });
    referee.follow('night', (night, previous) => {
      const before = this.#nights.get(night.id);
      const isUndone = before && (night.round < before.round || (before.phase === 'over' && night.phase !== 'over'));
      if (isUndone || (!before && previous && previous.phase !== 'over')) referee.report('night', { night, previous });
      this.#nights.set(night.id, night);
      const open = this.#roundsOf(night).filter(({ ending }) => !ending);
      referee.expectSame('night', `open rounds of ${night.id}`, open.length, Number(night.phase === 'playing'));
      for (const { id, locale } of open) referee.expectSame('language', `the round ${id}`, locale, night.locale);
    });
  }

  open() {
    return this.#start(this.#parts.crowd.channels[0], LINE_UPS[0]);
  }

  async act() {
    const { rng, crowd, referee } = this.#parts;
    if (rng.next() < 0.006) await this.#start(rng.pick(crowd.channels), rng.pick(LINE_UPS));
    // A short run needs at least one round played to its end.
    for (const { id, round } of referee.counts['night rounds scored'] ? [] : this.#nights.values())
      await crowd.follow(rng.pick(crowd.players), crowd.messageOf(`${id}-${round}`), ['letter', 'pick']);
  }

  check() {
    const { referee, posts } = this.#parts;
    for (const night of this.#nights.values()) {
      const same = (what, found, expected) => referee.expectSame('night', `${what} of ${night.id}`, found, expected);
      same('the phase', night.phase, 'over');
      const totals = {};
      for (const { ending } of this.#roundsOf(night)) {
        const best = Math.max(1, ...(ending?.outcome ?? []).map(({ score }) => score));
        for (const { player, score } of ending?.outcome ?? [])
          totals[player] = (totals[player] ?? 0) + Math.round((100 * score) / best);
      }
      const lines = [...this.#lines.values()].filter((line) => line.night === night.id);
      same('the table', Object.fromEntries(lines.map(({ player, score }) => [player, score])), totals);

      const podium = posts.announcement(`night-table/${night.id}/${night.round}/over`);
      if (podium === undefined) continue;
      const shown = [...podium.matchAll(/ · \*\*(\d+)\*\*$/gm)].map(([, score]) => Number(score));
      const scores = Object.values(totals).sort((a, b) => b - a);
      same('the podium', shown, scores[0] > 0 ? scores.slice(0, Math.max(3, shown.length)) : []);
      if (scores[0] > 0) referee.count('nights won');
    }
  }

  #roundsOf({ id, rounds }) {
    return rounds.flatMap((_, round) => this.#parts.referee.session(`${id}-${round}`) ?? []);
  }

  #start(channel, games) {
    const { rng, crowd } = this.#parts;
    return crowd.run(rng.pick(crowd.players), channel, 'night', { games });
  }
}
