import { execFileSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join, resolve } from 'node:path';
import { newFolder, ROOT, run, userEnv } from './run';

/** Bun's own build. */
const BUN = `@oven/bun-${process.platform}-${process.arch.replace('arm64', 'aarch64')}`;

/** Too large for `npm ci`, so each is installed when a part needs it. All are published by their own makers. */
const FROM_NPM = {
  verdaccio: 'verdaccio@6.8',
  'npm 11': 'npm@11',
  'npm 12': 'npm@12',
  'pnpm 10': 'pnpm@10',
  'Yarn 1': 'yarn@1',
  'Yarn 4': '@yarnpkg/cli-dist@4',
  'Bun 1.3': `${BUN}@1.3`,
  'Bun 1': `${BUN}@1`,
  workerd: 'workerd@1',
  vite: 'vite@8',
  puppeteer: 'puppeteer-core@24',
};
export type Tool = keyof typeof FROM_NPM;

const installed = new Map<Tool, Promise<string>>();

/** The folder of a project that has the tool installed. */
export function projectWith(tool: Tool) {
  if (!installed.has(tool)) {
    const cwd = newFolder(tool);
    writeFileSync(join(cwd, 'package.json'), '{}');
    const installing = run({ cwd, env: userEnv }, 'npm', 'install', '--ignore-scripts', '--no-audit', FROM_NPM[tool]);
    installed.set(
      tool,
      installing.then(() => cwd),
    );
  }
  return installed.get(tool);
}

export const programOf = async (tool: Tool, name: string) => join(await projectWith(tool), 'node_modules/.bin', name);
export const libraryOf = async (tool: Tool, name: string) =>
  createRequire(join(await projectWith(tool), 'package.json'))(name);
export const bunOf = async (tool: Tool) => join(await projectWith(tool), 'node_modules', BUN, 'bin/bun');
export const devTool = (name: string) => join(ROOT, 'node_modules/.bin', name);

/** The program that `variable` names, or the first of `names` on the PATH. */
function find(variable: string, names: string[], advice: string) {
  const named = process.env[variable];
  if (named && !existsSync(named)) throw new Error(`${variable} names ${named}, which does not exist.`);
  const folders = userEnv.PATH.split(delimiter);
  const found = named || names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!found)
    throw new Error(`There is no ${names[0]} on the PATH. Install ${advice}, or set ${variable} to its path.`);
  return resolve(found);
}

export const findDeno = () => find('DENO', ['deno'], "conda-forge's deno");
export const findFirefox = () => find('FIREFOX', ['firefox-esr', 'firefox'], "Debian's firefox-esr");

/** A Node that is new enough for npm 12 and fast-check 5. */
export function findNewNode() {
  const node = find('NODE_LTS', ['node'], "conda-forge's nodejs");
  const version = execFileSync(node, ['--version'], { encoding: 'utf8' }).trim();
  if (parseInt(version.slice(1)) >= 24) return node;
  throw new Error(`Node 24 or later is needed, but ${node} is ${version}. Set NODE_LTS to the path of a newer node.`);
}
