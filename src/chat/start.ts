/**
 * From a slash command or a button to a posted game. A start may be refused, may first need a form, or may find its slot
 * taken; the last two are stored as a pending start, which a later press or form carries on with.
 */
import { type Draft, END } from '../engine/draft.ts';
import { hasMoves, type Session } from '../engine/session.ts';
import type { Button } from '../sdk/screen.ts';
import { lines } from '../text/markdown.ts';
import { Builtin, type PendingControl, panelControlId, pendingControlId, resumeButton } from './controls.ts';
import { displayOf } from './display.ts';
import { confirmation } from './frame.ts';
import {
  actorOf,
  CHAT,
  type ChatParts,
  type Interaction,
  inPanel,
  privately,
  type Reply,
  type Subject,
  say,
} from './interaction.ts';
import { type Launch, type Started, tryToStart, undoStart } from './launch.ts';
import { asksFor, isPageOnly, linkScreen } from './live.ts';
import { readPending, savePending } from './pending-start.ts';
import { whyWrongChannel } from './permissions.ts';
import { moveToNewMessage, repostGame } from './repost.ts';
import { text } from './text.ts';
import { filledIn } from './typed.ts';
import { questionBefore, titleOf, wordingOf } from './wording.ts';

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
  const { locale } = interaction;
  const t = text.in(locale);
  const pending = await readPending(parts, interaction, control.key);
  if (!pending) return privately(t('unknownControl'));

  const { start, replaces } = pending;
  const mustAsk = replaces !== undefined && !control.isConfirmed && !answers;
  const doomed = mustAsk ? await parts.engine.edit(replaces, (draft) => draft.stopBy(actorOf(interaction))) : undefined;
  if (doomed?.result && !doomed.session.ending) {
    const question = `${questionBefore(doomed.result, parts, doomed.session, locale)} ${t('askToStartOver')}`;
    const yes = { id: pendingControlId({ ...control, isConfirmed: true }), label: t('confirmStartOver') };
    return inPanel(confirmation(question, yes, doomed.session.id, locale));
  }
  const replies = await startGame(parts, interaction, { ...start, answers: answers ?? start.answers }, replaces);
  const isAnswered = replaces !== undefined && replies.some(({ kind }) => kind === 'post');
  // Or the question would stay above the new game, with its red button.
  return isAnswered ? [...replies, { kind: 'clear', subject: offerAbout(replaces) }] : replies;
}

function offerAbout(holderId: string): Subject {
  return { sessionId: holderId, panel: 'offer' };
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
    `**${titleOf(parts, holder, locale)}**`,
  );
  return [{ ...privately(offer, ...buttons)[0], subject: offerAbout(holder.id) }];
}
