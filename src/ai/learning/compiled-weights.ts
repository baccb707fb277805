// The functions of weights.ts as WebAssembly, written out tuple by tuple for one layout. With no loop and no bounds check
// between them, the processor waits for many weights at once. The arithmetic is the same, to the last bit.
import { BYTES_PER_WEIGHT, Entry, startsOfTuples, type Layout } from './layout';
import { compile, float, get, int, set, Type, type Code, type WasmFunction, type WasmMemory } from './wasm';
import { KEY_WORDS, keyFormat, TINY, type Weights } from './weights';

/** The parameters and locals of both functions, after the key's words. */
const enum Local {
  Error = 6,
  Sum,
  Sizes,
  Share,
  Address,
  FirstCell,
}

function functionsFor(layout: Layout): Record<keyof Weights, WasmFunction> {
  const { bits, cellsPerWord } = keyFormat(layout);
  const base = layout.tiles.length + 1;
  const tuples = layout.tables.flat();
  const starts = startsOfTuples(layout);

  // Each cell's level is kept in bytes, so that a tuple's place needs no further scaling.
  const readCells = Array.from({ length: Math.max(...tuples.flat()) + 1 }, (_, cell) => {
    const shifted = int.shiftRight(get(Math.floor(cell / cellsPerWord)), int.of(bits * (cell % cellsPerWord)));
    return set(Local.FirstCell + cell, int.multiply(int.and(shifted, int.of(2 ** bits - 1)), int.of(BYTES_PER_WEIGHT)));
  });
  // By halves, since many tuples have a half in common, and the compiler works that out once.
  function addressOf(cells: readonly number[]): Code {
    if (cells.length === 1) return get(Local.FirstCell + cells[0]!);
    const half = Math.ceil(cells.length / 2);
    return int.add(addressOf(cells.slice(0, half)), int.multiply(addressOf(cells.slice(half)), int.of(base ** half)));
  }
  const offsetOf = (tuple: number, field: Entry): number => BYTES_PER_WEIGHT * starts[tuple]! + 4 * field;

  const addWeights = tuples.map((cells, tuple) =>
    set(Local.Sum, float.add(get(Local.Sum), float.load(addressOf(cells), offsetOf(tuple, Entry.Weight)))),
  );
  const correctWeights = tuples.map((cells, tuple) => {
    const load = (field: Entry): Code => float.load(get(Local.Address), offsetOf(tuple, field));
    const store = (field: Entry, value: Code): Code => float.store(get(Local.Address), offsetOf(tuple, field), value);
    const [error, sum, sizes, tiny] = [get(Local.Error), get(Local.Sum), get(Local.Sizes), float.of(TINY)];
    const rate = float.divide(float.add(float.abs(sum), tiny), float.add(sizes, tiny));
    return [
      set(Local.Address, addressOf(cells)),
      set(Local.Sum, load(Entry.ErrorSum)),
      set(Local.Sizes, load(Entry.ErrorSizeSum)),
      store(Entry.Weight, float.add(load(Entry.Weight), float.multiply(rate, get(Local.Share)))),
      store(Entry.ErrorSum, float.add(sum, error)),
      store(Entry.ErrorSizeSum, float.add(sizes, float.abs(error))),
    ];
  });

  const key = Array<Type>(KEY_WORDS).fill(Type.Int);
  const locals = [Type.Float, Type.Float, Type.Float, Type.Int, ...readCells.map(() => Type.Int)];
  const share = set(Local.Share, float.divide(get(Local.Error), float.of(tuples.length)));
  return {
    sum: { parameters: key, results: [Type.Float], locals: [Type.Float, ...locals], body: [readCells, addWeights, get(Local.Sum)] },
    correct: { parameters: [...key, Type.Float], results: [], locals, body: [readCells, share, correctWeights] },
  };
}

/** For entries that fill `memory` from its start. `undefined` where WebAssembly cannot be compiled. */
export function compileWeights(layout: Layout, memory: WasmMemory): Weights | undefined {
  const compiled = compile(functionsFor(layout), memory);
  if (!compiled) return undefined;
  const { sum, correct } = compiled;
  return {
    sum: (keys, at) => sum(keys[at]!, keys[at + 1]!, keys[at + 2]!, keys[at + 3]!, keys[at + 4]!, keys[at + 5]!),
    correct: (keys, at, error) =>
      correct(keys[at]!, keys[at + 1]!, keys[at + 2]!, keys[at + 3]!, keys[at + 4]!, keys[at + 5]!, error),
  };
}
