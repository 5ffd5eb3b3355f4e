import { columnName, squareName } from '../../sdk/pure.ts';
import { counted, lines } from '../../text/markdown.ts';
import { distance, type Field, obstacleOn, type Point, SQUARE_SIZE, SQUARES, squareAt } from './field.ts';
import { centreOfFlock, type Position, STEPS_PER_SECOND, swarmAt } from './position.ts';
import type { HerdEvent, HerdView } from './rules.ts';
import { changedSettings, SETTINGS, type Settings } from './settings.ts';

/** Sheep nearer each other than this are one group. */
const GROUP_GAP = 48;
const BAR_LENGTH = 10;

export function describeEvent(event: HerdEvent): string {
  if (event.type === 'hinted') return `💡 Hint: send the dog to **${squareName(event.square)}**.`;
  if (event.type === 'adjusted') return `⚙️ Settings: ${describeSettings(event.settings) || 'back to normal'}.`;
  const action = event.path.length > 0 ? `Sent to ${event.path.map(squareName).join(' → ')}` : 'Waited';
  const penned = event.penned > 0 ? ` **${counted(event.penned, 'sheep', 'sheep')} through the gate!**` : '';
  return `${action} (${event.seconds.toFixed(1)} s).${penned}`;
}

export function describeSettings(settings: Settings): string {
  return changedSettings(settings)
    .map((name) => `${SETTINGS[name].label.toLowerCase()} ${settings[name]}×`)
    .join(', ');
}

export function timeBar({ puzzle, position, secondsLeft }: HerdView): string {
  const full = Math.max(secondsLeft > 0 ? 1 : 0, Math.round((1 - position.step / puzzle.stepsAllowed) * BAR_LENGTH));
  return `${'▰'.repeat(full)}${'▱'.repeat(BAR_LENGTH - full)} ${secondsLeft.toFixed(1)} s`;
}

/** Where everything that moves is, as plain text. */
export function describeAnimals(field: Field, { step, dog, sheep }: Position): string {
  const groups = groupsOf(sheep);
  const flocks = groups.filter((group) => group.length > 2);
  const strays = groups.filter((group) => group.length <= 2).flat();
  const straySquares = [...new Set(strays.map(nameAt))].map((name) => {
    const count = strays.filter((stray) => nameAt(stray) === name).length;
    return count > 1 ? `${name} ×${count}` : name;
  });
  const bees = field.swarms.map((swarm) => {
    const [now, soon] = [swarmAt(swarm, step), swarmAt(swarm, step + STEPS_PER_SECOND)];
    return `${nameAt(now)} going ${soon.x < now.x ? 'left' : 'right'}`;
  });
  return [
    `Dog ${nameAt(dog)}`,
    flocks.length > 0 &&
      `Flock ${flocks.map((flock) => `${flock.length} around ${nameAt(centreOfFlock(flock))}`).join(', ')}`,
    strays.length > 0 && `${strays.length > 1 ? 'Strays' : 'Stray'} ${straySquares.join(', ')}`,
    bees.length > 0 && `Bees ${bees.join(', ')}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

/** Where everything that stays put is, as plain text. */
export function describeField(field: Field): string {
  const rightOfGate = field.gateX / SQUARE_SIZE;
  const obstacles = field.obstacles.map((obstacle) => {
    const [first, ...rest] = SQUARES.filter((square) => obstacleOn(field, square) === obstacle).map(squareName);
    return `${obstacle.kind} ${[first, ...rest.slice(-1)].join('–')}`;
  });
  return `Gate above ${columnName(rightOfGate - 1)}1–${columnName(rightOfGate)}1 · ${obstacles.join(', ')}`;
}

/** How a finished attempt went, with no square named. */
export function describeResult(view: HerdView): string {
  const { puzzle, position, orders, secondsLeft } = view;
  const total = puzzle.start.sheep.length;
  const ordersGiven = counted(orders.length, 'order');
  if (view.status === 'won')
    return `All ${total} sheep home in ${ordersGiven}, with ${secondsLeft.toFixed(1)} s to spare.`;
  return `${total - position.sheep.length} of ${total} sheep home after ${ordersGiven}.`;
}

export function shareResult(view: HerdView): string {
  const home = Math.floor((1 - view.position.sheep.length / view.puzzle.start.sheep.length) * BAR_LENGTH);
  return lines(
    `${'🐑'.repeat(home)}${'🌿'.repeat(BAR_LENGTH - home)}`,
    `${describeResult(view)}${view.hinted ? ' Used a hint.' : ''}`,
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
