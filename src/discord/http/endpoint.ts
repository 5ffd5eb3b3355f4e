/**
 * Takes interactions as signed requests, with no gateway. Each is answered by a callback, as it would be from the
 * gateway, and then its request gets a 202: an answer in the response itself would bring back no error and no message.
 */
import type { KeyObject } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { InteractionResponseType, InteractionType } from 'discord.js';
import { MINUTE } from '../../base/time.ts';
import type { Servers } from '../../community/presence.ts';
import type { Link, Transport, TransportParts } from '../transport.ts';
import { Heartbeat } from './heartbeat.ts';
import { Membership } from './membership.ts';
import { Receipts } from './receipts.ts';
import { importKey, MAX_AGE_MS, REFUSALS, type Refusal, readSigned } from './signed-request.ts';

/** A proxy may leave a path of its own in front. */
export const ENDPOINT_PATH = '/interactions';

export class Endpoint implements Transport {
  readonly name = 'http';
  readonly isScattered = true;
  readonly uptime: Heartbeat;
  readonly #parts: TransportParts;
  readonly #receipts: Receipts;
  readonly #noteRefusal: (why: Refusal) => void;
  #opened: { link: Link; key: KeyObject; membership: Membership } | undefined;
  #warnedAt = Number.NEGATIVE_INFINITY;

  constructor(parts: TransportParts, noteRefusal: (why: Refusal) => void) {
    this.#parts = parts;
    this.#noteRefusal = noteRefusal;
    this.#receipts = new Receipts(parts);
    this.uptime = new Heartbeat(parts);
  }

  async open(link: Link): Promise<{ lost: Promise<never> }> {
    const { verifyKey, hasEndpoint } = link.application;
    const key = importKey(verifyKey);
    await this.uptime.beat();
    this.#opened = { link, key, membership: new Membership(this.#parts, link.rest) };
    if (!hasEndpoint)
      this.#parts.log.warn(
        { path: ENDPOINT_PATH },
        'Discord sends nothing here until Interactions Endpoint URL is set, under General Information in the portal',
      );
    return { lost: new Promise(() => {}) };
  }

  /** Says whether it took the request. */
  serve(request: IncomingMessage, response: ServerResponse): boolean {
    if (!request.url?.split('?')[0]?.endsWith(ENDPOINT_PATH)) return false;
    const { log, track } = this.#parts;
    const sent = new Promise((resolve) => response.once('close', resolve));
    const answering = this.#answer(request, response).then(
      (refusal) => refusal && this.#refuse(response, refusal),
      (err) => {
        log.error({ err }, 'A signed request failed');
        response.writeHead(500).end();
      },
    );
    track(Promise.all([answering, sent]));
    return true;
  }

  isMember(serverId: string): boolean {
    return this.#opened?.membership.isMember(serverId) ?? true;
  }

  async servers(): Promise<Servers | null> {
    return this.#opened?.membership.list() ?? null;
  }

  async close(): Promise<void> {
    this.#opened = undefined;
    const { track, log } = this.#parts;
    track(this.uptime.leave().catch((err) => log.warn({ err }, 'This process’s stop was not saved')));
  }

  async #answer(request: IncomingMessage, response: ServerResponse): Promise<Refusal | undefined> {
    const { clock, stopping } = this.#parts;
    if (!this.#opened || stopping.aborted) return 'unavailable';
    const { link, key, membership } = this.#opened;
    const interaction = await readSigned(request, key, clock());
    if (typeof interaction === 'string') return interaction;
    if (interaction.type === InteractionType.Ping) {
      const pong = JSON.stringify({ type: InteractionResponseType.Pong });
      return void response.writeHead(200, { 'content-type': 'application/json' }).end(pong);
    }

    const receipt = await this.#receipts.take(interaction);
    if (receipt === 'repeated') return receipt;
    const handling = link.hear(interaction, receipt.tapBefore);
    if (!handling) return 'unknown';
    membership.noteUse(interaction);
    await (link.callbackFor(interaction.token) ?? handling);
    return void response.writeHead(202, stopping.aborted ? { connection: 'close' } : {}).end();
  }

  #refuse(response: ServerResponse, why: Refusal): void {
    const { clock, log } = this.#parts;
    this.#noteRefusal(why);
    // Discord signed it, so the likely cause is here, and would leave every player unanswered.
    if (why === 'stale' && Math.abs(clock() - this.#warnedAt) >= MINUTE) {
      this.#warnedAt = clock();
      log.warn({ limitMs: MAX_AGE_MS }, 'A signed request was refused for its date. Check this machine’s clock');
    }
    // The connection is closed, since the rest of a refused body is never read.
    response.writeHead(REFUSALS[why], { connection: 'close', ...(why === 'method' && { allow: 'POST' }) }).end();
  }
}
