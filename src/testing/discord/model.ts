import type { Instant } from '../../base/time.ts';
import type { Choice, CommandDefinition } from './limits/commands.ts';
import type { TopLevelComponent } from './limits/components.ts';
import type { Embed } from './limits/message.ts';
import type { Modal } from './limits/modal.ts';
import type { Permission } from './permissions.ts';

export interface User {
  readonly id: string;
  name: string;
  /** Holds every server's `moderatorRole`. */
  moderator: boolean;
  bot: boolean;
  dmsClosed: boolean;
  /** Of their Discord app, such as `de` or `es-419`. British English, if left out. */
  locale?: string | undefined;
  /** By id. */
  roles: string[];
}

export interface Role {
  readonly id: string;
  name: string;
  permissions: Permission[];
  /** It belongs to a bot or an integration, and nobody can give it. */
  managed: boolean;
}

export interface Overwrite {
  allow: Permission[];
  deny: Permission[];
}

export interface ScheduledEvent {
  readonly id: string;
  name: string;
  description: string;
  location: string;
  startsAt: Instant;
  endsAt: Instant;
}

export interface Server {
  readonly id: string;
  name: string;
  /** Whether the bot's user is a member. If not, the app is there by `commandsOnly` or its users' own installs. */
  botInstalled: boolean;
  /** The server installed the app's commands, whether or not it took the bot's user too. */
  commandsOnly?: boolean;
  /** When false, and the bot is not installed, every reply is made ephemeral. */
  allowsExternalApps: boolean;
  /** Highest first, and without @everyone. */
  roles: Role[];
  readonly everyone: Role;
  readonly moderatorRole: Role;
  readonly botRole: Role;
  readonly botId: string;
  owner?: User;
  /** British English, if left out. */
  locale?: string | undefined;
  /** The server wants 2FA of its moderators and the app's owner has none, so the bot can't change roles. */
  demandsTwoFactor?: boolean;
  /** Every user is a member but these, by id. */
  readonly leavers: Set<string>;
  events: ScheduledEvent[];
}

export interface Channel {
  readonly id: string;
  name: string;
  readonly server: Server | null;
  /** The channel a thread hangs from. */
  readonly parent: Channel | null;
  /** The user a DM with the bot belongs to. */
  readonly recipient: User | null;
  /** When false the bot cannot see the channel, and reaches it only through interaction tokens. */
  botCanPost: boolean;
  /** When false the bot sees the channel and may edit there, but lacks Send Messages. */
  botCanSend?: boolean;
  /** When false the bot lacks Attach Files, and every upload is refused. */
  botCanAttach?: boolean;
  /** The largest file, if not 10 MiB. */
  fileLimitBytes?: number;
  /** By the id of a role or user. */
  overwrites?: Record<string, Overwrite>;
  /** Edits and pins in this thread fail until a message or an interaction reopens it. */
  archived?: boolean;
  /** Nothing can be sent in this thread, and nothing reopens it. */
  locked?: boolean;
  deleted: boolean;
}

export interface Upload {
  filename: string;
  bytes: Uint8Array;
}

export interface Attachment {
  id: string;
  filename: string;
  description: string | null;
  bytes: Buffer;
  url: string;
}

/** Plain data, changed in place. An edit swaps arrays rather than changing them, so `{ ...message }` is a snapshot. */
export interface Message {
  readonly id: string;
  readonly channelId: string;
  readonly ephemeral: boolean;
  readonly visibleTo: string | null;
  /** The interaction this message answers; `command` is null unless that was a slash command. */
  readonly cause: { id: string; type: number; user: User; command: string | null } | null;
  /** User ids, and `everyone` for @everyone or @here. */
  readonly pinged: string[];
  readonly createdAt: Instant;
  editedAt: Instant | null;
  flags: number;
  content: string;
  embeds: Embed[];
  /** As the bot sent them, `attachment://` references included. */
  components: TopLevelComponent[];
  attachments: Attachment[];
  deleted: boolean;
  edits: number;
  pinned?: boolean;
}

/** One interaction and what the bot has made of it so far. */
export interface Exchange {
  readonly id: string;
  readonly channelId: string;
  /** The message whose component was pressed, or opened the modal. */
  readonly source: Message | undefined;
  callbackType: number | null;
  /** The `@original` message. */
  message: Message | undefined;
  modal: Modal | undefined;
  choices: Choice[] | undefined;
  readonly followUps: Message[];
  /** The instance that the bot's answer launched or joined. */
  activityId?: string;
  /** Discord turned the press down, and the bot never heard of it. */
  readonly rejected?: boolean;
}

export type Command = CommandDefinition & { id: string; application_id: string; version: string; guild_id?: string };

/** A request that Discord refuses and that the bot should have known better than to send. */
export interface Breach {
  method: string;
  /** With any interaction token left out. */
  path: string;
  status: number;
  code: number;
  rule: string;
}

export interface RequestRecord {
  method: string;
  path: string;
  status: number;
  body: unknown;
  files: Upload[];
}

export interface StandInEvents {
  /** A message was posted, edited, pinned or deleted. */
  message: [Message];
  breach: [Breach];
  request: [RequestRecord];
  commands: [];
  manners: [];
  /** A server's roles, permissions, members, threads, events or Activities changed. */
  server: [];
  /** A gateway connection identified or resumed. */
  ready: [shardId: number];
}
