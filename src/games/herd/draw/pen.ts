import { type Context, font } from '../../../render/canvas.ts';
import { INK } from './colours.ts';

const OUTLINE_UNITS = 1.15;

/** Adds a closed figure to the current path. */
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

export function polygon(...corners: Corner[]): Shape {
  return (context) => {
    for (const [index, [x, y]] of corners.entries()) context[index === 0 ? 'moveTo' : 'lineTo'](x, y);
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

/** The few strokes that all the artwork is made of, so that it looks as if one hand drew it. */
export class Pen {
  readonly context: Context;

  constructor(context: Context) {
    this.context = context;
    context.lineCap = 'round';
    context.lineJoin = 'round';
  }

  flat(colour: string, ...shapes: Shape[]): void {
    this.context.fillStyle = colour;
    for (const shape of shapes) {
      this.trace(shape);
      this.context.fill();
    }
  }

  /** Fills the shapes, with one outline round them all. */
  solid(colour: string, ...shapes: Shape[]): void {
    for (const shape of shapes) this.edge(INK, 2 * OUTLINE_UNITS, shape);
    this.flat(colour, ...shapes);
  }

  edge(colour: string, width: number, shape: Shape): void {
    this.context.strokeStyle = colour;
    this.context.lineWidth = width;
    this.trace(shape);
    this.context.stroke();
  }

  line(colour: string, width: number, ...corners: Corner[]): void {
    this.edge(colour, width, (context) => {
      for (const [index, [x, y]] of corners.entries()) context[index === 0 ? 'moveTo' : 'lineTo'](x, y);
    });
  }

  curve(colour: string, width: number, from: Corner, pull: Corner, to: Corner): void {
    this.edge(colour, width, (context) => {
      context.moveTo(...from);
      context.quadraticCurveTo(...pull, ...to);
    });
  }

  /** A thick line with an outline: a leg, or a rail. */
  stick(colour: string, width: number, ...corners: Corner[]): void {
    this.line(INK, width + 2 * OUTLINE_UNITS, ...corners);
    this.line(colour, width, ...corners);
  }

  /** Capitals and digits are centred on the point. */
  write(text: string, x: number, y: number, size: number, colour: string): void {
    this.context.font = font(size);
    this.context.textAlign = 'center';
    this.context.fillStyle = colour;
    this.context.fillText(text, x, y + size * 0.35);
  }

  faintly(opacity: number, paint: () => void): void {
    this.context.save();
    this.context.globalAlpha = opacity;
    paint();
    this.context.restore();
  }

  /** Paints only inside `shape`. */
  within(shape: Shape, paint: () => void): void {
    this.context.save();
    this.trace(shape);
    this.context.clip();
    paint();
    this.context.restore();
  }

  /** Paints with the origin moved, then turned, then scaled. */
  at(x: number, y: number, paint: () => void, { scale = 1, turn = 0, mirrored = false } = {}): void {
    this.context.save();
    this.context.translate(x, y);
    this.context.rotate(turn);
    this.context.scale(mirrored ? -scale : scale, scale);
    paint();
    this.context.restore();
  }

  /** Paints the right half of something symmetrical, then its reflection. */
  bothSides(paint: (side: 1 | -1) => void): void {
    paint(1);
    this.at(0, 0, () => paint(-1), { mirrored: true });
  }

  private trace(shape: Shape): void {
    this.context.beginPath();
    shape(this.context);
  }
}
