import type { Reader, Transaction } from '../store/store.ts';
import type { Caller } from './caller.ts';
import type { Puzzle } from './daily.ts';
import type { Engine } from './engine.ts';
import type { PlayerId } from './game.ts';
import { loadIfReadable } from './history.ts';
import { type Claim, placeFor, placeId, places } from './places.ts';
import { levelReached, reachLevel } from './progress.ts';
import { ok } from '../base/result.ts';
import { createRng } from '../base/rng.ts';
import type { Form } from '../sdk/screen.ts';
import { type Session, sessions } from './session.ts';
import type { Choices, Needs, Plan } from './ui.ts';

export interface Start {
  game: string;
  choices: Choices;
  /** Of anyone the choices mention. */
  names?: Record<PlayerId, string>;
  answers?: Record<string, string>;
  /** A puzzle made beforehand, in place of the game's own plan. */
  daily?: Puzzle;
  /** The finished game whose message this one takes over. */
  follows?: { sessionId: string; post: number };
}

export type Started =
  | { kind: 'started'; session: Session; guest: PlayerId | undefined }
  | { kind: 'form'; form: Form }
  | { kind: 'taken'; holder: Session }
  | { kind: 'refused'; reason: string }
  | { kind: 'heard-before' };

/** Thrown to leave the transaction, so that cards dealt for a game that doesn't start go back in the deck. */
class NotStarted extends Error {
  readonly why: Started;

  constructor(why: Started) {
    super(why.kind);
    this.why = why;
  }
}

/** `replaces` is a game that the player has chosen to end for this one. */
export async function startGame(
  engine: Engine,
  caller: Caller,
  start: Start,
  isModeOn: (mode: string) => boolean,
  replaces?: string,
): Promise<Started> {
  try {
    return await engine.parts.store.transact((tx) => open(engine, tx, caller, start, isModeOn, replaces));
  } catch (error) {
    if (error instanceof NotStarted) return error.why;
    throw error;
  }
}

async function open(
  engine: Engine,
  tx: Transaction,
  { callId, player, venue, isAlone }: Caller,
  start: Start,
  isModeOn: (mode: string) => boolean,
  replaces: string | undefined,
): Promise<Started> {
  const { rules, ui } = engine.game(start.game);
  const { choices, daily } = start;
  const isPrivate = choices.private === true;
  const claim = async ({ mode, seating, needsOthers, guest }: Needs, overlooked?: string): Promise<Claim> => {
    if (!daily && !isModeOn(mode)) throw refusal(`${ui.title} in \`${mode}\` mode is switched off in this server.`);
    if (needsOthers && isAlone) throw refusal('Nobody else can see this DM. Try that in a server.');
    const wanted = {
      game: rules.id,
      seating: isPrivate ? 'personal' : seating,
      starter: player.id,
      venue,
      daily: daily?.day ?? null,
    };
    const holder = await holderOf(engine, tx, wanted);
    if (holder && holder.id !== overlooked) throw new NotStarted({ kind: 'taken', holder });
    // Two players who both ask for a rematch want one game.
    const guests = guest && (await holderOf(engine, tx, { ...wanted, starter: guest }));
    if (guests && player.id in guests.names) throw new NotStarted({ kind: 'taken', holder: guests });
    return wanted;
  };

  const [existing, reached] = await Promise.all([tx.get(sessions, callId), levelReached(tx, player.id, rules.id)]);
  if (existing) return { kind: 'heard-before' };
  if (start.follows) await vacateMessage(engine, tx, start.follows, callId);

  const asking = !start.answers && ui.startForm?.(choices);
  if (asking) {
    // The old game stands until the form is sent, since the player may close it or have their answers refused.
    await claim(asking, replaces);
    throw new NotStarted({ kind: 'form', form: asking.form });
  }

  const table = engine.table(tx, player.id, venue, isPrivate);
  const planned = daily
    ? ok<Plan<unknown>>({
        options: daily.options,
        mode: Object.keys(ui.modes)[0] ?? '',
        seating: 'personal',
        intro: ui.daily?.intro ?? 'first-game',
      })
    : await ui.plan({ choices, answers: start.answers ?? {}, levelReached: reached ?? 1 }, table);
  if (!planned.ok) throw refusal(planned.reason);

  const plan = planned.value;
  const seed = daily?.seed ?? engine.parts.newSeed();
  const state = rules.setup(plan.options, { player: player.id, now: table.now, rng: createRng(seed) });
  const session: Session = {
    id: callId,
    ...(await claim(plan)),
    gameVersion: rules.version,
    mode: plan.mode,
    private: isPrivate,
    choices,
    names: { ...(plan.guest && { [plan.guest]: start.names?.[plan.guest] ?? 'Someone' }), [player.id]: player.name },
    seed,
    opening: state,
    state,
    log: [],
    revision: 0,
    intro: plan.intro === 'always' || (plan.intro === 'first-game' && reached === undefined),
    startedAt: table.now,
    activeAt: table.now,
    deadline: rules.deadline?.(state) ?? null,
    deadlineSetAt: table.now,
    ending: null,
    post: 0,
    postedBy: callId,
    lastPosting: null,
    home: null,
  };
  tx.put(sessions, session.id, session);
  tx.put(places, placeId(session), placeFor(session));
  if (reached === undefined && plan.intro === 'first-game') await reachLevel(tx, player.id, rules.id, 1);
  return { kind: 'started', session, guest: plan.guest };
}

/** The game in a place. One that can no longer be read holds nothing, or its channel would be stuck for good. */
async function holderOf(engine: Engine, reader: Reader, claim: Claim): Promise<Session | undefined> {
  const place = await reader.get(places, placeId(claim));
  const holder = place && (await loadIfReadable(engine, place.sessionId, reader));
  return holder?.ending && holder.daily === null ? undefined : holder;
}

/** Retires the old game's buttons, so that a late press on them can't draw over the new game. */
async function vacateMessage(
  engine: Engine,
  tx: Transaction,
  follows: NonNullable<Start['follows']>,
  callId: string,
): Promise<void> {
  const previous = await engine.load(follows.sessionId, tx);
  if (previous?.post !== follows.post) throw refusal('The next game has already begun.');
  tx.put(sessions, previous.id, { ...previous, post: previous.post + 1, postedBy: callId, home: null });
}

/** Undoes a start whose first message never arrived, so that it holds no place. A daily stays: it may have been seen. */
export function undoStart(engine: Engine, id: string, { follows }: Start): Promise<void> {
  return engine.parts.store.transact(async (tx) => {
    const session = await engine.load(id, tx);
    if (session?.revision !== 0 || session.daily !== null) return;
    await engine.discard(tx, session);
    const previous = follows && (await engine.load(follows.sessionId, tx));
    if (previous) tx.put(sessions, previous.id, { ...previous, post: follows.post });
  });
}

function refusal(reason: string): NotStarted {
  return new NotStarted({ kind: 'refused', reason });
}
