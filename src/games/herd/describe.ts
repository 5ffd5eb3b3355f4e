/** The game in words, for the message, its forms, and those who can't see the picture. */
import { columnName, dotted, type Locale, lines, squareName } from '../../sdk/index.ts';
import { distance, type Field, obstacleOn, type Point, SQUARE_SIZE, SQUARES, squareAt } from './field.ts';
import { centreOfFlock, type Position, STEPS_PER_SECOND, swarmAt } from './position.ts';
import type { Event } from './rules.ts';
import { changedSettings, type Settings } from './settings.ts';
import type { View } from './state.ts';
import { text } from './text.ts';

/** Sheep nearer each other than this are one group. */
const GROUP_GAP = 48;
const BAR_LENGTH = 10;

export function describeEvent(event: Event, locale: Locale): string {
  const t = text.in(locale);
  if (event.type === 'hinted') return t('hinted', { square: squareName(event.square) });
  if (event.type === 'switched') return t('switched', { level: event.level });
  if (event.type === 'adjusted') {
    const settings = describeSettings(event.settings, event.timeWaits === true, locale);
    return settings ? t('adjusted', { settings }) : t('adjustedBack');
  }
  const seconds = Number(event.seconds.toFixed(1));
  const path = event.path.map(squareName).join(' → ');
  const order = path ? t('sent', { path, seconds }) : t('waited', { seconds });
  return event.penned > 0 ? `${order} ${t('penned', { sheep: event.penned })}` : order;
}

/** Empty if they are all normal. A time that waits for the next level is named even if it is the normal one. */
export function describeSettings(settings: Settings, timeWaits: boolean, locale: Locale): string {
  const t = text.in(locale);
  const inEffect = changedSettings(settings)
    .filter((name) => !(timeWaits && name === 'time'))
    .map((name) => t(`${name}Value`, { ratio: settings[name] }));
  return [...inEffect, ...(timeWaits ? [t('nextTimeValue', { ratio: settings.time })] : [])].join(', ');
}

export function describeStatus({ position, secondsLeft: seconds }: View, locale: Locale): string {
  const t = text.in(locale);
  return dotted(t('sheepLeft', { sheep: position.sheep.length }), t('seconds', { seconds }));
}

/** Where everything that moves is, as plain text. */
export function describeAnimals(field: Field, { step, dog, sheep }: Position, locale: Locale): string {
  const t = text.in(locale);
  const groups = groupsOf(sheep);
  const flocks = groups
    .filter((group) => group.length > 2)
    .map((flock) => t('groupAt', { sheep: flock.length, square: nameAt(centreOfFlock(flock)) }));
  const strays = groups.filter((group) => group.length <= 2).flat();
  const straySquares = [...new Set(strays.map(nameAt))].map((name) => {
    const count = strays.filter((stray) => nameAt(stray) === name).length;
    return count > 1 ? `${name} ×${count}` : name;
  });
  const swarms = field.swarms.map((swarm) => {
    const [now, soon] = [swarmAt(swarm, step), swarmAt(swarm, step + STEPS_PER_SECOND)];
    return t(soon.x < now.x ? 'goingLeft' : 'goingRight', { square: nameAt(now) });
  });
  return dotted(
    t('dogAt', { square: nameAt(dog) }),
    flocks.length > 0 && t('flocks', { groups: flocks.join(', ') }),
    strays.length > 0 && t('straysAt', { strays: strays.length, squares: straySquares.join(', ') }),
    swarms.length > 0 && t('bees', { swarms: swarms.join(', ') }),
  );
}

/** Where everything that stays put is, as plain text. */
export function describeField(field: Field, locale: Locale): string {
  const t = text.in(locale);
  const rightOfGate = field.gateX / SQUARE_SIZE;
  const obstacles = field.obstacles.map((obstacle) => {
    const [first, ...rest] = SQUARES.filter((square) => obstacleOn(field, square) === obstacle).map(squareName);
    return t(`${obstacle.kind}At`, { squares: [first, ...rest.slice(-1)].join('–') });
  });
  const gate = `${columnName(rightOfGate - 1)}1–${columnName(rightOfGate)}1`;
  return dotted(t('gateAt', { squares: gate }), obstacles.join(', '));
}

/** How a finished attempt went, with no square named. */
export function describeResult({ status, puzzle, position, orders, secondsLeft }: View, locale: Locale): string {
  const t = text.in(locale);
  const total = puzzle.start.sheep.length;
  return status === 'won'
    ? t('allHome', { total, orders: orders.length, seconds: secondsLeft })
    : t('someHome', { home: total - position.sheep.length, total, orders: orders.length });
}

export function share(view: View, locale: Locale): string {
  const home = Math.floor((1 - view.position.sheep.length / view.puzzle.start.sheep.length) * BAR_LENGTH);
  const result = describeResult(view, locale);
  return lines(
    '🐑'.repeat(home) + '🌿'.repeat(BAR_LENGTH - home),
    view.hinted ? `${result} ${text.in(locale)('usedHint')}` : result,
  );
}

function nameAt(point: Point): string {
  return squareName(squareAt(point));
}

/** Largest first. */
function groupsOf(sheep: readonly Point[]): Point[][] {
  let groups: Point[][] = [];
  for (const one of sheep) {
    const joined = groups.filter((group) => group.some((other) => distance(one, other) < GROUP_GAP));
    groups = [...groups.filter((group) => !joined.includes(group)), [...joined.flat(), one]];
  }
  return groups.sort((a, b) => b.length - a.length);
}
