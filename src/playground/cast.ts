import type { Channel, Role, Server, StandIn, User } from '../testing/discord/stand-in.ts';

export interface Cast {
  server: Server;
  channels: Channel[];
  roles: Role[];
  players: [User, ...User[]];
}

/** Ids follow the order of creation and the bot's database outlives the page, so add to the end of each list. */
export function addCast(discord: StandIn): Cast {
  const server = discord.addServer('Playground');
  const games = discord.addChannel(server, 'games');
  const hosts = discord.addRole('Hosts');
  return {
    server,
    roles: [hosts],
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
