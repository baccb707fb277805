import { memoryField } from '../../2048/rules/state';
import type { Spawn, SpawnOutcome } from '../../2048/strategies/contracts';
import { asCode } from '../laws';

/** A true policy fails one comparison in e²⁵, which is some 70 thousand million. */
const MAX_SURPRISE = 25;

/** Chernoff's bound: a share this far from `probability` comes up in at most one sample in e to this power. */
function surprise(share: number, probability: number, samples: number): number {
  const term = (seen: number, expected: number): number =>
    seen === 0 ? 0 : seen * Math.log(seen / Math.max(expected, 1e-9));
  return samples * (term(share, probability) + term(1 - share, 1 - probability));
}

/** Ways to group spawns. A small bias shows in a large group before it shows in a single outcome. */
const GROUPINGS: readonly ((spawn: Spawn) => string)[] = [
  ({ value }) => `a ${value}`,
  ({ row, column }) => `a tile in row ${row}, column ${column}`,
  ({ memory }) => `the memory ${JSON.stringify(memory)}`,
  ({ row, column, value, memory }) => asCode({ row, column, value, ...memoryField(memory) }),
];

/** Says which spawns came far more or less often than listed, if any did. */
export function findBias(listed: readonly SpawnOutcome[], drawn: readonly Spawn[]): string | null {
  // Counted once by outcome, which saves naming every draw in every grouping.
  const counts = new Map<string, { spawn: Spawn; count: number }>();
  for (const spawn of drawn) {
    const key = JSON.stringify(spawn);
    counts.set(key, { spawn, count: (counts.get(key)?.count ?? 0) + 1 });
  }
  for (const nameOf of GROUPINGS) {
    const groups = new Map<string, { probability: number; count: number }>();
    const groupOf = (spawn: Spawn): { probability: number; count: number } => {
      const name = nameOf(spawn);
      if (!groups.has(name)) groups.set(name, { probability: 0, count: 0 });
      return groups.get(name)!;
    };
    for (const outcome of listed) groupOf(outcome).probability += outcome.probability;
    for (const { spawn, count } of counts.values()) groupOf(spawn).count += count;
    for (const [name, { probability, count }] of groups) {
      if (surprise(count / drawn.length, probability, drawn.length) <= MAX_SURPRISE) continue;
      return `${name} is listed with probability ${Number(probability.toPrecision(3))}, but came ${count} times in ${drawn.length}`;
    }
  }
  return null;
}
