import {
  moveTiles,
  trackTiles,
  WALL,
  type Board,
  type Step,
  type TrackedTile,
  type TrackedTiles,
} from 'tilemerge/2048';
import { byId, element } from '../dom';

/** About how much larger each Fibonacci number is than the one before it. */
export const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

const SHADES = 12;
const GOLDEN_ANGLE = 137.5;

/** A tile's number in one or two parts, which go on two lines where one would be too small to read. */
function partsOf(value: number): string[] {
  const digits = String(value);
  if (digits.length <= 3) return [digits];
  const half = Math.ceil(digits.length / 2);
  if (digits.length <= 6) return [digits.slice(0, half), digits.slice(half)];
  const short = value.toLocaleString('en', { notation: 'compact', maximumSignificantDigits: 2 });
  return [short.slice(0, -1), short.slice(-1)];
}

/** Draws a board. Each tile keeps its element for life, so CSS transitions do the sliding. */
export class BoardView {
  private tracked: TrackedTiles | undefined;
  private readonly elements = new Map<number, HTMLElement>();
  /** About how much larger each tile is than the one before it. */
  private growth = 2;
  private smallest = 2;

  /** `smallest` is the tile that gets the first colour. */
  reset(board: Board, growth: number, smallest = growth): void {
    this.growth = growth;
    this.smallest = smallest;
    this.tracked = undefined;
    this.elements.clear();
    const { style } = byId('board');
    style.setProperty('--rows', String(board.length));
    style.setProperty('--columns', String(board[0]!.length));
    byId('cells').replaceChildren(...board.flat().map((value) => element('div', value === WALL ? 'wall' : '')));
    byId('tiles').replaceChildren();
    this.jump(board);
  }

  /** Shows a board that no slide led to, as after an undo. */
  jump(board: Board): void {
    this.draw(trackTiles(board, this.tracked), board);
  }

  slide(events: Omit<Step, 'state'>, board: Board): void {
    this.draw(moveTiles(this.tracked!, events), board);
  }

  /** Colours an element as the tile of that value. Past the palette, each rank gets a hue of its own. */
  paint(target: HTMLElement, value: number): void {
    const rank = Math.max(1, 1 + Math.round(Math.log(value / this.smallest) / Math.log(this.growth)));
    target.dataset.shade = rank > SHADES ? 'beyond' : String(rank);
    target.style.setProperty('--hue', String(rank * GOLDEN_ANGLE));
  }

  private draw(tracked: TrackedTiles, board: Board): void {
    this.tracked = tracked;
    const shown = [...tracked.mergedAway, ...tracked.tiles];
    for (const [id, tile] of this.elements) {
      if (shown.some((other) => other.id === id)) continue;
      tile.remove();
      this.elements.delete(id);
    }
    for (const tile of shown) {
      const known = this.elements.get(tile.id);
      const drawn = known ?? this.create(tile);
      // A tile that is moved again before its entrance has ended must not slide unseen.
      if (known) delete drawn.dataset.origin;
      drawn.style.setProperty('--row', String(tile.row));
      drawn.style.setProperty('--column', String(tile.column));
      drawn.classList.toggle('merged-away', tracked.mergedAway.includes(tile));
    }
    const toRow = (cells: readonly number[]) =>
      element('tr', '', ...cells.map((value) => element('td', '', value === WALL ? 'wall' : String(value || 'empty'))));
    byId('board-table').replaceChildren(...board.map(toRow));
  }

  private create({ id, value, origin }: TrackedTile): HTMLElement {
    const parts = partsOf(value);
    const tile = element('div', 'tile', element('span', '', ...parts.map((part) => element('b', '', part))));
    if (parts.join('') !== String(value)) tile.title = String(value);
    this.paint(tile, value);
    tile.dataset.origin = origin;
    tile.style.setProperty('--digits', String(parts.join('').length));
    byId('tiles').append(tile);
    this.elements.set(id, tile);
    return tile;
  }
}
