import type { IncomingMessage } from 'node:http';
import type { SentFile } from './files.ts';
import { REQUEST_LIMIT_BYTES } from './limits/message.ts';
import { demand, Refusal } from './refusal.ts';

export interface Payload {
  json: unknown;
  /** A URL-encoded body, which only OAuth2 takes. */
  form?: Record<string, string>;
  files: SentFile[];
}

/** Resolves to null for a body over the limit, which is read to its end but not kept. */
export function readBytes(request: IncomingMessage, limitBytes: number): Promise<Buffer | null> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    request.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size <= limitBytes) chunks.push(chunk);
    });
    request.on('end', () => resolve(size <= limitBytes ? Buffer.concat(chunks) : null));
    request.on('error', reject);
  });
}

function parseJson(bytes: Buffer): unknown {
  try {
    return bytes.length === 0 ? undefined : JSON.parse(bytes.toString());
  } catch {
    throw new Refusal('invalidJson', 'The body is not JSON');
  }
}

/** Slices the parts out in place: `Response.formData()` copies and streams them, which a benchmark would feel. */
function parseMultipart(bytes: Buffer, boundary: string): Payload {
  const payload: Payload = { json: {}, files: [] };
  const divider = `\r\n--${boundary}`;
  let start = bytes.indexOf(`--${boundary}`);
  for (let end = bytes.indexOf(divider, start + 1); end !== -1; start = end, end = bytes.indexOf(divider, start + 1)) {
    const part = bytes.subarray(start, end);
    const headersEnd = part.indexOf('\r\n\r\n');
    const [, name, filename] =
      /; name="([^"]*)"(?:; filename="([^"]*)")?/.exec(part.toString('utf8', 0, headersEnd)) ?? [];
    demand(name, 'A multipart part has no name');
    const content = part.subarray(headersEnd + 4);
    if (name === 'payload_json') payload.json = parseJson(content);
    else if (filename !== undefined) payload.files.push({ slot: name.replace(/\D/g, ''), filename, bytes: content });
  }
  return payload;
}

export function parsePayload(bytes: Buffer | null, contentType = ''): Payload {
  if (!bytes) throw new Refusal('requestTooLarge', `A request holds ${REQUEST_LIMIT_BYTES / 2 ** 20} MiB`);
  if (contentType.startsWith('application/x-www-form-urlencoded'))
    return { json: undefined, files: [], form: Object.fromEntries(new URLSearchParams(String(bytes))) };
  const boundary = /^multipart\/form-data;.*boundary="?([^";]+)/.exec(contentType)?.[1];
  return boundary ? parseMultipart(bytes, boundary) : { json: parseJson(bytes), files: [] };
}
