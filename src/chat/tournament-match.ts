/** What a tournament adds to a duel's message: which match it is, and the way for its challenger to show up. */
import type { Attendance } from '../competitions/tournament/duel.ts';
import { text } from '../competitions/tournament/text.ts';
import { type Billing, billingOf } from '../competitions/tournament/tournament.ts';
import { hasMoves, playersOf, type Session } from '../engine/session.ts';
import type { Screen } from '../sdk/screen.ts';
import type { Locale } from '../text/catalogue.ts';
import { dotted, lines } from '../text/markdown.ts';
import type { Answer, Pressing } from './builtins.ts';
import { gameControlId, pageControlId } from './controls.ts';
import { changeDisplay, displayOf } from './display.ts';
import type { Permission } from './server.ts';

export const FOR_THREADS: readonly Permission[] = ['CreatePublicThreads', 'SendMessagesInThreads'];

const HERE = '!here';
const LAST_ROUNDS = ['final', 'semiFinal', 'quarterFinal'] as const;

export function roundName({ format, size }: Pick<Billing, 'format' | 'size'>, round: number, locale: Locale): string {
  const t = text.in(locale);
  const name = format === 'knockout' && LAST_ROUNDS[Math.ceil(Math.log2(size)) - 1 - round];
  return name ? t(name) : t('round', { number: round + 1 });
}

export function attendanceOf(session: Session): Attendance {
  const { message, isStarterHere = false } = displayOf(session);
  return { wasShown: message !== null, isStarterHere };
}

/** Any other game's screen is left as it is. */
export function withMatchHeading(screen: Screen, session: Session): Screen {
  const { id: sessionId, origin, locale, starter, ending } = session;
  const billing = billingOf(origin);
  if (!billing) return screen;
  const t = text.in(locale);
  const { id, channelId, round, isReplay } = billing;
  const where = t('billing', { channel: `<#${channelId}>` });
  const heading = `-# 🏆 ${dotted(where, roundName(billing, round, locale), isReplay && t('replay'))}`;
  const [first = '', ...rest] = screen.parts;
  // A game may have used every component that a message can hold, so the heading joins its text.
  const parts = typeof first === 'string' ? [lines(heading, first), ...rest] : [heading, first, ...rest];
  if (ending)
    return { ...screen, parts: [...parts, [{ id: pageControlId('tournament', 'mine', id), label: t('myMatch') }]] };
  const guest = playersOf(session).find((player) => player !== starter);
  if (hasMoves(session) || !guest) return { ...screen, parts };

  const { post, isStarterHere } = displayOf(session);
  const call = t(isStarterHere ? 'hostIsHere' : 'showUp', { host: `<@${starter}>`, guest: `<@${guest}>` });
  const here = { id: gameControlId({ sessionId, post, stage: null, name: HERE, argument: '' }), label: t('here') };
  const row = parts.findIndex(Array.isArray);
  return { ...screen, parts: parts.toSpliced(row, 0, call, isStarterHere ? [] : [{ ...here, style: 'primary' }]) };
}

/** Null if the press is anything else. A challenger who presses Accept means the same. */
export function checkIn({ draft, control, interaction, tell }: Pressing): Answer | null {
  const { origin, starter, ending } = draft.session;
  const isStarter = interaction.player.id === starter;
  if (!(control.name === HERE || (control.name === 'accept' && isStarter)) || !billingOf(origin)) return null;
  if (ending) return tell(text.phrase('notBeingPlayed'));
  if (!isStarter) return tell(text.phrase('notTheHost'));
  if (hasMoves(draft.session)) return { kind: 'redraw', focus: null };
  if (displayOf(draft.session).isStarterHere) return tell(text.phrase('checkedIn'));
  changeDisplay(draft, { isStarterHere: true }, { redraw: true });
  return { kind: 'redraw', focus: null };
}
