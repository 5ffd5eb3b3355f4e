/** Parlour on an application that has other commands, buttons and forms. */
import { once } from 'node:events';
import { Events } from 'discord.js';
import { describe, expect, test } from 'vitest';
import four from '../../examples/four-in-a-row/src/index.ts';
import { builtInGames } from '../../src/app/index.ts';
import { buttonId, textOf } from '../../src/testing/messages.ts';
import { openWorld } from '../support/open-world.ts';
import { openHost } from './host.ts';

const search = { type: 3, name: 'for', description: 'What to find', autocomplete: true };
const GLOBAL = [
  { name: 'find', description: 'Mine', name_localizations: { fr: 'trouver' }, options: [search] },
  { name: 'hangman', type: 2 },
  { name: 'Quote this', type: 3, name_localizations: { de: 'Zitieren' } },
];
const IN_SERVER = [{ name: 'stats', description: 'My own stats', options: [search] }];
const HELP = { name: 'help', description: 'My own help' };

/** Each gives a function that starts Parlour afresh on the same database, and one that stops it. */
const WAYS = {
  attached(host) {
    let parlour = null;
    const stop = () => parlour?.close();
    const start = async (options) => {
      await stop();
      parlour = await host.attach(options);
    };
    return { start, stop };
  },
  standalone(_, world) {
    const start = async ({ games = builtInGames, rename = {}, env = {} } = {}) => {
      await world.stopBots();
      world.games = games;
      const renames = Object.entries(rename).map((pair) => pair.join('='));
      await world.startBot({ PARLOUR_RENAME: renames.join(), ...env });
    };
    return { start, stop: () => world.stopBots() };
  },
};

async function open(way) {
  const world = way === 'standalone' ? await openWorld({ starts: false }) : null;
  const host = await openHost({}, world?.discord);
  await host.logIn();
  return { ...host, ...WAYS[way](host, world), commands: host.client.application.commands };
}

describe.each(Object.keys(WAYS))('%s', (way) => {
  test('the host’s commands outlast restarts, renames and a removed game', async () => {
    const { discord, server, commands, names, start } = await open(way);
    await commands.set([...GLOBAL, HELP]);
    await commands.set(IN_SERVER, server.id);
    const theirs = structuredClone(discord.commands);
    const games = [...builtInGames, four];

    await start({ games, rename: { help: 'games-help' } });
    const first = structuredClone(discord.commands);
    await start({ games, rename: { help: 'games-help' } });
    expect(discord.commands).toEqual(first);
    expect(names()).toEqual(expect.arrayContaining(['four', 'games-help']));

    await start({ rename: { help: 'rules', me: 'my-data' } });
    expect(names().filter((name) => /^(four|games-help|me|rules|my-data)$/.test(name))).toEqual(['rules', 'my-data']);
    expect(discord.commands).toEqual(expect.arrayContaining(theirs));
  });

  test('the host’s commands, suggestions, buttons and forms get no answer from it', async () => {
    const { discord, client, server, channel, player, commands, start } = await open(way);
    const { user } = player;
    await commands.set([...GLOBAL, HELP]);
    await commands.set(IN_SERVER, server.id);
    const row = (component) => [{ type: 1, components: [component] }];
    const button = { type: 2, style: 1, label: 'Mine', custom_id: 'c:mine:1' };
    client.once(Events.InteractionCreate, (asked) => asked.reply({ components: row(button) }));
    const message = await player.run('find');
    const field = { type: 4, style: 1, label: 'Name', custom_id: 'name' };
    client.once(Events.InteractionCreate, (pressed) =>
      pressed.showModal({ title: 'Mine', custom_id: 'form', components: row(field) }),
    );
    const opened = await player.open(message, 'Mine');
    await start({ rename: { help: 'games-help' } });

    const unanswered = [
      ...['find', 'help', 'stats'].map((name) => discord.command(user, channel, name)),
      ...['find', 'stats'].map((name) => discord.autocomplete(user, channel, name, {}, 'for')),
      discord.press(user, message, buttonId(message, 'Mine')),
      discord.submit(user, opened, { name: 'Ada' }),
    ];
    // Interactions arrive in order, and this takes longer to answer than any of those would.
    await player.giveUp(await player.run('hangman'));
    discord.abandonPending();
    expect((await Promise.all(unanswered)).map(({ callbackType }) => callbackType)).toEqual(unanswered.map(() => null));
  });

  test.each(['before', 'after'])(
    'a name taken %s Parlour first ran is an error that says how to rename',
    async (when) => {
      const { discord, commands, start, stop } = await open(way);
      if (when === 'after') await start();
      await stop();
      await commands.create(HELP);
      const before = structuredClone(discord.commands);
      await expect(start()).rejects.toThrow(/already has a \/help.*rename: \{ "help".*PARLOUR_RENAME=help=/);
      expect(discord.commands).toEqual(before);
    },
  );

  test('a renamed command works, and is called by its new name', async () => {
    const { discord, channel, player, start } = await open(way);
    await start({ rename: { help: 'games-help', games: 'my-games', hangman: 'gallows', herd: 'sheep' } });
    const help = textOf(await player.run('games-help'));
    expect(help).toMatch(/<\/gallows:\d+>.*<\/my-games:\d+>/s);
    expect(help).not.toMatch(/\/(hangman|games|herd)\b/);
    expect(await player.suggestions('gallows', 'category')).not.toEqual([]);

    const game = await player.run('sheep');
    const refused = await discord.press(discord.addUser('Two'), game, buttonId(game, 'Start'));
    expect(textOf(refused.message)).toContain('`/sheep`');
    expect(discord.messages(channel)).toHaveLength(1);
  });
});

test('commands left in a development server, or left global beside one, are still answered', async () => {
  const { discord, server, player, start } = await open('standalone');
  await start({ env: { DEV_GUILD_ID: server.id } });
  await start();
  expect(textOf(await player.run('hangman'))).toContain('Lives:');
  await start({ env: { DEV_GUILD_ID: server.id } });
  expect(textOf(await player.in(discord.dmChannel(player.user)).run('help'))).toContain('hangman');
});

test('attached before login, a taken name is an `error` event', async () => {
  const host = await openHost();
  await host.client.rest.setToken(host.discord.token).post(`/applications/${host.discord.applicationId}/commands`, {
    body: HELP,
  });
  const parlour = await host.create();
  await parlour.attach(host.client);
  const [[error]] = await Promise.all([once(parlour, 'error'), host.logIn()]);
  expect(error.message).toContain('rename');
  expect(host.errors.splice(0)).toHaveLength(1);
});

test.each([
  [{ hlep: 'rules' }, /no \/hlep to rename/],
  [{ help: 'Games Help' }, /lowercase/],
  [{ help: 'stats' }, /Two commands would be called \/stats/],
])('the rename %j is refused', async (rename, reason) => {
  await expect((await openHost()).create({ rename })).rejects.toThrow(reason);
});
