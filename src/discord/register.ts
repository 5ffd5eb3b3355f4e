/**
 * Keeps Parlour's slash commands registered, beside any others that the application has. Discord doesn't record who
 * made a command, so the store remembers what Parlour last registered, and only those are ever changed or deleted.
 */
import { hash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import {
  type APIApplicationCommand,
  ApplicationCommandType,
  ApplicationIntegrationType,
  type RESTPostAPIChatInputApplicationCommandsJSONBody as Definition,
  InteractionContextType,
  Locale,
  OAuth2Scopes,
  PermissionFlagsBits,
  type REST,
  Routes,
} from 'discord.js';
import { SetupError } from '../base/host.ts';
import type { Store } from '../store/store.ts';
import type { Table } from '../store/table.ts';
import { type CommandNames, howToRename } from './command-names.ts';
import type { Definitions } from './definitions.ts';
import { isDiscordError } from './errors.ts';

const { ViewChannel, SendMessages, SendMessagesInThreads, AttachFiles, EmbedLinks } = PermissionFlagsBits;

/** The fields that Parlour sets. Discord adds others, and leaves out those that are false or empty. */
const COMPARED = new Set(
  'name name_localizations description description_localizations type options required choices value autocomplete channel_types min_value max_value min_length max_length default_member_permissions contexts integration_types'.split(
    ' ',
  ),
);

/** The keys of translations. Indonesian's is left out, since `id` is also a field that Discord adds. */
const LOCALES = new Set<string>(Object.values(Locale).filter((locale) => locale !== Locale.Indonesian));

/** Following a link replaces what the bot's role had, so one that asks for more asks for the usual permissions too. */
export function inviteLink(applicationId: string, more?: { serverId: string; extra: bigint[] }): string {
  const usual = ViewChannel | SendMessages | SendMessagesInThreads | AttachFiles | EmbedLinks;
  const query = new URLSearchParams({
    client_id: applicationId,
    scope: `${OAuth2Scopes.Bot} ${OAuth2Scopes.ApplicationsCommands}`,
    permissions: String((more?.extra ?? []).reduce((all, permission) => all | permission, usual)),
    ...(more && { guild_id: more.serverId, disable_guild_select: 'true' }),
  });
  return `https://discord.com/oauth2/authorize?${query}`;
}

export interface Application {
  id: string;
  /** A command may only offer user installs if the application does. */
  allowsUserInstall: boolean;
  privacyUrl?: string | undefined;
  /** The public key of Discord's signatures, in hex. */
  verifyKey?: string | undefined;
  /** The portal has an Interactions Endpoint URL. */
  hasEndpoint?: boolean;
}

export interface Registration {
  rest: REST;
  store: Store;
  application: Application;
  definitions: Definitions;
  names: CommandNames;
  /** The one server to register in, or undefined for all. */
  serverId: string | undefined;
  /** Other code in this process may be registering its commands at the same moment. */
  isAttached: boolean;
  /** Called once no name has turned out to be taken. What follows can take a minute under Discord's rate limits. */
  onChecked?(): void;
  /** Checks the names and changes nothing. */
  isDryRun?: boolean;
}

type Remembered = Pick<APIApplicationCommand, 'id' | 'name' | 'description'>;

const registered: Table<Remembered[]> = { name: 'commands', version: 1, expendable: true };
const seals: Table<string> = { name: 'command-seal', version: 1, expendable: true };
/** The servers that DEV_GUILD_ID has named. Their commands outlive the setting. */
const devServers: Table<string[]> = { name: 'dev-servers', version: 1, expendable: true };

/** Where Parlour has commands: servers' ids, and undefined for global ones. Elsewhere the same name is someone else's. */
export async function rememberScopes(
  store: Store,
  application: Application,
  serverId: string | undefined,
): Promise<Set<string | undefined>> {
  const servers = (await store.get(devServers, application.id)) ?? [];
  if (serverId && !servers.includes(serverId))
    await store.transact(async (tx) => tx.put(devServers, application.id, [...servers, serverId]));
  const hasGlobal = await store.get(registered, `${application.id}/global`);
  return new Set([serverId, ...servers, ...(hasGlobal ? [undefined] : [])]);
}

/** Sends only what differs from Discord's list, since creating commands is rationed. True if anything did. */
export async function registerCommands(registration: Registration): Promise<boolean> {
  const { rest, store, application, definitions, names, serverId, isAttached } = registration;
  const route = serverId
    ? Routes.applicationGuildCommands(application.id, serverId)
    : Routes.applicationCommands(application.id);
  const recordId = `${application.id}/${serverId ?? 'global'}`;
  const asRegistered = (definition: Definition) => {
    const name = names.shownName(definition.name);
    // A host's name for a command holds in every language.
    return { ...scoped(definition, registration), ...(name !== definition.name && { name, name_localizations: null }) };
  };
  const inEnglish = definitions.english.map(asRegistered);
  const remembered = (await store.get(registered, recordId)) ?? [];
  const query = new URLSearchParams({ with_localizations: 'true' });
  const existing = (await rest.get(route, { query }).catch((error) => {
    if (!serverId || !isDiscordError(error, 'unreachable')) throw error;
    throw new SetupError(
      `Parlour is not in the server that DEV_GUILD_ID names. Invite it first: ${inviteLink(application.id)}`,
    );
  })) as APIApplicationCommand[];

  const slashCommands = existing.filter(({ type }) => type === ApplicationCommandType.ChatInput);
  // An id proves nothing, since a command keeps it when someone else overwrites it. A name and description do, and
  // also recognise commands that were registered before this store existed.
  const known = [...remembered, ...inEnglish, ...definitions.english];
  const isWanted = (name: string) => names.ownName(name) !== undefined;
  const ours = slashCommands.filter(({ name, description }) =>
    known.some((each) => each.name === name && each.description === description),
  );
  const taken = slashCommands.find((command) => !ours.includes(command) && isWanted(command.name));
  if (taken) {
    const own = names.ownName(taken.name) ?? taken.name;
    throw new SetupError(`The application already has a /${taken.name} that isn’t Parlour’s. ${howToRename(own)}`);
  }

  registration.onChecked?.();

  // The same seal as last time means that neither Parlour's commands nor Discord's list of them has changed.
  const sealOf = (commands: APIApplicationCommand[]) =>
    hash(
      'sha1',
      JSON.stringify([
        definitions.fingerprint,
        inEnglish,
        commands.map((each) => JSON.stringify(essence(each))).sort(),
      ]),
    );
  const seal = await store.get(seals, recordId);
  const wanted = seal === sealOf(ours) ? [] : definitions.translated().map(asRegistered);
  const surplus = ours.filter(({ name }) => !isWanted(name));
  const outdated = wanted.filter(
    (command) =>
      !isSame(
        command,
        ours.find(({ name }) => name === command.name),
        serverId,
      ),
  );
  // Discord refuses a bulk update that leaves out an Activity's entry point.
  const entryPoints = existing.filter(({ type }) => type === ApplicationCommandType.PrimaryEntryPoint);
  const hasChanged = surplus.length + outdated.length > 0;
  if (registration.isDryRun) return hasChanged;
  let current = ours.filter(({ name }) => isWanted(name));
  if (hasChanged && !isAttached && existing.length === ours.length + entryPoints.length) {
    // One request, where a command at a time is slowed by rate limits; but it deletes whatever it doesn't list.
    const all = (await rest.put(route, { body: [...wanted, ...entryPoints] })) as APIApplicationCommand[];
    current = all.filter(({ type }) => type === ApplicationCommandType.ChatInput);
  } else {
    for (const { id } of surplus) await rest.delete(`${route}/${id}`);
    for (const body of outdated) {
      const made = (await rest.post(route, { body })) as APIApplicationCommand;
      current = [...current.filter(({ name }) => name !== made.name), made];
    }
  }

  names.ids = new Map(current.map(({ name, id }) => [names.ownName(name) ?? name, id]));
  const record = current.map(({ id, name, description }) => ({ id, name, description }));
  if (!isDeepStrictEqual(record, remembered) || seal !== sealOf(current)) {
    await store.transact(async (tx) => {
      tx.put(registered, recordId, record);
      tx.put(seals, recordId, sealOf(current));
    });
  }
  return hasChanged;
}

function scoped(
  { contexts, integration_types, ...anywhere }: Definition,
  { application, serverId }: Registration,
): Definition {
  if (serverId) return anywhere;
  if (application.allowsUserInstall) return { ...anywhere, contexts, integration_types };
  return {
    ...anywhere,
    contexts: contexts?.filter((context) => context !== InteractionContextType.PrivateChannel),
    integration_types: [ApplicationIntegrationType.GuildInstall],
  };
}

function isSame(wanted: Definition, theirs: APIApplicationCommand | undefined, serverId: string | undefined): boolean {
  const comparable = serverId ? { ...theirs, contexts: null, integration_types: null } : theirs;
  return isDeepStrictEqual(
    essence({ type: ApplicationCommandType.ChatInput, ...essence(wanted) }),
    essence(comparable),
  );
}

function essence(definition: object | undefined): object {
  const isUnset = (value: unknown) =>
    value === null || value === false || (typeof value === 'object' && Object.keys(value).length === 0);
  const keep = (key: string, value: unknown) =>
    /^\d*$/.test(key) || LOCALES.has(key) || (COMPARED.has(key) && !isUnset(value)) ? value : undefined;
  return JSON.parse(JSON.stringify(definition ?? {}, keep));
}
