/** From the page's address to a ticket. A link works once, so the browser keeps its ticket under the link's code. */
import { type Obstacle, Paths, type SignedIn } from '../protocol.ts';
import { recall, remember } from './memory.ts';

export interface Pass {
  ticket: string;
  /** Keeps the ticket of a later game in its place, for a reload. */
  replace(ticket: string): void;
}

const LINKS_KEPT = 20;
const RETRY_MS = 2000;

export async function signIn(): Promise<Pass | Obstacle> {
  // Only Discord's frame has this, and only there is its SDK worth loading.
  if (new URLSearchParams(location.search).has('frame_id'))
    return (await import('./activity.ts')).signInWithDiscord(post);

  // A fragment is never sent to a server, so no preview of the link can use it up.
  const link = location.hash.slice(1);
  if (!link) return 'signedOut';
  const replace = (ticket: string) => {
    const others = keptTickets().filter(([code]) => code !== link);
    remember('tickets', JSON.stringify([[link, ticket], ...others].slice(0, LINKS_KEPT)));
  };
  const kept = keptTickets().find(([code]) => code === link)?.[1];
  const answer = kept ? { ticket: kept } : await post(Paths.link, { link });
  if ('obstacle' in answer) return answer.obstacle;
  replace(answer.ticket);
  return { ticket: answer.ticket, replace };
}

/** Tries until the server gives an answer. */
async function post(path: string, body: object): Promise<SignedIn> {
  for (;;) {
    try {
      const headers = { 'content-type': 'application/json' };
      return await (await fetch(path, { method: 'POST', headers, body: JSON.stringify(body) })).json();
    } catch {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

function keptTickets(): [link: string, ticket: string][] {
  return JSON.parse(recall('tickets') ?? '[]');
}
