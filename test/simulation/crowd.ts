import { builtInGames as games } from '../../src/app/games.ts';
import { SECOND } from '../../src/base/time.ts';
import { checkAgreement, exportOf } from '../../src/testing/agreement.ts';
import { fieldsOf } from '../../src/testing/discord/limits/modal.ts';
import { CALLBACK } from '../../src/testing/discord/replies.ts';
import { labelsOf, revisionShown, sessionIdOf } from '../../src/testing/messages.ts';
import { randomControl, randomTexts } from '../support/random-play.ts';

const STARTS = games.flatMap(({ id, ...game }) => {
  const modes = Object.keys(game.modes);
  const alone = game.options?.private ? [[id, { private: true }]] : [];
  return [...alone, ...modes.map((mode) => [id, modes.length > 1 ? { mode } : {}])];
});
const OTHER_COMMANDS = ['daily', 'games', 'leaderboard'].map((name) => [name, {}]);
const MESSAGES_IN_SIGHT = 14;
/** Pressed less often, so that games get somewhere. */
const RARE = [
  'Give up',
  'Leave',
  'More',
  'How to play',
  'Done',
  'Decline',
  'Cancel',
  'Start over',
  'End it',
  'Resume',
  'Hint',
];

/** The players of a simulation. */
export class Crowd {
  interactions = 0;
  #inSight = [];
  #oldViews = [];
  #forms = [];
  #waiting = [];

  constructor(world, referee, rng) {
    Object.assign(this, { world, referee, rng });
    const { discord } = world;
    const another = discord.addServer('Another');
    this.channels = [world.channel, world.newChannel({ botCanPost: false }), world.newChannel({}, another)];
    this.seats = Array.from({ length: 12 }, (_, number) => world.player(`_Player_ ${number}`));
    this.players = this.seats.map(({ user }) => user);
    discord.on('message', (message) => {
      const others = this.#inSight.filter((each) => each !== message);
      const isLive = !message.deleted && labelsOf(message).length > 0;
      this.#inSight = isLive ? [...others.slice(-MESSAGES_IN_SIGHT), message] : others;
    });
  }

  /** Chance alone seldom starts a challenge, which needs a channel with no hangman game in it. */
  async openEveryMode() {
    const { discord } = this.world;
    for (const [index, [name, options]] of STARTS.entries()) {
      const user = this.players[index % this.players.length];
      this.#send(user, discord.command(user, this.channels[index % this.channels.length], name, options));
      await this.#settle();
      for (const form of this.#forms.splice(0)) this.#submit(form);
      await this.#settle();
    }
  }

  /** Several things at once, or one double press. */
  async playRound({ expectsAnswers }) {
    const { rng, referee, world } = this;
    const { manners } = world.discord;
    const began = world.now;
    referee.beginRound();
    const forms = this.#forms.splice(0);
    const doubled = forms.length === 0 && this.#inSight.length > 0 && rng.next() < 0.3 && this.#chooseControl();
    const movesBefore = doubled && referee.movesIn(sessionIdOf(doubled.message));

    if (doubled) for (let time = 0; time < 2; time++) this.#press(doubled);
    else for (let count = 1 + rng.below(8); count > 0; count--) this.#act();
    for (const form of forms) this.#submit(form);
    const exchanges = await this.#settle();

    for (const { id, callbackType, rejected, source } of expectsAnswers ? exchanges : []) {
      // A slow line can use up Discord's three seconds, and the refused update of a deleted message its one callback.
      const wasUsedUp = world.now - began > 3 * SECOND || (source?.deleted && manners.refusalUsesInteraction);
      if (callbackType === null && !rejected && !wasUsedUp) referee.report('unanswered', id);
      if (callbackType === CALLBACK.update && revisionShown(source)) referee.checkShown(sessionIdOf(source));
    }
    // A private panel's controls, such as Shuffle, may rightly be used twice running.
    const isOnGame = doubled && /^g:[^:]+:\d/.test(doubled.id);
    // Opening a form may tell the game so, each time.
    if (
      isOnGame &&
      !exchanges.some(({ modal }) => modal) &&
      referee.movesIn(sessionIdOf(doubled.message)) > movesBefore + 1
    )
      referee.report('twice', doubled.id);
  }

  /** Whatever has happened in a channel, a player's own command, or a moderator's, leads to a new game. */
  async checkNothingIsStuck({ id }, channel) {
    const { world, rng } = this;
    await this.#settle();
    if (world.bots.length > 1) await world.restart();
    const { manners } = world.discord;
    world.discord.manners = {};
    const moderator = world.moderator.in(channel);
    const user = rng.pick(this.players);
    moderator.user = Object.assign(user, { moderator: true });
    let reply = await moderator.run(id);
    if (labelsOf(reply).includes('Start over')) reply = await moderator.confirm(reply, 'Start over');
    if (!revisionShown(reply)) this.referee.report('stuck', `${id} in ${channel.id}`);
    user.moderator = false;
    world.discord.manners = { ...manners, seed: String(rng.next()) };
  }

  /** In both servers, each player's boards, stats, history and export tell of the games that the referee saw them finish. */
  async checkAgreement() {
    const { world, referee } = this;
    for (const seat of this.seats) {
      for (const channel of [this.channels[0], this.channels.at(-1)])
        await checkAgreement(world, seat.in(channel)).catch(({ message }) => referee.report('disagreement', message));
      const exported = (await exportOf(seat)).games.filter(({ verdict }) => verdict).length;
      const seen = referee.finished.filter(({ ending }) => ending.outcome.some(({ player }) => player === seat.id));
      if (exported !== seen.length) referee.report('disagreement', `${exported} results of ${seen.length} exported`);
    }
  }

  #act() {
    const { rng } = this;
    const choice = rng.next();
    if (choice < 0.04 || this.#inSight.length === 0) {
      const [name, options] = rng.pick(rng.next() < 0.8 ? STARTS : OTHER_COMMANDS);
      const user = rng.pick(this.players);
      this.#send(user, this.world.discord.command(user, rng.pick(this.channels), name, options));
    } else if (choice < 0.12 && this.#oldViews.length > 0) {
      this.#press(rng.pick(this.#oldViews));
    } else {
      const control = this.#chooseControl();
      if (control) this.#press(control);
      if (control && rng.next() < 0.1) this.#oldViews = [...this.#oldViews.slice(-50), control];
    }
  }

  #chooseControl() {
    const { rng } = this;
    const message = { ...rng.pick(this.#inSight) };
    const control = randomControl(message, rng, rng.next() < 0.9 ? RARE : []);
    const session = this.referee.session(sessionIdOf(message));
    const seated = message.visibleTo ? [message.visibleTo] : Object.keys(session?.names ?? {});
    const isBystander = !message.visibleTo && (seated.length === 0 || rng.next() < (seated.length === 1 ? 0.2 : 0.1));
    const id = isBystander ? undefined : rng.pick(seated);
    return (
      control && { ...control, message, user: this.players.find((each) => each.id === id) ?? rng.pick(this.players) }
    );
  }

  #press({ user, message, id, values }) {
    this.#send(user, this.world.discord.press(user, message, id, values));
  }

  #submit({ user, exchange }) {
    const { modal, source } = exchange;
    const state = this.referee.session(modal.custom_id.split(':')[2])?.state;
    const texts = source && !modal.title.startsWith('Set a') ? randomTexts(modal, state, this.rng) : ['quokka', ''];
    const fields = Object.fromEntries(fieldsOf(modal).map(({ custom_id }, index) => [custom_id, texts[index]]));
    this.#send(user, this.world.discord.submit(user, exchange, fields));
  }

  #send(user, begun) {
    this.interactions++;
    this.#waiting.push({ user, begun });
  }

  async #settle() {
    const waiting = this.#waiting.splice(0);
    await this.world.idle();
    this.world.discord.abandonPending();
    const exchanges = await Promise.all(waiting.map(({ begun }) => begun));
    for (const [index, exchange] of exchanges.entries()) {
      if (exchange.modal) this.#forms.push({ user: waiting[index].user, exchange });
    }
    return exchanges;
  }
}
