import { checkRandom } from '../../core/random/draws';
import { sameData } from '../../core/validation/json';
import { own } from '../../core/validation/own';
import type { LineObserver } from '../events/line-events';
import { readLine, writeLine } from '../geometry/lines';
import { cellAt, thaw, toBoard, toGrid, type Cell, type Grid } from '../rules/board';
import { slideState, spawnAfter } from '../rules/move';
import type { PlainRules } from '../rules/plain-rules';
import { slideGrid } from '../rules/slide';
import { checkMemory } from '../rules/spawn';
import { checkCount, checkMovesLeft, checkState, completeState, type State2048 } from '../rules/state';
import { bitReader, packBits } from '../../core/saves/bits';

/**
 * The bits hold the direction (2 on the grid), `won`, `keepPlaying`, and then for each line: which cells were occupied,
 * and for each tile after the slide whether it is a merge. For a merge they go on: under a `slideRule`, a 1 for each
 * tile past the second and then a 0; and whether its tiles were equal parts of it. If not, they are listed in `rest`.
 * Under a policy with a memory, that comes first in `rest`.
 */
type Fields = readonly [bits: string, added: number | Additions, random: unknown, ...rest: unknown[]];

/** What came after the slide, with cells by their numbers. A single spawn without changes is just its cell. */
type Additions = readonly [spawnCells: readonly number[], ...changes: (readonly [cell: number, from: number])[]];

export function isSlideDelta(delta: unknown): boolean {
  if (!Array.isArray(delta) || typeof delta[0] !== 'string') return false;
  const isNumbers = (list: unknown): boolean => Array.isArray(list) && list.every(Number.isInteger);
  return Number.isInteger(delta[1]) || (Array.isArray(delta[1]) && delta[1].length > 0 && delta[1].every(isNumbers));
}

/** The value of each bit of a direction. */
function directionBits({ directions }: PlainRules): number[] {
  return [1, 2, 4, 8, 16].filter((bit) => bit < directions.length);
}

function createEncoder({ slideRule }: PlainRules, bits: boolean[], mergedTiles: number[]): LineObserver {
  return (_, before, { tiles }, destinations) => {
    const movers: number[] = [];
    for (let place = 0; place < before.length; place++) {
      bits.push(before[place] !== 0);
      if (before[place] !== 0) movers.push(before[place]!);
    }
    for (let first = 0, count = 1; first < movers.length; first += count) {
      for (count = 1; first + count < movers.length && destinations[first + count] === destinations[first];) count++;
      bits.push(count > 1);
      if (count === 1) continue;
      if (slideRule) for (let counted = 2; counted <= count; counted++) bits.push(counted < count);
      const parts = movers.slice(first, first + count);
      const areEqual = parts.every((tile) => count * tile === tiles[destinations[first]!]);
      bits.push(areEqual);
      if (!areEqual) mergedTiles.push(...parts);
    }
  };
}

export function slideWithDelta(
  rules: PlainRules,
  state: State2048,
  move: string,
): { state: State2048; delta: Fields | null } {
  const direction = rules.directions.indexOf(move);
  const bits = [...directionBits(rules).map((bit) => (direction & bit) > 0), checkState(state).won, state.keepPlaying];
  const mergedTiles: number[] = [];
  const slid = slideState(rules, state, move, createEncoder(rules, bits, mergedTiles));
  if (!slid) return { state, delta: null };

  const { state: next, spawns } = spawnAfter(rules, state, slid);
  const numberOf = ({ row, column }: Cell): number => row * rules.size.columns + column;
  const changes = slid.changes.map((change) => [numberOf(change), change.from] as const);
  const added =
    spawns.length === 1 && changes.length === 0
      ? numberOf(spawns[0]!)
      : own([spawns.map(numberOf), ...changes] as const);
  const memory = rules.spawnPolicy.startMemory ? [own(state.memory)] : [];
  const delta: Fields = [
    packBits(bits),
    added,
    checkRandom(rules.randomSource, state.random),
    ...memory,
    ...mergedTiles,
  ];
  return { state: next, delta: Object.freeze(delta) };
}

/** Splits the merged tiles, and puts each tile back in the cell that it came from. No slide changes their order. */
function unslide(
  rules: PlainRules,
  grid: Grid,
  direction: number,
  nextBit: () => boolean,
  mergedTiles: readonly number[],
): void {
  let listed = 0;
  for (const line of rules.lines[direction]!) {
    const after = readLine(grid, line);
    const occupied = after.map(nextBit);
    const tiles: number[] = [];
    for (const tile of after) {
      if (tile === 0) continue;
      let count = nextBit() ? 2 : 1;
      while (count > 1 && rules.slideRule && count <= line.length && nextBit()) count++;
      const areEqual = count === 1 || nextBit();
      for (let part = 0; part < count; part++) tiles.push(areEqual ? tile / count : mergedTiles[listed++]!);
    }
    let placed = 0;
    const before = occupied.map((wasOccupied) => (wasOccupied ? tiles[placed++]! : 0));
    writeLine(grid, line, before);
  }
}

/** The state before the move, or `undefined` if that does not lead to `state`. `grid` is a copy of its board. */
export function undoSlide(
  rules: PlainRules,
  grid: Grid,
  state: State2048,
  delta: readonly unknown[],
): State2048 | undefined {
  const [bits, added, random, ...rest] = delta as Fields;
  const memory = rules.spawnPolicy.startMemory ? rest.shift() : undefined;
  const nextBit = bitReader(bits);
  const direction = directionBits(rules).reduce((sum, bit) => (nextBit() ? sum + bit : sum), 0);
  if (direction >= rules.directions.length) return undefined;
  const [won, keepPlaying] = [nextBit(), nextBit()];
  const [spawnCells, ...changes]: Additions = typeof added === 'number' ? [[added]] : added;
  for (const [cell, tile] of [...spawnCells.map((cell) => [cell, 0] as const), ...changes]) {
    if (cell < 0 || cell >= rules.size.rows * rules.size.columns) return undefined;
    const { row, column } = cellAt(cell, rules.size);
    grid[row]![column] = tile;
  }
  unslide(rules, grid, direction, nextBit, rest as number[]);
  const board = toBoard(toGrid(grid, rules), state.board);

  // Playing the move again gives its score, and shows up a delta that is taken out of order.
  const slid = slideGrid(rules, grid, direction);
  const before = completeState(rules, {
    board,
    score: checkCount('the earlier score', state.score - slid.gained),
    won,
    keepPlaying,
    spawnCount: checkCount('the earlier spawnCount', state.spawnCount - spawnCells.length),
    random: checkRandom(rules.randomSource, random),
    memory: checkMemory(rules.spawnPolicy, memory, 'invalid-state'),
    movesLeft: checkMovesLeft(rules, state.movesLeft! + 1),
  });
  if (slid.movedLines.length === 0 || before.over) return undefined;
  const again = spawnAfter(rules, before, { ...slid, board: toBoard(grid) }).state;
  const fits =
    sameData(again.random, state.random) &&
    sameData(again.memory, state.memory) &&
    sameData(thaw(again.board), thaw(state.board));
  return fits ? before : undefined;
}
