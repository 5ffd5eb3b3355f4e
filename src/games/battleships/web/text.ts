import { defineText } from '../../../sdk/pure.ts';

/** What only the page says. The rest comes from the game's own catalogue. */
export const pageText = defineText('battleshipsPage', {
  computer: 'The computer',
  watching: 'You’re watching.',
  watchingFleet: 'You’re watching. Large board: {fleet}',
  timeLeft: 'Time left',
  paused: 'The clock is paused.',
  restart: 'Restart the clock',

  challenge: '{name} challenges you to a duel!',
  unanswered: 'Waiting for the invitation to be accepted…',
  duelRules: 'Place your fleet, then take turns to fire. The first to sink the other fleet wins.',
  accept: 'Accept',
  decline: 'Decline',

  placeFleet: 'Place your fleet',
  howToPlace: 'Drag a ship to move it. Tap it to turn it.',
  placeByKeys: 'Arrow keys move a ship, and Enter turns it.',
  noRoom: 'There’s no room for that. Move another ship, or shuffle.',
  waiting: 'Waiting for the other fleet…',

  yourTurn: 'Your turn',
  theirTurn: '{name} to fire',
  howToFire: 'Tap a square to fire, or slide to aim first.',
  fireAt: 'Fire at {square}',
  square: '{state, select, miss {{square}, miss} hit {{square}, hit} sunk {{square}, sunk} other {{square}}}',
  enlarge: 'Enlarge: {fleet}',

  youWin: 'You win!',
  wins: '{name} wins!',
  noResult: 'No result',
  gaveUp: '{name} gave up.',
  outOfTime: '{name} ran out of time.',
  declined: 'The invitation was declined.',
  lapsed: 'The invitation lapsed.',
  points: '{points, plural, one {+# point} other {+# points}}',
  playAgain: 'Play again',
  rematch: 'For a rematch, press Play again in Discord.',
  shot: 'Shot',
  pause: 'Pause',
  close: 'Close',
});
