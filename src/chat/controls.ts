/**
 * The ids of buttons, selects and forms. Messages already sent carry them, so their spelling never changes.
 * They come back from Discord as untrusted input, and one that fits none of these patterns belongs to another bot's code.
 *
 *     g:SESSION:POST:STAGE:NAME:ARGUMENT   a game's control
 *     fKEY:g:…                             a form that such a control opened
 *     c:COMMAND:NAME:ARGUMENT:…            a control on a slash command's page
 *     p:KEY                                a start that waits on a form or on Start over
 *     p:KEY:yes                            the same, once the player has agreed to it
 */
import type { Button } from '../sdk/screen.ts';
import type { Locale } from '../text/catalogue.ts';
import { text } from './text.ts';

export interface GameControl {
  sessionId: string;
  /** Which posting of the game's message it sits on; null on a private panel. */
  post: number | null;
  /** The stage it belongs to; null if it works at any. */
  stage: number | null;
  name: string;
  argument: string;
}

/** The names of the controls that every game has. */
export const Builtin = {
  start: '!start',
  help: '!help',
  more: '!more',
  asText: '!text',
  reopenForm: '!retry',
  askToGiveUp: '!quit',
  keepPlaying: '!stay',
  end: '!end',
  again: '!again',
  done: '!done',
  share: '!share',
  resume: '!resume',
  live: '!live',
  openHere: '!here',
} as const;

export function isBuiltin({ name }: Pick<GameControl, 'name'>): boolean {
  return name.startsWith('!');
}

export function gameControlId({ sessionId, post, stage, name, argument }: GameControl): string {
  return gameControlIds(sessionId, post, stage)(name, argument);
}

/** Names the controls of one screen, whose ids all begin alike. */
export function gameControlIds(sessionId: string, post: number | null, stage: number | null) {
  const start = ['g', sessionId, post ?? '', stage ?? '', ''].join(':');
  return (name: string, argument: string | number = '') => `${start}${name}:${argument}`;
}

/** A control on a private screen that works at any stage. */
export function panelControlId(sessionId: string, name: string): string {
  return gameControlId({ sessionId, post: null, stage: null, name, argument: '' });
}

/** Phones refill a form from the last one with its id, so each opening gets its own. */
export function formId(key: string, control: GameControl): string {
  return `f${key}:${gameControlId(control)}`;
}

/** Reads a form's id too, as the control that opened it. */
export function parseGameControl(id: string): GameControl | null {
  const match = /^(?:f[\w-]{12}:)?g:([\w-]{1,32}):(\d{0,9}):(-?\d{1,15}|):([^:]+):(.*)$/.exec(id);
  if (!match) return null;
  const [, sessionId = '', post, stage, name = '', argument = ''] = match;
  return { sessionId, post: post ? Number(post) : null, stage: stage ? Number(stage) : null, name, argument };
}

export function resumeButton(sessionId: string, locale: Locale): Button {
  return { id: panelControlId(sessionId, Builtin.resume), label: text.in(locale)('resume'), style: 'primary' };
}

export function pageControlId(command: string, name: string, ...args: (string | number)[]): string {
  return ['c', command, name, ...args].join(':');
}

export function parsePageControl(id: string): { command: string; name: string; args: string[] } | null {
  const [prefix, command, name, ...args] = id.split(':');
  return prefix === 'c' && command && name ? { command, name, args } : null;
}

export interface PendingControl {
  key: string;
  isConfirmed: boolean;
}

export function pendingControlId({ key, isConfirmed }: PendingControl): string {
  return isConfirmed ? `p:${key}:yes` : `p:${key}`;
}

export function parsePendingControl(id: string): PendingControl | null {
  const [, key, yes] = /^p:([\w-]{12})(:yes)?$/.exec(id) ?? [];
  return key ? { key, isConfirmed: yes !== undefined } : null;
}
