/** Parlour's own words in pictures, in every language: whole, inside their room, and in one font. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { text as commandText } from '../../commands/text.ts';
import { createRng } from '../../src/base/rng.ts';
import { drawCard } from '../../src/chat/card.ts';
import { drawTournament } from '../../src/chat/competitions/tournament-picture.ts';
import { captioned, composeBoard, drawBoards } from '../../src/games/battleships/draw.ts';
import { battleships } from '../../src/games/battleships/index.ts';
import { hangman } from '../../src/games/hangman/index.ts';
import { drawPng } from '../../src/games/herd/draw/index.ts';
import { lastFrame } from '../../src/games/herd/film.ts';
import { herd } from '../../src/games/herd/index.ts';
import { dealPuzzle, LEVELS } from '../../src/games/herd/levels.ts';
import { herdLive } from '../../src/games/herd/live/index.ts';
import { DEFAULT_SETTINGS } from '../../src/games/herd/settings.ts';
import { drawPodium } from '../../src/games/quiz/draw.ts';
import { quiz } from '../../src/games/quiz/index.ts';
import { teamName } from '../../src/games/quiz/teams.ts';
import { riddle } from '../../src/games/riddle/index.ts';
import { font } from '../../src/render/canvas.ts';
import { withPlainSpaces } from '../../src/render/coverage.ts';
import { Pen } from '../../src/render/pen.ts';
import { encodePng } from '../../src/render/png.ts';
import { labelIn } from '../../src/text/catalogue.ts';
import { LANGUAGES } from '../../src/text/languages.ts';

const written = vi.hoisted(() => []);

/** A line has room if the ground under it, and a little to each side, is one colour: no edge, and no other line. */
vi.mock('../../src/render/text.ts', async (original) => {
  const real = await original();
  const drawText = (bitmap, line, x, y, style) => {
    const width = real.textWidth(line, style);
    const left = x - width * { left: 0, center: 0.5, right: 1 }[style.align ?? 'left'];
    const ground = new Set();
    for (let row = Math.ceil(y - style.sizePx * 0.3); row < y + style.sizePx * 0.3; row++) {
      for (let column = Math.round(left - 2); column < left + width + 2; column++)
        ground.add(column < 0 || column >= bitmap.width ? 'outside' : bitmap.pixels[row * bitmap.width + column]);
    }
    const fits = ground.size === 1 && !line.endsWith('…');
    written.push({ line, fits, face: font(1, 'bold', withPlainSpaces(line), style.locale) });
    real.drawText(bitmap, line, x, y, style);
  };
  return { ...real, drawText };
});

/** A pen shrinks a line to its room, so there the fault is a line too small to read. */
const { write } = Pen.prototype;
vi.spyOn(Pen.prototype, 'write').mockImplementation(function (line, x, y, size, colour, room, locale) {
  write.call(this, line, x, y, size, colour, room, locale);
  const fits = room !== undefined && Number.parseFloat(this.context.font) >= 0.6 * size;
  written.push({ line, fits, face: font(1, 'bold', withPlainSpaces(line), locale) });
});

beforeEach(() => void written.splice(0));

/** Set PICTURES to a folder to look at them. */
function check(name, pictures) {
  const folder = process.env.PICTURES;
  if (folder) {
    mkdirSync(folder, { recursive: true });
    for (const [index, { bytes }] of pictures.entries()) writeFileSync(`${folder}/${name}-${index}.png`, bytes);
  }
  const words = written.filter(({ line }) => /\p{Ll}|\p{L}{2}/u.test(line));
  expect(words.length).toBeGreaterThan(1);
  expect(words.filter(({ fits }) => !fits).map(({ line }) => line)).toEqual([]);
  expect(new Set(words.map(({ face }) => face)).size).toBe(1);
}

describe.each(LANGUAGES)('in %s', (locale) => {
  test('the card', () => {
    const figures = {
      played: 128,
      won: 64,
      tied: 12,
      runs: 0,
      levels: 25,
      total: 456_000,
      average: 35.6,
      best: 45_600,
    };
    const others = ['dailyMode', 'earlierGames'].map((key) => commandText.in(locale)(key));
    const games = [hangman, riddle, quiz, battleships, herd, herdLive.game].flatMap(({ text, modes }) =>
      [...Object.keys(modes).map((mode) => labelIn(mode, locale)), ...(text === hangman.text ? others : [])].map(
        (mode, index) => ({ ...figures, runs: index === 1 ? 128 : 0, title: text.in(locale)('title'), mode }),
      ),
    );
    const card = { locale, name: 'Ada', games, rating: 1234, streak: 12, bestStreak: 365 };
    check(`card-${locale}`, [drawCard(card), drawCard({ ...card, games: [] })]);
  });

  test('brackets and tables', () => {
    // Names in no font are drawn as their seeds.
    const drawing = (format, size) => ({ format, size, results: {}, gone: [], locale, names: ['Ada', 'Bo', '李'] });
    const sizes = [5, 13, 32];
    check(`bracket-${locale}`, [
      ...sizes.map((size) => drawTournament(drawing('knockout', size))),
      drawTournament(drawing('round-robin', 4)),
    ]);
  });

  test('podiums', () => {
    const step = (team) => ({ name: teamName(team, locale), score: 4200, place: 1 + (team % 3) });
    check(
      `podium-${locale}`,
      [0, 3].map((first) => drawPodium([first, first + 1, first + 2].map(step), locale)),
    );
  });

  test('battleships', () => {
    const t = battleships.text.in(locale);
    const board = { chart: { size: 6, shots: [] }, ships: [] };
    const captions = [t('fleetCaption'), t('shotCaption', { shot: 36, square: 'D4', merit: 100 })];
    check(`ships-${locale}`, [
      ...['otherFleet', 'shotsAtYou'].map((key) => drawBoards(board, board, t(key), locale)),
      ...captions.map((caption) => encodePng(captioned(composeBoard(board), caption, locale))),
    ]);
  });

  test('herding', () => {
    const pictures = LEVELS.map((level, index) => {
      const script = { ...dealPuzzle(level, DEFAULT_SETTINGS, createRng('lettering')), orders: [] };
      const ending = index % 2 ? { secondsLeft: 0 } : { sheepLeft: 0, secondsLeft: 28.8 };
      return drawPng(script, { frame: { ...lastFrame(script), ...ending } }, locale);
    });
    check(`herd-${locale}`, pictures);
  });
});
