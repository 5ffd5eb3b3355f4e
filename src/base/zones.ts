import { UTC, type Zone } from './calendar.ts';

/** `Intl` accepts these, but leaves them out of its list. */
const UNLISTED = [UTC, 'Europe/Kyiv', 'Asia/Kolkata', 'Asia/Kathmandu', 'Asia/Ho_Chi_Minh', 'Asia/Yangon'];

/** Offered and never assumed: several stand for more than one place, and none says whether the clocks change. */
const ABBREVIATIONS: Record<string, Zone[]> = {
  'gmt wet west': ['Europe/London', 'Europe/Lisbon', UTC],
  bst: ['Europe/London', 'Asia/Dhaka'],
  'cet cest mez mesz': ['Europe/Berlin', 'Europe/Paris', 'Europe/Madrid'],
  'eet eest': ['Europe/Athens', 'Europe/Helsinki', 'Europe/Kyiv'],
  msk: ['Europe/Moscow'],
  'et est edt eastern': ['America/New_York', 'America/Toronto'],
  'ct cst cdt central': ['America/Chicago', 'America/Mexico_City', 'Asia/Shanghai'],
  'mt mst mdt mountain': ['America/Denver', 'America/Phoenix'],
  'pt pst pdt pacific': ['America/Los_Angeles', 'America/Vancouver'],
  'akst akdt': ['America/Anchorage'],
  hst: ['Pacific/Honolulu'],
  'ast adt': ['America/Halifax', 'Asia/Riyadh'],
  brt: ['America/Sao_Paulo'],
  wat: ['Africa/Lagos'],
  'cat sast': ['Africa/Johannesburg'],
  eat: ['Africa/Nairobi'],
  ist: ['Asia/Kolkata', 'Europe/Dublin', 'Asia/Jerusalem'],
  pkt: ['Asia/Karachi'],
  'ict wib': ['Asia/Bangkok', 'Asia/Jakarta'],
  'sgt hkt pht': ['Asia/Singapore', 'Asia/Hong_Kong', 'Asia/Manila'],
  'jst kst': ['Asia/Tokyo', 'Asia/Seoul'],
  awst: ['Australia/Perth'],
  'acst acdt': ['Australia/Adelaide', 'Australia/Darwin'],
  'aest aedt': ['Australia/Sydney', 'Australia/Brisbane'],
  'nzst nzdt': ['Pacific/Auckland'],
};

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

/** The zones that an abbreviation may mean, or else those whose cities share the most pairs of letters with what was typed. */
export function nearZones(typed: string): Zone[] {
  const meant = Object.entries(ABBREVIATIONS).find(([names]) => names.split(' ').includes(cityOf(typed)));
  if (meant) return meant[1];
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
