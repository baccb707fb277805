// The command draws a hexagon without the walls in the corners of its board, and people type it so too.
import { isCaption } from '../../../2048/notation/captions';
import { plainText } from '../../../2048/notation/rows';

/** The cells that are written out, and how many a table would have in this row. */
function cellsIn(row: string): { cells: string[]; width: number } {
  return { cells: row.match(/[^\s,;|"]+/g) ?? [], width: row.split(/[\t,;|]/).length };
}

/** Puts the walls into each run of rows that grow by a cell and then shrink again. All other text stays as it is. */
export function withHexagonWalls(text: string): string {
  // Every other piece is what ends a row.
  const pieces = plainText(text).split(/(\r\n?|\n|\/)/);
  const rows = pieces.flatMap((piece, at) =>
    at % 2 === 1 || piece.trim() === '' || isCaption(piece) ? [] : [{ at, ...cellsIn(piece) }],
  );
  let hasChanged = false;
  for (let first = 0; first < rows.length; first++) {
    const side = rows[first]!.cells.length;
    const across = 2 * side - 1;
    // In a table that is wider by more than a last separator, the blank cells are empty ones of a larger board.
    const fits = (row: number): boolean =>
      rows[first + row]?.cells.length === across - Math.abs(row - side + 1) && rows[first + row]!.width <= across + 1;
    let count = 0;
    while (count < across && fits(count)) count++;
    if (side < 2 || count < across) continue;
    for (const [row, { at, cells }] of rows.slice(first, first + across).entries()) {
      const walls = new Array<string>(across - cells.length).fill('#');
      pieces[at] = (row < side ? [...cells, ...walls] : [...walls, ...cells]).join(' ');
    }
    first += across - 1;
    hasChanged = true;
  }
  return hasChanged ? pieces.join('') : text;
}
