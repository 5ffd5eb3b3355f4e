import { blob, oval, type Pen, polygon } from '../../../sdk/drawing.ts';
import type { Art, Pose } from './art.ts';
import { BLUSH, GOLD, ICE, INK, ORANGE, RED, WHITE } from './colours.ts';
import { paintDog } from './dog.ts';
import { paintSheep } from './sheep.ts';

export type Species = 'dog' | 'sheep' | 'lamb';

/** Snug, because a film spends much of its time copying these. */
const ROOM = {
  dog: { halfLength: 28, halfWidth: 23, height: 44 },
  sheep: { halfLength: 21, halfWidth: 16, height: 36 },
  lamb: { halfLength: 17, halfWidth: 13, height: 34 },
};

/** The origin is on the ground. `scale` shrinks a sheep as it trots off to the barn. */
export function animalArt(species: Species, pose: Pose, scale = 1): Art {
  const { halfLength, halfWidth, height } = ROOM[species];
  const side = pose.facing === 'left' || pose.facing === 'right' ? halfLength : halfWidth;
  return {
    key: `${species} ${pose.facing} ${pose.stride} ${scale} ${pose.scarf ?? RED}`,
    bounds: [-side, -height, side, 4],
    paint(pen) {
      pen.at(0, 0, () => (species === 'dog' ? paintDog(pen, pose) : paintSheep(pen, pose, species === 'lamb')), {
        scale,
      });
    },
  };
}

export const SHADOW_ART = { dog: shadowArt(15), sheep: shadowArt(14), lamb: shadowArt(10) };

function shadowArt(radius: number): Art {
  return {
    key: `shadow ${radius}`,
    bounds: [-radius, -8, radius, 6],
    paint: (pen, look) => paintShadow(pen, look.shade, 0, -1, radius, radius * 0.4),
  };
}

/** Two steps of shade read as soft, and compress far better than a gradient. */
export function paintShadow(pen: Pen, shade: string, x: number, y: number, radiusX: number, radiusY: number): void {
  pen.faintly(0.14, () => pen.flat(shade, oval(x, y, radiusX, radiusY)));
  pen.faintly(0.26, () => pen.flat(shade, oval(x, y, radiusX - 2.5, radiusY - 1.5)));
}

export function beeArt(mirrored: boolean, wingsUp: boolean): Art {
  const body = oval(0, 0, 6, 4.4);
  const lift = wingsUp ? 0 : 0.6;
  const paint = (pen: Pen) => {
    pen.solid(ICE, oval(1.4, -6 + 2 * lift, 2, 3.2, 0.3 + lift));
    pen.solid(WHITE, oval(-2, -6 + 2 * lift, 2.3, 3.6, -0.4 - lift));
    pen.flat(INK, polygon([-6, -1.6], [-10, 0], [-6, 1.6]));
    pen.solid(GOLD, body);
    pen.within(body, () => {
      for (const x of [-3.4, 0.2]) pen.line(INK, 1.7, [x, -5], [x, 5]);
    });
    pen.flat(INK, oval(3.6, -0.6, 0.95));
  };
  return {
    key: `bee ${mirrored} ${wingsUp}`,
    bounds: [-11, -12, 11, 7],
    paint: (pen) => pen.at(0, 0, () => paint(pen), { mirrored }),
  };
}

/** A duck and her duckling. The origin is on the water. */
export function ducksArt(mirrored: boolean): Art {
  const duck = (pen: Pen, colour: string) => {
    pen.edge(ICE, 1.2, oval(0, 1.5, 12, 3.6));
    pen.solid(ORANGE, oval(9.5, -8.4, 2.8, 1.3));
    pen.solid(colour, blob([-11, -8], [-11, -8], [-3, -5], [9, -7], [9, 3], [-8, 3]), oval(4.5, -9.5, 4));
    pen.curve(INK, 0.9, [-4, -2.6], [-1, 1], [2.5, -2]);
    pen.flat(BLUSH, oval(4, -8, 1.3, 0.9));
    pen.flat(INK, oval(5.6, -10.4, 0.95));
  };
  const paint = (pen: Pen) => {
    pen.at(-14, 4, () => duck(pen, GOLD), { scale: 0.62 });
    pen.at(7, 0, () => duck(pen, WHITE));
  };
  return {
    key: `ducks ${mirrored}`,
    bounds: [-24, -16, 24, 9],
    paint: (pen) => pen.at(0, 0, () => paint(pen), { mirrored }),
  };
}
