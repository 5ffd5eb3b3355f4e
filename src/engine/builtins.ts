import { impose } from './advance.ts';
import { aside, FINISHED, type Pressed } from './answer.ts';
import { type Caller, stopBy } from './caller.ts';
import { Builtin, type Control, panelControlId } from './controls.ts';
import type { Engine } from './engine.ts';
import { helpScreen, namesOf } from './frame.ts';
import { linkTo } from './links.ts';
import { lines } from '../text/markdown.ts';
import { ok } from '../base/result.ts';
import { notice } from '../sdk/screen.ts';
import { isErased, type Session, withName } from './session.ts';
import { isoDate } from '../base/time.ts';
import type { GameModule } from './ui.ts';

export const GIVING_UP = 'Once play has begun, giving up counts as a loss, with the score so far.';
const STILL_GOING = 'This game is still going.';

/** The buttons that every game has. Null if the control is one of the game's own. */
export function pressBuiltin(engine: Engine, session: Session, caller: Caller, control: Control): Pressed | null {
  const game = engine.game(session.game);
  const now = engine.parts.clock();
  const player = caller.player.id;
  const redrawn = (after: Session): Pressed => [
    after,
    control.post === null ? aside('Done.') : { kind: 'redraw', focus: null },
  ];

  switch (control.action) {
    case Builtin.help:
      return [session, { kind: 'aside', screen: helpScreen(game.ui, session.mode) }];

    case Builtin.start: {
      if (session.ending) return [session, aside(FINISHED)];
      if (!session.intro) return [session, aside('The game has already started.')];
      return redrawn(
        impose(game.rules, withName(session, caller.player), { kind: 'begin', player }, now, caller.callId),
      );
    }

    case Builtin.askToGiveUp:
    case Builtin.end: {
      if (session.ending) return [session, aside(FINISHED)];
      const stop = stopBy(caller, game.rules, session);
      if (!stop) return [session, aside('Only the game’s own player or a moderator can end it.')];
      if (control.action === Builtin.askToGiveUp) return [session, { kind: 'aside', screen: confirmation(session) }];
      const named = stop.cause === 'gave-up' ? withName(session, caller.player) : session;
      return [
        impose(game.rules, named, stop, now, caller.callId),
        { kind: 'panel', screen: notice('The game is over.') },
      ];
    }

    case Builtin.keepPlaying:
      return [session, { kind: 'panel', screen: notice(session.ending ? FINISHED : 'That’s the spirit. Carry on!') }];

    case Builtin.done: {
      if (!session.ending) return [session, aside(STILL_GOING)];
      if (player !== session.starter) return [session, aside('Only the player who started this game can put it away.')];
      return redrawn({ ...session, revision: session.revision + 1, ending: { ...session.ending, dismissed: true } });
    }

    case Builtin.again:
      return playAgain(game, session, caller);
    case Builtin.share:
      return share(game, session);
    case Builtin.resume:
      return resume(session, caller);
    default:
      return null;
  }
}

function confirmation(session: Session) {
  return notice(
    `End this game? ${GIVING_UP}`,
    { id: panelControlId(session.id, Builtin.end), label: 'Yes, give up', style: 'danger' },
    { id: panelControlId(session.id, Builtin.keepPlaying), label: 'Keep playing' },
  );
}

function playAgain({ rules, ui }: GameModule, session: Session, { player }: Caller): Pressed {
  if (!session.ending) return [session, aside(STILL_GOING)];
  const same =
    session.daily === null ? ui.again?.(rules.view(session.state, player.id), session.choices, player.id) : null;
  const choices = same ?? ok(session.choices);
  if (!choices.ok) return [session, aside(choices.reason)];
  const isGone = (value: string) => value in session.names && isErased(value);
  if (Object.values(choices.value).map(String).some(isGone)) return [session, aside('That player has left Parlour.')];
  const start = { game: session.game, choices: { ...choices.value, private: session.private }, names: session.names };
  return [session, { kind: 'start', start }];
}

function share({ rules, ui }: GameModule, session: Session): Pressed {
  if (session.daily === null || !ui.daily || !session.ending)
    return [session, aside('Finish a daily puzzle to share it.')];
  const streak = session.ending.awards[0]?.streak;
  const text = lines(
    `### ${ui.emoji} ${namesOf(session).name(session.starter)}’s daily ${ui.daily.label.toLowerCase()}`,
    ui.daily.share(rules.view(session.state, null)),
    `-# ${isoDate(session.daily)}${streak ? ` · 🔥 ${streak}-day streak` : ''} · play it with \`/daily\``,
  );
  return [
    session,
    { kind: 'announce', screen: { tone: session.ending.outcome[0]?.won ? 'won' : 'quiet', parts: [text] } },
  ];
}

export function resume(session: Session, { callId, player, venue }: Caller): Pressed {
  // A finished daily can be called up again, to share it.
  if (session.ending && session.daily === null) return [session, aside(FINISHED)];
  if (session.seating !== 'personal' && venue.channelId !== session.venue.channelId) {
    const where = player.id in session.names ? `: ${linkTo(session)}` : '.';
    return [session, aside(`Others are playing that game, so it stays in its own channel${where}`)];
  }
  const ending = session.ending && { ...session.ending, dismissed: false };
  return [
    { ...session, ending, post: session.post + 1, postedBy: callId, revision: session.revision + 1 },
    { kind: 'repost' },
  ];
}
