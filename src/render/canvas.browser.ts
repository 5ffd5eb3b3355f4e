/** Takes the place of canvas.ts in the live page, so that the same painting code runs there. */
import { needsComfortaa } from './coverage.ts';

export function createCanvas(width: number, height: number): HTMLCanvasElement {
  return Object.assign(document.createElement('canvas'), { width, height });
}

/** The page has one weight of each font, and loads Comfortaa only for a language that is set in it. */
export function font(sizePx: number, _weight?: string, text = '', locale = ''): string {
  if (needsComfortaa('', locale)) return `${sizePx}px ParlourWide, system-ui, sans-serif`;
  return needsComfortaa(text)
    ? `600 ${sizePx}px system-ui, sans-serif`
    : `${sizePx}px ParlourBold, system-ui, sans-serif`;
}
