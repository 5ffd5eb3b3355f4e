import { type APIMessage, InteractionResponseType as Callback, MessageFlags } from 'discord.js';
import { text } from '../chat/text.ts';
import { type Form, notice, type Screen } from '../sdk/screen.ts';
import type { Locale } from '../text/catalogue.ts';
import type { Credentials, DiscordApi, Sendable, SendOptions } from './api.ts';
import { isDiscordError } from './errors.ts';
import { isEphemeral, type Rendered, renderForm } from './message.ts';

/** Half of Discord's three seconds, leaving the rest for the network. */
const DEFER_AFTER_MS = 1500;
const ORIGINAL = '@original';

export interface Sent {
  /** Only when it was asked for, or came at no cost. */
  message: APIMessage | undefined;
  isFollowUp: boolean;
}

/**
 * Answers one interaction. Discord allows a single callback, within three seconds; this makes it directly when the
 * answer is ready in time, defers when it isn't, and routes whatever comes after, so callers need not care which.
 */
export class Responder {
  /** A command's visibility is fixed when it is deferred, so say this before any slow work. */
  expectsPrivateReply = false;

  readonly #api: DiscordApi;
  readonly #credentials: Credentials;
  /** The message that was pressed, if any. */
  readonly #source: APIMessage | undefined;
  readonly #locale: Locale;
  readonly #timer: NodeJS.Timeout;
  readonly #releaseToken: () => void;
  #acknowledged = false;
  #placeholder: { private: boolean } | null = null;
  #lastRequest: Promise<unknown> = Promise.resolve();

  constructor(api: DiscordApi, credentials: Credentials, source: APIMessage | undefined, locale: Locale) {
    this.#locale = locale;
    this.#api = api;
    this.#credentials = credentials;
    this.#source = source;
    this.#releaseToken = api.holdToken(credentials.token);
    // If deferring fails, the answer itself fails next, and that is the error reported.
    this.#timer = setTimeout(() => this.defer().catch(() => {}), DEFER_AFTER_MS);
  }

  get token(): string {
    return this.#credentials.token;
  }

  /** A new message. */
  async reply(screen: Sendable, options: SendOptions & { wantMessage?: boolean } = {}): Promise<Sent> {
    const rendered = await this.#api.render(screen);
    return this.#inTurn(async () => {
      if (!this.#acknowledged) {
        return {
          message: await this.#callbackWith(Callback.ChannelMessageWithSource, rendered, options),
          isFollowUp: false,
        };
      }
      const placeholder = this.#placeholder;
      if (placeholder?.private === Boolean(options.private) && !options.ping) {
        const message = await this.#api.editByToken(this.token, ORIGINAL, rendered);
        this.#placeholder = null;
        return { message, isFollowUp: false };
      }
      // An untouched placeholder would swallow the follow-up, and give it the placeholder's visibility.
      if (placeholder) await this.#api.editByToken(this.token, ORIGINAL, notice(text.in(this.#locale)('oneMoment')));
      this.#placeholder = null;
      const message = await this.#api.followUp(this.token, rendered, options);
      if (placeholder) await this.#api.deleteByToken(this.token);
      return { message, isFollowUp: true };
    });
  }

  replyPrivately(screen: Screen): Promise<Sent> {
    return this.reply(screen, { private: true });
  }

  /** Replaces the message that was pressed. */
  async update(screen: Sendable, options: { wantMessage?: boolean } = {}): Promise<APIMessage | undefined> {
    const rendered = await this.#api.render(screen);
    return this.#inTurn(() =>
      this.#acknowledged
        ? this.#api.editByToken(this.token, ORIGINAL, rendered)
        : this.#callbackWith(Callback.UpdateMessage, rendered, options),
    );
  }

  /** Replaces the private screen that was pressed. From a public message it opens a new one, so nothing private leaks. */
  async revise(screen: Screen): Promise<void> {
    await (this.#source && isEphemeral(this.#source) ? this.update(screen) : this.replyPrivately(screen));
  }

  async openForm(id: string, form: Form): Promise<void> {
    const opened = await this.#inTurn(async () => {
      if (this.#acknowledged) return false;
      await this.#api.callback(this.#credentials, { type: Callback.Modal, data: renderForm(id, form) });
      this.#acknowledge();
      return true;
    });
    if (!opened) await this.replyPrivately(notice(text.in(this.#locale)('tooSlow')));
  }

  /** Acknowledges now, to answer later or not at all. */
  defer(): Promise<void> {
    return this.#inTurn(async () => {
      if (this.#acknowledged) return;
      const isPrivate = this.expectsPrivateReply;
      await this.#api
        .callback(
          this.#credentials,
          this.#source
            ? { type: Callback.DeferredMessageUpdate }
            : {
                type: Callback.DeferredChannelMessageWithSource,
                data: isPrivate ? { flags: MessageFlags.Ephemeral } : {},
              },
        )
        .catch(unlessAnsweredAlready);
      this.#acknowledge();
      this.#placeholder = this.#source ? null : { private: isPrivate };
    });
  }

  close(): void {
    clearTimeout(this.#timer);
    this.#releaseToken();
  }

  #acknowledge(): void {
    this.#acknowledged = true;
    this.close();
  }

  async #callbackWith(
    type: Callback.ChannelMessageWithSource | Callback.UpdateMessage,
    rendered: Rendered,
    options: SendOptions & { wantMessage?: boolean },
  ): Promise<APIMessage | undefined> {
    const wantMessage = options.wantMessage ?? false;
    const message = await this.#api
      .callbackWithMessage(this.#credentials, type, rendered, { ...options, wantMessage })
      .catch(unlessAnsweredAlready);
    this.#acknowledge();
    return message ?? (wantMessage ? this.#api.fetchOriginal(this.token) : undefined);
  }

  #inTurn<T>(request: () => Promise<T>): Promise<T> {
    const turn = this.#lastRequest.then(request, request);
    this.#lastRequest = turn;
    // If the answer failed, waiting won't make the token work.
    turn.catch(this.#releaseToken);
    return turn;
  }
}

/** discord.js silently retries a callback after a 5xx, and the first try may have landed. So may another process's. */
function unlessAnsweredAlready(error: unknown): undefined {
  if (!isDiscordError(error, 'answeredAlready')) throw error;
}
