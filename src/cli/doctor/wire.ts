import { randomBytes } from 'node:crypto';
import { type APIMessage, DefaultRestOptions, DiscordAPIError, REST, RESTJSONErrorCodes, Routes } from 'discord.js';
import { type Clock, type Instant, SECOND } from '../../base/time.ts';
import { requestWith, type Upload } from '../../discord/multipart.ts';

export interface Content {
  components: readonly object[];
  files: Upload[];
}

/** One request on the wire, without any wait for a rate limit before it. */
interface Trip {
  sentAt: Instant;
  ms: number;
  header(name: string): string | null;
}

export interface Sent extends Trip {
  message: APIMessage;
}

const COMPONENTS_V2 = 1 << 15;
const LONGEST_WAIT_MS = 30 * SECOND;

export const textOnly = (content: string): Content => ({ components: [{ type: 10, content }], files: [] });
export const newNonce = () => randomBytes(12).toString('hex');

/** The doctor's requests, made one at a time. It times them, and remembers every message that it has yet to delete. */
export class Wire {
  readonly rest: REST;
  #last: Trip = { sentAt: 0, ms: 0, header: () => null };
  /** Message id to channel id. */
  readonly #posted = new Map<string, string>();
  /** Nonce to channel id, for posts that got no answer and may have landed. */
  readonly #unanswered = new Map<string, string>();

  constructor(token: string, apiUrl: string | undefined, clock: Clock) {
    this.rest = new REST({
      ...(apiUrl && { api: apiUrl }),
      rejectOnRateLimit: ({ retryAfter }) => retryAfter > LONGEST_WAIT_MS,
      makeRequest: async (url, init) => {
        const sentAt = clock();
        const response = await DefaultRestOptions.makeRequest(url, init);
        this.#last = { sentAt, ms: clock() - sentAt, header: (name) => response.headers.get(name) };
        return response;
      },
    }).setToken(token);
  }

  get leftovers(): number {
    return this.#posted.size + this.#unanswered.size;
  }

  async post(channelId: string, content: Content, nonce = newNonce()): Promise<Sent> {
    const request = requestWith({ ...bodyOf(content), nonce, enforce_nonce: true }, content.files);
    const message = (await this.rest.post(Routes.channelMessages(channelId), request).catch((error) => {
      if (!(error instanceof DiscordAPIError)) this.#unanswered.set(nonce, channelId);
      throw error;
    })) as APIMessage;
    this.#unanswered.delete(nonce);
    this.#posted.set(message.id, channelId);
    return { ...this.#last, message };
  }

  async edit({ message: { channel_id, id } }: Sent, content: Content): Promise<Sent> {
    const request = requestWith(bodyOf(content), content.files);
    const message = (await this.rest.patch(Routes.channelMessage(channel_id, id), request)) as APIMessage;
    return { ...this.#last, message };
  }

  /** Never throws: what it can't delete stays in `leftovers`, for the next call. */
  async cleanUp(): Promise<void> {
    // Repeating a nonce gives the id of the message that landed, if one did.
    for (const [nonce, channelId] of [...this.#unanswered])
      await this.post(channelId, textOnly('parlour doctor'), nonce).catch(() => {});
    for (const [id, channelId] of [...this.#posted]) {
      const isGone = await this.rest.delete(Routes.channelMessage(channelId, id)).then(
        () => true,
        (error) => error instanceof DiscordAPIError && error.code === RESTJSONErrorCodes.UnknownMessage,
      );
      if (isGone) this.#posted.delete(id);
    }
  }

  close(): void {
    this.rest.clearHashSweeper();
    this.rest.clearHandlerSweeper();
  }
}

function bodyOf({ components, files }: Content): object {
  const attachments = files.map(({ name }, id) => ({ id, filename: name }));
  return { flags: COMPONENTS_V2, components, attachments, allowed_mentions: { parse: [] } };
}
