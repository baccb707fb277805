import type { Random } from '../../core/random/source';
import { pick } from '../laws';
import { same } from '../../core/validation/same';
import type { Visit } from './walker';

export type KeyName = 'key' | 'symmetricKey';

/** Two states with one key that are proven to differ. */
export interface Clash<State, Move> {
  readonly first: Visit<State, Move>;
  readonly second: Visit<State, Move>;
  readonly difference: string;
}

/** The visit one move on, or `null` if there is none. */
export type Advance<State, Move> = (from: Visit<State, Move>, move: Move) => Visit<State, Move> | null;

/** The most states to look at for one pair of states. */
const STATES_PER_PAIR = 400;
/** The same for all the pairs of one sample, for each run. Only a game with very many moves comes near it. */
const STATES_PER_RUN = 40;

/**
 * Looks for proof that two states with one key differ. Neither different moves nor different keys one move on are
 * proof: a key may join mirror images, and need not join all that are alike. Only the shapes of the two trees are.
 */
function compare<State, Move>(
  pair: [Visit<State, Move>, Visit<State, Move>],
  name: KeyName,
  advance: Advance<State, Move>,
  random: Random,
): Clash<State, Move> | null {
  type Node = Visit<State, Move>;
  let budget = STATES_PER_PAIR;
  const expanded = new Map<Node, Node[]>();
  const shapeNumbers = new Map<string, number>();

  /** `null` once the budget is spent. */
  function children(node: Node): Node[] | null {
    if (!expanded.has(node)) {
      if ((budget -= node.facts.moves.length) < 0) return null;
      expanded.set(
        node,
        node.facts.moves.flatMap((move) => advance(node, move) ?? []),
      );
    }
    return expanded.get(node)!;
  }

  /** Equal for two trees that offer the same choices down to `depth`, in any order and however often. */
  function shape(node: Node, depth: number): number | null {
    const below = depth === 0 ? [] : children(node)?.map((child) => shape(child, depth - 1));
    if (!below || below.includes(null)) return null;
    const text = `${node.facts.status}:${[...new Set(below)].sort()}`;
    if (!shapeNumbers.has(text)) shapeNumbers.set(text, shapeNumbers.size);
    return shapeNumbers.get(text)!;
  }

  function differenceInShape(first: Node, second: Node): string | null {
    // It ends when a deeper look finds no new state. Those of depth 1 are known already.
    for (let depth = 1, before = -1; budget !== before || depth === 2; depth++) {
      before = budget;
      const shapes = [shape(first, depth), shape(second, depth)];
      if (shapes.includes(null)) return null;
      if (shapes[0] !== shapes[1]) return `their game trees differ within ${depth} move${depth > 1 ? 's' : ''}`;
    }
    return null;
  }

  // While the keys one move on agree, follow two of them: that reaches a difference at the very end of a long game.
  for (let [first, second] = pair; ;) {
    const difference = differenceInStatus(first, second);
    if (difference) return { first, second, difference };
    const [ours, theirs] = [children(first), children(second)];
    if (!ours || !theirs) return null;
    const [ourKeys, theirKeys] = [ours, theirs].map((nodes) => new Map(nodes.map((node) => [node.facts[name], node])));
    if (ourKeys!.size !== theirKeys!.size || !ours.every(({ facts }) => theirKeys!.has(facts[name]))) {
      const inShape = differenceInShape(first, second);
      return inShape ? { first, second, difference: inShape } : null;
    }
    const open = ours.filter(({ state, facts }) => !same(state, theirKeys!.get(facts[name])!.state));
    if (open.length === 0) return null;
    first = pick(random, open);
    second = theirKeys!.get(first.facts[name])!;
  }
}

function differenceInStatus<State, Move>(first: Visit<State, Move>, second: Visit<State, Move>): string | null {
  const [ours, theirs] = [first.facts.status, second.facts.status];
  return ours === theirs ? null : `in the first ${ours}, and in the second ${theirs}`;
}

/** The clash with the fewest moves that can be found among these visits. */
export function findClash<State, Move>(
  visits: readonly Visit<State, Move>[],
  name: KeyName,
  advance: Advance<State, Move>,
  random: Random,
  numRuns: number,
): Clash<State, Move> | null {
  const firstWithKey = new Map<unknown, Visit<State, Move>>();
  const pairs: [Visit<State, Move>, Visit<State, Move>][] = [];
  for (const visit of [...visits].sort((a, b) => a.depth - b.depth)) {
    if (visit.facts[name] === undefined) continue;
    const first = firstWithKey.get(visit.facts[name]);
    if (!first) firstWithKey.set(visit.facts[name], visit);
    else if (!same(first.state, visit.state)) pairs.push([first, visit]);
  }
  // Every pair gets the cheap test. The costly one goes to the earliest, and to a sample that includes late ones.
  const early = pairs.slice(0, Math.ceil(numRuns / 4));
  const later = pairs.slice(early.length);
  const sample = later.length <= numRuns ? later : Array.from({ length: numRuns }, () => pick(random, later));
  const obvious = pairs.filter((pair) => differenceInStatus(...pair));
  function prove(list: typeof pairs): Clash<State, Move>[] {
    let left = Math.max(STATES_PER_PAIR, STATES_PER_RUN * numRuns);
    const counted: Advance<State, Move> = (from, move) => (left--, advance(from, move));
    return list.flatMap((pair) => (left > 0 && compare(pair, name, counted, random)) || []);
  }
  const found = prove([...obvious, ...early]);
  const clashes = found.length > 0 ? found : prove(sample);
  const size = ({ first, second }: Clash<State, Move>): number => first.depth + second.depth;
  return clashes.sort((a, b) => size(a) - size(b))[0] ?? null;
}
