/** Every page that isn't a game, opened by someone with plenty on it. */
import { begin, winHangman } from './playing.ts';

/** Leaves the player with a finished game, a place on the boards and three open games. */
export async function keepBusy(table, player) {
  await winHangman(table, player);
  await player.press(await begin(player, 'battleships'), 'A');
  await begin(player, 'herd');
  await player.run('hangman');
}

/** Each takes a busy moderator. */
export const PAGES = {
  '/games': (player) => player.run('games'),
  '/me': (player) => player.run('me'),
  '/daily': (player) => player.run('daily'),
  '/help': (player) => player.run('help'),
  '/leaderboard': (player) => player.run('leaderboard'),
  'the offer for a taken slot': (player) => player.run('hangman'),
  '/parlour games': (player) => player.run('parlour games'),
  '/parlour board reset': (player) => player.run('parlour board reset', { board: 'hangman' }),
  '/parlour board remove': (player) => player.run('parlour board remove', { player: player.user }),
};
