import assert from 'node:assert/strict';
import { checkBundles } from '../bundles';
import { compileAndPlay, newRegistryProject } from '../support/projects';
import { run } from '../support/run';
import { devTool } from '../support/tools';

export async function tarball(passed) {
  const project = await newRegistryProject('tarball');
  const [{ filename, files }] = Object.values(JSON.parse(await run(project, 'npm', 'pack', '--json', 'tilemerge')));
  const paths = files.map(({ path }) => path).filter((path) => !/^dist\/[\w-]+\.(js|cjs|d\.ts|d\.cts)$/.test(path));
  assert.deepEqual(paths.sort(), ['CHANGELOG.md', 'LICENSE', 'README.md', 'package.json']);
  passed('what is published holds only what users need');

  await run(project, devTool('publint'), 'run', filename, '--strict');
  await run(project, devTool('attw'), filename);
  passed('publint, and Are the Types Wrong');

  await run(project, 'npm', 'install', `./${filename}`);
  await compileAndPlay(project);
  passed('strict TypeScript and the type tests, installed from the tarball');
  checkBundles(project.cwd);
  passed('bundles');
}
