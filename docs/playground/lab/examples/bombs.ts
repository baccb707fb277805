import { create2048, type EffectRule } from 'tilemerge/2048';

// A merge that makes 16 blows up the tiles beside it.
// The effect comes after the slide, and before the new tile.
const effectRule: EffectRule = {
  name: 'bombs',
  apply(board, { merges }) {
    const bombs = merges.filter(({ value }) => value === 16);
    return board.map((cells, row) =>
      cells.map((tile, column) => {
        const isHit = bombs.some(
          (at) =>
            Math.hypot(at.row - row, at.column - column) === 1,
        );
        return tile > 0 && isHit ? 0 : tile;
      }),
    );
  },
};

export const game = create2048({ effectRule, target: 256 });
