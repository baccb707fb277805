// How well the players play: `npm run strength -- [PART...] [--games N] [--moves N] [--threads N]`.
// Networks are kept in reports/networks. A training that was stopped goes on from there, so delete them to start afresh.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { create2048, hexagon, presets, type Game2048, type State2048 } from 'tilemerge/2048';
import { loadNetwork, simulate } from 'tilemerge/ai';
import { playGames, whole, type Contestant } from './games';

const NETWORKS = 'reports/networks';
const classic = create2048();
const threes = create2048(presets.threes);
const walled = create2048({ walls: [{ row: 1, column: 1 }] });
const hexagonal = create2048({ geometry: hexagon(3) });

const PARTS: Record<string, () => Promise<void>> = {
  async default() {
    const { mean, nodes, reaching } = await play({ label: 'the default player', game: classic }, 50);
    goal('a mean of at least 200,000', mean >= 200_000);
    goal('2048 in every game, and 8192 in 85%', reaching(2048) === reaching(0) && reaching(8192) >= 0.85 * reaching(0));
    goal('at most 50,000 nodes a move', nodes <= 50_000);
  },
  async small() {
    const networkFile = train('small', classic, 100e6);
    const { mean } = await play({ label: 'small, one ply', game: classic, networkFile, budget: { depth: 1 } }, 1000);
    goal('at least 65,000', mean >= 65_000);
    const twoPlies = await play({ label: 'small, two plies', game: classic, networkFile, budget: { depth: 2 } }, 100);
    goal('at least 175,000', twoPlies.mean >= 175_000);
  },
  async solved() {
    for (const [rows, columns, moves, depth, games, wanted, exact] of [
      [2, 3, 10e6, 1, 10_000, 465, 480.26],
      [3, 3, 100e6, 2, 4000, 5000, 5468.49],
    ]) {
      const [size, game] = [`${rows}x${columns}`, create2048({ size: { rows, columns } })];
      const networkFile = train(size, game, moves, '--size', size);
      const { mean } = await play(
        { label: `${size}, small, depth ${depth}`, game, networkFile, budget: { depth } },
        games,
      );
      goal(`at least ${whole(wanted)}, where perfect play has ${exact}`, mean >= wanted);
    }
  },
  async 'default-threes'() {
    const random = simulate(threes, { games: 10_000 }).summary;
    console.log(
      `Threes, a random player, 10,000 games: mean score ${whole(random.meanScore)} ± ${whole(random.standardError)}`,
    );
    const { mean } = await play({ label: 'Threes, the default player', game: threes }, 6);
    goal(
      `at least 50 times the random player's mean; it is ${whole(mean / random.meanScore)} times`,
      mean >= 50 * random.meanScore,
    );
  },
  threes: () => againstDefault('Threes', threes, train('threes', threes, 200e6, '--large', '--preset', 'threes')),
  walls: () => againstDefault('a wall', walled, train('walls', walled, 40e6, '--large', '--walls', '1,1')),
  async hexagon() {
    const networkFile = train('hexagon', hexagonal, 40e6, '--geometry', 'hexagon');
    const budget = { depth: 2 };
    const trained = await play({ label: 'a hexagon, small, two plies', game: hexagonal, networkFile, budget }, 12);
    for (const [label, budget] of Object.entries({ 'about as many nodes': { maxNodes: 1500 }, 'its own budget': {} }))
      beats(trained, await play({ label: `a hexagon, the default player, ${label}`, game: hexagonal, budget }, 12));
  },
  async large() {
    const networkFile = train('large', classic, 2e9, '--large');
    await play({ label: 'large, one ply', game: classic, networkFile, budget: { depth: 1 } }, 1000);
    const twoPlies = await play({ label: 'large, two plies', game: classic, networkFile, budget: { depth: 2 } }, 100);
    goal('at least 220,000', twoPlies.mean >= 220_000);
    const { mean, nodes } = await play({ label: 'large, the default budget', game: classic, networkFile }, 50);
    goal('at least 420,000, at no more than 20,000 nodes a move', mean >= 420_000 && nodes <= 20_000);
  },
};

function readArguments() {
  try {
    const text = { type: 'string' } as const;
    const { values, positionals } = parseArgs({
      options: { games: text, moves: text, threads: text },
      allowPositionals: true,
    });
    const unknown = positionals.find((name) => !Object.hasOwn(PARTS, name));
    if (unknown !== undefined)
      throw new Error(`No part is called ${unknown}. There are: ${Object.keys(PARTS).join(', ')}.`);
    const counts = Object.entries(values).map(([name, value]) => {
      if (!(Number.isSafeInteger(Number(value)) && Number(value) > 0))
        throw new Error(`--${name} must be a whole number from 1, but got ${value}`);
      return [name, Number(value)];
    });
    const options: Partial<Record<keyof typeof values, number>> = Object.fromEntries(counts);
    return {
      parts: positionals.length > 0 ? positionals : Object.keys(PARTS),
      threads: availableParallelism(),
      ...options,
    };
  } catch (error) {
    console.error(
      `${(error as Error).message}\nUsage: npm run strength -- [PART...] [--games N] [--moves N] [--threads N]`,
    );
    process.exit(2);
  }
}

const asked = readArguments();
const play = (contestant: Contestant, games: number) => playGames(contestant, asked.games ?? games, asked.threads);

function goal(text: string, met: boolean) {
  console.log(`  goal: ${text}, ${met ? 'met' : 'MISSED'}`);
  if (!met) process.exitCode = 1;
}

/** Trains with the command until the network has had its moves, and gives its file. */
function train(name: string, game: Game2048<State2048, string>, moves: number, ...options: string[]) {
  mkdirSync(NETWORKS, { recursive: true });
  const file = `${NETWORKS}/${name}.network`;
  const trained = () => (existsSync(file) ? loadNetwork(game, readFileSync(file)).moves : 0);
  const left = (asked.moves ?? moves) - trained();
  if (left > 0) {
    const args = ['train', file, '--moves', String(left), '--threads', String(asked.threads), ...options];
    const { status } = spawnSync(process.execPath, ['dist/cli.js', ...args], { stdio: 'inherit' });
    if (status !== 0) process.exit(status ?? 1);
  }
  console.log(`${file} has been trained on ${whole(trained())} moves.`);
  return file;
}

/** The default player leaves more of its budget unused, so it gets a larger one. */
async function againstDefault(name: string, game: Game2048, networkFile: string) {
  const untrained = await play({ label: `${name}, the default player`, game, budget: { maxNodes: 4500 } }, 100);
  const trained = await play({ label: `${name}, the network`, game, networkFile, budget: { maxNodes: 2000 } }, 100);
  beats(trained, untrained);
}

function beats(trained: Awaited<ReturnType<typeof play>>, untrained: typeof trained) {
  const error = Math.hypot(trained.error, untrained.error);
  goal(
    'a mean that is higher by two standard errors, at no more nodes',
    trained.mean > untrained.mean + 2 * error && trained.nodes <= untrained.nodes,
  );
}

for (const name of asked.parts) {
  console.log(`\n== ${name}`);
  await PARTS[name]();
}
