/**
 * The private screens. Their controls work at any stage. Nothing redraws them when the game moves on, so they are
 * worded to stay true.
 */
import { encodePng } from '../../sdk/drawing.ts';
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
  timestamp,
} from '../../sdk/index.ts';
import { describeAfloat, describeChart, describeShot } from './describe.ts';
import { drawBoard } from './draw.ts';
import { FLEETS, range, shipSpan } from './fleet.ts';
import { captionOf, momentOf } from './moments.ts';
import { directionOf, freePlaces, IN_TURN, upTo } from './placing.ts';
import { composeMoment, reviewTask } from './review.ts';
import { seatToPlace } from './rules.ts';
import { placedShips, type Side, type View } from './state.ts';
import { text } from './text.ts';

/** Named `fleet`, `ready`, `ship-INDEX`, `ship-INDEX-COLUMN`, `review-SEAT-ACCURACY` and `review-SEAT-ACCURACY-SHOT`. */
export function panel(name: string, view: View, scene: Scene): Screen | null {
  const [kind, ...rest] = name.split('-');
  const [first, second, third = 0] = rest.map((part) => Number(part.replace(IN_TURN, '')));
  if (kind === 'review') {
    const seat = SEATS.find((candidate) => candidate === first);
    return seat !== undefined && second !== undefined && Number.isInteger(second) && view.ending
      ? reviewPanel(view, seat, second, third, scene)
      : null;
  }

  // Without the picture, which would keep the board off a phone's screen as the firing starts.
  if (kind === 'ready') return { parts: [text.in(scene.locale)('youAreReady')] };
  if ((kind !== 'fleet' && kind !== 'ship') || view.seat === null) return null;
  if (view.mode === 'solo' || view.phase === 'invited') return null;
  const side = view.sides[view.seat];
  if (!seatToPlace(view, view.seat).ok) return damagePanel(side, scene);
  const deadline = deadlineLine(view, scene);
  if (first === undefined) return fleetPanel(side, deadline, scene);
  const inTurn = name.includes(IN_TURN);
  return shipPanel(inTurn ? upTo(side, first) : side, { index: first, column: second, inTurn }, deadline, scene);
}

function deadlineLine({ clock }: View, { locale }: Scene): string {
  return clock ? `-# ${text.in(locale)('deadline', { when: timestamp(clock.endsAt, 'R') })}` : '';
}

function fleetPicture(side: Side, locale: Locale, aimedColumn?: number): Picture {
  return {
    kind: 'picture',
    alt: text.in(locale)('fleetPicture'),
    draw: () => drawBoard({ chart: side.chart, ships: placedShips(side), aimedColumn }),
  };
}

function damagePanel(side: Side, scene: Scene): Screen {
  const { locale } = scene;
  const t = text.in(locale);
  const shots = side.chart.shots.length;
  return {
    parts: [
      `### ${t('yourFleet')}`,
      fleetPicture(side, locale),
      lines(
        shots === 0 ? t('youAreReady') : t('damageAfter', { shots }),
        shots > 0 && describeAfloat(side.chart, locale),
        describeChart(side.chart, placedShips(side), locale),
      ),
      [{ id: scene.fixedId('fleet'), label: t('refresh') }],
    ],
  };
}

function fleetPanel(side: Side, deadline: string, scene: Scene): Screen {
  const t = text.in(scene.locale);
  const ships = FLEETS[side.chart.size].map((length, index) => {
    const ship = side.fleet[index];
    return {
      value: String(index),
      label: t('shipLabel', { length }),
      description: ship ? shipSpan(ship) : t('inPort'),
    };
  });
  const isUnfinished = side.fleet.includes(null);
  const advice = t(isUnfinished ? 'placeTheRest' : 'pressReady');
  return {
    parts: [
      `### ${t('yourFleet')}`,
      fleetPicture(side, scene.locale),
      lines(`-# ${dotted(...ships.map(({ label, description }) => `${label} ${description}`))}`, advice, deadline),
      [
        { id: scene.fixedId('ready'), label: t('ready'), style: 'success', disabled: isUnfinished },
        { id: scene.fixedId('shuffle'), label: t('shuffle'), style: 'primary' },
        { id: scene.fixedId('clear'), label: t('placeEach') },
      ],
      // Last, so that a double tap on a ship's Back lands here and not on Shuffle.
      { kind: 'select', id: scene.fixedId('ship'), placeholder: t('moveShip'), options: ships },
    ],
  };
}

function shipPanel(
  side: Side,
  { index, column, inTurn }: { index: number; column: number | undefined; inTurn: boolean },
  deadline: string,
  scene: Scene,
): Screen | null {
  const t = text.in(scene.locale);
  const { size } = side.chart;
  const length = FLEETS[size][index];
  if (length === undefined) return null;

  const which = inTurn ? `${index}${IN_TURN}` : index;
  const free = freePlaces(side, index, length);
  const columns = range(size).map(
    (each): Button => ({
      id: scene.fixedId('ship', `${which}-${each}`),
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
      return { value: `${which}-${square} ${direction}`, label, description: shipSpan(ship) };
    });
  const select: Select = { kind: 'select', id: scene.fixedId('place'), placeholder: t('pickPosition'), options };
  const advice = t(options.length > 0 ? 'pickFromList' : free.length > 0 ? 'pickEnd' : 'noRoom');

  return {
    parts: [
      `### ${t('placeShip', { length })}`,
      fleetPicture(side, scene.locale, options.length > 0 ? column : undefined),
      lines(describeChart(side.chart, placedShips(side), scene.locale), advice, deadline),
      ...evenRows(columns),
      options.length > 0 ? select : '',
      [
        { id: scene.fixedId('position', which), label: t('typePosition') },
        { id: scene.fixedId('fleet'), label: t('back') },
      ],
    ],
  };
}

/** `step` counts shots from 1. Step 0 is the whole game as a film, and the steps wrap round through it. */
function reviewPanel(view: View, seat: Seat, accuracy: number, step: number, scene: Scene): Screen | null {
  const { locale } = scene;
  const t = text.in(locale);
  const name = matchChat.name(view.players[seat], scene);
  const target = view.sides[otherSeat(seat)];
  const board = { chart: target.chart, ships: placedShips(target) };
  const { shots } = target.chart;
  const hits = shots.filter((shot) => shot.hit).length;
  const otherHasFired = view.sides[seat].chart.shots.length > 0;
  const shot = shots[step - 1];
  if (!shot && step !== 0) return null;

  const moment = shot && momentOf(target.chart, shot);
  const picture: Picture = moment
    ? { kind: 'picture', alt: captionOf(moment, locale), draw: () => encodePng(composeMoment(moment, locale)) }
    : {
        kind: 'picture',
        alt: t('reviewPicture'),
        draw: (workers) => workers.run(reviewTask, { ...board, locale }),
        still: () => drawBoard(board),
      };
  const stepTo = (label: 'previous' | 'next' | 'playAll', to: number): Button => ({
    // The label keeps the ids distinct when two buttons lead to one step.
    id: scene.fixedId('step', `${seat}-${accuracy}-${to % (shots.length + 1)}-${label}`),
    label: t(label),
  });
  return {
    parts: [
      lines(`### ${t('review')}`, `-# ${t('reviewTally', { name, shots: shots.length, hits })}`),
      picture,
      lines(
        shot ? describeShot(target.chart, shot, 'anyone', locale) : t('stepThrough'),
        t('accuracy', { accuracy }),
        `-# ${t('accuracyHelp')}`,
      ),
      [stepTo('previous', step + shots.length), stepTo('next', step + 1), { ...stepTo('playAll', 0), disabled: !shot }],
      otherHasFired ? [{ id: scene.fixedId('review', otherSeat(seat)), label: t('otherSide') }] : [],
    ],
  };
}
