import { compare, DRAW, HIGHEST, LOWEST, type Score } from '../../score';
import type { Key } from '../../table/shard';
import type { CheckedGame } from '../../game/checked-game';

/** A state, and what has been asked about it so far, so that the game is asked nothing twice. */
export interface Node {
  state: unknown;
  /** Which of its parent's moves leads here. */
  readonly index: number;
  priority: number;
  /** Its legal moves, unless they would take too much room to keep, and how many they are. */
  moves: readonly unknown[] | undefined;
  moveCount: number;
  key: Key | undefined;
  /** The index of the table's move, or -1. Equal keys may list their moves in another order, so it is only a guess. */
  hint: number;
}

export function createNode(state: unknown, index: number): Node {
  return { state, index, priority: 0, moves: undefined, moveCount: 0, key: undefined, hint: -1 };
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

const NO_MOVES: readonly unknown[] = [];

/** A state that is being searched: one level of the search's stack. Frames are used again and again. */
export class Frame {
  state: unknown;
  key: Key | undefined;
  moves = NO_MOVES;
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
  /** The children that need a search, in order. Without a list they are all the moves, with the table's move first. */
  children: Node[] | undefined = undefined;
  /** Which move is being searched. */
  index = 0;
  /** The moves that this frame and those before it keep in memory. */
  heldMoves = 0;
  /** During the scan an index into `moves`, and after it into `children`. */
  next = 0;

  get isFinished(): boolean {
    return this.isCut || this.next === (this.children ?? this.moves).length;
  }

  open(node: Node, moves: readonly unknown[], sign: number, ply: number, low: Score, high: Score, nodes: number): void {
    this.state = node.state;
    this.key = node.key;
    this.hint = node.hint < moves.length ? node.hint : -1;
    this.moves = moves;
    this.sign = sign;
    this.ply = this.reach = ply;
    this.nodesBefore = nodes;
    this.firstLow = this.low = low;
    this.firstHigh = this.high = high;
    this.best = sign > 0 ? LOWEST : HIGHEST;
    this.isCut = false;
    this.isScanning = true;
    this.children = undefined;
    this.next = 0;
  }

  /** Lets go of the lists, which may be long. */
  close(): void {
    this.moves = NO_MOVES;
    this.children = undefined;
  }

  /**
   * Ends the scan, or skips it, and orders the children: the table's move, then by the game's priorities, or else those
   * with fewest replies.
   */
  startDescent(checked: CheckedGame): void {
    this.isScanning = false;
    this.next = 0;
    if (checked.hasPriorities) this.children ??= this.moves.map((_, index) => createNode(undefined, index));
    if (this.isCut || this.children === undefined || this.children.length < 2) return;
    for (const child of this.children) {
      if (child.index === this.hint) child.priority = Infinity;
      else if (checked.hasPriorities) child.priority = checked.priority(this.state, this.moves[child.index]);
      else child.priority = -child.moveCount;
    }
    sortByPriority(this.children);
  }

  /** The next child of the descent. */
  takeChild(): Node {
    const { hint } = this;
    const place = this.next++;
    const child =
      this.children?.[place] ?? createNode(undefined, place > hint ? place : place === 0 ? hint : place - 1);
    this.index = child.index;
    return child;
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
