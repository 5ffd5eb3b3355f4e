/** Takes the place of canvas.ts in the live page, so that the same painting code runs there. */
export function createCanvas(width: number, height: number): HTMLCanvasElement {
  return Object.assign(document.createElement('canvas'), { width, height });
}

/** The page loads one weight, and the browser's own fonts have the letters that it lacks. */
export function font(sizePx: number): string {
  return `${sizePx}px ParlourBold, system-ui, sans-serif`;
}
