import type { APIMessage } from 'discord.js';
import type { Answer } from '../engine/answer.ts';
import { Builtin, type Control, makeControlId } from '../engine/controls.ts';
import type { Change } from '../engine/engine.ts';
import { pressGame } from '../engine/press.ts';
import { hasLiveToken } from '../engine/session.ts';
import { isBlocked } from '../community/settings.ts';
import { type Call, drawnAt, homeOf } from './call.ts';
import type { Parlour } from './command.ts';
import { beginGame, showReposted } from './starting.ts';

export interface GamePress {
  control: Control;
  message: APIMessage;
  answers: Record<string, string> | undefined;
}

const FORM_ID = /^f[\w-]{12}:/;
const REVISION_SHOWN = new RegExp(`:${Builtin.help}:(\\d+)"`);

/** Phones refill a form from the last one with its id, so each opening gets its own. */
function formId(call: Call, control: Control): string {
  return `f${call.callId}:${makeControlId(control)}`;
}

export function controlIdOfForm(id: string): string {
  return id.replace(FORM_ID, '');
}

/** A press on a game: saved by the engine first, and only then shown. */
export async function playPress(parlour: Parlour, call: Call, press: GamePress): Promise<void> {
  const { control, message, answers } = press;
  const change = await pressGame(parlour.engine, call, {
    control,
    answers,
    sentAt: call.sentAt,
    seenAt: drawnAt(message),
    home: homeOf(call, message, false),
    isBlockedIn: async (serverId) => isBlocked(await parlour.settings.get(serverId), call.player.id),
  });
  if (!change) return call.responder.whisper('That game is no longer here. `/games` lists the ones you have open.');
  await Promise.all([respond(parlour, call, press, change), parlour.courier.ping(change)]);
}

async function respond(parlour: Parlour, call: Call, press: GamePress, change: Change<Answer>): Promise<void> {
  const { courier, clock } = parlour;
  const { session, result: answer } = change;
  if (answer.kind === 'redraw') return courier.redraw({ session, focus: answer.focus, press: call });
  if (answer.kind === 'repost') return showReposted(parlour, call, session);

  const isOnGame = press.control.post === session.post;
  // A crash between saving and showing leaves a message behind its game, with buttons that would be refused for ever.
  const wasLeftBehind = isOnGame && !courier.isInHand(session) && revisionShown(press.message) < session.revision;
  const mustRedraw = (change.redraw || wasLeftBehind) && answer.kind !== 'start';
  const isOnlyWayIn = session.home?.token === call.responder.token || !hasLiveToken(session.home, clock());
  if (mustRedraw && isOnGame && answer.kind === 'aside' && isOnlyWayIn) {
    await courier.redraw({ session, press: call });
    return call.responder.whisper(answer.screen);
  }

  try {
    await send(parlour, call, press, answer);
  } finally {
    const canRepost = answer.kind !== 'form' && answer.kind !== 'heard-before';
    if (mustRedraw) await courier.redraw({ session, lastResort: canRepost ? call : undefined });
  }
}

async function send(
  parlour: Parlour,
  call: Call,
  { control }: GamePress,
  answer: Exclude<Answer, { kind: 'redraw' | 'repost' }>,
): Promise<unknown> {
  const { responder } = call;
  switch (answer.kind) {
    case 'heard-before':
      return responder.close();
    case 'aside':
      return responder.whisper(answer.screen);
    case 'panel':
      return control.post === null ? responder.revise(answer.screen) : responder.whisper(answer.screen);
    case 'announce':
      return responder.reply(answer.screen);
    case 'form':
      return responder.openForm(formId(call, control), answer.form);
    case 'start':
      return beginGame(parlour, call, answer.start);
  }
}

function revisionShown(message: APIMessage): number {
  return Number(REVISION_SHOWN.exec(JSON.stringify(message.components ?? []))?.[1] ?? Number.POSITIVE_INFINITY);
}
