/** A knockout's bracket or a round robin's table, drawn to be read on a phone, which shows it at half its size. */
import {
  advancing,
  type Bracket,
  type Pairing,
  roundsOf,
  type Seed,
  standingsOf,
  winnerOf,
} from '../../competitions/tournament/bracket.ts';
import { text } from '../../competitions/tournament/text.ts';
import { Bitmap } from '../../render/bitmap.ts';
import type { Image } from '../../render/image.ts';
import { Palette, rampsTo } from '../../render/palette.ts';
import { encodePng } from '../../render/png.ts';
import { drawableText, drawText, fitText, type TextStyle, textWidth } from '../../render/text.ts';
import { theme } from '../../render/theme.ts';
import type { Locale } from '../../text/catalogue.ts';
import { defineTask } from '../../workers/task.ts';
import { roundName } from './tournament-match.ts';

interface Drawing extends Bracket {
  locale: Locale;
  /** By seed. */
  names: string[];
}

const WIDTH = 680;
const MARGIN = 10;
const BANNER = 44;
const GAP = 12;
const MAX_COLUMNS = 4;
/** More matches than this are drawn as two halves that face each other. */
const MAX_ON_ONE_SIDE = 8;
const MAX_IN_ONE_TABLE = 12;
/** The least that stays readable. */
const SMALL = { row: 28, sizePx: 22 };
const LARGE = { row: 40, sizePx: 26 };
type Scale = typeof SMALL;

const { ink, inkSoft, paper, white, sand, gold, plum, wood } = theme;
const palette = new Palette(
  [wood],
  [
    ...rampsTo(ink, [white, sand, gold], 5),
    ...rampsTo(inkSoft, [white, sand, gold], 5),
    [white, plum, 5],
    [paper, sand],
  ],
);

export function drawTournament(drawing: Drawing): Image {
  return encodePng(drawing.format === 'knockout' ? drawBracket(drawing) : drawTable(drawing));
}

export const tournamentTask = defineTask(import.meta.url, drawTournament);

/** All of a large bracket would be too small to read, so it starts from the earliest round that is still on. */
function drawBracket(drawing: Drawing): Bitmap {
  const all = roundsOf(drawing);
  const current = all.findIndex((round) => round.some(({ result }) => result === undefined));
  const from = Math.max(0, Math.min(current < 0 ? all.length : current, all.length - MAX_COLUMNS));
  const count = all[from]?.length ?? 1;
  const halves = count > MAX_ON_ONE_SIDE ? 2 : 1;
  const rounds = all.slice(from, from + MAX_COLUMNS / halves);
  const columns = rounds.length * halves;
  const scale = columns === MAX_COLUMNS ? SMALL : LARGE;
  const width = Math.floor((WIDTH - 2 * MARGIN - (columns - 1) * GAP) / columns);
  const pitch = 2 * scale.row + 14;
  const picture = sheet((count / halves) * pitch);
  const champion = winnerOf(drawing);

  for (const [depth, round] of rounds.entries()) {
    const perHalf = round.length / halves;
    const span = pitch * 2 ** depth;
    for (const [place, match] of round.entries()) {
      const isMirrored = place >= perHalf;
      const x = MARGIN + (isMirrored ? columns - 1 - depth : depth) * (width + GAP);
      const y = BANNER + MARGIN + ((place % perHalf) + 0.5) * span;
      if (place % perHalf === 0)
        banner(picture, roundName(drawing, match.round, drawing.locale), x, width, drawing.locale);
      if (depth > 0) {
        const [edge, inner] = isMirrored ? [x + width, x + width + GAP / 2] : [x - GAP / 2, x - GAP];
        picture.fill(wood, edge, y - 1, GAP / 2, 2);
        picture.fill(wood, (isMirrored ? inner : edge) - 1, y - span / 4 - 1, 2, span / 2 + 2);
        for (const feeder of [y - span / 4, y + span / 4]) picture.fill(wood, inner, feeder - 1, GAP / 2, 2);
      }
      drawMatch(
        picture,
        drawing,
        match,
        { x, y, width, scale, locale: drawing.locale },
        round === all.at(-1) ? champion : null,
      );
    }
  }
  return picture;
}

interface Place {
  x: number;
  y: number;
  width: number;
  scale: Scale;
  locale: Locale;
}

/** `y` is the line between its two sides. */
function drawMatch(picture: Bitmap, drawing: Drawing, match: Pairing, place: Place, champion: Seed | null | undefined) {
  const { x, y, width, scale, locale } = place;
  picture.fill(wood, x, y - scale.row - 1, width, 2 * scale.row + 2);
  picture.fill(paper, x + 1, y - scale.row, width - 2, 2 * scale.row);
  for (const [index, side] of match.sides.entries()) {
    const row = { x: x + 1, y: y + (index - 1) * scale.row + index, width: width - 2, scale, locale };
    const isOut = match.result !== undefined && (side === null || advancing(match) !== side);
    const isSeed = typeof side === 'number';
    const colour = isSeed && side === champion ? gold : isOut ? sand : white;
    if (isSeed) drawRow(picture, row, colour, String(side + 1), nameOf(drawing, side));
    else drawRow(picture, row, colour, '', side === null ? text.in(drawing.locale)('bye') : '');
  }
}

function drawTable(drawing: Drawing): Bitmap {
  const standings = standingsOf(drawing);
  const columns = standings.length > MAX_IN_ONE_TABLE ? 2 : 1;
  const scale = columns === 1 ? LARGE : SMALL;
  const rows = Math.ceil(standings.length / columns);
  const width = (WIDTH - 2 * MARGIN - (columns - 1) * GAP) / columns;
  const picture = sheet(rows * (scale.row + 2));
  const champion = winnerOf(drawing);
  banner(picture, text.in(drawing.locale)('pointsRule'), MARGIN, WIDTH - 2 * MARGIN, drawing.locale);
  for (const [index, { seed, points }] of standings.entries()) {
    const x = MARGIN + Math.floor(index / rows) * (width + GAP);
    const y = BANNER + MARGIN + (index % rows) * (scale.row + 2);
    const colour = seed === champion ? gold : drawing.gone.includes(seed) ? sand : white;
    drawRow(
      picture,
      { x, y, width, scale, locale: drawing.locale },
      colour,
      String(index + 1),
      nameOf(drawing, seed),
      String(points),
    );
  }
  return picture;
}

function sheet(contentHeight: number): Bitmap {
  const picture = new Bitmap(palette, WIDTH, BANNER + contentHeight + 2 * MARGIN);
  picture.fill(paper);
  picture.fill(plum, 0, 0, WIDTH, BANNER);
  return picture;
}

function banner(picture: Bitmap, words: string, x: number, width: number, locale: Locale): void {
  const { text: line, sizePx } = fitText(words, width, { sizePx: 24, locale });
  drawText(picture, line, x + width / 2, BANNER / 2, { sizePx, colour: white, align: 'center', locale });
}

function drawRow(picture: Bitmap, place: Place, colour: string, number: string, name: string, points = ''): void {
  const { x, y, width, locale } = place;
  const { row, sizePx } = place.scale;
  const middle = y + row / 2;
  const indent = sizePx + 8;
  const style = { sizePx, colour: colour === sand ? inkSoft : ink, weight: 'medium', locale } as const;
  picture.fill(colour, x, y, width, row - 1);
  drawText(picture, number, x + indent - 5, middle, {
    sizePx: sizePx - 4,
    colour: inkSoft,
    weight: 'medium',
    align: 'right',
    locale,
  });
  drawText(picture, points, x + width - 8, middle, { sizePx, colour: ink, align: 'right', locale });
  const room = width - indent - (points ? 2.4 * sizePx : 3);
  drawText(picture, cutToFit(name, room, style), x + indent, middle, style);
}

/** Never smaller, since it is as small as can be read. */
function cutToFit(name: string, room: number, style: TextStyle): string {
  if (textWidth(name, style) <= room) return name;
  let kept = name;
  while (kept && textWidth(`${kept}…`, style) > room) kept = kept.slice(0, -1);
  return `${kept.trimEnd()}…`;
}

/** A name that the font can't spell goes by its seed. The standings give the name, under the same number as its row. */
function nameOf({ names, locale }: Drawing, seed: Seed): string {
  return drawableText(names[seed] ?? '') ?? text.in(locale)('seed', { number: seed + 1 });
}
