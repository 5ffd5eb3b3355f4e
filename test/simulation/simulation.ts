/**
 * Many players at every game at once, while the store, Discord, the clock and the bot itself misbehave. The seed fixes
 * every choice; how simultaneous presses interleave is left to real sockets.
 */

import { setImmediate as nextTurn } from 'node:timers/promises';
import { builtInGames as games } from '../../src/app/games.ts';
import { createRng } from '../../src/base/rng.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/base/time.ts';
import { DiscordApi } from '../../src/discord/api.ts';
import { StoreError } from '../../src/store/errors.ts';
import { createMemoryBackend } from '../../src/testing/memory-backend.ts';
import { busyFilmWorkers } from '../support/random-play.ts';
import { World } from '../support/world.ts';
import { Dailies } from './areas/dailies.ts';
import { Languages } from './areas/languages.ts';
import { Nights } from './areas/nights.ts';
import { Posts } from './areas/posts.ts';
import { Quizzes } from './areas/quizzes.ts';
import { Requests } from './areas/requests.ts';
import { Rooms } from './areas/rooms.ts';
import { Seasons } from './areas/seasons.ts';
import { Tournaments } from './areas/tournaments.ts';
import { Crowd } from './crowd.ts';
import { Processes } from './processes.ts';
import { checkBoards } from './recount.ts';
import { Referee } from './referee.ts';

const SEND_FAILURES = [
  { status: 500 },
  { status: 502, afterApplying: true },
  { status: 503, code: 130000, times: 4 },
  { status: 429, retryAfter: 0.001 },
  { status: 404, code: 10062, times: 2 },
  { status: 403, code: 50013, times: 2 },
];
const CLOCK_JUMPS = [20 * SECOND, 45 * SECOND, MINUTE, 2 * MINUTE, 3 * MINUTE, 16 * MINUTE, HOUR, DAY];
/** Until then the clock makes only short jumps, so that the first competitions are played. */
const STEADY_INTERACTIONS = 600;
const DRAWS_ONE_IN = 20;
const BAD_MANNERS = {
  latencyMs: [20, 250],
  uplinkBitsPerSecond: 5_000_000,
  editLimit: { count: 5, perMs: 5 * SECOND, holds: true },
  oldEditLimit: { count: 3, perMs: HOUR },
  lateFailureRate: 0.02,
  refusalUsesInteraction: true,
  checksControlIds: true,
};

/** Reads and commits fail at `failureRate`, and half of the commits that fail have landed. */
function unreliable(backend, rng) {
  const maybeFail = () => {
    if (rng.next() < wrapped.failureRate) throw new Error('The store was made to fail');
  };
  const wrapped = {
    ...backend,
    failureRate: 0,
    async read(keys) {
      maybeFail();
      return backend.read(keys);
    },
    async commit(changes) {
      maybeFail();
      const landed = await backend.commit(changes);
      maybeFail();
      return landed;
    },
  };
  return wrapped;
}

/** Drawing would take a quarter of the time, so most pictures are a recent one sent again. Gives the way to undo this. */
function drawFewerPictures() {
  const { render } = DiscordApi.prototype;
  const recent = [];
  let asked = 0;
  const thinned = (picture) => async (workers) => {
    if (asked++ % DRAWS_ONE_IN !== 0 && recent.length > 1) return recent[asked % recent.length];
    const image = await picture.draw(workers);
    if (recent.push(image) > 5) recent.shift();
    return image;
  };
  DiscordApi.prototype.render = function (screen, ...rest) {
    const parts = screen.parts?.map((part) => (part.draw ? { ...part, draw: thinned(part) } : part));
    return render.call(this, parts ? { ...screen, parts } : screen, ...rest);
  };
  return () => Object.assign(DiscordApi.prototype, { render });
}

/**
 * `tamper` wraps the back end beneath the referee's notice, to plant a bug. Play stops at a finding, or one of kind
 * `until`, or when `onRound` returns true. The final checks run however it stopped.
 */
export async function simulate({
  seed,
  interactions,
  hasBadManners = false,
  transport = 'gateway',
  tamper = (backend) => backend,
  until = null,
  onRound = () => false,
}) {
  const rng = createRng(seed);
  const referee = new Referee();
  const backend = unreliable(tamper(referee.watch(createMemoryBackend())), createRng(`${seed}:store`));
  const options = { seed, transport, backend, workers: busyFilmWorkers, keepsRequests: false, starts: false };
  const world = await World.open({ ...options, discord: { keptBytes: 32 * 2 ** 20 } });
  const { discord } = world;
  const processes = new Processes(world);
  const crowd = new Crowd(world, referee, rng);
  const parts = { world, referee, rng, crowd, processes, posts: new Posts({ world, referee }) };
  const [languages, rooms] = [new Languages(parts), new Rooms(parts)];
  const requests = transport === 'http' && new Requests(parts);
  const areas = [languages, rooms, ...[Quizzes, Seasons, Dailies, Nights, Tournaments].map((Area) => new Area(parts))];
  if (requests) areas.push(requests);
  referee.listenTo(discord, processes);
  const hasFound = () => referee.findings.some(({ kind }) => kind === (until ?? kind));

  /** In a crash, nothing more reaches the store. */
  async function restart({ isCrash = false, count = requests || rng.next() < 0.25 ? 2 : 1 } = {}) {
    referee.count('restarts');
    backend.failureRate = Number(isCrash);
    await processes.stop();
    backend.failureRate = 0;
    if (isCrash) world.takeErrors();
    world.now += rng.pick([0, SECOND, 5 * MINUTE]);
    await processes.start(count);
    referee.emit('restarted');
  }

  async function stopOneMidway() {
    referee.count('rolling restarts');
    for (let turns = rng.below(8); turns > 0; turns--) await nextTurn();
    await processes.stopOldest();
  }

  /** A job that the store fails is tried again at its next tick. */
  async function runJobs() {
    await world.pass(0).catch((error) => {
      if (!(referee.isFaulty && error instanceof StoreError)) throw error;
    });
    await world.idle();
  }

  async function playRound() {
    referee.beginRound();
    for (const area of areas) await area.act?.();
    const isRolling = requests && rng.next() < (referee.counts['rolling restarts'] ? 0.004 : 0.05);
    if (isRolling) await processes.start(1);
    const trouble = isRolling ? 0.5 : rng.next();
    const isCrash = trouble < 0.004;
    if (trouble < 0.06) backend.failureRate = 0.15;
    if (isCrash) discord.fail({ path: /./, status: 404, code: 10062, times: 999 });
    if (trouble > 0.94) discord.fail({ path: rng.pick([/callback/, /webhooks|channels/]), ...rng.pick(SEND_FAILURES) });
    referee.isFaulty = trouble < 0.06 || trouble > 0.94;
    if (referee.isFaulty) referee.count('faulty rounds');

    await Promise.all([crowd.playRound(), isRolling && stopOneMidway()]);
    if (requests) requests.review();
    await rooms.play();
    const jumps = rng.next() < (referee.counts['clock jumps'] ? 0.02 : 0.1);
    if (jumps) referee.count('clock jumps');
    world.now += jumps
      ? rng.pick(CLOCK_JUMPS.slice(0, crowd.interactions < STEADY_INTERACTIONS ? 2 : undefined))
      : rng.below(2 * SECOND);
    if (rng.next() < 0.3) await runJobs();

    backend.failureRate = 0;
    discord.clearFaults();
    // A follow-up that is answered with a 502 is never sent again, so the bot rightly logs it.
    const errors = world.takeErrors().filter(({ err }) => !(hasBadManners && err?.status === 502));
    if (!referee.isFaulty) for (const { err, msg } of errors) referee.report('error', err?.stack ?? msg);
    referee.isFaulty = false;
    // Chance alone may leave a short run without a restart.
    const isOverdue = !referee.counts.restarts && crowd.interactions > interactions / 2;
    if (isCrash || isOverdue || rng.next() < 0.002) await restart({ isCrash });
  }

  async function checkNothingIsStuck(game, channel) {
    if (processes.areOverlapping) await restart({ count: 1 });
    await crowd.checkNothingIsStuck(game, channel);
  }

  async function checkTheEnd() {
    for (const game of games) for (const channel of crowd.channels) await checkNothingIsStuck(game, channel);
    await checkBoards(world, referee);
    discord.manners = {};
    // Competitions play themselves out, and then every game still open ends for standing idle, and is counted too.
    for (let minutes = 0; minutes < 60; minutes += 2) await world.pass(2 * MINUTE);
    await world.pass(31 * DAY);
    await world.pass(MINUTE);
    await checkBoards(world, referee);
    for (const area of areas) await area.check?.();
    if (until === null || until === 'disagreement') {
      await languages.reset();
      await crowd.checkAgreement();
    }
    for (const shown of world.garbled) referee.report('garbled', shown);
  }

  const drawAllPictures = drawFewerPictures();
  let played = null;
  try {
    await processes.start(requests ? 2 : 1);
    await crowd.openEveryMode();
    for (const area of areas) await area.open?.();
    if (hasBadManners) discord.manners = { ...BAD_MANNERS, seed };
    while (crowd.interactions < interactions && !hasFound() && !onRound(crowd.interactions, referee.counts)) {
      await playRound();
      if (rng.next() < 0.005) await checkNothingIsStuck(rng.pick(games), rng.pick(crowd.channels));
    }
    played = crowd.interactions;
    if (until === null || !hasFound()) await checkTheEnd();
  } catch (error) {
    referee.report('thrown', error.stack);
  } finally {
    drawAllPictures();
    await processes.stop();
    await world.close();
  }
  return {
    findings: referee.findings,
    counts: { interactions: played ?? crowd.interactions, games: referee.finished.length, ...referee.counts },
    modes: new Set(referee.finished.map(({ game, mode }) => `${game} ${mode}`)),
  };
}
