/** A bot author's side of things: their own discord.js client, logged in to the stand-in. */
import { once } from 'node:events';
import { Client, Events, GatewayIntentBits } from 'discord.js';
import { expect, onTestFinished } from 'vitest';
import { createParlour } from '../../src/app/index.ts';
import { StandIn } from '../../src/testing/discord/stand-in.ts';
import { Player } from '../../src/testing/player.ts';
import { makeFolder } from '../support/program.ts';

export async function openHost(rest = {}, standIn = null) {
  const discord = standIn ?? (await StandIn.start());
  const server = discord.addServer('Server');
  const channel = discord.addChannel(server, 'games');
  const folder = makeFolder();
  const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: discord.apiUrl, ...rest } });
  const [parlours, errors, requests] = [[], [], []];
  const log = { debug() {}, info() {}, warn() {}, error: (fields, message) => errors.push({ ...fields, message }) };
  discord.on('request', (request) => requests.push(request));
  onTestFinished(async () => {
    await Promise.all(parlours.map((parlour) => parlour.close()));
    await client.destroy();
    await discord.close();
    folder.remove();
    expect([discord.breaches, errors]).toEqual([[], []]);
  });

  const host = {
    discord,
    server,
    channel,
    client,
    errors,
    requests,
    cwd: folder.path,
    player: new Player(discord, discord.addUser('One'), channel, async () => {}),
    names: () => discord.commands.map(({ name }) => name),
    logIn: () => Promise.all([once(client, Events.ClientReady), client.login(discord.token)]),
    async create(options = {}) {
      parlours.push(await createParlour({ databaseUrl: `sqlite://${folder.path}/games.sqlite`, log, ...options }));
      return parlours.at(-1);
    },
    async attach(options = {}) {
      if (!client.isReady()) await host.logIn();
      const parlour = await host.create(options);
      await parlour.attach(client);
      return parlour;
    },
  };
  return host;
}
