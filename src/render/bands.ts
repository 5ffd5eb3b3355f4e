/** A rectangle of whole pixels. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Boxes of one top and height that don't touch, from left to right. */
type Band = [Box, ...Box[]];

const TILE = 8;

/** Covers some boxes, and a little more, with others that don't overlap or leave the picture. From the top down. */
export function bandsOver(boxes: readonly Box[], picture: { width: number; height: number }): Band[] {
  const [columns, rows] = [Math.ceil(picture.width / TILE), Math.ceil(picture.height / TILE)];
  // A spare column ends every run of tiles within its row.
  const stride = columns + 1;
  const tiles = new Uint8Array(stride * rows);
  for (const { x, y, width, height } of boxes) {
    const left = Math.max(0, Math.floor(x / TILE));
    const right = Math.min(columns, Math.ceil((x + width) / TILE));
    const bottom = Math.min(rows, Math.ceil((y + height) / TILE));
    for (let row = Math.max(0, Math.floor(y / TILE)); row < bottom; row++)
      for (let column = left; column < right; column++) tiles[row * stride + column] = 1;
  }

  const bands: Band[] = [];
  for (let start = tiles.indexOf(1), end = 0; start >= 0; start = tiles.indexOf(1, end)) {
    end = tiles.indexOf(0, start);
    const x = (start % stride) * TILE;
    const y = Math.floor(start / stride) * TILE;
    const box = {
      x,
      y,
      width: Math.min((end - start) * TILE, picture.width - x),
      height: Math.min(TILE, picture.height - y),
    };
    const band = bands.at(-1);
    if (band?.[0].y === y) band.push(box);
    else bands.push([box]);
  }
  return bands;
}
