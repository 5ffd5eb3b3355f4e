import { GifReader } from 'omggif';
import { PNG } from 'pngjs';
import type { Bitmap } from '../../src/render/bitmap.ts';
import type { Image } from '../../src/render/image.ts';

export function decodePng(image: Image): { width: number; height: number; data: Buffer } {
  return PNG.sync.read(Buffer.from(image.bytes));
}

/** What a viewer shows after each frame. */
export function decodeGif(image: Image) {
  const reader = new GifReader(image.bytes);
  const screen = Buffer.alloc(reader.width * reader.height * 4);
  const frames = Array.from({ length: reader.numFrames() }, (_, index) => {
    reader.decodeAndBlitFrameRGBA(index, screen);
    return { data: Buffer.from(screen), delayMs: reader.frameInfo(index).delay * 10 };
  });
  return { width: reader.width, height: reader.height, loops: reader.loopCount() === 0, frames };
}

export function rgbaOf({ pixels, palette }: Bitmap): Buffer {
  const rgba = Buffer.alloc(pixels.length * 4);
  pixels.forEach((index, at) => {
    rgba.set(palette.rgb.subarray(index * 3, index * 3 + 3), at * 4);
    rgba[at * 4 + 3] = index === 0 ? 0 : 255;
  });
  return rgba;
}
