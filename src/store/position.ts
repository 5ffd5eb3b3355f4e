/** Sorts before any character that a sort key may hold, so positions order by sort key and then by record key. */
export const SEPARATOR = '\t';

export interface IndexEntry {
  table: string;
  id: string;
  sort: string;
}

/** A record's place in an index, as one string that a database can order bytewise. */
export function makePosition(sort: string, key: string): string {
  return sort + SEPARATOR + key;
}

export function parsePosition(position: string): IndexEntry {
  const separator = position.indexOf(SEPARATOR);
  const colon = position.indexOf(':', separator);
  return {
    table: position.slice(separator + 1, colon),
    id: position.slice(colon + 1),
    sort: position.slice(0, separator),
  };
}
