import type { Colors } from './packed-moves';
import type { Ranking } from './partition';

/** They take 256 MiB, about as much as a transposition table of the default size. */
const MAX_STATES = 2 ** 30;

/** What is known of a state. */
export const UNKNOWN = 0;
export const MOVER_WINS = 1;
export const MOVER_LOSES = 2;

/** Whether there is room for every state of this many tiles, with at most this many colours on top. */
export function fitsInWinnerBits(ranking: Ranking, tileCount: number, colorCount: number): boolean {
  // `places[colors][tiles]` counts the places that `WinnerBits` gives to such states.
  const places = Array.from({ length: colorCount + 1 }, () => Array<number>(tileCount + 1).fill(0));
  for (const byTiles of places) byTiles[0] = 1;
  for (let share = 1; share <= tileCount; share++) {
    for (let colors = 1; colors <= colorCount; colors++) {
      for (let tiles = share; tiles <= tileCount; tiles++) {
        places[colors]![tiles]! += places[colors - 1]![tiles - share]! * ranking.countOf(share);
      }
    }
  }
  return places[colorCount]![tileCount]! <= MAX_STATES;
}

/**
 * Two bits for each state of one number of tiles, at a place that is worked out from the state. With no keys to
 * keep, four colours of 7 take 1.5 MB, which stays in the processor's cache.
 *
 * There is a page for each way to share the tiles among the colours. The colours' partitions are the digits of the
 * place on that page.
 */
export class WinnerBits {
  private readonly pages: (Uint8Array | undefined)[];
  /** Where the state is that `locate` was last given. */
  private page = 0;
  private place = 0;

  constructor(
    private readonly ranking: Ranking,
    tileCount: number,
  ) {
    this.pages = new Array(ranking.countOf(tileCount));
  }

  get(colors: Colors): number {
    this.locate(colors);
    const bits = this.pages[this.page];
    return bits === undefined ? UNKNOWN : (bits[this.place >> 2]! >> (2 * (this.place & 3))) & 3;
  }

  set(colors: Colors, result: number): void {
    this.locate(colors);
    const bits = (this.pages[this.page] ??= this.newPage(colors));
    bits[this.place >> 2]! |= result << (2 * (this.place & 3));
  }

  private newPage(colors: Colors): Uint8Array {
    const places = colors.reduce((product, { peerCount }) => product * peerCount, 1);
    return new Uint8Array(Math.ceil(places / 4));
  }

  private locate(colors: Colors): void {
    const { ranking } = this;
    let page = 0;
    let place = 0;
    for (let index = colors.length - 1, tiles = 0; index >= 0; index--) {
      const { tileCount, peerCount, placeAmongPeers } = colors[index]!;
      if (tileCount === 0) continue;
      page += ranking.rankOfPart(tileCount, (tiles += tileCount));
      place = place * peerCount + placeAmongPeers;
    }
    this.page = page;
    this.place = place;
  }
}
