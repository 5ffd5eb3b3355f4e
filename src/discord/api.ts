import { setMaxListeners } from 'node:events';
import {
  type APIChannel,
  type APIInteractionResponse,
  type APIMessage,
  InteractionResponseType,
  MessageFlags,
  RateLimitError,
  type REST,
  type RESTPostAPIInteractionCallbackWithResponseResult,
  type RequestData,
  Routes,
} from 'discord.js';
import type { Log } from '../base/host.ts';
import type { PlayerId } from '../base/player.ts';
import { SECOND } from '../base/time.ts';
import type { Image } from '../render/image.ts';
import type { Picture } from '../sdk/screen.ts';
import { type Workers, WorkersBusyError, workersFor } from '../workers/task.ts';
import type { CommandNames } from './command-names.ts';
import { isDiscordError, isRefusal } from './errors.ts';
import { type Rendered, renderScreen, type Versioned } from './message.ts';
import { requestWith, type Upload } from './multipart.ts';
import type { RestClients } from './rest.ts';

export interface SendOptions {
  private?: boolean;
  /** The only players whom a mention notifies. */
  ping?: PlayerId | readonly PlayerId[] | undefined;
}

interface Credentials {
  id: string;
  token: string;
}

export type Sendable = Versioned | Rendered;

type MessageCallback = InteractionResponseType.ChannelMessageWithSource | InteractionResponseType.UpdateMessage;

/** However many short rate limits a request meets, it ends, and stops holding up the message's later edits. */
const GIVE_UP_AFTER_MS = 90 * SECOND;
const WITH_RESPONSE = new URLSearchParams({ with_response: 'true' });

interface ApiParts {
  rest: RestClients;
  names: CommandNames;
  applicationId: string;
  workers: Workers;
  log: Log;
  /** A message failed for want of Discord or the network, rather than being refused. */
  onOutage(): void;
}

/** Every message leaves through here, so that all of them are V2 and ping only whom they mean to. */
export class DiscordApi {
  readonly #bot: REST;
  readonly #interactions: REST;
  readonly #followUps: REST;
  readonly #applicationId: string;
  readonly #names: CommandNames;
  readonly #workers: Workers;
  readonly #log: Log;
  readonly #onOutage: () => void;
  readonly #unanswered = new Map<string, Promise<void>>();

  constructor(parts: ApiParts) {
    this.#bot = parts.rest.bot;
    this.#interactions = parts.rest.interactions;
    this.#followUps = parts.rest.followUps;
    this.#names = parts.names;
    this.#applicationId = parts.applicationId;
    this.#workers = parts.workers;
    this.#log = parts.log;
    this.#onOutage = parts.onOutage;
  }

  /**
   * A press's token is saved with its move, but works only once the press is answered. Edits and follow-ups through it
   * wait until the returned function is called.
   */
  holdToken(token: string): () => void {
    let release = () => {};
    this.#unanswered.set(
      token,
      new Promise((resolve) => {
        release = resolve;
      }),
    );
    return () => {
      this.#unanswered.delete(token);
      release();
    };
  }

  /** Resolves when a held token is let go, and is undefined for any other. */
  callbackFor(token: string): Promise<void> | undefined {
    return this.#unanswered.get(token);
  }

  /** Sending does this too. Call it first to get slow pictures drawn before choosing how to send, in `player`'s turn. */
  async render(screen: Sendable, player?: PlayerId): Promise<Rendered> {
    if (!('parts' in screen)) return screen;
    const parts = screen.parts.map((part) => {
      if (typeof part === 'string') return this.#names.applyTo(part);
      return 'text' in part ? { ...part, text: this.#names.applyTo(part.text) } : part;
    });
    return renderScreen({ ...screen, parts }, (picture) => this.#draw(picture, player));
  }

  async callback({ id, token }: Credentials, body: APIInteractionResponse): Promise<void> {
    await this.#interactions.post(Routes.interactionCallback(id, token), { body, auth: false });
  }

  /** Gives the id of the instance that was launched or joined. */
  async launchActivity({ id, token }: Credentials): Promise<string | undefined> {
    const result = (await this.#interactions.post(Routes.interactionCallback(id, token), {
      body: { type: InteractionResponseType.LaunchActivity },
      query: WITH_RESPONSE,
      auth: false,
    })) as RESTPostAPIInteractionCallbackWithResponseResult;
    return result.interaction.activity_instance_id;
  }

  async callbackWithMessage(
    { id, token }: Credentials,
    type: MessageCallback,
    screen: Sendable,
    options: SendOptions & { wantMessage?: boolean },
  ): Promise<APIMessage | undefined> {
    const query = options.wantMessage ? WITH_RESPONSE : undefined;
    const result = await this.#send(screen, { isOnlyTry: true, ...options }, (data, files) =>
      this.#interactions.post(Routes.interactionCallback(id, token), {
        query,
        auth: false,
        ...requestWith({ type, data }, files),
      }),
    );
    return options.wantMessage
      ? (result as RESTPostAPIInteractionCallbackWithResponseResult).resource?.message
      : undefined;
  }

  fetchOriginal(token: string): Promise<APIMessage> {
    return this.#interactions.get(Routes.webhookMessage(this.#applicationId, token), {
      auth: false,
    }) as Promise<APIMessage>;
  }

  /** Without an id, the interaction's first response. */
  async deleteByToken(token: string, messageId?: string): Promise<void> {
    await this.#interactions.delete(Routes.webhookMessage(this.#applicationId, token, messageId), { auth: false });
  }

  async editByToken(token: string, messageId: string, screen: Sendable): Promise<APIMessage> {
    await this.#unanswered.get(token);
    const route = Routes.webhookMessage(this.#applicationId, token, messageId);
    return this.#sendMessage(screen, {}, (request) => this.#interactions.patch(route, { ...request, auth: false }));
  }

  async followUp(token: string, screen: Sendable, options: SendOptions): Promise<APIMessage> {
    await this.#unanswered.get(token);
    const route = Routes.webhook(this.#applicationId, token);
    return this.#sendMessage(screen, options, (request) => this.#followUps.post(route, { ...request, auth: false }));
  }

  editInChannel(channelId: string, messageId: string, screen: Sendable): Promise<APIMessage> {
    return this.#sendMessage(screen, {}, (request) =>
      this.#bot.patch(Routes.channelMessage(channelId, messageId), request),
    );
  }

  /** With the same `nonce`, a request repeated after a lost reply posts nothing new. */
  sendToChannel(channelId: string, screen: Sendable, nonce: string, options: SendOptions = {}): Promise<APIMessage> {
    return this.#send(screen, options, (body, files) =>
      this.#bot.post(Routes.channelMessages(channelId), requestWith({ ...body, nonce, enforce_nonce: true }, files)),
    ) as Promise<APIMessage>;
  }

  async sendDirect(player: PlayerId, screen: Sendable, nonce: string): Promise<void> {
    const channel = (await this.#bot.post(Routes.userChannels(), { body: { recipient_id: player } })) as APIChannel;
    await this.sendToChannel(channel.id, screen, nonce);
  }

  #sendMessage(
    screen: Sendable,
    options: SendOptions,
    request: (data: RequestData) => Promise<unknown>,
  ): Promise<APIMessage> {
    return this.#send(screen, options, (body, files) =>
      request({ ...requestWith(body, files), signal: givingUp() }),
    ) as Promise<APIMessage>;
  }

  async #send(
    screen: Sendable,
    options: SendOptions & { isOnlyTry?: boolean },
    request: (body: object, files: Upload[]) => Promise<unknown>,
  ): Promise<unknown> {
    const attempt = ({ components, files }: Rendered) =>
      request(
        {
          flags: MessageFlags.IsComponentsV2 | (options.private ? MessageFlags.Ephemeral : 0),
          components,
          // Listing the new files alone is what drops the old ones on an edit.
          attachments: files.map(({ name }, id) => ({ id, filename: name })),
          allowed_mentions: options.ping ? { parse: [], users: [options.ping].flat() } : { parse: [] },
        },
        files,
      );

    const rendered = await this.render(screen);
    try {
      return await attempt(rendered);
    } catch (error) {
      if (!isRefusal(error) && !(error instanceof RateLimitError)) this.#onOutage();
      if (options.isOnlyTry || !isForItsPictures(error, rendered)) throw error;
      return attempt(await withoutPictures(rendered));
    }
  }

  async #draw(picture: Picture, player: PlayerId | undefined): Promise<Image | null> {
    try {
      return await picture.draw(workersFor(this.#workers, player));
    } catch (error) {
      if (!(error instanceof WorkersBusyError)) this.#log.warn({ err: error }, 'A picture could not be drawn');
      return picture.still?.() ?? null;
    }
  }
}

function givingUp(): AbortSignal {
  const signal = AbortSignal.timeout(GIVE_UP_AFTER_MS);
  // discord.js adds a listener at each retry, and past ten Node would warn of a leak.
  setMaxListeners(0, signal);
  return signal;
}

export function isForItsPictures(error: unknown, { screen, files }: Rendered): boolean {
  const hasPicture = screen.parts.some((part) => typeof part === 'object' && 'draw' in part);
  return hasPicture && files.length > 0 && isDiscordError(error, 'picturesRefused');
}

/** The text always tells enough for the game to go on. */
export function withoutPictures({ screen }: Rendered): Promise<Rendered> {
  return renderScreen(screen, async () => null);
}
