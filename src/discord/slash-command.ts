import type { APIAttachment, RESTPostAPIChatInputApplicationCommandsJSONBody } from 'discord.js';
import type { ChatParts, Interaction, Reply } from '../chat/interaction.ts';
import type { Choices } from '../sdk/game.ts';
import type { Locale } from '../text/catalogue.ts';

/** A slash command as typed. Users, channels and files appear in `choices` by id. */
export interface Invocation {
  /** Such as `pack add`; empty for a command that has no subcommands. */
  subcommand: string;
  choices: Choices;
  /** The option being typed, when suggestions are asked for. */
  focused?: string;
  users: Record<string, { name: string; isBot: boolean }>;
  files: Record<string, APIAttachment>;
}

/** A press on a control of a slash command's page. All of it is untrusted. */
export interface PagePress {
  name: string;
  args: string[];
  /** The value chosen in a select. */
  picked: string | undefined;
  /** The message that was pressed is one that only the player sees. */
  isOnPrivate: boolean;
  messageId: string;
}

/** What a slash command's options may depend on. */
export type Offer = Pick<ChatParts, 'games' | 'boards'> & { locale: Locale };

export interface SlashCommand {
  /** Its own name, which its controls' ids carry whatever a host renames it to. */
  name: string;
  /** Everything but the name. */
  define(offer: Offer): { setName(name: string): { toJSON(): RESTPostAPIChatInputApplicationCommandsJSONBody } };
  /** Its replies are all private. Discord has to be told before a slow one is ready. */
  isPrivate?: boolean;
  /** Works even for a player whom the server has blocked. */
  alwaysAllowed?: boolean;
  run(parts: ChatParts, interaction: Interaction, invocation: Invocation): Reply[] | Promise<Reply[]>;
  press?(parts: ChatParts, interaction: Interaction, press: PagePress): Reply[] | Promise<Reply[]>;
  /** Everything that the focused option could be. Those that match what has been typed are offered. */
  suggest?(
    parts: ChatParts,
    asker: Pick<Interaction, 'location' | 'isManager' | 'isModerator' | 'roles' | 'locale'>,
    invocation: Invocation,
  ): Promise<string[]>;
}
