import { asCode } from '../laws';
import { snapshot } from '../snapshot';
import { Broken, type Facts, type Probe } from './game-laws';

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

/** How much of a move to check: only its result, also that a second play agrees, or also JSON and illegal moves. */
export type MoveChecks = 'play-once' | 'play-twice' | 'all-laws';

/** Plays through a probe, and throws a `Failure` with the moves so far where a law is broken. */
export interface Walker<State, Move> {
  begin(): Visit<State, Move>;
  advance(visit: Visit<State, Move>, move: Move, checks?: MoveChecks): Visit<State, Move> | null;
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
  return {
    begin() {
      const state = snapshot(start);
      return { state, depth: 0, facts: guard(undefined, true, () => probe.facts(state)) };
    },
    tryMove: (visit, move) => void guard({ visit, move }, false, () => probe.play(visit.state, move)),
    advance(visit, move, checks = 'play-once') {
      const from = { visit, move };
      const state = guard(from, false, () => {
        const next = (checks === 'play-once' ? probe.play : probe.playAndCompare)(visit.state, move);
        if (checks === 'all-laws') probe.checkJson(visit.state, move);
        return next;
      });
      if (state === undefined) return null;
      return guard(from, true, () => {
        const facts = probe.facts(state);
        if (checks === 'all-laws') probe.checkIllegal(state, facts.moves, [move, visit.facts.moves.at(-1) as Move]);
        if (facts.moves.length === 0) checkMinPlies(visit);
        return { state, facts, depth: visit.depth + 1, from };
      });
    },
  };
}
