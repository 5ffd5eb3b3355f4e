/**
 * From a slash command or a button to a posted game. A start may be refused, may first need a form, or may find its slot
 * taken; the last two are stored as a pending start, which a later press or form carries on with.
 */

import type { PlayerId } from '../base/player.ts';
import { ok, type Phrase } from '../base/result.ts';
import { DAY, type Instant } from '../base/time.ts';
import { isModeOn, withDefaults } from '../community/settings.ts';
import type { Fixture } from '../competitions/daily.ts';
import { type Draft, END } from '../engine/draft.ts';
import type { Start } from '../engine/engine.ts';
import { hasMoves, type Session } from '../engine/session.ts';
import { slotId } from '../engine/slots.ts';
import type { Choices, Game, Needs } from '../sdk/game.ts';
import type { Button, Form } from '../sdk/screen.ts';
import { ownedBy } from '../store/ownership.ts';
import type { Transaction } from '../store/store.ts';
import type { Table } from '../store/table.ts';
import { type Locale, labelIn, nameIn } from '../text/catalogue.ts';
import { isLanguage, type Language } from '../text/languages.ts';
import { lines } from '../text/markdown.ts';
import { Builtin, type PendingControl, panelControlId, pendingControlId, resumeButton } from './controls.ts';
import { changeDisplay, displayOf } from './display.ts';
import { confirmation } from './frame.ts';
import {
  actorOf,
  authorityOf,
  CHAT,
  type ChatParts,
  type Interaction,
  inPanel,
  privately,
  type Reply,
  say,
} from './interaction.ts';
import { asksFor, isPageOnly, linkScreen } from './live.ts';
import { whyWrongChannel } from './permissions.ts';
import { text } from './text.ts';
import { filledIn } from './typed.ts';
import { findGame, heading, questionBefore, wordingOf } from './wording.ts';

/** A game that a player has asked for. */
export interface Launch {
  game: string;
  choices: Choices;
  /** Of the game that this one is the live form of. */
  locale?: Locale;
  /** Of anyone the choices mention. */
  names?: Record<PlayerId, string>;
  /** To the game's start form. */
  answers?: Record<string, string> | undefined;
  /** What the start form is to open with, after those answers were refused. */
  typed?: Record<string, string>;
  /** The game takes the place of the private message that was pressed. */
  inPlace?: boolean;
  /** A competition's game. A server's limits on channels and modes don't apply to it. */
  fixture?: Fixture;
  /** The finished game whose message this one takes over. */
  follows?: { sessionId: string; post: number } | undefined;
}

/** Stored because it would not fit in a control's id. */
interface PendingStart {
  start: Launch;
  player: PlayerId;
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

type Obstacle =
  | { kind: 'refused'; why: Phrase; isAboutAnswers?: boolean }
  | { kind: 'form'; form: Form }
  | { kind: 'taken'; holder: Session }
  | { kind: 'duplicate' };

/** Thrown to abandon the transaction, so that cards dealt for a game that doesn't start go back in the deck. */
class NotStarted extends Error {
  readonly obstacle: Obstacle;

  constructor(obstacle: Obstacle) {
    super(obstacle.kind);
    this.obstacle = obstacle;
  }
}

function refused(why: Phrase): NotStarted {
  return new NotStarted({ kind: 'refused', why });
}

/** `replaces` is a game that the player has chosen to end for this one. */
export async function startGame(
  parts: ChatParts,
  interaction: Interaction,
  launch: Launch,
  replaces?: string,
): Promise<Reply[]> {
  const { locale } = interaction;
  const wrongChannel = !launch.fixture && whyWrongChannel(interaction);
  if (wrongChannel) return privately(wrongChannel);

  const started = await tryToStart(parts, interaction, launch, replaces);
  switch (started.kind) {
    case 'started':
      return [
        ...(await linkIfLive(parts, interaction, started.session)),
        ...postStarted(parts, interaction, launch, started),
      ];
    case 'duplicate':
      return [];
    case 'refused': {
      const { answers, ...unanswered } = launch;
      if (!answers || !started.isAboutAnswers) return privately(say(started.why, locale));
      const id = await savePending(parts, interaction, { ...unanswered, typed: answers }, replaces, true);
      return privately(say(started.why, locale), { id, label: text.in(locale)('reopenForm') });
    }
    case 'form': {
      const id = await savePending(parts, interaction, launch, replaces, true);
      return [{ kind: 'form', id, form: filledIn(started.form, launch.typed) }];
    }
    case 'taken':
      if (isPageOnly(parts, started.holder))
        return rejoinOrReplace(parts, interaction, launch, started.holder, replaces);
      return started.holder.origin
        ? resumeAttempt(parts, interaction, started.holder.id, launch.inPlace)
        : clearOrOfferSlot(parts, interaction, launch, started.holder.id, replaces);
  }
}

/** Start over was pressed or confirmed, or a game's start form was asked for again or submitted. */
export async function continueStart(
  parts: ChatParts,
  interaction: Interaction,
  control: PendingControl,
  answers?: Record<string, string>,
): Promise<Reply[]> {
  const { player, location, locale } = interaction;
  const t = text.in(locale);
  const pending = await parts.store.get(pendingStarts, control.key);
  if (pending?.player !== player.id || pending.channelId !== location.channelId) return privately(t('unknownControl'));

  const { start, replaces } = pending;
  const mustAsk = replaces !== undefined && !control.isConfirmed && !answers;
  const doomed = mustAsk ? await parts.engine.edit(replaces, (draft) => draft.stopBy(actorOf(interaction))) : undefined;
  if (doomed?.result && !doomed.session.ending) {
    const question = `${questionBefore(doomed.result, parts, doomed.session, locale)} ${t('askToStartOver')}`;
    const yes = { id: pendingControlId({ ...control, isConfirmed: true }), label: t('confirmStartOver') };
    return inPanel(confirmation(question, yes, doomed.session.id, locale));
  }
  return startGame(parts, interaction, { ...start, answers: answers ?? start.answers }, replaces);
}

/** Retires the buttons of the game's present message. Follow it with `repostGame`. */
export function moveToNewMessage(draft: Draft, key: string): void {
  changeDisplay(draft, { post: displayOf(draft.session).post + 1, postedBy: key, dismissed: false }, { redraw: true });
}

export function repostGame(session: Session, inPlace = false): Reply[] {
  const retire = {
    kind: 'retire',
    message: displayOf(session).message,
    text: text.in(session.locale)('moved'),
  } as const;
  return [{ kind: 'post', session, inPlace, next: ({ id }) => (id === retire.message?.id ? [] : [retire]) }];
}

interface Started {
  kind: 'started';
  session: Session;
  guest: PlayerId | undefined;
}

async function tryToStart(
  parts: ChatParts,
  interaction: Interaction,
  launch: Launch,
  replaces?: string,
): Promise<Started | Obstacle> {
  const game = findGame(parts, launch.game);
  if (!game) return { kind: 'refused', why: text.phrase('unknownControl') };
  try {
    return await parts.store.transact((tx) => startWithin(tx, parts, interaction, game, launch, replaces));
  } catch (error) {
    if (error instanceof NotStarted) return error.obstacle;
    throw error;
  }
}

async function startWithin(
  tx: Transaction,
  { engine }: ChatParts,
  interaction: Interaction,
  game: Game,
  { choices, names, answers, fixture, follows, locale: inherited }: Launch,
  replaces: string | undefined,
): Promise<Started> {
  const { key, player, location, locale, isAlone, settings } = interaction;
  const isPrivate = choices.private === true;
  const checkNeeds = async ({ mode, access, needsOthers, guest }: Needs, overlooked?: string) => {
    if (!fixture && !isModeOn(settings, game.id, mode)) throw refused(whyModeIsOff(game, mode, interaction));
    if (needsOthers && isAlone) throw refused(text.phrase('needsOthers'));
    const wanted = {
      game: game.id,
      access: isPrivate ? 'personal' : access,
      location,
      origin: fixture?.origin ?? null,
    } as const;
    const holder = await engine.holderOf(slotId({ ...wanted, starter: player.id }), tx);
    if (holder && holder.id !== overlooked) throw new NotStarted({ kind: 'taken', holder });
    // Two players who both ask for a rematch want one game.
    const guests = guest && (await engine.holderOf(slotId({ ...wanted, starter: guest }), tx));
    if (guests && player.id in guests.names) throw new NotStarted({ kind: 'taken', holder: guests });
  };

  if (await engine.load(key, tx)) throw new NotStarted({ kind: 'duplicate' });
  if (follows) {
    const handedOver = await engine.editWithin(tx, follows.sessionId, (draft) => {
      const isCurrent = displayOf(draft.session).post === follows.post;
      // With its post number moved on, a late press on the old game can't draw over the new one.
      if (isCurrent) changeDisplay(draft, { post: follows.post + 1, postedBy: key, message: null });
      return isCurrent;
    });
    if (!handedOver?.result) throw refused(text.phrase('alreadyFollowed'));
  }

  const asking = !answers && !fixture && game.chat.startForm?.(choices, locale);
  if (asking) {
    // The old game stands until the form is sent, since the player may close it or have their answers refused.
    await checkNeeds(asking, replaces);
    throw new NotStarted({ kind: 'form', form: asking.form });
  }

  const setting = {
    location,
    isPrivate,
    locale: chosenLanguage(game, choices) ?? inherited ?? (isPrivate ? locale : interaction.publicLocale),
  };
  const asker = { game: game.id, player: player.id, authority: authorityOf(interaction), ...setting };
  const planned = fixture
    ? ok(fixture)
    : await engine.plan(tx, asker, {
        choices: await withDefaults(tx, settings, game, choices),
        answers: answers ?? {},
      });
  if (!planned.ok) throw new NotStarted({ kind: 'refused', why: planned, isAboutAnswers: true });
  const plan: Fixture & Needs = planned.value;
  await checkNeeds(plan);

  const { guest } = plan;
  const seats: Start['seats'] = guest ? [player, { id: guest, name: names?.[guest] ?? '' }] : [player];
  const started = await engine.start(tx, { ...plan, id: key, game: game.id, seats, ...setting, choices }, CHAT);
  if (!started.ok) throw refused(started);
  return { kind: 'started', session: started.value, guest };
}

function chosenLanguage({ options = {} }: Game, choices: Choices): Language | undefined {
  return Object.entries(options)
    .map(([name, { type }]) => type === 'language' && choices[name])
    .find(isLanguage);
}

function whyModeIsOff({ id, modes }: Game, mode: string, { settings, locale }: Interaction): Phrase {
  const others = Object.keys(modes).filter((each) => isModeOn(settings, id, each));
  const off = { game: { code: `${id}.title` }, mode: labelIn(mode, locale) };
  return others.length === 0
    ? text.phrase('modeOff', off)
    : text.phrase('modeOffTryAnother', { ...off, others: others.map((each) => nameIn(each, locale)).join(', ') });
}

/** The link comes before the game's message, as the answer to what the player asked. */
async function linkIfLive(parts: ChatParts, interaction: Interaction, session: Session): Promise<Reply[]> {
  return isPageOnly(parts, session) ? privately(await linkScreen(parts, interaction, session)) : [];
}

/** Asking again is how a player gets a new link. A game that never began isn't worth a question before it is replaced. */
async function rejoinOrReplace(
  parts: ChatParts,
  interaction: Interaction,
  launch: Launch,
  holder: Session,
  replaces?: string,
): Promise<Reply[]> {
  if (replaces === undefined && asksFor(parts, holder, launch.choices))
    return privately(await linkScreen(parts, interaction, holder));
  return clearOrOfferSlot(parts, interaction, launch, holder.id, hasMoves(holder) ? replaces : holder.id);
}

function postStarted(parts: ChatParts, interaction: Interaction, launch: Launch, { session, guest }: Started): Reply[] {
  const undo = () => undoStart(parts, session.id, launch);
  const playAloneInstead = async (): Promise<Reply[]> => {
    const alone = { ...launch, choices: { ...launch.choices, private: true } };
    const anyMode = { ...interaction, settings: null };
    const started = await tryToStart(parts, anyMode, alone);
    if (started.kind === 'taken') return clearOrOfferSlot(parts, interaction, alone, started.holder.id);
    return started.kind === 'started' ? postStarted(parts, interaction, alone, started) : [];
  };
  return [
    {
      kind: 'post',
      session,
      ping: guest,
      inPlace: launch.inPlace || launch.follows !== undefined,
      onFailure: undo,
      async next(message) {
        if (!message.isPrivate || session.access === 'personal') return [];
        // Discord has hidden a game that is meant for others, and it would hold the channel's slot unseen.
        await undo();
        const retire = { kind: 'retire', message, text: text.in(interaction.locale)('forcedPrivate') } as const;
        return [retire, ...(await playAloneInstead())];
      },
    },
  ];
}

/** For a game whose first message never arrived. A competition's stays, since its puzzle may have been seen. */
function undoStart({ engine, store }: ChatParts, id: string, { follows }: Launch): Promise<void> {
  return store.transact(async (tx) => {
    const discardIfUntouched = (draft: Draft) => {
      if (draft.session.viewVersion === 0 && !draft.session.origin) draft.discard();
      return draft.fate === 'discarded';
    };
    const undone = await engine.editWithin(tx, id, discardIfUntouched, { source: CHAT });
    if (undone?.result && follows)
      await engine.editWithin(tx, follows.sessionId, (draft) => changeDisplay(draft, { post: follows.post }));
  });
}

/** There is one attempt, so asking again shows the one already made. */
async function resumeAttempt(
  { engine }: ChatParts,
  { key, locale }: Interaction,
  id: string,
  inPlace?: boolean,
): Promise<Reply[]> {
  const moveOnce = (draft: Draft) => {
    const isDuplicate = displayOf(draft.session).postedBy === key;
    if (!isDuplicate) moveToNewMessage(draft, key);
    return !isDuplicate;
  };
  const edited = await engine.edit(id, moveOnce, { source: CHAT });
  if (!edited) return privately(text.in(locale)('unknownControl'));
  return edited.result ? repostGame(edited.session, inPlace) : [];
}

/** The slot's game may turn out to have expired, or be the one that the player chose to end. If not, they choose. */
async function clearOrOfferSlot(
  parts: ChatParts,
  interaction: Interaction,
  launch: Launch,
  holderId: string,
  replaces?: string,
): Promise<Reply[]> {
  const { key, player, locale } = interaction;
  const edited = await parts.engine.edit(holderId, async (draft) => {
    if (holderId === replaces) await draft.act(actorOf(interaction), END, { key });
    return draft.stopBy(actorOf(interaction));
  });
  if (!edited || edited.session.ending) return startGame(parts, interaction, launch);

  const t = text.in(locale);
  const { session: holder, result: stop } = edited;
  const buttons: Button[] = [resumeButton(holder.id, locale)];
  if (stop) {
    buttons.push(
      {
        id: await savePending(parts, interaction, { ...launch, follows: undefined }, holder.id),
        label: t('startOver'),
      },
      { id: panelControlId(holder.id, Builtin.askToGiveUp), label: t('endIt'), style: 'danger' },
    );
  }
  const name = wordingOf(holder, locale).name(holder.starter);
  const whose = holder.access === 'invitation' ? 'theyHaveGameWithYou' : 'theyHaveGame';
  const offer = lines(
    holder.starter === player.id ? t('youHaveGame') : t(whose, { name }),
    `**${heading(parts, holder.game, locale)}** · ${labelIn(holder.mode, locale)}`,
  );
  return privately(offer, ...buttons);
}

/** Gives the id of a control that carries on with the start. */
async function savePending(
  { store, clock }: ChatParts,
  interaction: Interaction,
  start: Launch,
  replaces?: string,
  isConfirmed = false,
): Promise<string> {
  const { key, player, location } = interaction;
  const pending = { start, player: player.id, channelId: location.channelId, replaces, expiresAt: clock() + DAY };
  await store.transact(async (tx) => tx.put(pendingStarts, key, pending));
  return pendingControlId({ key, isConfirmed });
}
