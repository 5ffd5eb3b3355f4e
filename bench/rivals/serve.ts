import { Client, Events, GatewayIntentBits, type Interaction } from 'discord.js';

/** A discord.js bot with the usual settings and one command, /hangman. */
export async function serve(handle: (interaction: Interaction) => unknown): Promise<void> {
  const { DISCORD_API_URL: api, DISCORD_TOKEN: token } = process.env;
  if (!api) throw new Error('DISCORD_API_URL must name the stand-in');
  const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api } });
  client.on(Events.InteractionCreate, handle);
  client.once(Events.ClientReady, async ({ application }) => {
    await application.commands.set([{ name: 'hangman', description: 'Hangman' }]);
    console.log('The rival is online');
  });
  await client.login(token);
}
