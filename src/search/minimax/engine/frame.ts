import { compare, DRAW, HIGHEST, LOWEST, type Score } from '../../score';
import type { Key } from '../../table/shard';
import type { CheckedGame } from './checked-game';

/** A state, and what has been asked about it so far, so that the game is asked nothing twice. */
export interface Node {
  state: unknown;
  /** Which of its parent's moves leads here. */
  readonly index: number;
  priority: number;
  moves: readonly unknown[] | undefined;
  key: Key | undefined;
  /** The index of the table's move, or -1. Equal keys may list their moves in another order, so it is only a guess. */
  hint: number;
}

export function createNode(state: unknown, index: number): Node {
  return { state, index, priority: 0, moves: undefined, key: undefined, hint: -1 };
}

/** Up to this length, insertion sort beats the built-in sort and its calls to a comparator. */
const SHORT_LIST = 64;

function sortByPriority(nodes: Node[]): void {
  if (nodes.length > SHORT_LIST) {
    nodes.sort((a, b) => b.priority - a.priority || 0);
    return;
  }
  for (let sorted = 1; sorted < nodes.length; sorted++) {
    const node = nodes[sorted]!;
    let place = sorted;
    for (; place > 0 && nodes[place - 1]!.priority < node.priority; place--) nodes[place] = nodes[place - 1]!;
    nodes[place] = node;
  }
}

/** A state that is being searched: one level of the search's stack. Frames are used again and again. */
export class Frame {
  state: unknown;
  key: Key | undefined;
  moves: readonly unknown[] = [];
  hint = -1;
  sign = 1;
  ply = 0;
  nodesBefore = 0;
  /** The window that was asked for, and what it has narrowed to. */
  firstLow = DRAW;
  firstHigh = DRAW;
  low = DRAW;
  high = DRAW;
  best = DRAW;
  bestIndex = 0;
  reach = 0;
  /** The mover has found a move so good that the other player would never allow this state. */
  isCut = false;
  isScanning = false;
  wasScanned = false;
  /** The children that need a search. */
  children: Node[] = [];
  /** During the scan an index into `moves`, and after it into `children`. */
  next = 0;

  get isFinished(): boolean {
    return this.isCut || this.next === this.children.length;
  }

  open(node: Node, moves: readonly unknown[], sign: number, ply: number, low: Score, high: Score, nodes: number): void {
    this.state = node.state;
    this.key = node.key;
    this.hint = node.hint;
    this.moves = moves;
    this.sign = sign;
    this.ply = this.reach = ply;
    this.nodesBefore = nodes;
    this.firstLow = this.low = low;
    this.firstHigh = this.high = high;
    this.best = sign > 0 ? LOWEST : HIGHEST;
    this.isCut = false;
    this.isScanning = this.wasScanned = true;
    this.children = [];
    this.next = 0;
  }

  /** Goes straight to the descent, which then plays each move when its turn comes. */
  skipScan(checked: CheckedGame): void {
    this.wasScanned = false;
    for (let index = 0; index < this.moves.length; index++) this.children.push(createNode(undefined, index));
    this.startDescent(checked);
  }

  /** Orders the children: the table's move, then by the game's priorities, or else those with fewest replies. */
  startDescent(checked: CheckedGame): void {
    this.isScanning = false;
    this.next = 0;
    if (this.isCut || this.children.length < 2) return;
    for (const child of this.children) {
      if (child.index === this.hint) child.priority = Infinity;
      else if (checked.hasPriorities) child.priority = checked.priority(this.state, this.moves[child.index]);
      else child.priority = -(child.moves?.length ?? 0);
    }
    sortByPriority(this.children);
  }

  /** Takes in the score of the move at `index`. */
  addScore(score: Score, index: number): void {
    if (score.reach > this.reach) this.reach = score.reach;
    if (compare(score, this.best) * this.sign <= 0) return;
    this.best = score;
    this.bestIndex = index;
    if (this.sign > 0) {
      if (compare(score, this.low) > 0) this.low = score;
    } else if (compare(score, this.high) < 0) this.high = score;
    this.isCut = compare(this.low, this.high) >= 0;
  }
}
