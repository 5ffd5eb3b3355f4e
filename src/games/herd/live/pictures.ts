/** A finished game's replay, played again from its opening and cues. */
import { defineTask } from '../../../sdk/drawing.ts';
import type { Image, Locale, Picture } from '../../../sdk/index.ts';
import { chooseShots, drawGif, drawPng } from '../draw/index.ts';
import { type Frame, frameOf, nextFrame, type Stage } from '../film.ts';
import { isWalking, type Position, turned } from '../position.ts';
import { type Drive, openingOf, playOn } from './drive.ts';
import type { State } from './rules.ts';
import { text } from './text.ts';

type Recording = Pick<State, 'puzzle' | 'cues' | 'drive'>;

export function replayPicture({ puzzle, cues, drive }: Recording, locale: Locale): Picture {
  const recording = { puzzle, cues, drive };
  const total = puzzle.start.sheep.length;
  return {
    kind: 'picture',
    alt: text.in(locale)('replayPicture', { dogs: drive.dogs.length, home: total - drive.sheep.length, total }),
    draw: (workers) => workers.run(replayTask, { recording, locale }),
    still: () => drawPng(stageOf(recording), { frame: frameAt(recording, drive) }, locale),
  };
}

export function drawReplay({ recording, locale }: { recording: Recording; locale: Locale }): Image {
  return drawGif(stageOf(recording), chooseShots(replayFrames(recording)), locale, true);
}

export const replayTask = defineTask(import.meta.url, drawReplay);

/** One for the opening, and one for every step. */
export function replayFrames(recording: Recording): Frame[] {
  const { puzzle, cues, drive: end } = recording;
  const opening = openingOf(puzzle, end.dogs.length);
  const frames = [frameAt(recording, opening)];
  playOn(puzzle, opening, cues, end.step - 1, (drive) => frames.push(frameAt(recording, drive, frames.at(-1))));
  return [...frames, frameAt(recording, end)];
}

/** The time slider may have changed the clock that was dealt. */
function stageOf({ puzzle, drive }: Recording): Stage {
  return { field: puzzle.field, stepsAllowed: drive.stepsAllowed };
}

/** With no frame before it, the dogs stand still. */
function frameAt(recording: Recording, { step, sheep, dogs }: Drive, before?: Frame): Frame {
  const stage = stageOf(recording);
  const [dog, ...others] = dogs;
  const position: Position = { step, sheep, dog: dog ?? recording.puzzle.start.dog };
  // Several dogs' routes would hide the flock.
  const route = dog && others.length === 0 ? dog.ahead : [];
  const otherDogs = others.map(({ x, y, facing }, index) => {
    const was = before?.otherDogs?.[index] ?? { x, y };
    return { x, y, facing: turned(facing), moving: isWalking(x - was.x, y - was.y) };
  });
  return { ...(before ? nextFrame(stage, before, position, route) : frameOf(stage, position)), otherDogs };
}
