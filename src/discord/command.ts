import type { APIApplicationCommandOptionChoice, RESTPostAPIChatInputApplicationCommandsJSONBody } from 'discord.js';
import type { Engine } from '../engine/engine.ts';
import type { Clock } from '../base/time.ts';
import type { Log } from '../app/log.ts';
import type { SettingsCache } from '../community/settings.ts';
import type { Store } from '../store/store.ts';
import type { Workers } from '../workers/task.ts';
import type { DiscordApi } from './api.ts';
import type { Call } from './call.ts';
import type { Courier } from './courier.ts';
import type { Invocation } from './inputs.ts';

/** The running bot, as commands and jobs see it. */
export interface Parlour {
  engine: Engine;
  store: Store;
  settings: SettingsCache;
  workers: Workers;
  api: DiscordApi;
  courier: Courier;
  clock: Clock;
  log: Log;
  /** A command's name as a link that types it. */
  mention(command: string): string;
}

/** A press on one of a command's own controls. All of it is untrusted. */
export interface CommandPress {
  action: string;
  args: string[];
  /** The value chosen in a select. */
  picked: string | undefined;
}

export interface Command {
  definition: { name: string; toJSON(): RESTPostAPIChatInputApplicationCommandsJSONBody };
  /** Its replies are all private. Discord has to be told before a slow one is ready. */
  isPrivate?: boolean;
  /** Works even for a player whom the server has blocked. */
  alwaysAllowed?: boolean;
  run(parlour: Parlour, call: Call, invocation: Invocation): Promise<void>;
  press?(parlour: Parlour, call: Call, press: CommandPress): Promise<void>;
  suggest?(
    parlour: Parlour,
    call: Pick<Call, 'venue' | 'isManager'>,
    invocation: Invocation,
  ): Promise<APIApplicationCommandOptionChoice<string>[]>;
}

export const UNKNOWN_CONTROL = 'That button no longer does anything. Run the command again.';

export function commandControlId(command: string, action: string, ...args: (string | number)[]): string {
  return ['c', command, action, ...args].join(':');
}

export function parseCommandControlId(id: string): { command: string; action: string; args: string[] } | null {
  const [prefix, command, action, ...args] = id.split(':');
  return prefix === 'c' && command && action ? { command, action, args } : null;
}
