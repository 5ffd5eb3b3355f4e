/** The game's message, in each phase. */
import { drawableText } from '../../sdk/drawing.ts';
import {
  type Button,
  columnName,
  dotted,
  isPaused,
  lines,
  matchChat,
  type Part,
  type Picture,
  type Scene,
  type Screen,
  SEATS,
  type Seat,
  timestamp,
} from '../../sdk/index.ts';
import {
  describeAfloat,
  describeEnding,
  describeSeas,
  describeShot,
  fleetTitle,
  type Shooter,
  seatsShown,
} from './describe.ts';
import { drawBoard, drawBoards } from './draw.ts';
import { FLEETS } from './fleet.ts';
import { aimedColumn, keypad, shortcutButtons } from './keypad.ts';
import { placedShips, type Side, sizeOf, targetOf, turnsLeft, type View } from './state.ts';
import { text } from './text.ts';

export function screen(view: View, scene: Scene): Screen {
  return { tone: matchChat.tone(view), parts: [heading(view, scene), ...body(view, scene)] };
}

/** The keypad leaves no room for these. */
export function more(view: View, scene: Scene): Button[] | null {
  if (view.phase !== 'playing') return null;
  const fleet = { id: scene.fixedId('fleet'), label: text.in(scene.locale)('myFleet') };
  return [...(view.mode === 'solo' ? [] : [fleet]), ...(isPaused(view) ? [typeButton(scene)] : [])];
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
    ...matchChat.restartButton(view, scene),
  ];
}

function battle(view: View, scene: Scene): Part[] {
  const target = targetOf(view, view.turn);
  const column = aimedColumn(target, scene.focus);
  const lastRow = isPaused(view)
    ? matchChat.restartButton(view, scene)
    : [[typeButton(scene), ...shortcutButtons(target, scene)]];
  return [picture(view, column, scene), status(view, column, scene), ...keypad(target, column, scene), ...lastRow];
}

/** Always as many lines, each too short to wrap, or the keys would shift between shots. The news would do neither. */
function status(view: View, column: number | null, scene: Scene): string {
  const { locale } = scene;
  const t = text.in(locale);
  const afloat = describeAfloat(targetOf(view, view.turn), locale);
  const prompt = `-# ${column === null ? t('pickColumn') : t('pickRow', { column: columnName(column) })}`;
  const lastShot = (by: Shooter, { chart }: Side) => describeShot(chart, chart.shots.at(-1), by, locale);

  switch (view.mode) {
    case 'solo':
      return lines(turnsLine(view, scene), `-# ${afloat}`, lastShot('anyone', view.sides[1]), prompt);
    case 'computer':
      return lines(`-# ${afloat}`, lastShot('you', view.sides[1]), lastShot('computer', view.sides[0]), prompt);
    case 'duel':
      return lines(
        `-# ${afloat}`,
        lastShot('rival', view.sides[view.turn]),
        t('toFire', { name: matchChat.name(view.players[view.turn], scene) }),
        matchChat.clockLine(view, scene),
        prompt,
      );
  }
}

function turnsLine(view: View, { locale }: Scene): string {
  return `**${text.in(locale)('turns', { turns: turnsLeft(view) ?? 0 })}**`;
}

function typeButton(scene: Scene): Button {
  return { id: scene.id('type'), label: text.in(scene.locale)('typeSquare') };
}

function aftermath(view: View, scene: Scene): Part[] {
  const t = text.in(scene.locale);
  const fleets = seatsShown(view).map((seat, place) => {
    const title =
      view.mode !== 'solo' && t(place === 0 ? 'largeSea' : 'smallSea', { fleet: fleetTitle(view, seat, scene) });
    return `-# ${dotted(title, describeAfloat(view.sides[seat].chart, scene.locale))}`;
  });
  return [
    picture(view, null, scene),
    lines(view.mode === 'solo' && turnsLine(view, scene), ...fleets, scene.news, describeEnding(view, scene)),
    [{ id: scene.fixedId('review'), label: t('review') }],
  ];
}

function picture(view: View, aimedColumn: number | null, scene: Scene): Picture {
  const t = text.in(scene.locale);
  const boardOf = (side: Side) => ({ chart: side.chart, ships: placedShips(side) });
  const [large, small] = seatsShown(view);
  const target = { ...boardOf(view.sides[large]), aimedColumn };
  // A duel's seas change places after each shot, so each says whose it is.
  const owned = (seat: Seat) => {
    const player = view.players[seat];
    const name = player && drawableText(scene.plainName(player));
    return name ? t('playersFleet', { name }) : t(seat === large ? 'enemyFleet' : 'otherFleet');
  };
  const draw = () => {
    if (small === undefined) return drawBoard(target);
    const other = boardOf(view.sides[small]);
    return view.mode === 'duel'
      ? drawBoards(target, other, owned(small), scene.locale, owned(large))
      : drawBoards(target, other, t('shotsAtYou'), scene.locale);
  };
  return {
    kind: 'picture',
    alt: describeSeas(view, scene).flat().join('. '),
    draw,
  };
}
