/** Who is spoken to in which language. */
import { expect, test } from 'vitest';
import { text as commandText } from '../../commands/text.ts';
import { DAY } from '../../src/base/time.ts';
import { text as liveText } from '../../src/chat/live.ts';
import { text as chatText } from '../../src/chat/text.ts';
import { parseRounds } from '../../src/competitions/night/rounds.ts';
import { parsePosition } from '../../src/games/battleships/placing.ts';
import { text as shipsText } from '../../src/games/battleships/text.ts';
import { hangman } from '../../src/games/hangman/index.ts';
import { defineText } from '../../src/sdk/index.ts';
import { sessionIdOf, textOf } from '../../src/testing/messages.ts';
import { nameIn } from '../../src/text/catalogue.ts';
import { LANGUAGES } from '../../src/text/languages.ts';
import { openLive } from '../live/rig.ts';
import { openWorld } from '../support/open-world.ts';

const title = (locale) => hangman.text.in(locale)('title');
const welcome = (locale) => commandText.in(locale)('welcome');

test('a public game is in the server’s language, and a private one or a reply in the player’s', async () => {
  const world = await openWorld({ locale: 'de' });
  const ola = world.player('Ola', { locale: 'pl' });
  expect(new Set(['de', 'pl', 'en'].map(title)).size).toBe(3);
  expect(textOf(await ola.run('hangman'))).toContain(title('de'));
  expect(textOf(await ola.run('hangman', { private: true }))).toContain(title('pl'));
  expect(textOf(await ola.in(world.discord.dmChannel(ola.user)).run('hangman'))).toContain(title('pl'));
  expect(textOf(await ola.run('help'))).toContain(welcome('pl'));
  expect(textOf(await ola.run('leaderboard', { board: 'hangman' }))).toContain(title('de'));
  expect(textOf(await world.player('Aki', { locale: 'ja' }).run('help'))).toContain(welcome('en'));
});

test('/parlour language overrides Discord’s, and a game keeps the language it began in', async () => {
  const world = await openWorld({ locale: 'de' });
  const { one, moderator } = world;
  const game = await one.run('hangman');
  expect(textOf(await moderator.run('parlour language', { language: 'ru' }))).toContain('Русский');
  await one.press(game, 'E');
  expect(textOf(game)).toContain(title('de'));
  expect(textOf(await one.in(world.newChannel()).run('hangman'))).toContain(title('ru'));
  expect(textOf(await moderator.run('parlour language'))).toContain('Русский');
  expect(textOf(await one.in(world.newChannel()).run('hangman'))).toContain(title('ru'));
  await moderator.run('parlour language', { language: 'discord' });
  expect(textOf(await one.in(world.newChannel()).run('hangman'))).toContain(title('de'));
});

test('a live game keeps the language of the game that it came from', async () => {
  const world = await openWorld({ locale: 'ru' });
  await openLive(world);
  const game = await world.one.run('herd');
  await world.moderator.run('parlour language', { language: 'de' });
  await world.one.press(game, liveText.in('ru')('playLive'));
  const live = world.discord.messages(world.channel).at(-1);
  expect(await world.engine.load(sessionIdOf(live))).toMatchObject({ game: 'herd-live', locale: 'ru' });
});

test('a German category has its capital where it is read', async () => {
  const { one } = await openWorld({ locale: 'de' });
  expect(textOf(await one.run('hangman'))).toContain('Kategorie: Tiere');
});

test.each(LANGUAGES)('switching announcements off says how to switch them on, in %s', async (locale) => {
  const { moderator } = await openWorld({ locale });
  expect(textOf(await moderator.run('parlour announce'))).toContain('/parlour announce');
});

test.each([
  ['pl', 'zagadka, Wisielec', ['riddle', 'hangman']],
  ['tr', 'Adam Asmaca, BİLMECELER, adam-asmaca yarisma QUIZ', ['hangman', 'riddle', 'hangman', 'quiz', 'quiz']],
  ['ru', 'загадки и виселица', ['riddle', 'hangman']],
  ['tr', 'adam', undefined],
])('a night in %s reads “%s”', (locale, typed, rounds) => {
  expect(parseRounds(typed, ['hangman', 'riddle', 'quiz'], locale).value).toEqual(rounds);
});

test.each(LANGUAGES)('the positions that battleships suggests in %s can be typed', (locale) => {
  const examples = shipsText
    .in(locale)('unreadablePosition')
    .match(/(?<=`)B2 [^`]+/g);
  expect(examples.map((typed) => parsePosition(typed, 6).value?.across)).toEqual([true, false]);
});

test('a player’s choice under /me outlasts a restart, is exported, and goes with their data', async () => {
  const world = await openWorld({ locale: 'fr' });
  const { one } = world;
  expect(textOf(await one.pick(await one.run('me'), 'tr'))).toContain(commandText.in('tr')('meTitle'));
  await world.restart();
  expect(textOf(await one.run('help'))).toContain(welcome('tr'));
  const { attachments } = await one.pressId(await one.run('me'), 'c:me:export');
  expect(String(attachments[0].bytes)).toMatch(/"language": ?"tr"/);
  await one.pressId(await one.run('me'), `c:me:delete:${one.id}`);
  expect(textOf(await one.run('help'))).toContain(welcome('fr'));
});

test('scheduled posts follow the server, and a reminder the player', async () => {
  const world = await openWorld({ locale: 'es-419' });
  const { moderator, channel, discord } = world;
  const ola = world.player('Ola', { locale: 'pl' });
  await moderator.run('parlour announce', { channel });
  await ola.pressId(await ola.run('me'), 'c:me:reminder:on');
  await ola.run('hangman', { mode: 'levels' });
  await world.restart();
  await world.pass(DAY);
  await world.tick('posts');

  const lastPostIn = (place) => textOf(discord.messages(place).findLast(({ cause }) => !cause));
  expect(lastPostIn(channel)).toContain(chatText.in('es')('dailyTitle', { date: '8/1/2026' }));
  expect(lastPostIn(discord.dmChannel(ola.user))).toContain(chatText.in('pl')('reminderTitle'));
});

test('a night’s games can be named in the player’s language', async () => {
  const { one } = await openWorld({ locale: 'ru' });
  const [first] = await one.suggestions('night', 'games', nameIn('riddle', 'ru'));
  expect(first).toMatch(/^\p{sc=Cyrillic}/u);
  expect(textOf(await one.run('night', { games: first }))).toContain(title('ru'));
});

const entriesOf = (entry) => [entry, ...(entry.options ?? []).flatMap(entriesOf)];

test('every command and option is described in every language', async () => {
  const { discord } = await openWorld();
  const lacking = discord.commands
    .flatMap(entriesOf)
    .filter(({ description_localizations: others }) => Object.keys(others ?? {}).length < LANGUAGES.length - 1);
  expect(lacking.map(({ name }) => name)).toEqual([]);
  expect(discord.commands.find(({ name }) => name === 'hangman').name_localizations.ru).toBe(nameIn('hangman', 'ru'));
});

test('a change of translation registers the commands again, and a plain restart does not', async () => {
  const dice = (description) => ({
    ...hangman,
    id: 'dice',
    boards: [],
    daily: undefined,
    text: defineText('dice', { title: 'Dice', description: 'Roll', summary: 'Roll.' }, { de: { description } }),
  });
  const world = await openWorld({ games: [dice('Würfeln')] });
  const described = () => world.discord.commands.find(({ name }) => name === 'dice').description_localizations;
  const writes = () =>
    world.requests.filter(({ method, path }) => method !== 'GET' && path.includes('/commands')).length;
  expect(described()).toEqual({ de: 'Würfeln' });
  const before = writes();
  await world.restart();
  expect(writes()).toBe(before);

  await world.stopBots();
  await world.addBot({ games: [dice('Wirf die Würfel')] });
  expect(described()).toEqual({ de: 'Wirf die Würfel' });

  // The same goes for a change made on Discord's side.
  world.discord.commands.find(({ name }) => name === 'dice').description_localizations = {};
  await world.stopBots();
  await world.addBot({ games: [dice('Wirf die Würfel')] });
  expect(described()).toEqual({ de: 'Wirf die Würfel' });
});
