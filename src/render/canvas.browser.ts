/** Takes the place of canvas.ts in the live page, so that the same painting code runs there. */
import { needsComfortaa } from './coverage.ts';

export function createCanvas(width: number, height: number): HTMLCanvasElement {
  return Object.assign(document.createElement('canvas'), { width, height });
}

/** The page loads one weight of Fredoka, and leaves a line that it can't spell to the browser's own font. */
export function font(sizePx: number, _weight?: string, text = ''): string {
  return needsComfortaa(text)
    ? `600 ${sizePx}px system-ui, sans-serif`
    : `${sizePx}px ParlourBold, system-ui, sans-serif`;
}
