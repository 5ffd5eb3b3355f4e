/** How many bytes games commit and keep, played through the stand-in on a fake clock. The same at every run. */
import { createRng } from '../../src/base/rng.ts';
import { SECOND } from '../../src/base/time.ts';
import { compress, unpack } from '../../src/engine/records.ts';
import type { StoredRecord } from '../../src/store/backend.ts';
import { createMemoryBackend } from '../../src/testing/memory-backend.ts';
import { OPENERS, playOut } from '../../test/support/play-out.ts';
import { begin, fire, secretAnswer, secretFleet } from '../../test/support/playing.ts';
import { busyFilmWorkers } from '../../test/support/random-play.ts';
import { World } from '../../test/support/world.ts';

export const MAX_BATTLE_BYTES = 116_000;
export const MAX_KEPT_BYTES = 1500;
const SHOTS = 45;

const rng = createRng('token');
const TOKEN = Buffer.from(Array.from({ length: 150 }, () => rng.below(256))).toString('base64url');

/** The stand-in's tokens are short, and Discord's are about 200 characters that don't compress. */
function withRealToken({ key, text }: StoredRecord): string {
  const lengthen = (json: string) => json.replace(/"token":"[^"]+"/g, `"token":"${TOKEN}"`);
  const packed = key.startsWith('session:') && /"version":\d+,"value":"([^"]+)"/.exec(text)?.[1];
  return packed ? text.replace(packed, compress(lengthen(unpack(packed)))) : lengthen(text);
}

function bytesOf(record: StoredRecord): number {
  return Buffer.byteLength([record.key, ...Object.entries(record.entries).flat(), withRealToken(record)].join(''));
}

function sum(values: number[]): number {
  return values.reduce((a, b) => a + b, 0);
}

async function metered<T>(seed: string, play: (world: World, meter: { bytes: number }) => Promise<T>): Promise<T> {
  const memory = createMemoryBackend();
  const meter = { bytes: 0 };
  const commit: typeof memory.commit = (changes) => {
    meter.bytes += sum(changes.puts.map(bytesOf)) + Buffer.byteLength(changes.deletes.join(''));
    return memory.commit(changes);
  };
  const world = await World.open({ seed, backend: { ...memory, commit }, workers: busyFilmWorkers });
  meter.bytes = 0;
  return play(world, meter).finally(() => world.close());
}

/** Every commit from the command to the result, scores included, of a game on 10×10 won with the 45th shot. */
export function bytesOfBattle(mode: 'solo' | 'computer'): Promise<number> {
  return metered('battle', async (world, meter) => {
    const game = await begin(world.one, 'battleships', { mode, size: 10, difficulty: 'easy' });
    if (mode === 'computer') await world.one.press(game, 'Ready');
    const { ships, water } = await secretFleet(world, game);
    for (const square of [...water.slice(0, SHOTS - ships.length), ...ships]) {
      world.now += 5 * SECOND;
      await fire(world.one, game, [square]);
    }
    if (!(await world.session(game)).ending) throw new Error('The game did not end');
    return meter.bytes;
  });
}

/** The mean for a right answer, once everyone has joined. The starter never answers, so the riddle stays open. */
export function bytesOfAnswer(players: number): Promise<number> {
  return metered('race', async (world, meter) => {
    const game = await begin(world.one, 'riddle', { mode: 'race' });
    const answer = await secretAnswer(world, game);
    const racers = Array.from({ length: players - 1 }, (_, number) => world.player(`Racer ${number}`));
    const forms = [];
    for (const racer of racers) forms.push(await racer.open(game, 'Answer'));
    meter.bytes = 0;
    for (const [index, racer] of racers.entries()) await racer.submit(forms[index], answer);
    const { log } = await world.session(game);
    if (log.filter(({ events }) => events.length > 0).length !== racers.length) throw new Error('An answer was lost');
    return meter.bytes / racers.length;
  });
}

/** For each mode, the mean size of all the records that a finished game keeps under its id. */
export async function bytesKept(gamesEach: number): Promise<{ modes: Record<string, number>; mean: number }> {
  const modes: Record<string, number> = {};
  for (const [mode, open] of Object.entries(OPENERS)) {
    modes[mode] = await metered(mode, async (world) => {
      for (let count = 0; count < gamesEach; count++) await playOut(world, await open(world, world));
      const kept: StoredRecord[] = [];
      for await (const page of world.backend.snapshot()) kept.push(...page);
      return sum(kept.filter(({ key }) => /^(session|change):/.test(key)).map(bytesOf)) / gamesEach;
    });
  }
  // A quiz is an evening's event, as long as its host makes it, so it would say nothing in a mean.
  const sizes = Object.entries(modes).flatMap(([mode, bytes]) => (mode.startsWith('quiz') ? [] : [bytes]));
  return { modes, mean: sum(sizes) / sizes.length };
}
