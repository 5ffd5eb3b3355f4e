import type { Scene } from '../../engine/ui.ts';
import { columnName, squareName } from '../../sdk/pure.ts';
import { type Button, evenRows, type Screen } from '../../sdk/screen.ts';
import { clipped, lines } from '../../text/markdown.ts';
import { GRID, obstacleOn } from './field.ts';
import { LEVELS } from './levels.ts';
import { latestOrderPicture, type Playback, replayPicture, stillPicture } from './pictures.ts';
import type { HerdView } from './rules.ts';
import { describeAnimals, describeEvent, describeField, describeResult, describeSettings, timeBar } from './words.ts';

const COLUMNS = Array.from({ length: GRID.columns }, (_, column) => columnName(column));
/** A focus on no column. Unlike no focus at all, it doesn't play the last order's animation again. */
const UNAIMED = 'field';

export function mainScreen(view: HerdView, scene: Scene): Screen {
  const column = view.status === 'playing' ? COLUMNS.indexOf(scene.focus ?? '') : -1;
  const animated = view.justRan && scene.focus === null;
  const picture = animated ? latestOrderPicture(view) : stillPicture(view, column < 0 ? undefined : column);
  const heading = lines(`### ${headline(view)}`, `**Sheep left: ${view.position.sheep.length}** · ${timeBar(view)}`);

  if (view.status !== 'playing') {
    const summary = lines(
      describeResult(view),
      farewell(view),
      view.status === 'lost' && whereabouts(view),
      footnote(view, scene),
    );
    return { tone: view.status, parts: [heading, picture, summary, endButtons(view, scene)] };
  }
  const text = lines(prompt(view, scene, column), whereabouts(view), footnote(view, scene));
  const buttons = column < 0 ? orderButtons(view, scene) : rowButtons(view, scene, column);
  return { tone: 'playing', parts: [heading, picture, text, ...buttons] };
}

function headline({ level, puzzle, status, stopped }: HerdView): string {
  const title = level === null ? 'Daily field' : `Level ${level}`;
  if (status === 'playing') return `🐑 ${title} · ${puzzle.field.name}`;
  if (status === 'lost') return stopped ? `🐾 ${title} · The dog is called off` : `⌛ ${title} · Time's up`;
  return level === LEVELS.length ? '🏆 Victory! Champion shepherd' : `🎉 ${title} cleared`;
}

function prompt({ hint, orders }: HerdView, scene: Scene, column: number): string {
  if (column >= 0) return `Column **${columnName(column)}**. Which row?`;
  if (hint) return describeEvent({ type: 'hinted', square: hint });
  return (
    scene.news || (orders.length === 0 ? 'Get the dog behind the flock: pick a column, then a row.' : 'Where next?')
  );
}

function farewell({ status, level, stopped }: HerdView): string | false {
  if (status === 'lost')
    return !stopped && 'Sheep scatter if the dog runs through them: go round, and push from behind.';
  return (
    level === LEVELS.length &&
    '🐑🐑🐑🐕 That is all three fields cleared. Good dog! Beyond the hills lie wilder fields, and they have bees. 🐝'
  );
}

function whereabouts({ puzzle, position }: HerdView): string {
  return `-# ${describeAnimals(puzzle.field, position)}\n-# ${describeField(puzzle.field)}`;
}

function footnote({ player, unranked, settings }: HerdView, scene: Scene): string {
  const reason = unranked && `Unranked: ${unranked === 'hint' ? 'hint taken' : 'settings changed'}`;
  return `-# ${[`Shepherd: ${scene.name(player)}`, reason, describeSettings(settings)].filter(Boolean).join(' · ')}`;
}

function orderButtons({ hint, level }: HerdView, scene: Scene): Button[][] {
  const columns = COLUMNS.map((label): Button => ({ id: scene.id('aim', label), label, style: 'primary' }));
  const tools: Button[] = [
    { id: scene.id('path'), label: 'Path' },
    { id: scene.id('wait'), label: 'Wait' },
    hint
      ? { id: scene.id('go', squareName(hint)), label: `Go to ${squareName(hint)}`, style: 'success' }
      : { id: scene.id('hint'), label: 'Hint' },
  ];
  return [...evenRows(columns), level === null ? tools : [...tools, settingsButton(scene)]];
}

function rowButtons({ puzzle, hint }: HerdView, scene: Scene, column: number): Button[][] {
  const rows = Array.from(
    { length: GRID.rows },
    (_, row): Button => ({
      id: scene.id('go', squareName({ column, row })),
      label: String(row + 1),
      style: hint?.column === column && hint.row === row ? 'success' : 'primary',
      disabled: obstacleOn(puzzle.field, { column, row }) !== undefined,
    }),
  );
  return [...evenRows(rows), [{ id: scene.id('aim', UNAIMED), label: 'Back' }]];
}

function settingsButton(scene: Scene): Button {
  return { id: scene.lastingId('settings'), label: 'Settings' };
}

function endButtons({ status, orders }: HerdView, scene: Scene): Button[] {
  const replay = { id: scene.lastingId('replay'), label: 'Replay', disabled: orders.length === 0 };
  if (scene.daily) return [replay];
  const label = status === 'won' ? 'Next level' : 'Try again';
  return [{ id: scene.lastingId('next'), label, style: 'success' }, replay, settingsButton(scene)];
}

/** A replay panel is named for how it plays: `forward-1` to `backward-2`. */
export function replayScreen(name: string, view: HerdView, scene: Scene): Screen | null {
  const match = /^(forward|backward)-([12])$/.exec(name);
  if (!match || view.status === 'playing' || view.orders.length === 0) return null;
  const playback: Playback = { backward: match[1] === 'backward', speed: match[2] === '2' ? 2 : 1 };

  // The two buttons already chosen lead to the same panel, so the kind of button keeps their ids apart.
  const button = (action: 'direction' | 'speed', label: string, change: Partial<Playback>): Button => {
    const target = replayName({ ...playback, ...change });
    return { id: scene.lastingId(action, target), label, style: target === name ? 'primary' : 'secondary' };
  };
  const route = view.orders.map(({ path }) => path.map(squareName).join(' ') || 'wait').join(', ');
  return {
    tone: 'quiet',
    parts: [
      `### 🎬 Replay · ${view.puzzle.field.name}\nPlaying ${match[1]} at ${playback.speed}×`,
      replayPicture(view, playback),
      `${describeResult(view)}\n-# ${clipped(route, 600)}`,
      [
        button('direction', 'Forward', { backward: false }),
        button('direction', 'Backward', { backward: true }),
        button('speed', '1×', { speed: 1 }),
        button('speed', '2×', { speed: 2 }),
      ],
    ],
  };
}

export function replayName({ backward, speed }: Playback): string {
  return `${backward ? 'backward' : 'forward'}-${speed}`;
}
