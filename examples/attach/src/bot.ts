import { once } from 'node:events';
import { ActionRowBuilder, ButtonBuilder, ButtonStyle, Client, Events, GatewayIntentBits } from 'discord.js';
import { builtInGames, createParlour } from 'parlour';
import fourInARow from 'parlour-four-in-a-row';

const { DISCORD_TOKEN, DISCORD_API_URL } = process.env;
const client = new Client({
  intents: [GatewayIntentBits.Guilds],
  rest: DISCORD_API_URL ? { api: DISCORD_API_URL } : {},
});

// This hears Parlour's interactions too, so it answers only the ones it knows.
client.on(Events.InteractionCreate, async (interaction) => {
  if (interaction.isChatInputCommand() && interaction.commandName === 'help') {
    const wave = new ButtonBuilder().setCustomId('wave').setLabel('Wave').setStyle(ButtonStyle.Primary);
    const row = new ActionRowBuilder<ButtonBuilder>().addComponents(wave);
    await interaction.reply({ content: 'I wave, and `/games-help` lists my games.', components: [row] });
  } else if (interaction.isButton() && interaction.customId === 'wave') {
    await interaction.update({ content: `👋 ${interaction.user}`, allowedMentions: { parse: [] } });
  }
});
client.on(Events.Error, console.error);

const parlour = await createParlour({ games: [...builtInGames, fourInARow], rename: { help: 'games-help' } });
parlour.on('finish', ({ game, results }) => {
  for (const { player, verdict } of results) console.log(`Player ${player} ${verdict} at ${game}.`);
});

await Promise.all([once(client, Events.ClientReady), client.login(DISCORD_TOKEN)]);
// `create` adds one command. `set` would delete all the others, Parlour's among them.
await client.application?.commands.create({ name: 'help', description: 'What this bot does' });
await parlour.attach(client);
console.log('The bot is online.');

await Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
await parlour.close();
await client.destroy();
