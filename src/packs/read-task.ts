import { defineTask } from '../workers/task.ts';
import { readPack } from './read/read-pack.ts';

export { readPack };
export const readPackTask = defineTask(import.meta.url, readPack);
