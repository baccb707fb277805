import type { Random } from '../../core/random/source';
import { checkInteger, isRecord, refuse } from '../../core/validation/checks';

export interface TileChance {
  readonly value: number;
  readonly probability: number;
}

export function checkWeight(field: string, weight: number): number {
  return Number.isFinite(weight) && weight >= 0
    ? weight
    : refuse('invalid-option', field, 'a number, 0 or more', weight);
}

export function toChances(weights: unknown): TileChance[] {
  if (!isRecord(weights))
    refuse('invalid-option', 'weights', 'a weight for each tile, such as { 2: 0.9, 4: 0.1 }', weights);
  const tiles = Object.entries(weights as Record<string, number>).map(([name, weight]) => {
    const value = checkInteger('a tile in weights', String(Number(name)) === name ? Number(name) : name, 1);
    return { value, weight: checkWeight(`weights[${name}]`, weight) };
  });
  tiles.sort((a, b) => a.value - b.value);
  const total = tiles.reduce((sum, { weight }) => sum + weight, 0);
  if (!(total > 0 && total < Infinity)) refuse('invalid-option', 'the sum of weights', 'finite and above 0', total);
  return tiles.filter(({ weight }) => weight > 0).map(({ value, weight }) => ({ value, probability: weight / total }));
}

export function drawTile(tiles: readonly TileChance[], random: Random): number {
  const fraction = random.fraction();
  let index = 0;
  // The last tile also takes what rounding leaves over.
  for (let bound = tiles[0]!.probability; fraction >= bound && index < tiles.length - 1;) {
    bound += tiles[++index]!.probability;
  }
  return tiles[index]!.value;
}
