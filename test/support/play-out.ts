/** Plays any built-in game to its natural end from its message, as a fair player would, with the store's help. */
import { MINUTE, SECOND } from '../../src/base/time.ts';
import { buttonsOf, labelsOf, textOf } from '../../src/testing/messages.ts';
import { begin, herdFlock, secretAnswer, secretFleet, startDuel } from './playing.ts';

const BY_FREQUENCY = [...'EARIOTNSLCUDPMHGBFYWKVXZJQ'];
const MAX_TURNS = 400;

/** For each mode, how to open a game of it in a channel. */
export const OPENERS = {
  'hangman classic': ({ one }) => one.run('hangman'),
  'hangman levels': ({ one }) => one.run('hangman', { mode: 'levels' }),
  'hangman challenge': ({ one }) => one.runWithForm('hangman', { mode: 'challenge' }, 'lantern'),
  'battleships solo': ({ one }) => begin(one, 'battleships'),
  'battleships computer': ({ one }) => begin(one, 'battleships', { mode: 'computer' }),
  'battleships duel': async ({ one, two }, world) => (await startDuel(world, one, two)).game,
  'riddle run': ({ one }) => begin(one, 'riddle'),
  'riddle race': ({ one }) => begin(one, 'riddle', { mode: 'race' }),
  'herd classic': ({ one }) => begin(one, 'herd'),
  'quiz quiz': ({ one }) => begin(one, 'quiz'),
};

const TURNS = {
  /** The commonest letter left; and in the end the rarest, since levels go on until a word is lost. */
  async hangman({ world, game, session, starter, others }) {
    const labels = buttonsOf(game).flatMap(({ label, disabled }) => (disabled ? [] : [label]));
    const letters = session.log.length < 60 ? BY_FREQUENCY : BY_FREQUENCY.toReversed();
    const label = letters.find((letter) => labels.includes(letter)) ?? labels[0];
    // A guesser who has missed too often sits a challenge out for a minute.
    if (session.mode === 'challenge') world.now += MINUTE;
    await (session.mode === 'challenge' ? others[0] : starter).press(game, label);
  },

  /** Two misses to each hit. */
  async battleships({ world, game, session, starter, others, targets }) {
    const { players, turn } = session.state;
    if (labelsOf(game).includes('Accept')) return others[0].press(game, 'Accept');
    if (labelsOf(game).includes('Ready')) {
      await starter.press(game, 'Ready');
      return labelsOf(game).includes('Ready') && others[0].press(game, 'Ready');
    }
    const seat = session.mode === 'duel' ? turn : 0;
    if (!targets[seat]) {
      const { ships, water } = await secretFleet(world, game, 1 - seat);
      targets[seat] = ships.flatMap((square) => [...water.splice(0, 2), square]);
    }
    const player = [starter, ...others].find(({ id }) => id === players[seat]);
    return player.type(game, 'Type a square', targets[seat].shift());
  },

  /** In a race, three players each guess wrongly and then rightly. */
  async riddle({ world, game, session, starter, others }) {
    if (labelsOf(game).includes('Next riddle')) return starter.press(game, 'Next riddle');
    const answer = await secretAnswer(world, game);
    if (session.mode === 'run') return starter.type(game, 'Answer', answer);
    for (const guess of ['zzyzx', answer]) {
      for (const racer of [starter, ...others]) {
        // One who already has this riddle gets no form.
        const opened = await racer.open(game, 'Answer');
        if (opened.modal) await racer.submit(opened, guess);
      }
    }
    return world.pass(3 * SECOND);
  },

  herd: ({ world, game, starter }) => herdFlock(world, starter, game),

  /** Three players, who always pick A, B and C. */
  async quiz({ world, game, session, starter, others }) {
    if (session.state.phase !== 'asking') return world.pass(7 * SECOND);
    for (const [at, player] of [starter, ...others].entries()) await player.press(game, 'ABC'[at]);
    return world.pass(20 * SECOND);
  },
};

/** Gives the finished session. */
export async function playOut(world, game) {
  const players = [world.one, world.two, world.three];
  const targets = [];
  for (let turn = 0; turn < MAX_TURNS; turn++) {
    const session = await world.session(game);
    if (session.ending) return session;
    const starter = players.find(({ id }) => id === session.starter);
    const others = players.filter((player) => player !== starter);
    world.now += SECOND;
    if (session.intro) await starter.press(game, 'Start');
    else await TURNS[session.game]({ world, game, session, starter, others, targets });
  }
  throw new Error(`This game does not end:\n${textOf(game)}`);
}
