import { box, oval } from '../../../sdk/drawing.ts';
import type { Locale } from '../../../sdk/pure.ts';
import { FIELD_HEIGHT, FIELD_WIDTH } from '../field.ts';
import type { Frame } from '../film.ts';
import { STEPS_PER_SECOND } from '../position.ts';
import { text } from '../text.ts';
import { type Art, type Placed, VIEW } from './art.ts';
import { CREAM, GOLD, GREEN, INK, RED, WHITE, WOOL_SHADE } from './colours.ts';
import { paintSheepFace } from './sheep.ts';

const MIDDLE_X = (FIELD_WIDTH + 20 + VIEW.right) / 2;
const SHEEP_Y = 100;
const CLOCK_Y = 235;
const BAR = { bottom: 465, length: 180 };
/** The bar is a stack of overlapping beads, so that one small sprite makes any length. */
const BEAD_GAP = 8;
const FIGURE_BOUNDS = [-64, -23, 64, 23] as const;
const FIGURE_WIDTH = 124;

export function scoreboardOf(locale: Locale): Placed {
  const label = text.in(locale)('besideSheepCount');
  const art: Art = {
    key: `scoreboard ${locale}`,
    bounds: [-72, 18, 72, FIELD_HEIGHT],
    paint(pen) {
      pen.solid(CREAM, box(-68, 22, 136, 136, 20), box(-68, 172, 136, 322, 20));
      pen.at(0, 54, () => paintSheepFace(pen), { scale: 2 });
      pen.write(label, 0, 137, 24, INK, 124, locale);
      pen.solid(WHITE, oval(0, 197, 13));
      pen.line(INK, 2.4, [0, 189], [0, 197], [6, 200.5]);
      pen.solid(WOOL_SHADE, box(-24, BAR.bottom - BAR.length - 12, 48, BAR.length + 24, 12));
    },
  };
  return { art, x: MIDDLE_X, y: 0 };
}

/** What changes on the scoreboard: sheep left, the time bar and the seconds. */
export function readingsOf({ sheepLeft, secondsLeft }: Frame, stepsAllowed: number, locale: Locale): Placed[] {
  const share = (secondsLeft * STEPS_PER_SECOND) / stepsAllowed;
  const bead = beadArt(share > 0.4 ? GREEN : share > 0.2 ? GOLD : RED);
  const length = share * BAR.length;
  const beads = Array.from({ length: share > 0 ? Math.ceil(length / BEAD_GAP) + 1 : 0 }, (_, index) => ({
    art: bead,
    x: MIDDLE_X,
    y: BAR.bottom - Math.min(length, index * BEAD_GAP),
  }));
  return [
    ...beads,
    { art: countArt(sheepLeft, locale), x: MIDDLE_X, y: SHEEP_Y },
    { art: clockArt(secondsLeft, locale), x: MIDDLE_X, y: CLOCK_Y },
  ];
}

/** Rounded down, as the score is. */
export function tenthsOf(seconds: number): number {
  return Math.floor(seconds * 10) / 10;
}

function beadArt(colour: string): Art {
  return { key: `bead ${colour}`, bounds: [-20, -8, 20, 8], paint: (pen) => pen.flat(colour, box(-20, -8, 40, 16, 4)) };
}

function countArt(count: number, locale: Locale): Art {
  return {
    key: `count ${count} ${locale}`,
    bounds: FIGURE_BOUNDS,
    paint: (pen) => pen.write(`${count}`, 0, 0, 46, INK, FIGURE_WIDTH, locale),
  };
}

/** Formatting is slow, so it waits until the art is painted instead of being done for every frame. */
function clockArt(secondsLeft: number, locale: Locale): Art {
  const showsTenths = secondsLeft < 10;
  const seconds = showsTenths ? tenthsOf(secondsLeft) : Math.floor(secondsLeft);
  return {
    key: `clock ${seconds} ${locale}`,
    bounds: FIGURE_BOUNDS,
    paint(pen) {
      const reading = text.in(locale)(showsTenths ? 'seconds' : 'wholeSeconds', { seconds });
      pen.write(reading, 0, 0, 42, INK, FIGURE_WIDTH, locale);
    },
  };
}
