import { expect, onTestFinished } from 'vitest';
import { World } from './world.ts';

/** A world for one test, which then also fails on a breach of Discord's rules, a garbled message or a logged error. */
export async function openWorld(options = {}) {
  const world = await World.open(options);
  onTestFinished(async () => {
    await world.close();
    expect(world.discord.breaches).toEqual([]);
    expect(world.garbled).toEqual([]);
    expect(world.takeErrors()).toEqual([]);
  });
  return world;
}
