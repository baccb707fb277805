import type { Budget, Work } from '../budget';
import type { CheckedGame } from '../game/checked-game';
import type { Key } from '../table/shard';
import type { TreeNode } from './node';

/** A node, and the way to the state that its moves are legal in. */
export interface Branch {
  readonly node: TreeNode;
  readonly state: () => unknown;
}

/**
 * The top of a tree. Each of its branches has a state of its own, because one that was kept from an earlier search may
 * stand for a mirror image, whose moves have other names.
 */
export interface Root {
  /** The game that was searched. */
  readonly game: object;
  readonly key: Key | undefined;
  readonly node: TreeNode;
  readonly branches: Branch[];
}

/** A few plies of any game. A state further down has too few playouts to be worth looking for. */
const MAX_LOOKED_AT = 10_000;

function branchesBelow(checked: CheckedGame, { node }: Branch, state: unknown): Branch[] {
  return (node.children ?? []).map((child) => ({ node: child, state: () => checked.play(state, child.move) }));
}

/** The branches of the state with this key in an earlier tree, which is searched from the top down. */
function* branchesAt(key: Key, earlier: Root, checked: CheckedGame, budget: Budget): Work<readonly Branch[]> {
  if (earlier.key === key) return earlier.branches;
  const queue = [...earlier.branches];
  for (const branch of queue) {
    if (branch.node.children === undefined) continue;
    if (budget.mustPause) yield 1;
    budget.nodes++;
    const state = branch.state();
    if (checked.key(state) === key) return branchesBelow(checked, branch, state);
    if (queue.length >= MAX_LOOKED_AT) continue;
    for (const below of branchesBelow(checked, branch, state)) queue.push(below);
  }
  return [];
}

/** What an earlier tree knows of the states that follow a new root, by their keys. */
export function* keptBranches(
  root: Root,
  earlier: Root | undefined,
  checked: CheckedGame,
  budget: Budget,
): Work<Map<Key | undefined, Branch>> {
  const kept = new Map<Key | undefined, Branch>();
  if (earlier?.game !== root.game || root.key === undefined) return kept;
  for (const branch of yield* branchesAt(root.key, earlier, checked, budget)) {
    if (branch.node.visits === 0 || !branch.node.isExamined) continue;
    if (budget.mustPause) yield 1;
    budget.nodes++;
    const state = branch.state();
    const key = checked.key(state);
    if (key === undefined || branch.node.visits <= (kept.get(key)?.node.visits ?? 0)) continue;
    kept.set(key, { node: branch.node, state: () => state });
  }
  return kept;
}
