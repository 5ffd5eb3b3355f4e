import { rules } from './rules.ts';
import { ui } from './ui.ts';

export const hangman = { rules, ui };
