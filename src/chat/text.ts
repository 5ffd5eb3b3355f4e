import type { RefusalCode } from '../engine/session.ts';
import { defineText } from '../text/catalogue.ts';

export const engineText = defineText('engine', {
  gone: 'That game is no longer here. `/games` lists the ones you have open.',
  duplicate: 'That has been done already.',
  notYours: 'That game belongs to someone else.',
  finished: 'This game has finished.',
  notBegun: 'Press **Start** first.',
  begunAlready: 'The game has already started.',
  badCommand: 'That isn’t a move in this game.',
  mayNotEnd: 'Only the game’s own player or a moderator can end it.',
  mayNotCancel: 'You can only cancel your own unfinished one-player games, and not a daily.',
  slotTaken: 'There is a game going here already.',
} as const satisfies Record<RefusalCode, string>);

export const text = defineText('chat', {
  // Players
  someone: 'Someone',
  formerPlayer: 'Former player',
  numberedPlayer: 'Player {number}',

  // The buttons that every game has
  start: 'Start',
  howToPlay: 'How to play',
  more: 'More',
  asText: 'As text',
  giveUp: 'Give up',
  confirmGiveUp: 'Yes, give up',
  confirmEnd: 'Yes, end it',
  confirmStartOver: 'Yes, start over',
  reopenForm: 'Edit what I typed',
  keepPlaying: 'Keep playing',
  playAgain: 'Play again',
  done: 'Done',
  share: 'Share',
  resume: 'Resume',
  startOver: 'Start over',
  endIt: 'End it',

  // Endings
  askToGiveUp: 'End {game}? Once play has begun, that counts as giving up, with the score so far.',
  askToBackOut: 'End {game}? It hasn’t started, so that costs nothing.',
  askToGiveUpDaily:
    'End {game}? That uses up today’s attempt and doesn’t count for your streak. The answer stays hidden until the day is over.',
  askToModerate:
    'End {game}, which {name} started? You would be ending it as a moderator, and nobody is counted as giving up.',
  askToStartOver: 'A new game then takes its place.',
  doneForYou: 'Thanks for playing! The buttons stay until the others are done too.',
  carryOn: 'That’s the spirit. Carry on!',
  gameOver: 'The game is over.',
  gaveUp: '{name} gave up.',
  closed: 'The game was closed.',
  idle: 'The game ended after standing idle.',
  ended: 'A moderator ended the game.',
  failed: 'Sorry, this game broke down and had to end. It counts for nobody.',
  removed: 'Sorry, this game is no longer offered here, so it has ended. It counts for nobody.',
  cancelled: 'This game was cancelled.',
  thanks: 'Thanks for playing!',
  pointsGained: '+{points, plural, one {# point} other {# points}} overall',
  capped: 'no more points from this game today',
  unrated: 'unrated, as you two have had today’s rated duels',
  rating: 'rating {rating} ({change})',
  streak: '🔥 {days}-day streak',
  playDaily: 'play it with `/daily`',

  // Presses
  acknowledged: 'Done.',
  unknownControl: 'That button no longer does anything. Run the command again.',
  outdated: 'The game has moved on since you saw that, so nothing was played.',
  moved: 'This game has moved to a newer message.',
  nextHasBegun: 'This game has finished. The next has begun.',
  finishedElsewhere: 'This game has finished. `/games` lists the ones you have open.',
  stillGoing: 'This game is still going.',
  justPosted: 'That has just been posted.',
  belongsTo: 'This game belongs to {name}. Type `/{game}` to start your own.',
  belongsToAnother: 'This game belongs to someone else. Type `/{game}` to start your own.',
  otherChannel: 'That game is in another channel.',
  staysInChannel: 'Others are playing that game, so it stays in its own channel.',
  staysAtLink: 'Others are playing that game, so it stays in its own channel: {link}',
  blockedThere: 'That game belongs to a server whose moderators have blocked you.',
  onlyStarterDismisses: 'Only the player who started this game, or its two duellists, can put it away.',
  playerLeft: 'That player has left Parlour.',
  nothingToShare: 'Finish a daily puzzle to share it.',
  sharedElsewhere: 'Results in this server are shared in {channels}.',
  goToGame: 'Go to the game',

  // Starting
  wrongChannel: 'Games in this server are played in {channels}.',
  modeOff: '{game} in `{mode}` mode is switched off in this server.',
  modeOffTryAnother: '{game} in `{mode}` mode is switched off in this server. Choose another `mode`: {others}.',
  needsOthers: 'Nobody else can see this DM. Try that in a server.',
  alreadyFollowed: 'The next game has already begun.',
  forcedPrivate:
    'Here Discord shows my messages to you alone, so nobody else can join. Ask a moderator to add Parlour to the server, or to give you the **Use External Apps** permission.',
  youHaveGame: 'You already have a game going here.',
  theyHaveGame: '{name} already has a game going here.',
  theyHaveGameWithYou: '{name} already has a game with you here.',

  // Boards
  leaderboard: 'Leaderboard',
  ownRank: 'Your rank: #{rank, number} of {count, number} · {figures}',
  pointsRow: '**{value, plural, one {# point} other {# points}}**',
  streakRow: '**{value, plural, one {# day} other {# days}}**',
  ratingRow: '**{value}** · {games, plural, one {# duel} other {# duels}}',
  averageRow: '**{mean, number, ::.0}** · total {value} in {games, plural, one {# game} other {# games}}',

  // The daily puzzles
  dailyStreak: '🔥 Streak: {days, plural, one {# day} other {# days}}',
  streakSafe: 'Safe for today.',
  streakKeep: 'Play any puzzle to its end to keep it.',
  streakStart: 'Play any puzzle to its end to start a streak.',
  dailyFooter: 'One attempt each, the same for everyone. New ones {when}.',
  notPlayed: 'Not played yet',
  inProgress: 'In progress',
  solved: 'Solved ✅',
  finished: 'Finished',
  notPlayedOut: 'Given up',
  dailyOf: 'daily {date}',
  attemptSpent: 'Played today, before your data was deleted',
  morePuzzles: 'More puzzles',
  sealed:
    'You gave up on this one. Others are still playing it, so its answer stays hidden until the day is over, {when}.',

  // Unprompted posts
  dailyTitle: 'Daily puzzles · {date}',
  dailyTerms: 'One private attempt at each. Play any one to its end to keep your streak.',
  playPuzzles: 'Play today’s puzzles',
  winnersTitle: 'Winners of the week of {date}',
  newWeek: 'A new week has begun: {leaderboard}',
  reminderTitle: 'Your unfinished games',
  lastPlayed: 'last played {when}',
  reminderHelp: '{games} resumes any of them. {me} turns this reminder off.',

  // The stats card
  cardTitle: 'Player card',
  cardRating: 'Duel rating',
  cardStreak: 'Daily streak',
  cardBestStreak: 'Best streak',
  cardEmpty: 'No games yet',
  cardPlayed: 'Played',
  cardWon: 'Won',
  cardTied: '{tied, number} tied',
  cardLevels: '{levels, plural, one {level} other {levels}}',
  cardTotal: 'Total',
  cardAverage: 'Average',
  cardBest: 'Best',

  // When an interaction can't be served
  tooQuick: 'That’s quicker than I can follow. Give it a few seconds, then carry on.',
  blocked: 'This server’s moderators have blocked you from playing here.',
  oneMoment: 'One moment…',
  tooSlow: 'That took me too long. Please try it again.',
  savedButBlocked:
    'Your move is saved, but this server’s AutoMod won’t let me show the game. **Give up** ends it, and a moderator can check the rules.',
  sorryStore: 'Sorry, I can’t reach my records just now. Your games are safe: please try again in a moment.',
  sorryCorrupt: 'Sorry, that game’s record is damaged. You can start a new one.',
  sorryNewer: 'Sorry, a newer version of Parlour saved that. Ask the host to upgrade.',
  sorryBusy: 'Sorry, I’m very busy. Nothing was lost: please try again in a moment.',
  sorryAutoMod: 'Sorry, this server’s AutoMod blocked my message.',
  sorryForbidden: 'Sorry, I’m not allowed to post that here. A moderator can check my permissions.',
  sorry: 'Sorry, something went wrong on my side. Please try again.',
});
