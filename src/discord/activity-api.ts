/** Asks Discord who has opened the Activity, and where. */
import { type APIActivityInstance, type APIUser, DiscordAPIError, type REST, Routes } from 'discord.js';
import type { Log } from '../base/host.ts';
import type { Person, PlayerId } from '../base/player.ts';
import { type Clock, type Instant, MINUTE, SECOND } from '../base/time.ts';
import { displayName } from './interaction.ts';
import type { Wait } from './login.ts';

const GIVE_UP_AFTER_MS = 10 * SECOND;
/** Discord may list a player a moment after their page has loaded. */
const WAITS_FOR_PLAYER_MS = [0, 300, 1200];

interface Parts {
  rest: REST;
  applicationId: string;
  clientSecret: string;
  clock: Clock;
  wait: Wait;
  log: Log;
}

export class ActivityApi {
  readonly applicationId: string;
  readonly #parts: Parts;
  #quietUntil: Instant = 0;

  constructor(parts: Parts) {
    this.#parts = parts;
    this.applicationId = parts.applicationId;
  }

  async identify(code: string): Promise<{ player: Person; accessToken: string } | null> {
    const { applicationId: client_id, clientSecret: client_secret, clock } = this.#parts;
    if (clock() < this.#quietUntil) return null;
    const body = new URLSearchParams({ client_id, client_secret, grant_type: 'authorization_code', code });
    const grant = await this.#ask<{ access_token: string }>(Routes.oauth2TokenExchange(), { method: 'POST', body });
    if (!grant) return null;
    const headers = { authorization: `Bearer ${grant.access_token}` };
    const { user } = (await this.#ask<{ user?: APIUser }>(Routes.oauth2CurrentAuthorization(), { headers })) ?? {};
    return user
      ? { player: { id: user.id, name: displayName(user, undefined) }, accessToken: grant.access_token }
      : null;
  }

  async channelOf(instanceId: string, player: PlayerId): Promise<string | null> {
    const { rest, applicationId, wait } = this.#parts;
    for (const ms of WAITS_FOR_PLAYER_MS) {
      if (ms > 0) await wait(ms);
      const instance = (await rest.get(Routes.applicationActivityInstance(applicationId, instanceId)).catch((error) => {
        if (!(error instanceof DiscordAPIError && error.status === 404)) throw error;
      })) as APIActivityInstance | undefined;
      if (instance?.users.includes(player)) return instance.location.channel_id;
    }
    return null;
  }

  /** Not through discord.js, whose errors carry the request's body, and would carry the secret into the log. */
  async #ask<Answer>(route: string, init: RequestInit): Promise<Answer | null> {
    const { rest, clock, log } = this.#parts;
    const { api, version } = rest.options;
    const signal = AbortSignal.timeout(GIVE_UP_AFTER_MS);
    const response = await fetch(`${api}/v${version}${route}`, { ...init, signal, redirect: 'error' });
    // A parser's error quotes what it read, which may be a token.
    const answer = await response.json().catch(() => null);
    const { ok, status, headers } = response;
    if (ok) return answer as Answer | null;

    if (status === 429) {
      this.#quietUntil = clock() + (Number(headers.get('retry-after')) * SECOND || MINUTE);
      log.warn({ status }, 'Discord’s rate limit has paused sign-ins to the Activity');
    } else if (status === 401 && route === Routes.oauth2TokenExchange()) {
      this.#quietUntil = clock() + MINUTE;
      log.warn({ status }, 'Discord refused DISCORD_CLIENT_SECRET. Copy it again from the portal’s OAuth2 page');
    } else if (status !== 400) log.warn({ status, route }, 'Discord failed a sign-in to the Activity');
    return null;
  }
}
