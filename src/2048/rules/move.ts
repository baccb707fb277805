// A move is a slide and then a spawn. This is the specification that the fast path is tested against.
import type { Outcome } from '../../core/contracts/chance-game';
import { checkPosition, Draws } from '../../core/random/draws';
import { checkInteger } from '../../core/validation/checks';
import { show } from '../../core/validation/show';
import { toBoard, toGrid, withTile, type Board, type Tile } from './board';
import { checkDirection, DIRECTIONS, isDirection, type Direction } from './direction';
import type { Ruleset } from './ruleset';
import { addExactly, canSlide, slideGrid, type LineObserver } from './slide';
import { checkSpawn, listSpawns } from './spawn';
import { checkState, completeState, type State2048 } from './state';

/** About 130 MB of outcomes, which an empty 160×160 board just stays below. */
const MAX_OUTCOME_CELLS = 2 ** 24;

/** A board that a slide has changed, and the score that it gained. */
export interface Slid {
  readonly board: Board;
  readonly gained: number;
}

function place(rules: Ruleset, state: State2048, slid: Slid, tile: Tile, random: unknown): State2048 {
  return completeState(rules, {
    board: withTile(slid.board, tile),
    score: addExactly('the score', state.score, slid.gained),
    won: state.won,
    keepPlaying: state.keepPlaying,
    spawnCount: addExactly('spawnCount', state.spawnCount, 1),
    random,
  });
}

export function spawnAfter(
  rules: Ruleset,
  state: State2048,
  direction: Direction,
  slid: Slid,
): { state: State2048; spawn: Tile } {
  const { spawnPolicy, randomSource } = rules;
  const { board } = slid;
  const draws = new Draws(randomSource, checkPosition(randomSource, state.random));
  const spawn = checkSpawn(
    spawnPolicy,
    board,
    spawnPolicy.spawn({ board, direction, spawnCount: state.spawnCount }, draws),
  );
  return { state: place(rules, state, slid, spawn, draws.position()), spawn };
}

/** The slide of a move, or `null` if the move changes nothing. */
export function slideState(
  rules: Ruleset,
  state: State2048,
  direction: Direction,
  observe?: LineObserver,
): Slid | null {
  const grid = toGrid(checkState(state).board, rules.size);
  checkDirection(direction);
  if (state.over) return null;
  const { gained, moved } = slideGrid(rules, grid, direction, observe);
  return moved ? { board: toBoard(grid, state.board), gained } : null;
}

export function play(rules: Ruleset, state: State2048, direction: Direction): State2048 {
  const slid = slideState(rules, state, direction);
  return slid ? spawnAfter(rules, state, direction, slid).state : state;
}

export function outcomes(rules: Ruleset, state: State2048, direction: Direction): Outcome<State2048>[] {
  const slid = slideState(rules, state, direction);
  if (!slid) return [{ state, probability: 1 }];
  const { board } = slid;
  const random = checkPosition(rules.randomSource, state.random);
  const spawns = listSpawns(rules.spawnPolicy, { board, direction, spawnCount: state.spawnCount });
  // Each outcome has a list of rows and one row of its own.
  const cost = spawns.length * (rules.size.rows + rules.size.columns);
  checkInteger('outcomes × (rows + columns)', cost, 0, MAX_OUTCOME_CELLS);
  return spawns.map((spawn) => ({ state: place(rules, state, slid, spawn, random), probability: spawn.probability }));
}

export function legalMoves(rules: Ruleset, state: State2048): Direction[] {
  const grid = toGrid(checkState(state).board, rules.size);
  return state.over ? [] : DIRECTIONS.filter((direction) => canSlide(rules, grid, [direction]));
}

export function whyNotMove(rules: Ruleset, state: State2048, direction: Direction): string | null {
  const grid = toGrid(checkState(state).board, rules.size);
  if (!isDirection(direction)) return `${show(direction)} is not up, down, left or right`;
  if (state.over) return 'the game is over';
  return canSlide(rules, grid, [direction]) ? null : `${direction} moves nothing`;
}

export function keepPlaying(rules: Ruleset, state: State2048): State2048 {
  if (!checkState(state).won || state.keepPlaying) return state;
  const board = toBoard(toGrid(state.board, rules.size), state.board);
  return completeState(rules, {
    ...state,
    board,
    keepPlaying: true,
    random: checkPosition(rules.randomSource, state.random),
  });
}
