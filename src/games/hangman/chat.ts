import {
  ALPHABETS,
  bundledCategories,
  type Chat,
  capitals,
  clipped,
  dotted,
  type Locale,
  labelIn,
  lines,
  literal,
  MAX_CLUE_LENGTH,
  MAX_WORD_LENGTH,
  type PackLanguage,
  type Picture,
  type Scene,
  type Screen,
  spreadOut,
  type Tone,
  UNKNOWN_PRESS,
  type Wording,
} from '../../sdk/index.ts';
import { drawGallows } from './draw.ts';
import { isTall, keypad } from './keypad.ts';
import { type Event, whyBarred } from './rules.ts';
import { CHALLENGE_NEEDS, type Command, modeOf } from './setup.ts';
import type { View } from './state.ts';
import { text } from './text.ts';

const MAX_SCORES_SHOWN = 10;
/** What fits across a phone: letters of the word at each size, and characters of the other lines. */
const FITS = { largest: 11, large: 14, plain: 18, clue: 44, wrongWords: 12, name: 16 };
/** Beyond the word's first line, so many lines of word and clue leave room for the whole picture. */
const SPARE_LINES = 2;
/** A row of keys is as tall as so many of those lines. */
const LINES_IN_A_ROW = 2;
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
  // How to play and Give up would wrap the keypad's last row on a phone.
  more: () => [],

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
    const isKey = argument.length === 1 && ALPHABETS[view.language].letters.includes(argument);
    if (name === 'letter' && isKey) return { command: { type: 'guess', text: argument } };
    if (name === 'word' && answers) return { command: { type: 'guess', text: answers.guess ?? '' } };
    if (name === 'word' && view.status === 'guessing') {
      const t = text.in(locale);
      const fields = [{ name: 'guess', label: t('guessField') }];
      // The message has room for only the latest wrong words.
      const known = lines(spaced(view.masked, view.language), wrongWordsLine(view, { locale, quote: literal }));
      return whyBarred(view, player, now) ?? { form: { title: t('guessWord'), text: known, fields } };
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
          guess: quote(capitals(event.guess, event.language)),
        });
      case 'cleared':
        return t('clearedWith', {
          level: event.level,
          word: quote(capitals(event.word, event.language)),
          lives: event.lives,
        });
      case 'pack-removed':
        return t('packRemoved', { pack: quote(event.pack) });
      case 'hanged':
        return t('hanged', { word: quote(capitals(event.word, event.language)) });
    }
  },

  epilogue: ({ status, word, language }, { locale, quote }) =>
    word && status !== 'hanged' ? text.in(locale)('wordWas', { word: quote(capitals(word, language)) }) : null,
};

export function share({ status, lives, livesPerWord }: View, locale: Locale): string {
  const t = text.in(locale);
  const left = status === 'won' ? lives : 0;
  return lines(
    '❤️'.repeat(left) + '🖤'.repeat(livesPerWord - left),
    status === 'won' ? t('dailySolved', { lives }) : t('dailyMissed'),
  );
}

/** While a word is being guessed the text keeps its number of lines, so that no key moves under a finger. */
function screen(view: View, scene: Scene): Screen {
  const t = text.in(scene.locale);
  const { status, clue, used, removedPack } = view;
  const { length } = view.masked;
  const size = length <= FITS.largest ? '## ' : length <= FITS.large ? '### ' : '';
  const state = lines(
    size + spaced(view.word ?? view.masked, view.language),
    removedPack && `-# ${t('packRemoved', { pack: scene.quote(removedPack) })}`,
    clue && `-# ${t('clue', { clue: scene.quote(clue) })}`,
    dotted(t('lives', { lives: view.lives }), wrongWordsLine(view, scene, FITS.wrongWords)),
    t('used', { letters: used.map(({ letter }) => letter).join(' ') || '–' }),
    hasKeypad(view) ? `-# ${progress(view, scene)}` : verdict(view, scene),
  );
  const controls = hasKeypad(view) ? keypad(view, scene) : [];
  return { tone: TONES[status], parts: [title(view, scene), gallows(view, scene.locale), state, ...controls] };
}

function hasKeypad({ status }: View): boolean {
  return status === 'guessing' || status === 'cleared';
}

/** The latest first. */
function wrongWordsLine(
  { wrongWords, language }: View,
  { locale, quote }: Pick<Wording, 'locale' | 'quote'>,
  room = Number.POSITIVE_INFINITY,
): string {
  const words = clipped(capitals(wrongWords.toReversed().join(', '), language), room);
  return words && text.in(locale)('wrongWords', { words: quote(words) });
}

function progress({ mode, status, level, runScore, lastGuess }: View, scene: Scene): string {
  const t = text.in(scene.locale);
  if (mode === 'levels')
    return dotted(status === 'cleared' && `**${t('cleared', { level })}**`, t('score', { score: runScore }));
  if (!lastGuess) return t('noGuessYet');

  const { player, letter, found } = lastGuess;
  // The name is escaped already, and the cut may fall just after a backslash.
  const name = clipped(scene.name(player), FITS.name).replace(/\\+…$/, '…');
  return letter === null ? t('triedWord', { name }) : t('triedLetter', { name, letter, found });
}

function title({ mode, level, category, starter, ranked }: View, scene: Scene): string {
  const t = text.in(scene.locale);
  const isBuiltIn = category !== null && bundledCategories().includes(category);
  const details = dotted(
    `🪢 **${t('title')}**`,
    scene.daily && t('todaysWord'),
    mode === 'levels' && t('level', { level }),
    mode === 'challenge' && t('setBy', { name: scene.name(starter) }),
    category && t('category', { category: isBuiltIn ? labelIn(category, scene.locale) : scene.quote(category) }),
    !ranked && t('unranked'),
  );
  return `-# ${details}`;
}

/** Code spans keep blanks from reading as underlining; a phrase wraps between its words and not within them. */
function spaced(phrase: string, language: PackLanguage): string {
  const upper = (character: string) => {
    const capital = capitals(character, language).normalize('NFC');
    return capital.length === 1 ? capital : character;
  };
  const gap = phrase.includes(' ') ? '\u00a0' : ' ';
  return spreadOut(phrase, language)
    .split(' ')
    .map((word) => `\`${[...word].map(upper).join(gap)}\``)
    .join(' \u2003');
}

function gallows(view: View, locale: Locale): Picture {
  const { status, lives, livesPerWord, masked, clue, removedPack, language } = view;
  const extraLines =
    Math.ceil(masked.length / FITS.plain) - 1 + Math.ceil((clue?.length ?? 0) / FITS.clue) + (removedPack ? 2 : 0);
  const heartsOnly = hasKeypad(view) && extraLines > SPARE_LINES - (isTall(language) ? LINES_IN_A_ROW : 0);
  const ending = status === 'won' || status === 'cleared' ? 'won' : status === 'hanged' ? 'lost' : null;
  return {
    kind: 'picture',
    alt: text.in(locale)(ending === 'won' ? 'freed' : 'gallows', { lives, total: livesPerWord }),
    draw: () => drawGallows({ misses: livesPerWord - lives, lives: livesPerWord, ending, heartsOnly }),
  };
}

function verdict({ status, mode, level, runScore, players, ...view }: View, scene: Scene): string {
  const t = text.in(scene.locale);
  const word = scene.quote(capitals(view.word ?? '', view.language));
  const ending = t(status === 'won' || status === 'hanged' ? status : 'stopped', { word });
  if (mode === 'levels') return lines(ending, t('runEnded', { level, score: runScore }));

  const shown = Object.keys(players)
    .filter((player) => scene.pointsOf(player) > 0)
    .sort((a, b) => scene.pointsOf(b) - scene.pointsOf(a))
    .slice(0, MAX_SCORES_SHOWN)
    .map((player) => `${scene.name(player)} **${scene.pointsOf(player)}**`);
  return lines(ending, shown.length > 0 && t('points', { scores: dotted(...shown) }));
}
