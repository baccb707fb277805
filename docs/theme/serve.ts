// Usage: tsx docs/theme/serve.ts   (after npm run docs; PORT chooses the port, and 0 takes any free one)
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const SITE = fileURLToPath(new URL('../site/', import.meta.url));
const HOST = '127.0.0.1';
const DEFAULT_PORT = 8080;
const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
};

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

/** Rejects for an address that is malformed, or names no file of the site. */
async function read(url: string): Promise<{ type: string; body: Buffer }> {
  const path = decodeURIComponent(url.split('?')[0]!);
  const file = join(SITE, path.endsWith('/') ? `${path}index.html` : path);
  if (!file.startsWith(SITE)) throw new Error('outside the site');
  return { type: TYPES[extname(file)] ?? 'text/plain; charset=utf-8', body: await readFile(file) };
}

const chosen = process.env.PORT || undefined;
if (chosen && !(/^\d+$/.test(chosen) && Number(chosen) <= 65535)) {
  fail(`PORT must be a whole number from 0 to 65535, but got "${chosen}"`);
}
if (!existsSync(join(SITE, 'index.html'))) fail('The site is not built: run npm run docs');

const server = createServer(({ url = '/' }, response) => {
  read(url).then(
    ({ type, body }) => response.writeHead(200, { 'content-type': type, 'cache-control': 'no-cache' }).end(body),
    () => response.writeHead(404, { 'content-type': 'text/plain' }).end('The site has no such page.'),
  );
});
server.on('listening', () => {
  console.log(`The site is at http://${HOST}:${(server.address() as AddressInfo).port}/ (Ctrl-C stops it)`);
});
server.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EADDRINUSE' && !chosen) server.listen(0, HOST);
  else fail(`Cannot serve the site: ${error.message}. Set PORT to another port.`);
});
server.listen(Number(chosen ?? DEFAULT_PORT), HOST);
