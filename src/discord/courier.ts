/**
 * Gets saved games onto their messages. A message can be reached by answering a press on it, by a stored token, or as the
 * bot in its channel; each may fail, so they are tried in that order.
 */
import type { APIMessage } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { anyServerOf, type Location, type PlayerId } from '../base/player.ts';
import { type Instant, SECOND } from '../base/time.ts';
import { displayOf, type GameMessage, hasLiveToken, linkTo, recordShown, restoreMessage } from '../chat/display.ts';
import { gameScreen } from '../chat/frame.ts';
import { CHAT, type ChatParts, type Reply } from '../chat/interaction.ts';
import { withPlayLive } from '../chat/live.ts';
import { text } from '../chat/text.ts';
import { describeEvents, findGame, wordingOf } from '../chat/wording.ts';
import { awaitsShowing } from '../engine/draft.ts';
import type { Change } from '../engine/parts.ts';
import type { Session } from '../engine/session.ts';
import { notice } from '../sdk/screen.ts';
import type { DiscordApi, Sendable } from './api.ts';
import { isDiscordError, isRefusal } from './errors.ts';
import { gameMessageOf, type OpenInteraction, shownAt } from './interaction.ts';
import { Lanes } from './lanes.ts';
import type { Wait } from './login.ts';
import type { Rendered, Versioned } from './message.ts';
import type { Transport } from './transport.ts';

interface Redraw {
  session: Session;
  focus?: string | null;
  /** A press on the game's message, which this redraw answers. */
  press?: OpenInteraction;
  /** The stored message as it was before that press, whose token is the one known to work. */
  replaced?: GameMessage | null | undefined;
  /** An interaction already answered, through which to post a new copy if the message can't be edited. */
  lastResort?: OpenInteraction | undefined;
}

type Route = (screen: Rendered) => Promise<APIMessage | undefined>;

interface CourierParts {
  chat: ChatParts;
  api: DiscordApi;
  wait: Wait;
  /** Shutdown waits for whatever is handed to this. */
  track(work: Promise<unknown>): void;
  /** In a server that has the commands without the bot user, only interactions' tokens work. */
  transport: Pick<Transport, 'isMember' | 'isScattered'>;
}

/** What a game's message is known to show. */
interface Showing {
  version: number;
  at: Instant;
  /** When the clock that it shows was set. */
  clockSetAt: Instant;
  /** Its components, if they are all there is to it. */
  content?: string;
}

const JUST_SHOWN_MS = 5 * SECOND;

export class Courier {
  readonly #parts: ChatParts;
  readonly #api: DiscordApi;
  readonly #lanes: Lanes;
  readonly #track: CourierParts['track'];
  readonly #transport: CourierParts['transport'];
  readonly #showing = new LRUCache<string, Showing>({ max: 5000 });

  constructor({ chat, api, wait, track, transport }: CourierParts) {
    this.#parts = chat;
    this.#api = api;
    this.#lanes = new Lanes(chat.clock, wait);
    this.#track = track;
    this.#transport = transport;
  }

  async post({ session, ping, inPlace }: Reply & { kind: 'post' }, interaction: OpenInteraction): Promise<GameMessage> {
    const isPrivate = isPostedInPrivate(session, interaction);
    const { responder, key, location } = interaction;
    const byToken = async (screen: Versioned) =>
      inPlace
        ? { message: await responder.update(screen, { wantMessage: true }), isFollowUp: false }
        : responder.reply(screen, { private: isPrivate, ping, wantMessage: true });
    const { message, isFollowUp } = await this.#send(session, null, (screen) =>
      byToken(screen).catch(async (error) => {
        const wasUsedUp = responder.wasRefused && isDiscordError(error, 'tokenDead');
        if (!wasUsedUp || isPrivate || !this.#canPostIn(location)) throw error;
        return { message: await this.#api.sendToChannel(location.channelId, screen, key, { ping }), isFollowUp: null };
      }),
    );
    if (!message) throw new Error('Discord did not say which message it made');

    // A message that the bot posted as itself has no token.
    const posted = {
      ...gameMessageOf(interaction, message, isFollowUp ?? false),
      ...(isFollowUp === null && { tokenIssuedAt: 0 }),
    };
    await this.#recordShown(session, message, interaction, posted);
    return posted;
  }

  /** A game that a competition started, as a message from the bot itself in the game's channel. */
  async postUnprompted(session: Session, nonce: string, ping?: readonly PlayerId[]): Promise<void> {
    const { channelId, serverId } = session.location;
    const message = await this.#send(session, null, (screen) =>
      this.#api.sendToChannel(channelId, screen, nonce, { ping }),
    );
    const tokenless = { token: '', tokenIssuedAt: 0, isFollowUp: false };
    await this.#recordShown(session, message, undefined, {
      id: message.id,
      channelId,
      serverId,
      isPrivate: false,
      ...tokenless,
    });
  }

  /** Never rejects: the game is saved, and a message left behind catches up at the next press. */
  async redraw(redraw: Redraw): Promise<void> {
    const { session, press, replaced } = redraw;
    const wasBusy = this.#lanes.isBusy(session.id);
    const isUrgent = !!press || !!session.ending || session.deadlineSetAt !== this.#showing.get(session.id)?.clockSetAt;
    const send = async () => (await this.#editOrAnswer(redraw)) && (wasBusy || !press);
    const sent = this.#lanes.add(session.id, { version: session.viewVersion, isUrgent, send });
    // Nobody's answer waits on the edit, unless the edit is their answer.
    if (!press) return this.#track(sent);

    if (wasBusy) await press.responder.defer().catch((error) => this.#failed(error));
    await sent;
    if (replaced && !press.responder.isAcknowledged)
      await restoreMessage(this.#parts.engine, session.id, press.responder.token, replaced).catch((error) =>
        this.#failed(error),
      );
  }

  /** Whether this version is on its way or has only just arrived, so that a press on an older one proves nothing. */
  isShowing({ id, viewVersion }: Session): boolean {
    const showing = this.#showing.get(id);
    const isFresh = showing?.version === viewVersion && Math.abs(this.#parts.clock() - showing.at) < JUST_SHOWN_MS;
    return this.#lanes.isBusy(id) || isFresh;
  }

  /** Shows whatever part of a change no interaction is going to show. Never rejects. */
  async deliver(change: Change): Promise<void> {
    const { kind, session, redraw, source } = change;
    if (source === CHAT) return this.#ping(change);
    const { message, follows, takenFrom, post } = displayOf(session);
    // That game's replay may still be being drawn, and would land on top of this one.
    if (takenFrom) await this.#lanes.drained(takenFrom);
    const wantsMessage = follows && !message && post === 0 && (kind === 'started' || kind === 'finished');
    if (wantsMessage) await this.#postAfter(session, follows).catch((error) => this.#failed(error));
    else if (kind !== 'discarded') await Promise.all([redraw && this.redraw({ session }), this.#ping(change)]);
    else if (!session.ending) await this.retire(message, text.in(session.locale)('cancelled'));
  }

  /** Replaces a message that no longer holds a game with a line saying why. */
  async retire(message: GameMessage | null, line: string): Promise<void> {
    await this.#firstThatWorks(notice(line), this.#routesTo(message)).catch((error) => this.#failed(error));
  }

  /** The earlier message's token reaches places that the bot can't post in, and is the only way to post in private. */
  async #postAfter(session: Session, earlier: GameMessage): Promise<void> {
    const { isPrivate, token } = earlier;
    const { location, id } = session;
    const routes: (Route | false)[] = [
      hasLiveToken(earlier, this.#parts.clock()) &&
        ((screen) => this.#api.followUp(token, screen, { private: isPrivate })),
      !isPrivate && this.#canPostIn(location) && ((screen) => this.#api.sendToChannel(location.channelId, screen, id)),
    ];
    const posted = await this.#send(session, null, (screen) => this.#firstThatWorks(screen, routes, { posts: true }));
    if (posted) await this.#recordShown(session, posted, undefined, { ...earlier, id: posted.id, isFollowUp: true });
  }

  /** Edits never notify, so a ping is a message of its own. */
  async #ping({ session, events }: Change): Promise<void> {
    const game = findGame(this.#parts, session.game);
    if (session.ending || !game) return;
    for (const event of events) {
      const { ping } = event;
      if (!ping) continue;
      const { message } = displayOf(session);
      const nonce = `${session.id}${session.log.length}${ping.slice(-4)}`;
      await censoredIfRefused(async (censored) => {
        const news = describeEvents(game, wordingOf(session, session.locale, censored), [event]);
        const link = `[${text.in(session.locale)('goToGame')}](${linkTo(session)})`;
        return this.#firstThatWorks(
          notice(`<@${ping}> ${news} ${link}`),
          [
            hasLiveToken(message, this.#parts.clock()) &&
              ((screen) => this.#api.followUp(message.token, screen, { ping })),
            this.#canPostIn(session.location) &&
              ((screen) => this.#api.sendToChannel(session.location.channelId, screen, nonce, { ping })),
          ],
          { posts: true },
        );
      }).catch((error) => this.#failed(error));
    }
  }

  /** True if the message was edited. */
  async #editOrAnswer(redraw: Redraw): Promise<boolean> {
    try {
      return await this.#edit(redraw);
    } catch (error) {
      this.#failed(error);
      if (redraw.press) await this.#answerAnyway(redraw.press, error).catch((again) => this.#failed(again));
      return false;
    }
  }

  /** Every press gets an answer, and until this one has, its token is of no use to the next redraw. */
  async #answerAnyway({ responder, locale }: OpenInteraction, error: unknown): Promise<void> {
    await responder.defer();
    if (isDiscordError(error, 'textRefused'))
      await responder.replyPrivately(notice(text.in(locale)('savedButBlocked')));
    if (error instanceof ScreenError) await responder.replyPrivately(notice(text.in(locale)('sorry')));
  }

  async #edit({ session, focus = null, press, replaced, lastResort }: Redraw): Promise<boolean> {
    const showing = this.#showing.get(session.id);
    if (showing && session.viewVersion < showing.version) {
      await press?.responder.defer();
      return false;
    }

    const wantMessage = awaitsShowing(findGame(this.#parts, session.game), session);
    const routes = [
      press && ((screen: Rendered) => press.responder.update(screen, { wantMessage })),
      ...this.#routesTo(replaced ?? displayOf(session).message, press?.responder.token),
      lastResort && ((screen: Rendered) => this.#postCopy(session, screen, lastResort)),
    ];
    if (!routes.some(Boolean)) return false;

    // The versions in between may have been drawn by another process.
    const mayHaveMissed = this.#transport.isScattered && session.viewVersion > (showing?.version ?? 0) + 1;
    const known = mayHaveMissed ? undefined : showing?.content;
    let content: string | undefined;
    const message = await this.#send(session, focus, async (screen) => {
      const rendered = await this.#api.render(screen, (press ?? lastResort)?.player.id);
      content = press || rendered.files.length > 0 ? undefined : JSON.stringify(rendered.components[0].components);
      const changesNothing = content !== undefined && content === known && !wantMessage;
      return changesNothing ? null : this.#firstThatWorks(rendered, routes);
    });
    this.#showing.set(session.id, {
      version: session.viewVersion,
      at: this.#parts.clock(),
      clockSetAt: session.deadlineSetAt,
      content,
    });
    // Not awaited, since the next edit need not wait for a commit.
    if (wantMessage && message) this.#track(this.#recordShown(session, message, press ?? lastResort));
    if (this.#transport.isScattered) this.#track(this.#mendIfOvertaken(session));
    return message !== null;
  }

  /** Lanes order only this process's edits, so the one just sent may have landed on top of another's newer one. */
  async #mendIfOvertaken(drawn: Session): Promise<void> {
    await this.#lanes.drained(drawn.id);
    if (this.#showing.get(drawn.id)?.version !== drawn.viewVersion) return;
    const latest = await this.#parts.engine.load(drawn.id).catch((error) => this.#failed(error));
    // The newer press may not have been answered yet, and until then its token doesn't work.
    const replaced = displayOf(drawn).message;
    if (latest && latest.viewVersion > drawn.viewVersion && displayOf(latest).message?.id === replaced?.id)
      await this.redraw({ session: latest, replaced });
  }

  /** The copy becomes the game's message, or every later change would post another. */
  async #postCopy(session: Session, screen: Rendered, interaction: OpenInteraction): Promise<undefined> {
    const isPrivate = displayOf(session).message?.isPrivate || isPostedInPrivate(session, interaction);
    const { message, isFollowUp } = await interaction.responder.reply(screen, {
      private: isPrivate,
      wantMessage: true,
    });
    if (message)
      await this.#recordShown(session, message, interaction, gameMessageOf(interaction, message, isFollowUp));
  }

  async #recordShown(
    session: Session,
    message: APIMessage,
    cause?: OpenInteraction,
    posted?: GameMessage,
  ): Promise<void> {
    const { engine, clock } = this.#parts;
    try {
      const latest = await recordShown(engine, session, shownAt(message, cause, clock()), posted);
      const isBehind = posted && latest && latest.viewVersion > session.viewVersion && !this.isShowing(latest);
      if (isBehind) await this.redraw({ session: latest });
    } catch (error) {
      // The message is up and its buttons work; the first press on it saves the same facts.
      this.#failed(error);
    }
  }

  #canPostIn(location: Location): boolean {
    const serverId = anyServerOf(location);
    return serverId === null || this.#transport.isMember(serverId);
  }

  #routesTo(message: GameMessage | null, spentToken?: string): (Route | false)[] {
    if (!message) return [];
    const { token, id, channelId, serverId } = message;
    return [
      token !== spentToken &&
        hasLiveToken(message, this.#parts.clock()) &&
        ((screen) => this.#api.editByToken(token, message.isFollowUp ? id : '@original', screen)),
      !message.isPrivate &&
        (serverId === null || this.#transport.isMember(serverId)) &&
        ((screen) => this.#api.editInChannel(channelId, id, screen)),
    ];
  }

  /** A route that `posts` may have worked in spite of its error, and then trying the next would post twice. */
  async #firstThatWorks(
    screen: Sendable,
    routes: (Route | false | undefined)[],
    { posts = false } = {},
  ): Promise<APIMessage | undefined> {
    const usable = routes.filter((route) => !!route);
    const rendered = await this.#api.render(screen);
    for (const [index, route] of usable.entries()) {
      try {
        return await route(rendered);
      } catch (error) {
        if (index === usable.length - 1 || isDiscordError(error, 'textRefused') || (posts && !isRefusal(error)))
          throw error;
        this.#failed(error);
      }
    }
    return undefined;
  }

  #send<T>(session: Session, focus: string | null, send: (screen: Versioned) => Promise<T>): Promise<T> {
    return censoredIfRefused(async (censored) => {
      const screen = await gameScreen(this.#parts, session, focus, censored).catch((cause) => {
        throw new ScreenError(session.game, cause);
      });
      return send({ version: session.viewVersion, ...withPlayLive(this.#parts, session, screen) });
    });
  }

  #failed(err: unknown): void {
    const isExpected = isDiscordError(err, 'tokenDead', 'unreachable');
    const level = err instanceof ScreenError ? 'error' : isExpected ? 'debug' : 'warn';
    this.#parts.log[level]({ err }, 'A game message could not be sent that way');
  }
}

/** The game's own code failed, where most failures here are Discord's. */
class ScreenError extends Error {
  constructor(game: string, cause: unknown) {
    super(`The screen of ${game} failed: ${cause instanceof Error ? cause.stack : cause}`);
  }
}

/** A server's AutoMod may object to a name or a guess, and then the game goes on without them. */
export async function censoredIfRefused<T>(send: (censored: boolean) => Promise<T>): Promise<T> {
  try {
    return await send(false);
  } catch (error) {
    if (!isDiscordError(error, 'textRefused')) throw error;
    return send(true);
  }
}

/** Played from elsewhere, a game must not barge into a channel where it wasn't started. */
function isPostedInPrivate(session: Session, { location }: OpenInteraction): boolean {
  return session.isPrivate || location.channelId !== session.location.channelId;
}
