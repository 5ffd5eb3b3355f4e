import { once } from 'node:events';
import {
  type APIApplication,
  type APIGatewayBotInfo,
  ApplicationIntegrationType,
  Client,
  DiscordAPIError,
  Events,
  GatewayIntentBits,
  Options,
  RateLimitError,
  type REST,
  Routes,
} from 'discord.js';
import { type Log, SetupError } from '../base/host.ts';
import { MINUTE, SECOND } from '../base/time.ts';
import type { Application } from './register.ts';

export type Wait = (ms: number) => Promise<void>;

export interface Login {
  token: string;
  apiUrl: string | undefined;
  shardCount: number | undefined;
  shardIds: number[] | undefined;
}

export interface Shards {
  /** Those that this process runs. */
  ids: number[];
  count: number;
}

const MAX_BACK_OFF_MS = 5 * MINUTE;
const BAD_TOKEN = 'Discord refused DISCORD_TOKEN. Reset it on the Bot page of the developer portal and copy it again.';

/** Repeats a step of logging in until it works, waiting twice as long each time. A refusal ends it: retrying can't help. */
export async function withBackOff<T>(
  step: () => Promise<T>,
  { wait, log, stopping }: { wait: Wait; log: Log; stopping: AbortSignal },
): Promise<T> {
  for (let failures = 0; ; failures++) {
    stopping.throwIfAborted();
    try {
      return await step();
    } catch (error) {
      if (error instanceof SetupError) throw error;
      if (error instanceof DiscordAPIError) {
        throw new SetupError(
          error.status === 401
            ? BAD_TOKEN
            : `Discord refused to set up the bot: ${error.message.split('\n').join(' ')}. Check DEV_GUILD_ID and DISCORD_API_URL, if set.`,
        );
      }
      if (error instanceof RateLimitError && error.retryAfter > MAX_BACK_OFF_MS) {
        const minutes = Math.ceil(error.retryAfter / MINUTE);
        throw new SetupError(
          `Discord is rate-limiting this bot for another ${minutes} minutes. Start it again after that.`,
        );
      }
      const waitMs =
        error instanceof RateLimitError
          ? Math.max(error.retryAfter, error.timeToReset)
          : Math.min(SECOND * 2 ** failures, MAX_BACK_OFF_MS);
      log.warn({ err: error, waitMs }, 'Could not reach Discord; trying again');
      await wait(waitMs);
    }
  }
}

export async function fetchApplication(rest: REST): Promise<Application> {
  const {
    id,
    integration_types_config: installs,
    privacy_policy_url,
    verify_key,
    interactions_endpoint_url,
  } = (await rest.get(Routes.currentApplication())) as APIApplication;
  return {
    id,
    allowsUserInstall: !installs || ApplicationIntegrationType.UserInstall in installs,
    privacyUrl: privacy_policy_url || undefined,
    verifyKey: verify_key,
    hasEndpoint: Boolean(interactions_endpoint_url),
  };
}

/**
 * Discord resets a token after a thousand logins in a day. Its own count survives a crash loop, so once half are
 * gone, the rest are spread over the time that remains.
 */
export function loginDelayMs(
  { total, remaining, reset_after }: APIGatewayBotInfo['session_start_limit'],
  shards: number,
): number {
  if (remaining >= total / 2) return 0;
  return Math.ceil(reset_after / Math.max(1, Math.floor(remaining / shards)));
}

/** Logs in a new client, after `listen` has had the chance to hear its first events. */
export async function logIn(
  rest: REST,
  config: Login,
  listen: (client: Client, shards: Shards) => void,
  wait: Wait,
  log: Log,
): Promise<Client> {
  const gateway = (await rest.get(Routes.gatewayBot())) as APIGatewayBotInfo;
  const shardCount = config.shardCount ?? gateway.shards;
  const shards = config.shardIds ?? Array.from({ length: shardCount }, (_, id) => id);
  const delayMs = loginDelayMs(gateway.session_start_limit, shards.length);
  if (delayMs > 0) {
    log.warn({ delayMs }, 'Most of the day’s logins are used up; waiting before the next');
    await wait(delayMs);
  }

  const client = new Client({
    // Not privileged, and only needed to learn that a server has removed the bot.
    intents: [GatewayIntentBits.Guilds],
    shards,
    shardCount,
    rest: { api: rest.options.api, rejectOnRateLimit: rest.options.rejectOnRateLimit },
    // Each interaction brings all that the bot needs to know, so nothing it mentions is worth keeping.
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      UserManager: 0,
      GuildMemberManager: 0,
      ThreadMemberManager: 0,
      GuildEmojiManager: 0,
      GuildStickerManager: 0,
      VoiceStateManager: 0,
      PresenceManager: 0,
    }),
  });
  skipInteractionObjects(client);
  listen(client, { ids: shards, count: shardCount });
  try {
    await Promise.all([once(client, Events.ClientReady), client.login(config.token)]);
  } catch (error) {
    const reason = error instanceof Error ? error.message : '';
    if (/invalid token|authentication failed/i.test(reason)) throw new SetupError(BAD_TOKEN);
    if (/shard/i.test(reason) && /invalid|required/i.test(reason))
      throw new SetupError(`Discord refused SHARD_COUNT or SHARD_IDS: ${reason}.`);
    throw error;
  }
  return client;
}

/**
 * Parlour reads interactions raw, yet discord.js would still build objects for each, which took a twentieth of the time
 * of a press. It has no option for this, so if its insides change, nothing is skipped.
 */
function skipInteractionObjects(client: Client): void {
  const action: unknown = Reflect.get(client, 'actions')?.InteractionCreate;
  if (action instanceof Object) Object.assign(action, { handle: () => {} });
}
