import { createHash } from 'node:crypto';
import { GifReader } from 'omggif';
import { describe, expect, test } from 'vitest';
import { createRng } from '../../../src/base/rng.ts';
import { PICTURE, stampOf } from '../../../src/games/herd/draw/art.ts';
import { animalArt } from '../../../src/games/herd/draw/creatures.ts';
import { endingOf } from '../../../src/games/herd/draw/endings.ts';
import { drawFilm, drawStill, filmTask, shotsOf } from '../../../src/games/herd/draw/index.ts';
import { lookOf } from '../../../src/games/herd/draw/looks.ts';
import { drawBackground, stampsOf } from '../../../src/games/herd/draw/scene.ts';
import { distance, MAPS, openSquares } from '../../../src/games/herd/field.ts';
import { filmFrames, lastFrame } from '../../../src/games/herd/film.ts';
import { dealPuzzle, LEVELS } from '../../../src/games/herd/levels.ts';
import { DEFAULT_SETTINGS, SETTINGS } from '../../../src/games/herd/settings.ts';
import { PSEUDO_LOCALE } from '../../../src/text/pseudo.ts';
import { inlineWorkers } from '../../../src/workers/task.ts';
import { decodeGif, decodePng } from '../../render/decode.ts';

const locale = 'en';
const swarms = [150, 220, 310].map((y) => ({ x: 200, y, reach: { x: 120, y: 40 }, period: { x: y + 50, y: 90 } }));
const withBees = (look) => ({ ...LEVELS[1], field: { ...MAPS[1], look, swarms } });
const FIELDS = [...LEVELS, withBees('high summer'), withBees('lavender')];

const to = (column, row) => ({ path: [{ column, row }] });
const scriptOf = (level, orders = [to(2, 9)], settings = DEFAULT_SETTINGS) => ({
  ...dealPuzzle({ ...level, dog: { x: 25, y: 475 } }, settings, createRng('draw')),
  orders,
});
const digest = (bytes) => createHash('sha1').update(bytes).digest('hex');
const stepsOf = (film) => shotsOf(film).map(({ frame }) => frame.step);
const pixelsOf = (image) => digest(decodePng(image).data);

/** The most that any pixel's red, green or blue differs from the shot drawn afresh. */
function worstError(script, shot, rgba, counts = (_pixels, _at) => true) {
  const picture = drawBackground(script.field, locale);
  for (const { sprite, x, y } of stampsOf(script, shot, locale)) picture.stamp(sprite, x, y);
  const { pixels, palette } = picture;
  let worst = 0;
  for (let at = 0; at < pixels.length; at++) {
    if (!counts(pixels, at)) continue;
    for (let channel = 0; channel < 3; channel++)
      worst = Math.max(worst, Math.abs(rgba[at * 4 + channel] - palette.rgb[pixels[at] * 3 + channel]));
  }
  return worst;
}

/** Without the opening still and the closing rest. */
function runningMs(film) {
  const reader = new GifReader(drawFilm({ ...film, locale }).bytes);
  let total = 0;
  for (let index = 1; index < reader.numFrames() - 1; index++) total += reader.frameInfo(index).delay * 10;
  return total;
}

describe('films', { timeout: 60_000 }, () => {
  test.each([
    ...FIELDS.map((level) => [level.field.look, { script: scriptOf(level) }]),
    ['backward at 2×', { script: scriptOf(LEVELS[0]), backward: true, speed: 2 }],
    ['time running out', { script: { ...scriptOf(LEVELS[0]), stepsAllowed: 7 } }],
    ['no orders', { script: scriptOf(LEVELS[0], []) }],
  ])('%s decodes to the frames drawn: exactly at rest, and nearly in motion', (_, film) => {
    const gif = decodeGif(drawFilm({ ...film, locale }));
    const shots = shotsOf(film);
    expect(gif).toMatchObject(PICTURE);
    expect(gif.frames).toHaveLength(shots.length);
    for (const [index, shot] of shots.entries())
      expect(worstError(film.script, shot, gif.frames[index].data)).toBeLessThan(shot.beat === undefined ? 1 : 120);
  });

  test('nothing that moves leaves a trail or a speck in a flat area', () => {
    const script = scriptOf(LEVELS[2], [to(7, 6)]);
    const { frames } = decodeGif(drawFilm({ script, locale }));
    const isFlat = (pixels, at) => pixels[at - 1] === pixels[at] && pixels[at + 1] === pixels[at];
    for (const [index, shot] of shotsOf({ script }).entries())
      expect(worstError(script, shot, frames[index].data, isFlat)).toBe(0);
  });

  test('a sheep that only shuffles stays put, and none is shown far from where it is', () => {
    const script = scriptOf(LEVELS[2], [to(7, 9), { path: [] }, { path: [] }]);
    const truth = filmFrames(script, 1);
    const lags = shotsOf({ script }).flatMap(({ frame }) => {
      const real = truth.find(({ step }) => step === frame.step);
      return frame.step === truth.at(-1).step
        ? []
        : frame.sheep.map((sheep, index) => distance(sheep, real.sheep[index]));
    });
    expect(lags.filter((lag) => lag > 0).length).toBeGreaterThan(lags.length / 4);
    expect(Math.max(...lags)).toBeLessThan(3);
  });

  test('opens briefly on the still, plays once and rests on the still', async () => {
    const script = { ...scriptOf(LEVELS[0], [to(1, 9), to(3, 9)]), skip: 1 };
    const { frames, loops } = decodeGif(await inlineWorkers.run(filmTask, { script, locale }));
    const still = pixelsOf(drawStill(script, locale));
    expect([frames[0], frames.at(-1)].map(({ data }) => digest(data))).toEqual([still, still]);
    expect(digest(frames[1].data)).not.toBe(still);
    expect(frames[0].delayMs).toBe(20);
    expect(loops).toBe(false);
  });

  test('loops when asked', () => {
    expect(decodeGif(drawFilm({ locale, script: scriptOf(LEVELS[0], []), loop: true })).loops).toBe(true);
  });

  test('backward shows the same moments in reverse and rests on the opening position', () => {
    const script = scriptOf(LEVELS[0]);
    expect(stepsOf({ script, backward: true }).slice(1)).toEqual(stepsOf({ script }).slice(1).reverse());
    const { frames } = decodeGif(drawFilm({ locale, script, backward: true }));
    expect(digest(frames.at(-1).data)).toBe(pixelsOf(drawStill({ ...script, orders: [] }, locale)));
  });

  test.each([false, true])('1× takes as long as the play did and 2× half that (backward: %s)', (backward) => {
    const script = { ...scriptOf(LEVELS[0], [to(7, 9), to(0, 9)]), stepsAllowed: 80 };
    expect(runningMs({ script, backward })).toBe(4000);
    expect(runningMs({ script, backward, speed: 2 })).toBe(2000);
  });

  // No level has all of this at once: the most sheep, time and bees, with the flock kept loose and on the run,
  // and the gate out of reach.
  test.each([SETTINGS.scariness.min, SETTINGS.scariness.max])(
    'the longest replay is under 4 MB at scariness %d',
    (scariness) => {
      const settings = {
        dogSpeed: SETTINGS.dogSpeed.max,
        closeness: SETTINGS.closeness.min,
        scariness,
        time: SETTINGS.time.max,
      };
      const field = { ...MAPS[2], swarms, gateX: -1000 };
      const rng = createRng('chase');
      const orders = Array.from({ length: 100 }, () => ({ path: [rng.pick(openSquares(field))] }));
      const script = scriptOf({ ...LEVELS[2], field, seconds: 50 }, orders, settings);
      expect(lastFrame(script)).toMatchObject({ secondsLeft: 0, sheepLeft: 30 });
      const { bytes } = drawFilm({ locale, script });
      expect(bytes.length).toBeLessThan(4_000_000);
    },
  );

  test('the frame count is bounded even with one sheep', () => {
    const script = scriptOf({ ...LEVELS[0], sheep: 1, seconds: 100 }, Array(100).fill({ path: [] }));
    expect(stepsOf({ script }).at(-1)).toBe(2000);
    expect(stepsOf({ script }).length).toBeLessThan(410);
  });
});

describe('sprites', () => {
  const look = lookOf(MAPS[0]);
  const spriteOf = (species, facing, stride) =>
    stampOf(look, { art: animalArt(species, { facing, stride }), x: 0, y: 0 }).sprite;
  const posesOf = (species) =>
    ['up', 'down', 'left', 'right'].flatMap((facing) => [-1, 0, 1].map((stride) => spriteOf(species, facing, stride)));

  test.each(['dog', 'sheep', 'lamb'])('every two of the twelve %s poses differ in silhouette', (species) => {
    const poses = posesOf(species).map(({ width, opacity }) => {
      const centred = new Uint8Array(80 * 80);
      for (const [at, value] of opacity.entries())
        centred[Math.floor(at / width) * 80 + (at % width) + 40 - (width >> 1)] = value;
      return { opacity: centred };
    });
    for (const [index, one] of poses.entries()) {
      for (const other of poses.slice(index + 1)) {
        expect(one.opacity.filter((opacity, at) => Math.abs(opacity - other.opacity[at]) > 3).length).toBeGreaterThan(
          8,
        );
      }
    }
  });

  test.each(['dog', 'sheep', 'lamb'])('no %s is cut off by the edge of its sprite', (species) => {
    for (const { width, height, opacity } of posesOf(species)) {
      const onEdge = (at) => at < width || at >= width * (height - 1) || (at + 1) % width < 2;
      expect(opacity.filter((value, at) => value > 0 && onEdge(at))).toHaveLength(0);
    }
  });

  test('a running dog goes through all three frames', () => {
    const script = scriptOf(LEVELS[0], [to(7, 9)]);
    const shown = shotsOf({ script }).flatMap((shot) => stampsOf(script, shot, locale).map(({ sprite }) => sprite));
    for (const stride of [-1, 0, 1]) expect(shown.includes(spriteOf('dog', 'right', stride))).toBe(true);
  });

  test('whoever is lower in the field is drawn in front', () => {
    const script = scriptOf(LEVELS[0], []);
    const frame = lastFrame(script);
    const dogIsInFront = (dy) => {
      const sheep = [{ ...frame.dog, y: frame.dog.y + dy, facing: 'left', id: 0, lamb: false }];
      const order = stampsOf(script, { frame: { ...frame, sheep } }, locale).map(({ sprite }) => sprite);
      return order.indexOf(spriteOf('dog', 'down', 0)) > order.indexOf(spriteOf('sheep', 'left', 0));
    };
    expect([dogIsInFront(-10), dogIsInFront(10)]).toEqual([true, false]);
  });
});

describe('stills', { timeout: 60_000 }, () => {
  const script = scriptOf(LEVELS[0], []);

  test('each level has its own look, and generated fields two more', () => {
    expect(new Set(FIELDS.map(({ field }) => lookOf(field))).size).toBe(5);
    for (const { field } of FIELDS) expect(drawBackground(field, locale).pixels.includes(0)).toBe(false);
  });

  test.each([
    ['an aimed column', { aimedColumn: 2 }],
    ['a hint', { hint: { column: 2, row: 1 } }],
  ])('%s shows on the field in brightness alone, and leaves no trace', (_, highlights) => {
    const plain = decodePng(drawStill(script, locale)).data;
    const marked = decodePng(drawStill(script, locale, highlights)).data;
    const grey = (data, at) => 0.3 * data[at] + 0.59 * data[at + 1] + 0.11 * data[at + 2];
    const { x: left, y: top } = stampOf(lookOf(script.field), {
      art: { key: 'probe', bounds: [0, 0, 1, 1], paint() {} },
      x: 100,
      y: 50,
    });
    let changed = 0;
    for (let y = top; y < top + 60; y++) {
      for (let x = left; x < left + 60; x++) {
        const at = 4 * (y * PICTURE.width + x);
        if (Math.abs(grey(plain, at) - grey(marked, at)) > 80) changed++;
      }
    }
    expect(changed).toBeGreaterThan(200);
    expect(pixelsOf(drawStill(script, locale))).toBe(digest(plain));
  });

  test('every sprite with words in it is drawn afresh for another language', () => {
    for (const ending of [{ secondsLeft: 0 }, { sheepLeft: 0 }]) {
      const moment = { frame: { ...lastFrame(script), ...ending } };
      const english = new Set(stampsOf(script, moment, locale).map(({ sprite }) => sprite));
      // The card and its line; and the clock and the count, whose font goes by the language.
      expect(stampsOf(script, moment, PSEUDO_LOCALE).filter(({ sprite }) => !english.has(sprite))).toHaveLength(4);
    }
    const backgrounds = [locale, PSEUDO_LOCALE].map((each) => digest(drawBackground(script.field, each).pixels));
    expect(backgrounds[1]).not.toBe(backgrounds[0]);
  });

  test('only a finished level has an ending, and clearing it on the last step is a win', () => {
    const keys = (changes) => endingOf({ ...lastFrame(script), ...changes }, locale).map(({ art }) => art.key);
    expect(keys({})).toEqual([]);
    expect(keys({ secondsLeft: 0 })).toContain('time up en');
    expect(keys({ secondsLeft: 0, sheepLeft: 0 })).toContain('cleared en');
  });
});
