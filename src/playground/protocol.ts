/** What the page and its server say to each other over one WebSocket. The page imports only the types. */
import { z } from 'zod';
import { DAY } from '../base/time.ts';
import type { Choice } from '../testing/discord/limits/commands.ts';
import type { Modal } from '../testing/discord/limits/modal.ts';
import type { Breach, Message, Role, ScheduledEvent } from '../testing/discord/model.ts';
import { LOCALES } from './locales.ts';

const file = z.object({ filename: z.string(), base64: z.string() });
const commandFields = {
  channelId: z.string(),
  name: z.string(),
  options: z.record(z.string(), z.union([z.string(), z.number(), z.boolean(), file])),
};
const action = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('command'), ...commandFields }),
  z.object({ kind: z.literal('autocomplete'), ...commandFields, focused: z.string() }),
  z.object({
    kind: z.literal('press'),
    messageId: z.string(),
    customId: z.string(),
    values: z.array(z.string()).optional(),
  }),
  z.object({ kind: z.literal('submit'), fields: z.record(z.string(), z.array(z.union([z.string(), file]))) }),
  z.object({ kind: z.literal('speed'), isSlow: z.boolean() }),
  z.object({ kind: z.literal('locale'), of: z.enum(['player', 'server']), locale: z.enum(LOCALES) }),
  z.object({ kind: z.literal('permit'), hasExtras: z.boolean() }),
  z.object({
    kind: z.literal('jump'),
    by: z.union([
      z
        .int()
        .min(1)
        .max(7 * DAY),
      z.literal('next'),
    ]),
  }),
  z.object({ kind: z.literal('join'), channelId: z.string() }),
  z.object({ kind: z.literal('leave') }),
  z.object({ kind: z.literal('authorize') }),
  z.object({ kind: z.literal('dismiss'), messageId: z.string() }),
]);
export const pageRequest = z.object({ id: z.int(), action });

export type PageFile = z.output<typeof file>;
export type PageAction = z.output<typeof action>;

export interface Person {
  id: string;
  name: string;
  moderator: boolean;
  bot: boolean;
}

export interface PageChannel {
  id: string;
  name: string;
  kind: 'text' | 'thread' | 'dm';
  parentId: string | undefined;
  /** What the page's address calls it: its name, or the id of a thread that the bot started, as those may share a name. */
  slug: string;
  /** The names of those who have the Activity open here. */
  inActivity: string[];
}

export interface PageOption {
  /** In the player's language. */
  name: string;
  /** The one that the bot is sent, which can be typed too. */
  defaultName: string;
  description: string;
  kind: 'text' | 'integer' | 'number' | 'file' | 'choice';
  required: boolean;
  autocomplete: boolean;
  choices: Choice[];
  /** Bounds on a number, or on the length of text. */
  min?: number;
  max?: number;
}

/** Something that can be run: a command, or one of its subcommands under its full name. */
export interface PageCommand extends Pick<PageOption, 'name' | 'defaultName'> {
  description: string;
  options: PageOption[];
  inServer: boolean;
  inDm: boolean;
  /** Discord hides it from this player. */
  needsModerator: boolean;
}

export interface PageAttachment {
  filename: string;
  description: string | null;
  sizeBytes: number;
  path: string;
}

export interface PageMessage extends Omit<Message, 'attachments'> {
  attachments: PageAttachment[];
  thinking: boolean;
  componentsV2: boolean;
}

/** What changes with the server's roles, permissions, threads and events. */
export interface ServerScene {
  /** Highest first, and @everyone last. */
  roles: (Pick<Role, 'id' | 'name'> & { holders: string[] })[];
  channels: PageChannel[];
  commands: PageCommand[];
  events: ScheduledEvent[];
  /** Whether the bot has more permissions than its invite link grants. */
  hasExtras: boolean;
  locales: Record<'player' | 'server', string>;
}

/** Everything one player can see. */
export interface Scene extends ServerScene {
  me: Person;
  serverName: string;
  people: Person[];
  /** How far the playground's clock is ahead of the real one. */
  skippedMs: number;
  messages: PageMessage[];
  breaches: Breach[];
  /** The bot's connection, which all tabs share. */
  isSlow: boolean;
}

/** The Activity's instance that a player has entered. */
export interface Launch {
  applicationId: string;
  instanceId: string;
  channelId: string;
}

export interface Answer {
  launch?: Launch;
  /** For the Activity to sign in with. */
  code?: string;
  problem?: string;
  modal?: Modal;
  choices?: Choice[];
}

export type Update =
  | { kind: 'scene'; scene: Scene }
  | { kind: 'commands'; commands: PageCommand[] }
  | { kind: 'message'; message: PageMessage }
  | { kind: 'server'; server: ServerScene }
  | { kind: 'clock'; skippedMs: number }
  | { kind: 'speed'; isSlow: boolean }
  | { kind: 'breach'; breach: Breach }
  | { kind: 'answer'; id: number; answer: Answer };
