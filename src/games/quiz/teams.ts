import { type Locale, theme } from '../../sdk/index.ts';
import { text } from './text.ts';

export const TEAMS = [
  { name: 'red', emoji: '🔴', colour: theme.red },
  { name: 'blue', emoji: '🔵', colour: theme.sea },
  { name: 'green', emoji: '🟢', colour: theme.grass },
  { name: 'yellow', emoji: '🟡', colour: theme.gold },
  { name: 'purple', emoji: '🟣', colour: theme.plum },
  { name: 'orange', emoji: '🟠', colour: theme.orange },
] as const;

export function teamOf(team: number): (typeof TEAMS)[number] {
  const found = TEAMS[team];
  if (!found) throw new RangeError(`There is no team ${team + 1}`);
  return found;
}

export function teamName(team: number, locale: Locale): string {
  return text.in(locale)(teamOf(team).name);
}

export function teamLabel(team: number, locale: Locale): string {
  return `${teamOf(team).emoji} ${teamName(team, locale)}`;
}
