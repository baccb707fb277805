import type { Bitboard } from '../../../2048/engine/bitboard';
import { uniformCodesOf } from '../../../2048/engine/draw-spawn';
import { createSpawner, NO_MEMORY, type CodedSpawn } from '../../../2048/engine/spawners';
import type { RankedSlides } from './ranked-slides';

/** How many cells are marked. */
export function countMarks(marks: number): number {
  const perCell = (marks & 0x11111111) + ((marks >>> 1) & 0x11111111);
  return Math.imul((perCell + (perCell >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** What may spawn on a packed board: any of the tiles in any of the cells. */
export interface PackedSpawns {
  /** Marked by `markOf`. `undefined` stands for every empty cell. */
  readonly cells: number | undefined;
  readonly codes: readonly number[];
  readonly chances: readonly number[];
  readonly futures: CodedSpawn['futures'];
  /** The highest probability among `chances`, and that among `futures`. */
  readonly likeliestTile: number;
  readonly likeliestFuture: number;
  /** Whether each of `codes` can be packed. */
  readonly fit: boolean;
}

/** The lowest bit of a cell, and one bit higher if it is in the bottom half. */
function markOf(cell: number): number {
  return 1 << (4 * (cell & 7) + (cell >> 3));
}

/** Gives the spawns after one of these slides, for a policy with this memory. */
export type SpawnLister = (slides: RankedSlides, direction: number, memory: unknown) => PackedSpawns;

/** For uniform spawns or a bag. */
export function createSpawnLister(bitboard: Bitboard): SpawnLister {
  const { maxPackedCode } = bitboard;
  const tiles = uniformCodesOf(bitboard, false);
  if (tiles) {
    const [codes, chances] = [tiles.map(({ value }) => value), tiles.map(({ probability }) => probability)];
    const uniform = {
      cells: undefined,
      codes,
      chances,
      futures: NO_MEMORY,
      likeliestTile: chances.reduce((most, chance) => Math.max(most, chance)),
      likeliestFuture: 1,
      fit: codes.every((code) => code <= maxPackedCode),
    };
    return () => uniform;
  }

  const [spawner, slid] = [createSpawner(bitboard), bitboard.createPosition()];
  return (slides, direction, memory) => {
    slid.top = slides.tops[direction]!;
    slid.bottom = slides.bottoms[direction]!;
    slid.direction = direction;
    slid.memory = memory;
    slid.topBefore = slides.top;
    slid.bottomBefore = slides.bottom;
    const spawns = spawner.list(slid) as CodedSpawn[];
    const { futures, code: first } = spawns[0]!;
    const codes = [first];
    let cells = 0;
    let fit = true;
    for (const { cell, code } of spawns) {
      cells |= markOf(cell);
      fit &&= code <= maxPackedCode;
      if (code !== codes[codes.length - 1]) codes.push(code);
    }
    let likeliestFuture = 0;
    for (const { probability } of futures) likeliestFuture = Math.max(likeliestFuture, probability);
    // The tiles that a bag shows are equally likely.
    const likeliestTile = 1 / codes.length;
    return { cells, codes, chances: codes.map(() => likeliestTile), futures, likeliestTile, likeliestFuture, fit };
  };
}
