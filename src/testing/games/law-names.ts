/**
 * The laws of {@link checkGame}. A law about a function that the game lacks does not apply, and neither does
 * `survives-json` if the start is not plain JSON, or `sound-key` if the game has chance `outcomes`.
 *
 * @since 0.1.0
 */
export type GameLaw =
  | 'keeps-input'
  | 'pure'
  | 'plays-legal-moves'
  | 'valid-answer'
  | 'explains-illegal-moves'
  | 'survives-json'
  | 'sound-key'
  | 'sound-bounds'
  | 'sound-outcomes'
  | 'survives-codec'
  | 'referee-agrees';

export const GAME_LAWS: Readonly<Record<GameLaw, string>> = {
  'keeps-input': 'no function changes the state or the move that it is given',
  pure: 'the same state and move always give the same result',
  'plays-legal-moves': 'play gives a state for every move that legalMoves lists',
  'valid-answer':
    'legalMoves gives a list, turn a player, payoff a number, payoffs one for each player, a key text or a number, and minPlies a count',
  'explains-illegal-moves': 'whyIllegal gives null for a listed move, and text for any other',
  'survives-json': 'a state plays on the same after a JSON round trip',
  'sound-key': 'states with equal keys have the same turn and the same game tree',
  'sound-bounds': 'no payoff is beyond maxPayoff, and no game ends sooner than minPlies says',
  'sound-outcomes': 'the probabilities of the outcomes add up to 1, and what play gives is among them',
  'survives-codec': 'the codec writes a state as JSON, and reads back the same state and the same move',
  'referee-agrees': "the referee's adapter has the same moves, turns, next states and winner as its game",
};
