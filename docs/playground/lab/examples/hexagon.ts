import { create2048, hexagon } from 'tilemerge/2048';

// Six directions, where Q, E, Z and C are the diagonals.
// Try cube(3) or diagonalGrid(4) as well.
export const game = create2048({
  geometry: hexagon(3),
  spawnsPerMove: 2,
});
