// Reading and correcting the weights of one board. This is the plain path, which compiled.ts has to match.
// Every step is rounded to 32 bits, as it is there.
import { baseOf, Entry, startOfStages, startsOfTuples, type Layout } from '../layout';

/** A board's key is its stage and then its cells' levels, packed into at most this many integers in all. */
export const KEY_WORDS = 7;
/** With this added to both of its sums, a weight that has had no error yet takes its full share. */
export const TINY = 2 ** -30;

/** Each function takes a board as its key, which stands in `keys` from `at` on. */
export interface Weights {
  /** The points that the board promises: one weight for each tuple and one for the stage, added up. */
  sum(keys: Int32Array, at: number): number;
  /** Moves that sum towards one that is larger by `error`. */
  correct(keys: Int32Array, at: number, error: number): void;
}

/** A word's first cell is lowest. With 16 levels, the cells of a 4×4 board are its two packed halves. */
export function keyFormat({ tiles }: Layout): { bits: number; cellsPerWord: number } {
  return tiles.length < 16 ? { bits: 4, cellsPerWord: 8 } : { bits: 5, cellsPerWord: 6 };
}

export function createPlainWeights(layout: Layout, entries: Float32Array): Weights {
  const { bits, cellsPerWord } = keyFormat(layout);
  const base = baseOf(layout);
  const tuples = layout.tables.flat();
  const starts = startsOfTuples(layout);
  const round = Math.fround;
  const levels = new Int32Array(Math.max(...tuples.flat()) + 1);
  const places = new Int32Array(tuples.length + Number(layout.hasStages));
  const firstStage = startOfStages(layout);

  function findPlaces(keys: Int32Array, at: number): void {
    for (let cell = 0; cell < levels.length; cell++)
      levels[cell] =
        (keys[at + 1 + Math.floor(cell / cellsPerWord)]! >>> (bits * (cell % cellsPerWord))) & ((1 << bits) - 1);
    for (let index = 0; index < tuples.length; index++) {
      const cells = tuples[index]!;
      let low = 0;
      let high = 0;
      let unit = 1;
      for (let digit = 0; digit < cells.length; digit++, unit *= base) {
        const level = levels[cells[digit]!]!;
        low += unit * (level % base);
        high += unit * Math.floor(level / base);
      }
      places[index] = Entry.Fields * (starts[index]! + low + unit * high);
    }
    if (layout.hasStages) places[tuples.length] = Entry.Fields * (firstStage + keys[at]!);
  }

  return {
    sum(keys, at) {
      findPlaces(keys, at);
      let sum = 0;
      for (let index = 0; index < places.length; index++) sum = round(sum + entries[places[index]!]!);
      return sum;
    },
    correct(keys, at, exactError) {
      findPlaces(keys, at);
      const error = round(exactError);
      const share = round(error / places.length);
      for (let index = 0; index < places.length; index++) {
        const place = places[index]!;
        const sum = entries[place + Entry.ErrorSum]!;
        const sizes = entries[place + Entry.ErrorSizeSum]!;
        const rate = round(round(Math.abs(sum) + TINY) / round(sizes + TINY));
        entries[place + Entry.Weight]! += round(rate * share);
        entries[place + Entry.ErrorSum] = sum + error;
        entries[place + Entry.ErrorSizeSum] = sizes + Math.abs(error);
      }
    },
  };
}
