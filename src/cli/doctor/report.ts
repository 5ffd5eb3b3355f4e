/** The doctor's findings, a line each, safe to paste into a bug report. */
import { DiscordAPIError, HTTPError, RateLimitError } from 'discord.js';
import type { Config } from '../../app/config.ts';
import { SECOND } from '../../base/time.ts';

export interface Finding {
  verdict: 'ok' | 'warn' | 'FAIL' | 'skip';
  /** What was found, and then the fix if one is needed. */
  text: string;
}

export const ok = (text: string): Finding => ({ verdict: 'ok', text });
export const warn = (text: string): Finding => ({ verdict: 'warn', text });
export const fail = (text: string): Finding => ({ verdict: 'FAIL', text });
export const skip = (text: string): Finding => ({ verdict: 'skip', text });

export const REPORT_IT = 'Please send this output in a bug report.';
const NAME_WIDTH = 16;

export class Report {
  failures = 0;
  readonly #secrets: string[];
  readonly #print: (line: string) => void;

  constructor({ token, clientSecret, databaseUrl, apiUrl }: Config, print: (line: string) => void) {
    const secrets = [token ?? '', clientSecret ?? '', ...secretsIn(databaseUrl), ...secretsIn(apiUrl ?? '')];
    this.#secrets = secrets.filter(Boolean).sort((one, other) => other.length - one.length);
    this.#print = print;
  }

  add(name: string, { verdict, text }: Finding): void {
    if (verdict === 'FAIL') this.failures++;
    const safe = this.#secrets.reduce((rest, secret) => rest.replaceAll(secret, '***'), text);
    this.#print(`${verdict.padEnd(4)}  ${name.padEnd(NAME_WIDTH)}  ${safe.replace(/\s+/g, ' ').trim()}`);
  }

  /** A check that throws has failed, and `fix` says what to do. True unless it failed. */
  async check(name: string, check: () => Promise<Finding> | Finding, fix = ''): Promise<boolean> {
    let finding: Finding;
    try {
      finding = await check();
    } catch (error) {
      finding = fail(`${explain(error).replace(/(?<!\.)$/, '.')} ${fix}`);
    }
    this.add(name, finding);
    return finding.verdict !== 'FAIL';
  }
}

/** Read as text, since the address that a host got wrong may not parse. */
function secretsIn(url: string): string[] {
  const login = /^\w+:\/\/(.*)@/.exec(url)?.[1] ?? '';
  const inQuery = [...url.matchAll(/[?&][^=]*(?:pass|token|secret|key)[^=]*=([^&]+)/gi)].map(([, value = '']) => value);
  return [login.slice(login.indexOf(':') + 1), ...inQuery].flatMap((secret) => {
    try {
      return [secret, decodeURIComponent(secret), encodeURIComponent(secret)];
    } catch {
      return [secret];
    }
  });
}

function explain(error: unknown): string {
  if (error instanceof DiscordAPIError) return `Discord answered ${error.status}, code ${error.code}: ${error.message}`;
  if (error instanceof HTTPError) return `Discord answered ${error.status}`;
  if (error instanceof RateLimitError) return `Discord asked for a wait of ${Math.ceil(error.retryAfter / SECOND)} s`;
  if (!(error instanceof Error)) return String(error);
  return error.message.split('\nRequire stack')[0] || ('code' in error ? String(error.code) : error.name);
}
