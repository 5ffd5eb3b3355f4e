/** The private screens. Their controls all last, so nothing the other player does makes them stale. */

import type { Scene } from '../../engine/ui.ts';
import { columnName, squareName } from '../../sdk/pure.ts';
import { type Button, evenRows, type Picture, type Screen, type Select } from '../../sdk/screen.ts';
import { counted, lines } from '../../text/markdown.ts';
import { drawBoard } from './draw.ts';
import { FLEETS, positions, range, shipName, shipSpan } from './fleet.ts';
import { placeShip } from './placing.ts';
import { reviewTask } from './review.ts';
import { seatToPlace } from './rules.ts';
import { otherSeat, placedShips, SEATS, type Seat, type Side, type View } from './state.ts';
import { describeAfloat, describeChart, nameOf } from './words.ts';

/** Named `fleet`, `ship-INDEX`, `ship-INDEX-COLUMN` and `review-SEAT-ACCURACY`. */
export function panel(name: string, view: View, scene: Scene): Screen | null {
  const [kind, ...rest] = name.split('-');
  const [first, second] = rest.map(Number);
  if (kind === 'review') {
    const seat = SEATS.find((candidate) => candidate === first);
    return seat !== undefined && Number.isInteger(second) && view.ending
      ? reviewPanel(view, seat, second, scene)
      : null;
  }

  if ((kind !== 'fleet' && kind !== 'ship') || view.seat === null) return null;
  if (view.mode === 'solo' || view.phase === 'invited') return null;
  const side = view.sides[view.seat];
  if (!seatToPlace(view, view.seat).ok) return damagePanel(side);
  return first === undefined ? fleetPanel(side, scene) : shipPanel(side, first, second, scene);
}

function fleetPicture(side: Side, aimedColumn?: number): Picture {
  return {
    kind: 'picture',
    alt: 'Your fleet. Its positions are listed below.',
    draw: () => drawBoard({ chart: side.chart, ships: placedShips(side), aimedColumn }),
  };
}

function damagePanel(side: Side): Screen {
  const text = lines(describeAfloat(side.chart), describeChart(side.chart, placedShips(side)));
  return { parts: ['### Your fleet', fleetPicture(side), text] };
}

function shipLabel(length: number): string {
  return `${shipName(length).replace(/^./, (letter) => letter.toUpperCase())} (${length})`;
}

function fleetPanel(side: Side, scene: Scene): Screen {
  const ships = FLEETS[side.chart.size].map((length, index) => {
    const ship = side.fleet[index];
    return { value: String(index), label: shipLabel(length), description: ship ? shipSpan(ship) : 'In port' };
  });
  const advice = side.fleet.includes(null)
    ? 'Place the ships still in port, or shuffle.'
    : 'Happy with it? Press **Ready** on the game’s message.';
  return {
    parts: [
      '### Your fleet',
      fleetPicture(side),
      lines(`-# ${ships.map(({ label, description }) => `${label} ${description}`).join(' · ')}`, advice),
      { kind: 'select', id: scene.lastingId('ship'), placeholder: 'Move a ship', options: ships },
      [
        { id: scene.lastingId('shuffle'), label: 'Shuffle', style: 'primary' },
        { id: scene.lastingId('clear'), label: 'Place each ship' },
      ],
    ],
  };
}

function shipPanel(side: Side, index: number, column: number | undefined, scene: Scene): Screen | null {
  const { size } = side.chart;
  const length = FLEETS[size][index];
  if (length === undefined) return null;

  const free = positions(length, size).filter(
    (ship) => placeShip(side, index, { square: ship, across: ship.across }).ok,
  );
  const columns = range(size).map(
    (each): Button => ({
      id: scene.lastingId('ship', `${index}-${each}`),
      label: columnName(each),
      style: each === column ? 'success' : 'primary',
      disabled: !free.some((ship) => ship.column === each),
    }),
  );
  const options = free
    .filter((ship) => ship.column === column)
    .sort((one, other) => one.row - other.row || Number(other.across) - Number(one.across))
    .map((ship) => {
      const position = `${squareName(ship)} ${ship.across ? 'across' : 'down'}`;
      return { value: `${index}-${position}`, label: position, description: shipSpan(ship) };
    });
  const select: Select = { kind: 'select', id: scene.lastingId('place'), placeholder: 'Pick its position', options };
  const advice =
    free.length > 0
      ? 'Pick the column of its top or left end.'
      : 'There is no room left: go back and move another ship.';

  return {
    parts: [
      `### Place your ${shipName(length)} (${length})`,
      fleetPicture(side, options.length > 0 ? column : undefined),
      lines(describeChart(side.chart, placedShips(side)), advice),
      ...evenRows(columns),
      options.length > 0 ? select : '',
      [
        { id: scene.lastingId('position', index), label: 'Type a position' },
        { id: scene.lastingId('fleet'), label: 'Back' },
      ],
    ],
  };
}

function reviewPanel(view: View, seat: Seat, accuracy: number | undefined, scene: Scene): Screen {
  const target = view.sides[otherSeat(seat)];
  const board = { chart: target.chart, ships: placedShips(target) };
  const { shots } = target.chart;
  const hits = shots.filter((shot) => shot.hit).length;
  const otherHasFired = view.sides[seat].chart.shots.length > 0;
  return {
    parts: [
      lines(
        '### Review',
        `-# ${nameOf(view.sides[seat].player, scene)} · ${counted(shots.length, 'shot')} · ${counted(hits, 'hit')}`,
      ),
      {
        kind: 'picture',
        alt: 'Each shot in turn, over a heat map of where ships were likely.',
        draw: (workers) => workers.run(reviewTask, board),
        still: () => drawBoard(board),
      },
      lines(
        `**Accuracy: ${accuracy}%**`,
        '-# The brighter a square, the likelier a ship. 100% means always firing at the brightest, whatever the luck.',
      ),
      otherHasFired ? [{ id: scene.lastingId('review', otherSeat(seat)), label: 'The other side' }] : [],
    ],
  };
}
