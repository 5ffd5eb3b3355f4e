/** The application's Activity: who is in each channel's instance, and the OAuth2 steps by which a page signs in. */
import { randomBytes } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import type { Channel, User } from './model.ts';
import { userJson } from './payloads.ts';
import { parseBody, Refusal } from './refusal.ts';
import type { Handler, Route } from './routes.ts';

interface ActivityInstance {
  readonly id: string;
  readonly launchId: string;
  readonly channel: Channel;
  readonly users: Set<User>;
}

const KEPT_GRANTS = 1000;
const TOKEN_LIFE_SECONDS = 604_800;

const tokenRequest = z.object({
  client_id: z.string(),
  client_secret: z.string(),
  grant_type: z.literal('authorization_code'),
  code: z.string(),
});

const newSecret = () => randomBytes(16).toString('hex');

export class Activities {
  readonly clientSecret = newSecret();
  readonly #byChannel = new Map<string, ActivityInstance>();
  readonly #codes = new LRUCache<string, User>({ max: KEPT_GRANTS });
  readonly #bearers = new LRUCache<string, User>({ max: KEPT_GRANTS });
  readonly #nextId: () => string;
  readonly #onChange: () => void;

  constructor(nextId: () => string, onChange: () => void) {
    this.#nextId = nextId;
    this.#onChange = onChange;
  }

  runningIn(channel: Channel): ActivityInstance | undefined {
    return this.#byChannel.get(channel.id);
  }

  /** Launches one if the channel has none. */
  join(user: User, channel: Channel): ActivityInstance {
    const instance = this.runningIn(channel) ?? this.#launch(channel);
    instance.users.add(user);
    this.#onChange();
    return instance;
  }

  /** An instance ends when its last user leaves. */
  leave(user: User, channel: Channel): void {
    const instance = this.runningIn(channel);
    if (!instance?.users.delete(user)) return;
    if (instance.users.size === 0) this.#byChannel.delete(channel.id);
    this.#onChange();
  }

  /** The code that Discord's client gives a page. It works once. */
  authorize(user: User): string {
    const code = newSecret();
    this.#codes.set(code, user);
    return code;
  }

  routes(applicationId: string): Route[] {
    const trade: Handler = ({ form }) => {
      const { client_id, client_secret, code } = parseBody(tokenRequest, form);
      if (client_id !== applicationId || client_secret !== this.clientSecret) throw new Refusal('invalidClient');
      const user = this.#codes.get(code);
      if (!user) throw new Refusal('invalidGrant');
      this.#codes.delete(code);
      const token = newSecret();
      this.#bearers.set(`Bearer ${token}`, user);
      return { access_token: token, token_type: 'Bearer', expires_in: TOKEN_LIFE_SECONDS, scope: 'identify' };
    };
    const identify: Handler = ({ authorization = '' }) => {
      const user = this.#bearers.get(authorization);
      if (!user) throw new Refusal('unauthorised');
      return { application: { id: applicationId }, scopes: ['identify'], user: userJson(user) };
    };
    const describe: Handler = (_call, id) => {
      const instance = [...this.#byChannel.values()].find((each) => each.id === id);
      if (!instance) throw new Refusal('unknownRoute');
      const { launchId, channel, users } = instance;
      return {
        application_id: applicationId,
        instance_id: id,
        launch_id: launchId,
        location: locationJson(channel),
        users: [...users].map((user) => user.id),
      };
    };
    return [
      { pattern: /^\/oauth2\/token$/, byToken: true, methods: { POST: trade } },
      { pattern: /^\/oauth2\/@me$/, byToken: true, methods: { GET: identify } },
      {
        pattern: new RegExp(`^/applications/${applicationId}/activity-instances/([^/]+)$`),
        methods: { GET: describe },
      },
    ];
  }

  #launch(channel: Channel): ActivityInstance {
    const launchId = this.#nextId();
    const instance = { id: `i-${launchId}-${locationJson(channel).id}`, launchId, channel, users: new Set<User>() };
    this.#byChannel.set(channel.id, instance);
    return instance;
  }
}

function locationJson({ id, server }: Channel) {
  return server
    ? { id: `gc-${server.id}-${id}`, kind: 'gc', channel_id: id, guild_id: server.id }
    : { id: `pc-${id}`, kind: 'pc', channel_id: id };
}
