/**
 * A button over each square of the sea being fired at. A finger that is down shows the sights, and a tap fires as it
 * lifts. A slide only moves the sights, so a slip can be put right and a try at scrolling costs nothing.
 */
import { useRef, useState } from 'preact/hooks';
import { isOnGrid, type Locale, squareName } from '../../../sdk/pure.ts';
import { type Chart, sunkShips } from '../chart.ts';
import { type Cell, cellAt, cellName, cellsOf, range, type Size, squareOf } from '../fleet.ts';
import { over } from './sea.tsx';
import { pageText } from './text.ts';
import { ARROWS, hasSlid, isSecondTap, noteTap, pointOn, squareAt } from './touch.ts';

/** A browser follows a tap with a click, within this long. */
const CLICK_LAG_MS = 700;

interface SquaresProps {
  chart: Chart;
  label: string;
  locale: Locale;
  canFire: boolean;
  /** Where a slide left the sights, or a shot is on its way. */
  aimed: Cell | null;
  aim(cell: Cell | null): void;
  fire(cell: Cell): void;
}

export function Squares({ chart, label, locale, canFire, aimed, aim, fire }: SquaresProps) {
  const { size } = chart;
  const grid = { columns: size, rows: size };
  const element = useRef<HTMLFieldSetElement>(null);
  const touch = useRef<{ start: PointerEvent; isSlide: boolean } | null>(null);
  const liftedAt = useRef(Number.NEGATIVE_INFINITY);
  const [held, setHeld] = useState<Cell | null>(null);
  const [focused, setFocused] = useState(0);

  const cellUnder = (event: PointerEvent) => {
    const square = element.current && squareAt(pointOn(element.current, event, size));
    return square && isOnGrid(square, grid) ? cellAt(square, size) : null;
  };
  const letGo = () => {
    touch.current = null;
    setHeld(null);
  };
  const press = (event: PointerEvent) => {
    // A second finger is a pinch or a palm.
    if (!event.isPrimary || event.button !== 0 || !canFire || isSecondTap(event)) return letGo();
    element.current?.setPointerCapture(event.pointerId);
    touch.current = { start: event, isSlide: false };
    setHeld(cellUnder(event));
  };
  const move = (event: PointerEvent) => {
    if (!touch.current) return;
    touch.current.isSlide ||= hasSlid(touch.current.start, event);
    if (touch.current.isSlide) setHeld(cellUnder(event));
  };
  const lift = (event: PointerEvent) => {
    const ended = touch.current;
    liftedAt.current = event.timeStamp;
    letGo();
    if (!ended) return;
    if (ended.isSlide) return aim(cellUnder(event));
    const cell = cellUnder(ended.start);
    noteTap(event);
    if (cell !== null) fire(cell);
  };
  const steer = (event: KeyboardEvent) => {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    const { column, row } = squareOf(focused, size);
    const square = { column: column + step.column, row: row + step.row };
    if (isOnGrid(square, grid)) element.current?.querySelectorAll('button')[cellAt(square, size)]?.focus();
  };

  const states = statesOf(chart);
  const sighted = held ?? aimed;
  return (
    <>
      <fieldset
        ref={element}
        class="squares"
        aria-label={label}
        style={{ gridTemplate: `repeat(${size}, 1fr) / repeat(${size}, 1fr)` }}
        onPointerDown={press}
        onPointerMove={move}
        onPointerUp={lift}
        onPointerCancel={letGo}
        onKeyDown={steer}
        onContextMenu={(event) => event.preventDefault()}
      >
        {range(size * size).map((cell) => (
          <button
            key={cell}
            type="button"
            tabIndex={cell === focused ? 0 : -1}
            aria-label={pageText.in(locale)('square', {
              square: cellName(cell, size),
              state: states.get(cell) ?? 'open',
            })}
            aria-disabled={!canFire || states.has(cell)}
            onFocus={() => setFocused(cell)}
            // For keys and screen readers, which click without touching.
            onClick={({ detail, timeStamp }) =>
              (detail === 0 || timeStamp - liftedAt.current > CLICK_LAG_MS) && fire(cell)
            }
          />
        ))}
      </fieldset>
      {sighted !== null && <Sights cell={sighted} size={size} isNamed={held !== null} />}
    </>
  );
}

/** The lines and the name show past the thumb that hides the square. */
function Sights({ cell, size, isNamed }: { cell: Cell; size: Size; isNamed: boolean }) {
  const square = squareOf(cell, size);
  return (
    <>
      <i class="beam" style={over({ ...square, column: 0, length: size }, size)} />
      <i class="beam" style={over({ ...square, row: 0, length: size, across: false }, size)} />
      <i class="sights" style={over(square, size)}>
        {isNamed && <b>{squareName(square)}</b>}
      </i>
    </>
  );
}

function statesOf(chart: Chart): Map<Cell, string> {
  const states = new Map<Cell, string>(chart.shots.map(({ cell, hit }) => [cell, hit ? 'hit' : 'miss']));
  for (const cell of sunkShips(chart).flatMap((ship) => cellsOf(ship, chart.size))) states.set(cell, 'sunk');
  return states;
}
