/** Checks that need nothing of Discord. Worker threads load this file too, so its imports stay light. */
import { randomUUID } from 'node:crypto';
import { HOUR } from '../../base/time.ts';
import { canvasLibrary, createCanvas, font } from '../../render/canvas.ts';
import { ownedBy } from '../../store/ownership.ts';
import type { Store } from '../../store/store.ts';
import type { Table } from '../../store/table.ts';
import { defineTask } from '../../workers/task.ts';

/** The expiry is for a doctor that is killed between its write and its delete. */
const probes: Table<{ expiresAt: number }> = {
  name: 'doctor',
  version: 1,
  expendable: true,
  indexes: ({ expiresAt }) => ownedBy({ expiresAt }),
};

export async function tryWriting(store: Store): Promise<void> {
  const id = randomUUID();
  const expiresAt = Date.now() + HOUR;
  await store.transact(async (tx) => tx.put(probes, id, { expiresAt }));
  const read = await store.get(probes, id);
  await store.transact(async (tx) => tx.delete(probes, id));
  if (read?.expiresAt !== expiresAt) throw new Error('A record that was written could not be read back.');
}

/** Gives the canvas library's name. A font that is missing falls back silently, so its widths are what show it. */
export function tryDrawing(): string {
  const sample = 'Parlour 0123';
  const context = createCanvas(200, 40).getContext('2d');
  const widthIn = (face: string) => Object.assign(context, { font: face }).measureText(sample).width;
  const fallback = widthIn('24px NoSuchFamily');
  if (widthIn(font(24, 'medium')) === fallback || widthIn(font(24)) === fallback)
    throw new Error('The bundled font did not load.');
  context.fillText(sample, 0, 30);
  if (!context.getImageData(0, 0, 200, 40).data.some(Boolean)) throw new Error('Text came out blank.');
  return canvasLibrary();
}

export const drawingTask = defineTask(import.meta.url, tryDrawing);
