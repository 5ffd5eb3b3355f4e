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
  const t = text.in(locale);
  const clock =
    secondsLeft < 10
      ? t('seconds', { seconds: tenthsOf(secondsLeft) })
      : t('wholeSeconds', { seconds: Math.floor(secondsLeft) });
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
    { art: figureArt(`${sheepLeft}`, 46, locale), x: MIDDLE_X, y: SHEEP_Y },
    { art: figureArt(clock, 42, locale), x: MIDDLE_X, y: CLOCK_Y },
  ];
}

/** Rounded down, as the score is. */
export function tenthsOf(seconds: number): number {
  return Math.floor(seconds * 10) / 10;
}

function beadArt(colour: string): Art {
  return { key: `bead ${colour}`, bounds: [-20, -8, 20, 8], paint: (pen) => pen.flat(colour, box(-20, -8, 40, 16, 4)) };
}

function figureArt(figure: string, size: number, locale: Locale): Art {
  return {
    key: `figure ${figure} ${size} ${locale}`,
    bounds: [-64, -23, 64, 23],
    paint: (pen) => pen.write(figure, 0, 0, size, INK, 124, locale),
  };
}
