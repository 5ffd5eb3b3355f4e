import { defineText } from '../../sdk/pure.ts';

export const text = defineText('riddle', {
  title: 'Riddles',
  description: 'Solve five riddles',
  summary: 'Five riddles against the clock, alone or as a race for the whole channel.',
  runRules: `Read each riddle and press **Answer**. Small slips of spelling are forgiven.
The clock runs only while a riddle is open. Most right answers wins, then least time.
**Skip** scores nothing, and a **Hint** makes the run unranked.`,
  raceRules: `The whole channel gets the same five riddles. Press **Answer**: only you see your guesses, and you have three.
Earlier right answers score more. A hint appears at half time.
Each riddle lasts a minute unless the server has changed that, or until everyone playing is done. Points need a rival, and **Leave** counts as a loss.`,

  // Starting
  modeOption: 'run: on your own · race: the whole channel',
  packOption: 'One of this server’s own riddle packs',
  secondsDefault: 'Seconds for each riddle of a race',
  triesOption: 'Tries at each riddle in a run; more than one is unranked',
  unknownMode: 'The modes are `run` and `race`.',
  raceHasThreeTries: 'A race always gives three tries, so leave out `tries`.',
  raceIsPublic: 'A race is for the whole channel, so it can’t be `private`.',
  triesOutOfRange: '`tries` goes from 1 to {most}.',

  // A riddle
  riddleOf: 'Riddle {number} of {count}',
  writtenHint: '💡 Hint: {hint}',
  shortHint: '💡 Hint: It’s very short.',
  spellingHint: '💡 Hint: It starts with “{first}” and has {length} characters.',
  answerWas: 'The answer was **{answer}**.',

  // A run
  hintButton: 'Hint',
  skipButton: 'Skip',
  nextButton: 'Next riddle',
  score: 'Score: {score}',
  unranked: 'Unranked',
  tries: 'You have {tries, plural, one {# try} other {# tries}}.',
  triedOne: '❌ Not {first}. {left, plural, one {# try} other {# tries}} left.',
  triedTwo: '❌ Not {first}, nor {second}. {left, plural, one {# try} other {# tries}} left.',
  right: 'Right, in {time}! The answer is **{answer}**.',
  wrong: 'Not “{guess}”. The answer is **{answer}**.',
  skipped: 'Skipped. The answer is **{answer}**.',
  interrupted: 'The bot was out of reach for a while, so your time was cut.',
  totals: '**Score: {right} of {count}** · Time: {time}',
  penalty: 'The board adds {seconds} s for each riddle left.',
  whyUnranked: 'Unranked: a ranked run has one try at riddles new to you, with no hint or pack.',

  // A race
  movesOn: '⏳ Moves on {when}',
  solvedBy:
    '✅ {others, plural, =0 {{names} got it} one {{names} and # other got it} other {{names} and # others got it}}',
  stumped: '❌ Out of tries: {names}{others, plural, =0 {} one { and # other} other { and # others}}',
  lastAnswer: 'The last answer was **{answer}**.',
  raceWon: '{name} wins the race!',
  raceTied:
    '{others, plural, =0 {{names} tie for first!} one {{names} and # other tie for first!} other {{names} and # others tie for first!}}',
  leaveButton: 'Leave',
  whyRaceUnranked: 'Unranked: a race gives points when two or more guess at the built-in riddles.',
  raceOver: 'The race is over',
  allAnswers: 'All the answers: {answers}',

  // Refused moves
  riddleOver: 'That riddle is over.',
  unanswered: 'Answer or skip this riddle first.',
  answeredAlready: 'That riddle has been answered.',
  hintedAlready: 'The hint is already showing.',
  runIsSolo: 'A run is for one player.',
  onlyAnswer: 'In a race there is only **Answer**.',
  notRacing: 'You aren’t in this race. Press **Answer** to join it.',
  solvedAlready: 'You’ve got this one already. The next is on its way.',
  outOfTries: 'You’ve used your three tries on this one. The next is on its way.',

  // News and history
  missed: '❌ Not “{guess}”. {left, plural, =0 {That was your last try.} one {# try left.} other {# tries left.}}',
  left: 'You left the race, which goes on without you. That is a loss, unless you press **Answer** and rejoin.',
  hinted: '💡 Took a hint.',
  recalled: 'Riddle {number}: {riddle}',
  answeredAfter: 'Answered “{guess}” after {time}. The answer was **{answer}**.',
  skippedAfter: 'Skipped after {time}. The answer was **{answer}**.',
  placed: '✅ “{guess}” is right! You were number {place}, and scored {points}.',
  closedUnsolved: 'The answer was **{answer}**. Nobody got it.',
  closed:
    'The answer was **{answer}**. {others, plural, =0 {{names} got it.} one {{names} and # other got it.} other {{names} and # others got it.}}',

  // The daily riddle
  dailyName: 'Riddle',
  dailyPlay: 'Play riddle',
  dailyShared: '{name}’s daily riddle',
  dailySolved: '✅ Solved in {time}',
  dailySolvedWithHint: '✅ Solved in {time}, with a hint',
  dailyMissed: '❌ Stumped',

  // The board
  board: 'Best run: most right, then least time',
  boardRow: '**{right}/{count}** · {time}',
});
