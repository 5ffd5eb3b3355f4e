import { randomBytes } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { createServer, type Server as HttpServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type Clock, SECOND } from '../../base/time.ts';
import { Activities } from './activities.ts';
import { Admin } from './admin.ts';
import { Buckets } from './buckets.ts';
import { Endpoints } from './endpoints.ts';
import { type Delay, type Failure, Faults } from './faults.ts';
import { Gateway } from './gateway.ts';
import { commandData, type FieldValue, type OptionValue, pressData, Resolver, submitData } from './inputs.ts';
import { INTERACTION, type Interaction, Interactions } from './interactions.ts';
import { ENTRY_POINT } from './limits/commands.ts';
import { Line, type Manners, type Sleep } from './manners.ts';
import { Messages } from './messages.ts';
import type {
  Attachment,
  Breach,
  Channel,
  Command,
  Exchange,
  Message,
  Role,
  Server,
  StandInEvents,
  User,
} from './model.ts';
import { channelJson } from './payloads.ts';
import { Registry } from './registry.ts';
import { restHandler } from './rest.ts';
import { makeRoutes } from './routes.ts';
import { timedIds } from './snowflakes.ts';
import { type ChannelOptions, type RoleOptions, type SavedWorld, type UserOptions, World } from './world.ts';

export type { Attachment, Breach, Channel, Command, Exchange, Message, Role, Server, Upload, User } from './model.ts';
export type { FieldValue, Manners, OptionValue };

const KEPT_BREACHES = 1000;
const KEPT_BYTES = 256 * 2 ** 20;
const SAVED_TOKENS = 2000;

/** A token's messages are the very objects in `messages`, so copy it in a way that keeps shared references. */
export interface SavedChat {
  messages: Message[];
  tokens: [token: string, Interaction][];
  world?: SavedWorld;
}

export interface StandInOptions {
  /** Drives ids, timestamps and the 3-second and 15-minute limits. */
  clock?: Clock;
  port?: number;
  /** The shard count that `/gateway/bot` advises. */
  shards?: number;
  /** How long, in real time, a user waits for the bot's first answer. */
  patienceMs?: number;
  /** Past this much of messages and their files, the one longest untouched counts as deleted. */
  keptBytes?: number;
  /** False leaves `edited_timestamp` unset, as Discord may when an edit changes only components. */
  datesEdits?: boolean;
  manners?: Manners;
  /** How the manners' delays pass. Real time if left out; with a fake clock, give `fakeSleep`. */
  sleep?: Sleep;
}

/** A strict Discord on loopback. The bot's side is REST, a gateway and signed requests; the users' side is this class. */
export class StandIn extends EventEmitter<StandInEvents> {
  readonly apiUrl: string;
  readonly token = `stand-in.${randomBytes(24).toString('base64url')}`;
  /** The first thousand; the `breach` event carries every one. */
  readonly breaches: Breach[] = [];
  readonly #world = new World();
  readonly botUser = this.#world.bot;
  readonly applicationId = this.botUser.id;
  /** The application's settings in the developer portal, by their names in Discord's API. */
  readonly portal = this.#world.portal;
  /** Permissions, roles, pins, threads and events. */
  readonly admin: Admin;
  readonly activities: Activities;
  /** Where interactions go in place of the gateway, once an address is added. */
  readonly endpoints: Endpoints;
  readonly #registry = new Registry(this.applicationId);
  readonly #faults = new Faults();
  readonly #server: HttpServer;
  readonly #gateway: Gateway;
  readonly #line: Line;
  readonly #messages: Messages;
  readonly #interactions: Interactions;

  static async start(options: StandInOptions = {}): Promise<StandIn> {
    // Longer than any client keeps a connection idle, so the server never closes one just as it is reused.
    const server = createServer({ keepAliveTimeout: 600 * SECOND }).listen(options.port ?? 0, '127.0.0.1');
    await once(server, 'listening');
    return new StandIn(server, options);
  }

  private constructor(server: HttpServer, options: StandInOptions) {
    super();
    const {
      clock = Date.now,
      shards = 1,
      patienceMs = 10 * SECOND,
      keptBytes = KEPT_BYTES,
      datesEdits = true,
    } = options;
    const address = `127.0.0.1:${(server.address() as AddressInfo).port}`;
    const world = this.#world;
    const nextId = timedIds(clock);
    const line = new Line(clock, options.sleep);
    line.manners = options.manners ?? {};
    this.#line = line;
    const gateway = new Gateway(server, `ws://${address}`, world, this.token, line, (shardId) =>
      this.emit('ready', shardId),
    );
    const messages = new Messages({
      bot: world.bot,
      clock,
      nextId,
      keptBytes,
      datesEdits,
      channelOf: (id) => world.channels.get(id),
      origin: `http://${address}`,
      onChange: (message) => this.emit('message', message),
    });
    const endpoints = new Endpoints(world.portal, clock, line);
    this.endpoints = endpoints;
    const interactions = new Interactions({ clock, nextId, gateway, endpoints, line, bot: world.bot, patienceMs });
    const onCommands = () => this.emit('commands');
    const onChange = () => this.emit('server');
    this.activities = new Activities(nextId, onChange);
    const handler = restHandler({
      token: this.token,
      routes: makeRoutes({
        world,
        messages,
        interactions,
        activities: this.activities,
        registry: this.#registry,
        gatewayUrl: gateway.url,
        shards,
        clock,
        nextId,
        onCommands,
        onChange,
        onThread: (thread) => this.#announce(thread, 'CREATE'),
      }),
      faults: this.#faults,
      line,
      buckets: new Buckets(line),
      onRefusal: (path) => interactions.noteRefusal(path),
      fileAt: (path) => messages.fileAt(path),
      onFault: (path) => interactions.excuse(path),
      onRequest: (record) => this.emit('request', record),
      onBreach: (breach) => {
        if (this.breaches.length < KEPT_BREACHES) this.breaches.push(breach);
        this.emit('breach', breach);
      },
    });
    this.apiUrl = `http://${address}/api`;
    this.#server = server.on('request', handler);
    this.admin = new Admin(world, messages, clock, onChange);
    this.#gateway = gateway;
    this.#messages = messages;
    this.#interactions = interactions;
  }

  get manners(): Manners {
    return this.#line.manners;
  }

  /** Replaces them all, and starts their seed again. */
  set manners(manners: Manners) {
    this.#line.manners = manners;
    this.emit('manners');
  }

  /** Global and server commands together; the latter have a `guild_id`. */
  get commands(): Command[] {
    return this.#registry.all;
  }

  get identifies(): number {
    return this.#gateway.identifies;
  }

  get connections(): number {
    return this.#gateway.connections;
  }

  /** How many interactions have been sent by the gateway, counting one for each connection that it reached. */
  get deliveries(): number {
    return this.#interactions.deliveries;
  }

  addUser(name: string, options: UserOptions = {}): User {
    return this.#world.addUser(name, options);
  }

  /** Give it to a user by putting its id in their `roles`. */
  addRole(name: string, options: RoleOptions = {}): Role {
    return this.#world.addRole(name, options);
  }

  /** With `commandsOnly`, the server has the app's commands but not the bot's user. */
  addServer(
    name: string,
    { commandsOnly = false, botInstalled = !commandsOnly }: Partial<Pick<Server, 'commandsOnly' | 'botInstalled'>> = {},
  ): Server {
    const server = Object.assign(this.#world.addServer(name, botInstalled), { commandsOnly });
    if (botInstalled) this.#gateway.announce(server);
    return server;
  }

  addBot(server: Server): void {
    server.botInstalled = true;
    this.#gateway.announce(server);
  }

  removeBot(server: Server): void {
    server.botInstalled = false;
    this.#gateway.dispatch(server.id, 'GUILD_DELETE', { id: server.id });
  }

  addChannel(server: Server, name: string, options: ChannelOptions = {}): Channel {
    const channel = this.#world.addChannel(server, name, options);
    this.#announce(channel, 'CREATE');
    return channel;
  }

  dmChannel(user: User): Channel {
    return this.#world.dmChannel(user);
  }

  deleteChannel(channel: Channel): void {
    for (const thread of this.admin.threads(channel)) this.deleteChannel(thread);
    channel.deleted = true;
    for (const message of this.#messages.inChannel(channel.id)) this.deleteMessage(message);
    this.#announce(channel, 'DELETE');
  }

  /** Puts back a message saved from another run. */
  restoreMessage(saved: Message): Message {
    return this.#messages.add({ ...saved });
  }

  /** The latest messages that fit in `maxBytes`, and the tokens that still work. The other messages count as deleted. */
  saveChat(maxBytes: number): SavedChat {
    const kept = new Set(this.#messages.latest(maxBytes));
    const saved = (message: Message): Message =>
      kept.has(message) ? message : { ...message, deleted: true, components: [], attachments: [] };
    const tokens = this.#interactions.unexpired().slice(0, SAVED_TOKENS);
    return {
      world: this.#world.save(),
      messages: [...kept],
      tokens: tokens.map(([token, interaction]) => {
        const { source, message, followUps } = interaction.exchange;
        const messages = {
          source: source && saved(source),
          message: message && saved(message),
          followUps: followUps.map(saved),
        };
        return [token, { ...interaction, exchange: { ...interaction.exchange, ...messages } }];
      }),
    };
  }

  /** Add the same users and channels first, in the same order. */
  restoreChat({ messages, tokens, world }: SavedChat): void {
    if (world) this.#world.restore(world);
    for (const message of messages) this.#messages.add(message);
    for (const [token, interaction] of tokens.toReversed()) {
      const channel = this.#world.channels.get(interaction.channel.id) ?? interaction.channel;
      this.#interactions.restore(token, { ...interaction, channel });
    }
  }

  deleteMessage({ id }: Message): void {
    this.#messages.delete(id);
  }

  /** The public messages and the viewer's ephemeral ones, oldest first. */
  messages(channel: Channel, viewer?: User): Message[] {
    return this.#messages.inChannel(channel.id).filter(({ visibleTo }) => !visibleTo || visibleTo === viewer?.id);
  }

  message(id: string): Message | undefined {
    return this.#messages.get(id);
  }

  /** The file at the path of an attachment's URL. */
  fileAt(path: string): Attachment | undefined {
    return this.#messages.fileAt(path);
  }

  command(user: User, channel: Channel, name: string, options: Record<string, OptionValue> = {}): Promise<Exchange> {
    const data = commandData(this.#registry.offeredIn(channel), name, options, null, this.#resolver(user, channel));
    return this.#interactions.begin({ type: INTERACTION.command, user, channel, data, command: name });
  }

  /** Runs the Activity's Entry Point command, as when its handler is the bot. */
  entryPoint(user: User, channel: Channel): Promise<Exchange> {
    const command = this.commands.find(({ type }) => type === ENTRY_POINT);
    if (!command) throw new Error('The application has no Entry Point command.');
    const { id, name, type } = command;
    return this.#interactions.begin({
      type: INTERACTION.command,
      user,
      channel,
      data: { id, name, type },
      command: name,
    });
  }

  autocomplete(
    user: User,
    channel: Channel,
    name: string,
    options: Record<string, OptionValue>,
    focused: string,
  ): Promise<Exchange> {
    const data = commandData(this.#registry.offeredIn(channel), name, options, focused, this.#resolver(user, channel));
    return this.#interactions.begin({ type: INTERACTION.autocomplete, user, channel, data });
  }

  /** Takes any custom id and any snapshot of a message, so that a test can forge a press or repeat one. */
  press(user: User, message: Message, customId: string, values?: string[]): Promise<Exchange> {
    const channel = this.#world.channel(message.channelId);
    const data = pressData(message, customId, values, this.#resolver(user, channel));
    const live = this.message(message.id) ?? { ...message, deleted: true };
    return this.#interactions.begin({
      type: INTERACTION.component,
      user,
      channel,
      data,
      controlId: customId,
      source: { seen: message, live },
    });
  }

  submit(
    user: User,
    { modal, channelId, source: live }: Exchange,
    fields: Record<string, FieldValue>,
  ): Promise<Exchange> {
    if (!modal) throw new Error('That interaction opened no modal.');
    const channel = this.#world.channel(channelId);
    const data = submitData(modal, fields, this.#resolver(user, channel));
    return this.#interactions.begin({
      type: INTERACTION.modalSubmit,
      user,
      channel,
      data,
      source: live && { seen: live, live },
    });
  }

  /** Resolves every exchange still waiting for the bot, as unanswered. */
  abandonPending(): void {
    this.#interactions.abandonPending();
  }

  fail(failure: Failure): void {
    this.#faults.fail(failure);
  }

  delay(delay: Delay): void {
    this.#faults.delay(delay);
  }

  /** How many requests `delay` has ever held. */
  get heldRequests(): number {
    return this.#faults.held;
  }

  /** Also lets held requests go. */
  clearFaults(): void {
    this.#faults.clear();
  }

  dropGateway(closeCode: number): void {
    this.#gateway.drop(closeCode);
  }

  async close(): Promise<void> {
    this.abandonPending();
    this.clearFaults();
    this.dropGateway(1006);
    this.endpoints.close();
    const closed = new Promise((resolve) => this.#server.close(resolve));
    this.#server.closeAllConnections();
    await closed;
  }

  #resolver(user: User, channel: Channel): Resolver {
    return new Resolver(this.#world, this.#messages, user, channel);
  }

  #announce(channel: Channel, change: 'CREATE' | 'DELETE'): void {
    this.emit('server');
    if (!channel.server?.botInstalled) return;
    this.#gateway.dispatch(
      channel.server.id,
      `${channel.parent ? 'THREAD' : 'CHANNEL'}_${change}`,
      channelJson(channel),
    );
  }
}
