import type { Context } from './canvas.ts';

/** Adds a figure to the current path. */
export type Shape = (context: Context) => void;

export function oval(x: number, y: number, radiusX: number, radiusY = radiusX, turn = 0): Shape {
  return (context) => {
    context.moveTo(x + radiusX * Math.cos(turn), y + radiusX * Math.sin(turn));
    context.ellipse(x, y, radiusX, radiusY, turn, 0, 2 * Math.PI);
    context.closePath();
  };
}

export function box(x: number, y: number, width: number, height: number, radius = 0): Shape {
  return (context) => {
    context.moveTo(x + radius, y);
    context.arcTo(x + width, y, x + width, y + height, radius);
    context.arcTo(x + width, y + height, x, y + height, radius);
    context.arcTo(x, y + height, x, y, radius);
    context.arcTo(x, y, x + width, y, radius);
    context.closePath();
  };
}

export type Corner = readonly [x: number, y: number];

type Curve = readonly [pullX: number, pullY: number, x: number, y: number];

/** Left open: a line to each corner, and a bend for each curve. */
export function path(...steps: (Corner | Curve)[]): Shape {
  return (context) => {
    for (const [index, step] of steps.entries()) {
      if (step.length === 4) context.quadraticCurveTo(...step);
      else context[index === 0 ? 'moveTo' : 'lineTo'](...step);
    }
  };
}

export function polygon(...corners: Corner[]): Shape {
  return (context) => {
    path(...corners)(context);
    context.closePath();
  };
}

/** A polygon with its corners rounded right off. Give a corner twice to keep it sharp. */
export function blob(...corners: Corner[]): Shape {
  return (context) => {
    const [firstX, firstY] = corners[0] ?? [0, 0];
    const [lastX, lastY] = corners.at(-1) ?? [0, 0];
    context.moveTo((firstX + lastX) / 2, (firstY + lastY) / 2);
    for (const [index, [x, y]] of corners.entries()) {
      const [nextX, nextY] = corners[index + 1] ?? [firstX, firstY];
      context.quadraticCurveTo(x, y, (x + nextX) / 2, (y + nextY) / 2);
    }
    context.closePath();
  };
}

/** An oval ringed with puffs: wool, or the crown of a tree. */
export function cloud(x: number, y: number, radiusX: number, radiusY: number, puffs: number, puff: number): Shape {
  const ring = Array.from({ length: puffs }, (_, index) => {
    const angle = (2 * Math.PI * index) / puffs - Math.PI / 2;
    return oval(x + (radiusX - puff) * Math.cos(angle), y + (radiusY - puff) * Math.sin(angle), puff);
  });
  return (context) => {
    for (const shape of [oval(x, y, radiusX - puff, radiusY - puff), ...ring]) shape(context);
  };
}

export function star(x: number, y: number, radius: number, points = 5, waist = 0.5): Shape {
  const corners = Array.from({ length: 2 * points }, (_, index): Corner => {
    const reach = index % 2 === 0 ? radius : radius * waist;
    const angle = (Math.PI * index) / points;
    return [x + reach * Math.sin(angle), y - reach * Math.cos(angle)];
  });
  return polygon(...corners);
}
