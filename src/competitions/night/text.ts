import { defineText } from '../../text/catalogue.ts';

export const text = defineText('night', {
  // Commands
  description: 'Start a game night: a few rounds for the whole channel, with one table',
  gamesOption: 'The rounds, in order, such as: hangman, riddle, quiz',
  weeklyDescription: 'Game nights that come every week',
  addDescription: 'Hold a game night every week',
  listDescription: 'List the weekly game nights',
  removeDescription: 'Stop a weekly game night',
  channelOption: 'Where it is played',
  dayOption: 'The day of the week',
  timeOption: 'When it starts in this server’s time zone, such as 20:00 or 8pm',
  /** Passed over in a typed list of games. */
  joiningWords: 'and then',

  // Refusals
  serversOnly: 'A game night needs a server that has added Parlour.',
  noGames: 'The games that a night is made of are all switched off here.',
  unknownGame: 'A night here has no game called “{typed}”. Choose from: {games}.',
  tooManyRounds: 'A night has at most {most} rounds.',
  alreadyOn: 'A game night is on in this channel already. Join in!',
  alreadyOver: 'This game night is over.',
  mayNotEnd: 'Only whoever started the night, or a moderator, can end it.',
  badDay: 'Choose a day of the week from the list.',
  badTime: '“{typed}” isn’t a clear time of day. Try 20:00 or 8pm.',
  tooManyNights: 'A server has at most {most} weekly nights. Remove one first.',
  whichNight: 'Choose which night to remove.',
  noSuchNight: 'That weekly night is no longer held.',

  // The night
  title: 'Game night',
  terms:
    'Anyone can play, and you can come late. Each round’s best score gets {points} points, and the others their share.',
  afterRound: 'After round {number} of {count}',
  nextRound: 'Round {number}: {game} · {when}',
  podium: 'Game night: the podium',
  nobodyScored: 'The game night is over, with no points scored.',
  morePlayers: '{count, plural, one {# more player} other {# more players}}',
  myScore: 'My score',
  ownPlace: 'You are number {place} of {count}, with {score, plural, one {# point} other {# points}}.',
  notOnTable: 'You aren’t on this night’s table.',
  endNight: 'End night',
  askToEnd: 'End the game night for everyone? The table so far becomes the podium.',
  confirmEnd: 'Yes, end it',
  ended: 'The night is over.',

  // Every week
  everyWeek: 'Every {day} at {time} ({zone}). The next is {when}.',
  weeklyLine: '{channel}: every {day} at {time}. The next is {when}.',
  added: 'A game night is set in {channel} for every {day} at {time} ({zone}). The first is {when}.',
  zoneHint: 'To use your own time zone, see `/parlour timezone`.',
  timeSkipped: 'The clocks skip {time} on {date}, so that night starts as much later as they jump.',
  noEvents: 'To list it among the server’s events, [let Parlour create events]({link}).',
  removed: 'The {day} night at {time} in {channel} is removed.',
  weeklyTitle: 'Weekly game nights',
  noWeekly: 'No weekly game night is set. `/parlour night add` sets one.',
  remove: 'Remove',
  remindMe: 'Remind me',
  stopReminding: 'Stop reminding me',
  willRemind: 'Each week you’ll be pinged in {channel} {minutes} minutes before it starts.',
  wontRemind: 'You won’t be reminded of this game night.',
  reminder: 'Game night starts here at {time}.',
});
