// JSON over HTTP. It knows nothing of games.
import type { IncomingMessage, RequestListener } from 'node:http';

const MAX_BODY_BYTES = 16 * 1024;

/** An error whose message the client may see. */
export class HttpError extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

export interface Request {
  /** What the route's pattern captured. */
  name: string;
  token: string | undefined;
  body: Record<string, unknown>;
}

/** A pattern for "METHOD /path", and a handler that gives JSON as a value or as text. */
export type Route = [RegExp, (request: Request) => Promise<unknown>];

function readBytes(request: IncomingMessage) {
  return new Promise<Buffer>((resolve, reject) => {
    const chunks: Buffer[] = [];
    let length = 0;
    request.on('data', (chunk: Buffer) => {
      if ((length += chunk.length) <= MAX_BODY_BYTES) chunks.push(chunk);
      else reject(new HttpError(413, `a request may have at most ${MAX_BODY_BYTES} bytes`));
    });
    request.on('end', () => resolve(Buffer.concat(chunks)));
    request.on('error', () => reject(new HttpError(400, 'the request was cut off')));
  });
}

function parseBody(bytes: Buffer): Record<string, unknown> {
  let body: unknown;
  try {
    body = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes) || '{}');
  } catch {
    throw new HttpError(400, 'the body must be JSON in UTF-8');
  }
  if (typeof body === 'object' && body !== null && !Array.isArray(body)) return body as Record<string, unknown>;
  throw new HttpError(400, 'the body must be a JSON object');
}

async function answer(routes: Route[], request: IncomingMessage): Promise<[status: number, json: unknown]> {
  try {
    const bytes = await readBytes(request);
    const token = request.headers.authorization?.replace(/^Bearer +/i, '');
    const asked = `${request.method} ${request.url!.split('?')[0]}`;
    for (const [pattern, handle] of routes) {
      const found = pattern.exec(asked);
      if (found) return [200, await handle({ name: found[1] ?? '', token, body: parseBody(bytes) })];
    }
    throw new HttpError(404, `there is no route ${asked}`);
  } catch (error) {
    if (error instanceof HttpError) return [error.status, { error: error.message }];
    console.error(error);
    return [500, { error: 'the server failed: send the same request again' }];
  }
}

export function serve(routes: Route[]): RequestListener {
  return async (request, response) => {
    const [status, json] = await answer(routes, request);
    // The rest of a request that is too large is not worth reading.
    if (status === 413) response.setHeader('Connection', 'close');
    response.writeHead(status, {
      'Content-Type': 'application/json',
      'Cache-Control': 'no-store',
      'X-Content-Type-Options': 'nosniff',
    });
    response.end(typeof json === 'string' ? json : JSON.stringify(json));
  };
}
