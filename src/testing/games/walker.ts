import { asCode } from '../laws';
import { snapshot } from '../snapshot';
import type { Facts } from './facts';
import { Broken, type Probe } from './game-laws';

/** A state with the moves that led to it. */
export interface Visit<State, Move> {
  readonly state: State;
  readonly facts: Facts<Move>;
  readonly depth: number;
  /** Linked, because a list of moves for each state of a long game would take quadratic memory. */
  readonly from?: { readonly visit: Visit<State, Move>; readonly move: Move };
}

/** A broken law. `items` are the moves to `state`, and then the move that was being played, if any. */
export class Failure<Move> {
  constructor(
    readonly breach: Broken,
    readonly items: readonly Move[],
    readonly movesToState: number,
    /** The legal moves before each item. */
    readonly choices: readonly (readonly Move[])[],
  ) {}
}

export function stepsTo<State, Move>(last: Visit<State, Move>): { move: Move; among: readonly Move[] }[] {
  const steps = [];
  for (let { from } = last; from; { from } = from.visit) steps.push({ move: from.move, among: from.visit.facts.moves });
  return steps.reverse();
}

/** Holds the states of a game that has just ended to what `minPlies` said of them. */
function checkMinPlies<State, Move>(beforeEnd: Visit<State, Move>): void {
  let plies = 1;
  for (let visit: typeof beforeEnd | undefined = beforeEnd; visit; visit = visit.from?.visit, plies++) {
    if (visit.facts.minPlies <= plies) continue;
    const promise = `minPlies(state) gave ${visit.facts.minPlies} only ${plies} of them ago`;
    throw new Broken('sound-bounds', `the game is over, but ${promise}\nState: ${asCode(visit.state)}`);
  }
}

/** How much of a move to check. Each is the one before and more: that a second play agrees, JSON, and all the rest. */
export type MoveChecks = 'play-twice' | 'through-json' | 'all-laws';

/** Plays through a probe, and throws a `Failure` with the moves so far where a law is broken. */
export interface Walker<State, Move> {
  begin(): Visit<State, Move>;
  advance(visit: Visit<State, Move>, move: Move, checks: MoveChecks): Visit<State, Move> | null;
  /** The visit one move on, for comparing keys. It holds the game to no law but those of `play`. */
  peek(visit: Visit<State, Move>, move: Move): Visit<State, Move> | null;
  /** Plays a move without looking at the state that it leads to. */
  tryMove(visit: Visit<State, Move>, move: Move): void;
}

export function createWalker<State, Move>(probe: Probe<State, Move>, start: State): Walker<State, Move> {
  function guard<Result>(from: Visit<State, Move>['from'], played: boolean, action: () => Result): Result {
    const move = snapshot(from?.move); // As it was before the game could change it.
    try {
      return action();
    } catch (error) {
      if (!(error instanceof Broken)) throw error;
      const steps = from ? [...stepsTo(from.visit), { move, among: from.visit.facts.moves }] : [];
      const [moves, choices] = [steps.map((step) => step.move), steps.map((step) => step.among)];
      throw new Failure(error, moves, played ? steps.length : steps.length - 1, choices);
    }
  }
  const tryMove = (visit: Visit<State, Move>, move: Move): void =>
    void guard({ visit, move }, false, () => probe.play(visit.state, move));

  return {
    begin() {
      const state = snapshot(start);
      return { state, depth: 0, facts: guard(undefined, true, () => probe.facts(state)) };
    },
    tryMove,
    peek(visit, move) {
      const from = { visit, move };
      const state = guard(from, false, () => probe.play(visit.state, move));
      return state === undefined ? null : { state, facts: probe.uncheckedFacts(state), depth: visit.depth + 1, from };
    },
    advance(visit, move, checks) {
      const from = { visit, move };
      const state = guard(from, false, () => {
        const next = probe.playAndCompare(visit.state, move);
        if (checks !== 'play-twice') probe.checkJson(visit.state, move);
        return next;
      });
      if (state === undefined) return null;
      const next = guard(from, true, () => {
        const facts = probe.facts(state);
        if (checks !== 'play-twice') probe.checkIllegal(state, facts.moves, [move, visit.facts.moves.at(-1) as Move]);
        if (facts.moves.length === 0) checkMinPlies(visit);
        return { state, facts, depth: visit.depth + 1, from };
      });
      // The last move of a game is always compared, since only it has a winner.
      if (checks !== 'all-laws' && next.facts.moves.length > 0) return next;
      try {
        guard(from, false, () => probe.checkDescriptions(visit.state, move, state));
      } catch (failure) {
        // A game's adapter may call its `play`, so a fault in that is the one to report.
        for (const each of next.facts.moves) tryMove(next, each);
        throw failure;
      }
      return next;
    },
  };
}
