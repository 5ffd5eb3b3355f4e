import { box, oval } from '../../../sdk/drawing.ts';
import type { Locale } from '../../../sdk/pure.ts';
import type { Frame } from '../film.ts';
import { STEPS_PER_SECOND } from '../position.ts';
import { text } from '../text.ts';
import { type Art, type Placed, VIEW } from './art.ts';
import { CREAM, GOLD, GREEN, INK, RED, WHITE, WOOL_SHADE } from './colours.ts';
import { paintSheepFace } from './sheep.ts';

const MIDDLE_Y = VIEW.top + 19;
const BAR = { left: 204, length: 148 };
/** The bar is a row of overlapping beads, so that one small sprite makes any length. */
const BEAD_GAP = 5;

export function scoreboardOf(locale: Locale): Placed {
  const label = text.in(locale)('besideSheepCount');
  const art: Art = {
    key: `scoreboard ${label}`,
    bounds: [VIEW.left, -17, VIEW.right, 17],
    paint(pen) {
      pen.solid(CREAM, box(-33, -13, 112, 26, 13), box(168, -13, 245, 26, 13));
      pen.at(-13, 1.5, () => paintSheepFace(pen), { scale: 1.15 });
      pen.write(label, 51, 1.5, 17, INK);
      pen.solid(WHITE, oval(183, 0, 7.5));
      pen.line(INK, 1.5, [183, -4.5], [183, 0], [186.5, 2]);
      pen.solid(WOOL_SHADE, box(BAR.left - 5, -5, BAR.length + 10, 10, 5));
    },
  };
  return { art, x: 0, y: MIDDLE_Y };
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
    x: BAR.left + Math.min(length, index * BEAD_GAP),
    y: MIDDLE_Y,
  }));
  return [
    ...beads,
    { art: figureArt(`${sheepLeft}`, 22), x: 19, y: MIDDLE_Y },
    { art: figureArt(clock, 19), x: 385, y: MIDDLE_Y },
  ];
}

/** Rounded down, as the score is. */
export function tenthsOf(seconds: number): number {
  return Math.floor(seconds * 10) / 10;
}

function beadArt(colour: string): Art {
  return { key: `bead ${colour}`, bounds: [-5, -5, 5, 5], paint: (pen) => pen.flat(colour, box(-5, -5, 10, 10, 3)) };
}

function figureArt(figure: string, size: number): Art {
  return {
    key: `figure ${figure} ${size}`,
    bounds: [-24, -11, 24, 11],
    paint: (pen) => pen.write(figure, 0, 0, size, INK),
  };
}
