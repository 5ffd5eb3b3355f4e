/** The buttons that every game has, and what a press is given to work with. */
import { ok, type Phrase, type Result } from '../base/result.ts';
import { isChannelAllowed } from '../community/settings.ts';
import { dayOfPuzzle } from '../competitions/daily.ts';
import { BEGIN, type Draft, END } from '../engine/draft.ts';
import { isErased } from '../engine/session.ts';
import type { Game } from '../sdk/game.ts';
import type { GameEvent } from '../sdk/rules.ts';
import { type Button, notice, type Screen } from '../sdk/screen.ts';
import { dailyPage } from './competitions/daily.ts';
import { checkIn } from './competitions/tournament-match.ts';
import { Builtin, type GameControl, panelControlId } from './controls.ts';
import { changeDisplay, displayOf, linkTo } from './display.ts';
import { confirmation, helpScreen, moreScreen, shareScreen } from './frame.ts';
import { actorOf, type ChatParts, type Interaction, type Reply } from './interaction.ts';
import type { Launch } from './launch.ts';
import { liveOffer, text as liveText, playLiveButton } from './live.ts';
import { allowedChannels } from './permissions.ts';
import { moveToNewMessage } from './repost.ts';
import { engineText, text } from './text.ts';
import type { Typed } from './typed.ts';
import { questionBefore, wordingOf } from './wording.ts';

/** What a press has earned, before its changes are saved. */
export type Answer =
  | Extract<Reply, { kind: 'private' | 'panel' | 'public' | 'form' | 'ignore' }>
  /** A form was refused, and what was typed is worth keeping. */
  | { kind: 'retype'; why: Phrase; typed: Typed }
  | { kind: 'redraw'; focus: string | null }
  /** The game's message, afresh at the bottom of the channel. */
  | { kind: 'repost' }
  | { kind: 'start'; launch: Launch }
  /** A private link to the game's page. */
  | { kind: 'link' }
  /** The game's page, inside Discord. */
  | { kind: 'openHere' }
  /** Another process, or an earlier delivery, is answering it. */
  | { kind: 'duplicate' };

export interface Pressing {
  parts: ChatParts;
  interaction: Interaction;
  game: Game;
  draft: Draft;
  control: GameControl;
  /** Plays a command as the presser. */
  act(command: unknown): Promise<Result<GameEvent[]>>;
  /** A line for the presser alone. */
  tell(phrase: Phrase, ...buttons: Button[]): Answer;
}

/** Null if the control is one of the game's own. */
export async function pressBuiltin(pressing: Pressing): Promise<Answer | null> {
  const { parts, interaction, game, draft, control, act, tell } = pressing;
  const { session } = draft;
  const { locale, player } = interaction;
  const t = text.in(locale);
  const redraw: Answer = control.post === null ? tell(text.phrase('acknowledged')) : { kind: 'redraw', focus: null };
  const show = (screen: Screen): Answer => ({ kind: control.post === null ? 'panel' : 'private', screen });
  const inPlace = (line: string) => show(notice(line));

  const checkedIn = await checkIn(pressing);
  if (checkedIn) return checkedIn;

  switch (control.name) {
    case Builtin.help:
      return show(helpScreen(game, session.mode, locale));

    case Builtin.more:
      return session.intro
        ? tell(engineText.phrase('notBegun'))
        : show(moreScreen(game, session, player.id, locale, playLiveButton(parts, session, locale)));

    case Builtin.asText: {
      const words =
        !session.intro && game.chat.asText?.(game.rules.view(session.state, player.id), wordingOf(session, locale));
      return words ? inPlace(words) : tell(text.phrase('outdated'));
    }

    case Builtin.start: {
      const begun = await act(BEGIN);
      return begun.ok ? redraw : tell(begun);
    }

    case Builtin.askToGiveUp: {
      if (session.ending) return tell(engineText.phrase('finished'));
      const stop = draft.stopBy(actorOf(interaction));
      if (!stop) return tell(engineText.phrase('mayNotEnd'));
      const label = t(stop.cause === 'gave-up' ? 'confirmGiveUp' : 'confirmEnd');
      return show(
        confirmation(
          questionBefore(stop, parts, session, locale),
          { id: panelControlId(session.id, Builtin.end), label },
          session.id,
          locale,
        ),
      );
    }

    case Builtin.end: {
      const ended = await act(END);
      return ended.ok ? inPlace(t('gameOver')) : tell(ended);
    }

    case Builtin.keepPlaying:
      return inPlace(session.ending ? engineText.in(locale)('finished') : t('carryOn'));

    case Builtin.done:
      return putAway(pressing) ?? redraw;

    case Builtin.share: {
      const { settings, location, parentChannelId } = interaction;
      if (!isChannelAllowed(settings, location.channelId, parentChannelId))
        return { kind: 'private', screen: notice(t('sharedElsewhere', { channels: allowedChannels(settings) })) };
      const screen = shareScreen(game, session);
      return screen ? { kind: 'public', screen } : tell(text.phrase('nothingToShare'));
    }

    case Builtin.again:
      if (session.ending && dayOfPuzzle(session) !== null)
        return { kind: 'private', screen: await dailyPage(parts, interaction) };
      return playAgain(pressing);
    case Builtin.live:
      return playLive(pressing);
    case Builtin.openHere:
      return liveOffer(parts, session)?.game.id === session.game ? { kind: 'openHere' } : tell(liveText.phrase('off'));
    case Builtin.resume:
      return resume(pressing);
    default:
      return null;
  }
}

/** Null once the game's buttons have gone. A duel keeps them until both players are done with it. */
function putAway({ interaction: { player }, draft, tell }: Pressing): Answer | null {
  const { session } = draft;
  if (!session.ending) return tell(text.phrase('stillGoing'));
  const duellists = session.access === 'invitation' ? session.ending.outcome.map((result) => result.player) : [];
  const owners = duellists.length > 0 ? duellists.filter((each) => !isErased(each)) : [session.starter];
  if (!owners.includes(player.id)) return tell(text.phrase('onlyStarterDismisses'));

  const doneBy = [...new Set([...(displayOf(session).doneBy ?? []), player.id])];
  const isEveryoneDone = owners.every((owner) => doneBy.includes(owner));
  changeDisplay(draft, isEveryoneDone ? { dismissed: true } : { doneBy }, { redraw: isEveryoneDone });
  return isEveryoneDone ? null : tell(text.phrase('doneForYou'));
}

function playAgain({ interaction: { player }, game, draft: { session }, tell }: Pressing): Answer {
  if (!session.ending) return tell(text.phrase('stillGoing'));
  const changed = game.again?.(game.rules.view(session.state, player.id), session.choices, player.id);
  const choices = changed || ok(session.choices);
  if (!choices.ok) return tell(choices);
  const isGone = (value: string) => value in session.names && isErased(value);
  if (Object.values(choices.value).map(String).some(isGone)) return tell(text.phrase('playerLeft'));
  const launch = { game: game.id, choices: { ...choices.value, private: session.isPrivate }, names: session.names };
  return { kind: 'start', launch };
}

function playLive({ parts, interaction, game, draft: { session }, tell }: Pressing): Answer {
  const offer = liveOffer(parts, session);
  if (!offer) return tell(liveText.phrase('off'));
  if (offer.game.id === session.game) return { kind: 'link' };
  const choices = offer.choicesFrom?.(game.rules.view(session.state, interaction.player.id));
  const { isPrivate, locale } = session;
  return { kind: 'start', launch: { game: offer.game.id, choices: { ...choices, private: isPrivate }, locale } };
}

function resume({ interaction, draft, tell }: Pressing): Answer {
  const { session } = draft;
  // A competition's finished game can be called up again, to share it.
  if (session.ending && !session.origin) return tell(engineText.phrase('finished'));
  if (session.access !== 'personal' && interaction.location.channelId !== session.location.channelId) {
    if (!(interaction.player.id in session.names)) return tell(text.phrase('staysInChannel'));
    return { kind: 'private', screen: notice(text.in(interaction.locale)('staysAtLink', { link: linkTo(session) })) };
  }
  moveToNewMessage(draft, interaction.key);
  return { kind: 'repost' };
}
