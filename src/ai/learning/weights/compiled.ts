// The functions of plain.ts as WebAssembly, written out tuple by tuple for one layout. With no loop and no bounds check
// between them, the processor waits for many weights at once. The arithmetic is the same, to the last bit.
import { baseOf, BYTES_PER_WEIGHT, Entry, startOfStages, startsOfTuples, type Layout } from '../layout';
import { compile, float, get, int, set, Type, type Code, type WasmFunction, type WasmMemory } from './wasm';
import { KEY_WORDS, keyFormat, TINY, type Weights } from './plain';

/** The parameters and locals of both functions, after the key's words. */
const enum Local {
  Error = 7,
  Sum,
  Sizes,
  Share,
  Address,
}

function functionsFor(layout: Layout, firstByte: number): Record<keyof Weights, WasmFunction> {
  const { bits, cellsPerWord } = keyFormat(layout);
  const base = baseOf(layout);
  const starts = startsOfTuples(layout);

  /** What a cell adds to the address, as the first of a tuple of this length. */
  function bytesOf(cell: number, length: number): Code {
    const word = int.shiftRight(get(1 + Math.floor(cell / cellsPerWord)), int.of(bits * (cell % cellsPerWord)));
    const part = (mask: number, unit: number): Code =>
      int.multiply(int.and(word, int.of(mask)), int.of(unit * BYTES_PER_WEIGHT));
    return base > layout.tiles.length
      ? part(2 ** bits - 1, 1)
      : int.add(part(0b0011, 1), part(0b1100, base ** (length - 1)));
  }
  // By halves, since many tuples have a half in common. The compiler works out each cell and each half only once.
  function addressOf(cells: readonly number[], length = cells.length): Code {
    if (cells.length === 1) return bytesOf(cells[0]!, length);
    const half = Math.ceil(cells.length / 2);
    return int.add(
      addressOf(cells.slice(0, half), length),
      int.multiply(addressOf(cells.slice(half), length), int.of(base ** half)),
    );
  }
  const offsetOf = (start: number, field: Entry): number => firstByte + BYTES_PER_WEIGHT * start + 4 * field;

  const weights = layout.tables.flat().map((cells, tuple) => ({ address: addressOf(cells), start: starts[tuple]! }));
  if (layout.hasStages)
    weights.push({ address: int.multiply(get(0), int.of(BYTES_PER_WEIGHT)), start: startOfStages(layout) });
  const addWeights = weights.map(({ address, start }) =>
    set(Local.Sum, float.add(get(Local.Sum), float.load(address, offsetOf(start, Entry.Weight)))),
  );
  const correctWeights = weights.map(({ address, start }) => {
    const load = (field: Entry): Code => float.load(get(Local.Address), offsetOf(start, field));
    const store = (field: Entry, value: Code): Code => float.store(get(Local.Address), offsetOf(start, field), value);
    const [error, sum, sizes, tiny] = [get(Local.Error), get(Local.Sum), get(Local.Sizes), float.of(TINY)];
    const rate = float.divide(float.add(float.abs(sum), tiny), float.add(sizes, tiny));
    return [
      set(Local.Address, address),
      set(Local.Sum, load(Entry.ErrorSum)),
      set(Local.Sizes, load(Entry.ErrorSizeSum)),
      store(Entry.Weight, float.add(load(Entry.Weight), float.multiply(rate, get(Local.Share)))),
      store(Entry.ErrorSum, float.add(sum, error)),
      store(Entry.ErrorSizeSum, float.add(sizes, float.abs(error))),
    ];
  });

  const key = Array<Type>(KEY_WORDS).fill(Type.Int);
  const locals = [Type.Float, Type.Float, Type.Float, Type.Int];
  const share = set(Local.Share, float.divide(get(Local.Error), float.of(weights.length)));
  return {
    sum: {
      parameters: key,
      results: [Type.Float],
      locals: [Type.Float, ...locals],
      body: [addWeights, get(Local.Sum)],
    },
    correct: { parameters: [...key, Type.Float], results: [], locals, body: [share, correctWeights] },
  };
}

/** For entries that lie in `memory` from `firstByte` on. `undefined` where WebAssembly cannot be compiled. */
export function compileWeights(layout: Layout, memory: WasmMemory, firstByte: number): Weights | undefined {
  const compiled = compile(functionsFor(layout, firstByte), memory);
  if (!compiled) return undefined;
  const { sum, correct } = compiled;
  return {
    sum: (keys, at) =>
      sum(keys[at]!, keys[at + 1]!, keys[at + 2]!, keys[at + 3]!, keys[at + 4]!, keys[at + 5]!, keys[at + 6]!),
    correct: (keys, at, error) =>
      correct(
        keys[at]!,
        keys[at + 1]!,
        keys[at + 2]!,
        keys[at + 3]!,
        keys[at + 4]!,
        keys[at + 5]!,
        keys[at + 6]!,
        error,
      ),
  };
}
