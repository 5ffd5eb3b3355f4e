import { randomBytes } from 'node:crypto';
import type { RequestData } from 'discord.js';

export interface Upload {
  /** ASCII letters, digits, `.` and `-` only: Discord rewrites any other name, and here it isn't escaped. */
  name: string;
  type: string;
  bytes: Uint8Array;
}

/** Unguessable, so that no text a player types can end a part. */
const BOUNDARY = `parlour-${randomBytes(16).toString('hex')}`;

/**
 * A request's JSON and files as one buffer. discord.js would stream them through FormData and Blobs, which took
 * a quarter of the time of a press.
 */
export function requestWith(json: object, files: readonly Upload[]): RequestData {
  if (files.length === 0) return { body: json };
  const head = (disposition: string, type: string) =>
    `--${BOUNDARY}\r\nContent-Disposition: form-data; ${disposition}\r\nContent-Type: ${type}\r\n\r\n`;
  const body = Buffer.concat([
    Buffer.from(head('name="payload_json"', 'application/json')),
    Buffer.from(JSON.stringify(json)),
    ...files.flatMap(({ name, type, bytes }, index) => [
      Buffer.from(`\r\n${head(`name="files[${index}]"; filename="${name}"`, type)}`),
      bytes,
    ]),
    Buffer.from(`\r\n--${BOUNDARY}--\r\n`),
  ]);
  return { body, passThroughBody: true, headers: { 'Content-Type': `multipart/form-data; boundary=${BOUNDARY}` } };
}
