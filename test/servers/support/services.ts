// A real PostgreSQL, PgBouncer and Redis, each in a temporary folder and on a free port of this machine alone.
import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { startProcess } from './processes';

const DEBIAN_POSTGRES = '/usr/lib/postgresql';
/** PostgreSQL and PgBouncer refuse to run as root, so root runs them as `nobody`. */
const POSTGRES_USER = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : null;

function findProgram(name: string) {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : [];
  const folders = [
    ...process.env.PATH!.split(delimiter),
    ...versions.map((each) => join(DEBIAN_POSTGRES, each, 'bin')),
    '/usr/sbin', // Debian's PgBouncer.
  ];
  const found = folders.map((folder) => join(folder, name)).find(existsSync);
  if (!found) throw new Error(`${name} is not on your PATH: CONTRIBUTING.md says how to install it`);
  return found;
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return String(port);
}

function handOver(folder: string, files: string[]) {
  if (!POSTGRES_USER) return;
  for (const name of ['', ...files]) chownSync(join(folder, name), POSTGRES_USER.uid, POSTGRES_USER.gid);
}

export async function startPostgres() {
  const [initdb, postgres] = ['initdb', 'postgres'].map(findProgram);
  const [port, password] = [await freePort(), randomUUID()];
  const folder = mkdtempSync(join(tmpdir(), 'tilemerge-postgres-'));
  const options = { cwd: folder, env: { PATH: process.env.PATH, LC_ALL: 'C' }, ...POSTGRES_USER };
  writeFileSync(join(folder, 'password'), password);
  handOver(folder, ['password']);
  const access = ['--username=tilemerge', '--pwfile=password', '--auth=scram-sha-256'];
  execFileSync(initdb, [...access, '--encoding=UTF8', '--no-sync', 'data'], options);

  const args = ['-D', 'data', '-h', '127.0.0.1', '-p', port, '-k', ''];
  const start = () => startProcess(postgres, args, /ready to accept connections/, options);
  let running = await start();
  return {
    url: `postgres://tilemerge:${password}@127.0.0.1:${port}/postgres`,
    /** SIGQUIT stops it without a checkpoint, so it starts again as after a crash. */
    async crashAndRestart() {
      await running.stop('SIGQUIT');
      running = await start();
      return running.output();
    },
    async stop() {
      await running.stop('SIGQUIT');
      rmSync(folder, { recursive: true });
    },
  };
}

/** A pooler in front of a PostgreSQL. It has so few connections that a task which needs a second one would hang. */
export async function startPgBouncer(postgresUrl: string, mode: 'transaction' | 'statement' = 'transaction') {
  const program = findProgram('pgbouncer');
  const url = new URL(postgresUrl);
  const port = await freePort();
  const folder = mkdtempSync(join(tmpdir(), 'tilemerge-pgbouncer-'));
  const files = {
    users: `"${url.username}" "${url.password}"`,
    'pgbouncer.ini': `[databases]
      * = host=127.0.0.1 port=${url.port}
      [pgbouncer]
      listen_addr = 127.0.0.1
      listen_port = ${port}
      unix_socket_dir =
      auth_type = scram-sha-256
      auth_file = users
      pool_mode = ${mode}
      default_pool_size = 3
      server_round_robin = 1
      server_login_retry = 1`,
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), `${text}\n`);
  handOver(folder, Object.keys(files));
  const running = await startProcess(program, ['pgbouncer.ini'], /process up/, { cwd: folder, ...POSTGRES_USER });
  url.port = port;
  return {
    url: url.href,
    async stop() {
      await running.stop('SIGKILL');
      rmSync(folder, { recursive: true });
    },
  };
}

export async function startRedis() {
  const program = findProgram('redis-server');
  const [port, password] = [await freePort(), randomUUID()];
  const folder = mkdtempSync(join(tmpdir(), 'tilemerge-redis-'));
  const args = ['--bind', '127.0.0.1', '--port', port, '--requirepass', password, '--save', ''];
  const running = await startProcess(program, args, /Ready to accept connections/, { cwd: folder });
  return {
    url: `redis://:${password}@127.0.0.1:${port}`,
    async stop() {
      await running.stop();
      rmSync(folder, { recursive: true });
    },
  };
}
