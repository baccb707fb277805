import type { Direction, Game2048, Step, View2048 } from 'tilemerge/2048';
import { mountBoard, type MountedBoard } from 'tilemerge/view';
import { byId, isForControl, onClick, setEnabled } from '../dom';

export const ARROWS: readonly Direction[] = ['up', 'down', 'left', 'right'];

/** The page's board, which the library draws, and the pad of arrows under it. */
export class PageBoard {
  private mounted: MountedBoard | undefined;

  constructor(
    private readonly onMove: (direction: string) => void,
    private readonly announce: (text: string) => void,
  ) {
    for (const direction of ARROWS) onClick(`move-${direction}`, () => onMove(direction));
    // The page has only this board, so it also gets the keys that are pressed while the focus is elsewhere.
    addEventListener('keydown', (event) => {
      if (event.target === byId('board') || event.defaultPrevented || isForControl(event)) return;
      const copy = new KeyboardEvent('keydown', { key: event.key, code: event.code, cancelable: true });
      if (!byId('board').dispatchEvent(copy)) event.preventDefault();
    });
  }

  mount<State, Move>(game: Game2048<State, Move>): void {
    const { onMove, announce } = this;
    const board = byId('board');
    const hadFocus = board.contains(document.activeElement);
    this.mounted = mountBoard(board, game, { onMove, announce });
    if (hadFocus) board.focus({ preventScroll: true });
    board.style.setProperty('--aspect', board.querySelector<HTMLElement>('.tilemerge-board')!.style.aspectRatio);
    const directions: readonly string[] = game.directions;
    for (const direction of ARROWS) byId(`move-${direction}`).hidden = !directions.includes(direction);
  }

  show(state: View2048, step?: Step<unknown>): void {
    this.mounted!.show(state, step);
  }

  setEnabled(enabled: boolean): void {
    for (const direction of ARROWS) setEnabled(`move-${direction}`, enabled);
  }
}
