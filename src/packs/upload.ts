import { ok, type Result, refuse } from '../base/result.ts';
import { SECOND } from '../base/time.ts';
import { MAX_PACK_BYTES } from './entries.ts';
import { TOO_LARGE } from './read/read-pack.ts';

const DOWNLOAD_TIME_LIMIT_MS = 20 * SECOND;

/** Fetches an attachment from the address Discord resolved, and from no other: a redirect is a failure. */
export async function download(
  { url, size }: { url: string; size: number },
  timeLimitMs = DOWNLOAD_TIME_LIMIT_MS,
): Promise<Result<Uint8Array>> {
  if (size > MAX_PACK_BYTES) return refuse(TOO_LARGE);
  try {
    const response = await fetch(url, { redirect: 'error', signal: AbortSignal.timeout(timeLimitMs) });
    if (!response.ok) return refuse(`Discord would not hand over the file (${response.status}). Upload it again.`);

    const chunks: Uint8Array[] = [];
    let length = 0;
    for await (const chunk of response.body ?? []) {
      length += chunk.length;
      if (length > MAX_PACK_BYTES) return refuse(TOO_LARGE);
      chunks.push(chunk);
    }
    return ok(Buffer.concat(chunks));
  } catch {
    return refuse('The file could not be fetched from Discord in time. Upload it again.');
  }
}
