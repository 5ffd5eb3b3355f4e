/**
 * Gets saved games onto their messages. A message can be reached by answering a press on it, by a stored token, or as the
 * bot in its channel; each may fail, so they are tried in that order. Discord doesn't order edits, so each game's go
 * one at a time, and of those waiting only the newest is sent.
 */
import type { APIMessage } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { SECOND } from '../base/time.ts';
import { displayOf, type GameMessage, hasLiveToken, linkTo, recordShown } from '../chat/display.ts';
import { gameScreen } from '../chat/frame.ts';
import { CHAT, type ChatParts, type Reply } from '../chat/interaction.ts';
import { text } from '../chat/text.ts';
import { describeEvents, findGame, wordingOf } from '../chat/wording.ts';
import { awaitsShowing } from '../engine/draft.ts';
import type { Change } from '../engine/parts.ts';
import type { Session } from '../engine/session.ts';
import { notice, type Screen } from '../sdk/screen.ts';
import type { DiscordApi } from './api.ts';
import { isDiscordError } from './errors.ts';
import { gameMessageOf, type OpenInteraction, shownAt } from './interaction.ts';
import type { Rendered } from './message.ts';

interface Redraw {
  session: Session;
  focus?: string | null;
  /** A press on the game's message, which this redraw answers. */
  press?: OpenInteraction;
  /** An interaction already answered, through which to post a new copy if the message can't be edited. */
  lastResort?: OpenInteraction | undefined;
}

type Route = (screen: Rendered) => Promise<APIMessage | undefined>;

export class Courier {
  readonly #parts: ChatParts;
  readonly #api: DiscordApi;
  readonly #lanes = new Map<string, { waiting: Redraw | undefined; drained: Promise<void> }>();
  readonly #justShown = new LRUCache<string, number>({ max: 10_000, ttl: 5 * SECOND });

  constructor(parts: ChatParts, api: DiscordApi) {
    this.#parts = parts;
    this.#api = api;
  }

  async post({ session, ping, inPlace }: Reply & { kind: 'post' }, interaction: OpenInteraction): Promise<GameMessage> {
    const isPrivate = isPostedInPrivate(session, interaction);
    const { responder } = interaction;
    const { message, isFollowUp } = await this.#send(session, null, async (screen) =>
      inPlace
        ? { message: await responder.update(screen, { wantMessage: true }), isFollowUp: false }
        : responder.reply(screen, { private: isPrivate, ping, wantMessage: true }),
    );
    if (!message) throw new Error('Discord did not say which message it made');

    const posted = gameMessageOf(interaction, message, isFollowUp);
    await this.#recordShown(session, message, interaction, posted);
    return posted;
  }

  /** Never rejects: the game is saved, and a message left behind catches up at the next press. */
  async redraw(redraw: Redraw): Promise<void> {
    const { id, viewVersion } = redraw.session;
    const busy = this.#lanes.get(id);
    if (!busy) {
      const lane = { waiting: redraw as Redraw | undefined, drained: Promise.resolve() };
      this.#lanes.set(id, lane);
      lane.drained = this.#drain(id, lane);
      return lane.drained;
    }
    if (viewVersion >= (busy.waiting?.session.viewVersion ?? 0)) busy.waiting = redraw;
    await redraw.press?.responder.defer().catch((error) => this.#failed(error));
    return busy.drained;
  }

  /** Whether this version is on its way or has only just arrived, so that a press on an older one proves nothing. */
  isShowing(session: Session): boolean {
    return this.#lanes.has(session.id) || this.#justShown.get(session.id) === session.viewVersion;
  }

  /** Shows whatever part of a change no interaction is going to show. Never rejects. */
  async deliver(change: Change): Promise<void> {
    const { kind, session, redraw, source } = change;
    if (source === CHAT) return this.#ping(change);
    if (kind !== 'discarded') await Promise.all([redraw && this.redraw({ session }), this.#ping(change)]);
    else if (!session.ending) await this.retire(displayOf(session).message, text.in(session.locale)('cancelled'));
  }

  /** Replaces a message that no longer holds a game with a line saying why. */
  async retire(message: GameMessage | null, line: string): Promise<void> {
    await this.#firstThatWorks(notice(line), this.#routesTo(message)).catch((error) => this.#failed(error));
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
        return this.#firstThatWorks(notice(`<@${ping}> ${news} ${link}`), [
          hasLiveToken(message, this.#parts.clock()) &&
            ((screen) => this.#api.followUp(message.token, screen, { ping })),
          (screen) => this.#api.sendToChannel(session.location.channelId, screen, nonce, { ping }),
        ]);
      }).catch((error) => this.#failed(error));
    }
  }

  async #drain(id: string, lane: { waiting: Redraw | undefined }): Promise<void> {
    for (let next = lane.waiting; next; next = lane.waiting) {
      lane.waiting = undefined;
      try {
        await this.#edit(next);
      } catch (error) {
        this.#failed(error);
        if (next.press) await this.#answerAnyway(next.press, error).catch((again) => this.#failed(again));
      }
    }
    this.#lanes.delete(id);
  }

  /** Every press gets an answer, and until this one has, its token is of no use to the next redraw. */
  async #answerAnyway({ responder, locale }: OpenInteraction, error: unknown): Promise<void> {
    await responder.defer();
    if (isDiscordError(error, 'textRefused'))
      await responder.replyPrivately(notice(text.in(locale)('savedButBlocked')));
    if (error instanceof ScreenError) await responder.replyPrivately(notice(text.in(locale)('sorry')));
  }

  async #edit({ session, focus = null, press, lastResort }: Redraw): Promise<void> {
    if (session.viewVersion < (this.#justShown.get(session.id) ?? 0)) return press?.responder.defer();

    const wantMessage = awaitsShowing(findGame(this.#parts, session.game), session);
    const routes = [
      press && ((screen: Rendered) => press.responder.update(screen, { wantMessage })),
      ...this.#routesTo(displayOf(session).message, press?.responder.token),
      lastResort && ((screen: Rendered) => this.#postCopy(session, screen, lastResort)),
    ];
    if (!routes.some(Boolean)) return;

    const message = await this.#send(session, focus, (screen) => this.#firstThatWorks(screen, routes));
    this.#justShown.set(session.id, session.viewVersion);
    if (wantMessage && message) await this.#recordShown(session, message, press ?? lastResort);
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

  #routesTo(message: GameMessage | null, spentToken?: string): (Route | false)[] {
    if (!message) return [];
    const { token, id, channelId } = message;
    return [
      token !== spentToken &&
        hasLiveToken(message, this.#parts.clock()) &&
        ((screen) => this.#api.editByToken(token, message.isFollowUp ? id : '@original', screen)),
      !message.isPrivate && ((screen) => this.#api.editInChannel(channelId, id, screen)),
    ];
  }

  async #firstThatWorks(screen: Screen, routes: (Route | false | undefined)[]): Promise<APIMessage | undefined> {
    const usable = routes.filter((route) => !!route);
    const rendered = await this.#api.render(screen);
    for (const [index, route] of usable.entries()) {
      try {
        return await route(rendered);
      } catch (error) {
        if (index === usable.length - 1 || isDiscordError(error, 'textRefused')) throw error;
        this.#failed(error);
      }
    }
    return undefined;
  }

  #send<T>(session: Session, focus: string | null, send: (screen: Screen) => Promise<T>): Promise<T> {
    return censoredIfRefused(async (censored) => {
      const screen = await gameScreen(this.#parts, session, focus, censored).catch((cause) => {
        throw new ScreenError(session.game, cause);
      });
      return send(screen);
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
async function censoredIfRefused<T>(send: (censored: boolean) => Promise<T>): Promise<T> {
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
