/** What each slip costs. The likelier someone who knows the word is to make it, the cheaper it is. */
export const COST = {
  doubling: 3,
  swap: 5,
  sameSound: 5,
  vowel: 6,
  missedLetter: 7,
  nearbyKey: 8,
  strayLetter: 9,
  /** "Rememember", or "rember". */
  stutter: 9,
  movedLetter: 9,
  wrongLetter: 11,
  /** Extra for a first letter that is wrong, stray or missing, which is rare in a slip. */
  firstLetter: 3,
} as const;

const KEYBOARD = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'];
const KEYS = new Map(KEYBOARD.flatMap((keys, row) => [...keys].map((key, x) => [key, { x: x + row / 2, row }])));

const SOUND_GROUPS = `c k ck ch q qu|c s sc ss|s z|f ph gh ff|g j dg|x ks cks cs ct|sh ch ti ci si ss sch|ch tch|m n|t d|b p
  |f v|v w|n kn gn|r wr rh|w wh|m mb mn|i y ie igh ey ee|ee ea ie ei|oo u ew ue ou|o oa ow ough|ai ay ei eigh|ite ight|le el|le al|le ul
  |or aw au our|alk awk ork|eak eek ique|er ur ir re|tion shun sion|ture cher|ous us|qu kw|t ed|uff ough`;

/** For each spelling of a sound, its other spellings. */
const SAME_SOUNDS = new Map<string, string[]>();
for (const group of SOUND_GROUPS.split('|')) {
  const spellings = group.trim().split(' ');
  for (const spelling of spellings) SAME_SOUNDS.set(spelling, [...(SAME_SOUNDS.get(spelling) ?? []), ...spellings]);
}
const LONGEST_SOUND = 4;

/** An edit distance, weighted by `COST`, from the word that was meant to the one that was typed. */
export function slipCost(typed: string, meant: string): number {
  const width = meant.length + 1;
  const table = new Array<number>((typed.length + 1) * width).fill(0);
  const at = (t: number, m: number) => (t < 0 || m < 0 ? Number.POSITIVE_INFINITY : (table[t * width + m] ?? 0));

  for (let t = 0; t <= typed.length; t++) {
    const sounds = soundsEndingAt(typed, t);
    for (let m = t === 0 ? 1 : 0; m <= meant.length; m++) {
      let cost = Math.min(
        at(t - 1, m - 1) + replacing(typed.charAt(t - 1), meant.charAt(m - 1), m === 1),
        at(t - 1, m) + adding(typed, t - 1),
        at(t, m - 1) + missing(meant, m - 1),
      );
      for (const length of [2, 3]) {
        if (t >= length && m >= length) {
          const shuffle = shuffling(typed.slice(t - length, t), meant.slice(m - length, m));
          cost = Math.min(cost, at(t - length, m - length) + shuffle);
        }
        if (repeats(typed, t, length)) cost = Math.min(cost, at(t - length, m) + COST.stutter);
        if (repeats(meant, m, length)) cost = Math.min(cost, at(t, m - length) + COST.stutter);
      }
      for (const [length, other] of sounds) {
        if (meant.endsWith(other, m)) cost = Math.min(cost, at(t - length, m - other.length) + COST.sameSound);
      }
      table[t * width + m] = cost;
    }
  }
  return at(typed.length, meant.length);
}

function soundsEndingAt(word: string, end: number): (readonly [length: number, other: string])[] {
  return Array.from({ length: Math.min(end, LONGEST_SOUND) }, (_, index) => index + 1).flatMap((length) =>
    (SAME_SOUNDS.get(word.slice(end - length, end)) ?? []).map((other) => [length, other] as const),
  );
}

/** The cost of two or three letters typed in the wrong order. */
function shuffling(typed: string, meant: string): number {
  const isRotated = (typed + typed).includes(meant);
  if (isRotated) return typed.length === 2 ? COST.swap : COST.movedLetter;
  const isReversed = typed[0] === meant[2] && typed[1] === meant[1] && typed[2] === meant[0];
  return isReversed ? COST.wrongLetter : Number.POSITIVE_INFINITY;
}

function repeats(word: string, end: number, length: number): boolean {
  return end >= 2 * length && word.endsWith(word.slice(end - length, end), end - length);
}

function replacing(typed: string, meant: string, isFirst: boolean): number {
  if (typed === meant) return 0;
  const extra = isFirst ? COST.firstLetter : 0;
  if (isVowel(typed) && isVowel(meant)) return COST.vowel + extra;
  return (areNeighbours(typed, meant) ? COST.nearbyKey : COST.wrongLetter) + extra;
}

function adding(typed: string, index: number): number {
  const letter = typed.charAt(index);
  if (letter === typed[index - 1]) return COST.doubling;
  if (index === 0) return COST.strayLetter + COST.firstLetter;
  if (isVowel(letter)) return COST.vowel;
  const isBrushed = areNeighbours(letter, typed.charAt(index - 1)) || areNeighbours(letter, typed.charAt(index + 1));
  return isBrushed ? COST.nearbyKey : COST.strayLetter;
}

function missing(meant: string, index: number): number {
  const letter = meant.charAt(index);
  if (letter === meant[index - 1]) return COST.doubling;
  return (isVowel(letter) ? COST.vowel : COST.missedLetter) + (index === 0 ? COST.firstLetter : 0);
}

function isVowel(letter: string): boolean {
  return letter !== '' && 'aeiouy'.includes(letter);
}

function areNeighbours(one: string, other: string): boolean {
  const a = KEYS.get(one);
  const b = KEYS.get(other);
  return a !== undefined && b !== undefined && Math.abs(a.row - b.row) <= 1 && Math.abs(a.x - b.x) <= 1;
}
