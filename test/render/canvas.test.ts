import { createRequire } from 'node:module';
import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest';

const require = createRequire(import.meta.url);

async function freshCanvas(forced: string, { hideCairo = false } = {}) {
  vi.resetModules();
  vi.stubEnv('PARLOUR_CANVAS', forced);
  const load = (name: string) => require(hideCairo && name === 'canvas' ? './not-installed' : name);
  vi.doMock('node:module', () => ({ createRequire: () => Object.assign(load, { resolve: require.resolve }) }));
  return import('../../src/render/canvas.ts');
}

function hasCairo() {
  try {
    return Boolean(require('canvas'));
  } catch {
    return false;
  }
}

afterEach(() => vi.unstubAllEnvs());

describe('choosing a canvas library', () => {
  it.for(['cairo', 'skia'])('draws in Fredoka on %s', async (name, { skip }) => {
    skip(name === 'cairo' && !hasCairo() && !process.env.CI, 'The optional "canvas" package is not installed');
    const { canvasLibrary, createCanvas, font } = await freshCanvas(name);
    const context = createCanvas(1, 1).getContext('2d');
    context.font = font(100);
    expect(canvasLibrary()).toBe(name);
    // A fallback font would give another width.
    expect(Math.abs(context.measureText('Hangman').width - 427)).toBeLessThan(3);
  });

  it.runIf(hasCairo()).each([
    ['linux', 'cairo'],
    ['win32', 'skia'],
  ])('prefers, on %s, %s', async (platform, name) => {
    const { canvasLibrary } = await freshCanvas('');
    require('@napi-rs/canvas');
    const pretence = vi.spyOn(process, 'platform', 'get').mockReturnValue(platform);
    onTestFinished(() => pretence.mockRestore());
    expect(canvasLibrary()).toBe(name);
  });

  it('falls back where node-canvas is missing', async () => {
    expect((await freshCanvas('', { hideCairo: true })).canvasLibrary()).toBe('skia');
  });

  it('explains a forced library that is missing or unknown', async () => {
    expect((await freshCanvas('cairo', { hideCairo: true })).canvasLibrary).toThrow('"canvas" package did not load');
    expect((await freshCanvas('opengl')).canvasLibrary).toThrow('must be cairo or skia');
  });
});
