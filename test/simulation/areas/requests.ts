/** Over HTTP, both processes take presses, none goes untaken in a rolling restart, and a request sent again is refused. */
export class Requests {
  #parts;
  #lost = 0;

  constructor(parts) {
    this.#parts = parts;
  }

  /** Call it after each round's presses. */
  review() {
    const { world, referee } = this.#parts;
    const { endpoints } = world.discord;
    if (!referee.isFaulty) referee.expectSame('http', 'requests that nobody took', endpoints.lost, this.#lost);
    this.#lost = endpoints.lost;
  }

  async act() {
    const { world, referee, rng, crowd } = this.#parts;
    if (referee.counts['repeated requests'] && rng.next() > 0.03) return;
    const { endpoints } = world.discord;
    await crowd.run(rng.pick(crowd.players), rng.pick(crowd.channels), rng.pick(['hangman', 'games']));
    for (const { endpointUrl } of world.bots) {
      const { status } = await endpoints.send(endpointUrl, endpoints.last);
      if (status < 400) referee.report('http', `a repeated request got ${status}`);
      referee.count('repeated requests');
    }
    await world.idle();
  }

  check() {
    const { world, referee } = this.#parts;
    referee.count('processes that took requests', world.discord.endpoints.accepted.size);
  }
}
