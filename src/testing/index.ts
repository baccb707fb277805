/**
 * Property tests for your own rules and games: ready-made checks, and fast-check arbitraries for 2048 and Babylon. It
 * needs fast-check 4 or 5.
 *
 * @see [The guide to property testing](../../docs/property-testing.md)
 * @module tilemerge/testing
 */
export { boards, directions, lines, type BoardsOptions, type LinesOptions } from './arbitraries/boards';
export { checkGame, type GameCheckOptions } from './games/check-game';
export { checkEffectRule, type EffectRuleCheckOptions, type EffectRuleLaw } from './rules/check-effect-rule';
export { checkGeometry, type GeometryLaw } from './rules/check-geometry';
export { checkGoal, type GoalCheckOptions, type GoalLaw } from './rules/check-goal';
export { checkMergeRule, type MergeRuleCheckOptions, type MergeRuleLaw } from './rules/check-merge-rule';
export { checkScoreRule, type ScoreRuleCheckOptions, type ScoreRuleLaw } from './rules/check-score-rule';
export { checkSlideRule, type SlideRuleCheckOptions, type SlideRuleLaw } from './rules/check-slide-rule';
export { checkSpawnPolicy } from './rules/check-spawn-policy';
export type { SpawnPolicyCheckOptions, SpawnPolicyLaw } from './rules/spawn-contexts';
export { checkStackMergeRule, type StackMergeRuleCheckOptions, type StackMergeRuleLaw } from './rules/check-stack-rule';
export type { GameLaw } from './games/law-names';
export type { CheckOptions } from './laws';
export { babylonPositions, type BabylonPositionsOptions } from './arbitraries/positions';
export { moveSequences, reachableStates, type WalkOptions } from './arbitraries/walks';
