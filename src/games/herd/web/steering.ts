/** From a finger, a mouse or the keys to targets for the dog. Each function gives the one that undoes it. */
import { distance, FIELD_HEIGHT, FIELD_WIDTH, type Point } from '../field.ts';
import type { Feed } from './feed.ts';
import { WINDOW } from './painter.ts';

/** A finger that moves less than this is resting. */
const DRAG_UNITS = 12;
const KEY_REACH = 70;
/** A dog coasts this far when the keys are let go, since it would turn round for the spot that it has just left. */
const COASTING = 10;
const KEY_REPEAT_MS = 120;

/** By their place on the keyboard, so that WASD is the same shape in every layout. */
const DIRECTIONS = [
  { x: 0, y: -1, codes: ['ArrowUp', 'KeyW'] },
  { x: -1, y: 0, codes: ['ArrowLeft', 'KeyA'] },
  { x: 0, y: 1, codes: ['ArrowDown', 'KeyS'] },
  { x: 1, y: 0, codes: ['ArrowRight', 'KeyD'] },
];

/** `stage` includes the verge, where a thumb can push along the bottom fence without hiding the flock. */
export function steerByTouch(
  stage: HTMLElement,
  canvas: HTMLCanvasElement,
  feed: Feed,
  onTouch: () => void,
): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  let finger: { id: number; last: Point } | null = null;
  const pointOf = ({ clientX, clientY }: PointerEvent): Point => {
    const { left, top, width } = canvas.getBoundingClientRect();
    const inside = (units: number, most: number) => Math.max(0, Math.min(most, units));
    return {
      x: inside(WINDOW.left + ((clientX - left) * WINDOW.width) / width, FIELD_WIDTH),
      y: inside(WINDOW.top + ((clientY - top) * WINDOW.width) / width, FIELD_HEIGHT),
    };
  };
  const press = (event: PointerEvent) => {
    if (event.button !== 0) return;
    stage.setPointerCapture(event.pointerId);
    finger = { id: event.pointerId, last: pointOf(event) };
    feed.go(finger.last);
    onTouch();
  };
  const move = (event: PointerEvent) => {
    if (finger?.id !== event.pointerId) return;
    const point = pointOf(event);
    if (distance(point, finger.last) < DRAG_UNITS) return;
    finger.last = point;
    feed.go({ ...point, follows: true });
  };
  const lift = ({ pointerId }: PointerEvent) => {
    if (finger?.id === pointerId) finger = null;
  };
  stage.addEventListener('pointerdown', press, { signal });
  stage.addEventListener('pointermove', move, { signal });
  stage.addEventListener('pointerup', lift, { signal });
  stage.addEventListener('pointercancel', lift, { signal });
  // Chromium takes a quick drag for a fling, and swallows the next tap to stop it.
  stage.addEventListener('touchmove', (event) => event.preventDefault(), { signal, passive: false });
  stage.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  return () => listening.abort();
}

export function steerByKeys(feed: Feed, onKey: () => void): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  const held = new Set<string>();
  let heading: Point | null = null;
  const steer = () => {
    const pressed = DIRECTIONS.filter(({ codes }) => codes.some((code) => held.has(code)));
    const [x, y] = [pressed.reduce((sum, { x }) => sum + x, 0), pressed.reduce((sum, { y }) => sum + y, 0)];
    const length = Math.hypot(x, y);
    const wanted = length === 0 ? null : { x: x / length, y: y / length };
    const [way, reach] = wanted ? [wanted, KEY_REACH] : [heading, COASTING];
    heading = wanted;
    const dog = way && feed.dog;
    if (way && dog) feed.go({ x: dog.x + way.x * reach, y: dog.y + way.y * reach });
  };
  const press = (event: KeyboardEvent) => {
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (isShortcut || !DIRECTIONS.some(({ codes }) => codes.includes(event.code))) return;
    event.preventDefault();
    if (held.has(event.code)) return;
    held.add(event.code);
    steer();
    onKey();
  };
  addEventListener('keydown', press, { signal });
  addEventListener('keyup', ({ code }) => held.delete(code) && steer(), { signal });
  addEventListener('blur', () => held.clear(), { signal });
  const timer = setInterval(steer, KEY_REPEAT_MS);
  return () => {
    listening.abort();
    clearInterval(timer);
  };
}
