import { create2048 } from '../../2048/game';
import type { Options2048 } from '../../2048/options';
import type { Board } from '../../2048/rules/board';
import { memoryField } from '../../2048/rules/state';
import type { SpawnContext, SpawnPolicy } from '../../2048/strategies/contracts';
import { capabilitiesOf } from '../../core/contracts/capabilities';
import type { Random } from '../../core/random/source';
import { isRecord, refuse } from '../../core/validation/checks';
import { asCode, describeFault, pick, type CheckOptions, type Run } from '../laws';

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
  readonly rules?: Options2048<string>;
  /** Boards to play on from, besides the start. Give some with large tiles if the policy treats those differently. */
  readonly boards?: readonly Board[];
}

const MOVES_PER_GAME = 200;
const CONTEXTS_PER_RUN = 5;

export function describeContext({ movedLines, geometry, memory, ...context }: SpawnContext): string {
  return `\nContext: ${asCode({ ...context, ...memoryField(memory) })}`;
}

/** The boards that `startMemory` may be given: the empty one, and then those of the options. */
export function startBoards({ rules = {}, boards = [] }: SpawnPolicyCheckOptions): Board[] {
  if (!isRecord(rules)) refuse('invalid-option', 'rules', 'options of create2048', rules);
  if (!Array.isArray(boards)) refuse('invalid-option', 'boards', 'a list of boards', boards);
  const bare = create2048({ ...rules, spawnPolicy: undefined, startTiles: 0 });
  return [bare.start().board, ...boards.map((board) => bare.fromBoard(board).board)];
}

/** The contexts of random games, up to the first on which the policy fails. */
export function collectContexts(
  policy: SpawnPolicy,
  { rules = {}, boards = [] }: SpawnPolicyCheckOptions,
  run: Run<SpawnPolicyLaw>,
): SpawnContext[] {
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
  const needsMore = (games: number): boolean =>
    games < starts.length || (games < run.numRuns && contexts.length < CONTEXTS_PER_RUN * run.numRuns);
  for (let games = 0; needsMore(games); games++) {
    const before = contexts.length;
    try {
      let state = starts[games % starts.length]!(run.random.integer(2 ** 32));
      for (let move = 0; move < MOVES_PER_GAME && !state.over; move++)
        state = game.play(state, pick(run.random, game.legalMoves(state)));
    } catch (error) {
      // Before the first spawn it is a fault of another rule, which the error names.
      if (contexts.length === before) throw error;
      // A script may end.
      if (isScript) contexts.pop();
      else if (run.applies('valid-answer'))
        run.fail({ law: 'valid-answer', detail: `${describeFault(error)}${describeContext(contexts.at(-1)!)}` });
    }
  }
  if (contexts.length === 0 && !isScript)
    refuse('invalid-option', 'boards', 'given, with a move on them, for rules whose start spawns nothing', boards);
  return contexts;
}
