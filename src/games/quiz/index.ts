import { defineGame } from '../../sdk/index.ts';
import { chat } from './chat.ts';
import { commands, toMove } from './commands.ts';
import { rules } from './rules.ts';
import { defaults, options, plan } from './setup.ts';
import { text } from './text.ts';
import { disguise } from './view.ts';

export const quiz = defineGame({
  id: 'quiz',
  emoji: '🎓',
  text,
  modes: { quiz: text.phrase('rules') },
  options,
  defaults,
  boards: [{ id: 'quiz', kind: 'points', title: text.phrase('title'), description: text.phrase('board') }],
  plan,
  commands,
  toMove,
  rules,
  chat,
  disguise,
});
