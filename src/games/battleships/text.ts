import { defineText } from '../../sdk/pure.ts';

// Spelt out inside each sentence, so that a translation can inflect it.
const SHIP = '{length, plural, =2 {destroyer} =3 {cruiser} =4 {battleship} other {carrier}}';
const OTHER_SHIP = '{otherLength, plural, =2 {destroyer} =3 {cruiser} =4 {battleship} other {carrier}}';
const DIRECTION = '{direction, select, across {across} other {down}}';
const FIRING = `Tap a column to aim, then a row to fire. The column stays aimed. After a hit, red shortcuts such as **C4** fire beside it.
O is a miss and X a hit. **Afloat: 4, 3** gives the lengths of the ships still to sink.
Ships lie straight, across or down, and may touch.`;

export const text = defineText('battleships', {
  title: 'Battleships',
  description: 'Find and sink a hidden fleet',
  summary: 'Sink a hidden fleet: alone, against the computer or in a duel.',
  soloRules: `Sink the hidden fleet before your turns run out. Only a miss costs a turn.
${FIRING}`,
  computerRules: `Arrange your ships under **My fleet**, then trade shots with the computer. It sees only what you would.
The small board shows its shots at you. Where others can watch, your ships are left off it: see them under **More**, **My fleet**.
${FIRING}`,
  duelRules: `Place your fleets in private, then take turns to fire. The first to sink the other fleet wins.
A turn normally lasts three minutes, and running out of time loses.
The large board is the one being fired at. Ships stay hidden until sunk: see yours under **More**, **My fleet**.
${FIRING}`,

  // Starting
  modeOption: 'solo: limited turns · computer: it shoots back · duel: against a friend',
  sizeOption: 'Squares along each side',
  difficultyOption: 'Turns allowed in solo, or the computer’s skill',
  unknownSize: '`size` is 6, 8 or 10.',
  unknownDifficulty: '`difficulty` is easy, normal or hard.',
  duelHasNoDifficulty: 'A duel has no `difficulty`: that is up to your opponent.',

  // The heading
  todaysFleet: 'Today’s fleet',
  easy: 'easy',
  normal: 'normal',
  hard: 'hard',
  unranked: 'unranked',

  // Placing
  shuffled:
    'Your ships ({lengths} squares long) are already shuffled. See or move them in private under **My fleet**, then press **Ready**.',
  sideReady: '✅ {name}: ready',
  sidePlacing: '⏳ {name}: placing ships',
  firingStarts: 'Firing starts {when}, ready or not.',
  myFleet: 'My fleet',
  ready: 'Ready',
  fleetPicture: 'Your fleet. Its positions are listed below.',
  shipLabel: '{length, plural, =2 {Destroyer} =3 {Cruiser} =4 {Battleship} other {Carrier}} ({length})',
  inPort: 'In port',
  placeTheRest: 'A fleet is ready only with every ship out of port.',
  pressReady: 'Ships can be moved until **Ready** is pressed or firing starts.',
  deadline: 'Deadline for placing: {when}. A fleet unfinished by then is shuffled.',
  youAreReady: '✅ **Your fleet is ready**, and stays where it is. Shots are fired on the game’s message.',
  damageAfter: 'As it stood after {shots, plural, one {# shot} other {# shots}} at it.',
  refresh: 'Refresh',
  moveShip: 'Move a ship',
  shuffle: 'Shuffle',
  placeEach: 'Place each ship',
  placeShip: `Place your ${SHIP} ({length})`,
  position: `{square} ${DIRECTION}`,
  pickPosition: 'Pick its position',
  pickEnd: 'Pick the column of its top or left end.',
  pickFromList: 'Now pick its row and direction from the list.',
  noRoom: 'There is no room left: go back and move another ship.',
  typePosition: 'Type a position',
  positionField: 'Position',
  positionFieldHelp: 'Its top or left square, then across or down',
  back: 'Back',

  // Refused placings
  unreadablePosition: 'Type the ship’s top or left square and a direction: `B2 across` or `B2 down`.',
  noSuchShip: 'Your fleet has no such ship.',
  runsOff: `A ${SHIP} going ${DIRECTION} from {square} would run off the board: it is {length} squares long.`,
  crosses: `A ${SHIP} going ${DIRECTION} from {square} would cross your ${OTHER_SHIP} at {span}.`,
  notAccepted: 'Fleets are placed once the invitation is accepted.',
  fleetFixed: 'Your fleet is ready, and stays where it is.',
  stillInPort: 'Some of your ships are still in port. Place them or shuffle, under **My fleet**.',
  over: 'This game is over.',

  // Firing
  toFire: '🎯 **{name}** to fire.',
  pickColumn: 'Pick a column.',
  pickRow: 'Column **{column}**: pick a row.',
  typeSquare: 'Type a square',
  fire: 'Fire!',
  squareField: 'Square',
  squareFieldHelp: 'From A1 to {last}',
  holdFire: 'Hold your fire until both fleets are ready.',
  offBoard: 'That square is off the board.',
  spent: 'You’ve already fired at {square}. Pick another square.',

  // The last shot. Each has to fit one line on a phone.
  noShot: '🌊 {by, select, you {You: no shot yet.} computer {Computer: no shot yet.} other {No shots yet.}}',
  shotMissed:
    '💧 {by, select, you {You: **{square}**, miss.} computer {Computer: **{square}**, miss.} rival {Last shot: **{square}**, miss.} other {**{square}**: miss.}}',
  shotHit:
    '💥 {by, select, you {You: **{square}**, hit!} computer {Computer: **{square}**, hit!} rival {Last shot: **{square}**, hit!} other {**{square}**: hit!}}',
  shotSank: `🔥 {by, select, you {You: **{square}**, sank a {length}!} computer {Computer: **{square}**, sank a {length}!} rival {Last shot: **{square}**, sank a {length}!} other {**{square}**: sank a ${SHIP} ({length})!}}`,

  // The seas
  yourFleet: 'Your fleet',
  enemyFleet: 'Enemy fleet',
  playersFleet: '{name}’s fleet',
  shotsAtYou: 'Shots at you',
  otherFleet: 'Other fleet',
  largeSea: '{fleet} (large)',
  smallSea: '{fleet} (small)',
  turns: 'Turns: {turns}',
  afloat: 'Afloat: {lengths}',
  allSunk: 'All sunk',
  ships: 'Ships: {list}',
  sunk: 'Sunk: {list}',
  hits: 'Hits: {list}',
  misses: 'Misses: {list}',

  // Endings
  slipsAway: 'The fleet slips away.',
  outOfTurns: '**Out of turns.** The fleet slips away.',
  everyShipSunk: 'Every ship sunk, in {shots, plural, one {# shot} other {# shots}}.',

  // News and history
  missed: '💧 {name} fired at **{square}**: miss.',
  hit: '💥 {name} fired at **{square}**: hit!',
  sank: `🔥 {name} fired at **{square}** and sank a ${SHIP} ({length})!`,
  isReady: '{name} is ready.',
  placedByClock: 'Time is up for placing. Any unfinished fleet was shuffled.',
  firesFirst: '{name} fires first.',
  hurry: '⏳ {name} has a minute left to fire.',

  // The review
  review: 'Review',
  reviewTooSoon: 'The review opens when the game is over.',
  nothingToReview: 'No shots were fired, so there is nothing to review.',
  reviewTally: '{name} · {shots, plural, one {# shot} other {# shots}} · {hits, plural, one {# hit} other {# hits}}',
  reviewPicture: 'Each shot in turn, over a heat map of where ships were likely.',
  accuracy: '**Accuracy: {accuracy}%**',
  accuracyHelp:
    'This rates aim, not hits. The brighter a square, the likelier a ship, and 100% means always firing at the brightest.',
  stepThrough: 'Step through it with **Next**.',
  previous: 'Previous',
  next: 'Next',
  playAll: 'Play all',
  otherSide: 'The other side',
  fleetCaption: 'The fleet',
  shotCaption: 'Shot {shot}: {square}, {merit}% of best',

  // The daily fleet
  dailyName: 'Fleet',
  dailyPlay: 'Play fleet',
  dailyShared: '{name}’s daily fleet',
  dailyWon: 'Sank the fleet with {turns, plural, one {# turn} other {# turns}} to spare',
  dailyLost: 'Sank {sunk} of {total} ships',

  // Boards
  pointsBoard: 'Points, solo and against the computer',
  duelsTitle: 'Battleships duels',
  duelsBoard: 'Rating',
});
