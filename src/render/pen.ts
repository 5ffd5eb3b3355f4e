import { type Context, font } from './canvas.ts';
import { withPlainSpaces } from './coverage.ts';
import { type Corner, path, type Shape } from './shapes.ts';
import { theme } from './theme.ts';

const OUTLINE_UNITS = 1.15;
const BOLD_OUTLINE_UNITS = 3;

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

  /** Fills the shapes, with one fine outline round them all. */
  solid(colour: string, ...shapes: Shape[]): void {
    for (const shape of shapes) this.edge(theme.ink, 2 * OUTLINE_UNITS, shape);
    this.flat(colour, ...shapes);
  }

  /** Fills a shape, with a bold outline over its edge. */
  inked(colour: string, shape: Shape): void {
    this.flat(colour, shape);
    this.edge(theme.ink, BOLD_OUTLINE_UNITS, shape);
  }

  edge(colour: string, width: number, shape: Shape): void {
    this.context.strokeStyle = colour;
    this.context.lineWidth = width;
    this.trace(shape);
    this.context.stroke();
  }

  line(colour: string, width: number, ...corners: Corner[]): void {
    this.edge(colour, width, path(...corners));
  }

  curve(colour: string, width: number, from: Corner, pull: Corner, to: Corner): void {
    this.edge(colour, width, path(from, [...pull, ...to]));
  }

  /** A thick line with an outline: a leg, or a rail. */
  stick(colour: string, width: number, ...corners: Corner[]): void {
    this.line(theme.ink, width + 2 * OUTLINE_UNITS, ...corners);
    this.line(colour, width, ...corners);
  }

  /** Capitals and digits are centred on the point. The picture's `locale` keeps its lines in one font. */
  write(
    text: string,
    x: number,
    y: number,
    size: number,
    colour: string,
    maxWidth = Number.POSITIVE_INFINITY,
    locale = '',
  ): void {
    const line = withPlainSpaces(text);
    this.context.font = font(size, 'bold', line, locale);
    const fitted = size * Math.min(1, maxWidth / this.context.measureText(line).width);
    if (fitted < size) this.context.font = font(fitted, 'bold', line, locale);
    this.context.textAlign = 'center';
    this.context.fillStyle = colour;
    this.context.fillText(line, x, y + fitted * 0.35);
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
