/** Ways to see as many screens as possible, in any language. */
import { expect } from 'vitest';
import { createRng } from '../../src/base/rng.ts';
import { SECOND } from '../../src/base/time.ts';
import { Builtin, panelControlId } from '../../src/chat/controls.ts';
import { buttonsOf, selectsOf, sessionIdOf } from '../../src/testing/messages.ts';
import { shownBy } from '../../src/testing/player.ts';
import { actAtRandom, randomTyping } from '../../src/testing/random-play.ts';
import { answersTo } from './random-play.ts';

/** Presses every control on a message, and on each message that those lead to, filling in any form. */
export async function pressEverything(world, player, message, pressed = new Set(), look) {
  await look?.(player, message);
  const page = { ...message };
  const presses = [
    ...buttonsOf(page).flatMap(({ custom_id, disabled }) => (custom_id && !disabled ? [[custom_id]] : [])),
    ...selectsOf(page).flatMap(({ custom_id, options }) => options.map(({ value }) => [custom_id, [value]])),
  ];
  for (const [id, values] of presses) {
    // A game's controls count as one whatever their argument, and deleting the player's data is left until last.
    const kind = id.startsWith('g:') ? id.split(':')[4] : `${id} ${values}`;
    if (pressed.has(kind) || /^c:me:(delete|language)/.test(id) || world.discord.message(page.id) === undefined)
      continue;
    pressed.add(kind);
    const opened = await player.openId(page, id, values);
    const texts = opened.modal && randomTyping(opened.modal, [], createRng(id));
    await pressEverything(
      world,
      player,
      texts ? await player.submit(opened, ...texts) : shownBy(opened),
      pressed,
      look,
    );
  }
}

export async function playAtRandom(world, game, mode, rng, presses) {
  const { one, two } = world;
  const choices = Object.keys(game.modes).length > 1 ? { mode } : {};
  const starter = one.in(world.newChannel());
  const message = game.chat.startForm?.(choices, 'en')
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

/** `look` is given each message as it appears. */
export async function runEveryCommand(world, look, one = world.one) {
  const { moderator } = world;
  const leaves = world.discord.commands.flatMap(leavesOf);
  expect(leaves.map(({ name }) => name)).toEqual(expect.arrayContaining(['help', 'parlour pack add']));

  const pressed = new Set();
  for (const { name, options } of leaves) {
    const isForManagers = name.startsWith('parlour');
    const askers = isForManagers ? [one, moderator] : [one, one.in(world.discord.dmChannel(one.user))];
    for (const given of [options.filter(({ required }) => required), options]) {
      // Choosing a language would take the tour out of its own.
      const samples = given.filter((option) => option.name !== 'language');
      const choices = Object.fromEntries(samples.map((option) => [option.name, sampleFor(world, option)]));
      for (const asker of askers) await pressEverything(world, asker, await asker.run(name, choices), pressed, look);
    }
    // A page that is looked at slows down with every message on it.
    for (const message of look ? world.discord.messages(world.channel, one.user) : [])
      world.discord.deleteMessage(message);
  }
}
