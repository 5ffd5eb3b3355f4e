import type { Scene } from '../../engine/ui.ts';
import { columnName } from '../../sdk/pure.ts';
import {
  BUTTONS_IN_A_ROW,
  type Button,
  evenRows,
  type Part,
  type Picture,
  type Screen,
  type Tone,
} from '../../sdk/screen.ts';
import { counted, lines, timestamp } from '../../text/markdown.ts';
import { type Chart, isSpent, leads, openCells } from './chart.ts';
import { drawBoard, drawBoards } from './draw.ts';
import { isPaused } from './duel.ts';
import { cellAt, cellName, FLEETS, range, squareOf } from './fleet.ts';
import { otherSeat, placedShips, SEATS, type Seat, sizeOf, targetOf, turnsLeft, type View } from './state.ts';
import { describeAfloat, describeChart, describeEnding, fleetTitle, nameOf, RULES } from './words.ts';

/** Two rows: with ten columns to show as well, a message has room for no more. */
const MAX_LEADS = 2 * BUTTONS_IN_A_ROW;

export function screen(view: View, scene: Scene): Screen {
  const unpause = { id: scene.lastingId('unpause'), label: 'Restart the clock' };
  return {
    tone: toneOf(view),
    parts: [heading(view, scene), ...body(view, scene), ...(isPaused(view) ? [[unpause]] : [])],
  };
}

function toneOf({ ending, mode }: View): Tone {
  if (!ending) return 'playing';
  if (ending.winner === null) return 'quiet';
  return mode === 'duel' || ending.winner === 0 ? 'won' : 'lost';
}

function heading(view: View, scene: Scene): string {
  const { mode, difficulty, phase, sides } = view;
  const [starter, rival] = sides.map(({ player }) => nameOf(player, scene));
  const players = { solo: starter, computer: `${starter} v the computer`, duel: `${starter} v ${rival}` }[mode];
  const details = [
    phase === 'invited' ? 'Duel' : players,
    `${sizeOf(view)}×${sizeOf(view)}`,
    (mode === 'computer' || difficulty !== 'normal') && difficulty,
    mode === 'solo' && difficulty === 'easy' && 'unranked',
  ];
  return lines(`### 🚢 ${scene.daily ? 'Today’s fleet' : 'Battleships'}`, `-# ${details.filter(Boolean).join(' · ')}`);
}

function body(view: View, scene: Scene): Part[] {
  if (view.phase === 'firing') return view.ending ? aftermath(view, scene) : battle(view, scene);
  if (view.ending) return [lines(scene.news, describeEnding(view, scene))];
  return view.phase === 'invited' ? invitation(view, scene) : harbour(view, scene);
}

function invitation(view: View, scene: Scene): Part[] {
  const [host, guest] = view.sides;
  const challenged = guest.player === null ? 'anyone here' : `<@${guest.player}>`;
  const accept: Button = { id: scene.lastingId('accept'), label: 'Accept', style: 'success' };
  return [
    lines(
      `**${nameOf(host.player, scene)}** challenges ${challenged} to a duel!`,
      RULES.duel,
      view.clock && `-# The invitation lapses ${timestamp(view.clock.endsAt, 'R')}.`,
    ),
    guest.player === null ? [accept] : [accept, { id: scene.lastingId('decline'), label: 'Decline' }],
  ];
}

function harbour(view: View, scene: Scene): Part[] {
  const readiness = view.sides.map(
    ({ player, ready }) => `${ready ? '✅' : '⏳'} ${nameOf(player, scene)}: ${ready ? 'ready' : 'placing ships'}`,
  );
  return [
    lines(
      `Your ships (${FLEETS[sizeOf(view)].join(', ')}) are already shuffled. See or move them in private under **My fleet**, then press **Ready**.`,
      ...readiness,
      view.clock && `-# Firing starts ${timestamp(view.clock.endsAt, 'R')}, ready or not.`,
      isPaused(view) && '-# Parlour was away for a while, so the clock is paused.',
    ),
    [
      { id: scene.lastingId('fleet'), label: 'My fleet', style: 'primary' },
      { id: scene.lastingId('ready'), label: 'Ready', style: 'success' },
    ],
  ];
}

function battle(view: View, scene: Scene): Part[] {
  const target = targetOf(view, view.turn);
  const column = range(target.size).find((index) => String(index) === scene.focus) ?? null;
  const timeLeft = view.clock ? ` Time runs out ${timestamp(view.clock.endsAt, 'R')}.` : '';
  const whoseTurn = view.mode === 'duel' && `🎯 **${nameOf(view.sides[view.turn].player, scene)}** to fire.${timeLeft}`;
  const controls: Button[] = [{ id: scene.id('type'), label: 'Type a square' }];
  if (column !== null) controls.unshift({ id: scene.id('back'), label: 'Back' });
  if (view.mode !== 'solo') controls.push({ id: scene.lastingId('fleet'), label: 'My fleet' });

  return [
    picture(view, column),
    status(view, scene),
    lines(
      scene.news,
      whoseTurn,
      column === null ? '-# Pick a column.' : `-# Column **${columnName(column)}**: pick a row.`,
    ),
    ...(column === null ? columnButtons(target, scene) : rowButtons(target, column, scene)),
    controls,
  ];
}

function aftermath(view: View, scene: Scene): Part[] {
  return [
    picture(view, null),
    status(view, scene),
    lines(scene.news, describeEnding(view, scene)),
    [{ id: scene.lastingId('review'), label: 'Review' }],
  ];
}

function columnButtons(target: Chart, scene: Scene): Button[][] {
  const { size } = target;
  const open = new Set(openCells(target).map((cell) => squareOf(cell, size).column));
  const shortcuts = leads(target)
    .slice(0, MAX_LEADS)
    .map(
      (cell): Button => ({ id: scene.id('fire', cellName(cell, size)), label: cellName(cell, size), style: 'danger' }),
    );
  const columns = range(size).map(
    (column): Button => ({
      id: scene.id('aim', column),
      label: columnName(column),
      style: 'primary',
      disabled: !open.has(column),
    }),
  );
  // The columns come first, so that they stay under the thumb as shortcuts come and go.
  return [...evenRows(columns), ...evenRows(shortcuts)];
}

function rowButtons(target: Chart, column: number, scene: Scene): Button[][] {
  const rows = range(target.size).map((row): Button => {
    const cell = cellAt({ column, row }, target.size);
    const disabled = isSpent(target, cell);
    const style = disabled ? 'secondary' : 'danger';
    return { id: scene.id('fire', cellName(cell, target.size)), label: String(row + 1), style, disabled };
  });
  return evenRows(rows);
}

/** The seas on show, from left to right. */
function seatsShown({ mode }: View): readonly Seat[] {
  return { solo: [1] as const, computer: [1, 0] as const, duel: SEATS }[mode];
}

function status(view: View, scene: Scene): string {
  const seas = seatsShown(view).map((seat) => {
    const side = view.sides[seat];
    const owner = view.mode === 'duel' ? ` (${nameOf(side.player, scene)})` : '';
    const title = view.mode === 'solo' ? `**Turns: ${turnsLeft(view)}**` : `**${fleetTitle(view.mode, seat)}**${owner}`;
    return lines(`${title} · ${describeAfloat(side.chart)}`, describeChart(side.chart, placedShips(side)));
  });
  return lines(...seas);
}

function picture(view: View, column: number | null): Picture {
  const boards = seatsShown(view).map((seat) => {
    const side = view.sides[seat];
    const active = !view.ending && seat === otherSeat(view.turn);
    const caption = { text: fleetTitle(view.mode, seat), active };
    return { chart: side.chart, ships: placedShips(side), aimedColumn: active ? column : null, caption };
  });
  const summaries = boards.map(
    ({ caption, chart }) => `${caption.text}, after ${counted(chart.shots.length, 'shot')}. ${describeAfloat(chart)}.`,
  );
  const [first, second] = boards;
  return {
    kind: 'picture',
    alt: `${summaries.join(' ')} Every shot is listed below.`,
    draw: () => (first && !second ? drawBoard(first) : drawBoards(boards)),
  };
}
