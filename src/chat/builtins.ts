/** The buttons that every game has, and what a press is given to work with. */
import { ok, type Phrase, type Result } from '../base/result.ts';
import { BEGIN, type Draft, END } from '../engine/draft.ts';
import { isErased } from '../engine/session.ts';
import type { Game } from '../sdk/game.ts';
import type { GameEvent } from '../sdk/rules.ts';
import { type Button, notice, type Screen } from '../sdk/screen.ts';
import { Builtin, type GameControl, panelControlId } from './controls.ts';
import { changeDisplay, linkTo } from './display.ts';
import { helpScreen, moreScreen, shareScreen } from './frame.ts';
import { actorOf, type Interaction, type Reply } from './interaction.ts';
import { type Launch, moveToNewMessage } from './start.ts';
import { engineText, text } from './text.ts';
import { wordingOf } from './wording.ts';

/** What a press has earned, before its changes are saved. */
export type Answer =
  | Extract<Reply, { kind: 'private' | 'panel' | 'public' | 'form' }>
  | { kind: 'redraw'; focus: string | null }
  /** The game's message, afresh at the bottom of the channel. */
  | { kind: 'repost' }
  | { kind: 'start'; launch: Launch }
  /** Another process, or an earlier delivery, is answering it. */
  | { kind: 'duplicate' };

export interface Pressing {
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
  const { interaction, game, draft, control, act, tell } = pressing;
  const { session } = draft;
  const { locale, player } = interaction;
  const t = text.in(locale);
  const redraw: Answer = control.post === null ? tell(text.phrase('acknowledged')) : { kind: 'redraw', focus: null };
  const show = (screen: Screen): Answer => ({ kind: control.post === null ? 'panel' : 'private', screen });
  const inPlace = (line: string) => show(notice(line));

  switch (control.name) {
    case Builtin.help:
      return show(helpScreen(game, session.mode, locale));

    case Builtin.more:
      return session.intro ? tell(engineText.phrase('notBegun')) : show(moreScreen(game, session, player.id, locale));

    case Builtin.asText: {
      const words =
        !session.intro && game.chat.asText?.(game.rules.view(session.state, player.id), wordingOf(session, locale));
      return words ? inPlace(words) : tell(text.phrase('outdated'));
    }

    case Builtin.start: {
      const begun = await act(BEGIN);
      return begun.ok ? redraw : tell(begun);
    }

    case Builtin.askToGiveUp:
      if (session.ending) return tell(engineText.phrase('finished'));
      if (!draft.stopBy(actorOf(interaction))) return tell(engineText.phrase('mayNotEnd'));
      return tell(
        text.phrase('askToGiveUp'),
        { id: panelControlId(session.id, Builtin.end), label: t('confirmGiveUp'), style: 'danger' },
        { id: panelControlId(session.id, Builtin.keepPlaying), label: t('keepPlaying') },
      );

    case Builtin.end: {
      const ended = await act(END);
      return ended.ok ? inPlace(t('gameOver')) : tell(ended);
    }

    case Builtin.keepPlaying:
      return inPlace(session.ending ? engineText.in(locale)('finished') : t('carryOn'));

    case Builtin.done:
      if (!session.ending) return tell(text.phrase('stillGoing'));
      if (player.id !== session.starter) return tell(text.phrase('onlyStarterDismisses'));
      changeDisplay(draft, { dismissed: true }, { redraw: true });
      return redraw;

    case Builtin.share: {
      const screen = shareScreen(game, session);
      return screen ? { kind: 'public', screen } : tell(text.phrase('nothingToShare'));
    }

    case Builtin.again:
      return playAgain(pressing);
    case Builtin.resume:
      return resume(pressing);
    default:
      return null;
  }
}

function playAgain({ interaction: { player }, game, draft: { session }, tell }: Pressing): Answer {
  if (!session.ending) return tell(text.phrase('stillGoing'));
  const changed =
    !session.origin && game.again?.(game.rules.view(session.state, player.id), session.choices, player.id);
  const choices = changed || ok(session.choices);
  if (!choices.ok) return tell(choices);
  const isGone = (value: string) => value in session.names && isErased(value);
  if (Object.values(choices.value).map(String).some(isGone)) return tell(text.phrase('playerLeft'));
  const launch = { game: game.id, choices: { ...choices.value, private: session.isPrivate }, names: session.names };
  return { kind: 'start', launch };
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
