// A move is a slide and then a spawn. This is the specification that the engine is tested against.
import type { Outcome } from '../../core/contracts/chance-game';
import { checkRandom, Draws } from '../../core/random/draws';
import { checkInteger } from '../../core/validation/checks';
import { show } from '../../core/validation/show';
import type { Spawn, SpawnContext } from '../strategies/contracts';
import { reaches, thaw, toBoard, toGrid, withTile, type Board, type Tile } from './board';
import { checkDirection, DIRECTIONS, isDirection, type Direction } from './direction';
import type { Line } from './geometry';
import type { PlainRules } from './plain-rules';
import { canSlide, isStuck, slideGrid, type LineObserver } from './slide';
import { checkMemory, drawSpawn, listSpawns, listUpcoming } from './spawn';
import { checkState, freezeState, memoryField, restoreState, type State2048, type View2048 } from './state';

/** About 130 MB of outcomes, which an empty 160×160 board just stays below. */
const MAX_OUTCOME_CELLS = 2 ** 24;
/** About 10 ms of work. Past it, an outcome's state is made when it is read, so that a search can pause in between. */
const MAX_EAGER_CELLS = 2 ** 18;

/** A board that a slide has changed. */
export interface Slid {
  readonly board: Board;
  /** The points for its merges. */
  readonly gained: number;
  readonly movedLines: readonly Line[];
}

export function spawnContext(rules: PlainRules, state: State2048, direction: Direction, slid: Slid): SpawnContext {
  const { board, gained, movedLines } = slid;
  const score = rules.scoreOf(board, checkInteger('the score', state.score + gained, 0));
  const memory = checkMemory(rules.spawnPolicy, state.memory, 'invalid-state');
  return { board, direction, spawnCount: state.spawnCount, score, movedLines, ...memoryField(memory) };
}

/** Gives the state after any spawn. What is the same for all of them is worked out once. */
export function createPlacer(
  rules: PlainRules,
  state: State2048,
  { board, score }: SpawnContext,
): (spawn: Spawn, random: unknown) => State2048 {
  const grid = thaw(board);
  const wonBefore = state.won || reaches(grid, rules.target);
  const spawnCount = checkInteger('spawnCount', state.spawnCount + 1, 0);
  const { keepPlaying } = state; // It may be a draft, which is gone by the time of a spawn.
  return (spawn, random) => {
    const { row, column, value, memory } = spawn;
    grid[row]![column] = value;
    const stuck = isStuck(rules, grid, spawn);
    grid[row]![column] = 0;
    const won = wonBefore || value >= rules.target;
    const after = withTile(board, spawn);
    const parts = { board: after, score: rules.scoreOf(after, score!), keepPlaying, spawnCount, random, memory };
    return freezeState(rules, parts, won, stuck);
  };
}

export function spawnAfter(
  rules: PlainRules,
  state: State2048,
  direction: Direction,
  slid: Slid,
): { state: State2048; spawn: Tile } {
  const draws = new Draws(rules.randomSource, checkRandom(rules.randomSource, state.random));
  const context = spawnContext(rules, state, direction, slid);
  const spawn = drawSpawn(rules.spawnPolicy, context, draws);
  const { row, column, value } = spawn;
  return { state: createPlacer(rules, state, context)(spawn, draws.position()), spawn: { row, column, value } };
}

/** The slide of a move, or `null` if the move changes nothing. */
export function slideState(
  rules: PlainRules,
  state: State2048,
  direction: Direction,
  observe?: LineObserver,
): Slid | null {
  const grid = toGrid(checkState(state).board, rules);
  checkDirection(direction);
  if (state.over) return null;
  const { gained, movedLines } = slideGrid(rules, grid, direction, observe);
  return movedLines.length > 0 ? { board: toBoard(grid, state.board), gained, movedLines } : null;
}

export function play(rules: PlainRules, state: State2048, direction: Direction): State2048 {
  const slid = slideState(rules, state, direction);
  return slid ? spawnAfter(rules, state, direction, slid).state : state;
}

export function outcomes(rules: PlainRules, state: State2048, direction: Direction): Outcome<State2048>[] {
  const slid = slideState(rules, state, direction);
  if (!slid) return [{ state, probability: 1 }];
  const random = checkRandom(rules.randomSource, state.random);
  const context = spawnContext(rules, state, direction, slid);
  const spawns = listSpawns(rules.spawnPolicy, context);
  // Each outcome has a list of rows and one row of its own.
  const cost = spawns.length * (rules.size.rows + rules.size.columns);
  checkInteger('outcomes × (rows + columns)', cost, 0, MAX_OUTCOME_CELLS);
  const place = createPlacer(rules, state, context);
  return spawns.map((spawn) => {
    const { probability } = spawn;
    let made: State2048;
    return cost > MAX_EAGER_CELLS
      ? {
          get state() {
            return (made ??= place(spawn, random));
          },
          probability,
        }
      : { state: place(spawn, random), probability };
  });
}

export function legalMoves(rules: PlainRules, state: State2048): Direction[] {
  const grid = toGrid(checkState(state).board, rules);
  return state.over ? [] : DIRECTIONS.filter((direction) => canSlide(rules, grid, [direction]));
}

export function whyNotMove(rules: PlainRules, state: State2048, direction: Direction): string | null {
  const grid = toGrid(checkState(state).board, rules);
  if (!isDirection(direction)) return `${show(direction)} is not up, down, left or right`;
  if (state.over) return 'the game is over';
  return canSlide(rules, grid, [direction]) ? null : `${direction} moves nothing`;
}

export function keepPlaying(rules: PlainRules, state: State2048): State2048 {
  return !checkState(state).won || state.keepPlaying ? state : restoreState(rules, { ...state, keepPlaying: true });
}

export function upcoming({ spawnPolicy }: PlainRules, view: View2048): readonly number[] | null {
  if (!Array.isArray(view?.board)) checkState(view as State2048);
  return listUpcoming(spawnPolicy, checkMemory(spawnPolicy, view.memory, 'invalid-state'));
}
