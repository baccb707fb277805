import { TilemergeError } from '../../core/validation/errors';
import { FIRST_ANSWER, type Work } from '../budget';
import { hasPayoffs, suitsAlphaBeta, type Members } from '../game/any-game';
import { AS_GIVEN, Contest, type Evaluate, type Scale } from '../game/contest';
import { SearchedGame } from '../game/searched-game';
import { shuffled } from '../random';
import type { SolveProgress, Task } from '../task';
import { compareProofs, TreeNode } from './node';
import { LONGEST_PLAYOUT, Playouts, type PlayoutSetting } from './playouts';
import { Range, Tallies, type Tally } from './tallies';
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
   * For two players without chance, the mean result of the playouts: from 1 if player 0 always won to -1 if player 1 did.
   * Otherwise the expected `payoff`, or the mover's entry of `payoffs`. It is 0 if there were no playouts.
   */
  readonly value: number;
  /** Whether the result of best play is proven. If so, `value` is that result. */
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

interface Setting extends PlayoutSetting {
  readonly store: TreeStore;
  readonly evaluate?: Evaluate | undefined;
  readonly scale?: Scale | undefined;
  readonly maxPlayouts?: number | undefined;
  /** Whether to stop once every move but one is known to lose. */
  readonly stopsAtLoneMove: boolean;
}

/** One of the root's children. Moves that lead to equal keys have the same one. */
interface Branch {
  readonly node: TreeNode;
  /** The state that its moves are legal in. */
  readonly state: () => unknown;
  /** The playouts that began with it. */
  visits: number;
}

/** Between two players and without chance, best play wins whenever it can, so the size of a win can be left out. */
const WHO_WINS: Scale = {
  ending: (payoff) => Math.sign(payoff as number),
  estimate: (value) => Math.max(-1, Math.min(1, value as number)),
};

function rangeOf(game: Members, maxPayoff = Infinity): Range {
  const isOpposed = game.turn !== undefined && !hasPayoffs(game);
  return new Range(suitsAlphaBeta(game) ? 1 : isOpposed ? maxPayoff : Infinity, isOpposed);
}

/** One call of Monte Carlo tree search. */
export class TreeSearch<Move> {
  /** The moves in the game's order. */
  readonly listed: readonly unknown[];
  private readonly searched: SearchedGame<unknown, unknown>;
  private readonly contest: Contest;
  private readonly tallies: Tallies;
  private readonly playouts: Playouts;
  private readonly root = new TreeNode(undefined);
  /** In a random order, so that chance breaks every tie. */
  private readonly moves: readonly unknown[];
  /** The branch of each move, as far as they have been played. */
  private readonly branchOfMove: Branch[] = [];
  private readonly branches: Branch[] = [];

  constructor(
    game: Members,
    private readonly state: unknown,
    private readonly setting: Setting,
  ) {
    const { random, store, played, evaluate, scale = suitsAlphaBeta(game) ? WHO_WINS : AS_GIVEN } = setting;
    // These shortcuts are promises about `payoff` and `play`. An evaluation may tell mirror images apart.
    const takesShortcuts = suitsAlphaBeta(game) && !played && !evaluate;
    this.searched = new SearchedGame(game, state, { symmetry: takesShortcuts, compact: takesShortcuts });
    const { checked } = this.searched;
    this.contest = new Contest(checked, evaluate, scale);
    const top = this.searched.encode(state);
    this.listed = this.listMoves(top);
    this.moves = [...shuffled(this.listed, random)];
    if (this.moves.length > 0) this.root.mover = this.contest.mover(top);
    // In a game for one player, the proofs rest on the evaluation.
    const owner = {
      game: checked.game,
      keyName: checked.keyName,
      evaluate: this.contest.isSolitary ? evaluate : undefined,
    };
    this.tallies = store.tallies?.belongTo(owner)
      ? store.tallies
      : new Tallies(owner, rangeOf(game, checked.maxPayoff), store.maxEntries);
    this.playouts = new Playouts(this.contest, this.tallies, store.maxEntries, setting);
    store.tallies = undefined;
  }

  *run(): Task<SolveProgress, MctsResult<Move>> {
    const { budget, store } = this.setting;
    const progress = (): SolveProgress => ({ nodes: budget.nodes });
    try {
      const isReady = this.moves.length > 0 && (yield* budget.spend(this.survey(), progress, FIRST_ANSWER));
      if (isReady) yield* budget.spend(this.grow(), progress);
      const result = this.result();
      const { searched } = this;
      if (searched.isCompact && result.moves[0]?.proven) searched.confirmCompact(this.state, LONGEST_PLAYOUT);
      searched.confirmUnchanged();
      if (this.contest.hasChance) this.contest.confirmUnchanged();
      return result;
    } finally {
      store.tallies = this.tallies;
      store.size = this.playouts.size;
    }
  }

  private listMoves(top: unknown): readonly unknown[] {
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
  private *survey(): Work<true> {
    const { root, playouts, branches } = this;
    const { range } = this.tallies;
    const byTally = new Map<Tally, Branch>();
    for (const move of this.moves) {
      if (this.setting.budget.mustPause) yield 1;
      const branch = yield* this.branchOf(move);
      const { tally, children } = branch.node;
      if (!byTally.has(tally)) {
        byTally.set(tally, branch);
        branches.push(branch);
        root.tally.visits += branch.visits;
        playouts.size += children?.length ?? 1;
      }
      this.branchOfMove.push(byTally.get(tally)!);
    }
    root.children = branches.map(({ node }) => node);
    root.prove(root.children, range);
    let hasSafeMove = false;
    for (const { node, state: stateOf, visits } of branches) {
      // A move with visits from an earlier search may be chosen without another.
      if (root.tally.proof !== undefined || (hasSafeMove && visits === 0)) continue;
      const state = stateOf();
      const path = playouts.extend({ nodes: [root], keys: [] }, node, state);
      if (!node.isExamined) yield* playouts.examine(path, state);
      playouts.proveAlong(path);
      hasSafeMove ||= node.sideFor(root.mover!, range) >= 0;
    }
    return true;
  }

  private *branchOf(move: unknown): Work<Branch> {
    const { searched, state, playouts } = this;
    if (this.playouts.weighsOutcomes)
      return { node: yield* playouts.createChanceNode(move, state, []), state: constant(state), visits: 0 };
    const child = searched.after(state, move).searched;
    const node = playouts.createNode(move, child, []);
    // A game's own states may be large, and are played again. Compact ones are small, and slow to come by.
    return { node, state: searched.isCompact ? constant(child) : replay(searched, state, move), visits: node.visits };
  }

  private *grow(): Work<void> {
    const { root, playouts } = this;
    const { maxPlayouts = Infinity, stopsAtLoneMove, random } = this.setting;
    while (playouts.count < maxPlayouts && root.tally.proof === undefined) {
      if (stopsAtLoneMove && !this.hasChoice()) return;
      const branch = this.branches[root.select(random, this.tallies.range)]!;
      yield* playouts.playOnce(root, branch.node, branch.state);
      branch.visits++;
    }
  }

  private hasChoice(): boolean {
    const { children, mover } = this.root;
    const { ceiling } = this.tallies.range;
    let open = 0;
    return children!.some(
      (child) => (child.tally.proof === undefined || child.valueTo(mover!) > -ceiling) && ++open > 1,
    );
  }

  private result(): MctsResult<Move> {
    const mover = this.root.mover!;
    const { range } = this.tallies;
    const seen = new Set<Branch>();
    const isSolved =
      this.branchOfMove.length === this.moves.length &&
      this.branches.every(({ node }) => node.tally.proof !== undefined);
    function byProof(a: TreeNode, b: TreeNode): number {
      const side = a.sideFor(mover, range);
      return side - b.sideFor(mover, range) || (isSolved || side !== 0 ? compareProofs(a, b, mover, range) : 0);
    }
    const moves = this.moves
      .map((move, place) => {
        const branch = this.branchOfMove[place] ?? { node: new TreeNode(move), state: constant(undefined), visits: 0 };
        const visits = seen.has(branch) ? 0 : branch.visits;
        seen.add(branch);
        return { move: move as Move, branch, node: branch.node, visits };
      })
      .sort(
        (a, b) =>
          byProof(b.node, a.node) ||
          b.branch.visits - a.branch.visits ||
          Number(b.node.isExamined) - Number(a.node.isExamined) ||
          b.node.valueTo(mover) - a.node.valueTo(mover),
      )
      .map(({ move, node, visits }) => ({
        move,
        visits,
        value: node.valueTo(this.contest.viewpoint(mover)),
        proven: node.tally.proof !== undefined,
      }));
    const bestMove = moves.length > 0 ? moves[0]!.move : null;
    return { bestMove, moves, playouts: this.playouts.count, nodes: this.setting.budget.nodes };
  }
}

// Two closures of one function would share its variables, and so keep the state that `replay` is there to let go of.
function constant(state: unknown): () => unknown {
  return () => state;
}

function replay(searched: SearchedGame<unknown, unknown>, state: unknown, move: unknown): () => unknown {
  return () => searched.after(state, move).searched;
}
