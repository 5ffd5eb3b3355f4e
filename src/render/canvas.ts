import { createRequire } from 'node:module';
import { isMainThread } from 'node:worker_threads';
import type { SKRSContext2D } from '@napi-rs/canvas';
import { needsComfortaa } from './coverage.ts';

/** The part of the standard 2D API that both canvas libraries have. */
export type Context = Pick<
  SKRSContext2D,
  | 'save'
  | 'restore'
  | 'translate'
  | 'rotate'
  | 'scale'
  | 'transform'
  | 'resetTransform'
  | 'beginPath'
  | 'closePath'
  | 'moveTo'
  | 'lineTo'
  | 'quadraticCurveTo'
  | 'bezierCurveTo'
  | 'arc'
  | 'arcTo'
  | 'ellipse'
  | 'rect'
  | 'roundRect'
  | 'fill'
  | 'stroke'
  | 'clip'
  | 'fillRect'
  | 'strokeRect'
  | 'clearRect'
  | 'fillStyle'
  | 'strokeStyle'
  | 'globalAlpha'
  | 'globalCompositeOperation'
  | 'createLinearGradient'
  | 'createRadialGradient'
  | 'lineWidth'
  | 'lineCap'
  | 'lineJoin'
  | 'setLineDash'
  | 'lineDashOffset'
  | 'font'
  | 'textAlign'
  | 'textBaseline'
  | 'fillText'
  | 'strokeText'
  | 'measureText'
  | 'getImageData'
>;

export interface Canvas {
  getContext(kind: '2d'): Context;
  /** Slow, and here for benchmarks to compare with: games use `encodePng`. */
  toBuffer(type: 'image/png'): Buffer;
}

export type Weight = 'medium' | 'bold';

interface Library {
  name: 'cairo' | 'skia';
  createCanvas(width: number, height: number): Canvas;
  registerFont(path: string, family: string): void;
}

const require = createRequire(import.meta.url);

// A family for each weight: the two libraries disagree on how to choose a weight within one.
const FACES = {
  medium: { family: 'ParlourMedium', file: 'fredoka/500Medium/Fredoka_500Medium.ttf' },
  bold: { family: 'ParlourBold', file: 'fredoka/600SemiBold/Fredoka_600SemiBold.ttf' },
  // Comfortaa is lighter than Fredoka, so its boldest stands in for both weights.
  wide: { family: 'ParlourWide', file: 'comfortaa/700Bold/Comfortaa_700Bold.ttf' },
} as const;

let chosen: Library | undefined;

/** A blank, transparent canvas. The first call loads the library and the font. */
export function createCanvas(width: number, height: number): Canvas {
  return library().createCanvas(width, height);
}

/** Which library this thread draws with: node-canvas is `cairo`, @napi-rs/canvas is `skia`. */
export function canvasLibrary(): Library['name'] {
  return library().name;
}

/**
 * A value for `context.font`: Fredoka, or Comfortaa for a `text` or `locale` that Fredoka can't spell. They have
 * letters and punctuation only, so draw symbols as shapes.
 */
export function font(sizePx: number, weight: Weight = 'bold', text = '', locale = ''): string {
  return `${sizePx}px ${FACES[needsComfortaa(text, locale) ? 'wide' : weight].family}`;
}

function library(): Library {
  if (!chosen) {
    chosen = choose(process.env.PARLOUR_CANVAS);
    // All at once, since node-canvas doesn't see a font that is registered after a canvas was made.
    for (const { file, family } of Object.values(FACES))
      chosen.registerFont(require.resolve(`@expo-google-fonts/${file}`), family);
  }
  return chosen;
}

function choose(forced: string | undefined): Library {
  if (forced && forced !== 'cairo' && forced !== 'skia') {
    throw new Error(`PARLOUR_CANVAS must be cairo or skia, not "${forced}"`);
  }
  // Stopping a worker thread that has loaded node-canvas can crash the whole process, so workers never do.
  if (forced === 'skia' || !isMainThread) return loadSkia();
  // On Windows node-canvas may fail to load the font, and draw in another without saying so.
  if (!forced && process.platform === 'win32') return loadSkia();
  try {
    return loadCairo();
  } catch (cause) {
    if (!forced) return loadSkia();
    throw new Error(
      'PARLOUR_CANVAS is cairo, but the optional "canvas" package did not load. Install it or unset PARLOUR_CANVAS',
      { cause },
    );
  }
}

function loadCairo(): Library {
  const cairo: Pick<Library, 'createCanvas'> & {
    registerFont(path: string, face: { family: string }): void;
  } = require('canvas');
  return {
    name: 'cairo',
    createCanvas: cairo.createCanvas,
    registerFont: (path, family) => cairo.registerFont(path, { family }),
  };
}

function loadSkia(): Library {
  // Reading the system's fonts costs tens of megabytes. A worker's variables are its own, but the main thread's may
  // belong to a bot that Parlour is attached to, so there only the command line sets this.
  if (!isMainThread) process.env.DISABLE_SYSTEM_FONTS_LOAD = '1';
  const skia: typeof import('@napi-rs/canvas') = require('@napi-rs/canvas');
  return {
    name: 'skia',
    createCanvas: (width, height) => skia.createCanvas(width, height),
    registerFont: (path, family) => skia.GlobalFonts.registerFromPath(path, family),
  };
}
