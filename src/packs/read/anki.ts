/** Anki's text export: a table under lines such as `#separator:tab` and `#tags column:3`. */
import { ok, type Result } from '../../base/result.ts';
import type { PackKind } from '../entries.ts';
import type { Candidate } from './draft.ts';
import { NOUNS } from './names.ts';
import { readRows } from './rows.ts';
import { draftTable } from './table.ts';

const SETTING = /^#(separator|html|columns|tags|deck|notetype|if matches|(?:tags|deck|notetype|guid) column):(.*)$/gim;
const SEPARATORS = new Map(
  Object.entries({ tab: '\t', comma: ',', semicolon: ';', pipe: '|', colon: ':', space: ' ' }),
);
const MAX_FIELDS = 50;

export function isAnki(text: string): boolean {
  return /^\s*#(?:separator|html|columns|\w+ column):/i.test(text.slice(0, 200));
}

export function draftAnki(text: string, kind: PackKind): Result<Candidate[]> {
  const settings = new Map([...text.matchAll(SETTING)].map(([, name = '', value = '']) => [name.toLowerCase(), value]));
  const typed = settings.get('separator') ?? '';
  const separator = SEPARATORS.get(typed.trim().toLowerCase()) ?? (/^[^"\w]$/.test(typed) ? typed : undefined);
  const rows = readRows(text.replace(SETTING, ''), kind, separator);
  if (!rows.ok) return rows;

  // The first two of a note's own fields are its front and back.
  const sides = [NOUNS[kind], kind === 'words' ? 'clue' : 'answer'];
  const labels = Array.from({ length: MAX_FIELDS }, (_, index) => {
    const own = ['tags', 'deck', 'notetype', 'guid'].find(
      (name) => Number(settings.get(`${name} column`)) === index + 1,
    );
    return own ?? sides.shift() ?? `#${index + 1}`;
  });
  const candidates = draftTable(rows.value, kind, labels);
  if (!candidates.ok || settings.get('html')?.trim() !== 'false') return candidates;
  return ok(candidates.value.map((each) => ('prompt' in each ? { ...each, isPlain: true } : each)));
}
