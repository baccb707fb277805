import type { Random } from '../../core/random/source';
import type { Budget, Work } from '../budget';
import type { CheckedGame } from '../game/checked-game';
import { repetitionKey } from '../game/played-states';
import type { Key } from '../table/shard';
import { TreeNode, type Result } from './node';
import type { Root } from './root';

/** A playout that is still going after this many random moves counts as a draw, so that games may have cycles. */
export const LONGEST_PLAYOUT = 1000;

/** Grows a tree, one playout at a time. It may be abandoned at any pause, and leaves the tree sound. */
export class Playouts {
  count = 0;

  /** A state in `played` is a draw wherever the tree meets it. */
  constructor(
    private readonly checked: CheckedGame,
    private readonly budget: Budget,
    private readonly random: Random,
    private readonly maxEntries: number,
    private readonly played: ReadonlySet<Key> | undefined,
  ) {}

  /** The node for a state that has just been reached, which is proven if the game ends there. */
  createNode(move: unknown, state: unknown): TreeNode {
    const node = new TreeNode(move);
    if (this.legalMoves(state).length === 0) node.proof = this.resultAt(state);
    else if (this.played?.has(repetitionKey(this.checked, state))) node.proof = 0;
    return node;
  }

  /** Tries each move of the last node of `path`, which proves a win in one. The children stay if there is room. */
  *examine(path: readonly TreeNode[], state: unknown): Work<void> {
    const { checked, budget } = this;
    const sign = checked.sign(state);
    const children: TreeNode[] = [];
    for (const move of this.legalMoves(state)) {
      if (budget.mustPause) yield 1;
      budget.nodes++;
      const child = this.createNode(move, checked.play(state, move));
      children.push(child);
      if (child.proof === sign) break;
    }
    const node = path.at(-1)!;
    node.sign = sign;
    node.prove(children);
    if (node.proof === undefined && path[0]!.size + children.length <= this.maxEntries) {
      node.children = children;
      for (const above of path) above.size += children.length;
    }
    for (let ply = path.length - 2; ply >= 0 && path[ply + 1]!.proof !== undefined; ply--) {
      path[ply]!.prove(path[ply]!.children!);
    }
  }

  /** Goes down the tree to a leaf, plays on at random from there, and tells each node on the way the result. */
  *playOnce(root: Root): Work<void> {
    const { checked, budget, random } = this;
    const path = [root.node];
    let node = root.node;
    let state: unknown;
    while (node.proof === undefined && node.children !== undefined) {
      if (budget.mustPause) yield 1;
      budget.nodes++;
      const place = node.select(random.integer(node.children.length));
      const isAtRoot = node === root.node;
      path.push((node = node.children[place]!));
      state = isAtRoot ? root.branches[place]!.state() : checked.play(state, node.move);
      // Most leaves are never visited again, and are not worth examining. But any of the root's moves may be chosen.
      if (!node.isExamined && (isAtRoot || node.visits > 0)) yield* this.examine(path, state);
    }
    const result = node.proof ?? (yield* this.randomResult(state));
    for (const above of path) {
      above.visits++;
      above.total += result;
    }
    this.count++;
  }

  private *randomResult(start: unknown): Work<Result> {
    const { checked, budget, random } = this;
    for (let state = start, plies = 0; ; plies++) {
      const moves = this.legalMoves(state);
      if (moves.length === 0) return this.resultAt(state);
      if (plies === LONGEST_PLAYOUT) return 0;
      if (budget.mustPause) yield 1;
      budget.nodes++;
      state = checked.play(state, moves[random.integer(moves.length)]);
    }
  }

  private legalMoves(state: unknown): readonly unknown[] {
    const moves = this.checked.legalMoves(state);
    this.budget.countMoves(moves.length);
    return moves;
  }

  private resultAt(end: unknown): Result {
    return Math.sign(this.checked.payoff(end));
  }
}
