import { defineText } from '../../../sdk/pure.ts';

export const text = defineText('herd-live', {
  title: 'Live herding',
  description: 'Herd in real time, in your browser',
  summary: 'Tap or drag to send the dog, against a running clock.',
  rules: `Get every sheep through the gate at the top before time runs out.
- Tap where the dog should run, or drag a path for it.
- Sheep run from the dog, so go round the flock and push from behind. Too close and they scatter.
- Seconds left are your score. Changing a slider, or pausing often, makes a level unranked.`,
  dogsOption: 'For live play: 2 to 4 players share one flock, with a dog each',
  badDogs: 'A flock takes from 1 to {most} dogs.',
  togetherIsPublic: 'A shared flock needs a message that others can see, so it can’t be private.',
  noDogFree: 'Every dog has its shepherd.',
  outOfStep: 'The game has moved on.',

  shepherds: '{count, plural, one {Shepherd: {names}} other {Shepherds: {names}}}',
  pausesUnranked: 'Unranked: paused more than {most} times',
  inBrowser: 'This game is played in the browser. **Play live** gives you a link to the field.',
  dogsFree: '{count, plural, one {# dog is} other {# dogs are}} still free, for anyone to take.',
  watch: 'Anyone can watch.',
  allHome: 'All {total} sheep home, with {seconds, number, ::.0} s to spare.',
  someHome: '{home} of {total} sheep home.',
  replayPicture:
    'A replay of the whole level, with {dogs, plural, one {# dog} other {# dogs}}. It ends with {home} of {total} sheep home.',
  joined: '{name} took a dog.',

  boardDescription: 'Best seconds left on the three levels in live play, summed',
});
