/** The game's message, in each phase. */
import {
  BUTTONS_IN_A_ROW,
  type Button,
  columnName,
  dotted,
  evenRows,
  type Locale,
  lines,
  matchChat,
  otherSeat,
  type Part,
  type Picture,
  type Scene,
  type Screen,
  SEATS,
  type Seat,
  timestamp,
} from '../../sdk/index.ts';
import { type Chart, isSpent, leads, openCells } from './chart.ts';
import { describeAfloat, describeChart, describeEnding, fleetTitle } from './describe.ts';
import { drawBoard, drawBoards } from './draw.ts';
import { cellAt, cellName, FLEETS, range, squareOf } from './fleet.ts';
import { placedShips, sizeOf, targetOf, turnsLeft, type View } from './state.ts';
import { text } from './text.ts';

/** Two rows: with ten columns to show as well, a message has room for no more. */
const MAX_LEADS = 2 * BUTTONS_IN_A_ROW;

export function screen(view: View, scene: Scene): Screen {
  return {
    tone: matchChat.tone(view),
    parts: [heading(view, scene), ...body(view, scene), ...matchChat.restartButton(view, scene)],
  };
}

function heading(view: View, scene: Scene): string {
  const t = text.in(scene.locale);
  const { mode, difficulty, players } = view;
  const details = dotted(
    mode === 'solo' ? scene.name(players[0]) : matchChat.versus(view, scene),
    `${sizeOf(view)}×${sizeOf(view)}`,
    (mode === 'computer' || difficulty !== 'normal') && t(difficulty),
    mode === 'solo' && difficulty === 'easy' && t('unranked'),
  );
  return lines(`### 🚢 ${t(scene.daily ? 'todaysFleet' : 'title')}`, `-# ${details}`);
}

function body(view: View, scene: Scene): Part[] {
  if (view.phase === 'playing') return view.ending ? aftermath(view, scene) : battle(view, scene);
  if (view.ending) return [lines(scene.news, describeEnding(view, scene))];
  if (view.phase === 'preparing') return harbour(view, scene);
  return matchChat.invitation(view, scene, text.in(scene.locale)('duelRules'));
}

function harbour(view: View, scene: Scene): Part[] {
  const t = text.in(scene.locale);
  const readiness = SEATS.map((seat) =>
    t(view.sides[seat].ready ? 'sideReady' : 'sidePlacing', { name: matchChat.name(view.players[seat], scene) }),
  );
  return [
    lines(
      t('shuffled', { lengths: FLEETS[sizeOf(view)].join(', ') }),
      ...readiness,
      view.clock && `-# ${t('firingStarts', { when: timestamp(view.clock.endsAt, 'R') })}`,
      matchChat.pauseLine(view, scene),
    ),
    [
      { id: scene.fixedId('fleet'), label: t('myFleet'), style: 'primary' },
      { id: scene.fixedId('ready'), label: t('ready'), style: 'success' },
    ],
  ];
}

function battle(view: View, scene: Scene): Part[] {
  const t = text.in(scene.locale);
  const target = targetOf(view, view.turn);
  const column = range(target.size).find((index) => String(index) === scene.focus) ?? null;
  const controls: Button[] = [{ id: scene.id('type'), label: t('typeSquare') }];
  if (column !== null) controls.unshift({ id: scene.id('back'), label: t('back') });
  if (view.mode !== 'solo') controls.push({ id: scene.fixedId('fleet'), label: t('myFleet') });

  return [
    picture(view, column, scene.locale),
    status(view, scene),
    lines(
      scene.news,
      matchChat.turnLine(view, scene, (name) => t('toFire', { name })),
      `-# ${column === null ? t('pickColumn') : t('pickRow', { column: columnName(column) })}`,
    ),
    ...(column === null ? columnButtons(target, scene) : rowButtons(target, column, scene)),
    controls,
  ];
}

function aftermath(view: View, scene: Scene): Part[] {
  return [
    picture(view, null, scene.locale),
    status(view, scene),
    lines(scene.news, describeEnding(view, scene)),
    [{ id: scene.fixedId('review'), label: text.in(scene.locale)('review') }],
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
  const { locale } = scene;
  const seas = seatsShown(view).map((seat) => {
    const side = view.sides[seat];
    const turns = turnsLeft(view);
    const title = turns === null ? fleetTitle(view.mode, seat, locale) : text.in(locale)('turns', { turns });
    const owner = view.mode === 'duel' ? ` (${matchChat.name(view.players[seat], scene)})` : '';
    return lines(
      dotted(`**${title}**${owner}`, describeAfloat(side.chart, locale)),
      describeChart(side.chart, placedShips(side), locale),
    );
  });
  return lines(...seas);
}

function picture(view: View, column: number | null, locale: Locale): Picture {
  const t = text.in(locale);
  const boards = seatsShown(view).map((seat) => {
    const side = view.sides[seat];
    const active = !view.ending && seat === otherSeat(view.turn);
    const caption = { text: fleetTitle(view.mode, seat, locale), active };
    return { chart: side.chart, ships: placedShips(side), aimedColumn: active ? column : null, caption };
  });
  const summaries = boards.map(({ caption, chart }) =>
    t('seaPicture', { fleet: caption.text, shots: chart.shots.length, afloat: describeAfloat(chart, locale) }),
  );
  const [first, second] = boards;
  return {
    kind: 'picture',
    alt: [...summaries, t('shotsListed')].join(' '),
    draw: () => (first && !second ? drawBoard(first) : drawBoards(boards)),
  };
}
