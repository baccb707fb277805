// A move is a slide, its effect, and then the spawns. This is the specification that the engine is tested against.
import { checkRandom, Draws } from '../../core/random/draws';
import { checkInteger } from '../../core/validation/checks';
import { show } from '../../core/validation/show';
import type { LineObserver } from '../events/line-events';
import type { Spawn } from '../strategies/contracts';
import { countEmpty, reaches, thaw, toBoard, toGrid, type Board, type Tile } from './board';
import { directionOf, listDirections, type PlainRules } from './plain-rules';
import { findMovingLine, isStuck, slideGrid, type Slid } from './slide';
import { checkMemory, contextAfter, drawSpawn, drawSpawnCount, listUpcoming, type Context } from './spawn';
import { checkMovesLeft, checkState, freezeState, isWin, restoreState, type State2048, type View2048 } from './state';

/** A slide that moved, and the board after its effect. */
export interface SlidBoard extends Slid {
  readonly board: Board;
}

/** The slide of a move, or `null` if the move changes nothing. */
export function slideState(
  rules: PlainRules,
  state: State2048,
  move: string,
  observe?: LineObserver,
): SlidBoard | null {
  const grid = toGrid(checkState(state).board, rules);
  const direction = directionOf(rules, move);
  if (state.over) return null;
  const slid = slideGrid(rules, grid, direction, observe);
  return slid.movedLines.length > 0 ? Object.assign(slid, { board: toBoard(grid, state.board) }) : null;
}

/** The context of a move's first spawn. */
export function spawnContext(rules: PlainRules, state: State2048, slid: SlidBoard): Context {
  const { board, gained, movedLines } = slid;
  return {
    board,
    direction: rules.directions[slid.direction]!,
    spawnCount: state.spawnCount,
    score: rules.scoreOf(board, checkInteger('the score', state.score + gained, 0)),
    movedLines,
    memory: checkMemory(rules.spawnPolicy, state.memory, 'invalid-state'),
    geometry: rules.geometry,
  };
}

/**
 * Gives the state at the end of a move from `state` that has come as far as `context`, with or without one more spawn.
 * What is the same for all spawns is worked out once.
 */
export function createEnding(
  rules: PlainRules,
  state: State2048,
  context: Context,
): (random: unknown, spawn?: Spawn) => State2048 {
  const { goal, target } = rules;
  const before = thaw(context.board);
  const wonBefore = state.won || (!goal && reaches(before, target));
  const movesLeft = checkMovesLeft(rules, state.movesLeft, 1);
  const { keepPlaying } = state; // It may be a draft, which is gone by the time of a spawn.
  let moving = 0;
  return (random, spawn) => {
    const { board, score, spawnCount, memory } = spawn ? contextAfter(rules, context, spawn) : context;
    const grid = [...before];
    if (spawn) grid[spawn.row] = [...board[spawn.row]!];
    // The line that moved after the last spawn usually moves after this one too.
    moving = findMovingLine(rules, grid, rules.allLines, Math.max(0, moving));
    const won = wonBefore || (goal ? isWin(rules, board, score) : (spawn?.value ?? 0) >= target);
    return freezeState(rules, { board, score, keepPlaying, spawnCount, random, memory, movesLeft }, won, moving < 0);
  };
}

export function spawnAfter(rules: PlainRules, state: State2048, slid: SlidBoard): { state: State2048; spawns: Tile[] } {
  const draws = new Draws(rules.randomSource, checkRandom(rules.randomSource, state.random));
  const spawns: Tile[] = [];
  let context = spawnContext(rules, state, slid);
  for (let due = Math.min(drawSpawnCount(rules, draws), countEmpty(slid.board)); due > 0; due--) {
    const spawn = drawSpawn(rules.spawnPolicy, context, draws);
    const { row, column, value } = spawn;
    spawns.push({ row, column, value });
    context = contextAfter(rules, context, spawn);
  }
  return { state: createEnding(rules, state, context)(draws.position()), spawns };
}

export function play(rules: PlainRules, state: State2048, move: string): State2048 {
  const slid = slideState(rules, state, move);
  return slid ? spawnAfter(rules, state, slid).state : state;
}

export function legalMoves(rules: PlainRules, state: State2048): string[] {
  const grid = toGrid(checkState(state).board, rules);
  return state.over ? [] : rules.directions.filter((_, direction) => !isStuck(rules, grid, rules.lines[direction]));
}

export function whyNotMove(rules: PlainRules, state: State2048, move: string): string | null {
  const grid = toGrid(checkState(state).board, rules);
  const lines = rules.lines[rules.directions.indexOf(move)];
  if (!lines) return `${show(move)} is not ${listDirections(rules)}`;
  if (state.over) return 'the game is over';
  return isStuck(rules, grid, lines) ? `${move} moves nothing` : null;
}

export function keepPlaying(rules: PlainRules, state: State2048): State2048 {
  return !checkState(state).won || state.keepPlaying ? state : restoreState(rules, { ...state, keepPlaying: true });
}

export function upcoming({ spawnPolicy }: PlainRules, view: View2048): readonly number[] | null {
  if (!Array.isArray(view?.board)) checkState(view as State2048);
  return listUpcoming(spawnPolicy, checkMemory(spawnPolicy, view.memory, 'invalid-state'));
}
