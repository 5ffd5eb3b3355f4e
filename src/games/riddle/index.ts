import { dailyLabels, defineGame } from '../../sdk/index.ts';
import { boards } from './boards.ts';
import { chat, share } from './chat.ts';
import { disguise, rules } from './rules.ts';
import { commands, dailyRiddle, defaults, onFinish, options, plan, toMove } from './setup.ts';
import { text } from './text.ts';

export const riddle = defineGame({
  id: 'riddle',
  emoji: '🧩',
  text,
  modes: { run: text.phrase('runRules'), race: text.phrase('raceRules') },
  options,
  defaults,
  boards,
  daily: { ...dailyLabels(text), intro: 'always', differsByLanguage: true, options: dailyRiddle, share },
  plan,
  commands,
  toMove,
  rules,
  onFinish,
  chat,
  disguise,
});
