/** How interactions reach a process: over a gateway connection (`gateway.ts`), or as signed requests (`http/`). */
import type { APIInteraction, REST } from 'discord.js';
import type { ChatParts } from '../chat/interaction.ts';
import type { Servers } from '../community/presence.ts';
import type { Reachability } from '../engine/parts.ts';
import type { Login, Wait } from './login.ts';
import type { Application } from './register.ts';
import type { Tap } from './second-taps.ts';

export const TRANSPORTS = ['gateway', 'http'] as const;
export type TransportName = (typeof TRANSPORTS)[number];

export interface TransportParts extends Pick<ChatParts, 'store' | 'clock' | 'log'> {
  wait: Wait;
  stopping: AbortSignal;
  /** Shutdown waits for whatever is handed to this. */
  track(work: Promise<unknown>): void;
}

/** What a transport is given once the commands are registered. */
export interface Link {
  rest: REST;
  application: Application;
  /** Null for one that isn't Parlour's. Never rejects. `tapBefore` is as `Router.handle` takes it. */
  hear(interaction: APIInteraction, tapBefore?: Tap | null): Promise<void> | null;
  /** Resolves when the interaction with this token has had its callback. Undefined if none is awaited. */
  callbackFor(token: string): Promise<void> | undefined;
}

export interface Transport {
  readonly name: TransportName;
  /** One player's presses may reach different processes, so what the next press depends on can't stay in memory. */
  readonly isScattered: boolean;
  readonly uptime: Reachability & {
    readonly isConnected: boolean;
    /** The store or Discord failed, under a player's press or under a scheduled job. */
    interrupt(under: 'press' | 'job'): void;
    /** Called every second. */
    beat?(): Promise<void>;
  };
  /** Resolves once interactions can arrive. `lost` rejects if they stop for good. */
  open(link: Link, login: Login): Promise<{ lost: Promise<never> }>;
  /** False in a server that is known not to have the bot user. */
  isMember(serverId: string): boolean;
  /** Null when it can't say for certain which servers have the bot. */
  servers(): Promise<Servers | null>;
  /** Takes no more interactions. Those that it has taken carry on. */
  close(): Promise<void>;
}
