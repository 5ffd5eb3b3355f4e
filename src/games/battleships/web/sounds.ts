import type { Note } from '../../../sdk/page.ts';
import type { Shot } from '../chart.ts';

const tune = (pitches: number[], beat: number): Note[] =>
  pitches.map((pitch, index) => ({ pitch, seconds: 2 * beat, after: index * beat, volume: 0.7 }));

const BLAST: Note[] = [
  { wave: 'noise', pitch: 1400, to: 90, seconds: 0.5 },
  { wave: 'sine', pitch: 130, to: 40, seconds: 0.4 },
];

export const SOUNDS = {
  fire: [{ wave: 'sine', pitch: 1100, to: 450, seconds: 0.14, volume: 0.4 }],
  miss: [
    { wave: 'sine', pitch: 260, to: 720, seconds: 0.1, volume: 0.6 },
    { wave: 'noise', pitch: 3500, to: 700, seconds: 0.35, after: 0.04, volume: 0.4 },
  ],
  hit: BLAST,
  sank: [...BLAST, ...later(tune([294, 233, 175, 131], 0.11), 0.2)],
  moor: [{ pitch: 220, to: 140, seconds: 0.09 }],
  refused: [{ wave: 'square', pitch: 130, to: 100, seconds: 0.16, volume: 0.3 }],
  yourTurn: tune([659, 880], 0.1),
  won: tune([392, 523, 659, 784, 1047], 0.13),
  lost: tune([392, 349, 311, 262], 0.22),
} satisfies Record<string, Note[]>;

export function soundOf({ hit, sank }: Shot): Note[] {
  return SOUNDS[sank ? 'sank' : hit ? 'hit' : 'miss'];
}

export function later(notes: Note[], seconds: number): Note[] {
  return notes.map((note) => ({ ...note, after: (note.after ?? 0) + seconds }));
}
