/**
 * fast-check arbitraries for both games, and checks that hold your own rules and games to their laws. It needs
 * fast-check 4 or 5.
 *
 * @module tilemerge/testing
 */
export { boards, directions, lines, type BoardsOptions, type LinesOptions } from './arbitraries/boards';
export { checkGame, type GameCheckOptions } from './games/check-game';
export { checkMergeRule, type MergeRuleCheckOptions, type MergeRuleLaw } from './rules/check-merge-rule';
export { checkScoreRule, type ScoreRuleCheckOptions, type ScoreRuleLaw } from './rules/check-score-rule';
export { checkSlideRule, type SlideRuleCheckOptions, type SlideRuleLaw } from './rules/check-slide-rule';
export { checkSpawnPolicy, type SpawnPolicyCheckOptions, type SpawnPolicyLaw } from './rules/check-spawn-policy';
export { checkStackMergeRule, type StackMergeRuleCheckOptions, type StackMergeRuleLaw } from './rules/check-stack-rule';
export type { GameLaw } from './games/game-laws';
export type { CheckOptions } from './laws';
export { babylonPositions, type BabylonPositionsOptions } from './arbitraries/positions';
export { moveSequences, reachableStates, type WalkOptions } from './arbitraries/walks';
