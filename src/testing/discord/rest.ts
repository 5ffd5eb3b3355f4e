import { type IncomingMessage, type ServerResponse, STATUS_CODES } from 'node:http';
import type { Buckets } from './buckets.ts';
import type { Failure, Faults } from './faults.ts';
import { contentTypeOf } from './files.ts';
import { REQUEST_LIMIT_BYTES } from './limits/message.ts';
import type { Line } from './manners.ts';
import type { Attachment, Breach, RequestRecord } from './model.ts';
import { Refusal } from './refusal.ts';
import { type Payload, parsePayload, readBytes } from './request.ts';
import type { Call, Route } from './routes.ts';

const API_PREFIX = '/api/v10';
const CHANGES_MESSAGES = /^\/(interactions|webhooks|channels)\//;

interface Parts {
  token: string;
  routes: Route[];
  faults: Faults;
  line: Line;
  buckets: Buckets;
  onRefusal: (path: string) => void;
  fileAt: (path: string) => Attachment | undefined;
  onFault: (path: string) => void;
  onBreach: (breach: Breach) => void;
  onRequest: (record: RequestRecord) => void;
}

interface Answer {
  status: number;
  headers?: Record<string, string>;
  body?: object | undefined;
}

function injected({ status, code = 0, retryAfter = 0.05 }: Omit<Failure, 'path'>): Answer {
  const body = { message: STATUS_CODES[status], code };
  if (status !== 429) return { status, body };
  const headers = { 'retry-after': String(retryAfter), 'x-ratelimit-scope': 'user' };
  return { status, headers, body: { ...body, retry_after: retryAfter, global: false } };
}

function route({ routes, token }: Parts, request: IncomingMessage, path: string, call: Call): Answer {
  for (const { pattern, byToken, methods } of routes) {
    const handler = methods[request.method ?? ''];
    const match = handler && pattern.exec(path);
    if (!match) continue;
    if (!byToken && request.headers.authorization !== `Bot ${token}`) throw new Refusal('unauthorised');
    const body = handler(call, ...match.slice(1));
    return { status: body ? 200 : 204, body };
  }
  throw new Refusal('unknownRoute', 'The stand-in has no such route');
}

function send(response: ServerResponse, { status, headers, body }: Answer): void {
  if (!body) response.writeHead(status, headers).end();
  else {
    const json = JSON.stringify(body);
    response.writeHead(status, {
      ...headers,
      'content-type': 'application/json',
      'content-length': Buffer.byteLength(json),
    });
    response.end(json);
  }
}

async function serve(parts: Parts, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const { method = 'GET', url = '' } = request;
  const [fullPath = '', query = ''] = url.split('?');
  const path = fullPath.replace(API_PREFIX, '').replaceAll('%40', '@');
  const bytes = await readBytes(request, REQUEST_LIMIT_BYTES);
  const isUpload = request.headers['content-type']?.startsWith('multipart/');
  await parts.line.cross(isUpload ? (bytes?.length ?? REQUEST_LIMIT_BYTES) : 0);
  const { headers, refusal } = await parts.buckets.admit(method, path);

  const hold = parts.faults.holdFor(method, path);
  const failure = refusal ? undefined : parts.faults.takeFailure(method, path, bytes);
  if (hold || failure) parts.onFault(path);
  if (hold) await hold;

  if (path.startsWith('/attachments/')) {
    const file = failure ? undefined : parts.fileAt(path);
    if (file)
      response
        .writeHead(200, { 'content-type': contentTypeOf(file.filename), 'content-length': file.bytes.length })
        .end(file.bytes);
    else send(response, failure ? injected(failure) : { status: 404 });
    parts.onRequest({ method, path, status: response.statusCode, body: undefined, files: [] });
    return;
  }

  let payload: Payload = { json: undefined, files: [] };
  let answer: Answer;
  try {
    payload = parsePayload(bytes, request.headers['content-type']);
    if (refusal) answer = { status: 429, body: refusal };
    else if (failure && !failure.afterApplying) answer = injected(failure);
    else answer = route(parts, request, path, { ...payload, query, authorization: request.headers.authorization });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { status, code, rule, body } = error;
    if (rule) parts.onBreach({ method, path: path.replace(/interaction_\w+/, ':token'), status, code, rule });
    answer = { status, body };
  }
  if (failure) answer = injected(failure);
  else if (answer.status < 300 && method !== 'GET' && CHANGES_MESSAGES.test(path) && parts.line.failsLate()) {
    parts.onFault(path);
    answer = injected({ status: 502 });
  }
  if (answer.status >= 400 && answer.status < 429) parts.onRefusal(path);
  await parts.line.cross();
  const date = new Date(parts.line.clock()).toUTCString();
  send(response, { ...answer, headers: { date, ...headers, ...answer.headers } });
  parts.onRequest({ method, path, status: answer.status, body: payload.json, files: payload.files });
}

/** Discord's REST API and its CDN. */
export function restHandler(parts: Parts): (request: IncomingMessage, response: ServerResponse) => void {
  return (request, response) => {
    serve(parts, request, response).catch((error: unknown) => {
      response.destroy();
      // A bot killed in the middle of a request is routine; anything else is a bug here or in a listener.
      if (request.complete) throw error;
    });
  };
}
