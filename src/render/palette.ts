/** Index 0 of every palette. */
export const TRANSPARENT = 0;
/** Opacity is kept in eighths: 0 is clear and this is solid. */
export const SOLID = 8;

/** Two `#rrggbb` colours that meet in a picture, and how many shades to put between them (3 unless given). */
export type Ramp = readonly [from: string, to: string, shades?: number];

const MAX_COLOURS = 255;
const MAX_REMEMBERED = 1 << 16;

/**
 * Up to 255 colours, plus transparent. Any other colour is drawn as the nearest of them, so an edge
 * or a letter looks smooth where the palette has a ramp between the colours on its two sides.
 *
 *     const palette = new Palette([theme.red], [[theme.sea, theme.white], ...rampsTo(theme.ink, [theme.sea, theme.paper])]);
 */
export class Palette {
  /** Red, green and blue for each index, as PNG and GIF store them. */
  readonly rgb: Uint8Array;
  /** The number of indices, transparent included. */
  readonly size: number;
  readonly #colours: number[];
  readonly #nearest = new Map<number, number>();
  /** Filled in as they are asked for. Room for any two indices makes a slot quick to find. */
  #blends: Uint8Array | undefined;

  /** The ends of a ramp needn't be listed in `colours`, and repeats cost nothing. */
  constructor(colours: readonly string[], ramps: readonly Ramp[] = []) {
    const distinct = new Set([...colours.map(parseColour), ...ramps.flatMap(shadesOf)]);
    if (distinct.size < 1 || distinct.size > MAX_COLOURS) {
      throw new RangeError(`A palette holds 1 to ${MAX_COLOURS} colours, not ${distinct.size}`);
    }
    this.#colours = [0, ...distinct];
    this.size = this.#colours.length;
    this.rgb = Uint8Array.from(this.#colours.flatMap((colour) => [red(colour), green(colour), blue(colour)]));
  }

  /** The index nearest to a `#rrggbb` colour. */
  indexOf(colour: string): number {
    return this.nearest(parseColour(colour));
  }

  /** The index nearest to a `0xrrggbb` colour. */
  nearest(colour: number): number {
    let index = this.#nearest.get(colour);
    if (index === undefined) {
      index = this.#search(colour);
      if (this.#nearest.size < MAX_REMEMBERED) this.#nearest.set(colour, index);
    }
    return index;
  }

  /** The index that shows `over` laid on `under`, at an opacity between 0 and SOLID. */
  blend(under: number, over: number, opacity: number): number {
    this.#blends ??= new Uint8Array((SOLID + 1) << 16);
    const slot = (opacity << 16) | (over << 8) | under;
    let index = this.#blends[slot];
    if (!index) {
      index = this.#mix(under, over, opacity);
      this.#blends[slot] = index;
    }
    return index;
  }

  #mix(under: number, over: number, opacity: number): number {
    if (opacity === SOLID) return over;
    if (under === TRANSPARENT) return opacity * 2 >= SOLID ? over : TRANSPARENT;
    return this.#search(between(this.#colours[under] ?? 0, this.#colours[over] ?? 0, opacity / SOLID));
  }

  #search(colour: number): number {
    let best = 1;
    let bestDistance = Number.POSITIVE_INFINITY;
    for (let index = 1; index < this.size; index++) {
      const distance = squaredDistance(this.#colours[index] ?? 0, colour);
      if (distance < bestDistance) {
        best = index;
        bestDistance = distance;
      }
    }
    return best;
  }
}

/** A ramp from each of `colours` to one that borders them all, such as an outline or a background. */
export function rampsTo(shared: string, colours: readonly string[], shades?: number): Ramp[] {
  return colours.map((colour) => [colour, shared, shades]);
}

/** The `#rrggbb` colour that lies `amount` (0 to 1) of the way from one to another. */
export function mix(from: string, to: string, amount: number): string {
  return `#${between(parseColour(from), parseColour(to), amount).toString(16).padStart(6, '0')}`;
}

/** Between two `0xrrggbb` colours. The eye is most sensitive to green. */
export function squaredDistance(from: number, to: number): number {
  const r = red(from) - red(to);
  const g = green(from) - green(to);
  const b = blue(from) - blue(to);
  return 3 * r * r + 4 * g * g + 2 * b * b;
}

function shadesOf([from, to, shades = 3]: Ramp): number[] {
  return Array.from({ length: shades + 2 }, (_, step) =>
    between(parseColour(from), parseColour(to), step / (shades + 1)),
  );
}

function between(from: number, to: number, amount: number): number {
  const channel = (of: (colour: number) => number) => Math.round(of(from) + (of(to) - of(from)) * amount);
  return (channel(red) << 16) | (channel(green) << 8) | channel(blue);
}

function parseColour(colour: string): number {
  if (!/^#[0-9a-f]{6}$/i.test(colour)) throw new RangeError(`A colour is written #rrggbb, not "${colour}"`);
  return Number.parseInt(colour.slice(1), 16);
}

function red(colour: number): number {
  return colour >> 16;
}

function green(colour: number): number {
  return (colour >> 8) & 0xff;
}

function blue(colour: number): number {
  return colour & 0xff;
}
