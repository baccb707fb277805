import { SPAWNING } from '../../2048/strategies/shortcuts';
import type { Board } from '../../2048/rules/board';
import { drawSpawn, listSpawns, listUpcoming, startMemory } from '../../2048/rules/spawn';
import { SPAWN_POLICY, type Spawn, type SpawnContext, type SpawnPolicy } from '../../2048/strategies/contracts';
import { weightedSpawn } from '../../2048/strategies/spawn-policies';
import { capabilitiesOf } from '../../core/contracts/capabilities';
import { isListed } from '../../core/contracts/legality';
import { describeStrategy } from '../../core/contracts/strategy';
import { drawFrom } from '../../core/random/draws';
import type { Random } from '../../core/random/source';
import { defaultRandomSource } from '../../core/random/xoroshiro';
import { show } from '../../core/validation/show';
import { asCode, faultOf, findDifference, holdToLaws, startRun, type Breaches, type Check, type Run } from '../laws';
import { findBias, tallySpawns, type Tally } from './odds';
import {
  collectContexts,
  describeContext,
  startBoards,
  type SpawnPolicyCheckOptions,
  type SpawnPolicyLaw,
} from './spawn-contexts';

const CHECK: Check<SpawnPolicyLaw> = {
  call: 'checkSpawnPolicy(policy',
  laws: {
    pure: 'the same context and the same random numbers always give the same result',
    'valid-answer': 'a tile lands in an empty cell, a memory is JSON, and the outcomes add up to 1',
    'spawns-what-it-lists': 'whatever spawn chooses is among its outcomes',
    'keeps-its-odds': 'each tile spawns as often as its outcomes say',
    'shows-the-next-tile': 'the tile that spawns is one of those that upcoming showed',
    'sound-capabilities': 'a policy that is declared uniform spawns as weightedSpawn does',
  },
  optional: [],
  optionNames: ['rules', 'boards'],
};

/** The odds are sampled in a few of the contexts, with so many tiles in each for every run. */
const SAMPLED_CONTEXTS = 8;
const DRAWS_PER_RUN = 100;

/** A context in which the policy is asked, and the seed of the random numbers that it gets. */
interface Occasion {
  readonly context: SpawnContext;
  readonly seed: number;
  readonly isSampled: boolean;
}

function randomFor(seed: number): Random {
  return drawFrom(defaultRandomSource, defaultRandomSource.start(String(seed)));
}

function checkStartMemory(policy: SpawnPolicy, boards: readonly Board[], run: Run<SpawnPolicyLaw>): void {
  const cases = Array.from({ length: Math.max(boards.length, run.numRuns) }, (_, index) => ({
    board: boards[index % boards.length]!,
    seed: run.random.integer(2 ** 32),
  }));
  const inCall = (board: Board, detail: string | null): string | null =>
    detail && `in startMemory(${asCode(board)}, random), ${detail}`;
  holdToLaws<'pure' | 'valid-answer', (typeof cases)[number]>(
    run,
    {
      pure({ board, seed }) {
        const difference = findDifference(() => policy.startMemory!(board, randomFor(seed)));
        return inCall(board, difference && `it ${difference}`);
      },
      'valid-answer': ({ board, seed }) =>
        inCall(
          board,
          faultOf(() => startMemory(policy, board, randomFor(seed))),
        ),
    },
    cases,
  );
}

function lawsOf(policy: SpawnPolicy, draws: number): Breaches<SpawnPolicyLaw, Occasion> {
  const draw = ({ context, seed }: Occasion): Spawn => drawSpawn(policy, context, randomFor(seed));
  // Two laws read the same sample, which is most of the check's time.
  const tallies = new Map<Occasion, Tally[]>();
  function sample(occasion: Occasion): Tally[] {
    const { context, seed, isSampled } = occasion;
    if (!tallies.has(occasion))
      tallies.set(occasion, tallySpawns(policy, context, randomFor(seed), isSampled ? draws : 1));
    return tallies.get(occasion)!;
  }
  const { uniform, uniformAtStart } = capabilitiesOf(policy, SPAWNING) ?? {};
  return {
    pure({ context, seed }) {
      const calls = {
        spawn: () => policy.spawn(context, randomFor(seed)),
        outcomes: () => policy.outcomes?.(context),
        upcoming: () => policy.upcoming?.(context.memory),
      };
      for (const [name, call] of Object.entries(calls)) {
        const difference = findDifference(call);
        if (difference) return `${name} ${difference}`;
      }
      return null;
    },
    'valid-answer'(occasion) {
      const { context, seed } = occasion;
      const fault = faultOf(() => {
        draw(occasion);
        if (policy.outcomes) listSpawns(policy, context);
        listUpcoming(policy, context.memory);
      });
      if (fault || policy.startMemory || policy.spawn(context, randomFor(seed)).memory === undefined) return fault;
      return 'spawn gave a memory, which is dropped because the policy has no startMemory';
    },
    'spawns-what-it-lists'(occasion) {
      if (!policy.outcomes) return null;
      const listed = listSpawns(policy, occasion.context).map(({ probability, ...spawn }) => spawn);
      const stray = sample(occasion).find(({ spawn }) => !isListed(listed, spawn));
      return stray ? `spawn gave ${JSON.stringify(stray.spawn)}, which is not among its outcomes` : null;
    },
    'keeps-its-odds': (occasion) =>
      policy.outcomes && occasion.isSampled ? findBias(listSpawns(policy, occasion.context), sample(occasion)) : null,
    'shows-the-next-tile'(occasion) {
      // Nobody is shown a start tile before it comes.
      const shown = occasion.context.direction && listUpcoming(policy, occasion.context.memory);
      const stray = shown && sample(occasion).find(({ spawn }) => !shown.includes(spawn.value));
      return stray ? `upcoming gave ${asCode(shown)}, but a ${stray.spawn.value} spawned` : null;
    },
    'sound-capabilities'(occasion) {
      const weights = occasion.context.direction === null ? uniformAtStart : uniform;
      if (!weights) return null;
      const [actual, promised] = [policy, weightedSpawn(weights)].map((each) => {
        const random = randomFor(occasion.seed);
        return JSON.stringify([drawSpawn(each, occasion.context, random), random.position()]);
      });
      return actual === promised
        ? null
        : `its tile and the generator were ${actual}, but those of weightedSpawn ${promised}`;
    },
  };
}

/**
 * Tests a 2048 spawn policy by playing random games with it. Above all, the policy must spawn what its `outcomes` list,
 * and as often as they say, because the computer players rely on that list.
 *
 * @param policy - The policy.
 * @param options - The game to try it in, laws to skip, the seed and the number of runs.
 * @throws An `Error` that names the broken law and the context that shows it. `invalid-option` for an invalid policy or
 * option, `invalid-state` for an invalid board, `limit-exceeded` for an option past its limit.
 * @example
 * ```ts
 * import { presets, weightedSpawn } from 'tilemerge/2048';
 * import { checkSpawnPolicy } from 'tilemerge/testing';
 *
 * checkSpawnPolicy(presets.threes.spawnPolicy!, { rules: presets.threes });
 *
 * const lucky = { ...weightedSpawn(), name: 'lucky', spawn: weightedSpawn({ 2: 0.8, 4: 0.2 }).spawn };
 * checkSpawnPolicy(lucky); // throws: a 2 is listed with probability 0.9
 * ```
 * @see [The laws](../../../docs/property-testing.md#checkspawnpolicy)
 * @since 0.2.0
 */
export function checkSpawnPolicy(policy: SpawnPolicy<unknown, string>, options: SpawnPolicyCheckOptions = {}): void {
  describeStrategy('policy', policy, SPAWN_POLICY);
  const run = startRun(CHECK, `The spawn policy ${show(policy.name)}`, options);
  const boards = startBoards(options);
  if (policy.startMemory) checkStartMemory(policy, boards, run);
  const contexts = collectContexts(policy, options, run);
  const spacing = Math.ceil(contexts.length / SAMPLED_CONTEXTS);
  const occasions = contexts.map((context, index) => ({
    context,
    seed: run.random.integer(2 ** 32),
    isSampled: index % spacing === 0,
  }));
  const laws = Object.entries(lawsOf(policy, DRAWS_PER_RUN * run.numRuns)).map(([law, breach]) => [
    law,
    (occasion: Occasion) => {
      let detail: string | null = null;
      // A rare fault may first show while another law draws its many tiles.
      const fault = faultOf(() => (detail = breach(occasion)));
      if (fault && run.applies('valid-answer'))
        run.fail({ law: 'valid-answer', detail: fault + describeContext(occasion.context) });
      return detail && `${detail}${describeContext(occasion.context)}`;
    },
  ]);
  holdToLaws(run, Object.fromEntries(laws) as Breaches<SpawnPolicyLaw, Occasion>, occasions);
}
