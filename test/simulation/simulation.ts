/**
 * Many players at every game at once, while the store, Discord, the clock and the bot itself misbehave. The seed fixes
 * every choice; how simultaneous presses interleave is left to real sockets.
 */

import { builtInGames as games } from '../../src/app/games.ts';
import { createRng } from '../../src/base/rng.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/base/time.ts';
import { CALLBACK } from '../../src/testing/discord/replies.ts';
import { createMemoryBackend } from '../../src/testing/memory-backend.ts';
import { busyFilmWorkers } from '../support/random-play.ts';
import { World } from '../support/world.ts';
import { Crowd } from './crowd.ts';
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

/** `tamper` wraps the back end beneath the referee's notice, to plant a bug. Play stops at a finding, or one of kind `until`. */
export async function simulate({
  seed,
  interactions,
  hasBadManners = false,
  tamper = (backend) => backend,
  until = null,
}) {
  const rng = createRng(seed);
  const referee = new Referee();
  const backend = unreliable(tamper(referee.watch(createMemoryBackend())), createRng(`${seed}:store`));
  const options = { seed, backend, workers: busyFilmWorkers, keepsRequests: false, env: { LOG_LEVEL: 'error' } };
  const world = await World.open({ ...options, discord: { keptBytes: 32 * 2 ** 20 } });
  const { discord } = world;
  const crowd = new Crowd(world, referee, rng);
  const tally = { restarts: 0, faultyRounds: 0, clockJumps: 0, contested: 0 };
  discord.on('message', (message) => referee.see(message, world.bots.length));
  discord.on('breach', (breach) => {
    // Of two processes, one may clear away a reply that it never posted, because the other's answer came first.
    const isOthersReply = world.bots.length > 1 && breach.method === 'DELETE' && breach.code === 10008;
    if (!isOthersReply) referee.report('breach', breach);
  });
  discord.on('request', ({ path, status, body }) => {
    const isDeferral = [CALLBACK.deferReply, CALLBACK.deferUpdate].includes(body?.type);
    if (world.bots.length < 2 || !isDeferral || status !== 400) return;
    referee.contested.add(path.split('/')[2]);
    tally.contested++;
  });

  async function restart() {
    tally.restarts++;
    await world.stopBots();
    world.now += rng.pick([0, SECOND, 5 * MINUTE]);
    // Two processes hear every press, as in a rolling deploy.
    for (let count = rng.next() < 0.25 ? 2 : 1; count > 0; count--) await world.startBot(options.env);
  }

  async function playRound() {
    const trouble = rng.next();
    const isCrash = trouble < 0.004;
    if (trouble < 0.06) backend.failureRate = 0.15;
    if (isCrash) discord.fail({ path: /./, status: 404, code: 10062, times: 999 });
    if (trouble > 0.94) discord.fail({ path: rng.pick([/callback/, /webhooks|channels/]), ...rng.pick(SEND_FAILURES) });
    const isFaulty = trouble < 0.06 || trouble > 0.94;
    tally.faultyRounds += Number(isFaulty);

    await crowd.playRound({ expectsAnswers: !isFaulty });
    backend.failureRate = 0;
    discord.clearFaults();
    // A follow-up that is answered with a 502 is never sent again, so the bot rightly logs it.
    const errors = world.takeErrors().filter(({ err }) => !(hasBadManners && err?.status === 502));
    if (!isFaulty) for (const { err } of errors) referee.report('error', err.stack);
    // Chance alone may leave a short run without a restart.
    const isOverdue = tally.restarts === 0 && crowd.interactions > interactions / 2;
    if (isCrash || isOverdue || rng.next() < 0.002) await restart();
  }

  try {
    await crowd.openEveryMode();
    if (hasBadManners) discord.manners = { ...BAD_MANNERS, seed };
    while (crowd.interactions < interactions && !referee.findings.some(({ kind }) => kind === (until ?? kind))) {
      await playRound();
      const jumps = rng.next() < 0.02;
      tally.clockJumps += Number(jumps);
      world.now += jumps ? rng.pick(CLOCK_JUMPS) : rng.below(2 * SECOND);
      if (rng.next() < 0.3) await world.pass(0);
      if (rng.next() < 0.005) await crowd.checkNothingIsStuck(rng.pick(games), rng.pick(crowd.channels));
    }
    for (const game of games) for (const channel of crowd.channels) await crowd.checkNothingIsStuck(game, channel);
    await checkBoards(world, referee);
    // Every game still open ends for standing idle, and is counted too.
    await world.pass(31 * DAY);
    await checkBoards(world, referee);
    discord.manners = {};
    if (until === null || until === 'disagreement') await crowd.checkAgreement();
    for (const shown of world.garbled) referee.report('garbled', shown);
  } finally {
    await world.close();
  }
  const modes = new Set(referee.finished.map(({ game, mode }) => `${game} ${mode}`));
  return {
    ...tally,
    findings: referee.findings,
    interactions: crowd.interactions,
    games: referee.finished.length,
    modes,
  };
}
