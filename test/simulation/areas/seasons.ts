import { CAPPED_BOARDS, readBoard, recount } from '../recount.ts';

/** A season's boards count the games that finished in it, and its titles go once to those who top them. */
export class Seasons {
  #parts;
  #seasons;
  #titles;
  #seasonOfGame = new Map();

  constructor(parts) {
    const { referee } = parts;
    this.#parts = parts;
    this.#titles = referee.follow('title', (_, before, id) => before && referee.report('season', `${id} given again`));
    this.#seasons = referee.follow('season', (season, before, id) => {
      if (before?.isJudged) referee.expectSame('season', id, season, before);
    });
    referee.on('finished', ({ id, location, ending }) => {
      const running = this.#runningIn(location.serverId).filter(({ endsAt }) => ending.at < (endsAt ?? Infinity));
      if (running.length > 1) referee.report('season', 'two at once');
      this.#seasonOfGame.set(id, running[0]?.number);
    });
  }

  open() {
    return this.#startOrEnd(this.#parts.crowd.channels[0]);
  }

  async act() {
    const { rng, crowd } = this.#parts;
    if (rng.next() < 0.005) await this.#startOrEnd(rng.pick([crowd.channels[0], crowd.channels.at(-1)]));
  }

  async check() {
    const { referee, world, posts } = this.#parts;
    for (const [id, { serverId, number, endsAt, endedAt, isJudged }] of this.#seasons) {
      const same = (what, found, expected) => referee.expectSame('season', `${what} of ${id}`, found, expected);
      same('the judging', isJudged, endedAt !== null || world.now >= (endsAt ?? Infinity));
      const finished = referee.finished.filter(({ location }) => location.serverId === serverId);
      const boards = recount(finished, (session) => this.#seasonOfGame.get(session.id) === number);
      const post = isJudged ? posts.announcement(`season-end/${id}`) : undefined;
      for (const board of CAPPED_BOARDS) {
        same(board, await readBoard(world.store, serverId, board, `season-${number}`), boards[board]);
        const best = Math.max(1, ...Object.values(boards[board]));
        const leaders = Object.keys(boards[board]).filter((player) => isJudged && boards[board][player] === best);
        const holders = [...this.#titles].flatMap(([key, { player }]) =>
          key.startsWith(`${id}/${board}/`) ? player : [],
        );
        same(`the ${board} title`, holders.sort(), leaders.sort());
        referee.count('season titles', holders.length);
        for (const player of post === undefined ? [] : leaders)
          if (!this.#parts.crowd.isNamedIn(post, player)) referee.report('season', `${player} is not in ${post}`);
      }
    }
  }

  #runningIn(serverId) {
    return [...this.#seasons.values()].filter((season) => season.serverId === serverId && season.endedAt === null);
  }

  async #startOrEnd(channel) {
    const { rng, crowd, world } = this.#parts;
    const { user } = world.moderator;
    const [running] = this.#runningIn(channel.server.id);
    if (!running) {
      const terms = { name: 'Cup', days: 1 + rng.below(3), repeat: rng.next() < 0.5 };
      return crowd.run(user, channel, 'parlour season start', terms);
    }
    const { message } = await crowd.run(user, channel, 'parlour season end');
    if (message) crowd.press(user, message, `c:parlour:end-season:${running.number}`);
  }
}
