/** Who meets whom, and who wins. An entrant is a seed number, 0 being the best. Everything follows from the results. */
type Format = 'knockout' | 'round-robin';
export type Seed = number;

/** `neither` is a match that both sides forfeited. In a knockout, a draw sends the better seed through. */
export type Result = Seed | 'draw' | 'neither';

export interface Bracket {
  format: Format;
  size: number;
  /** By the match's id. */
  results: Record<string, Result>;
  /** Those who have left or been taken out. They keep their results, but can't win. */
  gone: Seed[];
}

/** Null if nobody will come, undefined while an earlier match has yet to say who. */
type Side = Seed | null | undefined;

export interface Pairing {
  id: string;
  round: number;
  sides: [Side, Side];
  /** Undefined until it is decided. A bye decides itself. */
  result: Result | undefined;
}

interface Ready extends Pairing {
  sides: [Seed, Seed];
}

export function roundsOf(bracket: Bracket): Pairing[][] {
  return bracket.format === 'knockout' ? knockout(bracket) : roundRobin(bracket);
}

function pairing({ results }: Bracket, round: number, place: number, a: Side, b: Side): Pairing {
  const id = `${round}.${place}`;
  const isKnown = a !== undefined && b !== undefined;
  const result = a === null || b === null ? (a ?? b ?? 'neither') : results[id];
  return { id, round, sides: [a, b], result: isKnown ? result : undefined };
}

export function advancing({ sides: [a, b], result }: Pairing): Side {
  if (result === 'draw') return Math.min(a ?? Infinity, b ?? Infinity);
  return result === 'neither' ? null : result;
}

function knockout(bracket: Bracket): Pairing[][] {
  // Each doubling pairs a seed with its mirror image, so the best seeds get the byes and meet last.
  let order = [0];
  while (order.length < bracket.size) order = order.flatMap((seed, _, all) => [seed, all.length * 2 - 1 - seed]);

  const rounds: Pairing[][] = [];
  let sides: Side[] = order.map((seed) => (seed < bracket.size ? seed : null));
  while (sides.length > 1) {
    const round = Array.from({ length: sides.length / 2 }, (_, place) =>
      pairing(bracket, rounds.length, place, sides[place * 2], sides[place * 2 + 1]),
    );
    rounds.push(round);
    sides = round.map(advancing);
  }
  return rounds;
}

/** The last seat stays put while the others turn round it. With an odd number it is empty, and gives the bye. */
function roundRobin(bracket: Bracket): Pairing[][] {
  const turning = bracket.size % 2 === 0 ? bracket.size - 1 : bracket.size;
  const fixed = turning < bracket.size ? turning : null;
  return Array.from({ length: turning }, (_, round) =>
    Array.from({ length: (turning + 1) / 2 }, (_, place) => {
      const other = place === 0 ? fixed : (round - place + turning) % turning;
      return pairing(bracket, round, place, (round + place) % turning, other);
    }),
  );
}

/** Two points for a win and one for a draw. Ties go by the matches among those tied, and then by seed. Leavers come last. */
export function standingsOf(bracket: Bracket): { seed: Seed; points: number }[] {
  const played = roundsOf(bracket)
    .flat()
    .filter(({ sides }) => !sides.includes(null));
  const tally = (matches: Pairing[]) => {
    const points = new Map<Side, number>();
    for (const { sides, result } of matches) {
      for (const side of sides) {
        points.set(side, (points.get(side) ?? 0) + (result === side ? 2 : result === 'draw' ? 1 : 0));
      }
    }
    return (side: Side) => points.get(side) ?? 0;
  };
  const isGone = (seed: Seed) => Number(bracket.gone.includes(seed));
  const overall = tally(played);
  const amongTied = tally(played.filter(({ sides: [a, b] }) => overall(a) === overall(b)));
  return Array.from({ length: bracket.size }, (_, seed) => ({ seed, points: overall(seed) })).sort(
    (a, b) =>
      isGone(a.seed) - isGone(b.seed) ||
      b.points - a.points ||
      amongTied(b.seed) - amongTied(a.seed) ||
      a.seed - b.seed,
  );
}

/** Undefined while a match is undecided, and null if forfeits left nobody to win. */
export function winnerOf(bracket: Bracket): Seed | null | undefined {
  const matches = roundsOf(bracket).flat();
  const last = matches.at(-1);
  if (!last || matches.some(({ result }) => result === undefined)) return undefined;
  const best =
    bracket.format === 'knockout' ? advancing(last) : standingsOf(bracket).find(({ points }) => points > 0)?.seed;
  return typeof best === 'number' && !bracket.gone.includes(best) ? best : null;
}

/** The matches whose two sides are known, and that have no result yet. The earliest rounds come first. */
export function readyMatches(bracket: Bracket): Ready[] {
  return roundsOf(bracket)
    .flat()
    .filter((match): match is Ready => match.result === undefined && !match.sides.includes(undefined));
}

/** Those who have lost in a knockout, and all who are gone. */
export function seedsOut(bracket: Bracket): Set<Seed> {
  const decided = bracket.format === 'knockout' ? knockout(bracket).flat() : [];
  const losers = decided.flatMap((match) =>
    match.result === undefined ? [] : match.sides.filter((side) => side !== advancing(match)),
  );
  return new Set([...bracket.gone, ...losers.filter((side) => typeof side === 'number')]);
}
