import type { Transaction } from '../store/store.ts';
import { advance, advanceQuietly } from './advance.ts';
import { type Answer, aside, FINISHED, type Pressed } from './answer.ts';
import { pressBuiltin } from './builtins.ts';
import type { Caller } from './caller.ts';
import { Builtin, type Control, resumeButton } from './controls.ts';
import type { Change, Engine } from './engine.ts';
import { describeEvents, namesOf, panelScreen } from './frame.ts';
import { notice } from '../sdk/screen.ts';
import { type Home, hasLiveToken, type Session, withName } from './session.ts';
import { type Instant, SECOND } from '../base/time.ts';
import type { Input } from './ui.ts';

export interface Press extends Omit<Input, 'action' | 'argument'> {
  control: Control;
  /** The message that was pressed, with this press's token. */
  home: Home;
  /** Asked when a server's game is played from elsewhere. */
  isBlockedIn(serverId: string): Promise<boolean>;
}

const DOUBLE_PRESS_MS = 5 * SECOND;
export const MOVED = 'This game has moved to a newer message.';
const OUTDATED = 'The game has moved on since you saw that, so nothing was played.';

/** One press, from its control's id to a saved session and what to answer. Undefined if there is no such game. */
export function pressGame(engine: Engine, caller: Caller, press: Press): Promise<Change<Answer> | undefined> {
  return engine.change(
    press.control.sessionId,
    (session, tx) => applyPress(engine, tx, session, caller, press),
    press.sentAt,
  );
}

async function applyPress(
  engine: Engine,
  tx: Transaction,
  session: Session,
  caller: Caller,
  sent: Press,
): Promise<Pressed> {
  const heardBefore = session.postedBy === caller.callId || session.log.some((entry) => entry.callId === caller.callId);
  if (heardBefore) return [session, { kind: 'heard-before' }];
  const { serverId } = session.venue;
  if (serverId && serverId !== caller.venue.serverId && (await sent.isBlockedIn(serverId))) {
    return [session, aside('That game belongs to a server whose moderators have blocked you.')];
  }

  // What was being typed when someone resumed the game still counts, as if it came from a private screen.
  const wasOvertaken = sent.answers && sent.control.post !== session.post && !session.ending;
  const press = wasOvertaken ? { ...sent, control: { ...sent.control, post: null } } : sent;
  const now = engine.parts.clock();
  const [after, answer] =
    turnAway(session, caller, press) ??
    pressBuiltin(engine, session, caller, press.control) ??
    (await pressOwn(engine, tx, session, caller, press));
  if (answer.kind === 'repost' || answer.kind === 'announce') return postOnce(session, [after, answer], press, now);

  // A press answered by redrawing its message leaves a token that can edit it for the next 15 minutes.
  const onMessage = press.control.post === after.post;
  const redraws = answer.kind === 'redraw' || (answer.kind === 'aside' && !hasLiveToken(after.home, now));
  return [after !== session && onMessage && redraws ? { ...after, home: press.home } : after, answer];
}

function postOnce(before: Session, [after, answer]: Pressed, { control, home }: Press, now: Instant): Pressed {
  const key = `${control.action}/${home.messageId}`;
  const isRepeat = before.lastPosting?.key === key && now - before.lastPosting.at < DOUBLE_PRESS_MS;
  return isRepeat
    ? [before, aside('That has just been posted.')]
    : [{ ...after, lastPosting: { key, at: now } }, answer];
}

function turnAway(session: Session, { player }: Caller, { control, home }: Press): Pressed | null {
  const forAnyone: string[] = session.private
    ? []
    : [Builtin.help, Builtin.askToGiveUp, Builtin.keepPlaying, Builtin.end];
  if (session.seating === 'personal' && player.id !== session.starter && !forAnyone.includes(control.action)) {
    const owner = session.private ? 'someone else' : namesOf(session).name(session.starter);
    return [session, aside(`This game belongs to ${owner}. Type \`/${session.game}\` to start your own.`)];
  }
  if (
    session.seating !== 'personal' &&
    home.channelId !== session.venue.channelId &&
    control.action !== Builtin.resume
  ) {
    return [session, aside('That game is in another channel.')];
  }
  if (control.post !== null && control.post !== session.post) {
    // With no message of its own, it gave this one to the game that followed it, which may never have shown.
    if (session.ending && !session.home)
      return [
        session,
        { kind: 'aside', screen: notice(`${FINISHED} The next has begun.`, resumeButton(session.postedBy)) },
      ];
    if (session.ending) return [session, aside(`${FINISHED} \`/games\` lists the ones you have open.`)];
    return [session, { kind: 'aside', screen: notice(MOVED, resumeButton(session.id)) }];
  }
  return null;
}

/** A press on one of the game's own controls. */
async function pressOwn(
  engine: Engine,
  tx: Transaction,
  session: Session,
  caller: Caller,
  press: Press,
): Promise<Pressed> {
  const game = engine.game(session.game);
  const { rules, ui } = game;
  const { player } = caller;
  const { action, argument, step, post } = press.control;
  const view = rules.view(session.state, player.id);
  if (session.intro) return [session, aside(session.ending ? FINISHED : 'Press **Start** first.')];
  if (step !== null && step !== ui.step(view)) return [session, aside(session.ending ? FINISHED : OUTDATED)];

  const table = engine.table(tx, player.id, session.venue, session.private);
  const { answers, sentAt } = press;
  // Nothing is shown before it is saved, whatever date the message bears.
  const seenAt = Math.max(press.seenAt, session.activeAt);
  const intent = await ui.read({ action, argument, answers, sentAt, seenAt }, view, table);
  const showPanel = (shown: Session, name: string): Answer => {
    const screen = panelScreen(game, shown, player.id, name);
    return screen ? { kind: 'panel', screen } : aside(OUTDATED);
  };

  if ('reason' in intent) return [session, aside(intent.reason)];
  const named = withName(session, player);
  if ('form' in intent) {
    if (answers) return [session, aside(OUTDATED)];
    const joins = intent.opening !== undefined && !session.ending;
    const joined = joins ? advanceQuietly(rules, named, player.id, intent.opening, table.now) : null;
    return [joined ?? session, { kind: 'form', form: intent.form }];
  }
  if ('next' in intent) {
    if (!session.ending || session.daily !== null) return [session, aside(OUTDATED)];
    const choices = { ...intent.next, private: session.private };
    const follows = post === null ? undefined : { sessionId: session.id, post };
    return [session, { kind: 'start', start: { game: session.game, choices, follows } }];
  }
  if (!('move' in intent) && 'panel' in intent) return [session, showPanel(session, intent.panel)];
  if (session.ending) return [session, aside(FINISHED)];
  if ('focus' in intent) return [session, post === null ? aside(OUTDATED) : { kind: 'redraw', focus: intent.focus }];

  const moved = advance(rules, named, { kind: 'move', player: player.id, move: intent.move }, table.now, caller.callId);
  if (!moved.ok) return [session, aside(moved.reason)];

  const after = moved.value;
  const events = after.log.at(-1)?.events ?? [];
  const toldTo = (to?: string) =>
    describeEvents(
      ui,
      namesOf(after),
      events.filter((event) => event.to === to),
    );
  const whisper = toldTo(player.id);
  if (post !== null) return [after, whisper ? aside(whisper) : { kind: 'redraw', focus: null }];
  if (intent.panel) return [after, showPanel(after, intent.panel)];
  return [after, { kind: 'panel', screen: notice(whisper || toldTo(undefined) || 'Done.') }];
}
