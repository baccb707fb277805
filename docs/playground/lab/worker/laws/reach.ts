// The lines and tiles that can turn up in a game. A rule need not be right about any others.
import { fullSlide, type Cell, type MergeRule } from 'tilemerge/2048';
import type { AnyGame } from '../../boards';

export interface Reach {
  /** The lengths of the lines that a slide rule is given. */
  readonly lengths: number[];
  /** The tiles that spawn, or that an effect makes. */
  readonly spawned: number[];
  /** The smallest tiles that merges make. */
  readonly merged: number[];
  /** The tiles of both kinds. */
  readonly tiles: number[];
  readonly maxTile: number;
}

const TRIAL_GAMES = 20;
const TRIAL_MOVES = 100;
const MAX_KINDS = 64;
/** A larger tile takes hundreds of thousands of moves, whatever the board. */
const LARGEST_LIKELY = 2 ** 20;

const ascending = (values: Iterable<number>): number[] => [...new Set(values)].sort((a, b) => a - b);

/** What a rule throws is for the laws to report. */
function attempt(action: () => void): void {
  try {
    action();
  } catch {
    return;
  }
}

function lineLengths({ options: { size, geometry, walls = [] } }: AnyGame): number[] {
  const rows = Array.from({ length: size.rows }, (_, row) =>
    Array.from({ length: size.columns }, (_, column): Cell => ({ row, column })),
  );
  const columns = rows[0]!.map((_, column) => rows.map((cells) => cells[column]!));
  const lines = geometry ? Object.values(geometry.lines).flat() : [...rows, ...columns];
  const isWall = ({ row, column }: Cell): boolean => walls.some((wall) => wall.row === row && wall.column === column);
  const stretches = lines.flatMap((line) =>
    line
      .map((cell) => (isWall(cell) ? '#' : '.'))
      .join('')
      .split('#'),
  );
  return ascending(stretches.map(({ length }) => length).filter((length) => length > 1));
}

/** The tiles that turn up in a few short games. */
function playTrials(game: AnyGame): { spawned: number[]; merged: number[] } {
  const [spawned, merged] = [new Set<number>(), new Set<number>()];
  for (let seed = 0; seed < TRIAL_GAMES; seed++) {
    attempt(() => {
      let state = game.start(seed);
      for (const tile of state.board.flat()) spawned.add(tile);
      for (let move = 0; move < TRIAL_MOVES && !state.over; move++) {
        const directions = game.directions.filter((direction) => !game.whyIllegal(state, direction));
        const step = game.step(state, directions[move % directions.length]!);
        for (const { value } of step.spawns) spawned.add(value);
        for (const { to } of step.changes) spawned.add(to);
        for (const { value } of step.merges) merged.add(value);
        ({ state } = step);
      }
    });
  }
  const tiles = ascending(spawned).filter((tile) => tile > 0);
  return { spawned: tiles.length > 0 ? tiles.slice(0, MAX_KINDS) : [2, 4], merged: ascending(merged) };
}

/** The `merge` that a slide rule is given, which also takes empty cells. */
export function mergeOfCells(rule: MergeRule): MergeRule['merge'] {
  return (front, back) => (front && back ? rule.merge(front, back) : null);
}

/** Lets each tile meet the smaller ones, and a whole line of its own kind. */
function mergeOn({ options }: AnyGame, seeds: number[], length: number, maxTile: number): number[] {
  const { mergeRule, slideRule = fullSlide } = options;
  const merge = mergeOfCells(mergeRule);
  const merged = new Set<number>();
  function slide(front: number[]): void {
    const line = Array.from({ length }, (_, place) => front[place] ?? 0);
    const { tiles, destinations } = slideRule.slide([...line], merge);
    const ends = destinations.filter((_, place) => line[place]! > 0);
    for (const end of ends.filter((other, index) => other === ends[index - 1]))
      if (Number.isInteger(tiles[end]) && tiles[end]! > 0 && tiles[end]! <= maxTile) merged.add(tiles[end]!);
  }
  const met: number[] = [];
  while (met.length < MAX_KINDS) {
    const tile = ascending([...seeds, ...merged]).find((other) => !met.includes(other));
    if (tile === undefined) break;
    met.push(tile);
    const lines = [
      Array<number>(length).fill(tile),
      ...met.flatMap((other) => [
        [tile, other],
        [other, tile],
      ]),
    ];
    for (const line of lines) attempt(() => slide(line));
  }
  return [...merged];
}

export function reachOf(game: AnyGame): Reach {
  const { size, walls = [], target } = game.options;
  const lengths = lineLengths(game);
  const trials = playTrials(game);
  const { spawned } = trials;
  const seen = [...spawned, ...trials.merged];
  // Each further cell allows one more doubling. A rule whose tiles grow faster shows that in the trials.
  const doubled = spawned.at(-1)! * 2 ** (size.rows * size.columns - walls.length - 1);
  const maxTile = Math.max(Math.min(doubled, Math.max(LARGEST_LIKELY, target)), ...seen);
  const merged = ascending([...trials.merged, ...mergeOn(game, seen, lengths.at(-1) ?? 0, maxTile)]).slice(
    0,
    MAX_KINDS,
  );
  return { lengths, spawned, merged, tiles: ascending([...spawned, ...merged]), maxTile };
}
