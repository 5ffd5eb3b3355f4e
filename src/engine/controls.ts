import type { Button } from '../sdk/screen.ts';

/** What a game's button, select or form names in its id. It comes back from Discord as untrusted input. */
export interface Control {
  sessionId: string;
  /** Which posting of the game's message it sits on; null on a private panel. */
  post: number | null;
  /** The step it belongs to; null if it holds at any. */
  step: number | null;
  action: string;
  argument: string;
}

/** The engine's own actions. Messages already sent carry these, so they never change. */
export const Builtin = {
  start: '!start',
  help: '!help',
  askToGiveUp: '!quit',
  keepPlaying: '!stay',
  end: '!end',
  again: '!again',
  done: '!done',
  share: '!share',
  resume: '!resume',
} as const;

export function makeControlId({ sessionId, post, step, action, argument }: Control): string {
  return `g:${sessionId}:${post ?? ''}:${step ?? ''}:${action}:${argument}`;
}

/** A control on a private screen that holds at any step. */
export function panelControlId(sessionId: string, action: string): string {
  return makeControlId({ sessionId, post: null, step: null, action, argument: '' });
}

export function parseControlId(id: string): Control | null {
  const match = /^g:([\w-]{1,32}):(\d{0,9}):(-?\d{1,15}|):([^:]+):(.*)$/.exec(id);
  if (!match) return null;
  const [, sessionId = '', post, step, action = '', argument = ''] = match;
  return { sessionId, post: post ? Number(post) : null, step: step ? Number(step) : null, action, argument };
}

export function resumeButton(sessionId: string): Button {
  return { id: panelControlId(sessionId, Builtin.resume), label: 'Resume', style: 'primary' };
}
