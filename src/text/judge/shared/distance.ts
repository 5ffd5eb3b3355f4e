/** What each slip costs. The likelier someone who knows the word is to make it, the cheaper it is. */
export interface Costs {
  doubling: number;
  swap: number;
  sameSound: number;
  /** One vowel for another. */
  vowel: number;
  missedVowel: number;
  strayVowel: number;
  missedLetter: number;
  nearbyKey: number;
  /** A nearby key that puts a vowel for a consonant, or the reverse. */
  unlikeKey: number;
  strayLetter: number;
  /** "Rememember", or "rember". */
  stutter: number;
  movedLetter: number;
  wrongLetter: number;
  /** Extra for a first letter that is wrong, stray or missing, which is rare in a slip. */
  firstLetter: number;
}

/** How a language is typed and misspelt. */
export interface Typing {
  keys: ReadonlyMap<string, { x: number; row: number }>;
  /** For each spelling of a sound, its other spellings. */
  sounds: ReadonlyMap<string, readonly string[]>;
  vowels: string;
  cost: Costs;
}

/** `keyboard` has a word for each row, and `soundGroups` a bar between one sound's spellings and the next's. */
export function typingOf(keyboard: string, soundGroups: string, vowels: string, cost: Costs): Typing {
  const rows = keyboard.split(' ');
  const keys = new Map(rows.flatMap((letters, row) => [...letters].map((key, x) => [key, { x: x + row / 2, row }])));
  const sounds = new Map<string, string[]>();
  for (const group of soundGroups.split('|')) {
    const spellings = group.trim().split(' ');
    for (const spelling of spellings) sounds.set(spelling, [...(sounds.get(spelling) ?? []), ...spellings]);
  }
  return { keys, sounds, vowels, cost };
}

const LONGEST_SOUND = 4;

/** An edit distance, weighted by what each slip costs, from the word that was meant to the one that was typed. */
export function slipCost(typed: string, meant: string, typing: Typing): number {
  const width = meant.length + 1;
  const table = new Array<number>((typed.length + 1) * width).fill(0);
  const at = (t: number, m: number) => (t < 0 || m < 0 ? Number.POSITIVE_INFINITY : (table[t * width + m] ?? 0));

  for (let t = 0; t <= typed.length; t++) {
    const sounds = soundsEndingAt(typed, t, typing);
    for (let m = t === 0 ? 1 : 0; m <= meant.length; m++) {
      let cost = Math.min(
        at(t - 1, m - 1) + replacing(typed.charAt(t - 1), meant.charAt(m - 1), m === 1, typing),
        at(t - 1, m) + adding(typed, t - 1, typing),
        at(t, m - 1) + missing(meant, m - 1, typing),
      );
      for (const length of [2, 3]) {
        if (t >= length && m >= length) {
          const shuffle = shuffling(typed.slice(t - length, t), meant.slice(m - length, m), typing);
          cost = Math.min(cost, at(t - length, m - length) + shuffle);
        }
        if (repeats(typed, t, length)) cost = Math.min(cost, at(t - length, m) + typing.cost.stutter);
        if (repeats(meant, m, length)) cost = Math.min(cost, at(t, m - length) + typing.cost.stutter);
      }
      for (const [length, other] of sounds) {
        if (meant.endsWith(other, m)) cost = Math.min(cost, at(t - length, m - other.length) + typing.cost.sameSound);
      }
      table[t * width + m] = cost;
    }
  }
  return at(typed.length, meant.length);
}

function soundsEndingAt(word: string, end: number, typing: Typing): (readonly [length: number, other: string])[] {
  return Array.from({ length: Math.min(end, LONGEST_SOUND) }, (_, index) => index + 1).flatMap((length) =>
    (typing.sounds.get(word.slice(end - length, end)) ?? []).map((other) => [length, other] as const),
  );
}

/** The cost of two or three letters typed in the wrong order. */
function shuffling(typed: string, meant: string, typing: Typing): number {
  const isRotated = (typed + typed).includes(meant);
  if (isRotated) return typed.length === 2 ? typing.cost.swap : typing.cost.movedLetter;
  const isReversed = typed[0] === meant[2] && typed[1] === meant[1] && typed[2] === meant[0];
  return isReversed ? typing.cost.wrongLetter : Number.POSITIVE_INFINITY;
}

function repeats(word: string, end: number, length: number): boolean {
  return end >= 2 * length && word.endsWith(word.slice(end - length, end), end - length);
}

function replacing(typed: string, meant: string, isFirst: boolean, typing: Typing): number {
  if (typed === meant) return 0;
  const extra = isFirst ? typing.cost.firstLetter : 0;
  if (isVowel(typed, typing) && isVowel(meant, typing)) return typing.cost.vowel + extra;
  if (!areNeighbours(typed, meant, typing)) return typing.cost.wrongLetter + extra;
  return typing.cost[isVowel(typed, typing) === isVowel(meant, typing) ? 'nearbyKey' : 'unlikeKey'] + extra;
}

function adding(typed: string, index: number, typing: Typing): number {
  const letter = typed.charAt(index);
  if (letter === typed[index - 1]) return typing.cost.doubling;
  if (index === 0) return typing.cost.strayLetter + typing.cost.firstLetter;
  if (isVowel(letter, typing)) return typing.cost.strayVowel;
  const isBrushed =
    areNeighbours(letter, typed.charAt(index - 1), typing) || areNeighbours(letter, typed.charAt(index + 1), typing);
  return isBrushed ? typing.cost.nearbyKey : typing.cost.strayLetter;
}

function missing(meant: string, index: number, typing: Typing): number {
  const letter = meant.charAt(index);
  if (letter === meant[index - 1]) return typing.cost.doubling;
  return (
    (isVowel(letter, typing) ? typing.cost.missedVowel : typing.cost.missedLetter) +
    (index === 0 ? typing.cost.firstLetter : 0)
  );
}

function isVowel(letter: string, { vowels }: Typing): boolean {
  return letter !== '' && vowels.includes(letter);
}

function areNeighbours(one: string, other: string, { keys }: Typing): boolean {
  const a = keys.get(one);
  const b = keys.get(other);
  return a !== undefined && b !== undefined && Math.abs(a.row - b.row) <= 1 && Math.abs(a.x - b.x) <= 1;
}
