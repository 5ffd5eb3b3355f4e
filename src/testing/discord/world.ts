import type { Channel, Role, Server, User } from './model.ts';
import { botPermissions, EVERYONE, INVITED, MODERATING } from './permissions.ts';
import { Refusal } from './refusal.ts';
import { stableIds } from './snowflakes.ts';

export type UserOptions = Partial<Pick<User, 'moderator' | 'bot' | 'dmsClosed' | 'roles' | 'locale'>>;
export interface RoleOptions extends Partial<Pick<Role, 'managed' | 'permissions'>> {
  /** Left out, the role is in every server. */
  server?: Server;
}
export interface ChannelOptions extends Pick<Channel, 'botCanSend' | 'botCanAttach' | 'fileLimitBytes'> {
  parent?: Channel;
  botCanPost?: boolean;
}

/** What the bot can change in a world, its own permissions, and everyone's locale. */
export interface SavedWorld {
  users: Pick<User, 'id' | 'roles' | 'locale'>[];
  servers: Pick<Server, 'id' | 'events' | 'botRole' | 'locale'>[];
  threads: Channel[];
}

/** Who and what exists. Ids depend only on the order of creation, so they are the same in every run. */
export class World {
  readonly users = new Map<string, User>();
  readonly servers = new Map<string, Server>();
  readonly channels = new Map<string, Channel>();
  readonly portal: Record<string, unknown> = {};
  readonly #nextUserId = stableIds(2020);
  readonly #nextServerId = stableIds(2021);
  readonly #nextChannelId = stableIds(2022);
  readonly #nextRoleId = stableIds(2019);
  readonly #nextBuiltInRoleId = stableIds(2018);
  readonly #commonRoles: Role[] = [];
  readonly bot = this.addUser('Parlour', { bot: true });

  addUser(name: string, { moderator = false, bot = false, dmsClosed = false, roles = [], locale }: UserOptions): User {
    const user = { id: this.#nextUserId(), name, moderator, bot, dmsClosed, roles, locale };
    this.users.set(user.id, user);
    return user;
  }

  /** A new role starts at the bottom. */
  addRole(name: string, { server, managed = false, permissions = [] }: RoleOptions): Role {
    const role = { id: this.#nextRoleId(), name, managed, permissions };
    if (!server) this.#commonRoles.push(role);
    for (const { roles } of server ? [server] : this.servers.values()) roles.push(role);
    return role;
  }

  addServer(name: string, botInstalled: boolean): Server {
    const id = this.#nextServerId();
    const moderatorRole = {
      id: this.#nextBuiltInRoleId(),
      name: 'Moderators',
      managed: false,
      permissions: MODERATING,
    };
    const botRole = { id: this.#nextBuiltInRoleId(), name: this.bot.name, managed: true, permissions: INVITED };
    const server: Server = {
      id,
      name,
      botInstalled,
      allowsExternalApps: true,
      roles: [moderatorRole, botRole, ...this.#commonRoles],
      everyone: { id, name: '@everyone', managed: false, permissions: EVERYONE },
      moderatorRole,
      botRole,
      botId: this.bot.id,
      leavers: new Set(),
      events: [],
    };
    this.servers.set(server.id, server);
    return server;
  }

  addChannel(
    server: Server,
    name: string,
    { parent, botCanPost = true, ...limits }: ChannelOptions,
    id = this.#nextChannelId(),
  ): Channel {
    const channel = {
      id,
      name,
      server,
      parent: parent ?? null,
      recipient: null,
      botCanPost,
      deleted: false,
      ...limits,
    };
    this.channels.set(id, channel);
    return channel;
  }

  dmChannel(recipient: User): Channel {
    const id = String(BigInt(recipient.id) + 1n);
    const channel = this.channels.get(id) ?? {
      id,
      name: this.bot.name,
      server: null,
      parent: null,
      recipient,
      botCanPost: true,
      deleted: false,
    };
    this.channels.set(id, channel);
    return channel;
  }

  save(): SavedWorld {
    const threads = [...this.channels.values()].filter(({ parent }) => parent);
    return { users: [...this.users.values()], servers: [...this.servers.values()], threads };
  }

  restore({ users, servers, threads }: SavedWorld): void {
    for (const { id, roles, locale } of users) Object.assign(this.users.get(id) ?? {}, { roles, locale });
    for (const { id, events, botRole, locale } of servers) {
      const server = this.servers.get(id);
      if (!server) continue;
      server.events = events;
      server.locale = locale;
      server.botRole.permissions = botRole.permissions;
    }
    for (const thread of threads) {
      const parent = this.channels.get(thread.parent?.id ?? '');
      if (parent && !this.channels.has(thread.id))
        this.channels.set(thread.id, { ...thread, parent, server: parent.server });
    }
  }

  channelsOf(server: Server): Channel[] {
    return [...this.channels.values()].filter((channel) => channel.server === server && !channel.deleted);
  }

  channel(id: string): Channel {
    const channel = this.channels.get(id);
    if (!channel) throw new Error(`There is no channel ${id}.`);
    return channel;
  }

  /** A channel as the bot's own token reaches it. */
  channelForBot(id: string): Channel {
    const channel = this.channels.get(id);
    if (!channel || channel.deleted) throw new Refusal('unknownChannel');
    const isSeen = channel.server ? botPermissions(this.bot, channel).includes('ViewChannel') : channel.botCanPost;
    if (!isSeen) throw new Refusal('missingAccess');
    return channel;
  }

  serverForBot(id: string): Server {
    const server = this.servers.get(id);
    if (!server?.botInstalled) throw new Refusal('unknownServer');
    return server;
  }

  memberForBot(server: Server, id: string): User {
    const user = this.users.get(id);
    if (!user || server.leavers.has(id)) throw new Refusal('unknownMember');
    return user;
  }

  userForBot(id: string): User {
    const user = this.users.get(id);
    if (!user) throw new Refusal('unknownUser');
    return user;
  }
}
