// The fast path of `whoWins`. Babylon has no draws and no cycles, and its players take turns, so the mover wins just
// when some move leads to a lost state. Unlike the general search, this one makes no object for a state.
import type { NodeCounter } from '../../core/contracts/two-player-game';
import type { HeightRule } from './height-rule';
import { distinctMoves, movePriority, playInto, type Colors, type PackedMove } from './packed-moves';
import type { Partition } from './partition';
import { MOVER_LOSES, MOVER_WINS, UNKNOWN, type WinnerBits } from './winner-bits';

interface Setting {
  readonly rule: HeightRule;
  readonly winsWithoutMove: boolean;
  readonly bits: WinnerBits;
}

/** A state on the search's stack. Each is used again and again. */
class Level {
  readonly colors: Partition[];
  moverWins = false;
  /** The move that was played last, which is a winning one once `moverWins`. */
  move: PackedMove | undefined = undefined;
  /** The first `openCount` of these lead to states that need a search. The most promising is the last. */
  private readonly open: PackedMove[] = [];
  private readonly priorities: number[] = [];
  private openCount = 0;
  private below: Level | undefined = undefined;

  constructor(
    readonly above: Level | undefined,
    colors: Colors,
  ) {
    this.colors = [...colors];
  }

  get isSettled(): boolean {
    return this.moverWins || this.openCount === 0;
  }

  /** Looks up the state after each move, until one is known to be lost. Gives the number of moves played. */
  scan({ rule, winsWithoutMove, bits }: Setting): number {
    const moves = distinctMoves(rule, this.colors);
    this.moverWins = moves.length === 0 && winsWithoutMove;
    this.openCount = 0;
    let played = 0;
    while (played < moves.length && !this.moverWins) {
      const move = moves[played++]!;
      const known = bits.get(this.play(move).colors);
      if (known === UNKNOWN) this.addOpen(move);
      this.moverWins = known === MOVER_LOSES;
    }
    return played;
  }

  descend(): Level {
    return this.play(this.open[--this.openCount]!);
  }

  private play(move: PackedMove): Level {
    const { colors } = this;
    const below = (this.below ??= new Level(this, colors));
    playInto(below.colors, colors, (this.move = move));
    return below;
  }

  private addOpen(move: PackedMove): void {
    const { open, priorities } = this;
    const priority = movePriority(this.colors, move);
    let place = this.openCount++;
    for (; place > 0 && priorities[place - 1]! >= priority; place--) {
      open[place] = open[place - 1]!;
      priorities[place] = priorities[place - 1]!;
    }
    open[place] = move;
    priorities[place] = priority;
  }
}

export function* searchWinner(
  setting: Setting,
  colors: Colors,
  budget: NodeCounter,
): Generator<number, { moverWins: boolean; move: PackedMove | undefined }, void> {
  for (let level = new Level(undefined, colors); ; level = level.descend()) {
    if (budget.mustPause) yield 0;
    budget.nodes += level.scan(setting);
    for (; level.isSettled; level = level.above) {
      if (level.above === undefined) return level;
      setting.bits.set(level.colors, level.moverWins ? MOVER_WINS : MOVER_LOSES);
      level.above.moverWins = !level.moverWins;
    }
  }
}
