import { ok, type Result } from '../base/result.ts';
import { SECOND } from '../base/time.ts';
import { MAX_PACK_BYTES, TOO_LARGE } from './entries.ts';
import { packText } from './text.ts';

const DOWNLOAD_TIME_LIMIT_MS = 20 * SECOND;

/** Fetches an attachment from the address Discord resolved, and from no other: a redirect is a failure. */
export async function download(
  { url, size }: { url: string; size: number },
  timeLimitMs = DOWNLOAD_TIME_LIMIT_MS,
): Promise<Result<Uint8Array>> {
  if (size > MAX_PACK_BYTES) return TOO_LARGE;
  try {
    const response = await fetch(url, { redirect: 'error', signal: AbortSignal.timeout(timeLimitMs) });
    if (!response.ok) return packText.refuse('notHandedOver', { status: response.status });

    const chunks: Uint8Array[] = [];
    let length = 0;
    for await (const chunk of response.body ?? []) {
      length += chunk.length;
      if (length > MAX_PACK_BYTES) return TOO_LARGE;
      chunks.push(chunk);
    }
    return ok(Buffer.concat(chunks));
  } catch {
    return packText.refuse('notFetched');
  }
}
