/** Battleships by touch: the same session as the game's message, on whichever screen its phase calls for. */
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Note } from '../../../sdk/page.ts';
import { otherSeat, type Seat } from '../../../sdk/pure.ts';
import { targetOf, type View } from '../state.ts';
import { Battle } from './battle.tsx';
import { Harbour } from './harbour.tsx';
import { Lobby } from './lobby.tsx';
import { Review } from './review.tsx';
import { later, SOUNDS, soundOf } from './sounds.ts';
import type { Game } from './words.ts';
import './style.css';

const SECONDS_BETWEEN_SOUNDS = 0.55;

export function BattleshipsPage(game: Game) {
  const { view, sound } = game;
  const [reviewed, setReviewed] = useState<Seat | null>(null);
  const heard = useRef(view);
  useEffect(() => {
    sound.play(soundsBetween(heard.current, view).flatMap((notes, at) => later(notes, at * SECONDS_BETWEEN_SOUNDS)));
    heard.current = view;
  }, [view, sound]);

  if (reviewed !== null) return <Review key={reviewed} game={game} seat={reviewed} show={setReviewed} />;
  if (view.phase === 'playing') {
    const own = view.seat ?? 0;
    const review = () => setReviewed(targetOf(view, own).shots.length > 0 ? own : otherSeat(own));
    return <Battle game={game} review={review} />;
  }
  const side = view.seat !== null && view.phase === 'preparing' && !view.ending && view.sides[view.seat];
  return side && !side.ready ? <Harbour game={game} side={side} /> : <Lobby game={game} />;
}

/** In order. The computer's reply arrives with the shot that it answers. */
function soundsBetween(before: View, after: View): Note[][] {
  const sounds = [before.turn, otherSeat(before.turn)].flatMap((seat) =>
    targetOf(after, seat).shots.slice(targetOf(before, seat).shots.length).slice(-1).map(soundOf),
  );
  const isMyTurn = ({ phase, turn, seat, ending }: View) => phase === 'playing' && turn === seat && !ending;
  if (isMyTurn(after) && !isMyTurn(before)) sounds.push(SOUNDS.yourTurn);
  const winner = before.ending ? null : (after.ending?.winner ?? null);
  if (winner !== null) sounds.push(after.seat === otherSeat(winner) ? SOUNDS.lost : SOUNDS.won);
  return sounds;
}
