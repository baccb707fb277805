// The cells and their tiles. To a screen reader they are a table.
import { cellAt, WALL, type Board, type Cell, type Size } from '../2048/rules/board';
import { addElement, setAttribute } from './elements';
import type { BoardLayout } from './layout';

const MARGIN = 0.1;
/** The room for a number, in cells, over the width of a digit in a wide font, in em. */
const DIGIT_ROOM = 1.25;
const LEGIBLE_PIXELS = 12;

/** Each doubling turns the hue, so that the tiles of any rule differ. Small tiles and those around 2048 are light. */
function colorsOf(value: number): [tile: string, text: string] {
  const power = Math.log2(value);
  const isLight = power < 5.5 || Math.abs(power - 10.5) < 1;
  const lightness = isLight ? Math.max(0.78, 0.99 - 0.04 * power, 0.08 * power) : power < 11 ? 0.53 : 0.46;
  return [
    `oklch(${lightness} ${Math.min(0.15, 0.01 + 0.025 * power)} ${70 + 34 * power})`,
    isLight ? '#14282c' : '#fff',
  ];
}

export interface Picture {
  readonly element: HTMLElement;
  numberOf(cell: Cell): number;
  tileAt(cell: Cell): HTMLElement;
  /** How far a tile in `to` has to be moved to lie in `from`. */
  offset(from: Cell, to: Cell): string;
  /** Gives the function that makes an element the tile of a value, at the board's present size. */
  painter(): (tile: HTMLElement, value: number) => void;
  draw(grid: Board): void;
}

/** Draws `emptyGrid`, which says where the walls are. */
export function addPicture(root: HTMLElement, layout: BoardLayout, size: Size, emptyGrid: Board): Picture {
  const { places, isHexagon, cellHeight } = layout;
  const [width, height] = [layout.width + 2 * MARGIN, layout.height + 2 * MARGIN];
  // Unlike a width, a column gives way in a parent that is sized by its content.
  const usual = `min(${7 * width}rem,${(80 * width) / height}vh)`;
  root.style.gridTemplateColumns = `minmax(0,var(--tilemerge-width,${usual}))`;
  const shape = `position:absolute;inset:4.5%;${
    isHexagon ? 'clip-path:polygon(50% 0,100% 25%,100% 75%,50% 100%,0 75%,0 25%)' : 'border-radius:11%'
  }`;
  const element = addElement(
    root,
    `position:relative;container-type:inline-size;contain-intrinsic-width:${usual};` +
      `aspect-ratio:${width / height};border-radius:.8rem;` +
      'user-select:none;-webkit-user-select:none;forced-color-adjust:none;' +
      'background:var(--tilemerge-board,light-dark(#8fa9a8,#14343a))',
    { class: 'tilemerge-board', role: 'table', 'aria-label': 'Tiles' },
  );
  // A cell keeps its tile's element for good, because a touch ends when the element under it is removed.
  const tiles = new Map<number, HTMLElement>();
  const rows: HTMLElement[] = [];
  for (const [number, [x, y]] of places) {
    const { row, column } = cellAt(number, size);
    const box = addElement(
      (rows[row] ??= addElement(element, 'position:static', { role: 'row' })),
      `position:absolute;left:${(100 * (x + MARGIN)) / width}%;top:${(100 * (y + MARGIN)) / height}%;` +
        `width:${100 / width}%;height:${(100 * cellHeight) / height}%`,
      { role: 'cell', 'aria-colindex': column + 1, 'data-row': row, 'data-column': column },
    );
    const wall = 'var(--tilemerge-wall,repeating-linear-gradient(45deg,#7b8f90 0 .3rem,#56696c 0 .6rem))';
    const well = 'var(--tilemerge-cell,light-dark(#a9bfbd,#1f464d))';
    addElement(box, `${shape};background:${emptyGrid[row]![column] === WALL ? wall : well}`);
    tiles.set(number, addElement(box, ''));
  }

  const numberOf = ({ row, column }: Cell): number => row * size.columns + column;

  function offset(from: Cell, to: Cell): string {
    const [[fromX, fromY], [x, y]] = [places.get(numberOf(from))!, places.get(numberOf(to))!];
    return `${(100 * (fromX - x)) / width}cqw ${(100 * (fromY - y)) / width}cqw`;
  }

  function painter(): ReturnType<Picture['painter']> {
    const mostDigits = (DIGIT_ROOM * element.clientWidth) / width / LEGIBLE_PIXELS || Infinity;
    return (tile, value) => {
      const digits = value > 0 ? String(value) : '';
      const isTooLong = digits.length > Math.max(4, mostDigits);
      const text = isTooLong ? value.toLocaleString('en', { notation: 'compact' }) : digits;
      const [color, textColor] = colorsOf(value);
      // A letter is wider than a digit.
      const fontSize = Math.min(0.37, DIGIT_ROOM / (text.length + (isTooLong ? 0.3 : 0)));
      tile.textContent = text;
      tile.style.cssText = text
        ? `${shape};z-index:1;display:grid;place-content:center;white-space:nowrap;font-weight:700;line-height:1;` +
          `font-size:${(100 * fontSize) / width}cqw;` +
          `background:var(--tilemerge-tile-${value},var(--tilemerge-tile,${color}));` +
          `color:var(--tilemerge-text-${value},var(--tilemerge-text,${textColor}))`
        : 'display:none';
      setAttribute(tile, 'data-value', digits);
      setAttribute(tile, 'title', isTooLong && digits);
    };
  }

  function draw(grid: Board): void {
    const paint = painter();
    for (const [number, tile] of tiles) {
      const { row, column } = cellAt(number, size);
      const value = grid[row]![column]!;
      paint(tile, value);
      setAttribute(tile.parentElement!, 'aria-label', value === WALL ? 'wall' : String(value || 'empty'));
    }
  }

  draw(emptyGrid);
  return { element, numberOf, tileAt: (cell) => tiles.get(numberOf(cell))!, offset, painter, draw };
}
