import { Bitmap, type Sprite } from '../render/bitmap.ts';
import type { Image } from '../render/image.ts';
import { paintSprite } from '../render/paint.ts';
import { mix, Palette, rampsTo } from '../render/palette.ts';
import type { Pen } from '../render/pen.ts';
import { encodePng } from '../render/png.ts';
import { box, oval, path, star } from '../render/shapes.ts';
import { drawableText, drawText, fitText, type TextStyle } from '../render/text.ts';
import { theme } from '../render/theme.ts';
import type { Figures } from '../scores/figures.ts';
import type { Locale } from '../text/catalogue.ts';
import { defineTask } from '../workers/task.ts';
import { text } from './text.ts';

/** One mode of one game. */
interface CardRow extends Figures {
  title: string;
  mode: string;
  average: number | null;
}

export interface Card {
  locale: Locale;
  name: string;
  games: CardRow[];
  rating: number | null;
  streak: number;
  bestStreak: number;
}

// A phone shows the card at half this size.
const WIDTH = 680;
const MARGIN = 20;
const BANNER_HEIGHT = 140;
const BADGE = { top: 94, width: 204, height: 92, gap: 14, textX: 70, textWidth: 124 };
const HEADINGS_Y = 222;
const ROWS_TOP = 246;
const ROW = { height: 62, gap: 6, titleWidth: 156 };
/** From the middle of a row, for a cell with a note under it. */
const LINE = { upper: -13, lower: 14 };
const COLUMN = { firstX: 240, pitch: 93, width: 82, headingWidth: 87 };
const COLUMNS = [
  ['cardPlayed', 'played'],
  ['cardWon', 'won'],
  ['cardTotal', 'total'],
  ['cardAverage', 'average'],
  ['cardBest', 'best'],
] as const;
const NOTHING = '–';
const LARGEST_FIGURE = 999e12;

const { ink, inkSoft, paper, plum, white, gold, orange, sea, red, grassDark } = theme;
const NOTE: TextStyle = { sizePx: 22, colour: inkSoft, weight: 'medium' };
const ACCENTS = [red, sea, orange, grassDark];
const ROW_COLOUR = mix(theme.sand, paper, 0.35);
const palette = new Palette(
  [],
  [
    ...rampsTo(ink, [white, paper, ROW_COLOUR, gold, orange, plum, sea], 5),
    ...rampsTo(inkSoft, [paper, ROW_COLOUR], 5),
    ...rampsTo(paper, ACCENTS),
    [white, plum, 5],
    [gold, orange],
  ],
);

let sprites: ReturnType<typeof paintSprites> | undefined;

/** The picture for /stats. A name that the font can't spell is left to the message's text. */
export function drawCard(card: Card): Image {
  const { locale } = card;
  const t = text.in(locale);
  const figure = figuresIn(locale);
  sprites ??= paintSprites();
  const height = ROWS_TOP + card.games.length * (ROW.height + ROW.gap) + MARGIN - ROW.gap;
  const picture = new Bitmap(palette, WIDTH, height);
  picture.fill(paper);
  picture.fill(plum, 0, 0, WIDTH, BANNER_HEIGHT);
  const write = writerOn(picture, locale);
  const name = drawableText(card.name) ?? t('cardTitle');
  write(name, WIDTH / 2, 48, WIDTH - 2 * MARGIN, { sizePx: 48, colour: white, align: 'center' });

  const badges = [
    {
      sprite: sprites.rating,
      label: t('cardRating'),
      value: card.rating === null ? NOTHING : figure(Math.round(card.rating)),
    },
    { sprite: sprites.streak, label: t('cardStreak'), value: figure(card.streak) },
    { sprite: sprites.bestStreak, label: t('cardBestStreak'), value: figure(card.bestStreak) },
  ];
  const labelStyle = noteToFit(
    badges.map(({ label }) => label),
    BADGE.textWidth,
    locale,
  );
  badges.forEach(({ sprite, label, value }, index) => {
    const x = MARGIN + index * (BADGE.width + BADGE.gap);
    picture.stamp(sprite, x, BADGE.top);
    write(value, x + BADGE.textX, BADGE.top + 34, BADGE.textWidth, { sizePx: 38, colour: ink });
    drawText(picture, label, x + BADGE.textX, BADGE.top + 67, labelStyle);
  });

  drawTable(picture, card, sprites.rows);
  return encodePng(picture);
}

export const cardTask = defineTask(import.meta.url, drawCard);

function drawTable(picture: Bitmap, { games, locale }: Card, rows: Sprite[]): void {
  const t = text.in(locale);
  const figure = figuresIn(locale);
  const write = writerOn(picture, locale);
  if (games.length === 0) {
    write(t('cardEmpty'), WIDTH / 2, HEADINGS_Y, WIDTH - 2 * MARGIN, { sizePx: 28, colour: inkSoft, align: 'center' });
    return;
  }
  const columnX = (column: number) => COLUMN.firstX + column * COLUMN.pitch;
  const headings = COLUMNS.map(([heading]) => t(heading));
  const headingStyle = noteToFit(headings, COLUMN.headingWidth, locale);
  headings.forEach((heading, column) => {
    drawText(picture, heading, columnX(column), HEADINGS_Y, { ...headingStyle, align: 'center' });
  });
  const titles = [...new Set(games.map(({ title }) => title))];
  games.forEach((game, index) => {
    const top = ROWS_TOP + index * (ROW.height + ROW.gap);
    const y = top + ROW.height / 2;
    const row = rows[titles.indexOf(game.title) % rows.length];
    if (row) picture.stamp(row, MARGIN, top);
    write(game.title, MARGIN + 24, game.mode ? y + LINE.upper : y, ROW.titleWidth, { sizePx: 26, colour: ink });
    if (game.mode) write(game.mode, MARGIN + 24, y + LINE.lower, ROW.titleWidth, NOTE);
    COLUMNS.forEach(([, key], column) => {
      const [value, remark] = key === 'won' ? winsCell(game, locale) : [game[key]];
      const whole = value === null ? NOTHING : figure(value);
      // A unit that is a word of its own, as in “45,6 tys.”, goes underneath.
      const [digits = whole, note] = remark ? [whole, remark] : whole.split(/\s(?=\p{L})/u);
      const x = columnX(column);
      const style: TextStyle = { sizePx: 28, colour: value === null ? inkSoft : ink, align: 'center' };
      write(digits, x, note ? y + LINE.upper : y, COLUMN.width, style);
      if (note) write(note, x, y + LINE.lower, COLUMN.pitch + 24, { ...NOTE, align: 'center' });
    });
  });
}

/** A run of levels can't be won, so its cell counts the levels cleared. */
function winsCell({ played, won, tied, runs, levels }: CardRow, locale: Locale): [value: number, note?: string] {
  const t = text.in(locale);
  if (runs === played) return [levels, t('cardLevels', { levels })];
  return tied > 0 ? [won, t('cardTied', { tied })] : [won];
}

function writerOn(picture: Bitmap, locale: Locale) {
  return (line: string, x: number, y: number, maxWidthPx: number, style: TextStyle): void => {
    const fitted = fitText(line, maxWidthPx, { ...style, locale });
    drawText(picture, fitted.text, x, y, { ...style, locale, sizePx: fitted.sizePx });
  };
}

/** Labels that stand side by side share the size that the longest needs. */
function noteToFit(labels: string[], maxWidthPx: number, locale: Locale): TextStyle {
  const sizes = labels.map((label) => fitText(label, maxWidthPx, { ...NOTE, locale }).sizePx);
  return { ...NOTE, locale, sizePx: Math.min(...sizes) };
}

function figuresIn(locale: Locale): (value: number) => string {
  const plain = new Intl.NumberFormat(locale, { maximumFractionDigits: 1 });
  const whole = new Intl.NumberFormat(locale, { maximumFractionDigits: 0 });
  const compact = new Intl.NumberFormat(locale, { notation: 'compact', maximumSignificantDigits: 3 });
  return (value) => {
    if (!Number.isFinite(value)) return NOTHING;
    if (value > LARGEST_FIGURE) return `${compact.format(LARGEST_FIGURE)}+`;
    const size = Math.abs(value);
    return (size < 100 ? plain : size < 10_000 ? whole : compact).format(value);
  };
}

function paintSprites() {
  return {
    rating: paintBadge(paintShield),
    streak: paintBadge(paintFlame),
    bestStreak: paintBadge((pen) => pen.inked(gold, star(0, 1, 24))),
    rows: ACCENTS.map((accent) =>
      paintSprite(palette, WIDTH - 2 * MARGIN, ROW.height, (pen) => {
        pen.flat(ROW_COLOUR, box(0, 0, WIDTH - 2 * MARGIN, ROW.height, 14));
        pen.context.clip();
        pen.flat(accent, box(0, 0, 12, ROW.height));
      }),
    ),
  };
}

function paintBadge(paintIcon: (pen: Pen) => void): Sprite {
  return paintSprite(palette, BADGE.width, BADGE.height, (pen) => {
    pen.inked(white, box(1.5, 1.5, BADGE.width - 3, BADGE.height - 3, 18));
    pen.at(37, BADGE.height / 2, () => paintIcon(pen));
  });
}

function paintShield(pen: Pen): void {
  pen.inked(sea, path([0, -24], [10, -17, 20, -17], [22, 14, 0, 25], [-22, 14, -20, -17], [-10, -17, 0, -24]));
  pen.edge(white, 5, path([-9, 5], [0, -4], [9, 5]));
}

function paintFlame(pen: Pen): void {
  pen.inked(
    orange,
    path(
      [2, -26],
      [4, -14, 13, -6],
      [20, 1, 19, 9],
      [17, 24, 0, 24],
      [-18, 24, -19, 8],
      [-19, -2, -12, -10],
      [-10, -4, -7, -3],
      [-9, -18, 2, -26],
    ),
  );
  pen.flat(gold, oval(0, 13, 8));
  pen.flat(gold, path([-7, 9], [1, -1], [7, 9]));
}
