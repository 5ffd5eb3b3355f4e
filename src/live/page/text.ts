import { defineText } from '../../text/catalogue.ts';

export const text = defineText('page', {
  connecting: 'Connecting…',
  reconnecting: 'Connection lost. Reconnecting…',
  notSent: 'The connection dropped. Check the game, then try again.',
  soundOn: 'Turn sound on',
  soundOff: 'Turn sound off',
  playHere: 'Play here',
  linkUsed: 'This link has been used, or is too old. Press Play live in Discord for a new one.',
  signedOut: 'This page isn’t signed in. Press Play live in Discord for a new link.',
  gone: 'This game is no longer here. Start another in Discord.',
  full: 'Too many people have this open. Try again in a moment.',
  replaced: 'You opened this game somewhere else.',
  misbehaved: 'The server closed the connection, because the page sent more than it allows.',
  idle: 'You were away for a while. Your game is saved.',
  noGame: 'There’s no game for you here. Close this, start one in chat, and press Play live.',
  activityFailed: 'Discord couldn’t sign you in. Close this, and choose Open in browser.',
});
