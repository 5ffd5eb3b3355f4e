import type { APIMessage } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Change, Engine } from '../engine/engine.ts';
import { describeEvents, gameScreen, namesOf, type Voice } from '../engine/frame.ts';
import type { PlayerId } from '../engine/game.ts';
import { linkTo } from '../engine/links.ts';
import { notice, type Screen } from '../sdk/screen.ts';
import { type Home, hasLiveToken, type Session } from '../engine/session.ts';
import { awaitsShowing, recordShown } from '../engine/shown.ts';
import { SECOND } from '../base/time.ts';
import type { Log } from '../app/log.ts';
import type { DiscordApi } from './api.ts';
import { type Call, homeOf, shownAt } from './call.ts';
import { isDiscordError } from './errors.ts';
import type { Rendered } from './message.ts';

interface Redraw {
  session: Session;
  focus?: string | null;
  /** A press on the game's message, which this redraw answers. */
  press?: Call;
  /** An interaction already answered, through which to post a new copy if the message can't be edited. */
  lastResort?: Call;
}

const BLOCKED =
  'Your move is saved, but this server’s AutoMod won’t let me show the game. **Give up** ends it, and a moderator can check the rules.';

type Route = (screen: Rendered) => Promise<APIMessage | undefined>;

/** Gets saved games onto their messages. Discord doesn't order edits, so each game's go one at a time, newest last. */
export class Courier {
  readonly #engine: Engine;
  readonly #api: DiscordApi;
  readonly #log: Log;
  readonly #lanes = new Map<string, { waiting: Redraw | undefined; drained: Promise<void> }>();
  readonly #justShown = new LRUCache<string, number>({ max: 10_000, ttl: 5 * SECOND });

  constructor(engine: Engine, api: DiscordApi, log: Log) {
    this.#engine = engine;
    this.#api = api;
    this.#log = log;
  }

  /** Posts the game as a new message or, `inPlace`, over the message that was pressed. */
  async post(
    session: Session,
    call: Call,
    options: { ping?: PlayerId | undefined; inPlace?: boolean } = {},
  ): Promise<Home> {
    const isPrivate = isPostedInPrivate(session, call);
    const { responder } = call;
    const { message, isFollowUp } = await this.#send(session, null, async (screen) =>
      options.inPlace
        ? { message: await responder.update(screen, { wantMessage: true }), isFollowUp: false }
        : responder.reply(screen, { private: isPrivate, ping: options.ping, wantMessage: true }),
    );
    if (!message) throw new Error('Discord did not say which message it made');

    const home = homeOf(call, message, isFollowUp);
    await this.#recordShown(session, message, call, home);
    return home;
  }

  /** Never rejects: the game is saved, and a message left behind catches up at the next press. */
  async redraw(redraw: Redraw): Promise<void> {
    const { id, revision } = redraw.session;
    const busy = this.#lanes.get(id);
    if (!busy) {
      const lane = { waiting: redraw as Redraw | undefined, drained: Promise.resolve() };
      this.#lanes.set(id, lane);
      lane.drained = this.#drain(id, lane);
      return lane.drained;
    }
    if (revision >= (busy.waiting?.session.revision ?? 0)) busy.waiting = redraw;
    await redraw.press?.responder.defer().catch((error) => this.#failed(error));
    return busy.drained;
  }

  /** Whether this revision is on its way or has only just arrived, so that a press on an older one proves nothing. */
  isInHand(session: Session): boolean {
    return this.#lanes.has(session.id) || this.#justShown.get(session.id) === session.revision;
  }

  /** Shows a change that no press is waiting on. */
  async deliver(change: Change): Promise<void> {
    await Promise.all([change.redraw && this.redraw({ session: change.session }), this.ping(change)]);
  }

  /** Edits never notify, so a ping is a message of its own. */
  async ping({ session, events }: Change): Promise<void> {
    if (session.ending) return;
    for (const event of events) {
      const { ping } = event;
      if (!ping) continue;
      const { home, venue } = session;
      const nonce = `${session.id}${session.log.length}${ping.slice(-4)}`;
      await verbatimIfAllowed((voice) => {
        const text = describeEvents(this.#engine.game(session.game).ui, namesOf(session, voice), [event]);
        return this.#firstThatWorks(notice(`<@${ping}> ${text} [Go to the game](${linkTo(session)})`), [
          hasLiveToken(home, this.#engine.parts.clock()) &&
            ((screen) => this.#api.followUp(home.token, screen, { ping })),
          (screen) => this.#api.sendToChannel(venue.channelId, screen, nonce, { ping }),
        ]);
      }).catch((error) => this.#failed(error));
    }
  }

  /** Replaces a message that no longer holds a game with a line saying why. */
  async retire(home: Home | null, text: string): Promise<void> {
    await this.#firstThatWorks(notice(text), this.#routesTo(home)).catch((error) => this.#failed(error));
  }

  async #drain(id: string, lane: { waiting: Redraw | undefined }): Promise<void> {
    for (let next = lane.waiting; next; next = lane.waiting) {
      lane.waiting = undefined;
      try {
        await this.#edit(next);
      } catch (error) {
        this.#failed(error);
        // Every press gets an answer, and until this one has, its token is of no use to the next redraw.
        const responder = next.press?.responder;
        await responder?.defer().catch((again) => this.#failed(again));
        if (isDiscordError(error, 'textRefused'))
          await responder?.whisper(BLOCKED).catch((again) => this.#failed(again));
      }
    }
    this.#lanes.delete(id);
  }

  async #edit({ session, focus = null, press, lastResort }: Redraw): Promise<void> {
    if (session.revision < (this.#justShown.get(session.id) ?? 0)) return press?.responder.defer();

    const wantMessage = awaitsShowing(this.#engine, session);
    const routes = [
      press && ((screen: Rendered) => press.responder.update(screen, { wantMessage })),
      ...this.#routesTo(session.home, press?.responder.token),
      lastResort && ((screen: Rendered) => this.#postCopy(session, screen, lastResort)),
    ];
    if (!routes.some(Boolean)) return;

    const message = await this.#send(session, focus, (screen) => this.#firstThatWorks(screen, routes));
    this.#justShown.set(session.id, session.revision);
    if (wantMessage && message) await this.#recordShown(session, message, press ?? lastResort);
  }

  /** The copy becomes the game's message, or every later change would post another. */
  async #postCopy(session: Session, screen: Rendered, call: Call): Promise<undefined> {
    const isPrivate = session.home?.ephemeral || isPostedInPrivate(session, call);
    const { message, isFollowUp } = await call.responder.reply(screen, { private: isPrivate, wantMessage: true });
    if (message) await this.#recordShown(session, message, call, homeOf(call, message, isFollowUp));
  }

  async #recordShown(session: Session, message: APIMessage, cause?: Call, home?: Home): Promise<void> {
    try {
      const change = await recordShown(
        this.#engine,
        session,
        shownAt(message, cause, this.#engine.parts.clock()),
        home,
      );
      const isBehind = home && change && change.session.revision > session.revision && !this.isInHand(change.session);
      if (isBehind) await this.redraw({ session: change.session });
    } catch (error) {
      // The message is up and its buttons work; the first press on it saves the same facts.
      this.#failed(error);
    }
  }

  #routesTo(home: Home | null, spentToken?: string): (Route | false)[] {
    if (!home) return [];
    const { token, messageId, channelId } = home;
    return [
      token !== spentToken &&
        hasLiveToken(home, this.#engine.parts.clock()) &&
        ((screen) => this.#api.editByToken(token, home.isFollowUp ? messageId : '@original', screen)),
      !home.ephemeral && ((screen) => this.#api.editInChannel(channelId, messageId, screen)),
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
    return verbatimIfAllowed(async (voice) => send(await gameScreen(this.#engine, session, focus, voice)));
  }

  #failed(error: unknown): void {
    const level = isDiscordError(error, 'tokenDead', 'unreachable') ? 'debug' : 'warn';
    this.#log[level]({ err: error }, 'A game message could not be sent that way');
  }
}

/** A server's AutoMod may object to a name or a guess, and then the game goes on without them. */
async function verbatimIfAllowed<T>(send: (voice: Voice) => Promise<T>): Promise<T> {
  try {
    return await send('verbatim');
  } catch (error) {
    if (!isDiscordError(error, 'textRefused')) throw error;
    return send('withheld');
  }
}

/** Played from elsewhere, a game must not barge into a channel where it wasn't started. */
function isPostedInPrivate(session: Session, { venue }: Call): boolean {
  return session.private || venue.channelId !== session.venue.channelId;
}
