import { UTC, type Zone } from './calendar.ts';

/** `Intl` accepts these, but leaves them out of its list. */
const UNLISTED = [UTC, 'Europe/Kyiv', 'Asia/Kolkata', 'Asia/Kathmandu', 'Asia/Ho_Chi_Minh', 'Asia/Yangon'];

export function allZones(): Zone[] {
  return [...new Set([...UNLISTED, ...Intl.supportedValuesOf('timeZone')])];
}

const fold = (name: string) =>
  name
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^a-z]/g, '');
const cityOf = (name: string) => fold(name.split('/').at(-1) ?? '');

/** From a zone's name, its city, or a whole number of hours such as UTC+2. */
export function findZone(typed: string): Zone | undefined {
  const [, sign, hours] = /^(?:utc|gmt)?\s*([+-])0?(\d\d?)(?::00)?$/i.exec(typed.trim()) ?? [];
  // The signs in these names are the reverse of the usual ones.
  if (sign) return Number(hours) > (sign === '+' ? 14 : 12) ? undefined : `Etc/GMT${sign === '+' ? '-' : '+'}${hours}`;
  if (/\d/.test(typed)) return undefined;
  return allZones().find((zone) => [fold(zone), cityOf(zone)].includes(fold(typed)));
}

/** The zones whose cities share the most pairs of letters with what was typed. */
export function nearZones(typed: string): Zone[] {
  const pairsOf = (name: string) => [...` ${cityOf(name)}`].map((_, at) => ` ${cityOf(name)} `.slice(at, at + 2));
  const wanted = pairsOf(typed);
  const likeness = (pairs: string[]) =>
    pairs.filter((pair) => wanted.includes(pair)).length / (pairs.length + wanted.length);
  return allZones()
    .map((zone) => ({ zone, score: likeness(pairsOf(zone)) }))
    .sort((a, b) => b.score - a.score)
    .slice(0, 3)
    .map(({ zone }) => zone);
}
