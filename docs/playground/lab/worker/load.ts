// Turns the reader's code into a game.
import { create2048 } from 'tilemerge/2048';
import { MAX_CELLS, type AnyGame } from '../boards';
import { CodeError } from './faults';
import { importsFor } from './library';
import { runModule, type Outcome } from './script';

/** What the page needs to know of code that has loaded. */
export interface Loaded {
  /** The code with the imports and the export that it lacks, so that it also runs in a project. */
  readonly file: string;
  /** What the lab has assumed, or cannot do. */
  readonly notes: readonly string[];
  readonly aim: 'target' | 'goal';
}

/** The game, and if the code does not export it, the expression that gives it. */
interface Found {
  readonly game: AnyGame;
  readonly source?: string;
}

/** For each member that marks a strategy, the option of `create2048` that takes it. */
const OPTION_BY_MEMBER = {
  merge: 'mergeRule',
  slide: 'slideRule',
  scoreMerge: 'scoreRule',
  scoreBoard: 'scoreRule',
  spawn: 'spawnPolicy',
  apply: 'effectRule',
  reached: 'goal',
  lines: 'geometry',
  next: 'randomSource',
};

function isGame(value: unknown): value is AnyGame {
  const game = value as Partial<AnyGame> | undefined;
  return Boolean(game?.capabilities?.madeFor && game.options) && game!.description?.game === '2048';
}

function optionFor(value: unknown): string | undefined {
  if (typeof value !== 'object' || value === null || !('name' in value)) return undefined;
  return Object.entries(OPTION_BY_MEMBER).find(([member]) => member in value)?.[1];
}

/** A block from a guide exports nothing. It is played by its last game, or else by its last strategy. */
function findGame({ exported, variables }: Outcome): Found {
  if (isGame(exported.game)) return { game: exported.game };
  const lastFirst = 'game' in exported ? [] : [...variables].reverse();
  for (const [name, value] of lastFirst) if (isGame(value)) return { game: value, source: name };
  for (const [name, value] of variables.has('game') ? [] : lastFirst) {
    const option = optionFor(value);
    if (option) return { game: create2048<string>({ [option]: value }), source: `create2048({ ${option}: ${name} })` };
  }
  throw new CodeError(
    'The lab plays 2048. The code must export its game, as in: export const game = create2048({ mergeRule })',
  );
}

function checkPlayable(game: AnyGame): void {
  // The laws and the player read the game's options, and would not see such a change.
  const { madeFor } = game.capabilities!;
  const replaced = Object.keys(madeFor).find((name) => madeFor[name] !== Reflect.get(game, name));
  if (replaced)
    throw new CodeError(`The lab cannot follow a game whose "${replaced}" is replaced. Change a rule instead`);
  const { rows, columns } = game.options.size;
  if (rows * columns > MAX_CELLS) {
    throw new CodeError(`The lab draws boards of up to ${MAX_CELLS} cells, but this one is ${rows} × ${columns}`);
  }
}

function toFile(code: string, { variables, supplied }: Outcome, { source }: Found): string {
  const isMade = source !== undefined && !variables.has(source);
  const hasMaker = supplied.includes('create2048') || /^import[^;]*\bcreate2048\b/m.test(code);
  const imports = importsFor(isMade && !hasMaker ? ['create2048', ...supplied] : supplied);
  const exported = isMade
    ? `export const game = ${source};`
    : `export { ${source === 'game' ? '' : `${source} as `}game };`;
  return [...imports, code, ...(source ? [exported, ''] : [])].join('\n');
}

export function loadGame(code: string): Loaded & { game: AnyGame } {
  const outcome = runModule(code);
  const found = findGame(outcome);
  const { game, source } = found;
  checkPlayable(game);
  const file = toFile(code, outcome, found);
  const notes = [
    source ? `The code exports no game, so the lab plays “${source}”.` : '',
    file === code ? '' : 'Copy and Download add the lines that it needs to run in a project.',
    'powerUps' in game ? 'The lab has no buttons for power-ups.' : '',
  ];
  return { game, file, notes: notes.filter(Boolean), aim: game.options.goal ? 'goal' : 'target' };
}
