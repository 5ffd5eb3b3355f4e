import { once } from 'node:events';
import { Client, type ClientOptions, Events, type Interaction } from 'discord.js';
import { fakeSleep } from '../../src/testing/discord/manners.ts';
import { type Exchange, StandIn, type StandInOptions } from '../../src/testing/discord/stand-in.ts';

export const V2 = 32768;
export const text = (content: string) => ({ type: 10, content });
export const button = (id: string, more = {}) => ({
  type: 2,
  style: 2,
  label: id.slice(0, 80),
  custom_id: id,
  ...more,
});
export const row = (...components: object[]) => ({ type: 1, components });
export const v2 = (...components: object[]) => ({ flags: V2, components });
export const many = <Item>(count: number, make: (index: number) => Item) =>
  Array.from({ length: count }, (_, index) => make(index));
export const option = (type: number, name: string, more = {}) => ({ type, name, description: `The ${name}`, ...more });

const COMMANDS = [
  {
    name: 'play',
    description: 'Play',
    options: [option(3, 'word', { autocomplete: true }), option(4, 'size'), option(6, 'opponent'), option(7, 'where')],
  },
  {
    name: 'admin',
    description: 'Admin',
    options: [
      option(2, 'pack', { options: [option(1, 'add', { options: [option(11, 'file', { required: true })] })] }),
    ],
  },
];

/** The real discord.js client, with nothing changed but its address. */
export async function logIn(
  { apiUrl, token }: { apiUrl: string; token: string },
  options: Partial<ClientOptions> = {},
) {
  const client = new Client({ intents: ['Guilds'], ...options, rest: { api: apiUrl, globalRequestsPerSecond: 1e6 } });
  try {
    await Promise.all([once(client, Events.ClientReady), client.login(token)]);
  } catch (error) {
    await client.destroy();
    throw error;
  }
  return client as Client<true>;
}

/** A stand-in on a fake clock, with one server, channel and user, and a client that answers nothing by itself. */
export async function startRig(options: StandInOptions = {}) {
  const time = { now: Date.UTC(2030, 0, 1) };
  const discord = await StandIn.start({ clock: () => time.now, sleep: fakeSleep(time), ...options });
  const server = discord.addServer('Server');
  const channel = discord.addChannel(server, 'games');
  const user = discord.addUser('Player One');
  const client = await logIn(discord);
  await client.rest.put(`/applications/${discord.applicationId}/commands`, { body: COMMANDS });

  /** Hands over both ends of an interaction, so that the test can play the bot's part. */
  async function hear<Kind = Interaction>(answered: Promise<Exchange>) {
    const [interaction] = await once(client, Events.InteractionCreate);
    return { interaction: interaction as Kind, answered };
  }
  async function send(body: object, files?: { name: string; data: Buffer }[], to = channel) {
    const { id } = (await client.rest.post(`/channels/${to.id}/messages`, { body, files })) as { id: string };
    const message = discord.message(id);
    if (!message) throw new Error('The message was not kept.');
    return message;
  }
  async function close() {
    await client.destroy();
    await discord.close();
  }
  return { time, discord, server, channel, user, client, hear, send, close };
}

export type Rig = Awaited<ReturnType<typeof startRig>>;
