/** What each press means. The game's message is drawn in screen.ts, and the private screens in panels.ts. */
import {
  type Chat,
  type Form,
  type Intent,
  type Locale,
  lines,
  matchChat,
  otherSeat,
  type Press,
  type PressContext,
  parseSquare,
  SEATS,
  UNKNOWN_PRESS,
} from '../../sdk/index.ts';
import { sunkShips } from './chart.ts';
import { asText, describe } from './describe.ts';
import { cellName, FLEETS, range, type Size } from './fleet.ts';
import { panel } from './panels.ts';
import { IN_TURN, parsePosition } from './placing.ts';
import { accuracyTask } from './review.ts';
import { type Event, type Move, seatToFire, seatToPlace } from './rules.ts';
import { more, screen } from './screen.ts';
import { match, sizeOf, targetOf, turnsLeft, type View } from './state.ts';
import { text } from './text.ts';

const SHARE_ROW_LENGTH = 10;
const PLACING = ['ready', 'shuffle', 'clear', 'ship', 'position', 'place'];

export const chat: Chat<View, Move, Event> = {
  stage: ({ sides }) => sides[0].chart.shots.length + sides[1].chart.shots.length,
  screen,
  panel,
  more,
  asText,
  describe,

  read(press, view, context) {
    // A private screen is never redrawn by itself, so one left over from placing is brought up to date when pressed.
    const isFleetFixed = view.seat !== null && view.mode !== 'solo' && view.sides[view.seat].ready;
    if (isFleetFixed && PLACING.includes(press.name)) return { panel: 'fleet' };

    switch (press.name) {
      case 'aim':
      case 'back':
      case 'type':
      case 'fire':
      case 'shortcut':
        return readFiring(press, view, context);
      case 'fleet':
        return view.seat === null ? match.watching : { panel: 'fleet' };
      case 'ready':
        return { command: { type: 'ready' }, panel: 'ready' };
      case 'shuffle':
        return { command: { type: 'shuffle' }, panel: 'fleet' };
      case 'clear':
        return { panel: `ship-0${IN_TURN}` };
      case 'ship':
      case 'position':
      case 'place':
        return readPlacing(press, view, context);
      case 'review':
        return readReview(press, view, context);
      case 'step':
        return { panel: `review-${press.argument}` };
      default:
        return matchChat.read(press) ?? UNKNOWN_PRESS;
    }
  },
};

/** The shots in the order they were fired, which says nothing of where. */
export function share(view: View, locale: Locale): string {
  const t = text.in(locale);
  const chart = targetOf(view, 0);
  const trail = chart.shots.map(({ hit, sank }) => (sank && '🔥') || (hit ? '💥' : '💧'));
  const half = trail.length > SHARE_ROW_LENGTH ? Math.ceil(trail.length / 2) : trail.length;
  const result =
    view.ending?.winner === 0
      ? t('dailyWon', { turns: turnsLeft(view) ?? 0 })
      : t('dailyLost', { sunk: sunkShips(chart).length, total: FLEETS[chart.size].length });
  return lines(result, trail.slice(0, half).join(''), trail.slice(half).join(''));
}

function readFiring({ name, argument, answers }: Press, view: View, { locale, focus }: PressContext): Intent<Move> {
  const seat = seatToFire(view, view.seat);
  if (!seat.ok) return seat;
  const size = sizeOf(view);
  // Only messages sent by release 1 have Back.
  if (name === 'back') return { focus: null };
  if (name === 'aim') return range(size).map(String).includes(argument) ? { focus: argument } : UNKNOWN_PRESS;
  if (name === 'type' && !answers) return { form: squareForm(size, locale) };

  const square = parseSquare(answers ? (answers.square ?? '') : argument, { columns: size, rows: size });
  if (!square.ok) return square;
  // A row's key names the column that was aimed at when it was drawn, and the player may have aimed again since.
  const column = name === 'fire' && focus !== null ? Number(focus) : square.value.column;
  return { command: { type: 'fire', square: { ...square.value, column } } };
}

function squareForm(size: Size, locale: Locale): Form {
  const t = text.in(locale);
  const description = t('squareFieldHelp', { last: cellName(size * size - 1, size) });
  return {
    title: t('fire'),
    fields: [{ name: 'square', label: t('squareField'), description, placeholder: 'B4', maxLength: 12 }],
  };
}

/** The argument is a ship's index, and after a hyphen perhaps a column or a position. */
function readPlacing({ name, argument, answers }: Press, view: View, { locale }: PressContext): Intent<Move> {
  const seat = seatToPlace(view, view.seat);
  if (!seat.ok) return seat;
  const size = sizeOf(view);
  const [indexText = '', picked = ''] = argument.split('-');
  const index = Number.parseInt(indexText, 10);
  const length = FLEETS[size][index];
  if (length === undefined) return UNKNOWN_PRESS;
  if (name === 'ship') return { panel: `ship-${argument}` };
  if (name === 'position' && !answers) return { form: positionForm(length, locale) };

  const position = parsePosition(answers ? (answers.position ?? '') : picked, size);
  if (!position.ok) return position;
  if (indexText.endsWith(IN_TURN)) {
    const next = index + 1 < FLEETS[size].length ? `ship-${index + 1}${IN_TURN}` : 'fleet';
    return { command: { type: 'place', index, ...position.value, inTurn: true }, panel: next };
  }
  const inPort = view.sides[seat.value].fleet.findIndex((ship, other) => ship === null && other !== index);
  return { command: { type: 'place', index, ...position.value }, panel: inPort < 0 ? 'fleet' : `ship-${inPort}` };
}

function positionForm(length: number, locale: Locale): Form {
  const t = text.in(locale);
  const field = {
    name: 'position',
    label: t('positionField'),
    description: t('positionFieldHelp'),
    placeholder: t('position', { square: 'B2', direction: 'across' }),
    maxLength: 20,
  };
  return { title: t('placeShip', { length }), fields: [field] };
}

/** Panels are drawn at once, so the accuracy is worked out here, by a worker, and travels in the panel's name. */
async function readReview({ argument }: Press, view: View, { workers }: PressContext): Promise<Intent<Move>> {
  if (!view.ending) return text.refuse('reviewTooSoon');
  const wanted = SEATS.find((seat) => String(seat) === argument) ?? view.seat ?? 0;
  const seat = [wanted, otherSeat(wanted)].find((each) => targetOf(view, each).shots.length > 0);
  if (seat === undefined) return text.refuse('nothingToReview');
  return { panel: `review-${seat}-${await workers.run(accuracyTask, targetOf(view, seat))}` };
}
