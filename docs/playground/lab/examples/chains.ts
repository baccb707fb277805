import { create2048, type SlideRule } from 'tilemerge/2048';

// A merged tile may merge again, so 2 2 4 8 becomes 16.
// Tiles move towards place 0, and 0 is an empty cell.
const slideRule: SlideRule = {
  name: 'chains',
  slide(line, merge) {
    const tiles = line.map(() => 0);
    let end = 0;
    const destinations = line.map((tile, place) => {
      if (tile === 0) return place;
      const merged = merge(tiles[end]!, tile);
      if (merged === null && tiles[end] !== 0) end++;
      tiles[end] = merged ?? tile;
      return end;
    });
    return { tiles, destinations };
  },
};

export const game = create2048({ slideRule });
