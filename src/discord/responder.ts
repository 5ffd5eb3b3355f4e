import {
  type APIInteraction,
  type APIMessage,
  InteractionResponseType as Callback,
  MessageFlags,
  PermissionFlagsBits,
} from 'discord.js';
import type { PlayerId } from '../base/player.ts';
import { text as liveText } from '../chat/live.ts';
import { text } from '../chat/text.ts';
import { type Form, notice, type Screen } from '../sdk/screen.ts';
import type { Locale } from '../text/catalogue.ts';
import { type DiscordApi, isForItsPictures, type Sendable, type SendOptions, withoutPictures } from './api.ts';
import { isDiscordError, isRefusal } from './errors.ts';
import { isEphemeral, type Rendered, renderForm } from './message.ts';

/** Half of Discord's three seconds, leaving the rest for the network. */
const DEFER_AFTER_MS = 1500;
/** On a slow uplink, more than this could outlast the three seconds, so it follows an acknowledgement. */
const MAX_CALLBACK_BYTES = 100_000;
const MAY_ATTACH = PermissionFlagsBits.AttachFiles | PermissionFlagsBits.Administrator;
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
  /** In whose turn at the workers its pictures are drawn. */
  player: PlayerId | undefined;

  /** Of what it says by itself. */
  locale: Locale;
  readonly #api: DiscordApi;
  readonly #interaction: APIInteraction;
  /** The message that was pressed, if any. */
  readonly #source: APIMessage | undefined;
  readonly #timer: NodeJS.Timeout;
  readonly #releaseToken: () => void;
  #acknowledged = false;
  /** Discord may count a refused callback as the one that is allowed. */
  #wasRefused = false;
  /** Discord says it has been answered, but no answer is known to have been accepted. */
  #isInDoubt = false;
  #placeholder: { private: boolean } | null = null;
  #lastRequest: Promise<unknown> = Promise.resolve();

  constructor(api: DiscordApi, interaction: APIInteraction, locale: Locale) {
    this.locale = locale;
    this.#api = api;
    this.#interaction = interaction;
    this.#source = interaction.message;
    this.#releaseToken = api.holdToken(interaction.token);
    // If deferring fails, the answer itself fails next, and that is the error reported.
    this.#timer = setTimeout(() => this.defer().catch(() => {}), DEFER_AFTER_MS);
  }

  get token(): string {
    return this.#interaction.token;
  }

  /** Until Discord has accepted an answer, the token is of no use. */
  get isAcknowledged(): boolean {
    return this.#acknowledged && !this.#isInDoubt;
  }

  get wasRefused(): boolean {
    return this.#wasRefused;
  }

  /** A new message. */
  async reply(screen: Sendable, options: SendOptions & { wantMessage?: boolean } = {}): Promise<Sent> {
    return this.#deliver(screen, Boolean(options.private), async (rendered) => {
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
      if (placeholder) await this.#api.editByToken(this.token, ORIGINAL, notice(text.in(this.locale)('oneMoment')));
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
    return this.#deliver(screen, this.expectsPrivateReply, (rendered) =>
      this.#acknowledged
        ? this.#api.editByToken(this.token, ORIGINAL, rendered)
        : this.#callbackWith(Callback.UpdateMessage, rendered, options),
    );
  }

  /** Replaces the private screen that was pressed. From a public message it opens a new one, so nothing private leaks. */
  async revise(screen: Screen): Promise<void> {
    if (!this.#source || !isEphemeral(this.#source)) return void (await this.replyPrivately(screen));
    await this.update(screen).catch((error) => {
      // It may have been dismissed, or cleared away for a newer reply, while its form was open.
      if (!isDiscordError(error, 'unreachable')) throw error;
      return this.replyPrivately(screen);
    });
  }

  async openForm(id: string, form: Form): Promise<void> {
    const opened = await this.#inTurn(async () => {
      if (this.#acknowledged) return false;
      await this.#api.callback(this.#interaction, { type: Callback.Modal, data: renderForm(id, form) });
      this.#acknowledge();
      return true;
    });
    if (!opened) await this.replyPrivately(notice(text.in(this.locale)('tooSlow')));
  }

  /** Like a form, it can't follow a deferral. Gives the instance's id, if Discord named one. */
  async launchActivity(): Promise<string | undefined> {
    const launched = await this.#inTurn(async () => {
      if (this.#acknowledged) return null;
      const instanceId = await this.#api.launchActivity(this.#interaction).catch(unlessAnsweredAlready);
      this.#acknowledge();
      return { instanceId };
    }).catch((error) => {
      // Activities may be off in the portal, or closed to this player or this server.
      if (!isRefusal(error) || isDiscordError(error, 'tokenDead')) throw error;
      this.#wasRefused = true;
      return null;
    });
    if (!launched) await this.replyPrivately(notice(liveText.in(this.locale)('notOpened')));
    return launched?.instanceId;
  }

  /** Acknowledges now, to answer later or not at all. */
  defer(isPrivate = this.expectsPrivateReply): Promise<void> {
    return this.#inTurn(async () => {
      if (this.#acknowledged) return;
      await this.#api
        .callback(
          this.#interaction,
          this.#source
            ? { type: Callback.DeferredMessageUpdate }
            : {
                type: Callback.DeferredChannelMessageWithSource,
                data: isPrivate ? { flags: MessageFlags.Ephemeral } : {},
              },
        )
        .catch((error) => {
          this.#isInDoubt = this.#wasRefused;
          unlessAnsweredAlready(error);
        });
      this.#acknowledge();
      this.#placeholder = this.#source ? null : { private: isPrivate };
    });
  }

  close(): void {
    clearTimeout(this.#timer);
    this.#releaseToken();
  }

  /** Leaves out the pictures that Discord would refuse, and acknowledges first when the upload could be slow. */
  async #deliver<T>(screen: Sendable, isPrivate: boolean, send: (rendered: Rendered) => Promise<T>): Promise<T> {
    const { app_permissions: permissions, attachment_size_limit: sizeLimit } = this.#interaction;
    const drawn = await this.#api.render(screen, this.player);
    const mayAttach = !permissions || (BigInt(permissions) & MAY_ATTACH) !== 0n;
    const isRefusable = drawn.files.some(({ bytes }) => !mayAttach || bytes.length > sizeLimit);
    const rendered = isRefusable ? await withoutPictures(drawn) : drawn;

    const size = rendered.files.reduce((total, { bytes }) => total + bytes.length, 0);
    if (size > MAX_CALLBACK_BYTES) await this.defer(isPrivate);
    const isCallback = !this.#acknowledged;
    try {
      return await this.#inTurn(() => send(rendered));
    } catch (error) {
      if (isCallback && isDiscordError(error, 'answeredAlready')) {
        // The refused callback was counted as the answer. If the token works, the message can still follow it.
        this.#isInDoubt = true;
        this.#acknowledge();
        return this.#inTurn(() => send(rendered));
      }
      if (!isCallback || this.#acknowledged || !isRefusal(error) || isDiscordError(error, 'tokenDead')) throw error;
      this.#wasRefused = true;
      if (!isForItsPictures(error, rendered)) throw error;
      return this.#deliver(await withoutPictures(rendered), isPrivate, send);
    }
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
    const message = await this.#api.callbackWithMessage(this.#interaction, type, rendered, options).catch((error) => {
      if (this.#wasRefused) throw error;
      return unlessAnsweredAlready(error);
    });
    this.#acknowledge();
    return message ?? (options.wantMessage ? this.#api.fetchOriginal(this.token) : undefined);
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
