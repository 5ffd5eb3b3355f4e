/** Plays games to a known end, by looking their secrets up in the store. */
import { squareName } from '../../src/base/grid.ts';
import { suggestSquare } from '../../src/games/herd/solver.ts';
import { newRequest } from '../../src/live/ticker.ts';
import { labelsOf, sessionIdOf } from '../../src/testing/messages.ts';

const ALPHABET = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

export async function begin(player, command, options = {}) {
  const game = await player.run(command, options);
  if (labelsOf(game).includes('Start')) await player.press(game, 'Start');
  return game;
}

export async function secretWord(world, game) {
  const { word } = (await world.state(game)).round;
  const spelt = word.normalize('NFD').toUpperCase();
  return {
    word,
    right: ALPHABET.filter((letter) => spelt.includes(letter)),
    wrong: ALPHABET.filter((letter) => !spelt.includes(letter)),
  };
}

export async function pressAll(player, game, labels) {
  for (const label of labels) await player.press(game, label);
}

/** Misses so many times, and then guesses the word. */
export async function solveWord(world, player, game, misses = 0) {
  const { word, wrong } = await secretWord(world, game);
  await pressAll(player, game, wrong.slice(0, misses));
  await player.type(game, 'Guess the word', word);
  return word;
}

/** Wins a classic game of hangman alone, and gives what that should score: the word's letters and the lives left. */
export async function winHangman(world, player, misses = 0) {
  const game = await player.run('hangman');
  const { right } = await secretWord(world, game);
  await solveWord(world, player, game, misses);
  return right.length + 6 - misses;
}

/** The squares of a seat's fleet, and the rest. */
/** No button does this, but a page may, and a game saved by release 1 can have ships in port. */
export function emptyFleet(world, { id, user }, game) {
  return world.engine.act(sessionIdOf(game), { id, name: user.name, moderates: null }, { type: 'clear' }, newRequest());
}

export async function secretFleet(world, game, seat = 1) {
  const { fleet, chart } = (await world.state(game)).sides[seat];
  const ships = fleet.flatMap(({ column, row, length, across }) =>
    Array.from({ length }, (_, at) => squareName(across ? { column: column + at, row } : { column, row: row + at })),
  );
  const all = Array.from({ length: chart.size ** 2 }, (_, cell) =>
    squareName({ column: cell % chart.size, row: Math.floor(cell / chart.size) }),
  );
  return { ships, water: all.filter((square) => !ships.includes(square)) };
}

export async function fire(player, game, squares) {
  for (const square of squares) await pressAll(player, game, [square[0], square.slice(1)]);
}

export async function secretAnswer(world, game) {
  const { riddles, index } = await world.state(game);
  return riddles[index].answers[0];
}

/** Answers every riddle of a run, each after `ms`, the first `right` of them rightly. */
export async function answerRiddles(world, player, game, { right = 5, ms = 1000 } = {}) {
  const { length } = (await world.state(game)).riddles;
  for (let number = 0; number < length; number++) {
    if (number > 0) await player.press(game, 'Next riddle');
    world.now += ms;
    await player.type(game, 'Answer', number < right ? await secretAnswer(world, game) : 'zzyzx');
  }
}

/** Follows the solver without pressing Hint, so that the level stays ranked. */
export async function herdFlock(world, player, game) {
  while (labelsOf(game).includes('Path')) {
    const { puzzle, settings, position } = await world.state(game);
    await player.type(game, 'Path', squareName(suggestSquare({ ...puzzle, settings, start: position })));
  }
}

/** A duel between two players, taken to its first shot. Gives them in firing order, each with their targets. */
export async function startDuel(world, host, guest, options = {}) {
  const game = await host.run('battleships', { opponent: guest.user, ...options });
  await guest.press(game, 'Accept');
  await host.press(game, 'Ready');
  await guest.press(game, 'Ready');
  const seated = [
    { player: host, ...(await secretFleet(world, game, 1)) },
    { player: guest, ...(await secretFleet(world, game, 0)) },
  ];
  const [first, second] = (await world.state(game)).turn === 0 ? seated : seated.reverse();
  return { game, first, second };
}
