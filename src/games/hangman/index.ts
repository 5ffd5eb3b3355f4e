import { dailyLabels, defineGame } from '../../sdk/index.ts';
import { boards } from './boards.ts';
import { chat, share } from './chat.ts';
import { rules } from './rules.ts';
import { commands, dailyWord, defaults, onFinish, options, plan, toMove } from './setup.ts';
import { disguise } from './state.ts';
import { text } from './text.ts';

export const hangman = defineGame({
  id: 'hangman',
  emoji: '🪢',
  text,
  modes: {
    classic: text.phrase('classicRules'),
    levels: text.phrase('levelsRules'),
    challenge: text.phrase('challengeRules'),
  },
  options,
  defaults,
  boards,
  daily: { ...dailyLabels(text), intro: 'never', differsByLanguage: true, options: dailyWord, share },
  plan,
  commands,
  toMove,
  rules,
  onFinish,
  chat,
  exportFor: ({ mode, starter, round: { word, clue } }, player) =>
    mode === 'challenge' && player === starter ? { word, clue } : null,
  disguise,
});
