import type { Game2048 } from '../../2048/api';
import type { ChanceGame, Outcome } from '../../core/contracts/chance-game';
import { isInherited, replacedIn, withoutLapsed } from '../../core/contracts/copies';
import type { Game } from '../../core/contracts/game';
import { isOver, whyIllegal } from '../../core/contracts/legality';
import type { RefereeAdapter, RefereedGame } from '../../core/contracts/refereed-game';
import type { TwoPlayerGame } from '../../core/contracts/two-player-game';
import { defaultRandomSource } from '../../core/random/xoroshiro';
import type { Codec, SavableGame } from '../../core/saves/savable-game';
import { isRecord } from '../../core/validation/checks';
import { isPastLimit, TilemergeError } from '../../core/validation/errors';
import { sameData } from '../../core/validation/json';
import { asCode, describeAnswer, tryCall } from '../laws';
import { same } from '../../core/validation/same';
import type { GameLaw } from './law-names';

// Outcomes, a codec and a referee's adapter each describe a game a second time. These laws compare the two.

/** Says how a description disagrees with a move and the state that `play` made of it, or gives `null`. */
type Comparison<State, Move> = (state: State, move: Move, next: State) => string | null;

type FullGame<State, Move> = Game<State, Move> &
  Partial<TwoPlayerGame<State, Move> & Pick<ChanceGame<State, Move>, 'outcomes'> & SavableGame<State, Move>> &
  Partial<RefereedGame<State, Move, unknown, unknown, unknown>>;

/** The moves of a state that are put to an adapter one by one. */
const ASKED_MOVES = 4;
/** After a longer list of outcomes some moves go unchecked, so that this many is the most on average. */
const OUTCOMES_PER_MOVE = 100;
/** A list that is past a limit may take long to refuse, so each refusal is followed by a longer pause. */
const PAUSE_GROWTH = 16;

/** Those of the outcomes that `next` may be. A field that no outcome changes, such as the generator, may differ. */
function outcomesLike(
  next: unknown,
  before: unknown,
  outcomes: readonly unknown[],
  all = outcomes,
): readonly unknown[] {
  if (![next, before, ...all].every(isRecord)) return outcomes.filter((outcome) => same(outcome, next));
  const field = (value: unknown, name: string): unknown => (value as Record<string, unknown>)[name];
  return Object.keys(next as object).reduce((left, name) => {
    const values = all.map((outcome) => field(outcome, name));
    if (values.every((value) => value === undefined || same(value, field(before, name)))) return left;
    const like = outcomesLike(
      field(next, name),
      field(before, name),
      left.map((outcome) => field(outcome, name)),
      values,
    );
    return left.filter((outcome) => like.includes(field(outcome, name)));
  }, outcomes);
}

function compareOutcomes<State, Move>(game: FullGame<State, Move>): Comparison<State, Move> {
  let movesToSkip = 0;
  let refusals = 0;
  return (state, move, next) => {
    if (movesToSkip-- > 0) return null;
    const listed = tryCall(() => game.outcomes!(state, move));
    if (isPastLimit(listed.value)) movesToSkip = PAUSE_GROWTH ** refusals++;
    else if (Array.isArray(listed.value)) movesToSkip = Math.floor(listed.value.length / OUTCOMES_PER_MOVE);
    // 2048 has `outcomes` even where its policy or its size allows no list.
    const { spawnPolicy } = (game as Partial<Game2048>).options ?? {};
    if (listed.threw && (isPastLimit(listed.value) || (spawnPolicy && !withoutLapsed(spawnPolicy).outcomes)))
      return null;
    const outcomes = listed.value as Outcome<State>[];
    const isOutcome = (item: unknown): boolean =>
      isRecord(item) && 'state' in item && (item.probability as number) >= 0;
    if (listed.threw || !Array.isArray(outcomes) || !outcomes.every(isOutcome))
      return `outcomes ${describeAnswer(listed)}`;
    const total = outcomes.reduce((sum, { probability }) => sum + probability, 0);
    if (!(Math.abs(total - 1) <= 1e-9)) return `the probabilities of the outcomes add up to ${total}`;
    const possible = outcomes.filter(({ probability }) => probability > 0).map((outcome) => outcome.state);
    const isListed =
      outcomesLike(next, state, possible).length > 0 ||
      possible.some((other) => game.key && game.key(other) === game.key(next));
    return isListed ? null : `play gave ${asCode(next)}, which is not among the outcomes`;
  };
}

function compareCodec<State, Move>(codec: Codec<State, Move>): Comparison<State, Move> {
  return (_, move, next) => {
    const text = JSON.stringify(codec.encodeState(next));
    const loaded = codec.decodeState(JSON.parse(text));
    if (!same(loaded, next))
      return `the state ${asCode(next)} is written as ${asCode(JSON.parse(text))}, and read back as ${asCode(loaded)}`;
    const decoded = codec.decodeMove(JSON.parse(JSON.stringify(codec.decodeMove(move))));
    return same(decoded, move) ? null : `decodeMove gave ${asCode(decoded)}`;
  };
}

function compareAdapter<State, Move>(game: FullGame<State, Move>): Comparison<State, Move> {
  let usedSource = false;
  const noting =
    <Given, Result>(call: (given: Given) => Result) =>
    (given: Given): Result => ((usedSource = true), call(given));
  const source = {
    ...defaultRandomSource,
    name: 'checked',
    next: noting(defaultRandomSource.next),
    isPosition: noting(defaultRandomSource.isPosition!),
  };
  let made: RefereeAdapter<State, Move, unknown, unknown, unknown> | undefined;

  function* answers(state: State, move: Move, next: State): Generator<[call: string, adapter: unknown, game: unknown]> {
    const adapter = (made ??= game.forReferee!(source));
    const moves = game.legalMoves(next);
    const listed = adapter.legalMoves(next);
    const isSameSet =
      listed.length === moves.length &&
      (sameData(listed, moves) || moves.every((each) => listed.some((other) => same(each, other))));
    yield ['legalMoves(next state)', isSameSet ? moves : listed, moves];
    yield ['isOver(next state)', isOver(adapter, next), moves.length === 0];
    for (const asked of [move, ...moves.slice(0, ASKED_MOVES)]) {
      yield [
        `whether ${asCode(asked)} is legal next`,
        whyIllegal(adapter, next, asked) === null,
        moves.some((each) => same(each, asked)),
      ];
    }
    yield ['decodeMove(move)', adapter.decodeMove(move), move];
    if (game.turn && moves.length > 0) yield ['turn(next state)', adapter.turn(next), game.turn(next)];
    const result = moves.length === 0 && game.payoff && adapter.result(next);
    if (isRecord(result) && [0, 1, null].includes(result.winner as number)) {
      const payoff = game.payoff!(next);
      yield ['the winner', result.winner, payoff > 0 ? 0 : payoff < 0 ? 1 : null];
    }
    // An adapter that draws from the referee's source may come to another state than the game does from its own.
    usedSource = false;
    const played = tryCall(() => adapter.play(state, move));
    if (!usedSource) yield ['play(state, move)', played.value, next];
    else if (!played.threw && game.outcomes && !same(played.value, next)) {
      const isPossible = (result: State): boolean => compareOutcomes(game)(state, move, result) === null;
      if (!isPossible(played.value as State) && isPossible(next)) yield ['play(state, move)', played.value, next];
    }
  }

  return (state, move, next) => {
    for (const [call, ofAdapter, ofGame] of answers(state, move, next)) {
      if (!same(ofAdapter, ofGame))
        return `for ${call} the adapter gave ${asCode(ofAdapter)}, but the game ${asCode(ofGame)}`;
    }
    return null;
  };
}

/** The comparisons that apply to a game. */
export function comparisonsFor<State, Move>(
  game: FullGame<State, Move>,
  start: State,
): [GameLaw, Comparison<State, Move>][] {
  const comparisons: [GameLaw, Comparison<State, Move>][] = [];
  if (typeof game.outcomes === 'function') comparisons.push(['sound-outcomes', compareOutcomes(game)]);
  const { codec } = game;
  // A start that was put together by hand may be one that the codec rightly refuses.
  const refusal = tryCall(() => codec?.encodeState(start)).value;
  if (codec && !(refusal instanceof TilemergeError && refusal.code === 'invalid-state'))
    comparisons.push(['survives-codec', compareCodec(codec)]);
  const isRefused = isInherited(game, 'forReferee') && replacedIn(game) !== undefined;
  if (typeof game.forReferee === 'function' && !isRefused) comparisons.push(['referee-agrees', compareAdapter(game)]);
  return comparisons;
}
