// A built-in game's `forReferee` knows nothing of the functions that a derived game has replaced.
import type { RandomSource } from '../random/source';
import type { GameDescription } from '../saves/description';
import type { SavableGame } from '../saves/savable-game';
import { sameData } from '../validation/json';
import { isReplaced, type Capabilities, type Declaring } from './capabilities';
import { extendsState, isDerived, playsAsMade, refuseDerived } from './derived';
import { isOver, whyIllegal } from './legality';
import type { RefereeAdapter, RefereedGame } from './refereed-game';

type AnyAdapter = RefereeAdapter<unknown, unknown, unknown, unknown, unknown>;
type AnyRefereedGame = RefereedGame<unknown, unknown, unknown, unknown, unknown> & Declaring;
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
  const base = game.capabilities!.madeFor as unknown as DerivedGame;
  const inGame = (state: unknown): unknown => withoutSecret?.(base, state) ?? state;
  const followed: AnyAdapter = {
    ...adapter,
    description: describe(game, base, adapter),
    formerDescription: adapter.description,
    legalMoves: (state) => game.legalMoves(inGame(state)),
    whyIllegal: (state, move) => whyIllegal(game, inGame(state), move),
    isOver: (state) => isOver(game, inGame(state)),
    turn: (state) => (base.turn && game.turn ? game.turn(inGame(state)) : adapter.turn(state)),
    decodeMove: (data) => (isReplaced(game, 'codec') && game.codec ? game.codec : adapter).decodeMove(data),
    result: (state) => resultIn!(game, inGame(state)),
  };
  if (!withoutSecret) return { ...followed, start: () => game.start(), play: (state, move) => game.play(state, move) };
  // The game's functions draw from its own source, so they can only be compared with those that it was made with.
  return {
    ...followed,
    start: (entropy) =>
      !isReplaced(game, 'start') || extendsState(game.start(0), base.start(0))
        ? adapter.start(entropy)
        : refuseChange('start'),
    play: (state, move) => (playsAsMade(game, inGame(state), move) ? adapter.play(state, move) : refuseChange('play')),
  };
}

/** `game.forReferee(source)`, which also follows the functions of a derived game. */
export function adapterFor(game: AnyRefereedGame, source: RandomSource): AnyAdapter {
  const adapter = game.forReferee(source);
  if (!isDerived(game) || isReplaced(game, 'forReferee')) return adapter;
  const declared: AdapterCapabilities | undefined = adapter?.capabilities;
  return declared?.resultIn ? followDerived(game as unknown as DerivedGame, adapter, declared) : adapter;
}
