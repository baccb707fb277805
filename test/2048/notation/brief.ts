/** A board on one line, written without the reader. */
export const brief = (board) => board.map((row) => row.join(' ')).join(' / ');
