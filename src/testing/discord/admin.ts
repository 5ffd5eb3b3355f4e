/**
 * `discord.admin`: what a server's owner can change and see. At first the bot has only what its invite link grants, and
 * the roles run `server.moderatorRole` (which has Manage Roles), `server.botRole`, then those from `discord.addRole`.
 *
 *   admin.grant(server, 'ManageRoles', 'CreateEvents')     to the bot, everywhere; `revoke` takes it back
 *   admin.grant(channel, 'PinMessages')                    to the bot, there and in its threads; `revoke` denies it
 *   admin.revoke(server.moderatorRole, 'ManageRoles')      or grant to any role, `server.everyone` included
 *   admin.overwrite(channel, roleOrUser, { deny: ['ViewChannel'] })
 *   const role = discord.addRole('Champion', { managed: false })
 *   admin.moveRole(role, { above: server.botRole })        also `deleteRole(role)`
 *   admin.removeMember(server, user)                       they are back when they next do something there
 *   admin.holders(role), admin.pins(channel), admin.threads(channel), admin.events(server)
 *
 * The rest are plain fields: `user.roles`, `server.owner`, `server.demandsTwoFactor`, `thread.archived`, `thread.locked`
 * and `message.pinged`. A thread is a channel with its message's id, so `player.in(thread)` plays there.
 */
import type { Clock } from '../../base/time.ts';
import type { Messages } from './messages.ts';
import type { Channel, Message, Overwrite, Role, ScheduledEvent, Server, User } from './model.ts';
import { type Permission, rolesOf } from './permissions.ts';
import type { World } from './world.ts';

const without = <Item>(items: Item[], unwanted: Item[]) => items.filter((item) => !unwanted.includes(item));

export class Admin {
  readonly #world: World;
  readonly #messages: Messages;
  readonly #clock: Clock;
  readonly #onChange: () => void;

  constructor(world: World, messages: Messages, clock: Clock, onChange: () => void) {
    this.#world = world;
    this.#messages = messages;
    this.#clock = clock;
    this.#onChange = onChange;
  }

  grant(target: Server | Channel | Role, ...permissions: Permission[]): void {
    this.#permit(target, permissions, []);
  }

  revoke(target: Server | Channel | Role, ...permissions: Permission[]): void {
    this.#permit(target, [], permissions);
  }

  /** Adds to what the channel already allows and denies them. */
  overwrite(channel: Channel, { id }: Role | User, { allow = [], deny = [] }: Partial<Overwrite>): void {
    const old = channel.overwrites?.[id] ?? { allow: [], deny: [] };
    const merged = { allow: [...without(old.allow, deny), ...allow], deny: [...without(old.deny, allow), ...deny] };
    channel.overwrites = { ...channel.overwrites, [id]: merged };
    this.#onChange();
  }

  moveRole(role: Role, to: { above: Role } | { below: Role }): void {
    const [other, offset] = 'above' in to ? [to.above, 0] : [to.below, 1];
    const server = this.#serversWith(role).find(({ roles }) => roles.includes(other));
    if (!server) throw new Error(`No server has both ${role.name} and ${other.name}.`);
    const rest = without(server.roles, [role]);
    server.roles = rest.toSpliced(rest.indexOf(other) + offset, 0, role);
    this.#onChange();
  }

  deleteRole(role: Role): void {
    for (const server of this.#serversWith(role)) server.roles = without(server.roles, [role]);
    for (const user of this.#world.users.values()) user.roles = without(user.roles, [role.id]);
    this.#onChange();
  }

  removeMember(server: Server, user: User): void {
    server.leavers.add(user.id);
    user.roles = user.roles.filter((id) => !server.roles.some((role) => role.id === id));
    this.#onChange();
  }

  holders(role: Role): User[] {
    const servers = this.#serversWith(role);
    return [...this.#world.users.values()].filter((user) => servers.some((each) => rolesOf(user, each).includes(role)));
  }

  pins(channel: Channel): Message[] {
    return this.#messages.pinnedIn(channel.id);
  }

  /** Oldest first, archived ones included. */
  threads(channel: Channel): Channel[] {
    return [...this.#world.channels.values()].filter(({ parent, deleted }) => parent === channel && !deleted);
  }

  /** Those that aren't over, the soonest first. `server.events` also has those that are. */
  events(server: Server): ScheduledEvent[] {
    return server.events.filter(({ endsAt }) => endsAt > this.#clock()).sort((a, b) => a.startsAt - b.startsAt);
  }

  #serversWith(role: Role): Server[] {
    return [...this.#world.servers.values()].filter(({ roles }) => roles.includes(role));
  }

  #permit(target: Server | Channel | Role, allow: Permission[], deny: Permission[]): void {
    if ('botCanPost' in target) this.overwrite(target, this.#world.bot, { allow, deny });
    else {
      const role = 'botRole' in target ? target.botRole : target;
      role.permissions = [...without(role.permissions, [...allow, ...deny]), ...allow];
      this.#onChange();
    }
  }
}
