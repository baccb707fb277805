import type { Game } from '../../core/contracts/game';
import type { GameLike } from '../../core/contracts/game-like';
import { checkWalk, type WalkOptions } from '../arbitraries/walks';
import { asCode, pick, startRun, tryCall, type Check, type CheckOptions, type Run } from '../laws';
import { shrink } from '../shrink';
import { same } from '../../core/validation/same';
import { createProbe } from './game-laws';
import { GAME_LAWS, type GameLaw } from './law-names';
import { findClash, type Clash, type KeyName } from './key-law';
import { createWalker, Failure, stepsTo, type Visit, type Walker } from './walker';

/**
 * The options of {@link checkGame}.
 *
 * @since 0.1.0
 */
export interface GameCheckOptions extends CheckOptions<GameLaw>, WalkOptions {}

const CHECK: Check<GameLaw> = {
  call: 'checkGame(game, start',
  laws: GAME_LAWS,
  optional: ['survives-json'],
  optionNames: ['maxMoves'],
};

/** For each run, how many moves the search of the opening plays. */
const OPENING_MOVES = 6;
/** How many of the opening's moves are held to the costliest laws too. */
const FULLY_CHECKED_MOVES = 50;
/** How many moves a random game also tries, and a shrink also considers, at each state. */
const SIDE_MOVES = 4;

/** Breadth first, so that a fault near the start is found with the fewest moves. */
function* opening<State, Move>(
  walker: Walker<State, Move>,
  budget: number,
  maxMoves: number,
): Generator<Visit<State, Move>> {
  const queue = [walker.begin()];
  const seen = new Set<string>();
  yield queue[0]!;
  for (const visit of queue) {
    const text = asCode(visit.state, Infinity);
    if (visit.depth === maxMoves || seen.has(text)) continue;
    seen.add(text);
    for (const move of visit.facts.moves) {
      if (budget-- === 0) return;
      const next = walker.advance(visit, move, queue.length < FULLY_CHECKED_MOVES ? 'all-laws' : 'through-json');
      if (!next) continue;
      queue.push(next);
      yield next;
    }
  }
}

function* randomGame<State, Move>(
  walker: Walker<State, Move>,
  { random }: Run<GameLaw>,
  maxMoves: number,
): Generator<Visit<State, Move>> {
  let visit: Visit<State, Move> | null = walker.begin();
  while (visit && visit.depth < maxMoves && visit.facts.moves.length > 0) {
    const moves: readonly Move[] = visit.facts.moves;
    const others = moves.length <= SIDE_MOVES ? moves : Array.from({ length: SIDE_MOVES }, () => pick(random, moves));
    for (const move of others) walker.tryMove(visit, move);
    // A state may grow with the game, so the costliest laws are tried less often the longer it gets.
    const move = pick(random, moves);
    const rarity: number = random.integer(visit.depth + 4);
    visit = walker.advance(visit, move, rarity < 1 ? 'all-laws' : rarity < 4 ? 'through-json' : 'play-twice');
    if (visit) yield visit;
  }
}

/** Plays those of the moves that are still legal. */
function replay<State, Move>(walker: Walker<State, Move>, moves: readonly Move[]): Visit<State, Move> {
  return moves.reduce((visit, wanted) => {
    const index = visit.facts.moves.findIndex((legal) => same(legal, wanted));
    return (index >= 0 && walker.advance(visit, visit.facts.moves[index] as Move, 'all-laws')) || visit;
  }, walker.begin());
}

function shorten<State, Move>(walker: Walker<State, Move>, failure: Failure<Move>): Failure<Move> {
  return shrink<Move, Failure<Move>>(
    failure,
    ({ choices }, index) => [...choices[index]!.slice(0, SIDE_MOVES), ...choices[index]!.slice(SIDE_MOVES).slice(-1)],
    (moves, best) => {
      const { value } = tryCall(() => replay(walker, moves));
      const better = value instanceof Failure && value.items.length < best.items.length;
      return better && value.breach.law === best.breach.law ? value : null;
    },
  );
}

function place(moves: readonly unknown[]): string {
  if (moves.length === 0) return 'at the start';
  return `after the move${moves.length > 1 ? 's' : ''} ${asCode(moves, Infinity)}`;
}

function describeClash<State, Move>({ first, second, difference }: Clash<State, Move>, name: KeyName): string {
  const [here, there] = [first, second].map((visit) => place(stepsTo(visit).map(({ move }) => move)));
  const what = `the states ${here} and ${there} share the ${name} ${asCode(first.facts[name])}, but ${difference}`;
  return `${what}\nFirst: ${asCode(first.state)}\nSecond: ${asCode(second.state)}`;
}

/**
 * Tests any game for the laws that histories, replays, search and the referee rely on. It tries the opening moves
 * breadth first, and then plays `numRuns` random games. It also tests the optional members that the game has:
 * `whyIllegal`, `payoff` or `payoffs`, those that speed up a search, `outcomes`, `codec` and the referee's adapter.
 *
 * @param game - The game.
 * @param start - The state to play from. It is neither changed nor frozen.
 * @param options - Laws to skip, the seed, the number of games and their greatest length.
 * @throws An `Error` that names the broken law and a short list of moves that leads to it. `invalid-option` for an
 * invalid game or option, `invalid-state` if `start` is missing, `limit-exceeded` for an option past its limit.
 * @example
 * ```ts
 * import { checkGame } from 'tilemerge/testing';
 *
 * const countdown = {
 *   legalMoves: (left: number) => [1, 2].filter((take) => take <= left),
 *   play: (left: number, take: number) => left - take,
 * };
 * checkGame(countdown, 10);
 * checkGame({ ...countdown, play: () => Math.random() }, 10); // throws: breaks the law "pure"
 * ```
 * @see [The laws](../../../docs/property-testing.md#checkgame)
 * @since 0.1.0
 */
export function checkGame<State, Move>(
  game: GameLike<State, Move>,
  start: NoInfer<State>,
  options: GameCheckOptions = {},
): void {
  const run = startRun(CHECK, 'The game', options);
  const maxMoves = checkWalk(game, start, options);
  const walker = createWalker(createProbe(game as Game<State, Move>, start, run.applies), start);
  try {
    const keyed: Visit<State, Move>[] = [];
    const games = Array.from({ length: run.numRuns }, () => randomGame(walker, run, maxMoves));
    for (const visits of [opening(walker, OPENING_MOVES * run.numRuns, maxMoves), ...games]) {
      for (const visit of visits) if ((visit.facts.key ?? visit.facts.symmetricKey) !== undefined) keyed.push(visit);
    }
    // With chance, equal keys promise only equal odds, and `play` shows one draw.
    const checksKeys = run.applies('sound-key') && (game as { outcomes?: unknown }).outcomes === undefined;
    for (const name of checksKeys ? (['key', 'symmetricKey'] as const) : []) {
      const clash = findClash(keyed, name, walker.peek, run.random, run.numRuns);
      if (clash) run.fail({ law: 'sound-key', detail: describeClash(clash, name) });
    }
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    const { breach, items, movesToState } = shorten(walker, error as Failure<Move>);
    run.fail({ ...breach, detail: `${place(items.slice(0, movesToState))}, ${breach.detail}` });
  }
}
