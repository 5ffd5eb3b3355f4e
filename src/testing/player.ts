import { fieldsOf } from './discord/limits/modal.ts';
import type { Channel, Exchange, Message, OptionValue, StandIn, User } from './discord/stand-in.ts';
import { buttonId, labelsOf, selectsOf } from './messages.ts';

type Options = Record<string, OptionValue>;
/** Resolves once the bot has done all that it will about an interaction. */
type Settled = (begun: Promise<Exchange>) => Promise<void>;

/**
 * A user of the stand-in. Each action waits for the bot, and gives the last message that it led to.
 * Messages change in place, so a game's message always shows the latest move.
 */
export class Player {
  readonly id: string;
  readonly user: User;
  readonly channel: Channel;
  readonly #discord: StandIn;
  readonly #settled: Settled;

  /** A `Table` makes its own players. Without one, an action waits only for the bot's first answer. */
  constructor(discord: StandIn, user: User, channel: Channel, settled: Settled = async () => {}) {
    this.id = user.id;
    this.user = user;
    this.channel = channel;
    this.#discord = discord;
    this.#settled = settled;
  }

  /** The same person, typing in another channel. */
  in(channel: Channel): Player {
    return new Player(this.#discord, this.user, channel, this.#settled);
  }

  /** Runs a slash command, such as `hangman` or `parlour pack list`. */
  async run(command: string, options: Options = {}): Promise<Message> {
    return shownBy(await this.#act(this.#discord.command(this.user, this.channel, command, options)));
  }

  /** Runs a command that opens a form, and fills its fields in order. */
  async runWithForm(command: string, options: Options, ...texts: string[]): Promise<Message> {
    return this.submit(await this.#act(this.#discord.command(this.user, this.channel, command, options)), ...texts);
  }

  /** Looks under More for a button that isn't on the message. */
  async press(message: Message, label: string): Promise<Message> {
    return shownBy(await this.open(message, label));
  }

  /** Takes any id, whether or not the message has it. */
  async pressId(message: Message, id: string, values?: string[]): Promise<Message> {
    return shownBy(await this.openId(message, id, values));
  }

  /** Picks from the message's first select. */
  pick(message: Message, value: string): Promise<Message> {
    const [select] = selectsOf(message);
    if (!select) throw new Error('That message has no select');
    return this.pressId(message, select.custom_id, [value]);
  }

  /** Presses a button and leaves its form open, for `submit`. */
  async open(message: Message, label: string): Promise<Exchange> {
    const labels = labelsOf(message);
    const holder = !labels.includes(label) && labels.includes('More') ? await this.press(message, 'More') : message;
    return this.openId(holder, buttonId(holder, label));
  }

  openId(message: Message, id: string, values?: string[]): Promise<Exchange> {
    return this.#act(this.#discord.press(this.user, message, id, values));
  }

  async submit(opened: Exchange, ...texts: string[]): Promise<Message> {
    if (!opened.modal) throw new Error(`No form opened: ${JSON.stringify(opened.message?.components)}`);
    const filled = fieldsOf(opened.modal).slice(0, texts.length);
    const fields = Object.fromEntries(filled.map(({ custom_id }, index) => [custom_id, texts[index] ?? '']));
    return shownBy(await this.#act(this.#discord.submit(this.user, opened, fields)));
  }

  /** Presses a button that opens a form, and fills its fields in order. */
  async type(message: Message, label: string, ...texts: string[]): Promise<Message> {
    return this.submit(await this.open(message, label), ...texts);
  }

  async suggestions(command: string, option: string, typed = ''): Promise<(string | number)[]> {
    const asked = this.#discord.autocomplete(this.user, this.channel, command, { [option]: typed }, option);
    return ((await this.#act(asked)).choices ?? []).map(({ value }) => value);
  }

  /** Presses a button that asks first, and says yes. */
  async confirm(message: Message, label: string): Promise<Message> {
    const question = await this.press(message, label);
    return this.press(question, labelsOf(question).find((each) => each.startsWith('Yes')) ?? 'Yes');
  }

  giveUp(message: Message): Promise<Message> {
    return this.confirm(message, 'Give up');
  }

  async #act(begun: Promise<Exchange>): Promise<Exchange> {
    await this.#settled(begun);
    const exchange = await begun;
    if (exchange.rejected) throw new Error('The message no longer has that control');
    if (exchange.callbackType === null) throw new Error('The bot did not answer');
    return exchange;
  }
}

export function shownBy({ followUps, message, source }: Exchange): Message {
  const shown = followUps.at(-1) ?? message ?? source;
  if (!shown) throw new Error('The bot showed no message. If it opened a form, use `runWithForm`.');
  return shown;
}
