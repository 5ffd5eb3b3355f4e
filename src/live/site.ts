/** All that live play serves over HTTP: the page's files, and signing in. It faces the internet. */
import { readdir, readFile } from 'node:fs/promises';
import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { extname, join } from 'node:path';
import type { Duplex } from 'node:stream';
import { gzipSync } from 'node:zlib';
import { SetupError } from '../base/host.ts';
import { packagePath } from '../paths.ts';
import { LIMITS } from './limits.ts';
import type { SignedIn } from './protocol.ts';

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
  '.ttf': 'font/ttf',
};

const SAFETY_HEADERS = {
  'content-security-policy': [
    "default-src 'none'",
    ...['script', 'style', 'font', 'connect'].map((kind) => `${kind}-src 'self'`),
    'img-src data:',
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'self' https://discord.com https://*.discord.com",
  ].join('; '),
  'referrer-policy': 'no-referrer',
  'x-content-type-options': 'nosniff',
};

/** By the path under the page's address, where the page itself is the empty one. */
export type PageFiles = Map<string, { bytes: Buffer; gzipped: Buffer; headers: OutgoingHttpHeaders }>;

/** Read once, so that no request ever names a path on disk. */
export async function loadPageFiles(): Promise<PageFiles> {
  const folder = packagePath('dist/live');
  const names = await readdir(folder).catch((cause: unknown) => {
    throw new SetupError('The live page is not built. Run `npm run build`.', { cause });
  });
  const files: PageFiles = new Map();
  for (const name of names) {
    const [bytes, isPage] = [await readFile(join(folder, name)), name === 'index.html'];
    const headers = {
      'content-type': TYPES[extname(name)] ?? 'application/octet-stream',
      // The other files have a hash of their contents in their names.
      'cache-control': isPage ? 'no-cache' : 'public, max-age=31536000, immutable',
      vary: 'accept-encoding',
    };
    files.set(isPage ? '' : name, { bytes, gzipped: gzipSync(bytes), headers });
  }
  return files;
}

/** False if there is no such file. */
export function serveFile(files: PageFiles, path: string, request: IncomingMessage, response: ServerResponse): boolean {
  const file = request.method === 'GET' || request.method === 'HEAD' ? files.get(path) : undefined;
  if (!file) return false;
  const takesGzip = /\bgzip\b/.test(String(request.headers['accept-encoding']));
  const body = takesGzip ? file.gzipped : file.bytes;
  const encoding = takesGzip && { 'content-encoding': 'gzip' };
  response.writeHead(200, { ...SAFETY_HEADERS, ...file.headers, ...encoding, 'content-length': body.length }).end(body);
  return true;
}

/** Takes a request's body, which is untrusted. */
export type SignIn = (body: unknown) => Promise<SignedIn>;

/** Rejects, having answered, if signing in fails for a reason that isn't the page's. */
export async function serveSignIn(signIn: SignIn, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const body = await readJson(request);
  if (typeof body === 'number') return refuseRequest(response, body);
  try {
    const answer = await signIn(body.value);
    const headers = { ...SAFETY_HEADERS, 'content-type': 'application/json', 'cache-control': 'no-store' };
    response.writeHead('obstacle' in answer ? 403 : 200, headers).end(JSON.stringify(answer));
  } catch (error) {
    refuseRequest(response, 503);
    throw error;
  }
}

/** The connection is closed, since the rest of a refused body is never read. */
export function refuseRequest(response: ServerResponse, status: number): void {
  response.writeHead(status, { ...SAFETY_HEADERS, connection: 'close' }).end();
}

export function refuseUpgrade(connection: Duplex): void {
  connection.on('error', () => connection.destroy());
  connection.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n', () => connection.destroy());
}

/** A number is the status to refuse it with. */
function readJson(request: IncomingMessage): Promise<{ value: unknown } | number> {
  return new Promise((resolve) => {
    let body = Buffer.alloc(0);
    request.on('error', () => resolve(400));
    request.on('data', (chunk: Buffer) => {
      if (body.length + chunk.length > LIMITS.messageBytes) resolve(413);
      else body = Buffer.concat([body, chunk]);
    });
    request.on('end', () => {
      try {
        resolve({ value: JSON.parse(String(body)) });
      } catch {
        resolve(400);
      }
    });
  });
}
