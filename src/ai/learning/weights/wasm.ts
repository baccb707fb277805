// Just enough of WebAssembly's binary format to write arithmetic on one block of memory.

/** Bytes, in lists that may be nested. */
export type Code = number | readonly Code[];

export interface WasmMemory {
  readonly buffer: ArrayBufferLike;
}

export interface WasmFunction {
  readonly parameters: readonly Type[];
  readonly results: readonly Type[];
  /** They are numbered on from the parameters. */
  readonly locals: readonly Type[];
  readonly body: Code;
}

declare const WebAssembly: {
  Memory: new (size: { initial: number; maximum: number; shared: boolean }) => WasmMemory;
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: object };
};

export const enum Type {
  Int = 0x7f,
  Float = 0x7d,
}

const PAGE_BYTES = 2 ** 16;

/** LEB128. The signed form needs one bit more for the sign, which is never set here. */
function leb(value: number, limit = 0x80): number[] {
  return value < limit ? [value] : [(value & 0x7f) | 0x80, ...leb(value >>> 7, limit)];
}

function flatten(code: Code, bytes: number[] = []): number[] {
  if (typeof code === 'number') bytes.push(code);
  else for (const part of code) flatten(part, bytes);
  return bytes;
}

const list = (items: readonly Code[]): Code => [leb(items.length), items];
const sized = (code: Code): Code => list(flatten(code));
const name = (text: string): Code => list([...text].map((letter) => letter.charCodeAt(0)));

export const get = (local: number): Code => [0x20, leb(local)];
export const set = (local: number, value: Code): Code => [value, 0x21, leb(local)];

/** 32-bit integers. */
export const int = {
  of: (value: number): Code => [0x41, leb(value, 0x40)],
  add: (a: Code, b: Code): Code => [a, b, 0x6a],
  multiply: (a: Code, b: Code): Code => [a, b, 0x6c],
  and: (a: Code, b: Code): Code => [a, b, 0x71],
  shiftRight: (a: Code, b: Code): Code => [a, b, 0x76],
};

/** 32-bit floats. */
export const float = {
  of(value: number): Code {
    const bytes = new Uint8Array(4);
    new DataView(bytes.buffer).setFloat32(0, value, true);
    return [0x43, [...bytes]];
  },
  abs: (a: Code): Code => [a, 0x8b],
  add: (a: Code, b: Code): Code => [a, b, 0x92],
  multiply: (a: Code, b: Code): Code => [a, b, 0x94],
  divide: (a: Code, b: Code): Code => [a, b, 0x95],
  load: (address: Code, offset: number): Code => [address, 0x2a, 2, leb(offset)],
  store: (address: Code, offset: number, value: Code): Code => [address, value, 0x38, 2, leb(offset)],
};

/** By its tag, because test runners such as vitest and Jest mix realms, across which `instanceof` fails. */
export function isSharedBuffer(buffer: ArrayBufferLike): boolean {
  return buffer[Symbol.toStringTag] === 'SharedArrayBuffer';
}

/** `undefined` where there is no WebAssembly, or no room. */
export function createMemory(bytes: number, shared: boolean): WasmMemory | undefined {
  const pages = Math.ceil(bytes / PAGE_BYTES);
  try {
    return new WebAssembly.Memory({ initial: pages, maximum: pages, shared });
  } catch {
    return undefined;
  }
}

/** `undefined` where compiling is forbidden, as by a page's content security policy. */
export function compile<Name extends string>(
  functions: Record<Name, WasmFunction>,
  memory: WasmMemory,
): Record<Name, (...values: number[]) => number> | undefined {
  const all = Object.values<WasmFunction>(functions);
  const pages = leb(memory.buffer.byteLength / PAGE_BYTES);
  const limits = [isSharedBuffer(memory.buffer) ? 3 : 1, pages, pages];
  const section = (id: number, items: readonly Code[]): Code => [id, sized(list(items))];
  const header = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
  const types = all.map(({ parameters, results }) => [0x60, list(parameters), list(results)]);
  const imports = [[name('given'), name('memory'), 2, limits]];
  const typeOfEach = all.map((_, index) => index);
  const exports = Object.keys(functions).map((text, index) => [name(text), 0, index]);
  const bodies = all.map(({ locals, body }) => sized([list(locals.map((type) => [1, type])), body, 0x0b]));
  const module = [
    header,
    section(1, types),
    section(2, imports),
    section(3, typeOfEach),
    section(7, exports),
    section(10, bodies),
  ];
  try {
    const compiled = new WebAssembly.Module(Uint8Array.from(flatten(module)));
    return new WebAssembly.Instance(compiled, { given: { memory } }).exports as ReturnType<typeof compile<Name>>;
  } catch {
    return undefined;
  }
}
