/** Whether players can reach the live page, by link and inside Discord. */
import { type APIApplication, ApplicationFlags } from 'discord.js';
import type { Config } from '../../app/config.ts';
import { SECOND } from '../../base/time.ts';
import { isLoopback } from '../../playground/site.ts';
import { type Finding, fail, ok, skip, warn } from './report.ts';

const GIVE_UP_AFTER_MS = 5 * SECOND;

/** No answer is only a warning, since the doctor is often run before the bot. */
export async function checkPublicAddress({ publicUrl, host, publicPort }: Config): Promise<Finding> {
  if (!publicUrl) return skip('PUBLIC_URL is not set, so live play is off. The chat games need no address.');
  const url = new URL(publicUrl.replace(/\/*$/, '/'));
  const forward = `It must lead to port ${publicPort} on ${host}, WebSockets included.`;
  const response = await fetch(url, { redirect: 'manual', signal: AbortSignal.timeout(GIVE_UP_AFTER_MS) }).catch(
    () => null,
  );
  const page = await response?.text().catch(() => '');
  if (!response || response.status >= 500) {
    const what = response ? `answered ${response.status}` : 'did not answer';
    return warn(`PUBLIC_URL ${what}. If Parlour is running, check the address and its certificate. ${forward}`);
  }
  if (!response.ok || !page?.includes('<title>Parlour</title>'))
    return fail(`PUBLIC_URL answered ${response.status}, but not with Parlour’s page. ${forward}`);
  if (isLoopback(url.hostname)) return warn('PUBLIC_URL serves the page, but only this machine can open it.');
  return url.protocol === 'https:'
    ? ok('PUBLIC_URL serves the page. Its socket was not tried.')
    : warn('PUBLIC_URL serves the page over http, where others can read a player’s ticket. Use https.');
}

export function checkActivity({ publicUrl }: Config, application: APIApplication | undefined): Finding {
  if (!publicUrl?.startsWith('https:'))
    return warn('DISCORD_CLIENT_SECRET is set, but the Activity also needs a PUBLIC_URL that begins with https.');
  if (!application) return skip('It needs a working token.');
  return application.flags & ApplicationFlags.Embedded
    ? ok('Activities are on in the portal. The secret and the URL mapping were not tried.')
    : warn('Open here will fail. Turn on Enable Activities in the portal; docs/activity.md has the steps.');
}
