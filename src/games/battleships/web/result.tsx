/** How a game ended. */
import { otherSeat } from '../../../sdk/pure.ts';
import { targetOf } from '../state.ts';
import { text } from '../text.ts';
import { pageText } from './text.ts';
import { type Game, nameAt, plain } from './words.ts';

export function verdictOf(game: Game): string {
  const { view, locale } = game;
  const p = pageText.in(locale);
  const winner = view.ending?.winner ?? null;
  if (view.mode === 'solo' && winner !== 0) return text.in(locale)('slipsAway');
  if (winner === null) return p('noResult');
  return winner === view.seat ? p('youWin') : p('wins', { name: nameAt(game, winner) });
}

export function Result({ game }: { game: Game }) {
  const { view, locale, points, hasNext } = game;
  const p = pageText.in(locale);
  return (
    <>
      <p>{causeOf(game)}</p>
      {points > 0 && <p class="points">{p('points', { points })}</p>}
      {view.mode === 'duel' && view.seat !== null && !hasNext && <small>{p('rematch')}</small>}
    </>
  );
}

function causeOf(game: Game): string {
  const { view, locale } = game;
  const [t, p] = [text.in(locale), pageText.in(locale)];
  const { cause, winner = null } = view.ending ?? {};
  if (cause === 'declined' || cause === 'lapsed') return p(cause);
  if (winner === null) return t('over');
  if (cause !== 'played')
    return p(cause === 'out-of-time' ? 'outOfTime' : 'gaveUp', { name: nameAt(game, otherSeat(winner)) });
  if (view.mode === 'solo' && winner === 1) return plain(t('outOfTurns'));
  return t('everyShipSunk', { shots: targetOf(view, winner).shots.length });
}
