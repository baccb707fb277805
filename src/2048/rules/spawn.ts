import type { Random } from '../../core/random/source';
import { checkInteger, refuse } from '../../core/validation/checks';
import type { ErrorCode } from '../../core/validation/errors';
import { checkJson } from '../../core/validation/json';
import { own } from '../../core/validation/own';
import { show } from '../../core/validation/show';
import type { Spawn, SpawnContext, SpawnOutcome, SpawnPolicy } from '../strategies/contracts';
import { checkWeight, drawValue, type Chance } from '../strategies/weights';
import { isEmptyCell, isTileValue, withTile, type Board } from './board';
import type { PlainRules } from './plain-rules';

/** A spawn context as a game makes it. */
export interface Context extends SpawnContext<unknown, string> {
  readonly score: number;
}
export type Policy = SpawnPolicy<unknown, string>;

/** A memory that has passed the check is frozen, and so need not be checked for its policy again. */
const checkedMemories = /* @__PURE__ */ new WeakMap<object, Policy>();

/** Checks a memory and gives a frozen equal, or `undefined` for a policy that has none. */
export function checkMemory(policy: Policy, memory: unknown, code: ErrorCode): unknown {
  if (!policy.startMemory) return undefined;
  if (checkedMemories.get(memory as object) === policy) return memory;
  const field = `the memory of spawnPolicy ${show(policy.name)}`;
  if (policy.isMemory && !policy.isMemory(memory)) refuse(code, field, 'one that it can have', memory);
  const checked = checkJson(field, memory, code);
  if (typeof checked === 'object' && checked !== null) checkedMemories.set(checked, policy);
  return checked;
}

export function startMemory(policy: Policy, board: Board, random: Random): unknown {
  return checkMemory(policy, policy.startMemory?.(board, random), 'invalid-option');
}

/** Checks a policy's choice, and copies it with the memory that follows. */
export function checkSpawn(policy: Policy, context: SpawnContext<unknown, string>, tile: unknown): Spawn {
  const { row, column, value, memory = context.memory } = (tile ?? {}) as Spawn;
  const onEmptyCell = isEmptyCell(context.board, { row, column });
  if (onEmptyCell && isTileValue(value)) {
    return { row: row + 0, column: column + 0, value, memory: checkMemory(policy, memory, 'invalid-option') };
  }
  const field = `the tile from spawnPolicy ${show(policy.name)}`;
  if (onEmptyCell) checkInteger(`the value of ${field}`, value, 1);
  return refuse('invalid-option', field, '{ row, column, value } in a cell of the board that is not occupied', tile);
}

export function drawSpawn(policy: Policy, context: SpawnContext<unknown, string>, random: Random): Spawn {
  return checkSpawn(policy, context, policy.spawn(context, random));
}

/** The context of the next spawn. */
export function contextAfter(rules: PlainRules, context: Context, spawn: Spawn): Context {
  const board = withTile(context.board, spawn);
  const spawnCount = checkInteger('spawnCount', context.spawnCount + 1, 0);
  const { direction, score, movedLines, geometry } = context;
  return {
    board,
    direction,
    spawnCount,
    score: rules.scoreOf(board, score),
    movedLines,
    memory: spawn.memory,
    geometry,
  };
}

/** Whether every move has exactly one spawn. A slide always leaves room for that, but an effect may take it. */
export function hasOneSpawn({ spawnsPerMove, effectRule }: PlainRules): boolean {
  return spawnsPerMove === undefined && !effectRule;
}

/** How many tiles are due after a move, if there is room. Only a number that is left to chance takes a draw. */
export function drawSpawnCount({ spawnCounts }: PlainRules, random: Random): number {
  return spawnCounts[1] ? drawValue(spawnCounts, random) : spawnCounts[0]!.value;
}

/** How many tiles may spawn on a board with this many empty cells, smallest number first. */
export function spawnCountsIn({ spawnCounts }: PlainRules, room: number): Chance[] {
  const fewer = spawnCounts.filter(({ value }) => value < room);
  const rest = spawnCounts.slice(fewer.length).reduce((sum, { probability }) => sum + probability, 0);
  return rest > 0 ? [...fewer, { value: room, probability: rest }] : fewer;
}

/** A policy's outcomes, checked. */
export function listSpawns(policy: Policy, context: SpawnContext<unknown, string>): SpawnOutcome[] {
  const field = `the outcomes of spawnPolicy ${show(policy.name)}`;
  const listed = policy.outcomes?.(context);
  if (!Array.isArray(listed)) refuse('invalid-option', field, 'listed by its outcomes function', listed);
  let total = 0;
  const outcomes = listed.map((outcome: SpawnOutcome) => {
    const tile = checkSpawn(policy, context, outcome);
    const { probability } = outcome;
    total += checkWeight(`a probability in ${field}`, probability);
    return Object.assign(tile, { probability });
  });
  if (Math.abs(total - 1) > 1e-9) refuse('invalid-option', `the total probability of ${field}`, '1', total);
  return outcomes.filter(({ probability }) => probability > 0);
}

export function listUpcoming(policy: Policy, memory: unknown): readonly number[] | null {
  const values = policy.upcoming?.(memory) ?? null;
  if (values === null || (Array.isArray(values) && values.every(isTileValue))) return own(values);
  return refuse('invalid-option', `the upcoming tiles of spawnPolicy ${show(policy.name)}`, 'a list', values);
}
