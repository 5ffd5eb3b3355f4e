import { isDeepStrictEqual } from 'node:util';
import {
  type APIApplicationCommand,
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  OAuth2Scopes,
  PermissionFlagsBits,
  type REST,
  Routes,
} from 'discord.js';
import { SetupError } from '../base/host.ts';
import type { Command } from './command.ts';
import { isDiscordError } from './errors.ts';

const { ViewChannel, SendMessages, SendMessagesInThreads, AttachFiles, EmbedLinks } = PermissionFlagsBits;

/** The fields that Parlour sets. Discord adds others, and leaves out those that are false or empty. */
const COMPARED = new Set(
  'name description type options required choices value autocomplete channel_types min_value max_value min_length max_length default_member_permissions contexts integration_types'.split(
    ' ',
  ),
);

export function inviteLink(applicationId: string): string {
  const query = new URLSearchParams({
    client_id: applicationId,
    scope: `${OAuth2Scopes.Bot} ${OAuth2Scopes.ApplicationsCommands}`,
    permissions: String(ViewChannel | SendMessages | SendMessagesInThreads | AttachFiles | EmbedLinks),
  });
  return `https://discord.com/oauth2/authorize?${query}`;
}

export interface Application {
  id: string;
  /** A command may only offer user installs if the application does. */
  allowsUserInstall: boolean;
}

/** Registers the commands if they differ from Discord's, since creating them is rationed. Gives their ids by name. */
export async function registerCommands(
  rest: REST,
  application: Application,
  commands: readonly Command[],
  guildId: string | undefined,
): Promise<{ ids: Map<string, string>; changed: boolean }> {
  const route = guildId
    ? Routes.applicationGuildCommands(application.id, guildId)
    : Routes.applicationCommands(application.id);
  const wanted = commands.map(({ definition }) => {
    const { contexts, integration_types, ...anywhere } = definition.toJSON();
    if (guildId) return anywhere;
    if (application.allowsUserInstall) return { ...anywhere, contexts, integration_types };
    return {
      ...anywhere,
      contexts: contexts?.filter((context) => context !== InteractionContextType.PrivateChannel),
      integration_types: [ApplicationIntegrationType.GuildInstall],
    };
  });

  const existing = (await rest.get(route).catch((error) => {
    if (!guildId || !isDiscordError(error, 'unreachable')) throw error;
    throw new SetupError(
      `Parlour is not in the server that DEV_GUILD_ID names. Invite it first: ${inviteLink(application.id)}`,
    );
  })) as APIApplicationCommand[];
  // Discord refuses a bulk update that leaves out an Activity's entry point.
  const entryPoints = existing.filter(({ type }) => type === ApplicationCommandType.PrimaryEntryPoint);
  const current = existing.filter((command) => !entryPoints.includes(command));
  const changed =
    current.length !== wanted.length ||
    wanted.some((command) => {
      const theirs = current.find(({ name }) => name === command.name);
      const scoped = guildId ? { ...theirs, contexts: null, integration_types: null } : theirs;
      return !isDeepStrictEqual(
        essence({ type: ApplicationCommandType.ChatInput, ...essence(command) }),
        essence(scoped),
      );
    });

  const registered = changed
    ? ((await rest.put(route, { body: [...wanted, ...entryPoints] })) as APIApplicationCommand[])
    : existing;
  return { ids: new Map(registered.map(({ name, id }) => [name, id])), changed };
}

function essence(definition: object | undefined): object {
  const isUnset = (value: unknown) => value === null || value === false || (Array.isArray(value) && value.length === 0);
  const keep = (key: string, value: unknown) =>
    /^\d*$/.test(key) || (COMPARED.has(key) && !isUnset(value)) ? value : undefined;
  return JSON.parse(JSON.stringify(definition ?? {}, keep));
}
