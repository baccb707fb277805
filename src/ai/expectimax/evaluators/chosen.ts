// The evaluators that a player's options can ask for, in place of the built-in one.
import type { Game2048 } from '../../../2048/api';
import type { Engine } from '../../../2048/engine/engine';
import { generalEngine } from '../../../2048/engine/extended-engine';
import type { Board } from '../../../2048/rules/board';
import type { PlainRules } from '../../../2048/rules/plain-rules';
import { refuse } from '../../../core/validation/checks';
import { BoardKeys } from '../../learning/board-keys';
import { checkNetwork, weightsOf, type NetworkData } from '../../learning/network';
import { KEY_WORDS } from '../../learning/weights/plain';
import type { Evaluator, Setup } from '../contracts';

/** A network's weights can add up to less than 0. That counts as just above a lost game, so that a loss wins no tie. */
const HARDLY_ANY_POINTS = 2 ** -20;
/** A network's slide is dropped if it promises this share fewer points than the best one. */
const DROPPED_SHARE = 0.002;

/** A larger result of `evaluate` counts as this, which leaves room for a win or a loss to count more. */
const MAX_VALUE = 1e300;
/** An ending counts this many times the largest result of `evaluate` in the shallower searches. */
const ENDING_WEIGHT = 1000;
/** An ending has to count at least this many times any result, or the search is made again. */
const LEAST_ENDING_WEIGHT = 100;

/** A network plays for points, as if the game went on after a win. */
export function networkSetup(rules: PlainRules, network: NetworkData): Setup {
  const [keys, weights, key] = [new BoardKeys(rules, network.layout), weightsOf(network), new Int32Array(KEY_WORDS)];
  const evaluator: Evaluator = {
    isInPoints: true,
    isSlow: false,
    loss: 0,
    floor: -Infinity,
    valueOf(position) {
      if (position.movesLeft === 0) return 0;
      keys.write(position, key, 0);
      const points = weights.sum(key, 0);
      return points < 0 ? HARDLY_ANY_POINTS : points;
    },
    cutoff: (highest) => highest - DROPPED_SHARE * Math.abs(highest),
  };
  return { engine: keys.engine, evaluatorAt: () => evaluator };
}

function userEvaluator(engine: Engine, evaluate: (board: Board) => number): Evaluator {
  let largest = 0;
  const evaluator = {
    isInPoints: false,
    isSlow: true,
    loss: -ENDING_WEIGHT,
    floor: -Infinity,
    valueOf(position) {
      const result = evaluate(engine.boardOf(position));
      if (!Number.isFinite(result)) refuse('invalid-option', 'the result of evaluate', 'a finite number', result);
      const value = Math.max(-MAX_VALUE, Math.min(MAX_VALUE, result));
      largest = Math.max(largest, Math.abs(value));
      return value;
    },
    win: (ply): number => -evaluator.loss / ply,
    cutoff: () => -Infinity,
    rescale(): boolean {
      const wasTooSmall = -evaluator.loss < LEAST_ENDING_WEIGHT * largest;
      evaluator.loss = -ENDING_WEIGHT * (largest || 1);
      return wasTooSmall;
    },
  } satisfies Evaluator;
  return evaluator;
}

/** `undefined` if the options ask for none. */
export function chosenSetup(
  game: Game2048,
  rules: PlainRules,
  { network, evaluate }: { network?: unknown; evaluate?: (board: Board) => number },
): Setup | undefined {
  if (evaluate === undefined)
    return network === undefined ? undefined : networkSetup(rules, checkNetwork(game, network));
  if (network !== undefined) refuse('invalid-option', 'evaluate', 'left out when a network is given', evaluate);
  if (typeof evaluate !== 'function') refuse('invalid-option', 'evaluate', 'a function', evaluate);
  const engine = generalEngine(rules);
  return { engine, evaluatorAt: () => userEvaluator(engine, evaluate) };
}
