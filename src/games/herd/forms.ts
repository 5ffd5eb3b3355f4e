import { ok, parseSquare, type Result, refuse, type Square } from '../../sdk/pure.ts';
import type { Form } from '../../sdk/screen.ts';
import { GRID } from './field.ts';
import { type HerdView, LONGEST_PATH } from './rules.ts';
import { SETTING_NAMES, SETTINGS } from './settings.ts';
import { describeAnimals, describeField } from './words.ts';

const SEPARATORS = /(?:\bthen\b|\bto\b|[\s,;.:/>→-])+/gi;
const SQUARE = /[a-z] ?\d+|\d+ ?[a-z]/gi;

/** A form hides the picture on a phone, so this one says where things are. */
export function pathForm({ puzzle, position }: HerdView): Form {
  return {
    title: 'Send the dog along a path',
    text: `${describeAnimals(puzzle.field, position)}\n-# ${describeField(puzzle.field)}`,
    fields: [
      {
        name: 'path',
        label: 'Squares, in order',
        description: `Up to ${LONGEST_PATH}. The dog runs through them without stopping.`,
        placeholder: 'C7 E7 E4',
        maxLength: 100,
      },
    ],
  };
}

/** Reads `C7 E7 E4`, `c7,e7,e4`, `c7e7e4` and `C 7 > E 7`. */
export function parsePath(text: string): Result<Square[]> {
  const tidy = text.normalize('NFKC').replace(SEPARATORS, ' ');
  const names = tidy.match(SQUARE);
  if (!names || tidy.replace(SQUARE, '').trim() !== '')
    return refuse('Type squares from A1 to H10, such as `C7 E7 E4`.');
  const path: Square[] = [];
  for (const name of names) {
    const square = parseSquare(name, GRID);
    if (!square.ok) return square;
    path.push(square.value);
  }
  return ok(path);
}

export function settingsForm({ settings, status }: HerdView): Form {
  const next = { playing: '', won: ' Saving starts the next level.', lost: ' Saving starts another try.' }[status];
  return {
    title: 'Settings',
    text: `1 is normal. Anything else is just for fun, and unranked.${next}`,
    fields: SETTING_NAMES.map((name) => {
      const { label, min, max, effect } = SETTINGS[name];
      return {
        name,
        label,
        description: `${effect}: ${min} to ${max}`,
        value: String(settings[name]),
        placeholder: '1',
        optional: true,
        maxLength: 8,
      };
    }),
  };
}
