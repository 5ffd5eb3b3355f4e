import { type Context, ok, type Result, type Rules, type Transition } from '../../sdk/pure.ts';
import { answer, join } from './answering.ts';
import { accept, review } from './overrule.ts';
import { ask, awaitsShowing, finish, HOST_AWAY_MS, pause, resume, reveal, shown, skip, timeUp } from './pace.ts';
import { outcome } from './scoring.ts';
import { type Event, type Move, type Options, type Quiz, waitsForHost } from './state.ts';
import { text } from './text.ts';
import { type View, view } from './view.ts';

export const rules: Rules<Quiz, Move, View, Options, Event> = {
  version: 1,
  setup: (options, { player, now }) => ({
    ...options,
    host: player,
    openedAt: now,
    phase: 'lobby',
    index: 0,
    closed: 0,
    skipped: [],
    contestants: [],
    clock: null,
    lastCallAt: null,
    isOpen: true,
    stopwatch: { since: null, spentMs: 0 },
    pausedWithMs: null,
    review: null,
  }),
  play,
  stop: finish,
  deadline: ({ clock, lastCallAt }) => clock && Math.min(clock.endsAt, lastCallAt ?? clock.endsAt),
  timeUp,
  awaitsShowing,
  shown,
  view,
  outcome,
};

/** `toMove` has already kept the host's moves from everyone else. */
function play(quiz: Quiz, move: Move, context: Context): Result<Transition<Quiz, Event>> {
  const { now } = context;
  const { phase } = quiz;
  const to = (state: Quiz) => ok({ state, events: [] });
  const tooLate = text.refuse('movedOn');
  switch (move.type) {
    case 'join':
      return join(quiz, move.team, context);
    case 'answer':
      return answer(quiz, move, context);
    case 'start':
      if (phase !== 'lobby') return tooLate;
      if (move.byHost) return to(ask(quiz, 0, now));
      return now < quiz.openedAt + HOST_AWAY_MS
        ? text.refuse('hostStarts')
        : to(ask({ ...quiz, pace: 'auto' }, 0, now));
    case 'pause':
      return phase === 'lobby' || waitsForHost(quiz) ? text.refuse('noClock') : to(pause(quiz, move.sentAt, now));
    case 'resume':
      return quiz.pausedWithMs === null ? tooLate : to(resume(quiz, now));
    case 'reveal':
      return phase === 'asking' ? ok(reveal(quiz, now)) : tooLate;
    case 'skip':
      return phase === 'asking' ? ok(skip(quiz, now)) : tooLate;
    case 'next':
      return phase === 'revealed' ? to(ask(quiz, quiz.index + 1, now)) : tooLate;
    case 'review':
      return review(quiz, move.mayKeep, context);
    case 'accept':
      return ok(accept(quiz, move, now));
  }
}
