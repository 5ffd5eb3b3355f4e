import { generateKeyPairSync, sign } from 'node:crypto';
import { Agent, request } from 'node:http';
import { InFlight } from '../../base/queue.ts';
import { type Clock, SECOND } from '../../base/time.ts';
import type { Line } from './manners.ts';

interface SignedRequest {
  headers: Record<string, string>;
  body: string;
}

interface EndpointAnswer {
  status: number;
  type: string | undefined;
  body: string;
}

const PING = { type: 1 };

/** Discord's side of HTTP interactions, together with a load balancer that gives each address its turn. */
export class Endpoints {
  /** The latest interaction, for sending again. */
  last: SignedRequest | undefined;
  /** How many interactions each address has accepted. */
  readonly accepted = new Map<string, number>();
  /** How many interactions no address accepted. */
  lost = 0;
  readonly #keys = generateKeyPairSync('ed25519');
  readonly #agent = new Agent({ keepAlive: true });
  readonly #inFlight = new InFlight();
  readonly #portal: Record<string, unknown>;
  readonly #clock: Clock;
  readonly #line: Line;
  /** In the order of their turns. */
  #urls: string[] = [];

  constructor(portal: Record<string, unknown>, clock: Clock, line: Line) {
    this.#portal = portal;
    this.#clock = clock;
    this.#line = line;
    portal.verify_key = Buffer.from(this.#keys.publicKey.export({ format: 'jwk' }).x ?? '', 'base64url').toString(
      'hex',
    );
  }

  /** While the portal has an address, no interaction goes by the gateway, even if nothing is listening there. */
  get isInUse(): boolean {
    return Boolean(this.#portal.interactions_endpoint_url);
  }

  /** Rejects, as the portal does, unless the address answers a PING and refuses one that is badly signed. */
  async add(url: string): Promise<void> {
    const pong = await this.send(url, this.sign(PING));
    if (pong.status !== 200 || !pong.type?.startsWith('application/json') || JSON.parse(pong.body).type !== PING.type)
      throw new Error(`The endpoint did not answer a PING with a PONG, but with ${pong.status}`);
    const { status } = await this.send(url, { ...this.sign({}), body: JSON.stringify(PING) });
    if (status !== 401) throw new Error(`The endpoint answered a bad signature with ${status}, and not 401`);
    if (!this.#urls.includes(url)) this.#urls.push(url);
    this.#portal.interactions_endpoint_url ||= url;
  }

  remove(url: string): void {
    this.#urls = this.#urls.filter((each) => each !== url);
  }

  /** Text is signed as it is, and anything else as JSON. */
  sign(payload: object | string, at = this.#clock()): SignedRequest {
    const body = typeof payload === 'string' ? payload : JSON.stringify(payload);
    const timestamp = String(Math.floor(at / SECOND));
    const signature = sign(null, Buffer.from(timestamp + body), this.#keys.privateKey).toString('hex');
    return {
      body,
      headers: {
        'content-type': 'application/json',
        'x-signature-ed25519': signature,
        'x-signature-timestamp': timestamp,
      },
    };
  }

  /** Rejects if the connection fails. */
  send(url: string, { headers, body }: SignedRequest): Promise<EndpointAnswer> {
    return new Promise((resolve, reject) => {
      const sending = request(url, { method: 'POST', headers, agent: this.#agent }, (response) => {
        const { statusCode: status = 0, headers } = response;
        response
          .toArray()
          .then((chunks) => resolve({ status, type: headers['content-type'], body: chunks.join('') }), reject);
      });
      sending.on('error', reject).end(body);
    });
  }

  /** True if an address accepted it. One that can't be reached, or answers 503, is passed over for the next. */
  deliver(interaction: object): Promise<boolean> {
    const signed = this.sign(interaction);
    this.last = signed;
    const urls = [...this.#urls];
    this.#urls.push(...this.#urls.splice(0, 1));
    return this.#inFlight.track(this.#tryInTurn(urls, signed));
  }

  /** Resolves once every interaction's request has been answered, or has failed. */
  idle(): Promise<void> {
    return this.#inFlight.drained();
  }

  close(): void {
    this.#agent.destroy();
  }

  async #tryInTurn(urls: string[], signed: SignedRequest): Promise<boolean> {
    await this.#line.cross();
    for (const url of urls) {
      const answer = await this.send(url, signed).catch(() => null);
      if (!answer || answer.status === 503) continue;
      if (answer.status !== 202) break;
      this.accepted.set(url, (this.accepted.get(url) ?? 0) + 1);
      return true;
    }
    this.lost++;
    return false;
  }
}
