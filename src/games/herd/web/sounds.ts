/** The page's sound effects and its tune, all model-written. */
import { useEffect, useRef } from 'preact/hooks';
import type { Note, Sound } from '../../../sdk/page.ts';
import type { View } from '../live/rules.ts';

const BEAT_SECONDS = 0.2;
/** The clock ticks aloud, and the time bar turns red, for this long at the end. */
export const HURRY_SECONDS = 5;

/** From semitones above middle C. */
const pitchOf = (semitones: number) => 261.63 * 2 ** (semitones / 12);

/** A note or a rest for each beat. */
function phrase(notes: readonly (number | null)[], beat: number, voice: Partial<Note> = {}): Note[] {
  return notes.flatMap((note, index) =>
    note === null ? [] : { pitch: pitchOf(note), after: index * beat, seconds: beat * 1.8, ...voice },
  );
}

/** A jig, six beats to the bar. */
const MELODY = [
  [7, 12, 12, 16, 14, 12],
  [9, null, 14, 17, null, 14],
  [7, 11, 14, 19, 17, 14],
  [16, null, 12, 7, null, null],
  [9, 12, 16, 21, 19, 16],
  [17, null, 12, 9, 12, 17],
  [16, 14, 12, 14, 7, 11],
  [12, null, null, null, null, null],
].flat();
const BASS = [0, 2, -5, 0, -3, -7, -5, 0].flatMap((root) => [root - 12, root - 5]);
const TUNE = [
  ...phrase(MELODY, BEAT_SECONDS, { volume: 0.28 }),
  ...phrase(BASS, 3 * BEAT_SECONDS, { wave: 'sine', volume: 0.4, seconds: 0.55 }),
];

export const BARK: Note[] = [
  { pitch: 430, to: 210, seconds: 0.1, wave: 'sawtooth', volume: 0.25 },
  { pitch: 1200, to: 400, seconds: 0.07, wave: 'noise', volume: 0.25 },
];
const WHISTLE: Note[] = [
  { pitch: 1300, to: 2100, seconds: 0.16, wave: 'sine', volume: 0.5 },
  { pitch: 1500, to: 2500, seconds: 0.28, after: 0.18, wave: 'sine', volume: 0.5 },
];
const TICK: Note[] = [{ pitch: 1100, seconds: 0.06, wave: 'square', volume: 0.25 }];
const ENDINGS = { won: phrase([7, 12, 16, 19, null, 16, 24], 0.11), lost: phrase([7, 5, 3, null, -2], 0.2) };

/** Each sheep bleats at a pitch of its own. */
function bleat(sheepLeft: number): Note[] {
  const pitch = pitchOf(5 + ((sheepLeft * 5) % 9));
  return [0, 1, 2, 3].map((quaver) => ({
    pitch: pitch * (1 - quaver * 0.015),
    to: pitch * 0.93,
    after: quaver * 0.06,
    seconds: 0.11,
    wave: 'sawtooth',
    volume: 0.16,
  }));
}

interface Heard {
  isRunning: boolean;
  status: View['status'];
  sheepLeft: number;
  seconds: number;
}

export function useSounds(sound: Sound, now: Heard): void {
  const last = useRef(now);
  useEffect(() => {
    const before = last.current;
    last.current = now;
    if (now.isRunning && !before.isRunning) sound.play(WHISTLE);
    if (now.sheepLeft < before.sheepLeft) sound.play(bleat(now.sheepLeft));
    if (now.isRunning && now.seconds < before.seconds && now.seconds <= HURRY_SECONDS) sound.play(TICK);
    if (now.status !== before.status && now.status !== 'playing') sound.play(ENDINGS[now.status]);
  });
  useEffect(() => (now.isRunning ? sound.loop(TUNE, MELODY.length * BEAT_SECONDS) : undefined), [now.isRunning]);
}
