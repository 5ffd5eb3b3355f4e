import { box, oval } from '../../../sdk/drawing.ts';
import type { Frame } from '../film.ts';
import { STEPS_PER_SECOND } from '../position.ts';
import { type Art, type Placed, VIEW } from './art.ts';
import { CREAM, GOLD, GREEN, INK, RED, WHITE, WOOL_SHADE } from './colours.ts';
import { paintSheepFace } from './sheep.ts';

const MIDDLE_Y = VIEW.top + 19;
const BAR = { left: 204, length: 148 };
/** The bar is a row of overlapping beads, so that one small sprite makes any length. */
const BEAD_GAP = 5;

export const SCOREBOARD: Placed = {
  x: 0,
  y: MIDDLE_Y,
  art: {
    key: 'scoreboard',
    bounds: [VIEW.left, -17, VIEW.right, 17],
    paint(pen) {
      pen.solid(CREAM, box(-33, -13, 112, 26, 13), box(168, -13, 245, 26, 13));
      pen.at(-13, 1.5, () => paintSheepFace(pen), { scale: 1.15 });
      pen.write('left', 51, 1.5, 17, INK);
      pen.solid(WHITE, oval(183, 0, 7.5));
      pen.line(INK, 1.5, [183, -4.5], [183, 0], [186.5, 2]);
      pen.solid(WOOL_SHADE, box(BAR.left - 5, -5, BAR.length + 10, 10, 5));
    },
  },
};

/** What changes on the scoreboard: sheep left, the time bar and the seconds. */
export function readingsOf({ sheepLeft, secondsLeft }: Frame, stepsAllowed: number): Placed[] {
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
    {
      art: figureArt(`${secondsLeft < 10 ? tenthsOf(secondsLeft) : Math.floor(secondsLeft)} s`, 19),
      x: 385,
      y: MIDDLE_Y,
    },
  ];
}

/** Rounded down, as the score is. */
export function tenthsOf(seconds: number): string {
  return (Math.floor(seconds * 10) / 10).toFixed(1);
}

function beadArt(colour: string): Art {
  return { key: `bead ${colour}`, bounds: [-5, -5, 5, 5], paint: (pen) => pen.flat(colour, box(-5, -5, 10, 10, 3)) };
}

function figureArt(text: string, size: number): Art {
  return {
    key: `figure ${text} ${size}`,
    bounds: [-24, -11, 24, 11],
    paint: (pen) => pen.write(text, 0, 0, size, INK),
  };
}
