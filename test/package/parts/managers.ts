import { newRegistryProject, playGames } from '../support/projects';
import { preferring, run } from '../support/run';
import { findNewNode, programOf, type Tool } from '../support/tools';

async function projectFor(tool: Tool, name: string, node = process.execPath) {
  const { cwd, env } = await newRegistryProject(tool);
  return { cwd, env: preferring(env, await programOf(tool, name), node) };
}

/** The node part installs with the npm that came with Node. */
export async function managers(passed) {
  const npm = await projectFor('npm 12', 'npm', findNewNode());
  await run(npm, 'npm', 'install', 'tilemerge');
  await playGames(npm, ['node'], ['npm', 'exec', '--no', '--', 'tilemerge']);
  passed(`npm ${await run(npm, 'npm', '--version')}`);

  const pnpm = await projectFor('pnpm 10', 'pnpm');
  await run(pnpm, 'pnpm', 'add', 'tilemerge');
  await playGames(pnpm, ['node'], ['pnpm', 'exec', 'tilemerge']);
  passed(`pnpm ${await run(pnpm, 'pnpm', '--version')}`);

  const classic = await projectFor('Yarn 1', 'yarn');
  classic.env.YARN_REGISTRY = classic.env.NPM_CONFIG_REGISTRY;
  classic.env.YARN_DISABLE_SELF_UPDATE_CHECK = 'true';
  await run(classic, 'yarn', 'add', 'tilemerge');
  await playGames(classic, ['node'], ['yarn', '--silent', 'tilemerge']);
  passed(`Yarn ${await run(classic, 'yarn', '--version')}`);

  const yarn = await projectFor('Yarn 4', 'yarn');
  // Yarn holds back a version that was published moments ago.
  yarn.env.YARN_NPM_MINIMAL_AGE_GATE = '0';
  await run(yarn, 'yarn', 'add', 'tilemerge');
  await playGames(yarn, ['yarn', 'node'], ['yarn', 'tilemerge']);
  passed(`Yarn ${await run(yarn, 'yarn', '--version')}, with Plug'n'Play`);
}
