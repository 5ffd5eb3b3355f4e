/**
 * A press on a game, in one trip to the engine. Inside the transaction, `interpret` works out what the press asks for
 * and plays it. `pressGame` then makes the one decision about how to answer: what goes back through the interaction,
 * and by which route the game's own message is brought up to date.
 */

import type { Phrase } from '../base/result.ts';
import { type Instant, SECOND } from '../base/time.ts';
import { isBlocked } from '../community/settings.ts';
import type { Draft } from '../engine/draft.ts';
import type { Session } from '../engine/session.ts';
import { type Button, notice, type Screen } from '../sdk/screen.ts';
import { timestamp } from '../text/markdown.ts';
import { workersFor } from '../workers/task.ts';
import { type Answer, type Pressing, pressBuiltin } from './builtins.ts';
import { Builtin, formId, type GameControl, isBuiltin, panelControlId, resumeButton } from './controls.ts';
import { changeDisplay, displayOf, type GameMessage, hasLiveToken } from './display.ts';
import {
  actorOf,
  authorityOf,
  CHAT,
  type ChatParts,
  type Interaction,
  privately,
  type Reply,
  say,
} from './interaction.ts';
import { linkScreen, openHere, sayingGameIsNew } from './live.ts';
import { pressOwn, reopenForm } from './own-controls.ts';
import { repostGame } from './repost.ts';
import { startGame } from './start.ts';
import { engineText, text } from './text.ts';
import { keepTyped } from './typed.ts';
import { findGame, sealedUntil } from './wording.ts';

interface GamePress {
  control: GameControl;
  /** Present when a form was submitted. */
  answers: Record<string, string> | undefined;
  /** Present for a select. */
  values?: string[] | undefined;
  /** The message that was pressed, with this press's token. */
  message: GameMessage;
  /** When Discord last drew it. */
  seenAt: Instant;
  /** It came so soon after another tap on the same spot that the player can't have chosen it. */
  isSecondTap: boolean;
  /** Whether it shows an older version than this, and no redraw is on its way. */
  isBehind(session: Session): boolean;
}

const DOUBLE_PRESS_MS = 5 * SECOND;
/** The built-in buttons that only show something, which does no harm if it wasn't meant. */
const ONLY_SHOWING: string[] = [Builtin.help, Builtin.more, Builtin.asText, Builtin.askToGiveUp, Builtin.keepPlaying];

export async function pressGame(parts: ChatParts, interaction: Interaction, press: GamePress): Promise<Reply[]> {
  const atOnce = parts.engine.isBusy(press.control.sessionId) && (await formAtOnce(parts, interaction, press));
  if (atOnce) return atOnce;

  const edited = await parts.engine.edit(
    press.control.sessionId,
    async (draft) => {
      const before = draft.session;
      const answer = await interpret(parts, interaction, press, draft);
      const hasChanged = draft.session !== before;
      const { post, message } = displayOf(draft.session);
      const isOnGame = press.control.post === post;
      // With its token expired, a private game's message can be edited only by answering this press with it.
      const isOnlyWayIn =
        isOnGame && (answer.kind === 'private' || answer.kind === 'retype') && !hasLiveToken(message, parts.clock());
      // Answering with a redraw leaves a token that can edit the message for the next 15 minutes.
      const keepsToken = hasChanged && (isOnlyWayIn || (isOnGame && answer.kind === 'redraw'));
      if (keepsToken) changeDisplay(draft, { message: press.message });
      return { answer, hasChanged, isOnGame, isOnlyWayIn, keepsToken, replaced: keepsToken ? message : null };
    },
    { sentAt: interaction.sentAt, source: CHAT },
  );
  if (!edited) return privately(engineText.in(interaction.locale)('gone'));

  const { session } = edited;
  const { answer, hasChanged, isOnGame, isOnlyWayIn, keepsToken, replaced } = edited.result;
  if (answer.kind === 'redraw') return [{ kind: 'redraw', session, focus: answer.focus, replaced }];
  if (answer.kind === 'repost') return repostGame(session);
  if (answer.kind === 'start') {
    const started = await startGame(parts, interaction, answer.launch);
    const leavesGameOpen = press.control.name === Builtin.live && !session.ending;
    return leavesGameOpen ? sayingGameIsNew(started, interaction.locale) : started;
  }

  const isPanelMove = answer.kind === 'panel' && hasChanged && press.message.isPrivate && !isBuiltin(press.control);
  const replies = isPanelMove
    ? [
        {
          ...answer,
          move: { sessionId: session.id, messageId: press.message.id, isSpent: !hasControls(answer.screen) },
        },
      ]
    : await repliesFor(parts, interaction, press.control, session, answer);
  // A crash between saving and showing leaves a message behind its game, with buttons that would be refused for ever.
  if (!edited.redraw && !keepsToken && !(isOnGame && press.isBehind(session))) return replies;
  if (isOnlyWayIn) return [{ kind: 'redraw', session, focus: null, replaced }, ...replies];
  return [...replies, { kind: 'update', session, mayPostCopy: answer.kind !== 'form' && answer.kind !== 'duplicate' }];
}

/**
 * A form can't be deferred, so in a crowd it must not wait for other players' commits. It opens from the session as last
 * saved, and whatever opening it tells the game follows in its turn. Null if the press is anything but that.
 */
async function formAtOnce(
  parts: ChatParts,
  interaction: Interaction,
  { control, answers, values }: GamePress,
): Promise<Reply[] | null> {
  const { engine, clock, workers } = parts;
  const { key, player, location, locale, sentAt } = interaction;
  const { sessionId, post, stage, name, argument } = control;
  if (answers || isBuiltin(control)) return null;
  const session = await engine.load(sessionId);
  const game = session && findGame(parts, session.game);
  if (!game || session.access !== 'shared' || session.intro || session.ending) return null;
  if (location.channelId !== session.location.channelId || post !== displayOf(session).post) return null;

  const view = game.rules.view(session.state, player.id);
  if (stage !== null && stage !== game.chat.stage(view)) return null;
  const intent = await game.chat.read({ name, argument, values }, view, {
    player: player.id,
    authority: authorityOf(interaction),
    focus: null,
    now: clock(),
    locale,
    workers: workersFor(workers, player.id),
  });
  if (!('form' in intent)) return null;
  const form = { kind: 'form', id: formId(key, control), form: intent.form } as const;
  if (intent.onOpen === undefined) return [form];
  const work = engine.act(sessionId, actorOf(interaction), intent.onOpen, { key, sentAt });
  // Its failure is reported once the form has gone.
  work.catch(() => {});
  return [form, { kind: 'finish', work }];
}

async function repliesFor(
  parts: ChatParts,
  interaction: Interaction,
  { sessionId, name }: GameControl,
  session: Session,
  answer: Exclude<Answer, { kind: 'redraw' | 'repost' | 'start' }>,
): Promise<Reply[]> {
  const { player, locale } = interaction;
  if (answer.kind === 'link')
    return [
      { kind: 'private', screen: await linkScreen(parts, interaction, session), subject: { sessionId, panel: name } },
    ];
  if (answer.kind === 'openHere') return openHere(parts, interaction, session);
  if (answer.kind === 'duplicate') return [];
  if (answer.kind === 'retype') {
    await keepTyped(parts, player.id, answer.typed);
    const reopen = { id: panelControlId(sessionId, Builtin.reopenForm), label: text.in(locale)('reopenForm') };
    return [{ kind: 'private', screen: notice(say(answer.why, locale), reopen), subject: { sessionId, panel: null } }];
  }
  if (answer.kind !== 'private') return [answer];
  const isPanel = hasControls(answer.screen);
  // The list of daily puzzles is about no one game, and may become another game's message.
  if (isPanel && name === Builtin.again) return [answer];
  return [{ ...answer, subject: { sessionId, panel: isPanel ? name : null } }];
}

function hasControls({ parts }: Screen): boolean {
  return parts.some(
    (part) =>
      typeof part === 'object' &&
      (Array.isArray(part) ? part.length > 0 : part.kind !== 'picture' && part.kind !== 'web-picture'),
  );
}

async function interpret(parts: ChatParts, interaction: Interaction, press: GamePress, draft: Draft): Promise<Answer> {
  const { session } = draft;
  const { key, locale, player, location, sentAt } = interaction;
  const display = displayOf(session);
  if (display.postedBy === key || draft.hasHeard(key)) return { kind: 'duplicate' };

  const tell = (phrase: Phrase, ...buttons: Button[]) => privately(say(phrase, locale), ...buttons)[0];
  const { serverId } = session.location;
  if (serverId && serverId !== location.serverId && isBlocked(await parts.settings.get(serverId), player.id)) {
    return tell(text.phrase('blockedThere'));
  }
  const game = findGame(parts, session.game);
  if (!game) return tell(text.phrase('removed'));

  // What was being typed when someone resumed the game still counts, as if it came from a private screen.
  const wasOvertaken = press.answers && press.control.post !== display.post && !session.ending;
  const control = wasOvertaken ? { ...press.control, post: null } : press.control;
  const act = (command: unknown) => draft.act(actorOf(interaction), command, { key, sentAt, seenAt: press.seenAt });
  const pressing: Pressing = { parts, interaction, game, draft, control, act, tell };

  const posting = { key: `${control.name}/${press.message.id}`, at: parts.clock() };
  const posts = control.name === Builtin.resume || control.name === Builtin.share;
  const { lastPosting } = display;
  const turnedAway = turnAway(pressing);
  if (turnedAway) return turnedAway;
  if (press.isSecondTap && isBuiltin(control) && !ONLY_SHOWING.includes(control.name)) return { kind: 'ignore' };
  const hiddenUntil = sealedUntil(session, parts.clock());
  if (hiddenUntil && (!isBuiltin(control) || control.name === Builtin.asText))
    return privately(text.in(locale)('sealed', { when: timestamp(hiddenUntil, 'R') }))[0];
  if (control.name === Builtin.reopenForm) return reopenForm(pressing);
  if (posts && lastPosting?.key === posting.key && posting.at - lastPosting.at < DOUBLE_PRESS_MS) {
    return tell(text.phrase('justPosted'));
  }
  const answer = (await pressBuiltin(pressing)) ?? (await pressOwn(pressing, press));
  if (answer.kind === 'repost' || answer.kind === 'public') changeDisplay(draft, { lastPosting: posting });
  return answer;
}

/** Why this player, in this channel, may not use this control at all. */
function turnAway({ interaction, draft: { session }, control, tell }: Pressing): Answer | null {
  const { player, location, locale } = interaction;
  const { game, access, starter, isPrivate, ending } = session;
  const forAnyone = isPrivate ? [] : [...ONLY_SHOWING, Builtin.end, Builtin.live, Builtin.openHere];
  if (access === 'personal' && player.id !== starter && !forAnyone.includes(control.name)) {
    const name = session.names[starter] ?? '';
    return tell(isPrivate ? text.phrase('belongsToAnother', { game }) : text.phrase('belongsTo', { name, game }));
  }
  if (access !== 'personal' && location.channelId !== session.location.channelId && control.name !== Builtin.resume) {
    return tell(text.phrase('otherChannel'));
  }

  const { post, postedBy, message } = displayOf(session);
  if (control.post === null || control.post === post) return null;
  if (!ending) return tell(text.phrase('moved'), resumeButton(session.id, locale));
  // A finished game with no message has given it to the next game, which a crash may have kept from showing.
  return message
    ? tell(text.phrase('finishedElsewhere'))
    : tell(text.phrase('nextHasBegun'), resumeButton(postedBy, locale));
}
