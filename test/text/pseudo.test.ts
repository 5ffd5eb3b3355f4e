/** In the pseudo-locale every letter from a catalogue has an accent, so a plain word on show did not come from one. */
import { readdirSync, readFileSync } from 'node:fs';
import { IntlMessageFormat } from 'intl-messageformat';
import { beforeEach, expect, test, vi } from 'vitest';
import four from '../../examples/four-in-a-row/src/index.ts';
import { builtInGames } from '../../src/app/games.ts';
import { squareName } from '../../src/base/grid.ts';
import { createRng } from '../../src/base/rng.ts';
import { DAY, SECOND } from '../../src/base/time.ts';
import { Builtin, panelControlId } from '../../src/chat/controls.ts';
import { hangman } from '../../src/games/hangman/index.ts';
import { herd } from '../../src/games/herd/index.ts';
import { suggestSquare } from '../../src/games/herd/solver.ts';
import { bundledRiddles, bundledWords } from '../../src/packs/bundled.ts';
import { packagePath } from '../../src/paths.ts';
import { Bitmap, drawText, encodePng, Palette, paintBitmap } from '../../src/sdk/drawing.ts';
import { partsOf } from '../../src/testing/contract/json.ts';
import { buttonsOf, readableIn, selectsOf, sessionIdOf } from '../../src/testing/messages.ts';
import { shownBy } from '../../src/testing/player.ts';
import { actAtRandom, randomTyping } from '../../src/testing/random-play.ts';
import { translate } from '../../src/text/catalogue.ts';
import { PSEUDO_LOCALE } from '../../src/text/pseudo.ts';
import { openWorld } from '../support/open-world.ts';
import { answersTo } from '../support/random-play.ts';

const { drawn, catalogues } = vi.hoisted(() => ({ drawn: new Set(), catalogues: [] }));

vi.mock('../../src/render/text.ts', async (original) => {
  const real = await original();
  const drawText = (bitmap, text, ...rest) => drawn.add(text) && real.drawText(bitmap, text, ...rest);
  return { ...real, drawText };
});

vi.mock('../../src/render/canvas.ts', async (original) => {
  const real = await original();
  const prototype = Object.getPrototypeOf(real.createCanvas(1, 1).getContext('2d'));
  for (const method of ['fillText', 'strokeText']) {
    const write = prototype[method];
    prototype[method] = function (text, ...rest) {
      drawn.add(text);
      write.call(this, text, ...rest);
    };
  }
  return real;
});

vi.mock('../../src/text/catalogue.ts', async (original) => {
  const real = await original();
  const defineText = (name, english) => catalogues.push({ name, english }) && real.defineText(name, english);
  return { ...real, defineText };
});

beforeEach(() => drawn.clear());

/** The example is here for the sentences of `turnBased`, which no built-in game uses. */
const GAMES = [...builtInGames, four];
const BUNDLED = new Set(partsOf([[...bundledWords().values()], bundledRiddles()]));
const NAMES = ['One', 'Two', 'Three', 'Moderator', 'UTC', 'English'];
const TYPED = ['zzyzx', 'polar bear', 'everyone', 'down', 'rivers', 'Thames', 'Nile'];
/** Timestamps, mentions, addresses, and whatever is to be typed as it stands: a slash command, or a code span. */
const MARKUP = /<[@#t/][^>]*>|https:\/\/[^\s)]+|`[^`]*`|\bx{3,}/gi;

/** Opens a world, with a function that lists each bare word shown in it so far. */
async function openInPseudo(games = GAMES) {
  const world = await openWorld({ locale: PSEUDO_LOCALE, games });
  // Of the bundled words only those in play are excused, since “Start” or “Next” could be among the rest.
  const dealt = new Set();
  world.engine.listen({
    name: 'test',
    changed({ session }) {
      for (const part of partsOf(session.state)) if (typeof part === 'string' && BUNDLED.has(part)) dealt.add(part);
    },
  });

  function bareWords() {
    const choices = partsOf(world.discord.commands).flatMap((part) => part?.choices?.map(({ value }) => value) ?? []);
    const ids = [...choices, ...bundledWords().keys()].map(String);
    const content = [...dealt, ...TYPED, ...NAMES].flatMap((text) => [text, text.toUpperCase()]);
    const pattern = [...content, ...ids]
      .sort((a, b) => b.length - a.length)
      .map((text) => text.replace(/[^a-z\d]+/gi, '[^a-z\\d]+').replace(/^\[.*?\+|\[[^[]*\+$/g, ''));
    const excused = new RegExp(`(?<![A-Za-z])(${pattern.join('|')})(?![A-Za-z])`, 'g');
    const shown = new Set([...world.requests.flatMap(({ body }) => readableIn(body)), ...drawn]);
    return [...shown].flatMap((text) => {
      const bare = text
        .replace(MARKUP, ' ')
        .replace(excused, ' ')
        .match(/[A-Za-z]{2,}/g);
      return bare ? [`${bare.join(' ')} in: ${text}`] : [];
    });
  }
  return { world, bareWords };
}

/** Presses every control on a message, and on each message that those lead to, filling in any form. */
async function pressEverything(world, player, message, pressed = new Set()) {
  const page = { ...message };
  const presses = [
    ...buttonsOf(page).flatMap(({ custom_id, disabled }) => (custom_id && !disabled ? [[custom_id]] : [])),
    ...selectsOf(page).flatMap(({ custom_id, options }) => options.map(({ value }) => [custom_id, [value]])),
  ];
  for (const [id, values] of presses) {
    // A game's controls count as one whatever their argument, and deleting the player's data is left until last.
    const kind = id.startsWith('g:') ? id.split(':')[4] : `${id} ${values}`;
    if (pressed.has(kind) || id.startsWith('c:me:delete') || world.discord.message(page.id) === undefined) continue;
    pressed.add(kind);
    const opened = await player.openId(page, id, values);
    const texts = opened.modal && randomTyping(opened.modal, [], createRng(id));
    await pressEverything(world, player, texts ? await player.submit(opened, ...texts) : shownBy(opened), pressed);
  }
}

async function playAtRandom(world, game, mode, rng, presses) {
  const { one, two } = world;
  const choices = Object.keys(game.modes).length > 1 ? { mode } : {};
  const starter = one.in(world.newChannel());
  const message = game.chat.startForm?.(choices, PSEUDO_LOCALE)
    ? await starter.runWithForm(game.id, choices, 'polar bear')
    : await starter.run(game.id, choices);
  const id = sessionIdOf(message);
  const avoided = [Builtin.askToGiveUp, Builtin.again, Builtin.help, 'decline'];
  let panel = null;
  for (let press = 0; press < presses && !(await world.engine.load(id)).ending; press++) {
    if (rng.next() < 0.05) await world.pass(rng.below(150) * SECOND);
    const [player, target] =
      panel && !panel[1].deleted && rng.next() < 0.3 ? panel : [rng.pick([one, one, two]), message];
    const answers = answersTo((await world.engine.load(id)).state);
    const reply = await actAtRandom(player, target, rng, { avoided, answers });
    if (reply?.ephemeral && sessionIdOf(reply)) panel = [player, reply];
  }
  await one.pressId(message, panelControlId(id, Builtin.askToGiveUp));
  await one.pressId(message, panelControlId(id, Builtin.end));
  return message;
}

const modes = GAMES.flatMap((game) => Object.keys(game.modes).map((mode) => [game.id, mode, game]));

test.each(modes)('%s, %s, shows no bare English', async (id, mode, game) => {
  const { world, bareWords } = await openInPseudo();
  const rng = createRng(mode);
  // Herding draws a film for every order.
  for (const presses of id === 'herd' ? [15] : [100, 100, 4])
    await pressEverything(world, world.one, await playAtRandom(world, game, mode, rng, presses));
  await pressEverything(world, world.one, await world.one.run('games'));
  await pressEverything(world, world.one, await world.one.run('leaderboard'));
  expect(bareWords()).toEqual([]);
});

/** Each command and subcommand that Discord was given, with its options. */
function leavesOf({ name, options = [] }) {
  const branches = options.filter(({ type }) => type <= 2);
  if (branches.length === 0) return [{ name, options }];
  return branches.flatMap(leavesOf).map((leaf) => ({ ...leaf, name: `${name} ${leaf.name}` }));
}

function sampleFor(world, { type, choices, min_value }) {
  const file = { filename: 'rivers.csv', bytes: Buffer.from('word,clue\nThames,Nile\n42,\nThames,\n') };
  const byType = {
    3: 'rivers',
    4: min_value ?? 1,
    5: true,
    6: world.two.user,
    7: world.channel,
    8: world.discord.addRole('rivers'),
    11: file,
  };
  return choices?.[0].value ?? byType[type];
}

test('no command, page or refusal shows bare English', async () => {
  const { world, bareWords } = await openInPseudo();
  const { one, moderator } = world;
  await playAtRandom(world, hangman, 'classic', createRng('pages'), 100);
  const leaves = world.discord.commands.flatMap(leavesOf);
  expect(leaves.map(({ name }) => name)).toEqual(expect.arrayContaining(['help', 'parlour pack add']));

  const pressed = new Set();
  for (const { name, options } of leaves) {
    const isForManagers = name.startsWith('parlour');
    const askers = isForManagers ? [one, moderator] : [one, one.in(world.discord.dmChannel(one.user))];
    for (const given of [options.filter(({ required }) => required), options]) {
      const choices = Object.fromEntries(given.map((option) => [option.name, sampleFor(world, option)]));
      for (const asker of askers) await pressEverything(world, asker, await asker.run(name, choices), pressed);
    }
  }
  await moderator.run('parlour block', { player: one.user });
  await one.run('hangman');
  await one.pressId(await one.run('me'), `c:me:delete:${one.id}`);
  expect(bareWords()).toEqual([]);
});

test('no daily puzzle or shared result shows bare English', async () => {
  const { world, bareWords } = await openInPseudo();
  const { one } = world;
  const page = { ...(await one.run('daily')) };
  const puzzles = builtInGames.flatMap(({ daily }) => (daily ? translate(daily.playLabel, PSEUDO_LOCALE) : []));
  for (const label of puzzles) {
    const game = await one.press(page, label);
    await one.pressId(game, panelControlId(sessionIdOf(game), Builtin.end));
    await pressEverything(world, one, game);
  }
  await one.run('daily');
  await one.run('leaderboard', { board: 'daily' });
  expect(world.discord.messages(world.channel)).not.toEqual([]);
  expect(bareWords()).toEqual([]);
});

test('the endings that random play misses show no bare English', async () => {
  const { world, bareWords } = await openInPseudo();
  const { one, two } = world;
  const labelled = (game, key) => game.text.in(PSEUDO_LOCALE)(key);

  const levels = await one.run('hangman', { mode: 'levels' });
  await one.type(levels, labelled(hangman, 'guessWord'), (await world.state(levels)).round.word);
  await pressEverything(world, one, levels);

  const field = await one.run('herd');
  const start = buttonsOf(field).find(({ custom_id }) => custom_id.includes(Builtin.start));
  if (start) await one.pressId(field, start.custom_id);
  while (!(await world.session(field)).ending) {
    const { puzzle, settings, position } = await world.state(field);
    await one.type(field, labelled(herd, 'path'), squareName(suggestSquare({ ...puzzle, settings, start: position })));
  }
  await pressEverything(world, one, field);
  await one.run('leaderboard', { board: 'herd' });

  for (const answer of ['accept', 'decline', null]) {
    const duel = await one.run('four', { opponent: two.user });
    if (answer) await two.pressId(duel, buttonsOf(duel).find(({ custom_id }) => custom_id.includes(answer)).custom_id);
    for (let waits = 0; waits < 60 && !(await world.session(duel)).ending; waits++) await world.pass(30 * SECOND);
  }
  await one.run('stats');
  expect(bareWords()).toEqual([]);
});

test('no unprompted post shows bare English', async () => {
  const { world, bareWords } = await openInPseudo();
  const { one, moderator, channel, discord } = world;
  await moderator.run('parlour announce', { channel });
  await one.pressId(await one.run('me'), 'c:me:reminder:on');
  await playAtRandom(world, hangman, 'classic', createRng('posts'), 100);
  await one.run('hangman', { mode: 'levels' });
  await world.pass(6 * DAY);
  await world.tick('posts');

  const postsIn = (place) => discord.messages(place).filter(({ cause }) => !cause);
  expect([postsIn(channel).length, postsIn(discord.dmChannel(one.user)).length]).toEqual([3, 1]);
  expect(bareWords()).toEqual([]);
});

const INK = '#000000';
const palette = new Palette(['#ffffff', INK], []);
const picture = (draw) => ({ kind: 'picture', alt: '?', draw: () => encodePng(draw()) });

function written() {
  const bitmap = new Bitmap(palette, 80, 40);
  drawText(bitmap, 'Start', 0, 20, { sizePx: 20, colour: INK });
  return bitmap;
}

const painted = () => paintBitmap(palette, 80, 40, (pen) => pen.write('Start', 40, 20, 20, INK));

test.each([
  ['label', (scene) => [{ id: scene.id('planted'), label: 'Start' }]],
  ['word from drawText', () => picture(written)],
  ['word on a canvas', () => picture(painted)],
])('a bare %s is caught', async (_, plant) => {
  const screen = (_view, scene) => ({ parts: [plant(scene)] });
  const { world, bareWords } = await openInPseudo([{ ...hangman, chat: { ...hangman.chat, screen } }]);
  await world.one.run('hangman');
  expect(bareWords()).toEqual(['Start in: Start']);
});

test('every sentence of every catalogue parses as ICU, and no two catalogues share a name', async () => {
  const files = ['src', 'commands']
    .flatMap((root) =>
      readdirSync(packagePath(root), { recursive: true }).map((file) => packagePath(`${root}/${file}`)),
    )
    .filter((path) => path.endsWith('.ts') && /= defineText\(/.test(readFileSync(path, 'utf8')));
  for (const path of files) await import(path);

  expect(new Set(catalogues.map(({ name }) => name)).size).toBe(catalogues.length);
  expect(catalogues.length).toBeGreaterThanOrEqual(files.length);
  for (const { name, english } of catalogues) {
    for (const [key, sentence] of Object.entries(english)) {
      const parse = () => new IntlMessageFormat(sentence, 'en', undefined, { ignoreTag: true });
      expect(parse, `${name}.${key}`).not.toThrow();
    }
  }
});
