import {
  type Button,
  clipped,
  columnName,
  dotted,
  evenRows,
  type Locale,
  lines,
  type Scene,
  type Screen,
  type Select,
  squareName,
} from '../../sdk/index.ts';
import { describeResult, describeSettings, describeStatus } from './describe.ts';
import { GRID, obstacleOn, squareAt } from './field.ts';
import { LEVELS } from './levels.ts';
import { latestOrderPicture, type Playback, replayPicture, stillPicture } from './pictures.ts';
import { highestOnOffer, type View } from './state.ts';
import { fieldName, text } from './text.ts';

const COLUMNS = Array.from({ length: GRID.columns }, (_, column) => columnName(column));
const OPTIONS_IN_A_SELECT = 25;

/** From the picture down, a running level fills one phone screen, and no key ever changes its place. */
export function mainScreen(view: View, scene: Scene): Screen {
  const { locale } = scene;
  const column = aimedColumn(view, scene);
  const animated = view.justRan && scene.focus === null;
  const picture = animated ? latestOrderPicture(view, locale) : stillPicture(view, locale, column);
  const heading = lines(`### ${headline(view, locale)}`, byline(view, scene));
  const status = describeStatus(view, locale);

  if (view.status !== 'playing') {
    const summary = lines(status, describeResult(view, locale), farewell(view, locale));
    return { tone: view.status, parts: [heading, picture, summary, endButtons(view, scene)] };
  }
  const details = lines(status, `-# ${prompt(view, locale, column)}`);
  return { tone: 'playing', parts: [heading, picture, details, ...keypad(view, scene, column)] };
}

/** A hint aims at its own column, until the player picks another. */
function aimedColumn({ status, hint }: View, { focus }: Scene): number | undefined {
  if (status !== 'playing') return undefined;
  const picked = COLUMNS.indexOf(focus ?? '');
  return picked < 0 ? hint?.column : picked;
}

function headline({ level, puzzle, status, stopped }: View, locale: Locale): string {
  const t = text.in(locale);
  if (status === 'playing') {
    const field = fieldName(puzzle.field.name, locale);
    return level === null ? t('dailyPlaying', { field }) : t('levelPlaying', { level, field });
  }
  if (status === 'won' && level === LEVELS.length) return t('victory');
  const ending = status === 'won' ? 'Cleared' : stopped ? 'Stopped' : 'TimeUp';
  return level === null ? t(`daily${ending}`) : t(`level${ending}`, { level });
}

function prompt(view: View, locale: Locale, column: number | undefined): string {
  const { hint, level, orders, position } = view;
  const t = text.in(locale);
  if (hint && hint.column === column) return t('hintPrompt', { square: squareName(hint) });
  if (column !== undefined) return t('rowPrompt', { column: columnName(column) });
  if (level !== null && highestOnOffer(view) > 1) return t('levelsPrompt', { level });
  return orders.length === 0 ? t('firstPrompt') : t('nextPrompt', { square: squareName(squareAt(position.dog)) });
}

function farewell({ status, level, stopped }: View, locale: Locale): string | false {
  const t = text.in(locale);
  return status === 'lost' ? !stopped && t('advice') : level === LEVELS.length && t('congratulations');
}

function byline({ player, unranked, settings, puzzle }: View, { locale, name }: Scene): string {
  const t = text.in(locale);
  const changes = describeSettings(settings, settings.time !== puzzle.settings.time, locale);
  return `-# ${dotted(t('shepherd', { name: name(player) }), unranked && t(`${unranked}Unranked`), changes)}`;
}

/**
 * Every order clears the aim, which turns the rows off. So a second tap on a row does nothing, and neither does a row
 * tapped before the message has caught up with its column: that one would send the dog to the column before.
 */
function keypad({ puzzle, hint }: View, scene: Scene, column: number | undefined): Button[][] {
  const t = text.in(scene.locale);
  const columns = COLUMNS.map(
    (label, index): Button => ({
      id: scene.id('aim', label),
      label,
      style: column === undefined || index === column ? 'primary' : 'secondary',
    }),
  );
  const rows = Array.from({ length: GRID.rows }, (_, row): Button => {
    const label = String(row + 1);
    if (column === undefined) return { id: scene.id('go', label), label, disabled: true };
    return {
      id: scene.id('go', squareName({ column, row })),
      label,
      style: hint?.column === column && hint.row === row ? 'success' : 'primary',
      disabled: obstacleOn(puzzle.field, { column, row }) !== undefined,
    };
  });
  const tools = [
    { id: scene.id('path'), label: t('path') },
    { id: scene.id('wait'), label: t('wait') },
    { id: scene.id('hint'), label: t('hint'), disabled: hint !== null },
  ];
  return [...evenRows(columns), ...evenRows(rows), tools];
}

export function moreButtons(view: View, scene: Scene): Button[] {
  const t = text.in(scene.locale);
  const square = view.hint && squareName(view.hint);
  return [
    ...(highestOnOffer(view) > 1 ? [{ id: scene.id('levels'), label: t('levels') }] : []),
    ...(view.level === null ? [] : [settingsButton(scene)]),
    ...(square ? [{ id: scene.id('follow', square), label: t('goTo', { square }) }] : []),
  ];
}

/** A list too long for a select keeps the levels that count on the board, and the highest. */
export function levelsScreen(view: View, scene: Scene): Screen | null {
  const highest = highestOnOffer(view);
  if (view.status !== 'playing' || highest < 2) return null;
  const t = text.in(scene.locale);
  const options: Select['options'] = Array.from({ length: highest }, (_, index) => index + 1)
    .filter((level) => level <= LEVELS.length || level > highest - (OPTIONS_IN_A_SELECT - LEVELS.length))
    .map((level) => ({ value: String(level), label: t('levelChoice', { level }), selected: level === view.level }));
  const select: Select = { kind: 'select', id: scene.id('level'), placeholder: t('pickLevel'), options };
  return { tone: 'quiet', parts: [t('levelsHelp'), select] };
}

function settingsButton(scene: Scene): Button {
  return { id: scene.fixedId('settings'), label: text.in(scene.locale)('settings') };
}

function endButtons({ status, orders }: View, scene: Scene): Button[] {
  const t = text.in(scene.locale);
  const replay = { id: scene.fixedId('replay'), label: t('replay'), disabled: orders.length === 0 };
  if (scene.daily) return [replay];
  const label = t(status === 'won' ? 'nextLevel' : 'tryAgain');
  return [{ id: scene.fixedId('next'), label, style: 'success' }, replay, settingsButton(scene)];
}

/** A replay panel is named for how it plays: `forward-1` to `backward-2`. */
export function replayScreen(name: string, view: View, scene: Scene): Screen | null {
  const match = /^(forward|backward)-([12])$/.exec(name);
  if (!match || view.status === 'playing' || view.orders.length === 0) return null;
  const playback: Playback = { backward: match[1] === 'backward', speed: match[2] === '2' ? 2 : 1 };
  const { locale } = scene;
  const t = text.in(locale);

  // The two buttons already chosen lead to the same panel, so the kind of button keeps their ids apart.
  const button = (kind: 'direction' | 'speed', label: string, change: Partial<Playback>): Button => {
    const target = replayName({ ...playback, ...change });
    return { id: scene.fixedId(kind, target), label, style: target === name ? 'primary' : 'secondary' };
  };
  const route = view.orders.map(({ path }) => path.map(squareName).join(' ') || t('waitInRoute')).join(', ');
  return {
    tone: 'quiet',
    parts: [
      lines(
        `### ${t('replayTitle', { field: fieldName(view.puzzle.field.name, locale) })}`,
        t(playback.backward ? 'playingBackward' : 'playingForward', { speed: playback.speed }),
      ),
      replayPicture(view, locale, playback),
      lines(describeResult(view, locale), `-# ${clipped(route, 600)}`),
      [
        button('direction', t('forward'), { backward: false }),
        button('direction', t('backward'), { backward: true }),
        button('speed', '1×', { speed: 1 }),
        button('speed', '2×', { speed: 2 }),
      ],
    ],
  };
}

export function replayName({ backward, speed }: Playback): string {
  return `${backward ? 'backward' : 'forward'}-${speed}`;
}
