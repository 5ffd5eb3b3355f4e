import { Builtin } from '../../../src/chat/controls.ts';
import { controlsOf } from '../crowd.ts';

function winnerOf({ log, names, ending }) {
  const { cause, player: quitter } = log.at(-1);
  if (cause === 'gave-up') return Object.keys(names).find((player) => player !== quitter);
  return ending.outcome.find(({ verdict }) => verdict === 'won')?.player;
}

/** A match goes to whoever won its duel, no result changes, and each tournament ends with the champion they make. */
export class Tournaments {
  #parts;
  #tournaments;
  #entrants;
  /** By tournament and match, for those that were called. */
  #sides = new Map();
  /** Matches that a moderator has tried to settle. */
  #rulings = new Set();

  constructor(parts) {
    const { referee } = parts;
    this.#parts = parts;
    this.#entrants = referee.follow('tournament-entrant');
    this.#tournaments = referee.follow('tournament', (saved, before) => before && this.#changed(saved, before));
    referee.on('press', (id) => {
      const [, tournament, match] = /^c:tournament:settle:(.*):(.*):/.exec(id) ?? [];
      if (match) this.#rulings.add(`${tournament}/${match}`);
    });
  }

  async open() {
    const { crowd, world } = this.#parts;
    const { message } = await crowd.run(world.moderator.user, crowd.channels.at(-1), 'tournament');
    for (const user of crowd.players.slice(0, 3)) await crowd.follow(user, message, ['join']);
    await crowd.follow(world.moderator.user, message, ['start']);
  }

  async act() {
    const { rng, crowd } = this.#parts;
    if (rng.next() < 0.006) await this.#start(rng.pick(crowd.channels), rng.pick(['knockout', 'round-robin']));
    for (const { live } of [...this.#tournaments.values()]) for (const match of live) await this.#hurry(match);
  }

  check() {
    const { referee, posts, crowd } = this.#parts;
    for (const tournament of this.#tournaments.values()) {
      const { id, phase, calledOff, size } = tournament;
      referee.expectSame('tournament', `the phase of ${id}`, phase, 'over');
      const post = size > 0 ? posts.announcement(`tournament-end/${id}`) : undefined;
      if (post === undefined) continue;
      const named = this.#playersOf(tournament).flatMap((player, seed) => (crowd.isNamedIn(post, player) ? seed : []));
      const deserving = calledOff ? [] : this.#deserving(tournament);
      const isRight = deserving.length === 0 ? named.length === 0 : named.length === 1 && deserving.includes(named[0]);
      if (!isRight) referee.report('tournament', { post, deserving, tournament });
      referee.count('champions', named.length);
    }
  }

  #changed(tournament, before) {
    const { referee } = this.#parts;
    const { id, results, live, gone, locale } = tournament;
    const same = (what, found, expected) => referee.expectSame('tournament', `${what} of ${id}`, found, expected);
    same('the earlier results', { ...results, ...before.results }, results);
    if (before.phase === 'over') same('the ending', { ...tournament, messageId: null }, { ...before, messageId: null });
    else if (tournament.phase === 'over' && !tournament.calledOff && this.#deserving(tournament).length > 0)
      referee.count('tournaments played out');
    const playing = live.flatMap(({ sides }) => sides);
    same('those playing', playing, [...new Set(playing)]);

    for (const match of live) {
      this.#sides.set(`${id}/${match.id}`, match.sides);
      const duel = referee.session(match.sessionId);
      if (duel) referee.expectSame('language', `the duel ${duel.id}`, duel.locale, locale);
    }
    const players = this.#playersOf(tournament);
    for (const match of before.live.filter((each) => each.id in results)) {
      const duel = referee.session(match.sessionId);
      if (duel && !duel.ending) referee.report('tournament', `${duel.id} outlives its match`);
      const winner = duel?.ending && winnerOf(duel);
      const isOverridden = this.#rulings.has(`${id}/${match.id}`) || gone.includes(players.indexOf(winner));
      if (!winner || isOverridden) continue;
      same(`the winner of ${match.id}`, players[results[match.id]], winner);
      referee.count('matches won in play');
    }
  }

  /** The seeds that the results allow as champion. The tie-breaks of a round robin have tests of their own. */
  #deserving({ id, format, size, results, gone }) {
    const seeds = Array.from({ length: size }, (_, seed) => seed).filter((seed) => !gone.includes(seed));
    const matches = Object.entries(results).map(([match, result]) => ({
      sides: this.#sides.get(`${id}/${match}`) ?? [],
      result,
    }));
    if (format === 'knockout') {
      const through = ({ sides, result }) => (result === 'draw' ? Math.min(...sides) : result);
      return seeds.filter((seed) => matches.every((match) => !match.sides.includes(seed) || through(match) === seed));
    }
    this.#parts.referee.expectSame('tournament', `the matches of ${id}`, matches.length, (size * (size - 1)) / 2);
    const worth = ({ sides, result }, seed) =>
      result === seed ? 2 : Number(result === 'draw' && sides.includes(seed));
    const points = (seed) => matches.reduce((total, match) => total + worth(match, seed), 0);
    return seeds.filter((seed) => points(seed) === Math.max(1, ...seeds.map(points)));
  }

  #playersOf({ id, tickets }) {
    return tickets.map((ticket) => this.#entrants.get(`${id}/${ticket}`)?.id);
  }

  /** Random presses seldom sink a fleet, so most duels end when someone gives up. */
  async #hurry({ sessionId }) {
    const { rng, crowd, referee } = this.#parts;
    const isFirst = !referee.counts['tournaments played out'];
    const message = rng.next() < (isFirst ? 0.5 : 0.05) && crowd.messageOf(sessionId);
    if (!message) return;
    const players = crowd.players.filter(({ id }) => id in referee.session(sessionId).names);
    for (const user of players) await crowd.follow(user, message, ['accept']);
    if (rng.next() < 0.3)
      await crowd.follow(rng.pick(players), message, [Builtin.more, Builtin.askToGiveUp, Builtin.end]);
  }

  /** Several join at once, among the next round's presses. */
  async #start(channel, format) {
    const { rng, crowd } = this.#parts;
    const { message } = await crowd.run(rng.pick(crowd.players), channel, 'tournament', { format, starts: '1m' });
    const join = message && controlsOf(message).find(({ name }) => name === 'join');
    for (const user of join ? rng.shuffled(crowd.players).slice(0, 2 + rng.below(3)) : [])
      crowd.press(user, message, join.id);
  }
}
