import type { Random } from '../../core/random/source';
import { bestPlace, gainOf, mapWorth, plus, type Worth } from '../game/worth';
import { drawPlace, type Odds } from '../random';
import { Tally, type Range } from './tallies';

/** How much a rarely tried move is favoured, as a share of the range of the results. */
const EXPLORATION = 0.6;
/** How many playouts of its own an outcome needs to count as much as the mean of the state before it. */
const DOUBT = 2;

/** A state in the tree. It holds only the move that leads to it, so that its size does not depend on the game. */
export class TreeNode {
  /** Who is to move, once each of its moves has been tried. */
  mover: number | undefined = undefined;
  children: TreeNode[] | undefined = undefined;

  constructor(
    readonly move: unknown,
    readonly tally = new Tally(),
  ) {}

  get isExamined(): boolean {
    return this.mover !== undefined || this.tally.proof !== undefined;
  }

  get visits(): number {
    return this.tally.visits;
  }

  valueTo(player: number): number {
    const { proof, best, total, visits } = this.tally;
    const known = proof ?? best;
    return known !== undefined ? gainOf(known, player) : visits === 0 ? 0 : gainOf(total, player) / visits;
  }

  /** Takes in the result of a playout through it. */
  record(result: Worth): void {
    const { tally, children } = this;
    tally.visits++;
    tally.total = plus(tally.total, result, 1);
    if (!(children?.[0] instanceof ChanceNode)) return;
    // Here hardly anything is proven, and the mean would stay that of random play. So the value is that of the best move.
    const mean = mapWorth(tally.total, (gain) => gain / tally.visits);
    const worths = (children as ChanceNode[]).map((child) => child.worthBeside(mean));
    tally.best = worths[bestPlace(worths, this.mover!)];
  }

  /** 1 if it is proven to win for this player, -1 if it is proven to lose, and otherwise 0. */
  sideFor(player: number, range: Range): number {
    const { proof } = this.tally;
    return proof === undefined ? 0 : range.sideOf(gainOf(proof, player));
  }

  /** Takes the proof from its children, if one of them gives the mover all that there is, or all of them are proven. */
  prove(children: readonly TreeNode[], range: Range): void {
    const mover = this.mover!;
    let best: TreeNode | undefined;
    let isOpen = false;
    for (const child of children) {
      if (child.tally.proof === undefined) isOpen = true;
      else if (!best || compareProofs(child, best, mover, range) > 0) best = child;
    }
    if (!best || (isOpen && best.valueTo(mover) < range.ceiling)) return;
    this.tally.proof = best.tally.proof;
    this.tally.plies = best.tally.plies + 1;
  }

  /** The place of the child to visit next, by the UCB1 rule. The search for it begins at random, which breaks ties. */
  select(random: Random, range: Range): number {
    const children = this.children!;
    const mover = this.mover!;
    const curiosity = EXPLORATION * Math.max(0, range.high - range.low) * Math.sqrt(Math.log(this.visits + 1));
    let best = random.integer(children.length);
    let highest = -Infinity;
    for (let step = 0, place = best; step < children.length; step++, place++) {
      if (place === children.length) place = 0;
      const child = children[place]!;
      if (child.sideFor(mover, range) < 0) continue;
      const { visits } = child;
      if (visits === 0) return place;
      const promise = child.valueTo(mover) + curiosity / Math.sqrt(visits);
      if (promise <= highest) continue;
      highest = promise;
      best = place;
    }
    return best;
  }
}

/** A move with its outcomes, of which there may be just one. Their odds make its value. */
export class ChanceNode extends TreeNode {
  constructor(
    move: unknown,
    outcomes: TreeNode[],
    private readonly odds: readonly Odds[],
  ) {
    super(move);
    this.children = outcomes;
    this.prove(outcomes);
  }

  override get isExamined(): boolean {
    return true;
  }

  override valueTo(player: number): number {
    let [sum, known] = [0, 0];
    for (const [place, child] of this.children!.entries()) {
      if (child.visits === 0 && child.tally.proof === undefined) continue;
      sum += this.odds[place]!.probability * child.valueTo(player);
      known += this.odds[place]!.probability;
    }
    return known === 0 ? 0 : sum / known;
  }

  /** An outcome with few playouts counts as partly worth `mean`, or the luckiest move would always seem the best. */
  worthBeside(mean: Worth): Worth {
    return this.children!.reduce<Worth>((sum, { tally: { proof, best, total, visits } }, place) => {
      const { probability } = this.odds[place]!;
      if (proof !== undefined) return plus(sum, proof, probability);
      const share = probability / (visits + DOUBT);
      return plus(plus(sum, best ?? total, best === undefined ? share : share * visits), mean, share * DOUBT);
    }, 0);
  }

  override prove(children: readonly TreeNode[]): void {
    if (children.some(({ tally }) => tally.proof === undefined)) return;
    const sum = children.reduce<Worth>(
      (all, { tally }, place) => plus(all, tally.proof!, this.odds[place]!.probability),
      0,
    );
    // The odds add up to 1 but for rounding. Dividing by them leaves a certain win exact.
    const all = this.odds.reduce((total, { probability }) => total + probability, 0);
    this.tally.proof = mapWorth(sum, (gain) => gain / all);
    this.tally.plies = children.reduce((most, { tally }) => Math.max(most, tally.plies), 0);
  }

  override select(random: Random): number {
    return drawPlace(this.odds, random);
  }
}

/** Above 0 if this player prefers the proven `a` to the proven `b`: for a higher gain, a quicker win or a slower loss. */
export function compareProofs(a: TreeNode, b: TreeNode, player: number, range: Range): number {
  return a.valueTo(player) - b.valueTo(player) || a.sideFor(player, range) * (b.tally.plies - a.tally.plies);
}
