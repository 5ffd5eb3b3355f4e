import { crc32, deflateSync } from 'node:zlib';
import type { Bitmap } from './bitmap.ts';
import type { Image } from './image.ts';

const SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a);
const BIT_DEPTH = 8;
const INDEXED_COLOUR = 3;
const DEFLATE_LEVELS = { fast: 3, small: 8 };

/** An indexed PNG. `small` takes several times as long: it is for pictures that are kept and sent again. */
export function encodePng(bitmap: Bitmap, aim: 'fast' | 'small' = 'fast'): Image {
  const header = Buffer.alloc(13);
  header.writeUInt32BE(bitmap.width, 0);
  header.writeUInt32BE(bitmap.height, 4);
  header.set([BIT_DEPTH, INDEXED_COLOUR], 8);
  const bytes = Buffer.concat([
    SIGNATURE,
    chunk('IHDR', header),
    chunk('PLTE', bitmap.palette.rgb),
    chunk('tRNS', Uint8Array.of(0)),
    chunk('IDAT', deflateSync(scanlines(bitmap), { level: DEFLATE_LEVELS[aim] })),
    chunk('IEND', Uint8Array.of()),
  ]);
  return { type: 'png', bytes };
}

/** Each row follows a zero, for "no filter": differences between palette indices mean nothing. */
function scanlines({ width, height, pixels }: Bitmap): Uint8Array {
  const lines = new Uint8Array((width + 1) * height);
  for (let y = 0; y < height; y++) lines.set(pixels.subarray(y * width, (y + 1) * width), y * (width + 1) + 1);
  return lines;
}

function chunk(name: string, data: Uint8Array): Buffer {
  const bytes = Buffer.alloc(data.length + 12);
  bytes.writeUInt32BE(data.length, 0);
  bytes.write(name, 4, 'latin1');
  bytes.set(data, 8);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}
