/** What the page and its server say to each other over one WebSocket. The page imports only the types. */
import { z } from 'zod';
import type { Choice } from '../testing/discord/limits/commands.ts';
import type { Modal } from '../testing/discord/limits/modal.ts';
import type { Breach, Message, Role } from '../testing/discord/model.ts';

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
}

export interface PageOption {
  name: string;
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
export interface PageCommand {
  name: string;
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

/** Everything one player can see. */
export interface Scene {
  me: Person;
  serverName: string;
  people: Person[];
  roles: Role[];
  channels: PageChannel[];
  commands: PageCommand[];
  messages: PageMessage[];
  breaches: Breach[];
  /** The bot's connection, which all tabs share. */
  isSlow: boolean;
}

export interface Answer {
  problem?: string;
  modal?: Modal;
  choices?: Choice[];
}

export type Update =
  | { kind: 'scene'; scene: Scene }
  | { kind: 'commands'; commands: PageCommand[] }
  | { kind: 'message'; message: PageMessage }
  | { kind: 'speed'; isSlow: boolean }
  | { kind: 'breach'; breach: Breach }
  | { kind: 'answer'; id: number; answer: Answer };
