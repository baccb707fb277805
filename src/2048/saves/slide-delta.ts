import { checkRandom } from '../../core/random/draws';
import { sameData } from '../../core/validation/json';
import { own } from '../../core/validation/own';
import { thaw, toBoard, toGrid, type Grid } from '../rules/board';
import { DIRECTIONS, type Direction } from '../rules/direction';
import { readLine, writeLine } from '../rules/geometry';
import { slideState, spawnAfter } from '../rules/move';
import type { PlainRules } from '../rules/plain-rules';
import { slideGrid, type LineObserver } from '../rules/slide';
import { checkMemory } from '../rules/spawn';
import { checkCount, checkState, completeState, type State2048 } from '../rules/state';
import { bitReader, packBits } from './bits';

/**
 * The bits hold the direction (2), `won`, `keepPlaying`, and then for each line: which cells were occupied, and for each
 * tile after the slide whether it is a merge. For a merge they go on: under a `slideRule`, a 1 for each tile past the
 * second and then a 0; and whether its tiles were equal parts of it. If not, they are listed in `rest`. Under a policy
 * with a memory, that comes first in `rest`.
 */
type Fields = readonly [bits: string, spawnCell: number, random: unknown, ...rest: unknown[]];

export function isSlideDelta(delta: unknown): boolean {
  return Array.isArray(delta) && typeof delta[0] === 'string' && Number.isInteger(delta[1]);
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
  direction: Direction,
): { state: State2048; delta: Fields | null } {
  const code = DIRECTIONS.indexOf(direction);
  const bits = [code % 2 === 1, code >= 2, checkState(state).won, state.keepPlaying];
  const mergedTiles: number[] = [];
  const slid = slideState(rules, state, direction, createEncoder(rules, bits, mergedTiles));
  if (!slid) return { state, delta: null };

  const { state: next, spawn } = spawnAfter(rules, state, direction, slid);
  const spawnCell = spawn.row * rules.size.columns + spawn.column;
  const memory = rules.spawnPolicy.startMemory ? [own(state.memory)] : [];
  const delta: Fields = [
    packBits(bits),
    spawnCell,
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
  direction: Direction,
  nextBit: () => boolean,
  mergedTiles: readonly number[],
): void {
  let listed = 0;
  for (const line of rules.geometry[direction]) {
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
  const [bits, spawnCell, random, ...rest] = delta as Fields;
  const memory = rules.spawnPolicy.startMemory ? rest.shift() : undefined;
  const nextBit = bitReader(bits);
  const direction = DIRECTIONS[Number(nextBit()) + 2 * Number(nextBit())]!;
  const [won, keepPlaying] = [nextBit(), nextBit()];
  const spawnRow = grid[Math.floor(spawnCell / rules.size.columns)];
  if (spawnRow) spawnRow[spawnCell % rules.size.columns] = 0;
  unslide(rules, grid, direction, nextBit, rest as number[]);
  const board = toBoard(toGrid(grid, rules), state.board);

  // Playing the move again gives its score, and shows up a delta that is taken out of order.
  const { gained, movedLines } = slideGrid(rules, grid, direction);
  const before = completeState(rules, {
    board,
    score: checkCount('the earlier score', state.score - gained),
    won,
    keepPlaying,
    spawnCount: checkCount('the earlier spawnCount', state.spawnCount - 1),
    random: checkRandom(rules.randomSource, random),
    memory: checkMemory(rules.spawnPolicy, memory, 'invalid-state'),
  });
  if (movedLines.length === 0 || before.over) return undefined;
  const again = spawnAfter(rules, before, direction, { board: toBoard(grid), gained, movedLines }).state;
  const fits =
    sameData(again.random, state.random) &&
    sameData(again.memory, state.memory) &&
    sameData(thaw(again.board), thaw(state.board));
  return fits ? before : undefined;
}
