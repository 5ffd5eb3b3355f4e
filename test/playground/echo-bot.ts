import { Events, type Interaction } from 'discord.js';
import { PNG } from 'pngjs';
import { button, logIn, option, row, text, V2, v2 } from './rig.ts';

const choices = ['Easy does it', 'Hard'].map((name, value) => ({ name, value }));
const options = ['Red', 'Green', 'Blue'].map((label) => ({
  label,
  value: label.toLowerCase(),
  description: `All ${label}`,
}));
const COMMANDS = [
  { name: 'show', description: 'Every component at once' },
  { name: 'say', description: 'Says it back', options: [option(3, 'text', { required: true }), option(5, 'private')] },
  {
    name: 'echo',
    description: 'Lists its options',
    options: [
      option(4, 'level', { choices }),
      option(3, 'pet', { autocomplete: true }),
      option(4, 'count', { min_value: 1, max_value: 9 }),
      option(6, 'who'),
      option(7, 'where'),
    ],
  },
  { name: 'broken', description: 'Breaks a rule' },
  {
    name: 'admin',
    description: 'For moderators',
    default_member_permissions: '32',
    contexts: [0],
    options: [
      option(2, 'pack', { options: [option(1, 'add', { options: [option(11, 'file', { required: true })] })] }),
    ],
  },
];

const label = (name: string, component: object) => ({
  type: 18,
  label: name,
  component: { custom_id: name, ...component },
});
const FORM = {
  custom_id: 'form',
  title: 'A few questions',
  components: [
    label('Name', { type: 4, style: 1, placeholder: 'Any name' }),
    label('Colour', { type: 3, options }),
    label('Shade', { type: 21, options }),
    label('Agreed', { type: 23 }),
    label('Notes', { type: 19, required: false }),
  ],
};

function showcase(userId: string) {
  const png = new PNG({ width: 320, height: 90 });
  png.data.fill(Buffer.from([90, 160, 120, 255]));
  const soon = Math.floor(Date.now() / 1000) + 50;
  const components = [
    {
      type: 9,
      components: [text(`## Showcase\n**Bold**, *slanted*, \`code\` and ||hidden|| for <@${userId}>`)],
      accessory: button('Form'),
    },
    { type: 12, items: [{ media: { url: 'attachment://lawn.png' }, description: 'A lawn' }] },
    text(`> Ends <t:${soon}:R>\n- Try </echo:1>\n-# Small print`),
    { type: 14 },
    row(
      button('Count', { style: 1 }),
      button('Yes', { style: 3, emoji: { name: '🐑' } }),
      button('No', { style: 4 }),
      button('Spent', { disabled: true }),
    ),
    row({ type: 3, custom_id: 'many', placeholder: 'Colours', options, max_values: 2 }),
    { type: 13, file: { url: 'attachment://notes.txt' } },
  ];
  const files = [
    { name: 'lawn.png', attachment: PNG.sync.write(png) },
    { name: 'notes.txt', attachment: Buffer.from('Some notes') },
  ];
  return { ...v2({ type: 17, accent_color: 0xf2994a, components }), files };
}

const block = (value: unknown) => `\`\`\`\n${JSON.stringify(value)}\n\`\`\``;

async function answer(interaction: Interaction) {
  if (interaction.isAutocomplete()) {
    const pets = ['Sheep dog', 'Sheep', 'Cat'].filter((name) =>
      name.toLowerCase().includes(interaction.options.getFocused().toLowerCase()),
    );
    return interaction.respond(pets.map((name) => ({ name, value: `id:${name}` })));
  }
  if (interaction.isModalSubmit()) {
    const answers = interaction.fields.fields.map(
      (field) => field.attachments?.first()?.name ?? field.value ?? field.values,
    );
    return interaction.reply(block(answers));
  }
  if (interaction.isStringSelectMenu()) return interaction.reply(block(interaction.values));
  if (interaction.isButton()) {
    if (interaction.customId === 'Form') return interaction.showModal(FORM);
    return interaction.update(v2(text(`Pressed by ${interaction.user.displayName}`), row(button('Count'))));
  }
  if (!interaction.isChatInputCommand()) return;
  const { commandName, options, user } = interaction;
  if (commandName === 'show') return interaction.reply(showcase(user.id));
  if (commandName === 'echo')
    return interaction.reply(
      block(options.data.map(({ user, channel, value }) => user?.displayName ?? channel?.name ?? value)),
    );
  if (commandName === 'say') {
    return interaction.reply({
      components: [text(options.getString('text'))],
      flags: V2 | (options.getBoolean('private') ? 64 : 0),
    });
  }
  if (commandName === 'broken')
    return interaction.reply(v2(row(button('a'), button('a')))).catch(() => interaction.reply('Sorry'));
  await interaction.deferReply();
  return interaction.editReply(`Read: ${await (await fetch(options.getAttachment('file').url)).text()}`);
}

/** A bot that knows no game: it shows each kind of component, and says back whatever reaches it. */
export async function startEchoBot(address: { apiUrl: string; token: string }) {
  const client = await logIn(address);
  client.on(Events.InteractionCreate, answer);
  await client.rest.put(`/applications/${client.application.id}/commands`, { body: COMMANDS });
  return client;
}
