import { letterOf } from '../../src/packs/letters.ts';

const OTHER_RIDDLE = { riddle: 'Another riddle?', answers: ['another answer'], hint: 'Another hint' };

/**
 * For each running game: `disguise` changes all that a viewer must not know, so their view must stay the same, and
 * `texts` lists what no public message may contain. A game with no secrets has an empty entry.
 */
export const SECRETS = {
  hangman: {
    disguise(state) {
      const { word, letters } = state.round;
      const unused = [...'ZQXJKVBPYGFWMUCLDRHSNIOATE'].find((letter) => !letters.includes(letter));
      const isHidden = (character) => letterOf(character) !== null && !letters.includes(letterOf(character));
      const other = [...word].map((character) => (isHidden(character) ? unused : character)).join('');
      return state.status === 'guessing' ? { ...state, round: { ...state.round, word: other } } : state;
    },
    texts: ({ status, round }) => (status === 'guessing' ? [round.word] : []),
  },
  battleships: {
    disguise: (state, viewer) => ({
      ...state,
      sides: state.sides.map((side) =>
        viewer && side.player === viewer
          ? side
          : { ...side, fleet: side.fleet.map(() => ({ column: 0, row: 0, length: 2, across: true })) },
      ),
    }),
  },
  riddle: {
    disguise: (state) => ({
      ...state,
      riddles: state.riddles.map((riddle, index) => {
        if (index < (state.results?.length ?? state.index)) return riddle;
        return index === state.index ? { ...riddle, answers: OTHER_RIDDLE.answers } : OTHER_RIDDLE;
      }),
    }),
    texts: ({ riddles, index }) => riddles.slice(index + 1).map(({ riddle }) => riddle),
  },
  herd: {},
};

export function disguise(game, state, viewer) {
  return SECRETS[game].disguise?.(state, viewer) ?? state;
}
