import type { ChatParts } from '../chat/interaction.ts';
import type { Chores } from './outbox.ts';

export function tournamentChores(_chat: ChatParts): Chores {
  return { alarms: [], runners: [] };
}
