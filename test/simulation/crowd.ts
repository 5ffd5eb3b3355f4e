import { builtInGames as games } from '../../src/app/games.ts';
import { SECOND } from '../../src/base/time.ts';
import { Builtin, parseGameControl, parsePageControl, parsePendingControl } from '../../src/chat/controls.ts';
import { savePack } from '../../src/packs/shelf.ts';
import { checkAgreement, exportOf } from '../../src/testing/agreement.ts';
import { fieldsOf } from '../../src/testing/discord/limits/modal.ts';
import { CALLBACK } from '../../src/testing/discord/replies.ts';
import { buttonsOf, revisionShown, selectsOf, sessionIdOf } from '../../src/testing/messages.ts';
import { randomTyping } from '../../src/testing/random-play.ts';
import { answersTo } from '../support/random-play.ts';

const STARTS = games.flatMap(({ id, ...game }) => {
  const modes = Object.keys(game.modes);
  const alone = game.options?.private ? [[id, { private: true }]] : [];
  return [...alone, ...modes.map((mode) => [id, modes.length > 1 ? { mode } : {}])];
});
const OTHER_STARTS = [
  ['quiz', { questions: 2, teams: 2 }],
  ['quiz', { questions: 3, pace: 'host' }],
  ['quiz', { pack: 'trivia' }],
  ['hangman', { language: 'tr' }],
  ['riddle', { language: 'pl' }],
];
const OTHER_COMMANDS = [
  ['daily', {}],
  ['daily', {}],
  ['games', {}],
  ['leaderboard', {}],
  ['leaderboard', { period: 'season' }],
];
/** The bundled questions are all multiple choice. */
const TRIVIA = [
  { riddle: 'Which river runs through Cairo?', answers: ['Nile'] },
  { riddle: 'Which planet has the widest rings?', answers: ['Saturn'] },
  { riddle: 'Which gas do plants take in?', answers: ['Carbon dioxide'] },
];
const MESSAGES_IN_SIGHT = 14;
/** Controls that are pressed less often, so that games get somewhere. They go by name, since labels vary by language. */
const RARE = [
  ...[Builtin.askToGiveUp, Builtin.more, Builtin.help, Builtin.done, Builtin.resume],
  ...['leave', 'decline', 'hint', 'cancel', 'pause', 'clear', 'manage', 'ask-to-end', 'ask-to-call-off', 'start-over'],
];

function nameOf(id) {
  return parsePendingControl(id) ? 'start-over' : (parseGameControl(id) ?? parsePageControl(id))?.name;
}

export function controlsOf(message) {
  return [...buttonsOf(message), ...selectsOf(message)].flatMap(({ custom_id: id, disabled, options }) =>
    id && !disabled ? [{ id, name: nameOf(id), options }] : [],
  );
}

/** The players of a simulation. */
export class Crowd {
  interactions = 0;
  #inSight = [];
  /** The messages of games that a competition started, which are kept in sight until they end. */
  #featured = new Map();
  #oldViews = [];
  #forms = [];
  #waiting = [];

  constructor(world, referee, rng) {
    Object.assign(this, { world, referee, rng });
    const { discord } = world;
    const another = discord.addServer('Another');
    this.channels = [world.channel, world.newChannel({ botCanPost: false }), world.newChannel({}, another)];
    this.seats = [...'ABCDEFGHIJKL'].map((letter) => world.player(`_Player_ ${letter}`)).concat(world.moderator);
    this.players = this.seats.map(({ user }) => user);
    discord.on('message', (message) => {
      const others = this.#inSight.filter((each) => each !== message);
      // Under /me they could delete their data, which no recount could follow.
      const isLive = !message.deleted && message.cause?.command !== 'me' && controlsOf(message).length > 0;
      const session = referee.session(sessionIdOf(message));
      if (isLive && session?.origin && !session.ending) this.#featured.set(message.id, message);
      else this.#featured.delete(message.id);
      this.#inSight = isLive ? [...others.slice(-MESSAGES_IN_SIGHT), message] : others;
    });
  }

  /** Chance alone seldom starts a challenge, which needs a channel with no hangman game in it. */
  async openEveryMode() {
    const { discord } = this.world;
    for (const { server } of this.channels) await savePack(this.world.store, server.id, 'trivia', 'riddles', TRIVIA);
    for (const [index, [name, options]] of STARTS.entries()) {
      const user = this.players[index % this.players.length];
      this.#send(user, discord.command(user, this.channels[index % this.channels.length], name, options));
      await this.settle();
      for (const form of this.#forms.splice(0)) this.#submit(form);
      await this.settle();
    }
  }

  isNamedIn(text, player) {
    return text.replaceAll('\\', '').includes(this.players.find(({ id }) => id === player).name);
  }

  /** One interaction, with nothing else going on. */
  async alone(user, begun) {
    this.#send(user, begun);
    return (await this.settle()).at(-1);
  }

  run(user, channel, name, options) {
    return this.alone(user, this.world.discord.command(user, channel, name, options));
  }

  /** Presses the controls with these names in turn, each on the reply to the last. One that isn't there is passed over. */
  async follow(user, message, names) {
    let shown = message;
    for (const name of names) {
      const controls = shown ? controlsOf(shown).filter((each) => each.name === name) : [];
      if (controls.length === 0) continue;
      // Any sooner, and it would be taken for the second half of a double tap.
      this.world.now += SECOND / 2;
      const pressing = this.world.discord.press(user, { ...shown }, this.rng.pick(controls).id);
      shown = (await this.alone(user, pressing)).message;
    }
  }

  /** The public one, of a game that a competition started. */
  messageOf(sessionId) {
    return [...this.#featured.values()].findLast((message) => !message.ephemeral && sessionIdOf(message) === sessionId);
  }

  /** Joins the next round's presses. */
  press(user, message, id, values) {
    this.#press({ user, message: { ...message }, id, values });
  }

  /** Several things at once, or one double press. */
  async playRound() {
    const { rng, referee, world } = this;
    const { manners } = world.discord;
    const began = world.now;
    const forms = this.#forms.splice(0);
    const isQuiet = forms.length + this.#waiting.length === 0;
    const doubled = isQuiet && this.#inSight.length > 0 && rng.next() < 0.3 && this.#chooseControl();
    const movesBefore = doubled && referee.movesIn(sessionIdOf(doubled.message));

    if (doubled) for (let time = 0; time < 2; time++) this.#press(doubled);
    else for (let count = 1 + rng.below(8); count > 0; count--) this.#act();
    for (const form of forms) this.#submit(form);
    const exchanges = await this.settle();

    for (const { id, callbackType, rejected, source } of referee.isFaulty ? [] : exchanges) {
      // A slow line can use up Discord's three seconds, and the refused update of a deleted message its one callback.
      const wasUsedUp = world.now - began > 3 * SECOND || (source?.deleted && manners.refusalUsesInteraction);
      if (callbackType === null && !rejected && !wasUsedUp) referee.report('unanswered', id);
      if (callbackType === CALLBACK.update && revisionShown(source)) referee.checkShown(sessionIdOf(source));
    }
    // A private panel's controls, such as Shuffle, may rightly be used twice running.
    const isOnGame = doubled && /^g:[^:]+:\d/.test(doubled.id);
    // Opening a form, or a quiz's Overrule panel, may tell the game so each time.
    if (!isOnGame || referee.wasFormSent || nameOf(doubled.id) === 'review') return;
    const id = sessionIdOf(doubled.message);
    if (referee.movesIn(id) > movesBefore + 1) referee.report('twice', { control: doubled.id, ...referee.outline(id) });
  }

  /** Whatever has happened in a channel, a player's own command, or a moderator's, leads to a new game. */
  async checkNothingIsStuck({ id }, channel) {
    const { world, rng } = this;
    await this.settle();
    const { manners } = world.discord;
    world.discord.manners = {};
    const seat = rng.pick(this.seats).in(channel);
    const wasModerator = seat.user.moderator;
    seat.user.moderator = true;
    const startOver = (message) => controlsOf(message).find(({ name }) => name === 'start-over')?.id;
    let reply = await seat.run(id);
    // Start over asks before it ends a game.
    for (let asked = 0; asked < 2 && startOver(reply); asked++) reply = await seat.pressId(reply, startOver(reply));
    if (!revisionShown(reply)) this.referee.report('stuck', `${id} in ${channel.id}`);
    seat.user.moderator = wasModerator;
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
      const [name, options] = rng.pick(rng.pick([STARTS, STARTS, STARTS, OTHER_STARTS, OTHER_COMMANDS]));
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
    const isFeatured = this.#featured.size > 0 && rng.next() < 0.3;
    const message = { ...rng.pick(isFeatured ? [...this.#featured.values()].slice(-6) : this.#inSight) };
    const isCareless = rng.next() < 0.1;
    const controls = controlsOf(message).filter(({ name }) => isCareless || !RARE.includes(name));
    if (controls.length === 0) return null;
    const { id, options } = rng.pick(controls);
    const session = this.referee.session(sessionIdOf(message));
    if (!session || session.ending) this.#featured.delete(message.id);
    const seated = message.visibleTo ? [message.visibleTo] : Object.keys(session?.names ?? {});
    const isBystander = !message.visibleTo && (seated.length === 0 || rng.next() < (seated.length === 1 ? 0.2 : 0.1));
    const player = isBystander ? undefined : rng.pick(seated);
    const user = this.players.find((each) => each.id === player) ?? rng.pick(this.players);
    return { user, message, id, values: options && [rng.pick(options).value] };
  }

  #press({ user, message, id, values }) {
    this.referee.emit('press', id);
    this.#send(user, this.world.discord.press(user, message, id, values));
  }

  #submit({ user, exchange }) {
    const { modal } = exchange;
    const state = this.referee.session(modal.custom_id.split(':')[2])?.state;
    const answers = state?.questions?.[state.index]?.answers ?? answersTo(state);
    const texts = parsePendingControl(modal.custom_id) ? ['quokka', ''] : randomTyping(modal, answers, this.rng);
    const fields = Object.fromEntries(fieldsOf(modal).map(({ custom_id }, index) => [custom_id, texts[index]]));
    this.#send(user, this.world.discord.submit(user, exchange, fields));
  }

  #send(user, begun) {
    this.interactions++;
    this.#waiting.push({ user, begun });
  }

  async settle() {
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
