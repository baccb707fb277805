// What a board is worth, when a network or the user says so in place of the built-in evaluation.
import type { Game2048 } from '../../2048/api';
import type { Board } from '../../2048/rules/board';
import { refuse } from '../../core/validation/checks';
import { Features, sumWeights } from '../learning/features';
import { checkNetwork, type NetworkData } from '../learning/network';
import type { SearchedRules } from '../searched-game';
import { CodedGame } from '../simulation/coded-game';
import type { Position } from '../simulation/coded-rules';

export interface Valuation {
  readonly game: CodedGame;
  /** Whether a value is the score that the game is expected to end with. Otherwise it has no unit. */
  readonly isInPoints: boolean;
  /** Of a position that has just slid. */
  valueOf(position: Position): number;
}

function networkValuation(rules: SearchedRules, { layout, entries }: NetworkData): Valuation {
  const game = new CodedGame(rules);
  const features = new Features(layout, game.coded);
  const places = new Int32Array(features.count);
  return {
    game,
    isInPoints: true,
    valueOf(position) {
      features.find(position, places, 0);
      return position.score + sumWeights(entries, places, 0, places.length);
    },
  };
}

function userValuation(rules: SearchedRules, evaluate: (board: Board) => number): Valuation {
  const game = new CodedGame(rules);
  return {
    game,
    isInPoints: false,
    valueOf(position) {
      const value = evaluate(game.coded.boardOf(position));
      return Number.isFinite(value)
        ? value
        : refuse('invalid-option', 'the result of evaluate', 'a finite number', value);
    },
  };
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
