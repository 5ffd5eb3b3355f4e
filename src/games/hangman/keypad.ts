import { ALPHABETS, type Button, type PackLanguage, type Part, type Scene, type Select } from '../../sdk/index.ts';
import type { View } from './state.ts';
import { text } from './text.ts';

/**
 * A message holds 40 components, which leaves room for 28 keys, or for 26 and a menu. So a longer alphabet keeps the
 * English keypad's shape, and its rarest letters go in a menu above it. Neither ever changes its order.
 */
const MOST_KEYS = 28;
const KEYS_BESIDE_A_MENU = 26;

function layoutOf(language: PackLanguage): Record<'keys' | 'menu', string[]> {
  const { letters, commonestFirst } = ALPHABETS[language];
  if (letters.length <= MOST_KEYS) return { keys: [...letters], menu: [] };
  const rare = commonestFirst.slice(KEYS_BESIDE_A_MENU);
  return {
    keys: [...letters].filter((letter) => !rare.includes(letter)),
    menu: [...letters].filter((letter) => rare.includes(letter)),
  };
}

/** Whether it takes a row more than the English one. A second letter beside Guess the word wraps on a phone. */
export function isTall(language: PackLanguage): boolean {
  return ALPHABETS[language].letters.length > KEYS_BESIDE_A_MENU;
}

/** It stays between levels, so that a second tap on Next level lands on no letter. */
export function keypad({ used, status, language }: View, scene: Scene): Part[] {
  const t = text.in(scene.locale);
  const { keys, menu } = layoutOf(language);
  const isCleared = status === 'cleared';
  const tries = new Map(used.map((each) => [each.letter, each]));
  const letters = keys.map((letter): Button => {
    const tried = tries.get(letter);
    const style = tried && (tried.right ? 'success' : 'danger');
    return { id: scene.id('letter', letter), label: letter, style, disabled: isCleared || tried !== undefined };
  });
  const last: Button = isCleared
    ? { id: scene.id('next'), label: t('nextLevel'), style: 'success' }
    : { id: scene.id('word'), label: t('guessWord'), style: 'primary' };
  if (menu.length === 0) return [[...letters, last]];

  const select: Select = {
    kind: 'select',
    id: scene.id('letter'),
    placeholder: t('moreLetters', { letters: menu.filter((letter) => !tries.has(letter)).join(' ') || '–' }),
    options: menu.map((letter) => {
      const tried = tries.get(letter);
      return { value: letter, label: letter, ...(tried && { description: tried.right ? '✅' : '❌' }) };
    }),
  };
  return [select, [...letters, last]];
}
