// What a board is worth, when a network or the user says so in place of the built-in evaluation.
import type { Game2048 } from '../../2048/api';
import type { Board } from '../../2048/rules/board';
import { refuse } from '../../core/validation/checks';
import { checkNetwork, type NetworkData } from '../learning/network';
import { SlideValues } from '../learning/slide-values';
import type { SearchedRules } from '../searched-game';
import { CodedGame } from '../simulation/coded-game';
import type { Position } from '../simulation/coded-rules';

/** A larger result of `evaluate` counts as this, which leaves room for a win or a loss to count more. */
const MAX_VALUE = 1e300;
/** Just above the 0 points to come of a lost game, so that a loss does not win a tie. */
const HARDLY_ANY_POINTS = 2 ** -20;

export interface Valuation {
  readonly game: CodedGame;
  /** Whether a value is the score that the game is expected to end with. Otherwise it has no unit. */
  readonly isInPoints: boolean;
  /** Of a position that has just slid. */
  valueOf(position: Position): number;
  /** A network writes the value of the slide in each of `DIRECTIONS`: `-Infinity` for one that moves nothing. */
  valueSlides?(position: Position, values: Float64Array): void;
}

/** A network's weights can add up to less than 0, and a player that believed them would prefer to lose. */
function notBelow(score: number, value: number): number {
  return value < score && value !== -Infinity ? score + HARDLY_ANY_POINTS : value;
}

function networkValuation(rules: SearchedRules, network: NetworkData): Valuation {
  const slides = new SlideValues(rules, network);
  return {
    game: slides.game,
    isInPoints: true,
    valueOf: (position) => notBelow(position.score, slides.valueOf(position)),
    valueSlides(position, values) {
      slides.valueSlides(position, values);
      for (let direction = 0; direction < 4; direction++)
        values[direction] = notBelow(slides.scores[direction]!, values[direction]!);
    },
  };
}

function userValuation(rules: SearchedRules, evaluate: (board: Board) => number): Valuation {
  const game = new CodedGame(rules);
  function valueOf(position: Position): number {
    const value = evaluate(game.coded.boardOf(position));
    return Number.isFinite(value)
      ? Math.max(-MAX_VALUE, Math.min(MAX_VALUE, value))
      : refuse('invalid-option', 'the result of evaluate', 'a finite number', value);
  }
  return { game, isInPoints: false, valueOf };
}

/** `undefined` if the options ask for the built-in evaluation. */
export function valuationOf(
  game: Game2048,
  rules: SearchedRules,
  { network, evaluate }: { network?: unknown; evaluate?: (board: Board) => number },
): Valuation | undefined {
  if (evaluate === undefined)
    return network === undefined ? undefined : networkValuation(rules, checkNetwork(game, network));
  if (network !== undefined) refuse('invalid-option', 'evaluate', 'left out when a network is given', evaluate);
  if (typeof evaluate !== 'function') refuse('invalid-option', 'evaluate', 'a function', evaluate);
  return userValuation(rules, evaluate);
}
