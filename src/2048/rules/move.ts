// The plain path: the specification of a move, which the fast path is tested against.
import type { Outcome } from '../../core/contracts/chance-game';
import { checkPosition, Draws, ownPosition } from '../../core/random/source';
import { checkInteger } from '../../core/validation/checks';
import { traceSlide, type Step } from '../events/events';
import type { Rules2048 } from '../options';
import { toBoard, toGrid, withTile, type Board, type Tile } from './board';
import { checkDirection, DIRECTIONS, type Direction } from './direction';
import { addScore, canSlide, slideGrid } from './slide';
import { checkSpawn, listSpawns } from './spawn';
import { checkState, settle, type State2048 } from './state';

/** About 130 MB of outcomes, which an empty 160×160 board just stays below. */
const MAX_OUTCOME_CELLS = 2 ** 24;

/** A board that a slide has changed, and the score that it gained. */
export interface Slid {
  readonly board: Board;
  readonly gained: number;
}

export function ownRandom({ randomSource }: Rules2048, position: unknown): unknown {
  checkPosition(randomSource, position, 'invalid-state');
  return ownPosition(randomSource, position, 'invalid-state');
}

function place(rules: Rules2048, state: State2048, slid: Slid, tile: Tile, random: unknown): State2048 {
  return settle(rules, {
    board: withTile(slid.board, tile),
    score: addScore(state.score, slid.gained),
    won: state.won,
    keepPlaying: state.keepPlaying,
    spawnCount: state.spawnCount + 1,
    random,
  });
}

export function spawnAfter(
  rules: Rules2048,
  state: State2048,
  direction: Direction,
  slid: Slid,
): Pick<Step, 'state' | 'spawn'> {
  const { spawnPolicy, randomSource } = rules;
  const { board } = slid;
  const draws = new Draws(randomSource, ownRandom(rules, state.random));
  const spawn = checkSpawn(
    spawnPolicy,
    board,
    spawnPolicy.spawn({ board, direction, spawnCount: state.spawnCount }, draws),
  );
  return { state: place(rules, state, slid, spawn, draws.position()), spawn };
}

/** The slide of a move, or `null` if the move changes nothing. */
function slideState(rules: Rules2048, state: State2048, direction: Direction): Slid | null {
  const grid = toGrid(checkState(state).board, rules.size);
  checkDirection(direction);
  if (state.over) return null;
  const { gained, moved } = slideGrid(grid, direction, rules.mergeRule);
  return moved ? { board: toBoard(grid, state.board), gained } : null;
}

export function play(rules: Rules2048, state: State2048, direction: Direction): State2048 {
  const slid = slideState(rules, state, direction);
  return slid ? spawnAfter(rules, state, direction, slid).state : state;
}

export function step(rules: Rules2048, state: State2048, direction: Direction): Step {
  const grid = toGrid(checkState(state).board, rules.size);
  checkDirection(direction);
  const slide = state.over ? null : traceSlide(state.board, grid, direction, rules.mergeRule);
  if (!slide?.moved) return { state, spawn: null, gained: 0, moved: false, slides: [], merges: [] };
  const { board, ...events } = slide;
  return { ...spawnAfter(rules, state, direction, slide), ...events };
}

export function outcomes(rules: Rules2048, state: State2048, direction: Direction): Outcome<State2048>[] {
  const slid = slideState(rules, state, direction);
  if (!slid) return [{ state, probability: 1 }];
  const { board } = slid;
  const random = ownRandom(rules, state.random);
  const spawns = listSpawns(rules.spawnPolicy, { board, direction, spawnCount: state.spawnCount });
  // Each outcome has a list of rows and one row of its own.
  const cost = spawns.length * (rules.size.rows + rules.size.columns);
  checkInteger('outcomes × (rows + columns)', cost, 0, MAX_OUTCOME_CELLS);
  return spawns.map((spawn) => ({ state: place(rules, state, slid, spawn, random), probability: spawn.probability }));
}

export function legalMoves(rules: Rules2048, state: State2048): Direction[] {
  const grid = toGrid(checkState(state).board, rules.size);
  return state.over ? [] : DIRECTIONS.filter((direction) => canSlide(grid, direction, rules.mergeRule));
}

export function keepPlaying(rules: Rules2048, state: State2048): State2048 {
  if (!checkState(state).won || state.keepPlaying) return state;
  const board = toBoard(toGrid(state.board, rules.size), state.board);
  return settle(rules, { ...state, board, keepPlaying: true, random: ownRandom(rules, state.random) });
}
