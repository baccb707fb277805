// The command draws a hexagon without the walls in the corners of its board, and people type it so too.
import { isCaption } from '../../2048/notation/captions';
import { plainText } from '../../2048/notation/rows';

/** Puts the walls into each run of rows that grow by a cell and then shrink again. All other text stays as it is. */
export function withHexagonWalls(text: string): string {
  // Every other piece is what ends a row.
  const pieces = plainText(text).split(/(\r\n?|\n| \/ )/);
  const rows = pieces.flatMap((piece, at) =>
    at % 2 === 1 || piece.trim() === '' || isCaption(piece) ? [] : [{ at, cells: piece.trim().split(/\s+/) }],
  );
  let hasChanged = false;
  for (let first = 0; first < rows.length; first++) {
    const side = rows[first]!.cells.length;
    const across = 2 * side - 1;
    let count = 0;
    while (count < across && rows[first + count]?.cells.length === across - Math.abs(count - side + 1)) count++;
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
