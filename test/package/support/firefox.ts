import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { isolatedEnv, newFolder } from './run';
import { findFirefox, libraryOf } from './tools';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };
const TIMEOUT_MS = 180_000;

async function serve(folder: string) {
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, 'http://127.0.0.1');
    readFile(join(folder, pathname)).then(
      (body) => response.writeHead(200, { 'content-type': TYPES[extname(pathname)] ?? 'text/plain' }).end(body),
      () => response.writeHead(404).end(),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}

/** Opens a folder's index.html in Firefox, over WebDriver BiDi. An error in the page fails the visit. */
export async function visitInFirefox(folder: string, visit: (page) => Promise<void>) {
  const puppeteer = await libraryOf('puppeteer', 'puppeteer-core');
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findFirefox(),
    userDataDir: newFolder('profile'),
    // As root, Firefox refuses a home folder that belongs to someone else, as it does in a CI container.
    env: isolatedEnv(),
    // The page needs no host name, and without them Firefox cannot reach its own services.
    extraPrefsFirefox: { 'network.dns.disabled': true },
    timeout: TIMEOUT_MS,
  });
  const server = await serve(folder);
  const errors = [];
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(TIMEOUT_MS);
    page.on('pageerror', (error) => errors.push(error.message));
    await page.goto(`http://127.0.0.1:${server.address().port}/index.html`);
    assert.deepEqual(errors, []);
    await visit(page);
    assert.deepEqual(errors, []);
    return await browser.version();
  } finally {
    server.close();
    await browser.close();
  }
}
