import { impose } from '../engine/advance.ts';
import { GIVING_UP, resume } from '../engine/builtins.ts';
import { stopBy } from '../engine/caller.ts';
import { Builtin, panelControlId, resumeButton } from '../engine/controls.ts';
import { heading, namesOf } from '../engine/frame.ts';
import { lines } from '../text/markdown.ts';
import { ownedBy } from '../store/ownership.ts';
import { MOVED } from '../engine/press.ts';
import { notice } from '../sdk/screen.ts';
import type { Session } from '../engine/session.ts';
import { type Start, type Started, startGame, undoStart } from '../engine/start.ts';
import { DAY, type Instant } from '../base/time.ts';
import { isChannelAllowed, isModeOn } from '../community/settings.ts';
import type { Table } from '../store/table.ts';
import type { Call } from './call.ts';
import { type Parlour, UNKNOWN_CONTROL } from './command.ts';

/** A start that waits on Start over or on a form. It is stored because it would not fit in a control's id. */
interface PendingStart {
  start: Start;
  player: string;
  channelId: string;
  /** The game that the player chose to end for it. */
  replaces: string | undefined;
  expiresAt: Instant;
}

const pendingStarts: Table<PendingStart> = {
  name: 'pending',
  version: 1,
  expendable: true,
  indexes: ({ start, player, expiresAt }) =>
    ownedBy({ players: [player, ...Object.keys(start.names ?? {})], expiresAt, holdsSecrets: true }),
};

export const PENDING_PREFIX = 'p:';

const FORCED_PRIVATE =
  'Here Discord shows my messages to you alone, so nobody else can join. ' +
  'Ask a moderator to add Parlour to the server, or to give you the **Use External Apps** permission.';

/** Starts a game and posts it, or explains in private why not. */
export async function beginGame(parlour: Parlour, call: Call, start: Start, replaces?: string): Promise<void> {
  const { engine } = parlour;
  const { responder, settings } = call;
  if (!start.daily && !isChannelAllowed(settings, call.venue.channelId, call.parentChannelId)) {
    return responder.whisper(
      `Games in this server are played in ${settings?.channels.map((id) => `<#${id}>`).join(', ')}.`,
    );
  }

  const started = await startGame(engine, call, start, (mode) => isModeOn(settings, start.game, mode), replaces);
  return answerStart(parlour, call, start, started, replaces);
}

async function answerStart(
  parlour: Parlour,
  call: Call,
  start: Start,
  started: Started,
  replaces?: string,
): Promise<void> {
  const { responder } = call;
  switch (started.kind) {
    case 'heard-before':
      return;
    case 'refused':
      return responder.whisper(started.reason);
    case 'form':
      return responder.openForm(await postpone(parlour, call, start, replaces), started.form);
    case 'taken':
      return started.holder.daily === null
        ? dislodge(parlour, call, start, started.holder, replaces)
        : repost(parlour, call, started.holder.id);
    case 'started':
      return showStarted(parlour, call, start, started);
  }
}

async function showStarted(
  parlour: Parlour,
  call: Call,
  start: Start,
  { session, guest }: Extract<Started, { kind: 'started' }>,
): Promise<void> {
  const { engine, courier } = parlour;
  const undo = () => undoStart(engine, session.id, start);
  const home = await courier
    .post(session, call, { ping: guest, inPlace: start.follows !== undefined })
    .catch(async (error) => {
      await undo();
      throw error;
    });
  if (!home.ephemeral || session.seating === 'personal') return;

  // Unseen, it would hold the channel's place. It is played alone instead, if it can be.
  await undo();
  await courier.retire(home, FORCED_PRIVATE);
  const alone = { ...start, choices: { ...start.choices, private: true } };
  const started = await startGame(engine, call, alone, () => true);
  if (started.kind !== 'refused') await answerStart(parlour, call, alone, started);
}

/** Start over was pressed, or a game's opening form was submitted. */
export async function continueStart(
  parlour: Parlour,
  call: Call,
  id: string,
  answers?: Record<string, string>,
): Promise<void> {
  const pending = await parlour.store.get(pendingStarts, id.slice(PENDING_PREFIX.length));
  if (pending?.player !== call.player.id || pending.channelId !== call.venue.channelId) {
    return call.responder.whisper(UNKNOWN_CONTROL);
  }
  return beginGame(parlour, call, { ...pending.start, answers: answers ?? pending.start.answers }, pending.replaces);
}

/** Posts a game afresh, after the engine has moved it on to its next message. */
export async function showReposted({ courier }: Parlour, call: Call, session: Session): Promise<void> {
  await courier.post(session, call);
  await courier.retire(session.home, MOVED);
}

async function repost(parlour: Parlour, call: Call, id: string): Promise<void> {
  const change = await parlour.engine.change(id, (session) =>
    session.postedBy === call.callId ? [session, null] : resume(session, call),
  );
  if (!change) return call.responder.whisper(UNKNOWN_CONTROL);
  if (change.result) await showReposted(parlour, call, change.session);
}

/** The place is taken. Its game may turn out to have expired, or be the one that the player chose to end. */
async function dislodge(parlour: Parlour, call: Call, start: Start, holder: Session, replaces?: string): Promise<void> {
  const { engine, courier, clock } = parlour;
  const { rules, ui } = engine.game(holder.game);
  const change = await engine.change(holder.id, (session) => {
    const stop = session.id === replaces && !session.ending && stopBy(call, rules, session);
    return [stop ? impose(rules, session, stop, clock(), call.callId) : session, undefined];
  });
  const delivered = change && courier.deliver(change);
  if (!change || change.session.ending) {
    await Promise.all([beginGame(parlour, call, start), delivered]);
    return;
  }

  const buttons = [resumeButton(holder.id)];
  const stop = stopBy(call, rules, holder);
  if (stop) {
    buttons.push(
      { id: await postpone(parlour, call, { ...start, follows: undefined }, holder.id), label: 'Start over' },
      { id: panelControlId(holder.id, Builtin.end), label: 'End it', style: 'danger' },
    );
  }
  const whose =
    holder.starter === call.player.id ? 'You already have' : `${namesOf(holder).name(holder.starter)} already has`;
  const isGuest = holder.seating === 'invitation' && holder.starter !== call.player.id;
  const text = lines(
    `${whose} a game ${isGuest ? 'with you' : 'going'} here.`,
    `**${heading(ui)}** · ${holder.mode}`,
    stop?.cause === 'gave-up' && `-# **Start over** and **End it** both give it up. ${GIVING_UP}`,
  );
  await Promise.all([call.responder.whisper(notice(text, ...buttons)), delivered]);
}

async function postpone({ store, clock }: Parlour, call: Call, start: Start, replaces?: string): Promise<string> {
  const pending = {
    start,
    player: call.player.id,
    channelId: call.venue.channelId,
    replaces,
    expiresAt: clock() + DAY,
  };
  await store.transact(async (tx) => tx.put(pendingStarts, call.callId, pending));
  return `${PENDING_PREFIX}${call.callId}`;
}
