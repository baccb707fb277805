import type { Step } from 'tilemerge/2048';
import { PageBoard } from '../../2048/board';
import { byId, isForControl } from '../../dom';
import { shapeOf, standInFor, type LabState } from '../boards';

/** A board that only peeps over the window's edge cannot be played. */
function isInSight(): boolean {
  const { top, bottom } = byId('board').getBoundingClientRect();
  const middle = (top + bottom) / 2;
  return middle > 0 && middle < innerHeight;
}

/** The page's board, for a page that scrolls a long way and whose game may change its shape at any time. */
export class LabBoard extends PageBoard {
  private layout = '';

  /** Keeps the keys from the game while the reader scrolls with them. Call it before anything else listens for keys. */
  static leaveKeysToScrolling(): void {
    let isScrolling = false;
    function onKey(event: KeyboardEvent): void {
      // A key that is held down scrolls on past the board.
      isScrolling = !isInSight() || (isScrolling && event.repeat);
      if (isScrolling && !isForControl(event)) event.stopImmediatePropagation();
    }
    addEventListener('keydown', onKey, { capture: true });
  }

  override show(state: LabState, step?: Step<unknown>): void {
    const layout = JSON.stringify([shapeOf(state.board), state.geometry]);
    if (layout !== this.layout) this.mount(standInFor(state));
    this.layout = layout;
    super.show(state, step);
  }
}
