import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';

export const SERVE = ['--import', 'tsx', 'docs/theme/serve.ts'];

/** Serves the built site as `npm run docs:serve` does, on a free port. */
export default async function startServer({ provide }) {
  if (!existsSync('docs/site/index.html')) throw new Error('The site is not built: run npm run docs first');
  const env = { ...process.env, PORT: '0' };
  const server = spawn(process.execPath, SERVE, { env, stdio: ['ignore', 'pipe', 'inherit'] });
  const greeting = await new Promise((resolve, reject) => {
    server.stdout.once('data', resolve);
    server.once('exit', () => reject(new Error('The server did not start')));
  });
  provide('served', /http:\S+/.exec(greeting)[0]);
  return () => void server.kill();
}
