import type { Step } from '../2048/events/step';
import type { Direction } from '../2048/geometry/grid';
import type { View2048 } from '../2048/rules/state';

/**
 * The options of {@link mountBoard}.
 *
 * @since 0.3.0
 */
export interface BoardOptions<Move = Direction> {
  /** Called for each key, swipe or button, whether the move is legal or not. Without it, the board takes no input. */
  readonly onMove?: ((direction: Move) => void) | undefined;
  /** Gets each English sentence for a screen reader, in place of the board's own live region. */
  readonly announce?: ((text: string) => void) | undefined;
}

/**
 * A board in a page, from {@link mountBoard}.
 *
 * @since 0.3.0
 */
export interface MountedBoard {
  /**
   * Draws a state, and tells a screen reader what has changed. After `destroy` it does nothing.
   *
   * @param state - A state, or what a referee shows of one.
   * @param step - The events that led to it, as `step` or `slide` returned them. They are animated.
   * @throws `invalid-state` if the state or the events do not fit the game's board. The picture then stays as it was.
   * @example
   * ```ts
   * import { create2048 } from 'tilemerge/2048';
   * import { mountBoard } from 'tilemerge/view';
   *
   * const game = create2048();
   * const step = game.step(game.start(1), 'left');
   * mountBoard(document.createElement('div'), game).show(step.state, step);
   * ```
   */
  show(state: View2048, step?: Partial<Step<unknown>> | null): void;
  /**
   * Takes the board out of the page, with its listeners, and leaves the element as it found it.
   *
   * @throws Nothing, even if it is called twice.
   * @example
   * ```ts
   * import { create2048 } from 'tilemerge/2048';
   * import { mountBoard } from 'tilemerge/view';
   *
   * const element = document.createElement('div');
   * mountBoard(element, create2048()).destroy();
   * element.outerHTML; // => '<div></div>'
   * ```
   */
  destroy(): void;
}
