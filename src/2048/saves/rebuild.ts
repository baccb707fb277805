import { defaultRandomSource } from '../../core/random/xoroshiro';
import {
  byName,
  checkRebuilt,
  rebuildStrategy,
  rulesOf,
  type GameDescription,
  type StrategyMakers,
} from '../../core/saves/description';
import { checkSave, parseSave } from '../../core/saves/save';
import { checkInteger, checkList, checkOptions, isRecord, refuse } from '../../core/validation/checks';
import type { Game2048 } from '../api';
import { create2048 } from '../game';
import type { Geometry } from '../geometry/geometry';
import type { Options2048 } from '../options';
import { cellAt, checkSize, type Tile } from '../rules/board';
import { bagSpawn } from '../strategies/bag-spawn';
import type { Goal, MergeRule, SpawnPolicy } from '../strategies/contracts';
import { cappedMerge, classicMerge, fibonacciMerge, threesMerge } from '../strategies/merge-rules';
import { scoreGoal, threesScore } from '../strategies/score-rules';
import { oneStepSlide, tripleSlide } from '../strategies/slide-rules';
import { edgeSpawn, scriptedSpawn, weightedSpawn } from '../strategies/spawn-policies';
import type { VariantDescription } from '../variants/description';
import { asDuel } from '../variants/duel';
import type { PowerUps } from '../variants/power-up-moves';
import { withPowerUps } from '../variants/power-ups';
import { isOriginalSave, originalSide } from './original-save';

/** A missing parameter becomes `null`, so that it is refused and no default stands in for it. */
function parameter<Value>(parameters: unknown, name: string): Value {
  return ((isRecord(parameters) ? parameters[name] : undefined) ?? null) as Value;
}

const mergeRules: StrategyMakers<MergeRule> = {
  classic: () => classicMerge,
  fibonacci: () => fibonacciMerge,
  capped: (parameters) => cappedMerge(parameter(parameters, 'cap')),
  'tilemerge/threes': () => threesMerge,
};

const spawnPolicies: StrategyMakers<SpawnPolicy> = {
  weighted: (parameters) => weightedSpawn(parameter(parameters, 'weights')),
  edge: (parameters) => edgeSpawn(parameter(parameters, 'weights')),
  scripted: (parameters) => scriptedSpawn(parameter<Tile[]>(parameters, 'script')),
  'tilemerge/bag': (parameters) => bagSpawn(parameters),
};

const goals: StrategyMakers<Goal> = {
  'tilemerge/score': (parameters) => scoreGoal(parameter(parameters, 'points')),
};

const STRATEGIES = [
  'mergeRule',
  'slideRule',
  'scoreRule',
  'effectRule',
  'goal',
  'spawnPolicy',
  'randomSource',
  'geometry',
];

/** A description holds all the lines of a geometry, so any can be made again. */
function rebuildGeometry(described: unknown, givenSize: unknown): Geometry<string> {
  if (!isRecord(described)) refuse('invalid-option', 'geometry', '{ name, directions, lines }', described);
  const size = checkSize('size', givenSize);
  const toCell = (field: string, cell: unknown): unknown =>
    cellAt(checkInteger(field, cell, 0, size.rows * size.columns - 1), size);
  const lines = checkList('geometry.lines', described.lines, (field, ofDirection) =>
    checkList(field, ofDirection, (at, line) => checkList(at, line, toCell)),
  );
  const directions = checkList('geometry.directions', described.directions, (field, name) =>
    typeof name === 'string' ? name : refuse('invalid-option', field, 'a name', name),
  );
  return {
    name: described.name as string,
    size,
    lines: Object.fromEntries(directions.map((name, index) => [name, lines[index] as never])),
  };
}

/**
 * Makes a game with a geometry or power-ups, or a duel, from its description or its save. A game's `description` tells
 * TypeScript which kind it is. For text, name the kind.
 *
 * @typeParam Rebuilt - The kind of game.
 * @param source - A game's `description`, or the text of a save, a saved history or a replay.
 * @param strategies - Any strategies of your own that the game uses. A geometry need not be given.
 * @throws What it throws for any other game.
 * @example
 * ```ts
 * import { asDuel, create2048, rebuild2048, type Duel } from 'tilemerge/2048';
 *
 * const game = create2048();
 * const duel = asDuel(game);
 * const text = duel.save(duel.start(game.start()));
 * rebuild2048<Duel>(text).load(text).turn; // => 0
 * ```
 * @since 0.3.0
 */
export function rebuild2048<Rebuilt = Game2048>(
  source: VariantDescription<Rebuilt> | string,
  strategies?: Pick<
    Options2048<string>,
    'mergeRule' | 'slideRule' | 'scoreRule' | 'effectRule' | 'goal' | 'spawnPolicy' | 'randomSource' | 'geometry'
  >,
): NoInfer<Rebuilt>;
/**
 * Makes the game that a description or a save belongs to. Use it to open a save whose rules you do not know, or to
 * rebuild a game in a worker.
 *
 * @param source - A game's `description`, or the text of a save (the original web game's too), a saved history or a
 * replay.
 * @param strategies - Any strategies of your own that the game uses. A geometry need not be given.
 * @throws `invalid-option` if the rules are not those of 2048 or name a strategy that is neither built in nor given,
 * `invalid-save` for text that is no save, `limit-exceeded` if the input is too large.
 * @example
 * ```ts
 * import { create2048, presets, rebuild2048 } from 'tilemerge/2048';
 *
 * const game = create2048({ ...presets.fibonacci, size: 5 });
 * const text = game.save(game.start(7));
 * rebuild2048(text).load(text); // => game.start(7)
 * ```
 * @since 0.1.0
 */
export function rebuild2048(
  source: GameDescription | string,
  strategies?: Pick<
    Options2048<string>,
    'mergeRule' | 'slideRule' | 'scoreRule' | 'effectRule' | 'goal' | 'spawnPolicy' | 'randomSource' | 'geometry'
  >,
): Game2048;
export function rebuild2048(source: GameDescription | string, strategies: Options2048<string> = {}): unknown {
  checkOptions(strategies, STRATEGIES, 'strategies');
  let description: unknown = source;
  if (typeof source === 'string') {
    const save = parseSave(source);
    if (isOriginalSave(save)) return create2048({ ...strategies, size: originalSide(save) });
    description = checkSave(save);
  }
  const rules = rulesOf(description, '2048');
  const { size, target, maxMoves, afterWin, startTiles, spawnsPerMove, walls } = rules as Options2048;
  const optional = <Made>(field: string, makers: StrategyMakers<Made>, given?: Made): Made | undefined =>
    rules[field] === undefined ? given : rebuildStrategy(field, rules[field], makers, given);
  const game = create2048({
    ...{ size, target, maxMoves, afterWin, startTiles, spawnsPerMove, walls },
    geometry: strategies.geometry ?? (rules.geometry === undefined ? undefined : rebuildGeometry(rules.geometry, size)),
    mergeRule: rebuildStrategy('mergeRule', rules.mergeRule, mergeRules, strategies.mergeRule),
    slideRule: optional('slideRule', byName(oneStepSlide, tripleSlide), strategies.slideRule),
    scoreRule: optional('scoreRule', byName(threesScore), strategies.scoreRule),
    effectRule: optional('effectRule', {}, strategies.effectRule),
    goal: optional('goal', goals, strategies.goal),
    spawnPolicy: rebuildStrategy('spawnPolicy', rules.spawnPolicy, spawnPolicies, strategies.spawnPolicy),
    randomSource: rebuildStrategy(
      'randomSource',
      rules.randomSource,
      byName(defaultRandomSource),
      strategies.randomSource,
    ),
  });
  const powered = rules.powerUps === undefined ? game : withPowerUps(game, rules.powerUps as PowerUps);
  return checkRebuilt(rules, rules.duel === undefined ? powered : asDuel(powered as typeof game));
}
