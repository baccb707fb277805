import type { TwoPlayerGame } from '../../core/contracts/two-player-game';
import { seedText, type Seed } from '../../core/random/seed';
import type { Random } from '../../core/random/source';
import { createBudget } from '../budget';
import { CheckedGame } from '../game/checked-game';
import { playedStates } from '../game/played-states';
import { rankingTask, type RankedMove } from '../minimax/rank-moves';
import { Rounds, type SearchOptions } from '../minimax/rounds';
import { bestMoveTask } from '../minimax/search';
import { openTree } from '../monte-carlo/tree';
import { TreeSearch } from '../monte-carlo/tree-search';
import { randomFrom } from '../random';
import type { SolveProgress, Task } from '../task';
import { GLANCE_NODES, PROOF_SHARE, type Level } from './levels';

/** JSON refuses a bigint, as in a bitboard, and writes every map and set alike. */
function asJson(_: string, value: unknown): unknown {
  if (typeof value === 'bigint') return String(value);
  return value instanceof Map || value instanceof Set ? [...value] : value;
}

/** Tells most states apart, so that one seed for a whole game does not make a bot careless on every move or on none. */
function fingerprint(checked: CheckedGame, state: unknown): string {
  const key = checked.key(state);
  try {
    return String(key ?? JSON.stringify(state, asJson));
  } catch {
    return '';
  }
}

/** Goes down the moves from the one that looks best, and settles for each with a chance of 1 in 3. None ends the game. */
function hastyChoice<Move>(ranked: readonly RankedMove<Move>[], random: Random): Move {
  let place = 0;
  while (ranked[place + 1]?.outcome === null && random.integer(3) > 0) place++;
  return ranked[place]!.move;
}

interface Question<State> extends Pick<SearchOptions<State>, 'evaluate' | 'repetition' | 'previous'> {
  readonly level: Level;
  readonly seed: Seed | undefined;
}

/** A bot's move: a glance at its own moves, an attempt to solve the game, and then its best guess. */
export function* chooseMove<State, Move>(
  game: TwoPlayerGame<State, Move>,
  state: State,
  { level, evaluate, seed: givenSeed, ...history }: Question<State>,
  isAsync: boolean,
): Task<SolveProgress, Move | null> {
  const checked = new CheckedGame(game, false);
  const played = playedStates(game, state, history);
  const seed = `${seedText(givenSeed)} ${fingerprint(checked, state)}`;
  const moves = checked.legalMoves(state) as readonly Move[];
  if (moves.length < 2) return moves.length === 0 ? null : moves[0]!;

  const random = randomFrom(`bot ${seed}`);
  const budget = createBudget({}, isAsync);
  budget.weighsMoves = true;
  function roundsOf(maxNodes: number, options: SearchOptions<State>): Rounds<State, Move> {
    budget.maxNodes = budget.nodes + maxNodes;
    return new Rounds(game, state, { ...history, ...options, maxNodes, seed }, budget);
  }

  const glance = yield* bestMoveTask(roundsOf(GLANCE_NODES, { depth: 1, evaluate }));
  if (glance.outcome !== null) return glance.bestMove;
  if (random.fraction() < level.carelessness) {
    if (!evaluate || glance.depth === 0) return glance.bestMove;
    return hastyChoice((yield* rankingTask(roundsOf(GLANCE_NODES, { depth: 1, evaluate }))).moves, random);
  }

  const nodes = evaluate ? level.minimaxNodes : level.monteCarloNodes;
  // Without the evaluation, this search may use the game's symmetries and its compact form.
  const proof = yield* bestMoveTask(roundsOf(Math.ceil(nodes * PROOF_SHARE), {}));
  if (proof.outcome !== null) return proof.bestMove;

  if (evaluate) {
    const guess = yield* bestMoveTask(roundsOf(nodes, { evaluate }));
    return (guess.depth > 0 ? guess : glance).bestMove;
  }
  budget.maxNodes = budget.nodes + nodes;
  const sampling = new TreeSearch(game, state, { budget, random, store: openTree(), stopsAtLoneMove: true, played });
  const { bestMove, playouts } = yield* sampling.run();
  return playouts > 0 ? bestMove : (proof.depth > 0 ? proof : glance).bestMove;
}
