import type { PlainRules } from '../../2048/rules/plain-rules';
import { start } from '../../2048/rules/start';
import { reachableTiles } from '../boards/tile-levels';

function sharesReaching(rules: PlainRules, largestTiles: readonly number[]): Record<number, number> {
  const counts = new Map<number, number>();
  for (const tile of largestTiles) counts.set(tile, (counts.get(tile) ?? 0) + 1);
  const largest = [...counts.keys()].reduce((highest, tile) => Math.max(highest, tile), 0);
  const spawned = largest > 0 ? start(rules, 0).board.flat() : [];
  const made = reachableTiles(
    rules,
    [...spawned, ...counts.keys()].filter((tile) => tile > 0),
    largest,
  );
  const tiles = new Set([...made, ...counts.keys(), ...(rules.goal ? [] : [rules.target])]);
  const reached: Record<number, number> = {};
  let games = 0;
  for (const tile of [...tiles].sort((a, b) => b - a))
    reached[tile] = (games += counts.get(tile) ?? 0) / Math.max(1, largestTiles.length);
  return reached;
}

export function summarize(
  rules: PlainRules,
  scores: readonly number[],
  largestTiles: readonly number[],
): { meanScore: number; standardError: number; reached: Record<number, number> } {
  const meanScore = scores.reduce((sum, score) => sum + score, 0) / scores.length;
  const variance = scores.reduce((sum, score) => sum + (score - meanScore) ** 2, 0) / (scores.length - 1);
  return {
    meanScore,
    standardError: Math.sqrt(variance / scores.length),
    reached: sharesReaching(rules, largestTiles),
  };
}
