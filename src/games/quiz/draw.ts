/** The reveal's chart and the podium. A phone shows them at half this size. */
import {
  Bitmap,
  box,
  drawableText,
  drawText,
  encodePng,
  fitText,
  type Image,
  mix,
  oval,
  Palette,
  type Pen,
  paintBitmap,
  paintSprite,
  path,
  polygon,
  rampsTo,
  type Sprite,
  type TextStyle,
  theme,
} from '../../sdk/index.ts';
import type { Locale } from '../../sdk/pure.ts';
import { TEAMS } from './teams.ts';

interface Bar {
  label: string;
  count: number;
  isRight: boolean;
}

export interface Step {
  name: string;
  score: number;
  /** From 1 to 3. Those who tied stand equally high. */
  place: number;
  /** A team's. */
  colour?: string;
}

const WIDTH = 640;
const CHART = { height: 230, floor: 178, tallest: 122, margin: 24, widest: 112 };
const PODIUM = { height: 330, floor: 306, width: 192, heights: [170, 130, 96] };

const { ink, inkSoft, paper, sand, white, grass, gold, wood, plum } = theme;
const SILVER = mix(theme.stone, white, 0.45);
const BRONZE = mix(wood, theme.orange, 0.3);
const MEDALS = [gold, SILVER, BRONZE];
const TEAM_COLOURS = TEAMS.map(({ colour }) => colour);
const palette = new Palette(
  [],
  [
    ...rampsTo(ink, [paper, sand, white, SILVER, BRONZE, ...TEAM_COLOURS], 6),
    ...rampsTo(paper, [inkSoft, ...TEAM_COLOURS], 5),
  ],
);

let art: { tick: Sprite; crown: Sprite; stage: Bitmap } | undefined;

export function drawChart(bars: Bar[]): Image {
  art ??= paintArt();
  const picture = new Bitmap(palette, WIDTH, CHART.height);
  picture.fill(paper);
  const pitch = (WIDTH - 2 * CHART.margin) / bars.length;
  const width = Math.min(CHART.widest, pitch - 20);
  const most = Math.max(1, ...bars.map(({ count }) => count));
  for (const [index, { label, count, isRight }] of bars.entries()) {
    const x = CHART.margin + pitch * (index + 0.5);
    const height = count === 0 ? 0 : Math.max(10, Math.round((CHART.tallest * count) / most));
    const colour = isRight ? ink : inkSoft;
    if (height > 0) block(picture, isRight ? grass : sand, x, CHART.floor, width, height);
    write(picture, String(count), x, CHART.floor - height - 24, pitch, { sizePx: 34, colour });
    // The tick says which is right to someone who can't tell the colours apart, and when nobody picked it.
    const tickWidth = isRight ? art.tick.width : 0;
    const labelWidth = label.length * 18;
    write(picture, label, x + tickWidth / 2, CHART.floor + 27, pitch - tickWidth, { sizePx: 34, colour });
    if (isRight) picture.stamp(art.tick, x - (tickWidth + labelWidth) / 2 - 6, CHART.floor + 9);
  }
  picture.fill(ink, CHART.margin, CHART.floor - 2, WIDTH - 2 * CHART.margin, 4);
  return encodePng(picture);
}

/** The first step is in the middle. A name that the font can't spell is left to the message's text. */
export function drawPodium(steps: Step[], locale: Locale): Image {
  art ??= paintArt();
  const picture = art.stage.clone();
  const offsets = steps.length === 2 ? [0.5, -0.5] : [0, -1, 1];
  for (const [index, { name, score, place, colour }] of steps.entries()) {
    const x = WIDTH / 2 + (offsets[index] ?? 0) * (PODIUM.width + 8);
    const height = PODIUM.heights[place - 1] ?? 0;
    const top = PODIUM.floor - height;
    const fill = colour ?? MEDALS[place - 1] ?? sand;
    const onFill = fill === plum ? paper : ink;
    block(picture, fill, x, PODIUM.floor, PODIUM.width, height);
    write(picture, String(place), x, top + height / 2 - 18, PODIUM.width, { sizePx: 48, colour: onFill, locale });
    const points = score.toLocaleString(locale);
    write(picture, points, x, top + height / 2 + 24, PODIUM.width - 16, { sizePx: 28, colour: onFill, locale });
    write(picture, drawableText(name) ?? '', x, top - 26, PODIUM.width, { sizePx: 34, colour: ink, locale });
    if (place === 1) picture.stamp(art.crown, x - art.crown.width / 2, top - 48 - art.crown.height);
  }
  return encodePng(picture);
}

/** Outlined, centred on `x`, and standing on `floor`. */
function block(picture: Bitmap, colour: string, x: number, floor: number, width: number, height: number): void {
  picture.fill(ink, x - width / 2, floor - height, width, height);
  picture.fill(colour, x - width / 2 + 3, floor - height + 3, width - 6, height - 3);
}

function write(picture: Bitmap, line: string, x: number, y: number, maxWidthPx: number, style: TextStyle): void {
  const { text, sizePx } = fitText(line, maxWidthPx, style);
  drawText(picture, text, x, y, { ...style, sizePx, align: 'center' });
}

function paintArt() {
  return {
    tick: paintSprite(palette, 36, 36, (pen) => {
      pen.inked(grass, oval(18, 18, 15));
      pen.edge(ink, 4, path([11, 18], [16, 24], [25, 12]));
    }),
    crown: paintSprite(palette, 80, 58, (pen) =>
      pen.inked(gold, polygon([12, 54], [4, 14], [25, 31], [40, 5], [55, 31], [76, 14], [68, 54])),
    ),
    stage: paintBitmap(palette, WIDTH, PODIUM.height, paintStage),
  };
}

function paintStage(pen: Pen): void {
  pen.flat(paper, box(0, 0, WIDTH, PODIUM.height));
  pen.flat(sand, box(0, PODIUM.floor, WIDTH, PODIUM.height));
  pen.flat(ink, box(0, PODIUM.floor, WIDTH, 3));
  // Bunting, above the highest crown.
  for (let flag = 0; flag < 16; flag++) {
    const x = flag * 40;
    pen.flat(TEAM_COLOURS[flag % TEAMS.length] ?? gold, polygon([x + 3, 0], [x + 37, 0], [x + 20, 24]));
  }
}
