import { ANIMAL_RADIUS, FIELD_HEIGHT, FIELD_WIDTH, type Field, GATE_WIDTH, type Point } from './field.ts';
import { centreOfFlock, isLamb, type Position, type Sheep, swarmAt, turned, wave } from './position.ts';
import type { Settings } from './settings.ts';

// Distances are in field units, and urges are the speed a sheep would like, in units a step.
export const DOG_RANGE = 150;
const DOG_URGE = 9;
const BEE_RANGE = 65;
const BEE_URGE = 9;
const ELBOW_ROOM = 21;
const ELBOW_URGE = 5;
/** A sheep flocks with those it can see, so a flock can be split and has to be gathered. */
const SIGHT = 105;
/** The share of its neighbours' speed that a sheep copies. Under 1, so that a stampede dies down. */
const COPYING = 0.4;
const FLOCK_RADIUS = 55;
const FLOCK_URGE = 1.2;
const HUDDLE_URGE = 2;
/** A sheep that can see less than this share of the flock goes looking for the rest. */
const ENOUGH_COMPANY = 0.3;
const LAMB_LEASH = 26;
const LAMB_URGE = 1.2;
const FENCE_RANGE = 45;
const FENCE_URGE = 4.5;
const OBSTACLE_RANGE = 22;
const OBSTACLE_URGE = 3.5;
const GATE_RANGE = 70;
const GATE_URGE = 2.5;
const GRAZING_URGE = 0.7;
const TOP_SPEED = 6;
/** A weaker urge than this is not worth lifting one's head for, which keeps a resting flock from jittering. */
const LAZINESS = 0.4;
/** The share of the gap between its speed and its urge that a sheep closes in a step. */
const AGILITY = 0.3;

/** One sheep's urge, and what it knows of its neighbours, while a step is worked out. */
interface Mind extends Point {
  sheep: Sheep;
  neighbours: number;
  /** Sums over the neighbours. */
  neighboursX: number;
  neighboursY: number;
  neighboursVx: number;
  neighboursVy: number;
}

/** Moves every sheep one step, in place, and drops those that leave by the gate. */
export function stepFlock(
  field: Field,
  settings: Settings,
  position: Omit<Position, 'dog'>,
  dogs: readonly Point[],
): void {
  const minds = position.sheep.map((sheep) => ({
    sheep,
    x: 0,
    y: 0,
    neighbours: 0,
    neighboursX: 0,
    neighboursY: 0,
    neighboursVx: 0,
    neighboursVy: 0,
  }));
  const centre = centreOfFlock(position.sheep);
  const swarms = field.swarms.map((swarm) => swarmAt(swarm, position.step));
  noticeNeighbours(minds, SIGHT * Math.sqrt(settings.closeness));

  let previous: Sheep | undefined;
  for (const mind of minds) {
    const { sheep } = mind;
    let fear = 0;
    for (const dog of dogs)
      fear = Math.max(fear, flee(mind, dog, DOG_RANGE * settings.scariness, DOG_URGE * nervousness(sheep.id)));
    let distraction = 0;
    for (const swarm of swarms) distraction = Math.max(distraction, flee(mind, swarm, BEE_RANGE, BEE_URGE));
    if (distraction === 0)
      keepTogether(
        mind,
        mind.neighbours < minds.length * ENOUGH_COMPANY ? centre : centreOfNeighbours(mind),
        fear,
        settings.closeness,
      );
    if (isLamb(sheep.id) && previous?.id === sheep.id - 1) approach(mind, previous, LAMB_LEASH, LAMB_URGE);
    if (fear === 0) graze(mind, position.step);
    mindTheField(mind, field);
    previous = sheep;
  }

  let anyOut = false;
  for (const mind of minds) {
    move(mind, field);
    anyOut ||= mind.sheep.y < 0;
  }
  if (anyOut) position.sheep = position.sheep.filter((sheep) => sheep.y >= 0);
}

/** From 0.85 to 1.15, so that a flock has leaders and dawdlers. */
function nervousness(id: number): number {
  return 0.85 + ((id * 7) % 11) * 0.03;
}

function noticeNeighbours(minds: Mind[], sight: number): void {
  for (let first = 1; first < minds.length; first++) {
    const a = minds[first] as Mind;
    const { x, y, vx, vy } = a.sheep;
    for (let second = 0; second < first; second++) {
      const b = minds[second] as Mind;
      // Two sheep squeezed onto one spot still need a direction to part in.
      const dx = x - b.sheep.x || 0.01;
      const dy = y - b.sheep.y;
      const squared = dx * dx + dy * dy;
      if (squared > sight * sight) continue;
      a.neighbours++;
      a.neighboursX += b.sheep.x;
      a.neighboursY += b.sheep.y;
      a.neighboursVx += b.sheep.vx;
      a.neighboursVy += b.sheep.vy;
      b.neighbours++;
      b.neighboursX += x;
      b.neighboursY += y;
      b.neighboursVx += vx;
      b.neighboursVy += vy;
      if (squared > ELBOW_ROOM * ELBOW_ROOM) continue;
      const push = ELBOW_URGE * (1 / Math.sqrt(squared) - 1 / ELBOW_ROOM);
      a.x += dx * push;
      a.y += dy * push;
      b.x -= dx * push;
      b.y -= dy * push;
    }
  }
}

/** Returns how pressing the threat is, from 0 at the edge of its range to 1 on top of it. */
function flee(mind: Mind, threat: Point, range: number, urge: number): number {
  const dx = mind.sheep.x - threat.x;
  const dy = mind.sheep.y - threat.y;
  const squared = dx * dx + dy * dy;
  if (squared >= range * range || squared === 0) return 0;
  const gap = Math.sqrt(squared);
  const pressure = 1 - gap / range;
  mind.x += (dx / gap) * pressure * urge;
  mind.y += (dy / gap) * pressure * urge;
  return pressure;
}

function approach(mind: Mind, goal: Point, nearEnough: number, urge: number): void {
  const dx = goal.x - mind.sheep.x;
  const dy = goal.y - mind.sheep.y;
  const squared = dx * dx + dy * dy;
  if (squared <= nearEnough * nearEnough) return;
  const gap = Math.sqrt(squared);
  const pull = (urge * Math.min(1, (gap - nearEnough) / ELBOW_ROOM)) / gap;
  mind.x += dx * pull;
  mind.y += dy * pull;
}

function centreOfNeighbours({ neighbours, neighboursX, neighboursY }: Mind): Point {
  return { x: neighboursX / neighbours, y: neighboursY / neighbours };
}

/** A calm flock spreads out; a frightened one bunches and runs as one. */
function keepTogether(mind: Mind, centre: Point, fear: number, closeness: number): void {
  const { neighbours } = mind;
  const alarm = Math.min(1, fear * 3);
  const radius = (FLOCK_RADIUS * (1 - 0.6 * alarm)) / closeness;
  approach(mind, centre, radius, (FLOCK_URGE + (HUDDLE_URGE - FLOCK_URGE) * alarm) * Math.sqrt(closeness));
  if (neighbours === 0) return;
  mind.x += (COPYING * mind.neighboursVx) / neighbours;
  mind.y += (COPYING * mind.neighboursVy) / neighbours;
}

/** Now and then each sheep ambles a few paces, on a rhythm of its own. */
function graze(mind: Mind, step: number): void {
  const { id } = mind.sheep;
  if ((step + id * 37) % (70 + (id % 7) * 9) > 20) return;
  const turns = id * 0.382 + step / 170;
  mind.x += GRAZING_URGE * wave(turns);
  mind.y += GRAZING_URGE * wave(turns + 0.25);
}

/** Sheep shy from fences and obstacles, and make for the gate once they are near enough to see grass through it. */
function mindTheField(mind: Mind, field: Field): void {
  const { x, y } = mind.sheep;
  mind.x += shyness(x) - shyness(FIELD_WIDTH - x);
  mind.y -= shyness(FIELD_HEIGHT - y);
  const offset = x - field.gateX;
  if (offset * offset + y * y < GATE_RANGE * GATE_RANGE)
    approach(mind, { x: field.gateX, y: -ELBOW_ROOM }, 0, GATE_URGE);
  else mind.y += shyness(y);

  for (const obstacle of field.obstacles) {
    const range = obstacle.radius + OBSTACLE_RANGE;
    flee(mind, obstacle, range, (OBSTACLE_URGE * range) / OBSTACLE_RANGE);
  }
}

function shyness(gapToFence: number): number {
  return gapToFence < FENCE_RANGE ? FENCE_URGE * (1 - gapToFence / FENCE_RANGE) : 0;
}

function move(mind: Mind, field: Field): void {
  const { sheep } = mind;
  const urge = Math.sqrt(mind.x * mind.x + mind.y * mind.y);
  const scale = urge < LAZINESS ? 0 : Math.min(1, TOP_SPEED / urge);
  let x = sheep.x + sheep.vx + (mind.x * scale - sheep.vx) * AGILITY;
  let y = sheep.y + sheep.vy + (mind.y * scale - sheep.vy) * AGILITY;

  for (const obstacle of field.obstacles) {
    const dx = x - obstacle.x;
    const dy = y - obstacle.y;
    const room = obstacle.radius + ANIMAL_RADIUS;
    if (dx * dx + dy * dy >= room * room) continue;
    const stretch = room / Math.sqrt(dx * dx + dy * dy);
    x = obstacle.x + dx * stretch;
    y = obstacle.y + dy * stretch;
  }

  const leeway = GATE_WIDTH / 2 - ANIMAL_RADIUS;
  x = Math.min(FIELD_WIDTH - ANIMAL_RADIUS, Math.max(ANIMAL_RADIUS, x));
  y = Math.min(FIELD_HEIGHT - ANIMAL_RADIUS, y);
  if (sheep.y < ANIMAL_RADIUS) x = Math.min(field.gateX + leeway, Math.max(field.gateX - leeway, x));
  else if (Math.abs(x - field.gateX) > leeway) y = Math.max(ANIMAL_RADIUS, y);

  sheep.vx = x - sheep.x;
  sheep.vy = y - sheep.y;
  sheep.facing = turned(sheep.facing, sheep.vx, sheep.vy);
  sheep.x = x;
  sheep.y = y;
}
