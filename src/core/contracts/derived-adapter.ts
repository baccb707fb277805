// A built-in game's `forReferee` knows nothing of the functions that a derived game has replaced.
import type { RandomSource } from '../random/source';
import type { GameDescription } from '../saves/description';
import type { SavableGame } from '../saves/savable-game';
import { sameData } from '../validation/json';
import { isReplaced, type Capabilities, type Declaring } from './capabilities';
import { asMade, extendsState, isDerived, isOutdated, refuseDerived } from './derived';
import { isOver, notLegal, whyIllegal } from './legality';
import type { RefereeAdapter, RefereedGame } from './refereed-game';

type AnyAdapter = RefereeAdapter<unknown, unknown, unknown, unknown, unknown>;
type AnyRefereedGame = RefereedGame<unknown, unknown, unknown, unknown, unknown>;
type DerivedGame = SavableGame<unknown, unknown> & { start(seed?: number): unknown; turn?(state: unknown): number };

/** What the adapter of a built-in game declares, so that it can be made to follow a derived game. */
export interface AdapterCapabilities extends Capabilities {
  /** The result of a state, by the functions of `game`. */
  resultIn?(game: unknown, state: unknown): unknown;
  /** In a game with chance: the state with a position of the game's own random source in place of the referee's. */
  withoutSecret?(game: unknown, state: unknown): unknown;
}

function refuseChange(name: string): never {
  return refuseDerived(name, 'which the referee cannot play with its own random source', 'replace forReferee too');
}

/** The game's own description, with the rules that the adapter sets differently, such as the random source. */
function describe(game: DerivedGame, base: DerivedGame, adapter: AnyAdapter): GameDescription {
  const ownRules = Object.entries(adapter.description.rules).filter(
    ([name, rule]) => !sameData(rule, base.description.rules[name]),
  );
  return { ...game.description, rules: { ...game.description.rules, ...Object.fromEntries(ownRules) } };
}

function followDerived(
  game: DerivedGame,
  adapter: AnyAdapter,
  { resultIn, withoutSecret }: AdapterCapabilities,
): AnyAdapter {
  const base = asMade(game);
  const inGame = (state: unknown): unknown => withoutSecret?.(base, state) ?? state;
  // A listed move may be refused by a replaced `whyIllegal`, or ignored by a replaced `play`. A match must still end.
  const mayIgnore = withoutSecret !== undefined && isOutdated(game, 'legalMoves', 'play');
  const refusesMore = mayIgnore || isReplaced(game, 'whyIllegal');
  function whyRefused(given: unknown, move: unknown): string | null {
    const state = inGame(given);
    return whyIllegal(game, state, move) ?? (mayIgnore && game.play(state, move) === state ? notLegal(move) : null);
  }
  const followed: AnyAdapter = {
    ...adapter,
    description: describe(game, base, adapter),
    formerDescription: adapter.description,
    legalMoves: (state) =>
      game.legalMoves(inGame(state)).filter((move) => !refusesMore || whyRefused(state, move) === null),
    whyIllegal: whyRefused,
    isOver: (state) =>
      isOver(game, inGame(state)) ||
      (refusesMore && game.legalMoves(inGame(state)).every((move) => whyRefused(state, move) !== null)),
    turn: (state) => (base.turn && game.turn ? game.turn(inGame(state)) : adapter.turn(state)),
    decodeMove: (data) => (isReplaced(game, 'codec') && game.codec ? game.codec : adapter).decodeMove(data),
    result: (state) => resultIn!(game, inGame(state)),
  };
  if (!withoutSecret) return { ...followed, start: () => game.start(), play: (state, move) => game.play(state, move) };
  // The game's functions draw from its own source, so they can only be compared with those that it was made with.
  function withOwnFields(name: 'start' | 'play', call: (each: DerivedGame) => unknown, refereed: unknown): unknown {
    if (!isReplaced(game, name)) return refereed;
    const derived = call(game);
    return extendsState(derived, call(base)) ? { ...(derived as object), ...(refereed as object) } : refuseChange(name);
  }
  return {
    ...followed,
    start: (entropy) => withOwnFields('start', (each) => each.start(0), adapter.start(entropy)),
    play: (state, move) => withOwnFields('play', (each) => each.play(inGame(state), move), adapter.play(state, move)),
  };
}

/** `game.forReferee(source)`, which also follows the functions of a derived game. */
export function adapterFor(game: AnyRefereedGame, source: RandomSource): AnyAdapter {
  const adapter = game.forReferee(source);
  if (!isDerived(game) || isReplaced(game, 'forReferee')) return adapter;
  const declared = (adapter as Declaring<AdapterCapabilities> | undefined)?.capabilities;
  return declared?.resultIn ? followDerived(game as unknown as DerivedGame, adapter, declared) : adapter;
}
