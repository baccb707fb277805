// An answer is played through the real game before it is given, since a key or a compact form may be false.
import { isOver, whyIllegal } from '../../core/contracts/legality';
import type { Line } from '../../core/contracts/two-player-game';
import type { Work } from '../budget';
import { Fingerprint } from '../game/fingerprint';
import { refuseLine, type Place } from '../game/searched-game';
import { DRAW, endingPly, nextScore, winnerOf, type Score } from '../score';
import type { Problem } from './problem';

/**
 * How a game ends.
 *
 * @since 0.1.0
 */
export interface GameResult {
  /** `null` for a draw. */
  readonly winner: 0 | 1 | null;
  /** The payoff at the end, from player 0's point of view. */
  readonly payoff: number;
  /** The moves until the end, of both players together. */
  readonly plies: number;
}

/** Moves that lead to equal keys share one search. Among the first this many, each still has its own line played. */
export const PLAYED_TWINS = 256;

function whyNotPlayable<State, Move>(problem: Problem<State, Move>, state: State, move: Move): string | null {
  const reason = whyIllegal(problem.game, state, move);
  if (reason === null || problem.game.whyIllegal) return reason;
  // A move need not be plain data.
  const { hash } = new Fingerprint(move);
  return problem.ownMoves(state).some((legal) => new Fingerprint(legal).hash === hash) ? null : reason;
}

/** What a search has found out about a state. */
interface Claim {
  /** The first moves, as far as the search has kept them. */
  readonly line: Line | undefined;
  /** The score that further moves have to keep. */
  readonly score: Score;
  /** Whether an ending bears the claim out. A claim that is only an estimate has none. */
  readonly isMetBy: ((payoff: number, ply: number) => boolean) | undefined;
}

/**
 * Plays a claim's line to the end of the game or the horizon. Where the table cut the line short it is searched on, so
 * no move comes from a state that merely has the same key.
 */
function* follow<State, Move>(
  problem: Problem<State, Move>,
  start: Place<State>,
  startPly: number,
  { line, score, isMetBy }: Claim,
): Work<Move[]> {
  const { engine, checked, real, isCompact } = problem;
  const moves: Move[] = [];
  let { state, searched } = start;
  let ply = startPly;
  let payoff: number | undefined;
  for (; ply < engine.horizon; ply++) {
    if (line === undefined) {
      const found = yield* engine.score(searched, ply, nextScore(score, -1), nextScore(score, 1));
      // A score without a line is that of a finished game, or of a draw by repetition.
      if (found.line === undefined && !isCompact) payoff = found.value;
      if ((line = found.line) === undefined) break;
    }
    engine.passThrough(searched, ply);
    const move = problem.decodeMove(state, line.move);
    moves.push(move);
    const reason = isCompact ? whyNotPlayable(problem, state, move) : null;
    if (reason !== null) refuseLine(problem.game, moves, `its last move is illegal (${reason})`);
    if (isMetBy) real.changes.watchNext();
    state = real.play(state, move) as State;
    searched = isCompact ? checked.play(searched, line.move) : state;
    line = line.rest;
    if (isCompact) yield 0;
  }
  if (!isMetBy) return moves;
  payoff ??= isOver(problem.game, state) ? real.payoff(state) : undefined;
  if (payoff !== undefined && isMetBy(payoff, ply)) return moves;
  // At the horizon, a move that merely looks like a draw ties with one that is proven to be.
  if (payoff === undefined && ply === engine.horizon && isMetBy(0, ply)) return moves;
  const ending = payoff === undefined ? 'the game goes on after it' : `it ends otherwise, with payoff ${payoff}`;
  return refuseLine(problem.game, moves, ending);
}

/** The caller's moves from `start` that achieve its exact `score`. If that is proven, they must end the game so. */
export function lineTo<State, Move>(
  problem: Problem<State, Move>,
  start: Place<State>,
  startPly: number,
  score: Score,
): Work<Move[]> {
  const isWin = winnerOf(score) !== null;
  const isMetBy = (payoff: number, ply: number): boolean =>
    payoff === score.value && (!isWin || ply === endingPly(score.rank));
  const isProven = isWin || problem.isExact(score);
  return follow(problem, start, startPly, { line: score.line, score, isMetBy: isProven ? isMetBy : undefined });
}

/** How the game ends by way of a child of the root, which has this proven score. */
export function* resultVia<State, Move>(
  problem: Problem<State, Move>,
  child: Place<State>,
  score: Score,
): Work<GameResult> {
  const line = yield* lineTo(problem, child, 1, score);
  return { winner: winnerOf(score), payoff: score.value, plies: 1 + line.length };
}

/** The caller's moves from the root, by which `winner` wins in any way, or the game is drawn. */
export function lineToWinner<State, Move>(
  problem: Problem<State, Move>,
  root: Place<State>,
  winner: 0 | 1 | null,
  line: Line | undefined,
): Work<Move[]> {
  const isMetBy = (payoff: number): boolean => (payoff > 0 ? 0 : payoff < 0 ? 1 : null) === winner;
  return follow(problem, root, 0, { line, score: DRAW, isMetBy });
}
