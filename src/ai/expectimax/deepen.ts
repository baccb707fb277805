import type { Direction } from '../../2048/rules/direction';
import { checkMemory } from '../../2048/rules/spawn';
import { stopsAtWin, type State2048 } from '../../2048/rules/state';
import { Budget, UNLIMITED, type Work } from '../../search/budget';
import { hasLimit, type ExpectimaxBudget } from '../../search/expectimax/limits';
import type { SearchProgress, Task } from '../../search/task';
import { toAnalysis, type Analysis2048 } from '../analysis';
import { readCells } from '../boards/flat-board';
import type { SearchedRules } from '../searched-game';
import { packedRowsFor, plainLookahead, type Evaluator } from './choose-path';
import type { Lookahead } from './lookahead';
import { BagLookahead } from './packed/bag-lookahead';
import { PackedLookahead } from './packed/lookahead';
import type { PackedTable } from './packed/table';
import { horizons } from './schedule';
import type { Valuation } from './valuation';
import { ValueLookahead } from './value-lookahead';

const PACKED_NODES_PER_PAUSE = 16_384;
const PLAIN_CELLS_PER_PAUSE = 8192;
/** Without a budget, a search ends at these nodes, or nodes times cells, so that a hint is quick on any board. */
const DEFAULT_PACKED_NODES = 1_000_000;
const DEFAULT_PLAIN_CELLS = 400_000;
const DEFAULT_VALUED_CELLS = 320_000;

/**
 * What the expectimax player makes of a position. With a network, a value is the points that the rest of the game is
 * expected to bring. Otherwise values have no unit: compare them within one analysis only.
 *
 * @since 0.1.0
 */
export interface ExpectimaxAnalysis<Move = Direction> extends Analysis2048<Move> {
  /** The most moves that the last finished search could look ahead, or 0 when the game is over. */
  readonly depth: number;
}

/** What one search has to work with. No other search uses `table` meanwhile. */
export interface SearchTools {
  readonly rules: SearchedRules;
  readonly evaluator: Evaluator | Valuation;
  readonly table: PackedTable;
}

function isValuation(evaluator: Evaluator | Valuation): evaluator is Valuation {
  return 'isInPoints' in evaluator;
}

/** Searches further and further until the budget ends, on the packed board for as long as the tiles fit. */
export function* deepen(
  { rules, evaluator, table }: SearchTools,
  state: State2048,
  given: ExpectimaxBudget,
  isAsync: boolean,
): Task<SearchProgress<ExpectimaxAnalysis>, ExpectimaxAnalysis> {
  const valuation = isValuation(evaluator) ? evaluator : undefined;
  const maxNodes = Math.ceil(DEFAULT_VALUED_CELLS / (rules.size.rows * rules.size.columns));
  const limits = valuation && !hasLimit(given) ? { ...given, maxNodes } : given;
  const budget = new Budget(hasLimit(limits) ? limits : { maxNodes: DEFAULT_PACKED_NODES }, isAsync);
  const cells = readCells(rules, state);
  if (state.over) return { ...toAnalysis([], 0), depth: 0 };

  const stopAt = stopsAtWin(rules, true, state.keepPlaying) ? rules.target : Infinity;
  const memory = checkMemory(rules.spawnPolicy, state.memory, 'invalid-state');
  const root = { cells, spawnCount: state.spawnCount, score: state.score, memory, stopAt };
  function handOver(): Lookahead {
    budget.longestStride = Math.ceil(PLAIN_CELLS_PER_PAUSE / cells.length);
    if (!hasLimit(limits)) budget.maxNodes = budget.nodes + DEFAULT_PLAIN_CELLS / cells.length;
    return isValuation(evaluator)
      ? new ValueLookahead(evaluator, budget, root)
      : plainLookahead(rules, evaluator, root, budget);
  }

  let best = null as ExpectimaxAnalysis | null;
  const spend = <Result>(work: Work<Result>): Task<SearchProgress<ExpectimaxAnalysis>, Result | undefined> =>
    budget.spend(work, () => ({ nodes: budget.nodes, best }), best ? {} : UNLIMITED);
  budget.longestStride = PACKED_NODES_PER_PAUSE;
  const rows = isValuation(evaluator) ? null : yield* spend(packedRowsFor(rules, evaluator, root));
  const { bag } = rules;
  let lookahead = !rows
    ? handOver()
    : bag
      ? new BagLookahead(rules, bag, rows, budget, root)
      : new PackedLookahead(rows, table, budget, cells);
  const schedule = horizons(limits, cells);
  for (let horizon = schedule.next(); !horizon.done;) {
    const before = budget.nodes;
    const costs = yield* spend(lookahead.costs(horizon.value));
    if (costs === undefined) break;
    if (costs === 'unfit') {
      lookahead = handOver();
      continue;
    }
    const values = costs.map((cost) => (cost === null ? null : 0 - cost));
    best = { ...toAnalysis(values, budget.nodes), depth: horizon.value.depth };
    if (!lookahead.cutShort) break;
    const room = (budget.maxNodes - budget.nodes) / (budget.nodes - before);
    // Without a transposition table or a network's sharp pruning, nodes grow faster than the search widens.
    const growsEvenly = lookahead instanceof PackedLookahead || valuation?.isInPoints;
    horizon = schedule.next(growsEvenly ? room : Math.sqrt(room));
  }
  return { ...best!, nodes: budget.nodes };
}
