import { randomBytes } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { type Clock, type Instant, MINUTE, SECOND } from '../../base/time.ts';
import type { Endpoints } from './endpoints.ts';
import type { Gateway } from './gateway.ts';
import { flatten } from './limits/components.ts';
import type { Line } from './manners.ts';
import type { Channel, Exchange, Message, User } from './model.ts';
import { channelJson, fileLimitOf, isServerInstall, memberJson, messageJson, userJson } from './payloads.ts';
import { bitsOf, botPermissions } from './permissions.ts';
import { Refusal } from './refusal.ts';
import { instantOf } from './snowflakes.ts';

export const INTERACTION = { command: 2, component: 3, autocomplete: 4, modalSubmit: 5 } as const;

const ACKNOWLEDGE_WITHIN_MS = 3 * SECOND;
const TOKEN_LIFE_MS = 15 * MINUTE;
const KEPT_TOKENS = 50_000;
/** A token of this run or an earlier one. It ends in its interaction's id. */
const TOKEN = /^interaction_[0-9a-f]{24}_(\d+)$/;

interface Action {
  type: (typeof INTERACTION)[keyof typeof INTERACTION];
  user: User;
  channel: Channel;
  data: object;
  /** The id of the control that was pressed. */
  controlId?: string;
  command?: string;
  /** The message as the user saw it, and the live one that an update changes. */
  source?: { seen: Message; live: Message };
}

export interface Interaction {
  exchange: Exchange;
  cause: NonNullable<Message['cause']>;
  channel: Channel;
  createdAt: Instant;
  /** Set when an injected fault, a second process or a reconnection explains a late or repeated answer. */
  excused: boolean;
  /** A refused callback has used it up. */
  spent?: boolean;
}

interface Surroundings {
  clock: Clock;
  nextId: () => string;
  gateway: Gateway;
  endpoints: Endpoints;
  line: Line;
  bot: User;
  patienceMs: number;
}

function hasControl({ deleted, components }: Message, id: string): boolean {
  return !deleted && flatten(components).some((node) => 'custom_id' in node && node.custom_id === id);
}

/** Sends interactions to the bot, and knows which of their tokens still work. */
export class Interactions {
  deliveries = 0;
  readonly #surroundings: Surroundings;
  readonly #tokenPrefix = `interaction_${randomBytes(12).toString('hex')}_`;
  readonly #byToken = new LRUCache<string, Interaction>({ max: KEPT_TOKENS });
  readonly #waiting = new Map<Exchange, () => void>();

  constructor(surroundings: Surroundings) {
    this.#surroundings = surroundings;
  }

  begin(action: Action): Promise<Exchange> {
    const { clock, nextId, gateway, endpoints, line, patienceMs } = this.#surroundings;
    const { type, user, channel, source, controlId, command = null } = action;
    const id = nextId();
    const token = this.#tokenPrefix + id;
    const exchange: Exchange = {
      id,
      channelId: channel.id,
      source: source?.live,
      callbackType: null,
      message: undefined,
      modal: undefined,
      choices: undefined,
      followUps: [],
    };
    if (line.manners.checksControlIds && source && controlId !== undefined && !hasControl(source.live, controlId))
      return Promise.resolve({ ...exchange, rejected: true });
    channel.server?.leavers.delete(user.id);
    if (channel.archived && !channel.locked && type !== INTERACTION.autocomplete) channel.archived = false;
    const json = this.#json(id, token, action);
    const heard = endpoints.isInUse ? null : gateway.dispatch(channel.server?.id ?? null, 'INTERACTION_CREATE', json);
    if (heard === null) void endpoints.deliver(json);
    const cause = { id, type, user, command };
    this.deliveries += heard ?? 0;
    this.#byToken.set(token, { exchange, cause, channel, createdAt: clock(), excused: (heard ?? 1) !== 1 });
    return new Promise((resolve) => {
      const timer = setTimeout(() => this.settle(exchange), patienceMs);
      this.#waiting.set(exchange, () => {
        clearTimeout(timer);
        resolve(exchange);
      });
    });
  }

  settle(exchange: Exchange): void {
    this.#waiting.get(exchange)?.();
    this.#waiting.delete(exchange);
  }

  abandonPending(): void {
    for (const exchange of this.#waiting.keys()) this.settle(exchange);
  }

  /** The tokens that have not expired, the most recently used first. */
  unexpired(): [token: string, Interaction][] {
    const now = this.#surroundings.clock();
    return [...this.#byToken.entries()].filter(([, { createdAt }]) => now - createdAt <= TOKEN_LIFE_MS);
  }

  restore(token: string, interaction: Interaction): void {
    this.#byToken.set(token, interaction);
  }

  /** Marks the interaction whose token is in a path that a fault has hit. */
  excuse(path: string): void {
    for (const segment of path.split('/')) {
      const interaction = this.#byToken.peek(segment);
      if (interaction) interaction.excused = true;
    }
  }

  /** Hears of each request that got a 4xx. */
  noteRefusal(path: string): void {
    if (!this.#surroundings.line.manners.refusalUsesInteraction) return;
    const interaction = this.#byToken.peek(/^\/interactions\/\d+\/([^/]+)\/callback$/.exec(path)?.[1] ?? '');
    if (interaction?.exchange.callbackType === null) Object.assign(interaction, { spent: true, excused: true });
  }

  awaitingCallback(id: string, token: string): Interaction {
    const interaction = this.#byToken.peek(token);
    if (interaction?.exchange.id !== id)
      throw new Refusal('unknownInteraction', 'No interaction has this id and token');
    const blame = (rule: string) => (interaction.excused ? null : rule);
    if (interaction.spent) throw new Refusal('unknownInteraction');
    if (interaction.exchange.callbackType !== null) {
      throw new Refusal('alreadyAcknowledged', blame('An interaction takes one callback'));
    }
    if (this.#surroundings.clock() - interaction.createdAt > ACKNOWLEDGE_WITHIN_MS) {
      interaction.excused ||= this.#surroundings.line.isSlow;
      throw new Refusal('unknownInteraction', blame('The first response is due in 3 seconds'));
    }
    return interaction;
  }

  acknowledged(token: string): Interaction {
    const interaction = this.#byToken.get(token);
    const blame = (rule: string) => (interaction?.excused ? null : rule);
    // A token holds its interaction's id, so its age is known even once it has been forgotten.
    const id = TOKEN.exec(token)?.[1];
    if (!id) throw new Refusal('unknownWebhook', 'No interaction has this token');
    if (this.#surroundings.clock() - (interaction?.createdAt ?? instantOf(id)) > TOKEN_LIFE_MS) {
      throw new Refusal('expiredToken', blame('A token lasts 15 minutes'));
    }
    if (!interaction) throw new Refusal('unknownWebhook');
    if (interaction.exchange.callbackType === null || interaction.cause.type === INTERACTION.autocomplete) {
      throw new Refusal('unknownWebhook', blame('A token works only once its interaction has been answered'));
    }
    return interaction;
  }

  #json(id: string, token: string, { type, user, channel, data, source }: Action): object {
    const { bot } = this.#surroundings;
    const { server } = channel;
    const place = server
      ? {
          context: 0,
          guild_id: server.id,
          guild: { id: server.id, locale: server.locale ?? 'en-GB', features: [] },
          guild_locale: server.locale ?? 'en-GB',
          member: { ...memberJson(user, server, channel), user: userJson(user) },
          authorizing_integration_owners: isServerInstall(server) ? { 0: server.id } : { 1: user.id },
        }
      : { context: 1, user: userJson(user), authorizing_integration_owners: { 0: '0' } };
    return {
      id,
      token,
      type,
      data,
      version: 1,
      application_id: bot.id,
      channel_id: channel.id,
      channel: channelJson(channel),
      message: source && messageJson(source.seen, bot),
      app_permissions: bitsOf(botPermissions(bot, channel)),
      attachment_size_limit: fileLimitOf(channel),
      locale: user.locale ?? 'en-GB',
      entitlements: [],
      ...place,
    };
  }
}
