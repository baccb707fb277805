/** 1 if player 0 wins, -1 if player 1 does, and 0 for a draw. */
export type Result = number;

/** How much a rarely tried move is favoured, on the scale of a result. */
const EXPLORATION = 1.2;

/** A state in the tree. It holds only the move that leads to it, so that its size does not depend on the game. */
export class TreeNode {
  visits = 0;
  /** The sum of the results of the playouts through it. */
  total = 0;
  /** The result of best play once that is known, and in how many plies it can be forced. */
  proof: Result | undefined = undefined;
  plies = 0;
  /** 1 if player 0 is to move and -1 if player 1 is, once each of its moves has been tried. Until then 0. */
  sign = 0;
  children: TreeNode[] | undefined = undefined;
  /** The nodes below it. */
  size = 0;

  constructor(public move: unknown) {}

  get isExamined(): boolean {
    return this.sign !== 0 || this.proof !== undefined;
  }

  get value(): number {
    return this.proof ?? (this.visits === 0 ? 0 : this.total / this.visits);
  }

  /** Takes the proof from its children, if one of them wins for the mover or all of them are proven. */
  prove(children: readonly TreeNode[]): void {
    let best = children[0]!;
    for (const child of children) if (compareProofs(child, best, this.sign) > 0) best = child;
    if (best.proof !== this.sign && children.some(({ proof }) => proof === undefined)) return;
    this.proof = best.proof;
    this.plies = best.plies + 1;
  }

  /** The place of the child to visit next, by the UCB1 rule. The search for it begins at `first`, which breaks ties. */
  select(first: number): number {
    const children = this.children!;
    const { sign } = this;
    const curiosity = EXPLORATION * Math.sqrt(Math.log(this.visits + 1));
    let best = first;
    let highest = -Infinity;
    for (let step = 0, place = first; step < children.length; step++, place++) {
      if (place === children.length) place = 0;
      const child = children[place]!;
      if (child.proof === -sign) continue;
      if (child.visits === 0) return place;
      const promise = sign * child.value + curiosity / Math.sqrt(child.visits);
      if (promise <= highest) continue;
      highest = promise;
      best = place;
    }
    return best;
  }
}

/** Above 0 if what is proven makes the player with this sign prefer `a`: a quick win, or a slow loss. */
export function compareProofs(a: TreeNode, b: TreeNode, sign: number): number {
  const gain = sign * (a.proof ?? 0);
  return gain - sign * (b.proof ?? 0) || gain * (b.plies - a.plies);
}
