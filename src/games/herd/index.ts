import { dailyLabels, defineGame } from '../../sdk/index.ts';
import { board } from './boards.ts';
import { chat } from './chat.ts';
import { share } from './describe.ts';
import { rules } from './rules.ts';
import { again, commands, dailyField, options, plan, toMove } from './setup.ts';
import { text } from './text.ts';

export const herd = defineGame({
  id: 'herd',
  emoji: '🐑',
  text,
  modes: { classic: text.phrase('classicRules') },
  options,
  boards: [board],
  daily: { ...dailyLabels(text), options: dailyField, share },
  plan,
  again,
  commands,
  toMove,
  rules,
  chat,
});
