import type { TwoPlayerGame } from '../../core/contracts/two-player-game';
import type { Random } from '../../core/random/source';
import { TilemergeError } from '../../core/validation/errors';
import { FIRST_ANSWER, type Budget, type Work } from '../budget';
import { SearchedGame } from '../game/searched-game';
import { Twins } from '../game/twins';
import { shuffled } from '../random';
import type { Key } from '../table/shard';
import type { SolveProgress, Task } from '../task';
import { compareProofs, TreeNode } from './node';
import { LONGEST_PLAYOUT, Playouts } from './playouts';
import { keptBranches, type Branch, type Root } from './root';
import type { TreeStore } from './tree';

const MAX_ROOT_MOVES = 2 ** 16;
/** Past this many moves, a game with a compact form has only the distinct ones listed. */
const MAX_LISTED_TWINS = 2 ** 11;

/**
 * What {@link mcts} found out about one move.
 *
 * @since 0.2.0
 */
export interface MctsMove<Move> {
  /** A legal move. */
  readonly move: Move;
  /** How many playouts began with this move. If several moves lead to equal keys, all are counted for the first. */
  readonly visits: number;
  /**
   * The mean result of those playouts, from 1 if player 0 always won to -1 if player 1 did. It is 0 if there were none.
   */
  readonly value: number;
  /** Whether the result of best play is proven. If so, `value` is that result: 1, 0 or -1. */
  readonly proven: boolean;
}

/**
 * What {@link mcts} finds.
 *
 * @since 0.2.0
 */
export interface MctsResult<Move> {
  /** The first of `moves`, or `null` if the game is over. */
  readonly bestMove: Move | null;
  /**
   * The legal moves, best first: proven wins, then the most visited, then proven losses. If there are more than 2,048
   * and the game has a compact form, moves that are equivalent in that form are listed once.
   */
  readonly moves: readonly MctsMove<Move>[];
  /** The playouts of this call. There are fewer than asked for if the result was proven sooner. */
  readonly playouts: number;
  /** How many states the search visited. */
  readonly nodes: number;
}

interface Setting {
  readonly budget: Budget;
  readonly random: Random;
  readonly store: TreeStore;
  readonly maxPlayouts?: number;
  /** Whether to stop once every move but one is known to lose. */
  readonly stopsAtLoneMove: boolean;
  /** The keys of the states played so far, if a repetition is a draw. */
  readonly played?: ReadonlySet<Key>;
}

/** One call of Monte Carlo tree search. */
export class TreeSearch<State, Move> {
  private readonly searched: SearchedGame<State, Move>;
  private readonly playouts: Playouts;
  private readonly root: Root;
  /** In a random order, so that chance breaks every tie. */
  private readonly moves: readonly Move[];
  /** The node of each move, as far as they have been played. */
  private readonly nodes: TreeNode[] = [];

  constructor(
    game: TwoPlayerGame<State, Move>,
    private readonly state: State,
    private readonly setting: Setting,
  ) {
    const { budget, random, store, played } = setting;
    this.searched = new SearchedGame(game, state, { symmetry: played === undefined, compact: played === undefined });
    const { checked } = this.searched;
    const top = this.searched.encode(state);
    this.playouts = new Playouts(checked, budget, random, store.maxEntries, played);
    this.moves = [...shuffled(this.listMoves(top), random)];
    this.root = { game: checked.game, key: checked.key(top), node: new TreeNode(undefined), branches: [] };
    if (this.moves.length > 0) this.root.node.sign = checked.sign(top);
  }

  *run(): Task<SolveProgress, MctsResult<Move>> {
    const { budget, store } = this.setting;
    const progress = (): SolveProgress => ({ nodes: budget.nodes });
    const earlier = store.root;
    store.root = undefined;
    try {
      const isReady = this.moves.length > 0 && (yield* budget.spend(this.survey(earlier), progress, FIRST_ANSWER));
      if (isReady) yield* budget.spend(this.grow(), progress);
      const result = this.result();
      const { searched } = this;
      if (searched.isCompact && result.moves[0]?.proven) searched.confirmCompact(this.state, LONGEST_PLAYOUT);
      searched.confirmUnchanged();
      return result;
    } finally {
      store.root = this.root;
    }
  }

  private listMoves(top: unknown): readonly Move[] {
    const { searched, state } = this;
    const own = searched.ownMoves(state);
    const moves =
      searched.isCompact && own.length > MAX_LISTED_TWINS
        ? searched.checked.legalMoves(top).map((move) => searched.decodeMove(state, move))
        : own;
    if (moves.length <= MAX_ROOT_MOVES) return moves;
    throw new TilemergeError(
      'limit-exceeded',
      `Monte Carlo search chooses among at most ${MAX_ROOT_MOVES} moves, but this state has ${moves.length}; give the game a compact form, or use search`,
    );
  }

  /** Makes the root's branches, and finds one that does not lose in one, so that no number of playouts is too few. */
  private *survey(earlier: Root | undefined): Work<true> {
    const { searched, state, root, playouts } = this;
    const { budget } = this.setting;
    const kept = yield* keptBranches(root, earlier, searched.checked, budget);
    const twins = new Twins<number>(searched.checked);
    for (const move of this.moves) {
      if (budget.mustPause) yield 1;
      budget.nodes++;
      const child = searched.after(state, move).searched;
      const twin = this.nodes[twins.firstOf(child, this.nodes.length)];
      this.nodes.push(twin ?? this.addBranch(kept.get(searched.checked.key(child)) ?? this.newBranch(move, child)));
    }
    root.node.children = root.branches.map(({ node }) => node);
    root.node.prove(root.node.children);
    for (const { node, state: stateOf } of root.branches) {
      if (root.node.proof !== undefined) break;
      if (!node.isExamined) yield* playouts.examine([root.node, node], stateOf());
      if (node.proof !== -root.node.sign) break;
    }
    return true;
  }

  private newBranch(move: Move, child: unknown): Branch {
    const { searched, state } = this;
    // A game's own states may be large, and are played again. Compact ones are small, and slow to come by.
    const stateOf = searched.isCompact ? constant(child) : replay(searched, state, move);
    return { node: this.playouts.createNode(move, child), state: stateOf };
  }

  private addBranch(branch: Branch): TreeNode {
    const { node, branches } = this.root;
    branches.push(branch);
    node.size += 1 + branch.node.size;
    node.visits += branch.node.visits;
    return branch.node;
  }

  private *grow(): Work<void> {
    const { root, playouts } = this;
    const { maxPlayouts = Infinity, stopsAtLoneMove } = this.setting;
    while (playouts.count < maxPlayouts && root.node.proof === undefined) {
      if (stopsAtLoneMove && !this.hasChoice()) return;
      yield* playouts.playOnce(root);
    }
  }

  private hasChoice(): boolean {
    const { children, sign } = this.root.node;
    let open = 0;
    return children!.some(({ proof }) => proof !== -sign && ++open > 1);
  }

  private result(): MctsResult<Move> {
    const { sign } = this.root.node;
    const seen = new Set<TreeNode>();
    const moves = this.moves
      .map((move, place) => {
        const node = this.nodes[place] ?? new TreeNode(move);
        const visits = seen.has(node) ? 0 : node.visits;
        seen.add(node);
        return { move, node, visits };
      })
      .sort(
        ({ node: a }, { node: b }) =>
          compareProofs(b, a, sign) ||
          b.visits - a.visits ||
          Number(b.isExamined) - Number(a.isExamined) ||
          sign * (b.value - a.value),
      )
      .map(({ move, node, visits }) => ({ move, visits, value: node.value, proven: node.proof !== undefined }));
    const bestMove = moves.length > 0 ? moves[0]!.move : null;
    return { bestMove, moves, playouts: this.playouts.count, nodes: this.setting.budget.nodes };
  }
}

// Two closures of one function would share its variables, and so keep the state that `replay` is there to let go of.
function constant(state: unknown): () => unknown {
  return () => state;
}

function replay<State, Move>(searched: SearchedGame<State, Move>, state: State, move: Move): () => unknown {
  return () => searched.after(state, move).searched;
}
