/** The page's files and the bot's attachments, served to this machine's own browser and nobody else. */
import { readdir, readFile } from 'node:fs/promises';
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { extname, join } from 'node:path';
import { SetupError } from '../base/host.ts';
import { packagePath } from '../paths.ts';
import { contentTypeOf } from '../testing/discord/files.ts';
import type { StandIn } from '../testing/discord/stand-in.ts';

const PAGE_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.ttf': 'font/ttf',
};

const SAFETY_HEADERS = {
  'content-security-policy': [
    "default-src 'none'",
    ...['script', 'style', 'img', 'font', 'connect', 'frame'].map((kind) => `${kind}-src 'self'`),
    ...['base-uri', 'form-action', 'frame-ancestors'].map((directive) => `${directive} 'none'`),
  ].join('; '),
  'cross-origin-resource-policy': 'same-origin',
  'referrer-policy': 'no-referrer',
  'x-content-type-options': 'nosniff',
  'cache-control': 'no-cache',
};

export function isLoopback(host: string): boolean {
  return /^(localhost|127(\.\d{1,3}){3}|::1|\[::1\])$/i.test(host);
}

/** The Host check defeats DNS rebinding, and the Origin check other sites open in the same browser. */
export function isOwnRequest({ headers: { host = '', origin } }: IncomingMessage): boolean {
  return isLoopback(host.replace(/:\d+$/, '')) && (origin === undefined || origin === `http://${host}`);
}

/** Read once, so that no request ever names a path on disk. */
export async function loadPage(): Promise<Map<string, Buffer>> {
  const folder = packagePath('dist/playground');
  const names = await readdir(folder).catch((cause: unknown) => {
    throw new SetupError('The playground page is not built. Run `npm run build`.', { cause });
  });
  return new Map(
    await Promise.all(names.map(async (name) => [`/${name}`, await readFile(join(folder, name))] as const)),
  );
}

/** Says whether it took the request. */
export type ExtraHandler = (request: IncomingMessage, response: ServerResponse) => boolean;

export function siteHandler(page: Map<string, Buffer>, discord: StandIn, extras: ExtraHandler[]): RequestListener {
  return (request, response) => {
    const answer = (status: number, type: string, body: Buffer | string, headers = {}) => {
      response.writeHead(status, { ...SAFETY_HEADERS, 'content-type': type, ...headers }).end(body);
    };
    const [asked = ''] = (request.url ?? '').split('?');
    const path = asked === '/' ? '/index.html' : asked;
    const pageFile = page.get(path);
    const attachment = discord.fileAt(path);

    if (!isOwnRequest(request)) answer(403, 'text/plain', 'The playground answers only its own page, on localhost.');
    else if (request.method !== 'GET' && request.method !== 'HEAD') answer(405, 'text/plain', 'Method not allowed.');
    else if (pageFile) answer(200, PAGE_TYPES[extname(path)] ?? 'text/plain', pageFile);
    else if (attachment) {
      const type = contentTypeOf(attachment.filename);
      answer(200, type, attachment.bytes, {
        'content-disposition': type.startsWith('image/') ? 'inline' : 'attachment',
      });
    } else if (!extras.some((serve) => serve(request, response))) answer(404, 'text/plain', 'Not found.');
  };
}
