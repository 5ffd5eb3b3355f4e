/**
 * A press on a game, in one trip to the engine. Inside the transaction, `interpret` works out what the press asks for
 * and plays it. `pressGame` then makes the one decision about how to answer: what goes back through the interaction,
 * and by which route the game's own message is brought up to date.
 */
import { isRefusal, type Phrase } from '../base/result.ts';
import { type Instant, SECOND } from '../base/time.ts';
import { isBlocked } from '../community/settings.ts';
import type { Draft } from '../engine/draft.ts';
import type { Session } from '../engine/session.ts';
import type { Button } from '../sdk/screen.ts';
import { type Answer, type Pressing, pressBuiltin } from './builtins.ts';
import { Builtin, formId, type GameControl, resumeButton } from './controls.ts';
import { changeDisplay, displayOf, type GameMessage, hasLiveToken } from './display.ts';
import { panelScreen } from './frame.ts';
import { actorOf, CHAT, type ChatParts, type Interaction, inPanel, privately, type Reply, say } from './interaction.ts';
import { repostGame, startGame } from './start.ts';
import { engineText, text } from './text.ts';
import { describeEvents, findGame, wordingOf } from './wording.ts';

export interface GamePress {
  control: GameControl;
  /** Present when a form was submitted. */
  answers: Record<string, string> | undefined;
  /** The message that was pressed, with this press's token. */
  message: GameMessage;
  /** When Discord last drew it. */
  seenAt: Instant;
  /** Whether it shows an older version than this, and no redraw is on its way. */
  isBehind(session: Session): boolean;
}

const DOUBLE_PRESS_MS = 5 * SECOND;

export async function pressGame(parts: ChatParts, interaction: Interaction, press: GamePress): Promise<Reply[]> {
  const edited = await parts.engine.edit(
    press.control.sessionId,
    async (draft) => {
      const before = draft.session;
      const answer = await interpret(parts, interaction, press, draft);
      const { post, message } = displayOf(draft.session);
      const isOnGame = press.control.post === post;
      // With its token expired, a private game's message can be edited only by answering this press with it.
      const isOnlyWayIn = isOnGame && answer.kind === 'private' && !hasLiveToken(message, parts.clock());
      // Answering with a redraw leaves a token that can edit the message for the next 15 minutes.
      const keepsToken = draft.session !== before && (isOnlyWayIn || (isOnGame && answer.kind === 'redraw'));
      if (keepsToken) changeDisplay(draft, { message: press.message });
      return { answer, isOnGame, isOnlyWayIn, keepsToken };
    },
    { sentAt: interaction.sentAt, source: CHAT },
  );
  if (!edited) return privately(engineText.in(interaction.locale)('gone'));

  const { session } = edited;
  const { answer, isOnGame, isOnlyWayIn, keepsToken } = edited.result;
  if (answer.kind === 'redraw') return [{ ...answer, session }];
  if (answer.kind === 'repost') return repostGame(session);
  if (answer.kind === 'start') return startGame(parts, interaction, answer.launch);

  const replies = answer.kind === 'duplicate' ? [] : [answer];
  // A crash between saving and showing leaves a message behind its game, with buttons that would be refused for ever.
  if (!edited.redraw && !keepsToken && !(isOnGame && press.isBehind(session))) return replies;
  if (isOnlyWayIn) return [{ kind: 'redraw', session, focus: null }, ...replies];
  return [...replies, { kind: 'update', session, mayPostCopy: answer.kind !== 'form' && answer.kind !== 'duplicate' }];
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
  const pressing: Pressing = { interaction, game, draft, control, act, tell };

  const posting = { key: `${control.name}/${press.message.id}`, at: parts.clock() };
  const posts = control.name === Builtin.resume || control.name === Builtin.share;
  const { lastPosting } = display;
  const turnedAway = turnAway(pressing);
  if (turnedAway) return turnedAway;
  if (posts && lastPosting?.key === posting.key && posting.at - lastPosting.at < DOUBLE_PRESS_MS) {
    return tell(text.phrase('justPosted'));
  }
  const answer = (await pressBuiltin(pressing)) ?? (await pressOwn(parts, pressing, press.answers));
  if (answer.kind === 'repost' || answer.kind === 'public') changeDisplay(draft, { lastPosting: posting });
  return answer;
}

/** Why this player, in this channel, may not use this control at all. */
function turnAway({ interaction, draft: { session }, control, tell }: Pressing): Answer | null {
  const { player, location, locale } = interaction;
  const { game, access, starter, isPrivate, ending } = session;
  const forAnyone: string[] = isPrivate
    ? []
    : [Builtin.help, Builtin.more, Builtin.asText, Builtin.askToGiveUp, Builtin.keepPlaying, Builtin.end];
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

/** A press on one of the game's own controls. */
async function pressOwn(
  { clock, workers }: ChatParts,
  pressing: Pressing,
  answers: GamePress['answers'],
): Promise<Answer> {
  const { interaction, game, draft, control, act, tell } = pressing;
  const { key, player, locale } = interaction;
  const { id, state, intro, ending, origin, isPrivate } = draft.session;
  const { name, argument, stage, post } = control;
  const finished = engineText.phrase('finished');
  const outdated = text.phrase('outdated');
  if (intro) return tell(ending ? finished : engineText.phrase('notBegun'));
  const view = game.rules.view(state, player.id);
  if (stage !== null && stage !== game.chat.stage(view)) return tell(ending ? finished : outdated);

  const intent = await game.chat.read({ name, argument, answers }, view, {
    player: player.id,
    now: clock(),
    locale,
    workers,
  });
  const showPanel = (panel: string): Answer => {
    const screen = panelScreen(game, draft.session, player.id, panel, locale);
    return screen ? { kind: post === null ? 'panel' : 'private', screen } : tell(outdated);
  };

  if (isRefusal(intent)) return tell(intent);
  if ('form' in intent) {
    if (answers) return tell(outdated);
    if (intent.onOpen !== undefined) await act(intent.onOpen);
    return { kind: 'form', id: formId(key, control), form: intent.form };
  }
  if ('next' in intent) {
    if (!ending || origin) return tell(outdated);
    const follows = post === null ? undefined : { sessionId: id, post };
    return { kind: 'start', launch: { game: game.id, choices: { ...intent.next, private: isPrivate }, follows } };
  }
  if ('focus' in intent) {
    if (ending) return tell(finished);
    return post === null ? tell(outdated) : { kind: 'redraw', focus: intent.focus };
  }
  if (!('command' in intent)) return showPanel(intent.panel);

  const played = await act(intent.command);
  if (!played.ok) return tell(played);
  const wording = wordingOf(draft.session, locale);
  const toldTo = (to?: string) =>
    describeEvents(
      game,
      wording,
      played.value.filter((event) => event.to === to),
    );
  const secret = toldTo(player.id);
  if (post !== null) return secret ? privately(secret)[0] : { kind: 'redraw', focus: null };
  if (intent.panel) return showPanel(intent.panel);
  return inPanel(secret || toldTo(undefined) || text.in(locale)('acknowledged'))[0];
}
