/** Placing a fleet: drag a ship to move it, and tap it to turn it. */
import { useRef, useState } from 'preact/hooks';
import type { Square } from '../../../sdk/pure.ts';
import { FLEETS, type Ship, shipSpan } from '../fleet.ts';
import { fits, freePlaces } from '../placing.ts';
import type { Side } from '../state.ts';
import { text } from '../text.ts';
import { dropped, nudged, turned } from './berths.ts';
import { Frame } from './frame.tsx';
import { Readiness } from './lobby.tsx';
import { over, Sea, ShipArt } from './sea.tsx';
import { SOUNDS } from './sounds.ts';
import { pageText } from './text.ts';
import { ARROWS, hasSlid, isSecondTap, once, pointOn, squareAt } from './touch.ts';
import type { Game } from './words.ts';

export function Harbour({ game, side: saved }: { game: Game; side: Side }) {
  const { view, locale, line, sound, tell } = game;
  const [t, p] = [text.in(locale), pageText.in(locale)];
  const { chart } = saved;
  // A ship stays where it was put while the server is still being told.
  const [unsaved, setUnsaved] = useState<Side['fleet'] | null>(null);
  const side = { ...saved, fleet: unsaved ?? saved.fleet };

  const place = async (index: number, ship: Ship | undefined) => {
    const isLegal = ship !== undefined && fits(side, index, ship);
    sound.play(isLegal ? SOUNDS.moor : SOUNDS.refused);
    if (!ship) return tell(p('noRoom'));
    const fleet = side.fleet.with(index, ship);
    if (isLegal) setUnsaved(fleet);
    // An illegal place is sent too, for the server's reason against it.
    const { column, row, across } = ship;
    tell(await line.send({ type: 'place', index, square: { column, row }, across }));
    setUnsaved((latest) => (latest === fleet ? null : latest));
  };
  const shuffle = () => {
    sound.play(SOUNDS.moor);
    void line.send({ type: 'shuffle' }).then(tell);
  };

  const inPort = [...FLEETS[chart.size].entries()].filter(([index]) => !side.fleet[index]);
  const sea = (
    <Sea chart={chart} ships={[]}>
      {side.fleet.map((ship, index) => ship && <Movable key={index} {...{ game, side, index, ship, place }} />)}
    </Sea>
  );
  return (
    <Frame game={game} headline={p('placeFleet')} isLit sea={sea}>
      <div class="news">
        <p>{p('howToPlace')}</p>
        <small id="by-keys">{p('placeByKeys')}</small>
        {view.mode === 'duel' && <Readiness game={game} />}
        {inPort.length > 0 && (
          <div class="port">
            <small>{t('inPort')}</small>
            {inPort.map(([index, length]) => (
              <button key={index} type="button" onClick={once(() => place(index, freePlaces(side, index, length)[0]))}>
                {t('shipLabel', { length })}
              </button>
            ))}
          </div>
        )}
      </div>
      <div class="actions">
        <button type="button" onClick={once(shuffle)}>
          {t('shuffle')}
        </button>
        <button
          type="button"
          class="primary"
          disabled={inPort.length > 0}
          onClick={once(() => line.send({ type: 'ready' }).then(tell))}
        >
          {t('ready')}
        </button>
      </div>
    </Frame>
  );
}

interface MovableProps {
  game: Game;
  side: Side;
  index: number;
  ship: Ship;
  place(index: number, ship: Ship | undefined): void;
}

function Movable({ game, side, index, ship, place }: MovableProps) {
  const { size } = side.chart;
  const button = useRef<HTMLButtonElement>(null);
  const touch = useRef<{ start: PointerEvent; isDrag: boolean } | null>(null);
  const [drag, setDrag] = useState<{ afloat: Ship; berth: Ship } | null>(null);

  const pointOf = (event: PointerEvent): Square => pointOn(button.current?.parentElement ?? document.body, event, size);
  const dragTo = (start: PointerEvent, event: PointerEvent) => {
    const [from, to] = [pointOf(start), pointOf(event)];
    const afloat = { ...ship, column: ship.column + to.column - from.column, row: ship.row + to.row - from.row };
    return { afloat, berth: dropped(afloat, to, size) };
  };
  const letGo = () => {
    touch.current = null;
    setDrag(null);
  };
  const press = (event: PointerEvent) => {
    if (!event.isPrimary || event.button !== 0 || isSecondTap(event)) return;
    button.current?.setPointerCapture(event.pointerId);
    touch.current = { start: event, isDrag: false };
  };
  const move = (event: PointerEvent) => {
    if (touch.current?.start.pointerId !== event.pointerId) return;
    touch.current.isDrag ||= hasSlid(touch.current.start, event);
    if (touch.current.isDrag) setDrag(dragTo(touch.current.start, event));
  };
  const lift = (event: PointerEvent) => {
    if (touch.current?.start.pointerId !== event.pointerId) return;
    const { start, isDrag } = touch.current;
    letGo();
    place(index, isDrag ? dragTo(start, event).berth : turned(side, index, ship, squareAt(pointOf(start))));
  };
  const steer = (event: KeyboardEvent) => {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    // A held key would send more commands than the server allows.
    const next = !event.repeat && nudged(side, index, ship, step);
    if (next) place(index, next);
  };

  return (
    <>
      {drag && <i class={fits(side, index, drag.berth) ? 'berth' : 'berth taken'} style={over(drag.berth, size)} />}
      <button
        key="ship"
        ref={button}
        type="button"
        class={drag ? 'ship lifted' : 'ship'}
        style={over(drag?.afloat ?? ship, size)}
        aria-label={`${text.in(game.locale)('shipLabel', { length: ship.length })} ${shipSpan(ship)}`}
        aria-describedby="by-keys"
        onPointerDown={press}
        onPointerMove={move}
        onPointerUp={lift}
        onPointerCancel={letGo}
        onKeyDown={steer}
        onContextMenu={(event) => event.preventDefault()}
        onClick={({ detail }) => detail === 0 && place(index, turned(side, index, ship, ship))}
      >
        <ShipArt length={ship.length} across={ship.across} />
      </button>
    </>
  );
}
