// Usage: tsx docs/theme/serve.ts   (after npm run docs; PORT chooses the port, and 0 takes any free one)
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join, posix } from 'node:path';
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
async function answer(url: string, response: ServerResponse): Promise<void> {
  const [, path = '', query = ''] = /^([^?]*)(.*)/.exec(url)!;
  const file = join(SITE, decodeURIComponent(path), path.endsWith('/') ? 'index.html' : '');
  if (!file.startsWith(SITE)) throw new Error('outside the site');
  if (existsSync(join(file, 'index.html'))) {
    // The relative links of a folder's page work only after the slash.
    response.writeHead(302, { location: `./${posix.basename(path)}/${query}` }).end();
    return;
  }
  const body = await readFile(file);
  const type = TYPES[extname(file)] ?? 'text/plain; charset=utf-8';
  response.writeHead(200, { 'content-type': type, 'cache-control': 'no-cache' }).end(body);
}

const chosen = process.env.PORT || undefined;
if (chosen && !(/^\d+$/.test(chosen) && Number(chosen) <= 65535)) {
  fail(`PORT must be a whole number from 0 to 65535, but got "${chosen}"`);
}
if (!existsSync(join(SITE, 'index.html'))) fail('The site is not built: run npm run docs');

const server = createServer(({ url = '/' }, response) => {
  answer(url, response).catch(() =>
    response.writeHead(404, { 'content-type': 'text/plain' }).end('The site has no such page.'),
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
