import type { Game } from '../../core/contracts/game';
import { checkInteger } from '../../core/validation/checks';
import { TilemergeError } from '../../core/validation/errors';
import { checkHeldMoves, createBudget, type Budget, type Work } from '../budget';
import { BEYOND_REACH, createScore, MAX_PLIES } from '../score';
import type { Key } from '../table/shard';
import { openTable } from '../table/table';
import { Bound, type TableView } from '../table/view';
import { runSync, type SolveProgress, type Task } from '../task';
import { checkMembers, type Members } from '../game/any-game';
import { CheckedGame } from '../game/checked-game';
import { SOLVE_OPTION_NAMES, type SolveOptions } from './problem';

interface Level {
  readonly state: unknown;
  readonly key: Key | undefined;
  readonly moves: readonly unknown[];
  readonly nodesBefore: number;
  /** The moves that this level and those before it keep in memory. */
  readonly heldMoves: number;
  next: number;
  count: number;
}

function* countSequences(
  checked: CheckedGame,
  state: unknown,
  depth: number,
  budget: Budget,
  table: TableView | undefined,
): Work<number> {
  const levels: Level[] = [];

  /** The count below `node` if it is known at once. Otherwise `node` goes on the stack. */
  function enter(node: unknown): number {
    const remaining = depth - levels.length;
    if (remaining === 0) return 1;
    if (remaining === 1) return checked.legalMoves(node).length;
    const stateKey = table && checked.key(node);
    const key = stateKey === undefined ? undefined : `${remaining} ${typeof stateKey} ${stateKey}`;
    // A count is kept like an estimate: for one call. Anything else under the key is a search's score.
    const known = key === undefined ? undefined : table!.lookUp(key, 0, remaining);
    if (known?.reach === BEYOND_REACH) return known.value;
    const moves = checked.legalMoves(node);
    const heldMoves = checkHeldMoves(levels.at(-1)?.heldMoves ?? 0, moves.length);
    levels.push({ state: node, key, moves, heldMoves, nodesBefore: budget.nodes, next: 0, count: 0 });
    return 0;
  }

  let count = enter(state);
  for (let level = levels.at(-1); level !== undefined; level = levels.at(-1)) {
    level.count += count;
    if (level.count > Number.MAX_SAFE_INTEGER) {
      throw new TilemergeError('limit-exceeded', `a count must be at most 2^53 - 1, but at depth ${depth} it is more`);
    }
    if (level.next < level.moves.length) {
      if (budget.mustPause) yield 1;
      budget.nodes++;
      count = enter(checked.play(level.state, level.moves[level.next++]));
      continue;
    }
    levels.pop();
    count = level.count;
    if (level.key !== undefined) {
      const entry = createScore(count, 0, BEYOND_REACH);
      table!.store(level.key, 0, depth - levels.length, entry, Bound.Exact, -1, budget.nodes - level.nodesBefore);
    }
  }
  checked.changes.confirm();
  return count;
}

/**
 * Counts the sequences of exactly `depth` moves. Compare the count with published figures to test your game's rules. It
 * plays every sequence, unless you pass a `table`: then it trusts the game's keys, and searches each state once.
 *
 * @param game - Any game.
 * @param state - Where to start.
 * @param depth - The length of the sequences, from 0 to 10,000. A game that ends sooner is not counted.
 * @param options - A table, and a limit on the work.
 * @throws `invalid-option` for an invalid depth, option or game; `limit-exceeded` past `maxNodes`, for a depth above
 * 10,000 or for a count above 2^53 - 1; and whatever the game throws.
 * @example
 * ```ts
 * import { createBabylon } from 'tilemerge/babylon';
 * import { perft } from 'tilemerge/search';
 *
 * const game = createBabylon();
 * perft(game, game.start(), 2); // => 12360
 * ```
 * @since 0.1.0
 */
export function perft<State, Move>(
  game: Game<State, Move>,
  state: State,
  depth: number,
  options: SolveOptions = {},
): number {
  checkMembers('game', game as Members, ['legalMoves', 'play']);
  checkInteger('depth', depth, 0, MAX_PLIES);
  const checked = new CheckedGame(game as Members, true);
  function start({ table, maxNodes }: SolveOptions): Task<SolveProgress, number> {
    const budget = createBudget({ maxNodes }, false);
    const view = table === undefined ? undefined : openTable(table, checked);
    return budget.finish(countSequences(checked, state, depth, budget, view), 'a smaller depth');
  }
  return runSync({ optionNames: SOLVE_OPTION_NAMES, start }, options);
}
