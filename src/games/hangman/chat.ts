import {
  type Button,
  type Chat,
  dotted,
  type Locale,
  lines,
  MAX_CLUE_LENGTH,
  MAX_WORD_LENGTH,
  type Picture,
  type Scene,
  type Screen,
  type Tone,
  UNKNOWN_PRESS,
} from '../../sdk/index.ts';
import { drawGallows } from './draw.ts';
import { type Event, whyBarred } from './rules.ts';
import { CHALLENGE_NEEDS, type Command, modeOf } from './setup.ts';
import type { View } from './state.ts';
import { text } from './text.ts';

const ALPHABET = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
const MAX_SCORES_SHOWN = 10;
const TONES: Record<View['status'], Tone> = {
  guessing: 'playing',
  cleared: 'won',
  won: 'won',
  hanged: 'lost',
  stopped: 'quiet',
};

export const chat: Chat<View, Command, Event> = {
  stage: ({ level }) => level,
  screen,

  startForm(choices, locale) {
    const mode = modeOf(choices);
    if (!mode.ok || mode.value !== 'challenge') return null;
    const t = text.in(locale);
    const fields = [
      { name: 'word', label: t('wordField'), description: t('wordFieldHelp', { most: MAX_WORD_LENGTH }) },
      { name: 'clue', label: t('clueField'), optional: true, maxLength: MAX_CLUE_LENGTH },
    ];
    return { form: { title: t('setWord'), fields }, ...CHALLENGE_NEEDS };
  },

  read({ name, argument, answers }, view, { player, now, locale }) {
    if (name === 'letter' && /^[A-Z]$/.test(argument)) return { command: { type: 'guess', text: argument } };
    if (name === 'word' && answers) return { command: { type: 'guess', text: answers.guess ?? '' } };
    if (name === 'word' && view.status === 'guessing') {
      const t = text.in(locale);
      const fields = [{ name: 'guess', label: t('guessField') }];
      return whyBarred(view, player, now) ?? { form: { title: t('guessWord'), text: spaced(view.masked), fields } };
    }
    if (name === 'next' && view.status === 'cleared') return { command: { type: 'next' } };
    return view.word ? text.refuse('wordOver') : UNKNOWN_PRESS;
  },

  describe(event, { locale, name, quote }) {
    const t = text.in(locale);
    switch (event.type) {
      case 'letter':
        return t('triedLetter', { name: name(event.player), letter: event.letter, found: event.found });
      case 'word':
        return t(event.right ? 'guessedRight' : 'guessedWrong', {
          name: name(event.player),
          guess: quote(event.guess.toUpperCase()),
        });
      case 'cleared':
        return t('clearedWith', { level: event.level, word: quote(event.word.toUpperCase()), lives: event.lives });
      case 'hanged':
        return t('hanged', { word: quote(event.word.toUpperCase()) });
    }
  },

  epilogue: ({ status, word }, { locale, quote }) =>
    word && status !== 'hanged' ? text.in(locale)('wordWas', { word: quote(word.toUpperCase()) }) : null,
};

export function share({ status, lives, livesPerWord }: View, locale: Locale): string {
  const t = text.in(locale);
  const left = status === 'won' ? lives : 0;
  return lines(
    '❤️'.repeat(left) + '🖤'.repeat(livesPerWord - left),
    status === 'won' ? t('dailySolved', { lives }) : t('dailyMissed'),
  );
}

function screen(view: View, scene: Scene): Screen {
  const t = text.in(scene.locale);
  const { status, clue, used, wrongWords } = view;
  const state = lines(
    `## ${spaced(view.word ?? view.masked)}`,
    clue && t('clue', { clue: scene.quote(clue) }),
    t('lives', { lives: view.lives }),
    t('used', { letters: used.map(({ letter }) => letter).join(' ') || '–' }),
    wrongWords.length > 0 &&
      t('wrongWords', { words: wrongWords.map((word) => scene.quote(word.toUpperCase())).join(', ') }),
    view.mode === 'levels' && t('score', { score: view.runScore }),
    status === 'guessing' && scene.news && `-# ${scene.news}`,
    verdict(view, scene),
  );
  return { tone: TONES[status], parts: [title(view, scene), gallows(view, scene.locale), state, buttons(view, scene)] };
}

function title({ mode, level, category, starter, ranked }: View, scene: Scene): string {
  const t = text.in(scene.locale);
  const details = dotted(
    scene.daily && t('todaysWord'),
    mode === 'levels' && t('level', { level }),
    mode === 'challenge' && t('setBy', { name: scene.name(starter) }),
    category && t('category', { category: scene.quote(category) }),
    !ranked && t('unranked'),
  );
  return lines(`### 🪢 ${t('title')}`, `-# ${details}`);
}

/** Code spans keep blanks from reading as underlining; one for each word lets a phrase wrap between its words. */
function spaced(phrase: string): string {
  const upper = (character: string) => (character.toUpperCase().length === 1 ? character.toUpperCase() : character);
  return phrase
    .split(' ')
    .map((word) => `\`${[...word].map(upper).join(' ')}\``)
    .join(' \u2003');
}

function gallows({ status, lives, livesPerWord }: View, locale: Locale): Picture {
  const ending = status === 'won' || status === 'cleared' ? 'won' : status === 'hanged' ? 'lost' : null;
  return {
    kind: 'picture',
    alt: text.in(locale)(ending === 'won' ? 'freed' : 'gallows', { lives, total: livesPerWord }),
    draw: () => drawGallows({ misses: livesPerWord - lives, lives: livesPerWord, ending }),
  };
}

function verdict({ status, mode, level, runScore, scores, ...view }: View, scene: Scene): string {
  if (status === 'guessing') return '';
  const t = text.in(scene.locale);
  const word = scene.quote(view.word?.toUpperCase() ?? '');
  if (status === 'cleared') return t('cleared', { level, word });
  if (mode === 'levels') return lines(t(status, { word }), t('runEnded', { level, score: runScore }));

  const shown = scores.slice(0, MAX_SCORES_SHOWN).map(({ player, score }) => `${scene.name(player)} **${score}**`);
  return lines(t(status, { word }), shown.length > 0 && t('points', { scores: dotted(...shown) }));
}

function buttons({ status, used }: View, scene: Scene): Button[] {
  const t = text.in(scene.locale);
  if (status === 'cleared') return [{ id: scene.id('next'), label: t('nextLevel'), style: 'success' }];
  if (status !== 'guessing') return [];

  const letters = ALPHABET.map((letter): Button => {
    const tried = used.find((each) => each.letter === letter);
    const style = tried && (tried.right ? 'success' : 'danger');
    return { id: scene.id('letter', letter), label: letter, style, disabled: tried !== undefined };
  });
  return [...letters, { id: scene.id('word'), label: t('guessWord'), style: 'primary' }];
}
