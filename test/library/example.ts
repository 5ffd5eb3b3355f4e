import assert from 'node:assert/strict';
import { once } from 'node:events';
import { textOf } from '../../src/testing/messages.ts';
import { begin } from '../support/playing.ts';
import { discordEnv, launch } from '../support/program.ts';

/** Well under the minute after which an idle worker would stop anyway. */
const EXIT_WITHIN_MS = 30_000;

/** Plays on a build of examples/attach, which never calls `process.exit`. */
export async function playAttachExample(discord, player, { cwd, script }) {
  const bot = launch([], { cwd, script, env: discordEnv(discord) });
  try {
    await bot.prints(/is online/);
    assert.match((await player.press(await player.run('help'), 'Wave')).content, /👋/);
    assert.match(textOf(await player.run('games-help')), /<\/four:\d+>/);
    const four = await begin(player, 'four');
    assert.match(textOf(await player.press(four, '4')), /One played column \*\*4/);
    await player.giveUp(four);
    await bot.prints(/lost at four/);

    const herd = await begin(player, 'herd');
    await player.press(herd, 'Wait');
    while (herd.edits < 2) await once(discord, 'message');
    assert.match(herd.attachments[0].filename, /\.gif$/);
  } finally {
    const overdue = setTimeout(() => bot.stop('SIGKILL'), EXIT_WITHIN_MS);
    await bot.stop();
    clearTimeout(overdue);
  }
  const { code, stderr } = await bot.exited;
  assert.deepEqual({ code, stderr }, { code: 0, stderr: '' });
}
