import type { Permission } from '../testing/discord/permissions.ts';
import type { Channel, Server, StandIn, User } from '../testing/discord/stand-in.ts';

export interface Cast {
  server: Server;
  channels: Channel[];
  players: [User, ...User[]];
}

/** What the invite link doesn't grant, and seasons, tournaments and game nights can use. */
export const EXTRA_PERMISSIONS: Permission[] = ['ManageRoles', 'PinMessages', 'CreatePublicThreads', 'CreateEvents'];

/** Ids follow the order of creation and the bot's database outlives the page, so add to the end of each list. */
export function addCast(discord: StandIn): Cast {
  const server = discord.addServer('Playground');
  const games = discord.addChannel(server, 'games');
  const hosts = discord.addRole('Hosts');
  discord.addRole('Champion');
  const veterans = discord.addRole('Veterans');
  discord.addRole('Server Booster', { managed: true });
  discord.admin.moveRole(veterans, { above: server.botRole });
  discord.admin.grant(server, ...EXTRA_PERMISSIONS);
  return {
    server,
    channels: [
      games,
      discord.addChannel(server, 'side-table', { parent: games }),
      discord.addChannel(server, 'lounge'),
    ],
    players: [
      discord.addUser('Player One'),
      discord.addUser('Player Two'),
      discord.addUser('Player Three', { roles: [hosts.id] }),
      discord.addUser('Moderator', { moderator: true }),
    ],
  };
}
