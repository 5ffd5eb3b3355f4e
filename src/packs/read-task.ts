import type { Result } from '../base/result.ts';
import { defineTask } from '../workers/task.ts';
import type { PackKind } from './entries.ts';
import type { Pack } from './read/check.ts';
import { type PackFile, readPack } from './read/read-pack.ts';

export { readPack };
export const readPackTask = defineTask<PackFile, Result<Pack<PackKind>>>(import.meta.url, readPack);
