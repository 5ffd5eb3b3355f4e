/** What a tournament adds to a duel's message: which match it is, and the way for its challenger to show up. */

import type { PlayerId } from '../../base/player.ts';
import type { Attendance } from '../../competitions/tournament/duel.ts';
import { text } from '../../competitions/tournament/text.ts';
import { type Billing, billingOf } from '../../competitions/tournament/tournament.ts';
import { hasMoves, playersOf, type Session } from '../../engine/session.ts';
import type { Screen } from '../../sdk/screen.ts';
import type { Locale } from '../../text/catalogue.ts';
import { dotted, lines } from '../../text/markdown.ts';
import type { Answer, Pressing } from '../builtins.ts';
import { Builtin, gameControlId, pageControlId, panelControlId } from '../controls.ts';
import { changeDisplay, displayOf } from '../display.ts';
import type { Permission } from '../server.ts';

export const FOR_THREADS: readonly Permission[] = ['CreatePublicThreads', 'SendMessagesInThreads'];

/** `Builtin.openHere` has the same name, but is only ever on a private screen, where this never is. */
const HERE = '!here';
const LAST_ROUNDS = ['final', 'semiFinal', 'quarterFinal'] as const;

export function roundName({ format, size }: Pick<Billing, 'format' | 'size'>, round: number, locale: Locale): string {
  const t = text.in(locale);
  const name = format === 'knockout' && LAST_ROUNDS[Math.ceil(Math.log2(size)) - 1 - round];
  return name ? t(name) : t('round', { number: round + 1 });
}

export function attendanceOf(session: Session): Attendance {
  const { message, isStarterHere = false, isGuestHere = false } = displayOf(session);
  return { wasShown: message !== null, isStarterHere, isGuestHere };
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
    return {
      ...screen,
      parts: [
        ...parts,
        ending.outcome.length > 0 ? '' : t('settledUnplayed'),
        [{ id: pageControlId('tournament', 'mine', id), label: t('myMatch') }],
      ],
    };
  const guest = guestOf(session);
  if (hasMoves(session) || !guest) return { ...screen, parts };

  const { post, isStarterHere, isGuestHere } = displayOf(session);
  const call = t(isStarterHere ? 'hostIsHere' : isGuestHere ? 'guestIsHere' : 'showUp', {
    host: `<@${starter}>`,
    guest: `<@${guest}>`,
  });
  const here = { id: gameControlId({ sessionId, post, stage: null, name: HERE, argument: '' }), label: t('here') };
  const row = parts.findIndex(Array.isArray);
  const withHere = parts.toSpliced(row, 0, isStarterHere ? [] : [{ ...here, style: 'primary' }]);
  // The call goes above the invitation's last lines, which give its clock.
  return { ...screen, parts: withHere.toSpliced(row - 1, 0, lines(t('matchIsReady'), call)) };
}

/**
 * Null if the press is anything else. The duel begins once both have shown up, since its turn clock is shorter than the
 * time they are given to come. A challenger who presses Accept means the same as I’m here.
 */
export async function checkIn({ draft, control, interaction, tell }: Pressing): Promise<Answer | null> {
  const { session } = draft;
  const { player, key, locale } = interaction;
  const isHere = control.name === HERE && control.post !== null;
  if (!(isHere || ['accept', 'decline'].includes(control.name)) || !billingOf(session.origin)) return null;
  if (session.ending) return tell(text.phrase('notBeingPlayed'));
  if (hasMoves(session)) return control.name === 'decline' ? null : { kind: 'redraw', focus: null };
  const guest = guestOf(session);
  const isStarter = player.id === session.starter;
  if (!guest || (!isStarter && player.id !== guest)) return tell(text.phrase('notYourMatch'));

  if (control.name === 'decline') {
    if (control.post === null) return null;
    const forfeit = panelControlId(session.id, isStarter ? Builtin.end : control.name);
    return tell(text.phrase('askToForfeit'), { id: forfeit, label: text.in(locale)('forfeit'), style: 'danger' });
  }
  const { isStarterHere = false, isGuestHere = false } = displayOf(session);
  if (isStarter ? isStarterHere : isGuestHere) return tell(text.phrase('checkedIn'));
  changeDisplay(draft, isStarter ? { isStarterHere: true } : { isGuestHere: true }, { redraw: true });
  if (isStarter ? isGuestHere : isStarterHere)
    await draft.act({ id: guest, name: session.names[guest] ?? '', moderates: null }, { type: 'accept' }, { key });
  return { kind: 'redraw', focus: null };
}

function guestOf(session: Session): PlayerId | undefined {
  return playersOf(session).find((player) => player !== session.starter);
}
