import { defineText, type Locale } from '../../sdk/pure.ts';
import type { FieldName } from './field.ts';

export const text = defineText('herd', {
  title: 'Herd',
  description: 'Steer a sheepdog and drive the flock through the gate',
  summary: 'Send a sheepdog round the field and drive the flock through the gate in time.',
  classicRules: `Get every sheep through the gate at the top before time runs out.
- Pick a column, then a row, and the dog runs there. **Path** takes several squares; **Wait** lets a second pass.
- Sheep run from the dog, so go round the flock and push from behind. Too close and they scatter.
- The clock only runs during an order. Seconds left are your score.
- **Hint** and **Settings** make a level unranked.`,

  // Starting
  levelOption: 'A level you have reached. The highest, if left out',
  unreadableLevel: 'A level is a whole number, from 1.',
  sameLevel: 'You are on level {level} already.',
  levelLocked: 'Level {level} is still locked. Clear level {reached} first.',

  // Fields. A generated one is named after a plant and a place.
  homeMeadow: 'Home Meadow',
  duckPond: 'Duck Pond',
  highPasture: 'High Pasture',
  generatedField: '{plant} {place}',
  clover: 'Clover',
  thistle: 'Thistle',
  foxglove: 'Foxglove',
  bramble: 'Bramble',
  buttercup: 'Buttercup',
  heather: 'Heather',
  honey: 'Honey',
  poppy: 'Poppy',
  nettle: 'Nettle',
  hill: 'Hill',
  bottom: 'Bottom',
  lea: 'Lea',
  paddock: 'Paddock',
  down: 'Down',
  acre: 'Acre',
  green: 'Green',
  bank: 'Bank',

  // The message
  levelPlaying: '🐑 Level {level} · {field}',
  levelStopped: '🐾 Level {level} · The dog is called off',
  levelTimeUp: '⌛ Level {level} · Time’s up',
  levelCleared: '🎉 Level {level} cleared',
  dailyPlaying: '🐑 Daily field · {field}',
  dailyStopped: '🐾 Daily field · The dog is called off',
  dailyTimeUp: '⌛ Daily field · Time’s up',
  dailyCleared: '🎉 Daily field cleared',
  victory: '🏆 Victory! Champion shepherd',
  sheepLeft: '**Sheep left: {sheep}**',
  seconds: '{seconds, number, ::.0} s',
  // Each prompt must fit one line of a phone, about 32 letters, or the keypad moves between taps.
  firstPrompt: 'Pick a column, then a row.',
  levelsPrompt: 'Level {level}. Others are under **More**.',
  nextPrompt: 'Dog on {square}. Pick a column.',
  rowPrompt: 'Column **{column}**. Which row?',
  hintPrompt: '💡 Hint: **{square}**. Now unranked.',
  allHome:
    'All {total} sheep home in {orders, plural, one {# order} other {# orders}}, with {seconds, number, ::.0} s to spare.',
  someHome: '{home} of {total} sheep home after {orders, plural, one {# order} other {# orders}}.',
  advice: 'Sheep scatter if the dog runs through them: go round, and push from behind.',
  congratulations:
    '🐑🐑🐑🐕 That is all three fields cleared. Good dog! Beyond the hills lie wilder fields, and they have bees. 🐝',
  shepherd: 'Shepherd: {name}',
  hintUnranked: 'Unranked: hint taken',
  settingsUnranked: 'Unranked: settings changed',

  // Where things are
  dogAt: 'Dog {square}',
  flocks: 'Flock {groups}',
  groupAt: '{sheep} around {square}',
  straysAt: '{strays, plural, one {Stray {squares}} other {Strays {squares}}}',
  bees: 'Bees {swarms}',
  goingLeft: '{square} going left',
  goingRight: '{square} going right',
  gateAt: 'Gate above {squares}',
  treeAt: 'tree {squares}',
  rockAt: 'rock {squares}',
  hayAt: 'hay {squares}',
  pondAt: 'pond {squares}',

  // Buttons
  path: 'Path',
  wait: 'Wait',
  hint: 'Hint',
  goTo: 'Go to {square}',
  levels: 'Levels',
  settings: 'Settings',
  replay: 'Replay',
  nextLevel: 'Next level',
  tryAgain: 'Try again',

  // Choosing a level
  pickLevel: 'Pick a level',
  levelsHelp: 'You can change level until your first order, at no cost.',
  levelChoice: 'Level {level}',

  // The Path form
  pathTitle: 'Send the dog along a path',
  pathField: 'Squares, in order',
  pathFieldHelp: 'Up to {most}. The dog runs through them without stopping.',
  unreadablePath: 'Type squares from A1 to H10, such as `C7 E7 E4`.',

  // Settings
  playingSettingsHelp: '1 is normal. Anything else is just for fun, and unranked.',
  wonSettingsHelp: '1 is normal. Anything else is just for fun, and unranked. Saving starts the next level.',
  lostSettingsHelp: '1 is normal. Anything else is just for fun, and unranked. Saving starts another try.',
  dogSpeedLabel: 'Dog speed',
  dogSpeedHelp: 'How fast the dog runs: {min} to {max}',
  dogSpeedValue: 'dog speed {ratio}×',
  closenessLabel: 'Flock closeness',
  closenessHelp: 'How tightly the sheep keep together: {min} to {max}',
  closenessValue: 'flock closeness {ratio}×',
  scarinessLabel: 'Dog scariness',
  scarinessHelp: 'How far off the sheep notice the dog: {min} to {max}',
  scarinessValue: 'dog scariness {ratio}×',
  timeLabel: 'Time allowed',
  timeHelp: 'After the first order, it counts from the next level or try: {min} to {max}',
  timeValue: 'time allowed {ratio}×',
  nextTimeValue: 'time allowed {ratio}× from the next level',
  settingOutOfRange: '{setting} must be a number from {min} to {max}. {nextSentence}',
  nothingChanged: 'Nothing has changed.',

  // Refused moves
  notYourDog: 'This dog only listens to its own shepherd. Start a game with `/herd`.',
  pathTooLong: 'A path holds up to {most} squares, and that one has {length}.',
  offGrid: 'That square is off the grid, which runs from A1 to H10.',
  treeInTheWay: 'The dog can’t stand on {square}: the tree is in the way.',
  rockInTheWay: 'The dog can’t stand on {square}: the rock is in the way.',
  hayInTheWay: 'The dog can’t stand on {square}: the hay is in the way.',
  pondInTheWay: 'The dog can’t stand on {square}: the pond is in the way.',
  sameHint: 'The hint is still {square}.',
  sameSettings: 'Those are your settings already.',
  levelUnfinished: 'That has to wait until this level is over.',
  levelOver: 'This level is over.',

  // News and history
  sent: 'Sent to {path} ({seconds, number, ::.0} s).',
  waited: 'Waited ({seconds, number, ::.0} s).',
  penned: '**{sheep} sheep through the gate!**',
  hinted: '💡 Hint: send the dog to **{square}**.',
  switched: 'Changed to level {level}.',
  adjusted: '⚙️ Settings: {settings}.',
  adjustedBack: '⚙️ Settings: back to normal.',

  // Replays
  replayTitle: '🎬 Replay · {field}',
  playingForward: 'Playing forward at {speed}×',
  playingBackward: 'Playing backward at {speed}×',
  forward: 'Forward',
  backward: 'Backward',
  waitInRoute: 'wait',

  // Pictures, and the words in them
  fieldPicture: 'The field. {animals}. {field}.',
  forwardPicture: 'A replay of the whole level, forwards at {speed}× speed.',
  backwardPicture: 'A replay of the whole level, backwards at {speed}× speed.',
  demoPicture: 'A sheepdog circles behind a flock and drives it through the gate at the top of the field.',
  besideSheepCount: 'left',
  wholeSeconds: '{seconds} s',
  clearedCard: 'All home!',
  clearedCardLine: 'with {seconds, number, ::.0} seconds to spare',
  timeUpCard: 'Time’s up',
  timeUpCardLine: '{sheep} sheep still out',

  // The daily field
  dailyName: 'Herding field',
  dailyPlay: 'Play herding field',
  dailyShared: '{name}’s daily herding field',
  usedHint: 'Used a hint.',
  dailyHasNoSettings: 'The daily field is the same for everyone, settings included.',
  dailyHasOneTry: 'There is one try at the daily field. A new one comes tomorrow.',

  // The board
  boardTitle: 'Herding',
  boardDescription: 'Best seconds left on the three levels, summed',
  boardRow: '**{seconds, number, ::.0} s** · {levels, plural, one {# level} other {# levels}}',
});

export function fieldName(name: FieldName, locale: Locale): string {
  const t = text.in(locale);
  return typeof name === 'string' ? t(name) : t('generatedField', { plant: t(name.plant), place: t(name.place) });
}
