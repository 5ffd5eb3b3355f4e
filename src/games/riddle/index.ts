import { rules } from './rules.ts';
import { ui } from './ui.ts';

export const riddle = { rules, ui };
