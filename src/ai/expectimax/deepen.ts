import { toGrid } from '../../2048/rules/board';
import type { Direction } from '../../2048/geometry/grid';
import type { PlainRules } from '../../2048/rules/plain-rules';
import { checkMemory } from '../../2048/rules/spawn';
import { checkMovesLeft, type State2048 } from '../../2048/rules/state';
import { Budget, UNLIMITED, type Work } from '../../search/budget';
import { hasLimit, type ExpectimaxBudget } from '../../search/expectimax/limits';
import type { SearchProgress, Task } from '../../search/task';
import { toAnalysis, type Analysis2048 } from '../analysis';
import { BitboardLookahead } from './bitboard/bitboard-lookahead';
import type { TranspositionTable } from './bitboard/table';
import { TileCosts, type BuiltInSetup } from './evaluators/built-in';
import type { Setup, Lookahead } from './contracts';
import { playsForWin } from './evaluators/puzzle';
import { GeneralLookahead } from './general-lookahead';
import { horizons } from './schedule';

const PACKED_NODES_PER_PAUSE = 16_384;
const CELLS_PER_PAUSE = 8192;
/** Without a budget, a search ends at these nodes, or nodes times cells, so that a hint is quick on any board. */
const DEFAULT_PACKED_NODES = 1_000_000;
const DEFAULT_CELLS = 400_000;
const DEFAULT_CELLS_OF_CHOSEN_EVALUATOR = 320_000;

/**
 * What the expectimax player makes of a state. With a network, a value is the points that the rest of the game is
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
  readonly rules: PlainRules;
  /** What gives the built-in setup of a board, or the one that the options chose. */
  readonly setupSource: TileCosts | Setup;
  readonly table: TranspositionTable;
}

/** Searches further and further until the budget ends. */
export function* deepen(
  { rules, setupSource, table }: SearchTools,
  state: State2048,
  given: ExpectimaxBudget,
  isAsync: boolean,
): Task<SearchProgress<ExpectimaxAnalysis<string>>, ExpectimaxAnalysis<string>> {
  const cells = rules.size.rows * rules.size.columns;
  const isBuiltIn = setupSource instanceof TileCosts;
  const maxNodes = Math.ceil(DEFAULT_CELLS_OF_CHOSEN_EVALUATOR / cells);
  const limits = isBuiltIn || hasLimit(given) ? given : { ...given, maxNodes };
  const budget = new Budget(hasLimit(limits) ? limits : { maxNodes: DEFAULT_PACKED_NODES }, isAsync);
  const board = toGrid(state.board, rules);
  if (state.over) return { ...toAnalysis(rules.directions, [], 0), depth: 0 };
  const memory = checkMemory(rules.spawnPolicy, state.memory, 'invalid-state');
  const movesLeft = checkMovesLeft(rules, state.movesLeft);
  const seeksWin = playsForWin(rules, state);
  const { score, spawnCount } = state; // It may be a draft, which is gone after a pause.

  let best = null as ExpectimaxAnalysis<string> | null;
  const spend = <Result>(work: Work<Result>): Task<SearchProgress<ExpectimaxAnalysis<string>>, Result | undefined> =>
    budget.spend(work, () => ({ nodes: budget.nodes, best }), best ? {} : UNLIMITED);
  budget.longestStride = PACKED_NODES_PER_PAUSE;
  const setup: Setup & Partial<BuiltInSetup> = isBuiltIn
    ? (yield* spend(setupSource.setupFor(board, seeksWin ? rules.target : Infinity)))!
    : setupSource;
  const { engine } = setup;
  const root = engine.createPosition();
  engine.load(root, { board, score, spawnCount, memory, movesLeft });
  const evaluator = setup.evaluatorAt(root);
  function generalLookahead(): Lookahead {
    budget.longestStride = Math.ceil(CELLS_PER_PAUSE / cells);
    if (!hasLimit(limits)) budget.maxNodes = budget.nodes + DEFAULT_CELLS / cells;
    return new GeneralLookahead(engine, evaluator, budget, root, seeksWin);
  }

  let lookahead: Lookahead = setup.lookaheadAt?.(root, table, budget) ?? generalLookahead();
  const schedule = horizons(limits, engine.cellsOf(root));
  for (let horizon = schedule.next(); !horizon.done;) {
    const before = budget.nodes;
    const values = yield* spend(lookahead.values(horizon.value));
    if (values === undefined) break;
    if (values === 'unfit') {
      lookahead = generalLookahead();
      continue;
    }
    best = { ...toAnalysis(rules.directions, values, budget.nodes), depth: horizon.value.depth };
    if (!lookahead.cutShort) break;
    const room = (budget.maxNodes - budget.nodes) / (budget.nodes - before);
    // Without a transposition table or a network's sharp pruning, nodes grow faster than the search widens.
    const growsEvenly = (lookahead instanceof BitboardLookahead && lookahead.usesTable) || evaluator.isInPoints;
    horizon = schedule.next(growsEvenly ? room : Math.sqrt(room));
  }
  return { ...best!, nodes: budget.nodes };
}
