import { defineText } from '../../sdk/pure.ts';

export const text = defineText('hangman', {
  title: 'Hangman',
  description: 'Guess the word, a letter at a time',
  summary: 'Guess the word a letter at a time: together, level by level, or from a friend’s challenge.',
  classicRules: `Press letters to uncover the word, or **Guess the word** outright. Each new wrong guess costs a life.
In a shared game anyone can join in, but after two misses all but the starter sit out while others are guessing.
Each letter you uncover scores a point, and the lives left are shared out by letters uncovered.`,
  levelsRules: `Word after word, each harder than the last, with a clue and fresh lives. Press letters, or **Guess the word**.
A level scores the lives you have left, and the run ends when you have none. Runs with 6 lives are ranked.`,
  challengeRules: `One player sets a word and everyone else guesses it: press letters, or **Guess the word**.
Each new wrong guess costs a life, and after two you sit out while others are guessing. Challenges are just for fun.`,

  // Starting
  modeOption: 'classic: together · levels: a run of your own · challenge: you set the word',
  categoryDefault: 'Default hangman category',
  categoryOption: 'What the word is about',
  livesOption: 'Lives for each word, in levels mode',
  unknownMode: 'The modes are `classic`, `levels` and `challenge`.',
  livesNeedLevels: '`lives` belongs to `levels` mode. Leave out one or the other.',
  livesOutOfRange: '`lives` goes from 1 to {most}.',
  unknownCategory: 'There is no category called **{category}**. Try {categories}.',
  challengeHasNoCategory: 'In a challenge you choose the word, so leave out `category`.',
  challengeIsPublic: 'A challenge is for others to guess, so it can’t be `private`.',
  setWord: 'Set a word',
  wordField: 'Word or phrase',
  wordFieldHelp: 'Up to {most} characters. Only you will see it.',
  clueField: 'Clue',
  clueTooLong: 'A clue can have {most} characters at most.',
  rudeWord: 'That word didn’t pass the profanity filter. Try another.',
  rudeClue: 'That clue didn’t pass the profanity filter. Try another.',

  // The message
  todaysWord: 'Today’s word',
  level: 'Level {level}',
  setBy: 'Set by {name}',
  category: 'Category: {category}',
  unranked: 'Unranked',
  clue: 'Clue: {clue}',
  lives: 'Lives: {lives}',
  used: 'Used: {letters}',
  wrongWords: 'Not: {words}',
  score: 'Score: {score}',
  points: 'Points: {scores}',
  noGuessYet: 'Press a letter to guess it.',
  triedWord: '{name} tried a word: a miss.',
  packRemoved: 'The pack **{pack}** was removed, so the run goes on with built-in words.',
  gallows: 'A scarecrow on a gallows, with {lives} of {total, plural, one {# life} other {# lives}} left',
  freed: 'The scarecrow, free of the gallows, with {lives} of {total, plural, one {# life} other {# lives}} left',
  guessWord: 'Guess the word',
  moreLetters: 'More letters: {letters}',
  guessField: 'Your guess',
  nextLevel: 'Next level',
  cleared: '🎉 Level {level} cleared!',
  won: '🎉 Solved! The word was **{word}**.',
  hanged: 'Out of lives. The word was **{word}**.',
  stopped: 'Game over. The word was **{word}**.',
  runEnded: 'Your run reached level {level} and scored **{score}**.',

  // Refused guesses
  unreadableGuess: 'A guess is one letter or the whole word, in letters from A to Z. That cost nothing.',
  foreignGuess: 'A guess is one letter or the whole word, in this alphabet: {language}. That cost nothing.',
  triedAlready: '**{guess}** has been tried already. That cost nothing.',
  rudeGuess: 'Not that word, please. It cost nothing.',
  wordSolved: 'That word is solved. Press **Next level** for another.',
  wordOver: 'That word is over.',
  wordUnfinished: 'Finish this word first.',
  ownWord: 'You set this word, so leave it to the others!',
  sittingOut: 'Two misses, so you sit out while others are guessing. Cheer them on!',
  wrongLength:
    'The answer has {letters, plural, one {# letter} other {# letters}}, so that can’t be it. That cost nothing.',

  // News and history
  triedLetter: '{name} tried **{letter}**: {found, plural, =0 {a miss} other {found #}}.',
  guessedRight: '{name} guessed **{guess}**: right!',
  guessedWrong: '{name} guessed **{guess}**: wrong.',
  clearedWith: 'Level {level} cleared: **{word}**, with {lives, plural, one {# life} other {# lives}} left.',
  wordWas: 'The word was **{word}**.',

  // The daily word
  dailyName: 'Word',
  dailyPlay: 'Play word',
  dailyShared: '{name}’s daily word',
  dailySolved: 'Solved with {lives, plural, one {# life} other {# lives}} left',
  dailyMissed: 'Not this time',

  // Boards
  pointsBoard: 'Points in classic games',
  highScoresTitle: 'Hangman high scores',
  highScoresBoard: 'The best levels runs',
  averagesTitle: 'Hangman averages',
  averagesBoard: 'Average levels score; three runs or more come first',
});
