import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { extname, join, sep } from 'node:path';
import { pathToFileURL } from 'node:url';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

/** Builds the playground and serves it on a free port of this machine. */
export default async function serve({ provide }) {
  const folder = mkdtempSync(join(tmpdir(), 'tilemerge-playground-'));
  execFileSync(process.execPath, ['--import', 'tsx', 'docs/playground/build.ts', folder], { stdio: 'inherit' });
  const files = readdirSync(folder, { recursive: true }).filter((file) => extname(file) in TYPES);
  const server = createServer((request, response) => {
    const name = files.find((file) => request.url.split('?')[0] === `/${file.replaceAll(sep, '/')}`);
    if (!name) return response.writeHead(404).end();
    response.writeHead(200, { 'content-type': TYPES[extname(name)] }).end(readFileSync(join(folder, name)));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  provide('served', `http://127.0.0.1:${server.address().port}/index.html`);
  provide('onDisk', pathToFileURL(join(folder, 'index.html')).href);
  return () => {
    server.close();
    rmSync(folder, { recursive: true });
  };
}
