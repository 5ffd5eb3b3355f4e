/**
 * Chat is the front end for Discord messages. It takes an `Interaction` and gives back `Reply` values that say what to
 * show; getting those to Discord is the next layer's job.
 */

import type { Log } from '../base/host.ts';
import type { Authority, Location, Person, PlayerId } from '../base/player.ts';
import type { Phrase } from '../base/result.ts';
import type { Clock, Instant } from '../base/time.ts';
import type { PlayerLanguages } from '../community/language.ts';
import type { ServerSettings, SettingsCache } from '../community/settings.ts';
import type { Engine } from '../engine/engine.ts';
import type { Actor, Session } from '../engine/session.ts';
import type { Boards } from '../scores/boards.ts';
import type { Game } from '../sdk/game.ts';
import type { LiveGame } from '../sdk/live.ts';
import { type Button, type Form, notice, type Screen } from '../sdk/screen.ts';
import type { Store } from '../store/store.ts';
import { type Locale, translate } from '../text/catalogue.ts';
import { literal } from '../text/markdown.ts';
import type { Workers } from '../workers/task.ts';
import type { GameMessage } from './display.ts';
import type { Foci } from './foci.ts';
import type { LiveDoor } from './live.ts';
import type { ServerApi } from './server.ts';

/** The running bot, as screens, slash commands and jobs see it. */
export interface ChatParts {
  engine: Engine;
  games: readonly Game[];
  liveGames: readonly LiveGame[];
  /** Null while live play is off. */
  live: LiveDoor | null;
  boards: Boards;
  store: Store;
  settings: SettingsCache;
  languages: PlayerLanguages;
  foci: Foci;
  workers: Workers;
  clock: Clock;
  log: Log;
  /** A slash command's name as a link that types it. */
  mention(command: string): string;
  /** Throws until the bot has connected, which it has for every interaction and job. */
  readonly server: ServerApi;
  /** The host's choice, or else the portal's once the bot has connected. */
  privacyUrl?: string | undefined;
  /** How long a finished game is kept. */
  historyDays: number;
}

/** A slash command, a press or a submitted form: who sent it, and from where. */
export interface Interaction {
  /** The same however often, and by whichever process, it is heard. */
  key: string;
  player: Person;
  location: Location;
  /** The player's, for what only they see. */
  locale: Locale;
  /** The server's, for what the channel sees. Outside a server it is the player's. */
  publicLocale: Locale;
  /** What `locale` would be if they had chosen none under /me. */
  appLocale: Locale;
  /** Has Manage Messages here. */
  isModerator: boolean;
  /** Has Manage Server here. */
  isManager: boolean;
  /** The ids of their roles in this server. */
  roles: readonly string[];
  /** In a DM with the bot. */
  isAlone: boolean;
  /** In a thread, the channel it belongs to. */
  parentChannelId: string | null;
  /** By Discord's clock. */
  sentAt: Instant;
  settings: ServerSettings | null;
}

/** What a private reply is about, so that it can take the place of the last one on the player's screen. */
export interface Subject {
  sessionId: string;
  /** A panel with controls, which stays until the same one is opened again. Null for a line that any reply replaces. */
  panel: string | null;
}

/** A move made on a private screen, which outdates the notices below it. */
export interface PanelMove {
  sessionId: string;
  messageId: string;
  /** The screen has no controls left, so it is now a notice itself. */
  isSpent: boolean;
}

/** An interaction gets a list of these, carried out in order. An empty list leaves it to whoever heard it first. */
export type Reply =
  /** A new message that only the player sees. */
  | { kind: 'private'; screen: Screen; subject?: Subject }
  /** Takes away the player's private replies that a new one on this subject would replace. */
  | { kind: 'clear'; subject: Subject }
  /** Nothing at all happens, and Discord is told so. */
  | { kind: 'ignore' }
  /** Like `private`, but in place of the message that was pressed if that was private too. `move` if one was made on it. */
  | { kind: 'panel'; screen: Screen; move?: PanelMove }
  /** For the whole channel. If AutoMod objects to a name on it, the player still gets it in private. */
  | { kind: 'public'; screen: Screen; inPlace?: boolean }
  | { kind: 'form'; id: string; form: Form }
  /** Opens the page inside Discord, which then names the instance that the player is in. */
  | { kind: 'activity'; onLaunched(instanceId: string): Promise<void> }
  /** The game, drawn over the message that was pressed. `replaced` is the stored token that this press's took the place of. */
  | { kind: 'redraw'; session: Session; focus: string | null; replaced?: GameMessage | null }
  /** The game's message, edited by other means. `mayPostCopy` if this interaction could post a copy should those fail. */
  | { kind: 'update'; session: Session; mayPostCopy: boolean }
  /** Work that was begun without waiting for it, and that must end before the interaction counts as handled. */
  | { kind: 'finish'; work: Promise<unknown> }
  /** A message from the bot itself, in any channel. `next` is told whether Discord allowed it. */
  | { kind: 'send'; channelId: string; screen: Screen; nonce: string; next(wasSent: boolean): Promise<Reply[]> }
  /** A line in place of a message that no longer holds a game. */
  | { kind: 'retire'; message: GameMessage | null; text: string }
  /** The game as a new message or, `inPlace`, over the one that was pressed. */
  | {
      kind: 'post';
      session: Session;
      ping?: PlayerId | undefined;
      inPlace?: boolean;
      onFailure?(): Promise<void>;
      next(posted: GameMessage): Reply[] | Promise<Reply[]>;
    };

/** Marks the changes that chat makes and shows by itself. */
export const CHAT = 'chat';

/** The same interaction, for making a page that the whole channel will read. */
export function inPublic(interaction: Interaction): Interaction {
  return { ...interaction, locale: interaction.publicLocale };
}

export function actorOf(interaction: Interaction): Actor {
  const { player, isModerator, location } = interaction;
  return { moderates: isModerator ? location.channelId : null, authority: authorityOf(interaction), ...player };
}

export function authorityOf(asker: Pick<Interaction, 'isModerator' | 'isManager' | 'roles' | 'settings'>): Authority {
  const { isModerator, isManager, roles, settings } = asker;
  const role = settings?.hostRole;
  // The id of @everyone is the server's, and Discord lists it among nobody's roles.
  const hasRole = role !== undefined && (role === settings?.serverId || roles.includes(role));
  return { isModerator, isTrustedHost: isModerator || isManager || hasRole };
}

/** A phrase as Markdown, with any text in it shown literally. */
export function say(phrase: Phrase, locale: Locale): string {
  return translate(phrase, locale, literal);
}

export function privately(content: string | Screen, ...buttons: Button[]): [Reply & { kind: 'private' }] {
  return [{ kind: 'private', screen: typeof content === 'string' ? notice(content, ...buttons) : content }];
}

export function inPanel(content: string | Screen): [Reply & { kind: 'panel' }] {
  return [{ kind: 'panel', screen: typeof content === 'string' ? notice(content) : content }];
}
