/** The firing, and how it ended. The sea being fired at is large, and a tap on the small one swaps them. */
import { useEffect, useRef, useState } from 'preact/hooks';
import { otherSeat, type Seat } from '../../../sdk/pure.ts';
import { isSpent } from '../chart.ts';
import { type Cell, cellName, squareOf } from '../fleet.ts';
import { placedShips, sizeOf, targetOf, turnsLeft } from '../state.ts';
import { text } from '../text.ts';
import { Frame } from './frame.tsx';
import { Result, verdictOf } from './result.tsx';
import { Roster, Sea } from './sea.tsx';
import { SOUNDS } from './sounds.ts';
import { Squares } from './squares.tsx';
import { pageText } from './text.ts';
import { once } from './touch.ts';
import { fleetName, type Game, nameAt, shotLine } from './words.ts';

export function Battle({ game, review }: { game: Game; review(): void }) {
  const { view, locale, line, sound, tell, isConnected } = game;
  const p = pageText.in(locale);
  const size = sizeOf(view);
  const enemy = otherSeat(view.seat ?? 0);
  const isMyTurn = !view.ending && view.turn === view.seat;
  const [large, setLarge] = useState(enemy);
  const [aimed, setAimed] = useState<Cell | null>(null);
  const [inFlight, setInFlight] = useState<Cell | null>(null);
  // State would be a frame late for a second tap.
  const isFiring = useRef(false);
  useEffect(() => {
    if (isMyTurn) setLarge(enemy);
  }, [isMyTurn, enemy]);
  // The result speaks of the fleet that was sunk.
  const winner = view.mode === 'solo' ? null : (view.ending?.winner ?? null);
  useEffect(() => {
    if (winner !== null) setLarge(otherSeat(winner));
  }, [winner]);

  const { chart } = view.sides[large];
  const canFire = isMyTurn && large === enemy && isConnected;
  const target = canFire && aimed !== null && !isSpent(chart, aimed) ? aimed : null;
  const fire = async (cell: Cell) => {
    if (!canFire || isFiring.current || isSpent(chart, cell)) return;
    isFiring.current = true;
    setAimed(null);
    setInFlight(cell);
    sound.play(SOUNDS.fire);
    tell(await line.send({ type: 'fire', square: squareOf(cell, size) }));
    isFiring.current = false;
    setInFlight(null);
  };

  const small = otherSeat(large);
  const seaOf = (seat: Seat) => ({ chart: view.sides[seat].chart, ships: placedShips(view.sides[seat]) });
  const label = fleetName(game, large);
  const sea = (
    <Sea key={large} {...seaOf(large)}>
      <Squares {...{ chart, label, locale, canFire, fire }} aimed={inFlight ?? target} aim={setAimed} />
    </Sea>
  );
  return (
    <Frame
      game={game}
      headline={headlineOf(game)}
      isLit={isMyTurn || view.ending?.winner === (view.seat ?? -1)}
      sea={sea}
    >
      <Roster chart={chart} locale={locale} />
      <div class="report">
        <div class="news" role="status">
          {view.ending ? <Result game={game} /> : <LastShots game={game} />}
        </div>
        {view.mode !== 'solo' && (
          <button
            type="button"
            class="inset"
            aria-label={p('enlarge', { fleet: fleetName(game, small) })}
            onClick={() => setLarge(small)}
          >
            <Sea key={small} isSmall {...seaOf(small)} />
            <small>{fleetName(game, small)}</small>
          </button>
        )}
      </div>
      <div class="actions">
        {target !== null && (
          <button type="button" class="primary" onClick={once(() => fire(target))}>
            {p('fireAt', { square: cellName(target, size) })}
          </button>
        )}
        {!view.ending && view.seat === null && <small>{p('watchingFleet', { fleet: label })}</small>}
        {isMyTurn && target === null && <small>{p('howToFire')}</small>}
        {view.ending && view.sides.some((side) => side.chart.shots.length > 0) && (
          <button type="button" onClick={once(review)}>
            {text.in(locale)('review')}
          </button>
        )}
        {view.ending && game.hasNext && (
          <button type="button" class="primary" onClick={once(() => line.next().then(tell))}>
            {p('playAgain')}
          </button>
        )}
      </div>
    </Frame>
  );
}

function headlineOf(game: Game): string {
  const { view, locale } = game;
  const turns = turnsLeft(view);
  if (view.ending) return verdictOf(game);
  if (turns !== null) return text.in(locale)('turns', { turns });
  const p = pageText.in(locale);
  return view.turn === view.seat ? p('yourTurn') : p('theirTurn', { name: nameAt(game, view.turn) });
}

function LastShots({ game }: { game: Game }) {
  // Whoever is to fire next fired the earlier of the two.
  const shooters = [game.view.turn, otherSeat(game.view.turn)];
  return (
    <>
      {shooters.map((seat) => {
        const shot = targetOf(game.view, seat).shots.at(-1);
        return shot && <p key={seat}>{shotLine(game, seat, shot)}</p>;
      })}
    </>
  );
}
