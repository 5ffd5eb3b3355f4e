import type { Input, Intent, Table } from '../../engine/ui.ts';
import { parseSquare, refuse } from '../../sdk/pure.ts';
import type { Form } from '../../sdk/screen.ts';
import { cellName, FLEETS, range, type Size, shipName } from './fleet.ts';
import { parsePosition } from './placing.ts';
import { accuracyTask } from './review.ts';
import { BYSTANDER, seatToFire, seatToPlace } from './rules.ts';
import { type Move, otherSeat, SEATS, sizeOf, targetOf, type View } from './state.ts';

const UNKNOWN = refuse('That button doesn’t do anything here.');

export function read(input: Input, view: View, table: Table): Intent<Move> | Promise<Intent<Move>> {
  const { action } = input;
  switch (action) {
    case 'accept':
    case 'decline':
    case 'ready':
    case 'unpause':
      return { move: { type: action } };
    case 'aim':
    case 'back':
    case 'type':
    case 'fire':
      return readFiring(input, view);
    case 'fleet':
      return view.seat === null ? refuse(BYSTANDER) : { panel: 'fleet' };
    case 'shuffle':
      return { move: { type: 'shuffle' }, panel: 'fleet' };
    case 'clear':
      return { move: { type: 'clear' }, panel: 'ship-0' };
    case 'ship':
    case 'position':
    case 'place':
      return readPlacing(input, view);
    case 'review':
      return readReview(input, view, table);
    default:
      return UNKNOWN;
  }
}

function readFiring({ action, argument, answers }: Input, view: View): Intent<Move> {
  const seat = seatToFire(view, view.seat);
  if (!seat.ok) return seat;
  const size = sizeOf(view);
  if (action === 'back') return { focus: null };
  if (action === 'aim') return range(size).map(String).includes(argument) ? { focus: argument } : UNKNOWN;
  if (action === 'type' && !answers) return { form: squareForm(size) };

  const square = parseSquare(answers ? (answers.square ?? '') : argument, { columns: size, rows: size });
  return square.ok ? { move: { type: 'fire', square: square.value } } : square;
}

function squareForm(size: Size): Form {
  const description = `From A1 to ${cellName(size * size - 1, size)}`;
  return {
    title: 'Fire!',
    fields: [{ name: 'square', label: 'Square', description, placeholder: 'B4', maxLength: 12 }],
  };
}

/** The argument is a ship's index, and after a hyphen perhaps a column or a position. */
function readPlacing({ action, argument, answers }: Input, view: View): Intent<Move> {
  const seat = seatToPlace(view, view.seat);
  if (!seat.ok) return seat;
  const size = sizeOf(view);
  const [indexText = '', picked = ''] = argument.split('-');
  const index = Number.parseInt(indexText, 10);
  const length = FLEETS[size][index];
  if (length === undefined) return UNKNOWN;
  if (action === 'ship') return { panel: `ship-${argument}` };
  if (action === 'position' && !answers) return { form: positionForm(length) };

  const position = parsePosition(answers ? (answers.position ?? '') : picked, size);
  if (!position.ok) return position;
  const inPort = view.sides[seat.value].fleet.findIndex((ship, other) => ship === null && other !== index);
  return { move: { type: 'place', index, ...position.value }, panel: inPort < 0 ? 'fleet' : `ship-${inPort}` };
}

function positionForm(length: number): Form {
  const description = 'Its top or left square, then across or down';
  return {
    title: `Place your ${shipName(length)} (${length})`,
    fields: [{ name: 'position', label: 'Position', description, placeholder: 'B2 across', maxLength: 20 }],
  };
}

/** Panels are drawn at once, so the accuracy is worked out here, by a worker, and travels in the panel's name. */
async function readReview({ argument }: Input, view: View, { workers }: Table): Promise<Intent<Move>> {
  if (!view.ending) return refuse('The review opens when the game is over.');
  const wanted = SEATS.find((seat) => String(seat) === argument) ?? view.seat ?? 0;
  const seat = [wanted, otherSeat(wanted)].find((each) => targetOf(view, each).shots.length > 0);
  if (seat === undefined) return refuse('No shots were fired, so there is nothing to review.');
  return { panel: `review-${seat}-${await workers.run(accuracyTask, targetOf(view, seat))}` };
}
