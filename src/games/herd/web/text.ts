import { defineText } from '../../../sdk/pure.ts';

export const text = defineText('herd-page', {
  sheepLeft: 'Sheep left: {sheep}',
  timeLeft: 'Time left',
  field: 'The field. Tap or drag to send the dog, or use the arrow keys.',
  ready: 'Ready',
  notReady: 'Not ready',
  pause: 'Pause',
  paused: 'Paused',
  close: 'Close',
  prompt: 'Tap or drag to send the dog. Drive the sheep to the barn.',
  waitingForOthers: 'Waiting for the other shepherds…',
  waitingToWatch: 'You are watching. Waiting for the shepherds…',

  you: 'You',
  nobody: 'Free dog',
  shepherdHere: 'here',
  shepherdAway: 'away',
  shepherdReady: 'ready',
  watchers: '{count, plural, one {# watcher} other {# watchers}}',

  instructions: 'Instructions',
  goal: 'Get every sheep through the gate at the top before time runs out.',
  touch: 'Tap where the dog should run, or drag a path for it.',
  keys: 'On a keyboard, steer with the arrows or WASD. Space starts, and Esc pauses a solo game.',
  showDemo: 'Play demonstration',
  stopDemo: 'Stop demonstration',
  stillRunning: 'The clock keeps running in a shared game.',

  slidersUnrank: '1× is normal. Anything else is just for fun, and unranked.',
  slidersLocked: 'The first shepherd sets these, before the flock runs.',
  timeIsSet: 'A new time counts from the next level or try.',
  ratio: '{ratio, number, ::.0#}×',
  reset: 'Back to normal',
  levelsCallOff: 'Picking a level calls off this one.',

  points: '{points, plural, one {+# point} other {+# points}}',
  cleared: 'Level {level} cleared',
  timeUp: 'Time’s up',
  stopped: 'The dog is called off',

  speed: '{speed}×',
  scrubber: 'Place in the replay',
});
