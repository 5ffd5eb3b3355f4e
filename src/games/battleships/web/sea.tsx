/** The chat game's artwork, painted straight on to canvases at the screen's own sharpness. */
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Pen } from '../../../sdk/page.ts';
import type { Locale, Square } from '../../../sdk/pure.ts';
import {
  BORDER_PX,
  CELL_PX,
  type Condition,
  heatOf,
  MARGIN_PX,
  MARKERS,
  type Marker,
  paintSea,
  paintShip,
  UNIT,
} from '../art.ts';
import { afloat, type Chart, misses, rosterOf, sunkShips, survivors, wounds } from '../chart.ts';
import type { Board } from '../draw.ts';
import { type Cell, cellsOf, type Ship, type Size, squareOf } from '../fleet.ts';
import { text } from '../text.ts';

/** What is left of the margin round a sea with no labels: its frame. */
const FRAME_PX = 4;

interface SeaProps extends Board {
  isSmall?: boolean;
  /** Laid over the water, and placed with `over`. */
  children?: ComponentChildren;
}

export function Sea({ isSmall = false, children, ...board }: SeaProps) {
  const { size, shots } = board.chart;
  const waterPx = size * CELL_PX[size];
  const [before, after] = isSmall ? [FRAME_PX, FRAME_PX] : [MARGIN_PX, BORDER_PX];
  const side = before + waterPx + after;
  const [near, far] = [percent(before / side), percent(after / side)];
  const paint = (pen: Pen) => {
    pen.context.translate(before - MARGIN_PX, before - MARGIN_PX);
    paintBoard(pen, board);
  };
  // Only a shot that lands while the sea is on show makes a splash.
  const [shotsAtFirst] = useState(shots.length);
  const landed = shots.length > shotsAtFirst && !board.odds ? shots.at(-1) : undefined;
  return (
    <div class="sea">
      <Painting width={side} height={side} paint={paint} />
      <div
        class="water"
        style={{ inset: `${near} ${far} ${far} ${near}` }}
        onTouchMove={children ? preventFling : undefined}
      >
        {landed?.sank && <i key={`wreck ${shots.length}`} class="sinking" style={over(landed.sank, size)} />}
        {landed && (
          <i
            key={shots.length}
            class={landed.hit ? 'blast' : 'splash'}
            style={over(squareOf(landed.cell, size), size)}
          />
        )}
        {children}
      </div>
    </div>
  );
}

/** The style that lays an element over a square or a ship. */
export function over({ column, row, length = 1, across = true }: Square & Partial<Ship>, size: Size) {
  const [width, height] = across ? [length, 1] : [1, length];
  return {
    left: percent(column / size),
    top: percent(row / size),
    width: percent(width / size),
    height: percent(height / size),
  };
}

export function ShipArt({ length, across = true, condition = 'afloat' }: ShipArtProps) {
  const paint = (pen: Pen) => paintMoored(pen, { column: 0, row: 0, length, across }, condition);
  return <Painting width={UNIT * (across ? length : 1)} height={UNIT * (across ? 1 : length)} paint={paint} />;
}

interface ShipArtProps {
  length: number;
  across?: boolean;
  condition?: Condition;
}

/** The whole fleet in miniature, with the sunk ships faded. */
export function Roster({ chart, locale }: { chart: Chart; locale: Locale }) {
  const t = text.in(locale);
  const remaining = afloat(chart);
  const label = remaining.length > 0 ? t('afloat', { lengths: remaining.join(', ') }) : t('allSunk');
  return (
    <div class="roster">
      <div>
        {rosterOf(chart).map(({ length, isAfloat }, index) => {
          const condition = isAfloat ? 'afloat' : 'sunk';
          return (
            <span key={index} class={condition} style={{ flexGrow: length }}>
              <ShipArt length={length} condition={condition} />
            </span>
          );
        })}
      </div>
      <small>{label}</small>
    </div>
  );
}

/** As wide as its parent. `width` and `height` are in the painter's units. */
function Painting({ width, height, paint }: { width: number; height: number; paint(pen: Pen): void }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const element = canvas.current;
    const context = element?.getContext('2d');
    if (!element || !context) return;
    // It reports once at the start, before the browser shows the frame.
    const observer = new ResizeObserver(() => {
      const scale = (element.clientWidth * devicePixelRatio) / width;
      element.width = Math.round(width * scale);
      element.height = Math.round(height * scale);
      context.scale(scale, scale);
      paint(new Pen(context as unknown as Pen['context']));
    });
    observer.observe(element);
    return () => observer.disconnect();
  });
  return <canvas ref={canvas} style={{ aspectRatio: `${width} / ${height}` }} />;
}

function paintBoard(pen: Pen, { chart, ships, odds, sighted = chart.shots.at(-1)?.cell }: Board): void {
  const { size } = chart;
  paintSea(pen, size);
  pen.context.scale(CELL_PX[size] / UNIT, CELL_PX[size] / UNIT);
  for (const [cell, colour] of (odds ? heatOf(odds) : []).entries()) {
    const { column, row } = squareOf(cell, size);
    pen.context.fillStyle = colour;
    pen.context.fillRect(column * UNIT + 1, row * UNIT + 1, UNIT - 2, UNIT - 2);
  }
  const mark = (marker: Marker, cells: Cell[]) => {
    for (const { column, row } of cells.map((cell) => squareOf(cell, size))) {
      pen.at((column + 0.5) * UNIT, (row + 0.5) * UNIT, () => MARKERS[marker](pen));
    }
  };

  for (const ship of survivors(chart, ships)) paintMoored(pen, ship, 'afloat');
  for (const wreck of sunkShips(chart)) {
    paintMoored(pen, wreck, 'sunk');
    mark('hole', cellsOf(wreck, size));
  }
  mark('miss', misses(chart));
  mark('hit', wounds(chart));
  if (sighted !== undefined) mark('sights', [sighted]);
}

function paintMoored(pen: Pen, { column, row, length, across }: Ship, condition: Condition): void {
  const [x, y] = across ? [column + length / 2, row + 0.5] : [column + 0.5, row + length / 2];
  pen.at(x * UNIT, y * UNIT, () => paintShip(pen, length, condition), { turn: across ? 0 : -Math.PI / 2 });
}

/** Chromium takes a quick drag for a fling even where nothing scrolls, and spends the next tap on stopping it. */
function preventFling(event: TouchEvent): void {
  if (event.cancelable) event.preventDefault();
}

function percent(share: number): string {
  return `${100 * share}%`;
}
