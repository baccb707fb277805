import { create2048, type Geometry } from 'tilemerge/2048';

// A line lists its cells, first the one that tiles slide
// towards. The middle cell is on no line, so it is a wall.
const ring = [0, 1, 2, 5, 8, 7, 6, 3].map((cell) => ({
  row: Math.floor(cell / 3),
  column: cell % 3,
}));

const geometry: Geometry = {
  name: 'ring',
  size: { rows: 3, columns: 3 },
  lines: { back: [ring], forth: [[...ring].reverse()] },
};

export const game = create2048({ geometry, target: 64 });
