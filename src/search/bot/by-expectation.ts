// A bot's move in a game with chance, or with a payoff for each player.
import type { Random } from '../../core/random/source';
import { deepen, type ExpectimaxResult } from '../expectimax/deepen';
import { CheckedGame } from '../game/checked-game';
import { AS_GIVEN, Contest, type Evaluate, type Scale } from '../game/contest';
import { mapWorth, type Worth } from '../game/worth';
import { LONGEST_PLAYOUT } from '../monte-carlo/playouts';
import { openTree } from '../monte-carlo/tree';
import { TreeSearch } from '../monte-carlo/tree-search';
import { shuffled } from '../random';
import type { SolveProgress, Task } from '../task';
import { PROOF_SHARE } from './levels';
import type { Question } from './question';
import { CERTAIN, sidesIn, winScale } from './win-scale';

/** Two expected values that differ by less than this share differ only by rounding. */
const ROUNDING = 1e-9;

function isAsGood(gain: number, other: number): boolean {
  return gain >= other - ROUNDING * Math.abs(other);
}

/** The places of the moves, best first. Chance breaks ties. */
function ranked(gains: readonly number[], random: Random): number[] {
  return [...shuffled([...gains.keys()], random)].sort((a, b) => gains[b]! - gains[a]!);
}

/** Goes round the moves from the one that looks best, and settles for each with a chance of 1 in 3. */
function hastyChoice(places: readonly number[], random: Random): number {
  let steps = 0;
  while (random.integer(3) > 0) steps++;
  return places[steps % places.length]!;
}

/** A glance at its own moves, an attempt to solve the game, and then its best guess. */
export function* chooseByExpectation(question: Question): Task<SolveProgress, unknown> {
  const { game, state, level, evaluate, played, random, budget } = question;
  const checked = new CheckedGame(game, false);
  const moves = checked.legalMoves(state);
  const plain = new Contest(checked, evaluate);
  const sign = plain.hasPayoffs || plain.mover(state) === 0 ? 1 : -1;
  const gainsIn = ({ values }: ExpectimaxResult<unknown>): number[] => values.map(({ value }) => sign * value);

  let largest = 0;
  /** Counts an estimate as nothing, but notes its size. */
  const measure = (worth: Worth): Worth =>
    mapWorth(worth, (gain) => {
      if (Number.isFinite(gain)) largest = Math.max(largest, Math.abs(gain));
      return Number.isNaN(gain) ? gain : 0;
    });
  // A game for one has no payoffs, so all its values are on the scale of `evaluate`.
  const scaled = (scale: Scale): Scale => (plain.isSolitary ? AS_GIVEN : scale);
  function lookAhead(scale: Scale, nodes: number, stopsAtWin = false): Task<SolveProgress, ExpectimaxResult<unknown>> {
    budget.maxNodes = budget.nodes + nodes;
    const limits = nodes > 0 ? { maxNodes: nodes } : { depth: 1 };
    // A deeper look could find a slower win just as good, and so never get there.
    const isEnough = ({ value }: ExpectimaxResult<unknown>): boolean => stopsAtWin && sign * value > CERTAIN;
    return deepen(new Contest(checked, evaluate as Evaluate, scaled(scale)), state, limits, budget, isEnough);
  }

  const whoWins = { ending: sidesIn, estimate: measure };
  const endings = plain.isSolitary ? moves.map(() => 0) : gainsIn(yield* lookAhead(whoWins, 0));
  const order = ranked(endings, random);
  const winner = endings[order[0]!]! > 1 - ROUNDING ? order[0] : undefined;
  if (random.fraction() < (plain.hasChance ? level.carelessnessWithLuck : level.carelessness)) {
    if (winner !== undefined) return moves[winner];
    const looks = ranked(gainsIn(yield* lookAhead(winScale(largest), 0)), random);
    const safe = looks.filter((place) => endings[place]! > ROUNDING - 1);
    return moves[hastyChoice(safe.length > 0 ? safe : looks, random)];
  }

  const nodes = evaluate ? level.lookaheadNodes : level.monteCarloNodes;
  const proofNodes = Math.ceil(nodes * PROOF_SHARE);
  const near = yield* lookAhead(whoWins, proofNodes, !plain.isSolitary);
  const nearGains = gainsIn(near);
  const soonestFirst = [...order].sort((a, b) => nearGains[b]! - nearGains[a]!);
  const winsSoon = !plain.isSolitary && nearGains[soonestFirst[0]!]! > 1 - ROUNDING;
  if (!played && (near.exact || winsSoon)) {
    // Who wins is known. If the game is small enough, by how much can be found too.
    const proof = yield* lookAhead({ ending: AS_GIVEN.ending, estimate: measure }, proofNodes);
    const gains = gainsIn(proof);
    if (proof.exact) return moves[soonestFirst.find((place) => isAsGood(gains[place]!, sign * proof.value))!];
    if (winsSoon) return moves[soonestFirst[0]!];
  }
  if (winner !== undefined) return moves[winner];

  // Only Monte Carlo search knows of repetitions.
  if (evaluate && !played) {
    const guess = yield* lookAhead(winScale(largest), nodes, !plain.isSolitary);
    return moves[ranked(gainsIn(guess), random)[0]!];
  }
  budget.maxNodes = budget.nodes + nodes;
  const judging = evaluate
    ? { evaluate, scale: scaled(winScale(largest)), playoutPlies: 0 }
    : { playoutPlies: LONGEST_PLAYOUT };
  const setting = { ...judging, budget, random, played, store: openTree(), stopsAtLoneMove: true };
  const search = new TreeSearch(game, state, setting);
  const { moves: sampled, playouts } = yield* search.run();
  if (playouts === 0 && !sampled[0]!.proven) return moves[soonestFirst[0]!];
  // Waiting can look as good as getting on with it, so the nearer win breaks a tie.
  const { value: best } = sampled[0]!;
  const tied = sampled.filter(({ value }) => isAsGood(value, best) && isAsGood(best, value));
  const places = new Set(tied.map(({ move }) => search.listed.indexOf(move)));
  return moves[soonestFirst.find((place) => places.has(place))!];
}
