import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startProcess } from '../../servers/support/processes';
import { isolatedEnv, newFolder, ROOT, run, shared, userEnv } from './run';
import { projectWith } from './tools';

/** Starts a Verdaccio on loopback. It fetches dependencies from the user's registry, and never our own packages. */
const startRegistry = shared(async () => {
  const setting = (name: string) => run({ cwd: ROOT, env: userEnv }, 'npm', 'config', 'get', name);
  const folder = newFolder('registry');
  const ours = { access: '$all', publish: '$all' };
  const config = {
    storage: join(folder, 'storage'),
    auth: { htpasswd: { file: join(folder, 'htpasswd'), max_users: -1 } },
    uplinks: { configured: { url: await setting('registry'), timeout: '5m' } },
    packages: { tilemerge: ours, 'tilemerge-*': ours, '**': { access: '$all', proxy: 'configured' } },
    web: { enable: false },
    log: { type: 'stdout', level: 'error' },
  };
  writeFileSync(join(folder, 'config.yaml'), JSON.stringify(config));
  const cafile = await setting('cafile');
  const env = cafile === 'null' ? userEnv : { NODE_EXTRA_CA_CERTS: cafile, ...userEnv };
  const args = [join(ROOT, 'test/package/support/verdaccio.cjs'), join(folder, 'config.yaml')];
  const cwd = await projectWith('verdaccio');
  return (await startProcess(process.execPath, args, /Listening on (\S+)\n/, { cwd, env })).announcement[1];
});

/** An environment in which every package manager knows that Verdaccio, and no other registry. */
export async function registryEnv() {
  const url = await startRegistry();
  const env = isolatedEnv();
  // npm publishes only with a token, though this Verdaccio asks for none.
  const npmrc = [`registry=${url}`, `${url.replace('http:', '')}:_authToken=rehearsal`, 'audit=false'];
  writeFileSync(join(env.HOME, '.npmrc'), npmrc.join('\n'));
  return {
    ...env,
    NPM_CONFIG_REGISTRY: url,
    NPM_CONFIG_UPDATE_NOTIFIER: 'false',
    YARN_NPM_REGISTRY_SERVER: url,
    YARN_UNSAFE_HTTP_WHITELIST: '127.0.0.1',
    YARN_ENABLE_TELEMETRY: 'false',
    DENO_NO_UPDATE_CHECK: '1',
    DO_NOT_TRACK: '1',
  };
}

/** Publishes the checkout to that Verdaccio, by the command that makes a real release. */
export const publish = shared(async () => {
  const env = await registryEnv();
  const flags = ['--registry', env.NPM_CONFIG_REGISTRY, '--tag', 'latest'];
  await run({ cwd: ROOT, env }, 'npm', 'run', 'release', '--', ...flags);
});
