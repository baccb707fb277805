import { declare } from '../../core/contracts/capabilities';
import { slideFully } from '../rules/slide-line';
import type { SlideRule } from './contracts';

/**
 * The default slide rule: tiles slide as far as they can. Each merges at most once, starting from the edge that they
 * slide towards.
 *
 * @example
 * ```ts
 * import { classicMerge, fullSlide } from 'tilemerge/2048';
 *
 * fullSlide.slide([0, 2, 2, 2], classicMerge.merge).tiles; // => [4, 2, 0, 0]
 * ```
 * @since 0.2.0
 */
export const fullSlide: SlideRule = /* @__PURE__ */ declare<SlideRule, object>(
  {
    name: 'tilemerge/full',
    slide(line, merge) {
      const ends: number[] = [];
      const { tiles } = slideFully(merge, () => 0, [...line], ends);
      let count = 0;
      return { tiles, destinations: line.map((tile, place) => (tile === 0 ? place : ends[count++]!)) };
    },
  },
  { isDefault: true },
);

/**
 * The slide rule of Threes, in which tiles move only one cell. It finds the first tile that can move into a gap or
 * merge with the tile in front. That tile and all tiles behind it move one cell.
 *
 * @example
 * ```ts
 * import { classicMerge, oneStepSlide } from 'tilemerge/2048';
 *
 * oneStepSlide.slide([2, 2, 4, 4], classicMerge.merge).tiles; // => [4, 4, 4, 0]
 * ```
 * @since 0.2.0
 */
export const oneStepSlide: SlideRule = /* @__PURE__ */ declare<SlideRule, object>({
  name: 'tilemerge/one-step',
  slide(line, merge) {
    for (let leader = 1; leader < line.length; leader++) {
      const [front, back] = [line[leader - 1]!, line[leader]!];
      const tile = back === 0 ? null : front === 0 ? back : merge(front, back);
      if (tile === null) continue;
      const tiles = [...line, 0];
      tiles.splice(leader - 1, 2, tile);
      return { tiles, destinations: line.map((_, place) => (place < leader ? place : place - 1)) };
    }
    return { tiles: line, destinations: line.map((_, place) => place) };
  },
});

/**
 * A slide rule in which three equal tiles in a row merge into their sum, starting from the edge that they slide
 * towards. Tiles slide as far as they can. It ignores the merge rule, which handles only pairs.
 *
 * @example
 * ```ts
 * import { classicMerge, tripleSlide } from 'tilemerge/2048';
 *
 * tripleSlide.slide([3, 0, 3, 3, 3], classicMerge.merge).tiles; // => [9, 3, 0, 0, 0]
 * ```
 * @since 0.2.0
 */
export const tripleSlide: SlideRule = /* @__PURE__ */ declare<SlideRule, object>({
  name: 'tilemerge/triple',
  slide(line) {
    const occupied = [...line.keys()].filter((place) => line[place] !== 0);
    const tiles = line.map(() => 0);
    const destinations = [...line.keys()];
    for (let next = 0, end = 0; next < occupied.length; end++) {
      const three = occupied.slice(next, next + 3);
      const tile = line[three[0]!]!;
      const count = three.length === 3 && three.every((place) => line[place] === tile) ? 3 : 1;
      tiles[end] = count * tile;
      for (let left = count; left > 0; left--) destinations[occupied[next++]!] = end;
    }
    return { tiles, destinations };
  },
});
