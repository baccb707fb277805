// A tile's level is its place among the tiles that the rules can make: in the classic game 2 is 1, and 2048 is 11.
import type { PlainRules } from '../../2048/rules/plain-rules';

/** Enough for every Fibonacci tile below 2⁵³. */
const MAX_LEVELS = 80;
const KNOWN_PAIRS = 1 << 11;

/** The lines in which two tiles may merge: as a pair or, if they are equal, three or four in a row. */
function linesWith(front: number, back: number): number[][] {
  const pair = [front, back, 0, 0];
  return front === back ? [pair, [front, front, front, 0], [front, front, front, front]] : [pair];
}

/** Whether a slide can merge these two tiles, in either order. One that the rules fail on counts as a merge. */
export function createMergeTest(rules: PlainRules): (one: number, other: number) => boolean {
  const count = (line: number[] = []): number => line.filter((tile) => tile !== 0).length;
  const merges = (front: number, back: number): boolean =>
    linesWith(front, back).some((line) => count(trySlide(rules, line)) < count(line));
  // Each place holds the last pair that hashed to it, with its answer, which saves nearly every slide.
  const known = new Float64Array(3 * KNOWN_PAIRS);
  return (one, other) => {
    const at = 3 * (Math.imul(Math.imul(one, 0x85ebca6b) ^ other, 0x9e3779b1) >>> Math.clz32(KNOWN_PAIRS - 1));
    if (known[at] !== one || known[at + 1] !== other)
      known.set([one, other, Number(merges(one, other) || merges(other, one))], at);
    return known[at + 2] === 1;
  };
}

/** The tiles that a slide makes of a line, or `undefined` if it throws. */
function trySlide(rules: PlainRules, line: number[]): number[] | undefined {
  try {
    return rules.slideLine(line).tiles;
  } catch {
    return undefined;
  }
}

/**
 * The smallest tiles that the rules can make from `seeds`, in order and up to `largest`. The list ends below the first tile
 * that the rules fail on, since a game may never come that far.
 */
export function reachableTiles(rules: PlainRules, seeds: Iterable<number>, largest = Infinity): number[] {
  const tiles: number[] = [];
  const seen = new Set(seeds);
  const waiting = [...seen].sort((a, b) => b - a).slice(-MAX_LEVELS);
  while (waiting.length > 0 && waiting.at(-1)! <= largest && tiles.length < MAX_LEVELS) {
    const tile = waiting.pop()!;
    const lines = [...tiles, tile].flatMap((other) => [...linesWith(tile, other), ...linesWith(other, tile)]);
    const made = lines.flatMap((line) => trySlide(rules, line));
    if (made.includes(undefined)) break;
    tiles.push(tile);
    for (const merged of made) {
      if (!merged || seen.has(merged)) continue;
      seen.add(merged);
      waiting.push(merged);
    }
    waiting.sort((a, b) => b - a);
  }
  return tiles.sort((a, b) => a - b);
}

/**
 * For each of these rising tiles, how many of the smallest one it takes to make. Where a merge adds its tiles up, that is
 * just their ratio; it differs for a rule that makes 3 of two 2s, or 20.
 */
export function tileMasses(rules: PlainRules, tiles: readonly number[]): number[] {
  const masses = new Map<number, number>();
  return tiles.map((tile, index) => {
    if (!masses.has(tile)) masses.set(tile, tile / tiles[0]!);
    for (const other of tiles.slice(0, index + 1)) {
      for (const line of [...linesWith(tile, other), ...linesWith(other, tile)]) {
        const [made = 0, ...rest] = trySlide(rules, line)?.filter(Boolean) ?? [];
        if (made <= tile || rest.length > 0) continue;
        const mass = line.reduce((sum, part) => sum + (masses.get(part) ?? 0), 0);
        masses.set(made, Math.min(mass, masses.get(made) ?? Infinity));
      }
    }
    return masses.get(tile)!;
  });
}

const LISTED_TILES = 1 << 12;

/** Gives the level of any tile. Past the largest of `tiles`, it gains one with each doubling. */
export function tileLevels(tiles: readonly number[]): (tile: number) => number {
  const largest = tiles.at(-1) ?? 1;
  function findLevel(tile: number): number {
    if (tile >= largest) return Math.max(1, tiles.length) + Math.floor(Math.log2(tile / largest));
    const notLarger = tiles.findIndex((other) => other > tile);
    return Math.max(1, notLarger);
  }
  const levels = new Uint8Array(LISTED_TILES);
  return (tile) => (tile < LISTED_TILES ? (levels[tile] ||= findLevel(tile)) : findLevel(tile));
}
