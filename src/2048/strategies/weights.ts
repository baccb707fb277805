import type { Random } from '../../core/random/source';
import { checkInteger, isRecord, refuse } from '../../core/validation/checks';

/** A tile, or a number of tiles, and how likely it is. */
export interface Chance {
  readonly value: number;
  readonly probability: number;
}

export function checkWeight(field: string, weight: number): number {
  return Number.isFinite(weight) && weight >= 0
    ? weight
    : refuse('invalid-option', field, 'a number, 0 or more', weight);
}

/** The values that have a weight, smallest first. */
export function toChances(weights: unknown, field = 'weights', min = 1, max?: number): Chance[] {
  if (!isRecord(weights))
    refuse('invalid-option', field, 'a weight for each tile, such as { 2: 0.9, 4: 0.1 }', weights);
  const items = Object.entries(weights as Record<string, number>).map(([name, weight]) => {
    const value = checkInteger(`a key of ${field}`, String(Number(name)) === name ? Number(name) : name, min, max);
    return { value, weight: checkWeight(`${field}[${name}]`, weight) };
  });
  items.sort((a, b) => a.value - b.value);
  const total = items.reduce((sum, { weight }) => sum + weight, 0);
  if (!(total > 0 && total < Infinity)) refuse('invalid-option', `the sum of ${field}`, 'finite and above 0', total);
  return items.filter(({ weight }) => weight > 0).map(({ value, weight }) => ({ value, probability: weight / total }));
}

export function drawValue(chances: readonly Chance[], random: Random): number {
  const fraction = random.fraction();
  let index = 0;
  // The last value also takes what rounding leaves over.
  for (let bound = chances[0]!.probability; fraction >= bound && index < chances.length - 1;) {
    bound += chances[++index]!.probability;
  }
  return chances[index]!.value;
}
