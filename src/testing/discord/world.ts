import type { Channel, Role, Server, User } from './model.ts';
import { Refusal } from './refusal.ts';
import { stableIds } from './snowflakes.ts';

export type UserOptions = Partial<Pick<User, 'moderator' | 'bot' | 'dmsClosed' | 'roles'>>;
export interface ChannelOptions extends Pick<Channel, 'botCanSend' | 'botCanAttach' | 'fileLimitBytes'> {
  parent?: Channel;
  botCanPost?: boolean;
}

/** Who and what exists. Ids depend only on the order of creation, so they are the same in every run. */
export class World {
  readonly users = new Map<string, User>();
  readonly servers = new Map<string, Server>();
  readonly channels = new Map<string, Channel>();
  readonly roles = new Map<string, Role>();
  readonly portal: Record<string, unknown> = {};
  readonly #nextUserId = stableIds(2020);
  readonly #nextServerId = stableIds(2021);
  readonly #nextChannelId = stableIds(2022);
  readonly #nextRoleId = stableIds(2019);
  readonly bot = this.addUser('Parlour', { bot: true });

  addUser(name: string, { moderator = false, bot = false, dmsClosed = false, roles = [] }: UserOptions): User {
    const user = { id: this.#nextUserId(), name, moderator, bot, dmsClosed, roles };
    this.users.set(user.id, user);
    return user;
  }

  addRole(name: string): Role {
    const role = { id: this.#nextRoleId(), name };
    this.roles.set(role.id, role);
    return role;
  }

  addServer(name: string, botInstalled: boolean): Server {
    const server = { id: this.#nextServerId(), name, botInstalled, allowsExternalApps: true };
    this.servers.set(server.id, server);
    return server;
  }

  addChannel(server: Server, name: string, { parent, botCanPost = true, ...limits }: ChannelOptions): Channel {
    const id = this.#nextChannelId();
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
    if (!channel.botCanPost || channel.server?.botInstalled === false) throw new Refusal('missingAccess');
    return channel;
  }

  userForBot(id: string): User {
    const user = this.users.get(id);
    if (!user) throw new Refusal('unknownUser');
    return user;
  }
}
