import { blob, box, oval, type Pen, polygon, star } from '../../../sdk/drawing.ts';
import { createRng, type Locale } from '../../../sdk/pure.ts';
import { FIELD_HEIGHT, FIELD_WIDTH } from '../field.ts';
import type { Frame } from '../film.ts';
import { centreOfFlock } from '../position.ts';
import { text } from '../text.ts';
import type { Art, Placed } from './art.ts';
import { BLUE, BLUSH, CREAM, GOLD, INK, LEG, ORANGE, RED, SAND, WHITE } from './colours.ts';
import { paintDog } from './dog.ts';
import type { Look } from './looks.ts';
import { tenthsOf } from './scoreboard.ts';
import { paintSheep, paintSleepingSheep } from './sheep.ts';

const PARTY_COLOURS = [RED, GOLD, BLUE, WHITE, BLUSH, ORANGE];
const CARD_BOUNDS = [-150, -115, 150, 55] as const;

const BUNTING: Art = {
  key: 'bunting',
  bounds: [-5, -5, FIELD_WIDTH + 5, 50],
  paint(pen) {
    pen.curve(INK, 1.4, [-3, 0], [FIELD_WIDTH / 2, 50], [FIELD_WIDTH + 3, 0]);
    for (let flag = 0; flag < 15; flag++) {
      const share = (flag + 0.5) / 15;
      const paint = () => pen.solid(partyColour(flag), polygon([-8, 0], [8, 0], [0, 17]));
      pen.at(share * FIELD_WIDTH, 100 * share * (1 - share), paint, { turn: (0.5 - share) / 2 });
    }
  },
};

/** What is laid over the last frame of a level, or nothing while it goes on. */
export function endingOf(
  { sheep, sheepLeft, secondsLeft }: Pick<Frame, 'sheep' | 'sheepLeft' | 'secondsLeft'>,
  locale: Locale,
): Placed[] {
  const t = text.in(locale);
  const x = FIELD_WIDTH / 2;
  if (sheepLeft === 0) {
    const y = 290;
    const card = cardArt('cleared', t('clearedCard'), locale);
    const line = lineArt(t('clearedCardLine', { seconds: tenthsOf(secondsLeft) }), locale);
    return [...confetti(), { art: BUNTING, x: 0, y: 45 }, { art: card, x, y }, { art: line, x, y: y + 24 }];
  }
  if (secondsLeft > 0) return [];
  // The card takes the half that the flock isn't in, so the player sees how near they came.
  const y = centreOfFlock(sheep).y < FIELD_HEIGHT / 2 ? 435 : 125;
  return [
    { art: cardArt('time up', t('timeUpCard'), locale), x, y },
    { art: lineArt(t('timeUpCardLine', { sheep: sheepLeft }), locale), x, y: y + 24 },
  ];
}

function cardArt(ending: 'cleared' | 'time up', title: string, locale: Locale): Art {
  const paint = ending === 'cleared' ? paintCleared : paintTimeUp;
  return { key: `${ending} ${locale}`, bounds: CARD_BOUNDS, paint: (pen, look) => paint(pen, look, title, locale) };
}

function paintCard(pen: Pen, look: Look, title: string, locale: Locale, colour: string, room = 240): void {
  pen.faintly(0.38, () => pen.flat(look.shade, box(-138, -30, 280, 82, 20)));
  pen.solid(CREAM, box(-140, -38, 280, 84, 20));
  pen.edge(SAND, 2, box(-134, -32, 268, 72, 15));
  pen.write(title, 0, -7, 36, colour, room, locale);
}

function paintCleared(pen: Pen, look: Look, title: string, locale: Locale): void {
  pen.bothSides(() => {
    pen.at(104, -35, () => paintSheep(pen, { facing: 'left', stride: 1 }, true), { scale: 1.5, turn: 0.12 });
    pen.at(56, -32, () => paintSheep(pen, { facing: 'down', stride: 0 }, false), { scale: 1.65 });
    pen.at(
      48,
      -98,
      () => pen.solid(RED, blob([0, 7], [0, 7], [-10, -2], [-4, -9], [0, -3], [0, -3], [4, -9], [10, -2])),
      { turn: 0.3 },
    );
  });
  pen.at(0, -28, () => paintDog(pen, { facing: 'down', stride: 0 }), { scale: 2.1 });
  // The title keeps between the stars.
  paintCard(pen, look, title, locale, RED, 184);
  pen.bothSides(() => pen.solid(GOLD, star(108, -7, 12)));
}

function paintTimeUp(pen: Pen, look: Look, title: string, locale: Locale): void {
  paintCard(pen, look, title, locale, INK);
  pen.at(-42, -38, () => paintSleepingSheep(pen), { scale: 2 });
  pen.at(36, -38, () => paintSleepingSheep(pen), { scale: 1.45, mirrored: true });
  for (const [x, y, size] of [
    [2, -76, 3],
    [15, -87, 4],
    [32, -99, 5.5],
  ] as const) {
    pen.stick(WHITE, 2.2, [x - size, y - size], [x + size, y - size], [x - size, y + size], [x + size, y + size]);
  }
}

function lineArt(line: string, locale: Locale): Art {
  return {
    key: `line ${line} ${locale}`,
    bounds: [-130, -11, 130, 13],
    paint: (pen) => pen.write(line, 0, 0, 18, LEG, 250, locale),
  };
}

function confetti(): Placed[] {
  const rng = createRng('confetti');
  return Array.from({ length: 70 }, (_, index) => {
    const kind = index % 18;
    const shape = [box(-4, -2, 8, 4, 1), star(0, 0, 5.5), oval(0, 0, 2.6)][Math.floor(kind / 6)] ?? oval(0, 0, 2);
    const paint = (pen: Pen) => pen.at(0, 0, () => pen.flat(partyColour(kind), shape), { turn: kind });
    const art: Art = { key: `confetti ${kind}`, bounds: [-6, -6, 6, 6], paint };
    return { art, x: 10 + rng.below(FIELD_WIDTH - 20), y: 90 + rng.below(FIELD_HEIGHT - 105) };
  });
}

function partyColour(index: number): string {
  return PARTY_COLOURS[index % PARTY_COLOURS.length] ?? RED;
}
