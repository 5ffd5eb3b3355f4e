/** Tells a request that Discord has just sent from any other. It faces the internet. */
import { createPublicKey, type KeyObject, verify } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { APIInteraction } from 'discord.js';
import { z } from 'zod';
import { SetupError } from '../../base/host.ts';
import { type Instant, MINUTE, SECOND } from '../../base/time.ts';

/** A press carries the whole of its message, which comes to a tenth of this at most. */
export const MAX_BODY_BYTES = 256 * 1024;
/** Either way. An interaction is of no use after three seconds, so nearly all of this is for a clock that is wrong. */
export const MAX_AGE_MS = MINUTE;

/** Why a request is refused, and with what status. */
export const REFUSALS = {
  malformed: 400,
  signature: 401,
  stale: 401,
  unknown: 404,
  method: 405,
  repeated: 409,
  oversized: 413,
  unavailable: 503,
} as const;

export type Refusal = keyof typeof REFUSALS;

/** Once its signature holds, the rest is trusted as it would be from the gateway. */
const outline = z.union([
  z.object({ type: z.literal(1) }),
  z.object({
    type: z.int(),
    id: z.string().regex(/^\d{1,20}$/),
    token: z.string(),
    data: z.object({}),
    authorizing_integration_owners: z.object({}),
  }),
]);

export function importKey(verifyKey: string | undefined): KeyObject {
  if (!verifyKey || !/^[0-9a-f]{64}$/i.test(verifyKey))
    throw new SetupError('Discord gave no public key for the application. Check DISCORD_API_URL, if it is set.');
  const x = Buffer.from(verifyKey, 'hex').toString('base64url');
  return createPublicKey({ key: { kty: 'OKP', crv: 'Ed25519', x }, format: 'jwk' });
}

export async function readSigned(
  request: IncomingMessage,
  key: KeyObject,
  now: Instant,
): Promise<APIInteraction | Refusal> {
  if (request.method !== 'POST') return 'method';
  if (Number(request.headers['content-length']) > MAX_BODY_BYTES) return 'oversized';
  const signature = String(request.headers['x-signature-ed25519']);
  const timestamp = String(request.headers['x-signature-timestamp']);
  // Decoding stops at the first character that isn't hex, so a good signature would pass with anything after it.
  if (!/^[0-9a-f]{128}$/i.test(signature) || !/^\d{1,12}$/.test(timestamp)) return 'signature';

  const body = await readBody(request);
  if (typeof body === 'string') return body;
  if (!verify(null, Buffer.concat([Buffer.from(timestamp), body]), key, Buffer.from(signature, 'hex')))
    return 'signature';
  if (Math.abs(now - Number(timestamp) * SECOND) > MAX_AGE_MS) return 'stale';
  try {
    const interaction: APIInteraction = JSON.parse(String(body));
    return outline.safeParse(interaction).success ? interaction : 'malformed';
  } catch {
    return 'malformed';
  }
}

function readBody(request: IncomingMessage): Promise<Buffer | Refusal> {
  return new Promise((resolve) => {
    const chunks: Buffer[] = [];
    let size = 0;
    request.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size > MAX_BODY_BYTES) resolve('oversized');
      else chunks.push(chunk);
    });
    request.on('end', () => resolve(Buffer.concat(chunks)));
    // The sender went away, or was too slow for the server.
    request.on('close', () => resolve('malformed'));
  });
}
