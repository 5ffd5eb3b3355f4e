import type { GameModule } from '../../engine/ui.ts';
import { type HerdEvent, type HerdMove, type HerdOptions, type HerdState, type HerdView, rules } from './rules.ts';
import { ui } from './ui.ts';

export const herd: GameModule<HerdState, HerdMove, HerdView, HerdOptions, HerdEvent> = { rules, ui };
