import { z } from 'zod';
import { SetupError } from '../base/host.ts';
import { TRANSPORTS, type TransportName } from '../discord/transport.ts';
import { HISTORY_DAYS } from '../engine/session.ts';
import type { BackupSettings } from './backups.ts';

export interface Config {
  token: string | undefined;
  databaseUrl: string;
  historyDays: number;
  /** Unset, no daily backup is made. */
  backups: BackupSettings | undefined;
  apiUrl: string | undefined;
  devGuildId: string | undefined;
  transport: TransportName;
  shardCount: number | undefined;
  shardIds: number[] | undefined;
  host: string;
  port: number | undefined;
  /** Unset, live play is off. */
  publicUrl: string | undefined;
  publicPort: number;
  /** With it, the live page is also an Activity. */
  clientSecret: string | undefined;
  rateLimit: number;
  logLevel: string;
  privacyUrl: string | undefined;
  /** Where to load further games from. */
  gameSources: string[];
  rename: Record<string, string>;
}

const BACKUPS_KEPT = 7;
const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;

function wholeNumber(min: number, max: number) {
  const must = `must be a whole number from ${min} to ${max}`;
  return z.string().regex(/^\d+$/, must).transform(Number).pipe(z.number().min(min, must).max(max, must));
}

function webAddress(must = 'must be an http or https address') {
  return z.url({ protocol: /^https?$/, error: must });
}

function commaSeparated(list: string): string[] {
  return list.split(',').flatMap((item) => item.trim() || []);
}

const variables = z.object({
  DISCORD_TOKEN: z
    .string()
    .transform((token) => token.replace(/^Bot\s+/i, ''))
    .pipe(z.string().regex(/^[\x21-\x7e]+$/, 'must be the bot’s token alone, with no spaces'))
    .optional(),
  DATABASE_URL: z
    .string()
    .regex(/^(sqlite|rediss?):\/\/./, 'must look like sqlite://data/parlour.sqlite or redis://localhost:6379')
    .default('sqlite://data/parlour.sqlite'),
  HISTORY_DAYS: wholeNumber(HISTORY_DAYS.min, HISTORY_DAYS.max).default(HISTORY_DAYS.usual),
  BACKUP_DIR: z
    .string()
    .regex(/^(?!~|\w+:\/\/)/, 'must be a folder’s path, such as data/backups, with no ~ or ://')
    .optional(),
  BACKUP_KEEP: wholeNumber(1, 3650).optional(),
  DISCORD_API_URL: webAddress()
    .transform((url) => url.replace(/\/+$/, ''))
    .optional(),
  DEV_GUILD_ID: z
    .string()
    .regex(/^\d{1,20}$/, 'must be a server’s id, which is all digits')
    .optional(),
  TRANSPORT: z.string().toLowerCase().pipe(z.enum(TRANSPORTS, 'must be gateway or http')).default('gateway'),
  SHARD_COUNT: wholeNumber(1, 100_000).optional(),
  SHARD_IDS: z
    .string()
    .regex(/^\d+(\s*,\s*\d+)*$/, 'must be shard numbers separated by commas, such as 0,1')
    .transform((list) => [...new Set(list.split(',').map(Number))])
    .optional(),
  HOST: z
    .string()
    .regex(/^[\w.:-]+$/, 'must be an address to listen on, such as 127.0.0.1')
    .default('127.0.0.1'),
  PORT: wholeNumber(0, 65_535).optional(),
  PUBLIC_URL: webAddress('must be an http or https address, such as https://games.example.org')
    .max(400, 'must be at most 400 characters')
    .regex(/^[^?#@]*$/, 'must be a plain address, with no ?, # or password')
    .optional(),
  PUBLIC_PORT: wholeNumber(0, 65_535).default(8080),
  DISCORD_CLIENT_SECRET: z
    .string()
    .regex(/^[\x21-\x7e]+$/, 'must be the client secret alone, with no spaces')
    .optional(),
  RATE_LIMIT: wholeNumber(0, 1_000_000).default(60),
  PARLOUR_GAMES: z.string().default('').transform(commaSeparated),
  PARLOUR_RENAME: z
    .string()
    .default('')
    .transform(commaSeparated)
    .pipe(z.array(z.string().regex(/^[^=]+=[^=]+$/, 'must look like help=games-help,stats=game-stats')))
    .transform((pairs) => Object.fromEntries(pairs.map((pair) => pair.split('=').map((name) => name.trim())))),
  PRIVACY_URL: webAddress().max(500, 'must be at most 500 characters').optional(),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`))
    .default('info'),
});

export const VARIABLE_NAMES = Object.keys(variables.shape);

/** An empty variable counts as unset. Each bad one is named, but its value is never shown: it may be a secret. */
export function readConfig(environment: Record<string, string | undefined>): Config {
  const parsed = variables.safeParse(
    Object.fromEntries(VARIABLE_NAMES.map((name) => [name, environment[name]?.trim() || undefined])),
  );
  if (!parsed.success) {
    const firstOfEach = parsed.error.issues.filter(
      ({ path }, index, all) => all.findIndex((other) => other.path[0] === path[0]) === index,
    );
    throw new SetupError(firstOfEach.map(({ path, message }) => `${String(path[0])} ${message}.`).join('\n'));
  }

  const { SHARD_COUNT: shardCount, SHARD_IDS: shardIds, ...env } = parsed.data;
  const clashes: string[] = [];
  if (env.TRANSPORT === 'http' && (shardIds || shardCount))
    clashes.push('TRANSPORT=http has no shards. Remove SHARD_COUNT and SHARD_IDS.');
  else if (shardIds && shardCount === undefined)
    clashes.push('SHARD_IDS needs SHARD_COUNT, the same in every process.');
  else if (shardIds?.some((id) => id >= (shardCount ?? 0)))
    clashes.push('SHARD_IDS must all be less than SHARD_COUNT.');
  if (env.BACKUP_KEEP && !env.BACKUP_DIR) clashes.push('BACKUP_KEEP needs BACKUP_DIR, the folder for backups.');
  if (clashes.length > 0) throw new SetupError(clashes.join('\n'));
  return {
    token: env.DISCORD_TOKEN,
    databaseUrl: env.DATABASE_URL,
    historyDays: env.HISTORY_DAYS,
    backups: env.BACKUP_DIR ? { folder: env.BACKUP_DIR, keep: env.BACKUP_KEEP ?? BACKUPS_KEPT } : undefined,
    apiUrl: env.DISCORD_API_URL,
    devGuildId: env.DEV_GUILD_ID,
    transport: env.TRANSPORT,
    shardCount,
    shardIds,
    host: env.HOST,
    port: env.PORT,
    publicUrl: env.PUBLIC_URL,
    publicPort: env.PUBLIC_PORT,
    clientSecret: env.DISCORD_CLIENT_SECRET,
    rateLimit: env.RATE_LIMIT,
    logLevel: env.LOG_LEVEL,
    privacyUrl: env.PRIVACY_URL,
    gameSources: env.PARLOUR_GAMES,
    rename: env.PARLOUR_RENAME,
  };
}
