import { fieldsOf } from '../../src/testing/discord/limits/modal.ts';
import { buttonId, labelsOf, selectsOf } from './messages.ts';

/** A user of the stand-in. Each action waits for `settled`, and gives the last message that it led to. */
export class Player {
  constructor(discord, user, channel, settled) {
    Object.assign(this, { discord, user, channel, settled, id: user.id });
  }

  /** The same person, typing in another channel. */
  in(channel) {
    return new Player(this.discord, this.user, channel, this.settled);
  }

  async run(command, options = {}) {
    return shownBy(await this.#act(this.discord.command(this.user, this.channel, command, options)));
  }

  /** Runs a command that opens a form, and fills its fields in order. */
  async runWithForm(command, options, ...texts) {
    return this.submit(await this.#act(this.discord.command(this.user, this.channel, command, options)), ...texts);
  }

  /** Looks under More for a button that isn't on the message. */
  async press(message, label) {
    const holder = await this.#holderOf(message, label);
    return this.pressId(holder, buttonId(holder, label));
  }

  async #holderOf(message, label) {
    const labels = labelsOf(message);
    return !labels.includes(label) && labels.includes('More') ? this.press(message, 'More') : message;
  }

  async pressId(message, id, values?) {
    return shownBy(await this.#act(this.discord.press(this.user, message, id, values)));
  }

  pick(message, value) {
    return this.pressId(message, selectsOf(message)[0].custom_id, [value]);
  }

  async open(message, label) {
    const holder = await this.#holderOf(message, label);
    return this.#act(this.discord.press(this.user, holder, buttonId(holder, label)));
  }

  async submit(opened, ...texts) {
    if (!opened.modal) throw new Error(`No form opened: ${JSON.stringify(opened.message?.components)}`);
    const names = fieldsOf(opened.modal).map(({ custom_id }) => custom_id);
    const fields = Object.fromEntries(texts.map((text, index) => [names[index], text]));
    return shownBy(await this.#act(this.discord.submit(this.user, opened, fields)));
  }

  /** Presses a button that opens a form, and fills its fields in order. */
  async type(message, label, ...texts) {
    return this.submit(await this.open(message, label), ...texts);
  }

  async suggestions(command, option, typed = '') {
    const asked = this.discord.autocomplete(this.user, this.channel, command, { [option]: typed }, option);
    return (await this.#act(asked)).choices.map(({ value }) => value);
  }

  /** Presses a button that asks first, and says yes. */
  async confirm(message, label) {
    const question = await this.press(message, label);
    return this.press(question, labelsOf(question).find((each) => each.startsWith('Yes')) ?? 'Yes');
  }

  giveUp(message) {
    return this.confirm(message, 'Give up');
  }

  async #act(begun) {
    await this.settled(begun);
    const exchange = await begun;
    if (exchange.callbackType === null) throw new Error('The bot did not answer');
    return exchange;
  }
}

function shownBy(exchange) {
  return exchange.followUps.at(-1) ?? exchange.message;
}
