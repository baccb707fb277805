// What a player may see of a state, and the way back from there to a state.
import { seedText, type Seed } from '../../core/random/seed';
import { checkOptions, isRecord, refuse } from '../../core/validation/checks';
import type { Rules2048 } from '../options';
import { mayGoByProgress } from '../strategies/shortcuts';
import type { PlainRules } from './plain-rules';
import { checkFlag, memoryField, restoreState, type State2048, type View2048 } from './state';

/**
 * The options of `game.fromView`.
 *
 * @since 0.3.0
 */
export interface FromViewOptions {
  /** The seed of the coming spawns, which a view does not tell. By default 0. */
  readonly seed?: Seed;
}

export function viewOf(options: Rules2048<string>, state: State2048): View2048 {
  const { board, score, won, over, memory, spawnCount, movesLeft } = state;
  return {
    ...{ board, score, won, over, ...memoryField(memory) },
    ...(mayGoByProgress(options) && { spawnCount }),
    ...(options.maxMoves && { movesLeft }),
  };
}

/** The game as it is shown, in a referee's view of a whole match or on its own. */
export function shownIn(view: unknown): Record<string, unknown> {
  const shown = isRecord(view) && 'state' in view ? view.state : view;
  return isRecord(shown) ? shown : refuse('invalid-state', 'view', 'that of a game which has started', shown);
}

export function fromView(rules: PlainRules, view: unknown, options: FromViewOptions = {}): State2048 {
  checkOptions(options, ['seed']);
  const shown = shownIn(view);
  return restoreState(rules, {
    spawnCount: 0,
    // A game that stops at the win goes on only if the player has chosen so.
    keepPlaying: !checkFlag('over', shown.over) && rules.afterWin === 'stop',
    ...shown,
    random: rules.randomSource.start(seedText(options.seed)),
  });
}
