import type { Random } from '../../core/random/source';
import { checkInteger, refuse } from '../../core/validation/checks';
import type { ErrorCode } from '../../core/validation/errors';
import { checkJson } from '../../core/validation/json';
import { own } from '../../core/validation/own';
import { show } from '../../core/validation/show';
import type { Spawn, SpawnContext, SpawnOutcome, SpawnPolicy } from '../strategies/contracts';
import { checkWeight } from '../strategies/weights';
import { isEmptyCell, isTileValue, type Board } from './board';

/** A memory that has passed the check is frozen, and so need not be checked for its policy again. */
const checkedMemories = /* @__PURE__ */ new WeakMap<object, SpawnPolicy>();

/** Checks a memory and gives a frozen equal, or `undefined` for a policy that has none. */
export function checkMemory(policy: SpawnPolicy, memory: unknown, code: ErrorCode): unknown {
  if (!policy.startMemory) return undefined;
  if (checkedMemories.get(memory as object) === policy) return memory;
  const field = `the memory of spawnPolicy ${show(policy.name)}`;
  if (policy.isMemory && !policy.isMemory(memory)) refuse(code, field, 'one that it can have', memory);
  const checked = checkJson(field, memory, code);
  if (typeof checked === 'object' && checked !== null) checkedMemories.set(checked, policy);
  return checked;
}

export function startMemory(policy: SpawnPolicy, board: Board, random: Random): unknown {
  return checkMemory(policy, policy.startMemory?.(board, random), 'invalid-option');
}

/** Checks a policy's choice, and copies it with the memory that follows. */
export function checkSpawn(policy: SpawnPolicy, context: SpawnContext, tile: unknown): Spawn {
  const { row, column, value, memory = context.memory } = (tile ?? {}) as Spawn;
  const onEmptyCell = isEmptyCell(context.board, { row, column });
  if (onEmptyCell && isTileValue(value)) {
    return { row: row + 0, column: column + 0, value, memory: checkMemory(policy, memory, 'invalid-option') };
  }
  const field = `the tile from spawnPolicy ${show(policy.name)}`;
  if (onEmptyCell) checkInteger(`the value of ${field}`, value, 1);
  return refuse('invalid-option', field, '{ row, column, value } in a cell of the board that is not occupied', tile);
}

export function drawSpawn(policy: SpawnPolicy, context: SpawnContext, random: Random): Spawn {
  return checkSpawn(policy, context, policy.spawn(context, random));
}

/** A policy's outcomes, checked. */
export function listSpawns(policy: SpawnPolicy, context: SpawnContext): SpawnOutcome[] {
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

export function listUpcoming(policy: SpawnPolicy, memory: unknown): readonly number[] | null {
  const values = policy.upcoming?.(memory) ?? null;
  if (values === null || (Array.isArray(values) && values.every(isTileValue))) return own(values);
  return refuse('invalid-option', `the upcoming tiles of spawnPolicy ${show(policy.name)}`, 'a list', values);
}
