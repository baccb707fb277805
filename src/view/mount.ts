import type { Game2048 } from '../2048/api';
import { emptyGrid, toGrid } from '../2048/rules/board';
import { checkInteger, checkOptions, refuse } from '../core/validation/checks';
import { animate } from './animation';
import type { BoardOptions, MountedBoard } from './api';
import { addElement, windowOf } from './elements';
import { readEvents, type Events } from './events';
import { addButtons, takeKeys, takeSwipes, type Input } from './input';
import { layOut } from './layout';
import { addPicture } from './picture';
import { addLiveRegion, describeEvents, describeState } from './words';

/** Each cell is three elements. */
const MAX_CELLS = 2 ** 14;
const boards = /* @__PURE__ */ new WeakMap<HTMLElement, MountedBoard>();

/**
 * Draws the board of any 2048 game in an element, and reports the player's keys, swipes and buttons. It keeps no game:
 * play the move yourself, and pass the result to `show`. The element takes keys while it has the focus.
 *
 * @param element - Where the board goes, after anything that is there already. An earlier board in it is destroyed.
 * @param game - The game, which gives the shape of the board and its directions.
 * @param options - What to do with a move.
 * @throws `invalid-option` for an invalid element, game or option; `limit-exceeded` for more than 16,384 cells.
 * @example
 * ```ts
 * import { create2048, hexagon } from 'tilemerge/2048';
 * import { mountBoard } from 'tilemerge/view';
 *
 * const game = create2048({ geometry: hexagon(3) });
 * let state = game.start();
 * const element = document.body.appendChild(document.createElement('div'));
 * const board = mountBoard(element, game, {
 *   onMove(direction) {
 *     const step = game.step(state, direction);
 *     board.show((state = step.state), step);
 *   },
 * });
 * board.show(state);
 * ```
 * @see [Drawing a board](../../docs/view.md)
 * @since 0.3.0
 */
export function mountBoard<State, Move, View>(
  element: HTMLElement,
  game: Game2048<State, Move, View>,
  options: BoardOptions<NoInfer<Extract<Move, string>>> = {},
): MountedBoard {
  if (element?.nodeType !== 1) refuse('invalid-option', 'element', 'an element of the page', element);
  if (!game?.options?.size || !game.directions) refuse('invalid-option', 'game', 'a game from create2048', game);
  checkOptions(options, ['onMove', 'announce']);
  // Not `checkOptionalMethods`, which would add 50 bytes to a bundle that has to stay under 6 kB.
  for (const [name, value] of Object.entries(options))
    if (value !== undefined && typeof value !== 'function')
      refuse('invalid-option', `options.${name}`, 'a function', value);
  const { directions, options: rules } = game as unknown as Game2048<State, string>;
  const { size } = rules;
  checkInteger('the number of cells to draw', size.rows * size.columns, 1, MAX_CELLS);

  boards.get(element)?.destroy();
  const layout = layOut(rules, directions);
  const root = addElement(
    element,
    'position:relative;display:grid;isolation:isolate;color-scheme:var(--tilemerge-scheme,light dark)',
  );
  const picture = addPicture(root, layout, size, emptyGrid(rules));

  const listening = new (windowOf(element).AbortController)();
  const { onMove } = options;
  if (onMove) {
    const input = { headings: layout.headings, onMove, signal: listening.signal } as Input;
    takeKeys(element, root, input);
    takeSwipes(picture.element, input);
    addButtons(root, directions, input);
  }
  // In an application, a screen reader passes the arrow keys on.
  const added = Object.entries(onMove ? { tabindex: '0', role: 'application', 'aria-label': 'Game board' } : {}).filter(
    ([name]) => !element.hasAttribute(name),
  );
  for (const [name, value] of added) element.setAttribute(name, value);

  const announce = options.announce ?? addLiveRegion(root);
  let endAnimation: (() => void) | undefined;
  let shown: string | undefined;

  /** A step does not name its move, but its slides run along the lines of that direction. */
  function directionOf({ slides }: Events): string | undefined {
    const fitting = directions.filter((_, index) =>
      slides.every((slide) => {
        const [from, to] = [picture.numberOf(slide.from), picture.numberOf(slide.to)];
        const line = layout.linesByCell[index]!.get(from);
        return line?.slice(0, line.indexOf(from)).includes(to);
      }),
    );
    return fitting.length === 1 ? fitting[0] : undefined;
  }

  const board: MountedBoard = {
    show(state, step) {
      if (listening.signal.aborted) return;
      if (!state?.board) refuse('invalid-state', 'state', 'a state of the game', state);
      const grid = toGrid(state.board, rules);
      const events = readEvents(
        step ?? {},
        (cell) => grid[cell.row]?.[cell.column] !== undefined && !!picture.tileAt(cell),
      );
      const standing = describeState(state, game.upcoming(state));
      const [before, now] = [shown, (shown = `${grid} ${standing}`)];
      // A framework may show the same state again, in the middle of its animation.
      if (before === now) return void (step?.moved === false && announce('Nothing moves.'));

      endAnimation?.();
      picture.draw(grid);
      const isStill =
        !root.animate || !root.clientWidth || windowOf(element).matchMedia('(prefers-reduced-motion: reduce)').matches;
      endAnimation = isStill ? undefined : animate(picture, events);
      if (before || step) announce([...describeEvents(events, directionOf(events)), ...standing].join(' '));
    },
    destroy() {
      listening.abort();
      endAnimation?.();
      root.remove();
      for (const [name] of added.splice(0)) element.removeAttribute(name);
    },
  };
  boards.set(element, board);
  return board;
}
