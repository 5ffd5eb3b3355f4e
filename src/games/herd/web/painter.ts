/** Draws a moment on a canvas with the chat game's art. Each sprite is painted once, at the size that it is shown. */
import { box, font, oval } from '../../../sdk/drawing.ts';
import { Pen } from '../../../sdk/page.ts';
import type { Locale } from '../../../sdk/pure.ts';
import { type Art, type Placed, VIEW } from '../draw/art.ts';
import { INK, WHITE } from '../draw/colours.ts';
import { endingOf } from '../draw/endings.ts';
import { farmOf } from '../draw/farm.ts';
import { FEET_BELOW, figuresOf, pondsOf, scarfOf } from '../draw/figures.ts';
import { paintLandscape } from '../draw/landscape.ts';
import { type Look, lookOf } from '../draw/looks.ts';
import { routeMarkers } from '../draw/markers.ts';
import { FIELD_HEIGHT, FIELD_WIDTH, type Field, type Point } from '../field.ts';
import { STEPS_PER_SECOND, swarmAt } from '../position.ts';
import type { Moment } from './moment.ts';

/** What the canvas shows, in field units: the field, its fences and the farm. style.css has the same shape. */
export const WINDOW = { left: -10, top: VIEW.top, width: FIELD_WIDTH + 20, height: FIELD_HEIGHT + 20 - VIEW.top };

export interface Marks {
  /** The dog whose route is shown. */
  routeOf: number | null;
  /** By dog. Empty where there is only one, and blank for a dog that nobody has taken. */
  names: readonly string[];
}

const STEPS_PER_FOOTFALL = 2;
const NAME_WIDTH = 62;

export class Painter {
  readonly #context: CanvasRenderingContext2D;
  readonly #field: Field;
  readonly #look: Look;
  readonly #locale: Locale;
  /** Pixels to a unit. */
  readonly #scale: number;
  readonly #background: HTMLCanvasElement;
  readonly #sprites = new Map<string, HTMLCanvasElement>();

  /** For the size that the canvas has at present. */
  constructor(canvas: HTMLCanvasElement, field: Field, locale: Locale) {
    this.#context = canvas.getContext('2d', { alpha: false }) as CanvasRenderingContext2D;
    this.#field = field;
    this.#look = lookOf(field);
    this.#locale = locale;
    this.#scale = canvas.width / WINDOW.width;
    const { left, top, width, height } = WINDOW;
    this.#background = this.#paint({
      key: 'background',
      bounds: [left, top, left + width, top + height + 1],
      paint(pen, look) {
        paintLandscape(pen, look);
        for (const { art, x, y } of [...farmOf(field, locale), ...pondsOf(field)])
          pen.at(x, y, () => art.paint(pen, look));
      },
    });
  }

  draw(moment: Moment, { routeOf, names }: Marks): void {
    const { step, sheep, sheepLeft, stepsLeft, ending } = moment;
    // The dog goes to take its bow on the winning card.
    const dogs = sheepLeft === 0 && ending > 0.5 ? [] : moment.dogs;
    const bees = this.#field.swarms.map((swarm) => swarmAt(swarm, step));
    const steered = routeOf === null ? undefined : dogs[routeOf];
    const named = dogs.slice(0, names.length);

    this.#context.drawImage(this.#background, 0, 0);
    this.#stamp([
      ...(steered?.ahead.length ? routeMarkers([steered, ...steered.ahead]) : []),
      ...named.map(({ x, y }, seat) => ({ art: ringArt(scarfOf(seat)), x, y: y + FEET_BELOW })),
      ...figuresOf(this.#field, { step, dogs, sheep, bees }, Math.floor(step / STEPS_PER_FOOTFALL)),
      ...named.flatMap((dog, seat) => nameTag(dog, seat, names[seat])),
    ]);
    if (ending === 0) return;
    this.#context.globalAlpha = ending;
    this.#stamp(endingOf({ sheep, sheepLeft, secondsLeft: stepsLeft / STEPS_PER_SECOND }, this.#locale));
    this.#context.globalAlpha = 1;
  }

  /** On whole pixels, where copying is quickest and stays sharp. */
  #stamp(all: readonly Placed[]): void {
    for (const { art, x, y } of all) {
      const sprite = this.#sprites.get(art.key) ?? this.#paint(art);
      this.#sprites.set(art.key, sprite);
      const [left, top] = [x + art.bounds[0] - WINDOW.left, y + art.bounds[1] - WINDOW.top];
      this.#context.drawImage(sprite, Math.round(left * this.#scale), Math.round(top * this.#scale));
    }
  }

  #paint(art: Art): HTMLCanvasElement {
    const [left, top, right, bottom] = art.bounds;
    const canvas = document.createElement('canvas');
    canvas.width = Math.ceil((right - left) * this.#scale);
    canvas.height = Math.ceil((bottom - top) * this.#scale);
    // The pen is typed for the server's canvas, which copies the browser's.
    const pen = new Pen(canvas.getContext('2d') as unknown as Pen['context']);
    pen.context.scale(this.#scale, this.#scale);
    pen.context.translate(-left, -top);
    art.paint(pen, this.#look);
    return canvas;
  }
}

function ringArt(colour: string): Art {
  const paint = (pen: Pen) => {
    pen.edge(WHITE, 5, oval(0, -1, 20, 9));
    pen.edge(colour, 3, oval(0, -1, 20, 9));
  };
  return { key: `ring ${colour}`, bounds: [-24, -14, 24, 12], paint };
}

/** The dogs start shoulder to shoulder, so every other tag is higher. */
function nameTag({ x, y }: Point, seat: number, name = ''): Placed[] {
  const inView = Math.max(NAME_WIDTH / 2, Math.min(FIELD_WIDTH - NAME_WIDTH / 2, x));
  return name ? [{ art: nameArt(name, scarfOf(seat)), x: inView, y: y - (seat % 2 === 0 ? 42 : 64) }] : [];
}

function nameArt(name: string, colour: string): Art {
  const paint = (pen: Pen) => {
    pen.context.font = font(12);
    const letters = [...name];
    const shown = () => letters.join('') + (letters.length < [...name].length ? '…' : '');
    while (pen.context.measureText(shown()).width > NAME_WIDTH) letters.pop();
    const width = pen.context.measureText(shown()).width + 12;
    pen.flat(WHITE, box(-width / 2, -8, width, 16, 8));
    pen.edge(colour, 2, box(-width / 2, -8, width, 16, 8));
    pen.write(shown(), 0, 0, 12, INK);
  };
  return { key: `name ${colour} ${name}`, bounds: [-NAME_WIDTH / 2 - 8, -10, NAME_WIDTH / 2 + 8, 10], paint };
}
