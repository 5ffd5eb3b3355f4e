import { counted, lines } from '../../engine/markdown.ts';
import type { Button, Picture, Screen, Tone } from '../../engine/screen.ts';
import type { Scene } from '../../engine/ui.ts';
import { drawGallows } from './draw.ts';
import type { View } from './view.ts';

const ALPHABET = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
const MAX_SCORES_SHOWN = 10;
const TONES: Record<View['status'], Tone> = {
  guessing: 'playing',
  cleared: 'won',
  won: 'won',
  hanged: 'lost',
  stopped: 'quiet',
};

export function screen(view: View, scene: Scene): Screen {
  const { status, clue, used, wrongWords } = view;
  const state = lines(
    `## ${spaced(view.word ?? view.masked)}`,
    clue && `Clue: ${scene.quote(clue)}`,
    `Lives: ${view.lives}`,
    `Used: ${used.map(({ letter }) => letter).join(' ') || '–'}`,
    wrongWords.length > 0 && `Not: ${wrongWords.map((word) => scene.quote(word.toUpperCase())).join(', ')}`,
    view.mode === 'levels' && `Score: ${view.runScore}`,
    status === 'guessing' && scene.news && `-# ${scene.news}`,
    verdict(view, scene),
  );
  return { tone: TONES[status], parts: [title(view, scene), gallows(view), state, buttons(view, scene)] };
}

function title({ mode, level, category, starter, ranked }: View, scene: Scene): string {
  const details = [
    scene.daily && 'Today’s word',
    mode === 'levels' && `Level ${level}`,
    mode === 'challenge' && `Set by ${scene.name(starter)}`,
    category && `Category: ${scene.quote(category)}`,
    !ranked && 'Unranked',
  ];
  return lines('### 🪢 Hangman', `-# ${details.filter(Boolean).join(' · ')}`);
}

/** Code spans keep blanks from reading as underlining; one for each word lets a phrase wrap between its words. */
export function spaced(text: string): string {
  const upper = (character: string) => (character.toUpperCase().length === 1 ? character.toUpperCase() : character);
  return text
    .split(' ')
    .map((word) => `\`${[...word].map(upper).join(' ')}\``)
    .join(' \u2003');
}

function gallows({ status, lives, livesPerWord }: View): Picture {
  const ending = status === 'won' || status === 'cleared' ? 'won' : status === 'hanged' ? 'lost' : null;
  const scene = ending === 'won' ? 'The scarecrow, free of the gallows' : 'A scarecrow on a gallows';
  return {
    kind: 'picture',
    alt: `${scene}, with ${lives} of ${counted(livesPerWord, 'life', 'lives')} left`,
    draw: () => drawGallows({ misses: livesPerWord - lives, lives: livesPerWord, ending }),
  };
}

function verdict(view: View, scene: Scene): string {
  const word = `**${scene.quote(view.word?.toUpperCase() ?? '')}**`;
  if (view.status === 'guessing') return '';
  if (view.status === 'cleared') return `🎉 Level ${view.level} cleared! The word was ${word}.`;

  const opening = { won: '🎉 Solved!', hanged: 'Out of lives.', stopped: 'Game over.' }[view.status];
  const scores = view.mode === 'levels' ? [] : view.scores.slice(0, MAX_SCORES_SHOWN);
  return lines(
    `${opening} The word was ${word}.`,
    view.mode === 'levels' && `Your run reached level ${view.level} and scored **${view.runScore}**.`,
    scores.length > 0 &&
      `Points: ${scores.map(({ player, score }) => `${scene.name(player)} **${score}**`).join(' · ')}`,
  );
}

function buttons({ status, used }: View, scene: Scene): Button[] {
  if (status === 'cleared') return [{ id: scene.id('next'), label: 'Next level', style: 'success' }];
  if (status !== 'guessing') return [];

  const letters = ALPHABET.map((letter): Button => {
    const tried = used.find((each) => each.letter === letter);
    const style = tried && (tried.right ? 'success' : 'danger');
    return { id: scene.id('letter', letter), label: letter, style, disabled: tried !== undefined };
  });
  return [...letters, { id: scene.id('word'), label: 'Guess the word', style: 'primary' }];
}
