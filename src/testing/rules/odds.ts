import { checkSpawn } from '../../2048/rules/spawn';
import { memoryField } from '../../2048/rules/state';
import type { Spawn, SpawnContext, SpawnOutcome, SpawnPolicy } from '../../2048/strategies/contracts';
import type { Random } from '../../core/random/source';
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

/** A spawn, and how often it came. */
export interface Tally {
  readonly spawn: Spawn;
  count: number;
}

/** Draws many spawns. Only the first of each kind is checked, which saves copying a memory for every draw. */
export function tallySpawns(policy: SpawnPolicy, context: SpawnContext, random: Random, draws: number): Tally[] {
  const tallies = new Map<string, Tally>();
  for (let left = draws; left > 0; left--) {
    const answer = policy.spawn(context, random);
    const text = JSON.stringify(answer);
    if (!tallies.has(text)) tallies.set(text, { spawn: checkSpawn(policy, context, answer), count: 0 });
    tallies.get(text)!.count++;
  }
  return [...tallies.values()];
}

/** Says which spawns came far more or less often than listed, if any did. */
export function findBias(listed: readonly SpawnOutcome[], tallies: readonly Tally[]): string | null {
  const draws = tallies.reduce((total, { count }) => total + count, 0);
  for (const nameOf of GROUPINGS) {
    const groups = new Map<string, { probability: number; count: number }>();
    const groupOf = (spawn: Spawn): { probability: number; count: number } => {
      const name = nameOf(spawn);
      if (!groups.has(name)) groups.set(name, { probability: 0, count: 0 });
      return groups.get(name)!;
    };
    for (const outcome of listed) groupOf(outcome).probability += outcome.probability;
    for (const { spawn, count } of tallies) groupOf(spawn).count += count;
    for (const [name, { probability, count }] of groups) {
      if (surprise(count / draws, probability, draws) <= MAX_SURPRISE) continue;
      return `${name} is listed with probability ${Number(probability.toPrecision(3))}, but came ${count} times in ${draws}`;
    }
  }
  return null;
}
