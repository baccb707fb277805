import { GOLDEN_RATIO } from '../../2048/board';

/** How tiles get their colours. Nobody knows beforehand which tiles a rule makes, so it follows those that turn up. */
export class Palette {
  /** The tile that gets the first colour. */
  smallest = 2;
  /** About how much larger each tile is than the one before it. */
  growth = 2;

  /** Makes room for these tiles, and tells whether that changed the colours. */
  fit(cells: readonly number[]): boolean {
    const { smallest, growth } = this;
    const tiles = [...new Set(cells)].filter((cell) => cell > 0).sort((a, b) => a - b);
    this.smallest = Math.min(smallest, ...tiles);
    if (tiles.some((tile, index) => index > 0 && tile < 2 * tiles[index - 1]!)) this.growth = GOLDEN_RATIO;
    return this.smallest !== smallest || this.growth !== growth;
  }
}
