import { SPAWNING } from '../../2048/fast/shortcuts';
import { create2048 } from '../../2048/game';
import type { Options2048 } from '../../2048/options';
import type { Board } from '../../2048/rules/board';
import { drawSpawn, listSpawns } from '../../2048/rules/spawn';
import { SPAWN_POLICY, type Spawn, type SpawnContext, type SpawnPolicy } from '../../2048/strategies/contracts';
import { weightedSpawn } from '../../2048/strategies/spawn-policies';
import { capabilitiesOf } from '../../core/contracts/capabilities';
import { isListed } from '../../core/contracts/legality';
import { describeStrategy } from '../../core/contracts/strategy';
import { drawFrom } from '../../core/random/draws';
import type { Random } from '../../core/random/source';
import { defaultRandomSource } from '../../core/random/xoroshiro';
import { isRecord, refuse } from '../../core/validation/checks';
import { show } from '../../core/validation/show';
import {
  asCode,
  describeFault,
  faultOf,
  findDifference,
  holdToLaws,
  pick,
  startRun,
  type Breaches,
  type Check,
  type CheckOptions,
  type Run,
} from '../laws';
import { findBias } from './odds';

/**
 * The laws of {@link checkSpawnPolicy}. A law about a member that the policy lacks does not apply.
 *
 * @since 0.2.0
 */
export type SpawnPolicyLaw =
  'pure' | 'valid-answer' | 'spawns-what-it-lists' | 'keeps-its-odds' | 'shows-the-next-tile' | 'sound-capabilities';

/**
 * The options of {@link checkSpawnPolicy}.
 *
 * @since 0.2.0
 */
export interface SpawnPolicyCheckOptions extends CheckOptions<SpawnPolicyLaw> {
  /** The other options of the game to try the policy in, such as a preset. By default those of the classic game. */
  readonly rules?: Options2048;
  /** Boards to play on from, besides the start. Give some with large tiles if the policy treats those differently. */
  readonly boards?: readonly Board[];
}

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

const MOVES_PER_GAME = 200;
/** For each run: how many contexts are collected, and how many tiles are drawn in each of a few of them. */
const CONTEXTS = 5;
const DRAWS = 100;
const SAMPLED_CONTEXTS = 8;

/** A context in which the policy is asked, and the seed of the random numbers that it gets. */
interface Occasion {
  readonly context: SpawnContext;
  readonly seed: number;
  readonly isSampled: boolean;
}

function randomFor(seed: number): Random {
  return drawFrom(defaultRandomSource, defaultRandomSource.start(String(seed)));
}

/** The contexts of random games, up to the first on which the policy fails. */
function collectContexts(
  policy: SpawnPolicy,
  { rules = {}, boards = [] }: SpawnPolicyCheckOptions,
  run: Run<SpawnPolicyLaw>,
): SpawnContext[] {
  if (!isRecord(rules)) refuse('invalid-option', 'rules', 'options of create2048', rules);
  if (!Array.isArray(boards)) refuse('invalid-option', 'boards', 'a list of boards', boards);
  const contexts: SpawnContext[] = [];
  // The policy is the prototype, which keeps the members of a class as well.
  const recorder = Object.create(policy, {
    spawn: {
      value: (context: SpawnContext, random: Random) => (contexts.push(context), policy.spawn(context, random)),
    },
    startMemory: { value: policy.startMemory?.bind(policy) },
    isMemory: { value: policy.isMemory?.bind(policy) },
  }) as SpawnPolicy;
  const game = create2048({ ...rules, spawnPolicy: recorder });
  const isScript = capabilitiesOf(policy, ['spawn'])?.scripted === true;
  const starts = [game.start, ...boards.map((board) => (seed: number) => game.fromBoard(board, { seed }))];
  for (
    let count = 0;
    count < starts.length || (count < run.numRuns && contexts.length < CONTEXTS * run.numRuns);
    count++
  ) {
    const before = contexts.length;
    try {
      let state = starts[count % starts.length]!(run.random.integer(2 ** 32));
      for (let move = 0; move < MOVES_PER_GAME && !state.over; move++)
        state = game.play(state, pick(run.random, game.legalMoves(state)));
    } catch (error) {
      // Before the first spawn it is a wrong board or first memory, which the error names.
      if (contexts.length === before) throw error;
      // A script may end.
      if (isScript) contexts.pop();
      else if (run.applies('valid-answer'))
        run.fail({ law: 'valid-answer', detail: `${describeFault(error)}${describeContext(contexts.at(-1)!)}` });
    }
  }
  return contexts;
}

function describeContext({ movedLines, ...context }: SpawnContext): string {
  return `\nContext: ${asCode(context)}`;
}

function lawsOf(policy: SpawnPolicy, draws: number): Breaches<SpawnPolicyLaw, Occasion> {
  const draw = ({ context, seed }: Occasion): Spawn => drawSpawn(policy, context, randomFor(seed));
  const sample = ({ context, seed, isSampled }: Occasion): Spawn[] => {
    const random = randomFor(seed);
    return Array.from({ length: isSampled ? draws : 1 }, () => drawSpawn(policy, context, random));
  };
  const { uniform, uniformAtStart } = capabilitiesOf(policy, SPAWNING) ?? {};
  return {
    pure({ context, seed }) {
      const ofSpawn = findDifference(() => policy.spawn(context, randomFor(seed)));
      const ofOutcomes = findDifference(() => policy.outcomes?.(context));
      return ofSpawn ? `spawn ${ofSpawn}` : ofOutcomes && `outcomes ${ofOutcomes}`;
    },
    'valid-answer': (occasion) =>
      faultOf(() => [draw(occasion), policy.outcomes && listSpawns(policy, occasion.context)]),
    'spawns-what-it-lists'(occasion) {
      if (!policy.outcomes) return null;
      const listed = listSpawns(policy, occasion.context).map(({ probability, ...spawn }) => spawn);
      const distinct = new Map(sample(occasion).map((spawn) => [JSON.stringify(spawn), spawn]));
      const stray = [...distinct.values()].find((spawn) => !isListed(listed, spawn));
      return stray ? `spawn gave ${JSON.stringify(stray)}, which is not among its outcomes` : null;
    },
    'keeps-its-odds': (occasion) =>
      policy.outcomes && occasion.isSampled ? findBias(listSpawns(policy, occasion.context), sample(occasion)) : null,
    'shows-the-next-tile'(occasion) {
      const shown = policy.upcoming?.(occasion.context.memory) ?? null;
      const { value } = draw(occasion);
      return shown === null || (Array.isArray(shown) && shown.includes(value))
        ? null
        : `upcoming gave ${asCode(shown)}, but a ${value} spawned`;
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
 * Holds a 2048 spawn policy to its laws, in the contexts that random games give it. Above all it must spawn what it
 * lists, as often as it says, because the players believe the list.
 *
 * @param policy - The policy.
 * @param options - The game to try it in, laws to skip, the seed and the number of runs.
 * @throws An `Error` that names the broken law and the context that shows it. `invalid-option` for a wrong policy or
 * option, `invalid-state` for a wrong board, `limit-exceeded` for an option past its limit.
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
 * @since 0.2.0
 */
export function checkSpawnPolicy(policy: SpawnPolicy, options: SpawnPolicyCheckOptions = {}): void {
  describeStrategy('policy', policy, SPAWN_POLICY);
  const run = startRun(CHECK, `The spawn policy ${show(policy.name)}`, options);
  const contexts = collectContexts(policy, options, run);
  const spacing = Math.ceil(contexts.length / SAMPLED_CONTEXTS);
  const occasions = contexts.map((context, index) => ({
    context,
    seed: run.random.integer(2 ** 32),
    isSampled: index % spacing === 0,
  }));
  const laws = Object.entries(lawsOf(policy, DRAWS * run.numRuns)).map(([law, breach]) => [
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
