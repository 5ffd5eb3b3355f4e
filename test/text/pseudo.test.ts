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
import { Bitmap, drawText, encodePng, Palette, paintBitmap } from '../../src/sdk/drawing.ts';
import { partsOf } from '../../src/testing/contract/json.ts';
import { buttonsOf, readableIn, sessionIdOf } from '../../src/testing/messages.ts';
import { PACK_LANGUAGE_NAMES } from '../../src/text/alphabets.ts';
import { translate } from '../../src/text/catalogue.ts';
import { PSEUDO_LOCALE } from '../../src/text/pseudo.ts';
import { openWorld } from '../support/open-world.ts';
import { playAtRandom, pressEverything, runEveryCommand } from '../support/tour.ts';

const drawn = vi.hoisted(() => new Set());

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

beforeEach(() => drawn.clear());

/** The example is here for the sentences of `turnBased`, which no built-in game uses. */
const GAMES = [...builtInGames, four];
const BUNDLED = new Set(partsOf([[...bundledWords().values()], bundledRiddles()]));
const NAMES = [...Object.values(PACK_LANGUAGE_NAMES), 'One', 'Two', 'Three', 'Moderator', 'UTC', 'English'];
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
    // The commands are registered in English, with their translations beside it.
    const answers = world.requests.filter(({ path }) => !path.includes('/commands'));
    const shown = new Set([...answers.flatMap(({ body }) => readableIn(body)), ...drawn]);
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

test('no command, page or refusal shows bare English', async () => {
  const { world, bareWords } = await openInPseudo();
  const { one, moderator } = world;
  await playAtRandom(world, hangman, 'classic', createRng('pages'), 100);
  await runEveryCommand(world);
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
