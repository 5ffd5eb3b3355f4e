/** The shapes of the house style: flat colours inside an ink outline. */
import type { Context } from './canvas.ts';
import { theme } from './theme.ts';

const OUTLINE_PX = 3;

/** Fills the current path and outlines it. */
export function inked(context: Context, colour: string): void {
  context.fillStyle = colour;
  context.fill();
  stroked(context, theme.ink, OUTLINE_PX);
}

/** Strokes the current path, with round ends and corners. */
export function stroked(context: Context, colour: string, widthPx: number): void {
  context.strokeStyle = colour;
  context.lineWidth = widthPx;
  context.lineCap = 'round';
  context.lineJoin = 'round';
  context.stroke();
}

export function filled(context: Context, colour: string): void {
  context.fillStyle = colour;
  context.fill();
}

// Each of these starts a new path and returns the context: `inked(oval(context, 20, 20, 8), theme.red)`.

export function oval(context: Context, x: number, y: number, radiusX: number, radiusY = radiusX): Context {
  context.beginPath();
  context.ellipse(x, y, radiusX, radiusY, 0, 0, 2 * Math.PI);
  return context;
}

export function box(context: Context, x: number, y: number, width: number, height: number, radius: number): Context {
  context.beginPath();
  context.roundRect(x, y, width, height, radius);
  return context;
}

/** From a first `[x, y]`, a line for each further pair and a curve for each `[controlX, controlY, x, y]`. */
export function path(context: Context, start: Point, ...steps: (Point | Curve)[]): Context {
  context.beginPath();
  context.moveTo(...start);
  for (const step of steps) {
    if (step.length === 2) context.lineTo(...step);
    else context.quadraticCurveTo(...step);
  }
  return context;
}

/** Paints with the origin moved to `x`, `y` and turned clockwise. */
export function placed(context: Context, x: number, y: number, radians: number, paint: () => void): void {
  context.save();
  context.translate(x, y);
  context.rotate(radians);
  paint();
  context.restore();
}

type Point = [x: number, y: number];
type Curve = [controlX: number, controlY: number, x: number, y: number];
