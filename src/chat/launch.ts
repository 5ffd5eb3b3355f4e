/** The transaction that starts a game, or finds what stands in its way. `start.ts` tells the player which. */
import type { PlayerId } from '../base/player.ts';
import { ok, type Phrase } from '../base/result.ts';
import { isModeOn, withDefaults } from '../community/settings.ts';
import type { Fixture } from '../competitions/daily.ts';
import type { Draft } from '../engine/draft.ts';
import type { Start } from '../engine/engine.ts';
import type { Session } from '../engine/session.ts';
import { slotId } from '../engine/slots.ts';
import type { Choices, Game, Needs } from '../sdk/game.ts';
import type { Form } from '../sdk/screen.ts';
import type { Transaction } from '../store/store.ts';
import { type Locale, labelIn, nameIn } from '../text/catalogue.ts';
import { isLanguage, type Language } from '../text/languages.ts';
import { changeDisplay, displayOf } from './display.ts';
import { authorityOf, CHAT, type ChatParts, type Interaction } from './interaction.ts';
import { text } from './text.ts';
import { findGame } from './wording.ts';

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

export interface Started {
  kind: 'started';
  session: Session;
  guest: PlayerId | undefined;
}

export async function tryToStart(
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

/** For a game whose first message never arrived. A competition's stays, since its puzzle may have been seen. */
export function undoStart({ engine, store }: ChatParts, id: string, { follows }: Launch): Promise<void> {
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
