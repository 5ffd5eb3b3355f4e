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
  squareName,
} from '../../sdk/index.ts';
import {
  describeAnimals,
  describeEvent,
  describeField,
  describeResult,
  describeSettings,
  timeBar,
} from './describe.ts';
import { GRID, obstacleOn } from './field.ts';
import { LEVELS } from './levels.ts';
import { latestOrderPicture, type Playback, replayPicture, stillPicture } from './pictures.ts';
import type { View } from './state.ts';
import { fieldName, text } from './text.ts';

const COLUMNS = Array.from({ length: GRID.columns }, (_, column) => columnName(column));
/** A focus on no column. Unlike no focus at all, it doesn't play the last order's animation again. */
const UNAIMED = 'field';

export function mainScreen(view: View, scene: Scene): Screen {
  const { locale } = scene;
  const column = view.status === 'playing' ? COLUMNS.indexOf(scene.focus ?? '') : -1;
  const animated = view.justRan && scene.focus === null;
  const picture = animated
    ? latestOrderPicture(view, locale)
    : stillPicture(view, locale, column < 0 ? undefined : column);
  const heading = lines(
    `### ${headline(view, locale)}`,
    dotted(text.in(locale)('sheepLeft', { sheep: view.position.sheep.length }), timeBar(view, locale)),
  );

  if (view.status !== 'playing') {
    const summary = lines(
      describeResult(view, locale),
      farewell(view, locale),
      view.status === 'lost' && whereabouts(view, locale),
      footnote(view, scene),
    );
    return { tone: view.status, parts: [heading, picture, summary, endButtons(view, scene)] };
  }
  const details = lines(prompt(view, scene, column), whereabouts(view, locale), footnote(view, scene));
  const buttons = column < 0 ? orderButtons(view, scene) : rowButtons(view, scene, column);
  return { tone: 'playing', parts: [heading, picture, details, ...buttons] };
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

function prompt({ hint, orders }: View, { locale, news }: Scene, column: number): string {
  const t = text.in(locale);
  if (column >= 0) return t('rowPrompt', { column: columnName(column) });
  if (hint) return describeEvent({ type: 'hinted', square: hint }, locale);
  return news || t(orders.length === 0 ? 'firstPrompt' : 'nextPrompt');
}

function farewell({ status, level, stopped }: View, locale: Locale): string | false {
  const t = text.in(locale);
  return status === 'lost' ? !stopped && t('advice') : level === LEVELS.length && t('congratulations');
}

function whereabouts({ puzzle: { field }, position }: View, locale: Locale): string {
  return lines(`-# ${describeAnimals(field, position, locale)}`, `-# ${describeField(field, locale)}`);
}

function footnote({ player, unranked, settings }: View, scene: Scene): string {
  const t = text.in(scene.locale);
  const shepherd = t('shepherd', { name: scene.name(player) });
  return `-# ${dotted(shepherd, unranked && t(`${unranked}Unranked`), describeSettings(settings, scene.locale))}`;
}

function orderButtons({ hint, level }: View, scene: Scene): Button[][] {
  const t = text.in(scene.locale);
  const columns = COLUMNS.map((label): Button => ({ id: scene.id('aim', label), label, style: 'primary' }));
  const square = hint && squareName(hint);
  const tools: Button[] = [
    { id: scene.id('path'), label: t('path') },
    { id: scene.id('wait'), label: t('wait') },
    square
      ? { id: scene.id('go', square), label: t('goTo', { square }), style: 'success' }
      : { id: scene.id('hint'), label: t('hint') },
  ];
  return [...evenRows(columns), level === null ? tools : [...tools, settingsButton(scene)]];
}

function rowButtons({ puzzle, hint }: View, scene: Scene, column: number): Button[][] {
  const rows = Array.from(
    { length: GRID.rows },
    (_, row): Button => ({
      id: scene.id('go', squareName({ column, row })),
      label: String(row + 1),
      style: hint?.column === column && hint.row === row ? 'success' : 'primary',
      disabled: obstacleOn(puzzle.field, { column, row }) !== undefined,
    }),
  );
  return [...evenRows(rows), [{ id: scene.id('aim', UNAIMED), label: text.in(scene.locale)('back') }]];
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
