/** Takes interactions as Discord sent them. Whatever happens to one of Parlour's, the player gets an answer. */

import {
  type APIApplicationCommandAutocompleteInteraction,
  type APIChatInputApplicationCommandInteraction,
  type APIInteraction,
  ApplicationCommandType,
  InteractionResponseType,
  InteractionType,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { PlayerId } from '../base/player.ts';
import { isBusy } from '../base/queue.ts';
import { type Instant, SECOND } from '../base/time.ts';
import { parseGameControl, parsePageControl, parsePendingControl } from '../chat/controls.ts';
import { type ChatParts, privately, type Reply } from '../chat/interaction.ts';
import { answerEntryPoint } from '../chat/live.ts';
import { pressGame } from '../chat/press.ts';
import { continueStart } from '../chat/start.ts';
import { text } from '../chat/text.ts';
import { isBlocked } from '../community/settings.ts';
import { bundledCategories } from '../packs/bundled.ts';
import { packName } from '../packs/shelf.ts';
import { notice } from '../sdk/screen.ts';
import { CorruptRecordError, NewerDataError, StoreError } from '../store/errors.ts';
import { nameIn } from '../text/catalogue.ts';
import type { DiscordApi } from './api.ts';
import type { Courier } from './courier.ts';
import { isDiscordError } from './errors.ts';
import {
  drawnAt,
  gameMessageOf,
  type OpenInteraction,
  readAnswers,
  readInvocation,
  readSender,
} from './interaction.ts';
import { appLocaleOf, readLocales } from './locales.ts';
import { isEphemeral, versionShown } from './message.ts';
import { PrivateReplies } from './private-replies.ts';
import { sendReplies } from './replies.ts';
import { Responder } from './responder.ts';
import { SecondTaps, type Tap } from './second-taps.ts';
import type { SlashCommand } from './slash-command.ts';

type Handled = 'answered' | 'limited' | 'too-late' | 'store-failed' | 'failed';

interface RouterParts {
  chat: ChatParts;
  api: DiscordApi;
  courier: Courier;
  commands: readonly SlashCommand[];
  /** Whose it is: the own name of the slash command that Discord knows by this name, in this server or everywhere. */
  ownName(name: string, serverId: string | undefined): string | undefined;
  /** Interactions allowed to each player in ten seconds, or 0 for any number. */
  rateLimit: number;
}

/** What is to be done with one of Parlour's interactions. */
interface Route {
  command?: SlashCommand | undefined;
  isPrivate?: boolean;
  run(interaction: OpenInteraction): Reply[] | Promise<Reply[]>;
}

const MAX_SUGGESTIONS = 25;
const RATE_WINDOW_MS = 10 * SECOND;

export class Router {
  readonly #parts: RouterParts;
  readonly #recent = new LRUCache<PlayerId, Instant[]>({ max: 20_000 });
  readonly #secondTaps = new SecondTaps();
  readonly #privateReplies: PrivateReplies;
  #lastLookup = Promise.resolve();

  constructor(parts: RouterParts) {
    this.#parts = parts;
    this.#privateReplies = new PrivateReplies(parts.api, parts.chat.log);
  }

  /**
   * Null for an interaction that isn't Parlour's, which is left for the rest of the application. Never rejects.
   * `tapBefore` is the player's last tap in any process. Left out, it is their last in this one.
   */
  handle(raw: APIInteraction, tapBefore?: Tap | null): Promise<Handled> | null {
    if (raw.type === InteractionType.ApplicationCommandAutocomplete) {
      const command = this.#commandFor(raw.data);
      return command ? this.#suggest(raw, command).catch((error) => this.#apologise(error)) : null;
    }
    const user = raw.member?.user ?? raw.user;
    if (user && raw.type !== InteractionType.MessageComponent) this.#secondTaps.forget(user.id);
    const route = this.#routeFor(raw, tapBefore);
    return route && this.#answer(raw, route);
  }

  #commandFor({ name, guild_id }: { name: string; guild_id?: string }): SlashCommand | undefined {
    const own = this.#parts.ownName(name, guild_id);
    return this.#parts.commands.find((command) => command.name === own);
  }

  #routeFor(
    raw: Exclude<APIInteraction, APIApplicationCommandAutocompleteInteraction>,
    tapBefore: Tap | null | undefined,
  ): Route | null {
    const { chat, courier, commands } = this.#parts;
    if (raw.type === InteractionType.Ping) return null;
    if (raw.type === InteractionType.ApplicationCommand) {
      if (raw.data.type === ApplicationCommandType.PrimaryEntryPoint)
        return chat.live && { isPrivate: true, run: answerEntryPoint };
      const command = raw.data.type === ApplicationCommandType.ChatInput && this.#commandFor(raw.data);
      if (!command) return null;
      const invocation = readInvocation(raw as APIChatInputApplicationCommandInteraction);
      const isPrivate = invocation.choices.private === true;
      return { command, isPrivate, run: (interaction) => command.run(chat, interaction, invocation) };
    }

    const { data, message } = raw;
    const answers = () => (raw.type === InteractionType.ModalSubmit ? readAnswers(raw) : undefined);
    const picked = 'values' in data ? data.values[0] : undefined;
    const noteTap = ({ player, sentAt }: OpenInteraction) =>
      message && raw.type === InteractionType.MessageComponent
        ? this.#secondTaps.note(player.id, { message, controlId: data.custom_id, sentAt }, tapBefore)
        : null;
    const unlessSlip =
      (run: Route['run']): Route['run'] =>
      (interaction) =>
        noteTap(interaction)?.isHarmless === false ? [{ kind: 'ignore' }] : run(interaction);
    const pending = parsePendingControl(data.custom_id);
    if (pending) return { run: unlessSlip((interaction) => continueStart(chat, interaction, pending, answers())) };
    if (!message) return null;

    const control = parseGameControl(data.custom_id);
    if (control) {
      const run: Route['run'] = (interaction) =>
        pressGame(chat, interaction, {
          control: { ...control, argument: picked ?? control.argument },
          answers: answers(),
          values: 'values' in data ? data.values : undefined,
          message: gameMessageOf(interaction, message, false),
          seenAt: drawnAt(message),
          isSecondTap: noteTap(interaction) !== null,
          isBehind: (session) =>
            !courier.isShowing(session) && (versionShown(message) ?? session.viewVersion) < session.viewVersion,
        });
      return { run };
    }
    const page = parsePageControl(data.custom_id);
    const command = commands.find(({ name }) => name === page?.command);
    const press = command?.press;
    if (!page || !press) return null;
    const pressed = { ...page, picked, isOnPrivate: isEphemeral(message), messageId: message.id };
    return { command, run: unlessSlip((interaction) => press(chat, interaction, pressed)) };
  }

  async #answer(raw: APIInteraction, { command, isPrivate = false, run }: Route): Promise<Handled> {
    const { chat, api, courier } = this.#parts;
    const responder = new Responder(api, raw, appLocaleOf(raw));
    try {
      const sender = readSender(raw);
      responder.player = sender.player.id;
      const heardAt = chat.clock();
      if (!this.#isWithinRate(sender.player.id, heardAt)) {
        await responder.replyPrivately(notice(text.in(responder.locale)('tooQuick')));
        return 'limited';
      }
      responder.expectsPrivateReply = command?.isPrivate ?? isPrivate;
      const locales = await this.#inTurn(readLocales(chat, raw, sender));
      const interaction = Object.assign(sender, locales, { heardAt, responder });
      const { settings, locale } = interaction;
      responder.locale = locale;
      const isBarred = !command?.alwaysAllowed && isBlocked(settings, sender.player.id);
      const replies = isBarred ? privately(text.in(locale)('blocked')) : await run(interaction);
      // Whoever heard it first is answering, and a late defer from here could spoil that.
      if (!replies.some(({ kind }) => kind !== 'update')) responder.close();
      await sendReplies({ api, courier, privateReplies: this.#privateReplies }, interaction, replies);
      return 'answered';
    } catch (error) {
      return await this.#apologise(error, responder);
    } finally {
      responder.close();
    }
  }

  /** Presses must reach the engine in the order they came, though one's lookups may be cached and another's not. */
  async #inTurn<Found>(lookup: Promise<Found>): Promise<Found> {
    const turn = Promise.allSettled([this.#lastLookup, lookup]).then(() => {});
    this.#lastLookup = turn;
    await turn;
    return lookup;
  }

  /** Offers the names that contain what has been typed, those that begin with it first. */
  async #suggest(raw: APIApplicationCommandAutocompleteInteraction, command: SlashCommand): Promise<Handled> {
    const invocation = readInvocation(raw);
    const typed = packName(invocation.choices[invocation.focused ?? ''] ?? '');
    const [{ chat }, sender] = [this.#parts, readSender(raw)];
    const locale = (await chat.languages.get(sender.player.id)) ?? appLocaleOf(raw);
    const all = (await command.suggest?.(chat, { ...sender, locale }, invocation)) ?? [];
    const beginsWell = ({ name }: { name: string }) => Number(packName(name).startsWith(typed));
    const choices = all
      .map((value) => ({ name: bundledCategories().includes(value) ? nameIn(value, locale) : value, value }))
      .filter(({ name, value }) => packName(name).includes(typed) || packName(value).includes(typed))
      .sort((a, b) => beginsWell(b) - beginsWell(a))
      .slice(0, MAX_SUGGESTIONS);
    await this.#parts.api.callback(raw, {
      type: InteractionResponseType.ApplicationCommandAutocompleteResult,
      data: { choices },
    });
    return 'answered';
  }

  #isWithinRate(player: PlayerId, now: Instant): boolean {
    const { rateLimit } = this.#parts;
    if (rateLimit === 0) return true;
    const times = (this.#recent.get(player) ?? []).filter((time) => time > now - RATE_WINDOW_MS && time <= now);
    const isAllowed = times.length < rateLimit;
    this.#recent.set(player, isAllowed ? [...times, now] : times);
    return isAllowed;
  }

  async #apologise(error: unknown, responder?: Responder): Promise<Handled> {
    const { log } = this.#parts.chat;
    if (isDiscordError(error, 'tokenDead', 'answeredAlready')) {
      log.warn({ err: error }, 'An interaction could no longer be answered');
      return 'too-late';
    }
    log.error({ err: error }, 'An interaction failed');
    await responder
      ?.replyPrivately(notice(text.in(responder.locale)(apologyFor(error))))
      .catch((err) => log.warn({ err }, 'An apology could not be sent'));
    return error instanceof StoreError ? 'store-failed' : 'failed';
  }
}

function apologyFor(error: unknown) {
  if (isBusy(error)) return 'sorryBusy';
  if (error instanceof StoreError) return 'sorryStore';
  if (error instanceof CorruptRecordError) return 'sorryCorrupt';
  if (error instanceof NewerDataError) return 'sorryNewer';
  if (isDiscordError(error, 'textRefused')) return 'sorryAutoMod';
  return isDiscordError(error, 'unreachable') ? 'sorryForbidden' : 'sorry';
}
