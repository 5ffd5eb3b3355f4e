import { SECOND } from '../../../src/base/time.ts';
import { Builtin } from '../../../src/chat/controls.ts';
import { openingOf, playOn } from '../../../src/games/herd/live/drive.ts';
import { nextTap } from '../../../src/games/herd/web/demo.ts';
import { TICK_MS } from '../../../src/sdk/live.ts';
import { buttonsOf } from '../../../src/testing/messages.ts';
import { gameOf } from '../referee.ts';

const MAX_VISITS = 3;
/** Pages cost far more than presses, so after this many inputs they get one for every twenty interactions. */
const FIRST_INPUTS = 200;
const STARTS = [{ live: true }, { live: true, level: 1 }, { dogs: 2, level: 1 }];
const asJson = (value) => JSON.parse(JSON.stringify(value));
const flockOf = ({ sheep }) => sheep.map(({ id, x, y }) => [id, Math.round(x * 10), Math.round(y * 10)]).join(' ');

/**
 * Players follow their links to any process, over real sockets, and herd or fire there while others play in chat.
 * A page shows what is saved, or at most a second more, and a herding result is what its replay and its frames come to.
 */
export class Rooms {
  #parts;
  #links = [];
  #visits = [];
  /** By game, and then by step: where its pages were shown the flock. */
  #seen = new Map();
  #endedHerds = [];
  #sharedHerd;

  constructor(parts) {
    this.#parts = parts;
    parts.world.discord.on('message', (message) => {
      const link = message.ephemeral && message.edits === 0 && buttonsOf(message).find(({ url }) => url?.includes('#'));
      if (link && !message.deleted) this.#links.push(link.url);
      const offer = !message.ephemeral && buttonsOf(message).find(({ custom_id: id }) => id?.includes(':!live:'));
      const session = offer && parts.referee.session(offer.custom_id.split(':')[1]);
      if (session?.mode === 'together' && !session.ending) this.#sharedHerd = { message, id: offer.custom_id };
    });
    parts.referee.on('finished', (session) => session.game === 'herd-live' && this.#endedHerds.push(session));
  }

  async open() {
    const { crowd } = this.#parts;
    const [user, channel] = [crowd.players.at(-2), crowd.channels[0]];
    await crowd.run(user, channel, 'herd', STARTS[0]);
    await crowd.follow(user, (await crowd.run(user, channel, 'battleships')).message, [Builtin.live]);
  }

  async act() {
    const { rng, crowd } = this.#parts;
    if (this.#sharedHerd && rng.next() < 0.2) {
      crowd.press(rng.pick(crowd.players), this.#sharedHerd.message, this.#sharedHerd.id);
      this.#sharedHerd = undefined;
    }
    if (rng.next() < 0.008)
      await crowd.run(rng.pick(crowd.players), rng.pick(crowd.channels), 'herd', rng.pick(STARTS));
  }

  /** A second in every room. */
  async play() {
    const { rng, referee, processes, crowd } = this.#parts;
    const isAffordable = (referee.counts['page inputs'] ?? 0) < FIRST_INPUTS + crowd.interactions / 20;
    const room = isAffordable || this.#visits.some(({ sight }) => sight?.view.dogs > 1) ? MAX_VISITS : 0;
    for (const link of this.#links.splice(0)) if (this.#visits.length < room) await this.#signIn(link);
    for (const visit of this.#visits) if (!visit.page?.isOpen) await this.#connect(visit);
    if (this.#visits.length > 0) {
      await this.#catchUp();
      for (const visit of this.#visits) if (visit.sight && visit.page.isOpen) await this.#move(visit);
      await this.#catchUp();
      await processes.runTimers(SECOND);
      await this.#catchUp();
    }
    for (const session of this.#endedHerds.splice(0)) this.#checkReplay(session);

    for (const visit of [...this.#visits]) {
      const step = visit.page.isOpen && visit.frame?.step;
      if (step > referee.session(visit.sight?.id)?.state.drive?.step + SECOND / TICK_MS)
        referee.report('live', `${visit.sight.id} showed step ${step}, over a second ahead of the store`);
      const isLeaving = visit.sight?.isOver || visit.isRefused || --visit.roundsLeft <= 0;
      if (isLeaving) this.#visits.splice(this.#visits.indexOf(visit), 1);
      if (!isLeaving && rng.next() > 0.02) continue;
      visit.page.socket.terminate();
      await visit.page.closed;
    }
  }

  check() {
    for (const session of this.#endedHerds.splice(0)) this.#checkReplay(session);
  }

  async #signIn(link) {
    const { rng, processes } = this.#parts;
    const { ticket } = await (await rng.pick(processes.sites).signIn(link)).json().catch(() => ({}));
    if (ticket) this.#visits.push({ ticket, roundsLeft: 60, sent: 0 });
  }

  async #connect(visit) {
    const { rng, referee, processes } = this.#parts;
    if (visit.page) referee.count('pages reconnected');
    const page = await rng.pick(processes.sites).greet(visit.ticket);
    Object.assign(visit, { page, sight: undefined, frame: undefined });
    // A reason in words is for good.
    page.closed.then((why) => Object.assign(visit, { isRefused: typeof why === 'string' }));
  }

  async #move(visit) {
    const { rng, referee } = this.#parts;
    const { page, sight, frame } = visit;
    const input = (input) => page.say({ type: 'input', input });
    if (sight.game === 'battleships') return this.#command(visit);
    const dog = frame?.dogs[sight.view.players.indexOf(sight.you)];
    if (!dog || frame.phase === 'over') return;
    referee.count('page inputs');
    if (frame.phase === 'waiting') return input({ type: 'ready' });
    if (rng.next() < 0.02) return input({ type: 'pause' });
    const flock = frame.sheep.map(([, x, y]) => ({ x: x / 10, y: y / 10 }));
    const to = nextTap(sight.view.puzzle.field, dog, flock);
    input({ type: 'go', to, step: frame.step + rng.below(4), number: ++visit.sent });
  }

  async #command(visit) {
    const { rng, referee } = this.#parts;
    const { page, sight } = visit;
    const square = { column: rng.below(7), row: rng.below(7) };
    const command = rng.next() < 0.7 ? { type: 'fire', square } : { type: rng.pick(['accept', 'shuffle', 'ready']) };
    visit.roundsLeft -= 3;
    const before = referee.movesIn(sight.id);
    const refusal = await page.send(command).catch(() => 'closed');
    referee.count('page inputs');
    if (referee.isFaulty || refusal === 'closed') return;
    const same = (what, found, expected) => referee.expectSame('live', `${what} in ${sight.id}`, found, expected);
    same(`the moves saved for ${command.type}`, referee.movesIn(sight.id) - before, refusal ? 0 : 1);
    if (refusal) return;
    await this.#catchUp();
    const session = referee.session(sight.id);
    if (page.isOpen) same('the view', visit.sight.view, asJson(gameOf(session).rules.view(session.state, sight.you)));
    referee.count('page commands saved');
  }

  /** The servers have dealt with all that the pages said, and the pages have heard what came of it. */
  async #catchUp() {
    const open = () => this.#visits.filter(({ page }) => page.isOpen);
    await Promise.allSettled(open().map(({ page }) => page.caughtUp()));
    await this.#parts.world.idle();
    await Promise.allSettled(open().map(({ page }) => page.caughtUp()));
    for (const visit of this.#visits) {
      for (const { sight, frame } of visit.page.heard.splice(0)) {
        visit.sight = sight ?? visit.sight;
        if (!frame || !visit.sight) continue;
        visit.frame = frame;
        const seen = this.#seen.get(visit.sight.id) ?? [];
        this.#seen.set(visit.sight.id, seen);
        // After a crash the game goes back to its last checkpoint, and these steps are played and seen again.
        seen[frame.step] = frame.sheep.join(' ');
      }
    }
  }

  #checkReplay({ id, state: { puzzle, dogs, cues, drive } }) {
    const { referee } = this.#parts;
    const seen = this.#seen.get(id) ?? [];
    this.#seen.delete(id);
    const differing = [];
    const replayed = playOn(puzzle, openingOf(puzzle, dogs), cues, drive.step, (now) => {
      if (seen[now.step] === undefined) return;
      if (seen[now.step] !== flockOf(now)) differing.push(now.step);
      referee.count('frames matched with a replay');
    });
    referee.expectSame('live', `the steps of ${id} that its replay shows otherwise`, differing.slice(0, 5), []);
    referee.expectSame('live', `the end of the replay of ${id}`, asJson(replayed), drive);
    if (drive.sheep.length === 0) referee.count('live flocks penned');
  }
}
