import type { Outcome } from '../../core/contracts/chance-game';
import type { Random } from '../../core/random/source';
import type { Budget, Work } from '../budget';
import { suitsAlphaBeta } from '../game/any-game';
import type { Contest } from '../game/contest';
import { repetitionKey } from '../game/played-states';
import type { Worth } from '../game/worth';
import { drawPlace } from '../random';
import type { Key } from '../table/shard';
import { ChanceNode, TreeNode } from './node';
import type { Tallies } from './tallies';

export const LONGEST_PLAYOUT = 1000;

export interface PlayoutSetting {
  readonly budget: Budget;
  readonly random: Random;
  /** A playout that is still going after this many random moves is estimated, so that games may have cycles. */
  readonly playoutPlies: number;
  /** The keys of the states played so far, if a repetition is a draw. */
  readonly played?: ReadonlySet<Key> | undefined;
}

/** The way from the root to a node. `keys` are those of its states, and are kept only if a repetition is a draw. */
export interface Path {
  readonly nodes: TreeNode[];
  readonly keys: Key[];
}

/** Grows a tree, one playout at a time. It may be abandoned at any pause, and leaves the tallies sound. */
export class Playouts {
  count = 0;
  /** The nodes below the root. */
  size = 0;
  /** Whether each move gets a `ChanceNode`. Only between two players without chance is a move just its next state. */
  readonly weighsOutcomes: boolean;

  constructor(
    private readonly contest: Contest,
    private readonly tallies: Tallies,
    private readonly maxEntries: number,
    private readonly setting: PlayoutSetting,
  ) {
    this.weighsOutcomes = !suitsAlphaBeta(contest.checked.game);
  }

  /** The node for a state that has just been reached, which is proven if the game ends there. */
  createNode(move: unknown, state: unknown, keysOnPath: readonly Key[]): TreeNode {
    const { checked } = this.contest;
    const { budget, played } = this.setting;
    budget.nodes++;
    if (legalMoves(this.contest, state, this.setting.budget).length === 0)
      return this.provenNode(move, this.contest.ending(state));
    if (!played) {
      const key = checked.key(state);
      return new TreeNode(move, key === undefined ? undefined : this.tallies.of(key));
    }
    // What a state is worth now depends on the way to it, so no tally is shared.
    const key = repetitionKey(checked, state);
    return played.has(key) || keysOnPath.includes(key) ? this.provenNode(move, 0) : new TreeNode(move);
  }

  *createChanceNode(move: unknown, state: unknown, keysOnPath: readonly Key[]): Work<ChanceNode> {
    const outcomes = this.contest.outcomes(state, move);
    const children: TreeNode[] = [];
    for (const outcome of outcomes) {
      if (this.setting.budget.mustPause) yield 1;
      children.push(this.createNode(move, outcome.state, keysOnPath));
    }
    const odds = outcomes.map(({ probability }) => ({ probability }));
    return new ChanceNode(move, children, odds);
  }

  /** Tries each move of the last node of `path`, which proves a win in one. The children stay if there is room. */
  *examine({ nodes, keys }: Path, state: unknown): Work<void> {
    const { contest } = this;
    const { range } = this.tallies;
    const mover = contest.mover(state);
    const children: TreeNode[] = [];
    let size = 0;
    for (const move of legalMoves(this.contest, state, this.setting.budget)) {
      if (this.setting.budget.mustPause) yield 1;
      const child = this.weighsOutcomes
        ? yield* this.createChanceNode(move, state, keys)
        : this.createNode(move, contest.checked.play(state, move), keys);
      children.push(child);
      size += child.children?.length ?? 1;
      if (child.tally.proof !== undefined && child.tally.plies === 0 && child.valueTo(mover) >= range.ceiling) break;
    }
    const node = nodes.at(-1)!;
    node.mover = mover;
    node.prove(children, range);
    if (node.tally.proof !== undefined || this.size + size > this.maxEntries) return;
    node.children = children;
    this.size += size;
  }

  /** Adds a node to a path. `state` is where it stands, which for a chance node is still before the move. */
  extend(path: Path, node: TreeNode, state: unknown): Path {
    path.nodes.push(node);
    if (this.setting.played) path.keys.push(repetitionKey(this.contest.checked, state));
    return path;
  }

  /** Hands a proof at the end of a path up, as far as it settles anything. */
  proveAlong({ nodes }: Path): void {
    for (let ply = nodes.length - 2; ply >= 0 && nodes[ply + 1]!.tally.proof !== undefined; ply--) {
      const node = nodes[ply]!;
      if (node.tally.proof === undefined) node.prove(node.children!, this.tallies.range);
    }
  }

  /**
   * Goes down from one of the root's children to a leaf, plays on at random, and tells each node on the way the result.
   */
  *playOnce(root: TreeNode, first: TreeNode, stateOfFirst: () => unknown): Work<void> {
    const { contest } = this;
    const { budget, random } = this.setting;
    const { range } = this.tallies;
    if (budget.mustPause) yield 1;
    budget.nodes++;
    let [node, state] = [first, stateOfFirst()];
    const path = this.extend({ nodes: [root], keys: [] }, node, state);
    for (;;) {
      // Most leaves are never visited again, and are not worth examining. But any of the root's moves may be chosen.
      const isDue =
        !node.isExamined &&
        (path.nodes.length === (this.weighsOutcomes ? 3 : 2) || (node.visits > 0 && !closesCircle(path)));
      if (isDue) yield* this.examine(path, state);
      if (node.tally.proof !== undefined || node.children === undefined) break;
      if (budget.mustPause) yield 1;
      const place = node.select(random, range);
      const child = node.children[place]!;
      if (!(child instanceof ChanceNode)) {
        budget.nodes++;
        state = contest.hasChance
          ? outcomesOf(contest, state, child.move, budget)[place]!.state
          : contest.checked.play(state, child.move);
      }
      this.extend(path, (node = child), state);
    }
    this.proveAlong(path);
    const result = node.tally.proof ?? (yield* playOut(contest, state, this.setting));
    range.include(result);
    for (let ply = path.nodes.length - 1; ply >= 0; ply--) path.nodes[ply]!.record(result);
    this.count++;
  }

  private provenNode(move: unknown, worth: Worth): TreeNode {
    const node = new TreeNode(move);
    this.tallies.range.include((node.tally.proof = worth));
    return node;
  }
}

function legalMoves({ checked }: Contest, state: unknown, budget: Budget): readonly unknown[] {
  const moves = checked.legalMoves(state);
  budget.countMoves(moves.length);
  return moves;
}

function outcomesOf(contest: Contest, state: unknown, move: unknown, budget: Budget): readonly Outcome<unknown>[] {
  const outcomes = contest.outcomes(state, move);
  budget.countMoves(outcomes.length);
  return outcomes;
}

/** The result of random moves from a state. */
export function* playOut(
  contest: Contest,
  start: unknown,
  { budget, random, playoutPlies }: PlayoutSetting,
): Work<Worth> {
  for (let state = start, plies = 0; ; plies++) {
    const moves = legalMoves(contest, state, budget);
    if (moves.length === 0) return contest.ending(state);
    if (plies === playoutPlies) return contest.estimate(state);
    if (budget.mustPause) yield 1;
    budget.nodes++;
    const move = moves[random.integer(moves.length)];
    const outcomes = contest.hasChance ? outcomesOf(contest, state, move, budget) : undefined;
    state = outcomes ? outcomes[drawPlace(outcomes, random)]!.state : contest.checked.play(state, move);
  }
}

/** Whether the last state of a path is on it already. Each further round would look as well known, and never end. */
function closesCircle({ nodes }: Path): boolean {
  const { tally } = nodes.at(-1)!;
  return nodes.findIndex((node) => node.tally === tally) < nodes.length - 1;
}
