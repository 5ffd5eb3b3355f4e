import { dailyLabels, defineGame, matchSetup } from '../../sdk/index.ts';
import { boards } from './boards.ts';
import { chat, share } from './chat.ts';
import { rules } from './rules.ts';
import { commands, dailyFleet, options, plan } from './setup.ts';
import { disguise } from './state.ts';
import { text } from './text.ts';

export const battleships = defineGame({
  id: 'battleships',
  emoji: '🚢',
  text,
  modes: {
    solo: text.phrase('soloRules'),
    computer: text.phrase('computerRules'),
    duel: text.phrase('duelRules'),
  },
  options,
  defaults: matchSetup.defaults,
  boards,
  daily: { ...dailyLabels(text), options: dailyFleet, share },
  plan,
  again: matchSetup.rematch('battleships'),
  commands,
  rules,
  chat,
  disguise,
});
