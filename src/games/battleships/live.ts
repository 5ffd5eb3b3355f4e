import type { LiveGame } from '../../sdk/live.ts';
import { battleships } from './index.ts';

/** The page plays the same session as the message, with the same commands. */
export const battleshipsLive: LiveGame = {
  offeredBy: battleships.id,
  game: battleships,
  pageCommands: ['accept', 'decline', 'unpause', 'shuffle', 'clear', 'place', 'ready', 'fire'],
};
