import type { GameModule } from '../../engine/ui.ts';
import { rules } from './rules.ts';
import type { Event, Move, Options, State, View } from './state.ts';
import { ui } from './ui.ts';

export const battleships: GameModule<State, Move, View, Options, Event> = { rules, ui };
