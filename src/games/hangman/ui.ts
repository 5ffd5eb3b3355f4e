import { counted } from '../../engine/markdown.ts';
import { refuse } from '../../engine/result.ts';
import type { GameUi, Intent, Table } from '../../engine/ui.ts';
import { bundledWords } from '../../packs/bundled.ts';
import { markSeen } from '../../packs/decks.ts';
import { CHALLENGE_NEEDS, challengeForm, modeOf, plan } from './plan.ts';
import { type Event, type Move, whyBarred } from './rules.ts';
import { screen, spaced } from './screen.ts';
import { type Options, STANDARD_LIVES } from './state.ts';
import type { View } from './view.ts';
import { dealWord, findWords, randomCategory, wordListId } from './words.ts';

export const ui: GameUi<Move, View, Options, Event> = {
  title: 'Hangman',
  emoji: '🪢',
  summary: 'Guess the word a letter at a time: together, level by level, or from a friend’s challenge.',
  modes: {
    classic:
      'Press letters to uncover the word, or **Guess the word** outright. Each new wrong guess costs a life.\n' +
      'In a shared game anyone can join in, but after two misses all but the starter sit out.\n' +
      'A right letter scores a point, and whoever finishes the word adds the lives left.',
    levels:
      'Word after word, each harder than the last, with a clue and fresh lives. Press letters, or **Guess the word**.\n' +
      'A level scores the lives you have left, and the run ends when you have none. Runs with 6 lives are ranked.',
    challenge:
      'One player sets a word and everyone else guesses it: press letters, or **Guess the word**.\n' +
      'Each new wrong guess costs a life, and after two you sit out. Challenges are just for fun.',
  },

  startForm(choices) {
    const mode = modeOf(choices);
    return mode.ok && mode.value === 'challenge' ? { form: challengeForm, ...CHALLENGE_NEEDS } : null;
  },
  plan,
  step: ({ level }) => level,
  screen,

  read({ action, argument, answers }, view, table) {
    if (action === 'letter' && /^[A-Z]$/.test(argument)) return { move: { type: 'guess', text: argument } };
    if (action === 'word' && answers) return { move: { type: 'guess', text: answers.guess ?? '' } };
    if (action === 'word' && view.status === 'guessing') {
      const barred = whyBarred(view, table.player, table.now);
      if (barred) return refuse(barred);
      return {
        form: { title: 'Guess the word', text: spaced(view.masked), fields: [{ name: 'guess', label: 'Your guess' }] },
      };
    }
    if (action === 'next' && view.status === 'cleared') return nextLevel(view, table);
    return refuse(view.word ? 'That word is over.' : 'That button does nothing in this game.');
  },

  describe(event, { name, quote }) {
    switch (event.type) {
      case 'letter':
        return `${name(event.player)} tried **${event.letter}**: ${event.found === 0 ? 'a miss' : `found ${event.found}`}.`;
      case 'word':
        return `${name(event.player)} guessed **${quote(event.guess.toUpperCase())}**: ${event.right ? 'right!' : 'wrong.'}`;
      case 'cleared':
        return `Level ${event.level} cleared: **${quote(event.word.toUpperCase())}**, with ${counted(event.lives, 'life', 'lives')} left.`;
      case 'hanged':
        return `Out of lives. The word was **${quote(event.word.toUpperCase())}**.`;
    }
  },

  epilogue: ({ status, word }, { quote }) =>
    word && status !== 'hanged' ? `The word was **${quote(word.toUpperCase())}**.` : null,

  async onFinish({ word, category }, { players }, tx) {
    if (word && category && bundledWords().has(category)) await markSeen(tx, players, wordListId(category), [word]);
  },

  daily: {
    label: 'Word',
    intro: 'never',
    async options(rng) {
      const category = randomCategory(rng);
      const entry = rng.pick(bundledWords().get(category) ?? []);
      return { mode: 'classic', lives: STANDARD_LIVES, ranked: true, entry, category, theme: null };
    },
    share({ status, lives, livesPerWord }) {
      const left = status === 'won' ? lives : 0;
      const verdict = status === 'won' ? `Solved with ${counted(lives, 'life', 'lives')} left` : 'Not this time';
      return `${'❤️'.repeat(left)}${'🖤'.repeat(livesPerWord - left)}\n${verdict}`;
    },
  },
};

async function nextLevel({ theme, level }: View, table: Table): Promise<Intent<Move>> {
  // A run outlives its pack: if that has been removed, the bundled words take over.
  for (const category of [theme, randomCategory(table.rng)]) {
    const list = category && (await findWords(table, category));
    if (list)
      return {
        move: { type: 'next', category, entry: await dealWord(table, list, level + 1) },
      };
  }
  return refuse('There are no words to deal.');
}
