import { TilemergeError } from '../../../core/validation/errors';
import { show } from '../../../core/validation/show';
import { checkHeldMoves, type Budget, type Work } from '../../budget';
import { BEYOND_REACH, compare, createScore, finalScoreOf, MAX_PLIES, refuseDepth, type Score } from '../../score';
import { Bound, type TableView } from '../../table/view';
import type { CheckedGame } from '../../game/checked-game';
import { repetitionKey } from '../../game/played-states';
import { createNode, Frame, type Node } from './frame';
import { Repetitions } from './repetitions';

/** With more moves than this, or fewer plies to go, looking at every child first costs more than it saves. */
const WIDEST_SCAN = 512;
const SHALLOWEST_SCAN = 3;
/** Past this many moves in memory, the scan keeps no lists, and a child is asked for its moves again. */
const SPARE_MOVES = 2 ** 20;

/**
 * Fail-soft alpha-beta. It keeps its own stack, so that it can pause anywhere and no game overflows the real one.
 *
 * A state is searched in two passes. The scan plays every move and looks for children whose score needs no search:
 * the game has ended, or the table knows. Often one of them settles the state. The descent searches the rest, most
 * promising first.
 */
export class AlphaBeta {
  /** The ply at which states are evaluated instead of searched. */
  horizon = BEYOND_REACH;
  private readonly frames: Frame[] = [];
  private height = 0;
  private readonly repetitions: Repetitions | undefined;

  constructor(
    readonly checked: CheckedGame,
    readonly budget: Budget,
    readonly table: TableView | Repetitions | undefined,
    private readonly evaluate: (state: unknown) => number = () => 0,
  ) {
    this.repetitions = table instanceof Repetitions ? table : undefined;
  }

  /**
   * The score of `state` if that lies strictly between `low` and `high`, and otherwise a bound on it that is outside
   * them. The score's line has at least one move, unless the game or the search ends at `state`. `moves` are its legal
   * moves, if the caller has them.
   */
  *score(state: unknown, ply: number, low: Score, high: Score, moves?: readonly unknown[]): Work<Score> {
    const root = createNode(state, 0);
    root.moves = moves;
    const ending = this.finalScore(root, ply) ?? (ply > 0 ? this.drawnScore(root, ply) : undefined);
    if (ending !== undefined) return ending;
    if (ply === this.horizon) return this.estimate(state);
    root.key ??= this.checked.key(state);
    if (root.key !== undefined) this.table!.lookUp(root.key, ply, 0);
    root.hint = this.table?.move ?? -1;
    this.height = 0;
    let score = this.enter(root, ply, low, high) ?? this.run();
    while (score === undefined) {
      yield 1;
      score = this.run();
    }
    return score;
  }

  /** Tells the search that a line goes through `state`, before it is asked about a later state of that line. */
  passThrough(state: unknown, ply: number): void {
    if (this.repetitions === undefined) return;
    const key = repetitionKey(this.checked, state);
    this.repetitions.meet(key, ply);
    this.repetitions.enter(key, ply);
  }

  /** Searches until the root has its score, or until it is time to pause. */
  private run(): Score | undefined {
    const { budget, frames } = this;
    for (;;) {
      const frame = frames[this.height - 1]!;
      if (frame.isScanning && !this.scan(frame)) return undefined;
      if (frame.isFinished) {
        const score = this.leave(frame);
        if (this.height === 0) return score;
        const parent = frames[this.height - 1]!;
        parent.addScore(score, parent.index);
        continue;
      }
      if (!frame.wasScanned && budget.mustPause) return undefined;
      const child = frame.takeChild();
      if (!frame.wasScanned) child.state = this.play(frame, child.index);
      // A child that the scan could not settle may be settled now, if the window has narrowed since.
      const mayBeSettled =
        !frame.wasScanned || (frame.next > 1 && (frame.low !== frame.firstLow || frame.high !== frame.firstHigh));
      const score =
        (mayBeSettled ? this.scoreWithoutSearch(child, frame) : undefined) ??
        this.enter(child, frame.ply + 1, frame.low, frame.high);
      if (score !== undefined) frame.addScore(score, child.index);
    }
  }

  private play(frame: Frame, index: number): unknown {
    this.budget.nodes++;
    return this.checked.play(frame.state, frame.moves[index]);
  }

  /** False if it had to pause. */
  private scan(frame: Frame): boolean {
    // Moves that end the game are looked for first: if one of them cuts, no key is needed. With `minPlies` few do.
    const endsFirst = this.checked.game.minPlies === undefined;
    const children = (frame.children ??= []);
    while (frame.next < frame.moves.length && !frame.isCut) {
      if (this.budget.mustPause) return false;
      const index = frame.next++;
      const child = createNode(this.play(frame, index), index);
      const score = endsFirst ? this.finalScore(child, frame.ply + 1) : this.scoreWithoutSearch(child, frame);
      if (score !== undefined) {
        frame.addScore(score, index);
        continue;
      }
      children.push(child);
      if (frame.heldMoves + child.moveCount > SPARE_MOVES) child.moves = undefined;
      else frame.heldMoves += child.moveCount;
    }
    if (endsFirst) this.dropKnownChildren(frame, children);
    frame.startDescent(this.checked);
    return true;
  }

  private dropKnownChildren(frame: Frame, children: Node[]): void {
    let kept = 0;
    for (let place = 0; place < children.length && !frame.isCut; place++) {
      const child = children[place]!;
      const score = this.scoreWithoutSearch(child, frame);
      if (score === undefined) children[kept++] = child;
      else frame.addScore(score, child.index);
    }
    while (children.length > kept) children.pop();
  }

  /** The score of a state if the game is over there. */
  private finalScore(node: Node, ply: number): Score | undefined {
    if (node.moveCount === 0) node.moveCount = (node.moves ??= this.listMoves(node)).length;
    return node.moveCount === 0 ? finalScoreOf(this.checked.payoff(node.state), ply) : undefined;
  }

  /** The score of a state if it is a draw by repetition. */
  private drawnScore(node: Node, ply: number): Score | undefined {
    return this.repetitions?.meet((node.key ??= repetitionKey(this.checked, node.state)), ply)
      ? finalScoreOf(0, ply)
      : undefined;
  }

  private estimate(state: unknown): Score {
    return createScore(this.evaluate(state), 0, BEYOND_REACH);
  }

  private listMoves({ state }: Node): readonly unknown[] {
    const moves = this.checked.legalMoves(state);
    this.budget.countMoves(moves.length);
    return moves;
  }

  /** The score of a child, or a bound outside the window, if that takes no search. */
  private scoreWithoutSearch(child: Node, { ply: parentPly, low, high }: Frame): Score | undefined {
    const { checked, table } = this;
    const ply = parentPly + 1;
    const minPlies = checked.minPlies(child.state);
    const ending = (minPlies === 0 ? this.finalScore(child, ply) : undefined) ?? this.drawnScore(child, ply);
    if (ending !== undefined) return ending;
    if (checked.maxPayoff !== undefined && (low.rank > 1 || high.rank < -1)) {
      // One player already has a win. This child cannot better it if even the largest payoff would come too late.
      const soonestEnd = ply + Math.min(minPlies || 1, MAX_PLIES);
      const ideal = finalScoreOf(low.rank > 1 ? checked.maxPayoff : -checked.maxPayoff, soonestEnd, ply);
      if (low.rank > 1 ? compare(ideal, low) <= 0 : compare(ideal, high) >= 0) return ideal;
    }
    if (ply === this.horizon) return this.estimate(child.state);
    if (table === undefined || (child.key ??= checked.key(child.state)) === undefined) return undefined;
    const known = table.lookUp(child.key, ply, this.horizon - ply);
    child.hint = table.move;
    if (known === undefined) return undefined;
    if (known.reach > MAX_PLIES && known.reach !== BEYOND_REACH) refuseDepth();
    if (table.bound === Bound.Exact) return known;
    return (table.bound === Bound.AtLeast ? compare(known, high) >= 0 : compare(known, low) <= 0) ? known : undefined;
  }

  /** Puts a state on the stack, or gives its score if the game is over. */
  private enter(node: Node, ply: number, low: Score, high: Score): Score | undefined {
    const { checked } = this;
    const final = this.finalScore(node, ply);
    if (final !== undefined) return final;
    const moves = node.moves ?? this.listMoves(node);
    if (ply >= MAX_PLIES) refuseDepth();
    if (this.horizon === BEYOND_REACH) this.refuseCycle(node);
    this.repetitions?.enter(node.key!, ply);
    const heldBefore = this.height === 0 ? 0 : this.frames[this.height - 1]!.heldMoves;
    const frame = (this.frames[this.height++] ??= new Frame());
    frame.open(node, moves, checked.sign(node.state), ply, low, high, this.budget.nodes);
    frame.heldMoves = checkHeldMoves(heldBefore, moves.length);
    frame.wasScanned = moves.length <= WIDEST_SCAN && this.horizon - ply >= SHALLOWEST_SCAN;
    if (!frame.wasScanned) frame.startDescent(this.checked);
    return undefined;
  }

  /** Brent's test: one comparison a state, with the ancestor at the last power of two. `MAX_PLIES` catches the rest. */
  private refuseCycle({ key }: Node): void {
    if (key === undefined || this.height === 0) return;
    if (key !== this.frames[(1 << (31 - Math.clz32(this.height))) - 1]!.key) return;
    throw new TilemergeError(
      'limit-exceeded',
      `a game must end, but this one has a cycle through the state with key ${show(key)}; use search with a budget`,
    );
  }

  private leave(frame: Frame): Score {
    const { best, bestIndex, key, ply } = frame;
    const bound =
      compare(best, frame.firstLow) <= 0
        ? Bound.AtMost
        : compare(best, frame.firstHigh) >= 0
          ? Bound.AtLeast
          : Bound.Exact;
    // A cut rests on one child alone; anything else, on all of them.
    const reach = frame.isCut ? best.reach : frame.reach;
    // Nobody follows the line of a mere bound, except at the root.
    const line =
      bound === Bound.Exact || this.height === 1 ? { move: frame.moves[bestIndex], rest: best.line } : undefined;
    const score = line === undefined && reach === best.reach ? best : createScore(best.value, best.rank, reach, line);
    if (key !== undefined) {
      const move = frame.isCut || bound === Bound.Exact ? bestIndex : frame.hint;
      this.table!.store(key, ply, this.horizon - ply, score, bound, move, this.budget.nodes - frame.nodesBefore);
    }
    frame.close();
    this.height--;
    return score;
  }
}
