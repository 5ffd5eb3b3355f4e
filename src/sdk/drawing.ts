/** The part of the SDK that pictures import. Workers load it by itself, so it stays light. */
export { Bitmap, type Sprite } from '../render/bitmap.ts';
export { font } from '../render/canvas.ts';
export { Collage, type Stamp } from '../render/collage.ts';
export { GifEncoder } from '../render/gif.ts';
export type { Image } from '../render/image.ts';
export { paintBitmap, paintSprite } from '../render/paint.ts';
export { mix, Palette, type Ramp, rampsTo } from '../render/palette.ts';
export type { Pen } from '../render/pen.ts';
export { encodePng } from '../render/png.ts';
export { blob, box, type Corner, cloud, oval, path, polygon, type Shape, star } from '../render/shapes.ts';
export { drawableText, drawText, fitText, type TextStyle } from '../render/text.ts';
export { theme } from '../render/theme.ts';
export { defineTask, type Task, type Workers } from '../workers/task.ts';
