/**
 * A link, and the ticket that it is traded for, each let one player into one game. They are stored as hashes, so that
 * neither a backup nor an export lets anyone in.
 */
import { createHash, randomBytes } from 'node:crypto';
import type { Person } from '../base/player.ts';
import { DAY, type Instant, MINUTE } from '../base/time.ts';
import { ownedBy } from '../store/ownership.ts';
import type { Reader, Store, Transaction } from '../store/store.ts';
import type { Table } from '../store/table.ts';
import type { Locale } from '../text/catalogue.ts';

export interface Pass {
  sessionId: string;
  player: Person;
  locale: Locale;
}

export const LINK_LIFE_MS = 5 * MINUTE;
const LIFE_MS = { link: LINK_LIFE_MS, ticket: DAY };
type Kind = keyof typeof LIFE_MS;

const passes: Table<Pass & { expiresAt: Instant }> = {
  name: 'pass',
  version: 1,
  expendable: true,
  indexes: ({ player, expiresAt }) => ownedBy({ players: [player.id], expiresAt }),
};

export function idOf(kind: Kind, secret: string): string {
  return `${kind}/${createHash('sha256').update(secret).digest('base64url')}`;
}

function add(tx: Transaction, kind: Kind, { sessionId, player, locale }: Pass, now: Instant): string {
  const secret = randomBytes(18).toString('base64url');
  tx.put(passes, idOf(kind, secret), { sessionId, player, locale, expiresAt: now + LIFE_MS[kind] });
  return secret;
}

/** Gives its secret. */
export function issue(store: Store, kind: Kind, pass: Pass, now: Instant): Promise<string> {
  return store.transact(async (tx) => add(tx, kind, pass, now));
}

export async function readPass(reader: Reader, id: string, now: Instant): Promise<Pass | null> {
  const pass = await reader.get(passes, id);
  return pass && now < pass.expiresAt ? pass : null;
}

/** Gives a ticket, to whoever shows the link first. */
export function useLink(store: Store, link: string, now: Instant): Promise<string | null> {
  return store.transact(async (tx) => {
    const pass = await readPass(tx, idOf('link', link), now);
    if (!pass) return null;
    tx.delete(passes, idOf('link', link));
    return add(tx, 'ticket', pass, now);
  });
}

/** Gives a ticket for another game, unless this one is gone. It stays good, in case the new one never reaches the page. */
export function followOn(store: Store, ticketId: string, sessionId: string, now: Instant): Promise<string | null> {
  return store.transact(async (tx) => {
    const pass = await readPass(tx, ticketId, now);
    return pass && add(tx, 'ticket', { ...pass, sessionId }, now);
  });
}
