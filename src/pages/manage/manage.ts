import type { Parlour } from '../../discord/command.ts';
import type { Invocation } from '../../discord/inputs.ts';
import type { Screen } from '../../sdk/screen.ts';

/** A subcommand of /parlour, run once the caller is known to manage this server. It gives the private reply. */
export type Manage = (parlour: Parlour, serverId: string, invocation: Invocation) => Promise<Screen | string>;
