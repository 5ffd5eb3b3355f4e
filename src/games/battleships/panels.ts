/** The private screens. Their controls work at any stage, so nothing the other player does makes them stale. */
import {
  type Button,
  columnName,
  dotted,
  evenRows,
  type Locale,
  lines,
  matchChat,
  otherSeat,
  type Picture,
  type Scene,
  type Screen,
  SEATS,
  type Seat,
  type Select,
  squareName,
} from '../../sdk/index.ts';
import { describeAfloat, describeChart } from './describe.ts';
import { drawBoard } from './draw.ts';
import { FLEETS, positions, range, shipSpan } from './fleet.ts';
import { directionOf, placeShip } from './placing.ts';
import { reviewTask } from './review.ts';
import { seatToPlace } from './rules.ts';
import { placedShips, type Side, type View } from './state.ts';
import { text } from './text.ts';

/** Named `fleet`, `ship-INDEX`, `ship-INDEX-COLUMN` and `review-SEAT-ACCURACY`. */
export function panel(name: string, view: View, scene: Scene): Screen | null {
  const [kind, ...rest] = name.split('-');
  const [first, second] = rest.map(Number);
  if (kind === 'review') {
    const seat = SEATS.find((candidate) => candidate === first);
    return seat !== undefined && second !== undefined && Number.isInteger(second) && view.ending
      ? reviewPanel(view, seat, second, scene)
      : null;
  }

  if ((kind !== 'fleet' && kind !== 'ship') || view.seat === null) return null;
  if (view.mode === 'solo' || view.phase === 'invited') return null;
  const side = view.sides[view.seat];
  if (!seatToPlace(view, view.seat).ok) return damagePanel(side, scene);
  return first === undefined ? fleetPanel(side, scene) : shipPanel(side, first, second, scene);
}

function fleetPicture(side: Side, locale: Locale, aimedColumn?: number): Picture {
  return {
    kind: 'picture',
    alt: text.in(locale)('fleetPicture'),
    draw: () => drawBoard({ chart: side.chart, ships: placedShips(side), aimedColumn }),
  };
}

function damagePanel(side: Side, { locale }: Scene): Screen {
  const damage = lines(describeAfloat(side.chart, locale), describeChart(side.chart, placedShips(side), locale));
  return { parts: [`### ${text.in(locale)('yourFleet')}`, fleetPicture(side, locale), damage] };
}

function fleetPanel(side: Side, scene: Scene): Screen {
  const t = text.in(scene.locale);
  const ships = FLEETS[side.chart.size].map((length, index) => {
    const ship = side.fleet[index];
    return {
      value: String(index),
      label: t('shipLabel', { length }),
      description: ship ? shipSpan(ship) : t('inPort'),
    };
  });
  const advice = t(side.fleet.includes(null) ? 'placeTheRest' : 'pressReady');
  return {
    parts: [
      `### ${t('yourFleet')}`,
      fleetPicture(side, scene.locale),
      lines(`-# ${dotted(...ships.map(({ label, description }) => `${label} ${description}`))}`, advice),
      { kind: 'select', id: scene.fixedId('ship'), placeholder: t('moveShip'), options: ships },
      [
        { id: scene.fixedId('shuffle'), label: t('shuffle'), style: 'primary' },
        { id: scene.fixedId('clear'), label: t('placeEach') },
      ],
    ],
  };
}

function shipPanel(side: Side, index: number, column: number | undefined, scene: Scene): Screen | null {
  const t = text.in(scene.locale);
  const { size } = side.chart;
  const length = FLEETS[size][index];
  if (length === undefined) return null;

  const free = positions(length, size).filter(
    (ship) => placeShip(side, index, { square: ship, across: ship.across }).ok,
  );
  const columns = range(size).map(
    (each): Button => ({
      id: scene.fixedId('ship', `${index}-${each}`),
      label: columnName(each),
      style: each === column ? 'success' : 'primary',
      disabled: !free.some((ship) => ship.column === each),
    }),
  );
  const options = free
    .filter((ship) => ship.column === column)
    .sort((one, other) => one.row - other.row || Number(other.across) - Number(one.across))
    .map((ship) => {
      const [square, direction] = [squareName(ship), directionOf(ship)];
      const label = t('position', { square, direction });
      return { value: `${index}-${square} ${direction}`, label, description: shipSpan(ship) };
    });
  const select: Select = { kind: 'select', id: scene.fixedId('place'), placeholder: t('pickPosition'), options };
  const advice = t(free.length > 0 ? 'pickEnd' : 'noRoom');

  return {
    parts: [
      `### ${t('placeShip', { length })}`,
      fleetPicture(side, scene.locale, options.length > 0 ? column : undefined),
      lines(describeChart(side.chart, placedShips(side), scene.locale), advice),
      ...evenRows(columns),
      options.length > 0 ? select : '',
      [
        { id: scene.fixedId('position', index), label: t('typePosition') },
        { id: scene.fixedId('fleet'), label: t('back') },
      ],
    ],
  };
}

function reviewPanel(view: View, seat: Seat, accuracy: number, scene: Scene): Screen {
  const t = text.in(scene.locale);
  const name = matchChat.name(view.players[seat], scene);
  const target = view.sides[otherSeat(seat)];
  const board = { chart: target.chart, ships: placedShips(target) };
  const { shots } = target.chart;
  const hits = shots.filter((shot) => shot.hit).length;
  const otherHasFired = view.sides[seat].chart.shots.length > 0;
  return {
    parts: [
      lines(`### ${t('review')}`, `-# ${t('reviewTally', { name, shots: shots.length, hits })}`),
      {
        kind: 'picture',
        alt: t('reviewPicture'),
        draw: (workers) => workers.run(reviewTask, { ...board, locale: scene.locale }),
        still: () => drawBoard(board),
      },
      lines(t('accuracy', { accuracy }), `-# ${t('accuracyHelp')}`),
      otherHasFired ? [{ id: scene.fixedId('review', otherSeat(seat)), label: t('otherSide') }] : [],
    ],
  };
}
