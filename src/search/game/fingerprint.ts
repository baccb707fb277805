/** The most values that are read. The parts of a container share its room, so a cycle ends too. */
const ROOM = 2 ** 16;

const float = /* @__PURE__ */ new Float64Array(1);
const halves = /* @__PURE__ */ new Int32Array(float.buffer);

function mix(hash: number, word: number): number {
  const product = Math.imul(hash ^ word, 0x9e3779b1);
  return ((product ^ (product >>> 15)) + 1) | 0;
}

function mixText(start: number, text: string): number {
  let hash = mix(start, text.length);
  for (let index = 0; index < text.length; index++) hash = mix(hash, text.charCodeAt(index));
  return hash;
}

/** A hash of all the data in a value, which need not be JSON. Of a very large value it reads an even sample. */
export class Fingerprint {
  /** How many values were read. */
  cost = 0;
  readonly hash: number;

  constructor(value: unknown) {
    this.hash = this.add(0, value, ROOM);
  }

  private add(hash: number, value: unknown, room: number): number {
    this.cost++;
    if (typeof value === 'number') {
      float[0] = value;
      return mix(mix(hash, halves[0]!), halves[1]!);
    }
    if (typeof value === 'boolean') return mix(hash, value ? 1 : 2);
    if (typeof value === 'function') return hash;
    if (typeof value === 'object' && value !== null) return room > 0 ? this.addParts(hash, value, room) : hash;
    const text = String(value);
    this.cost += text.length;
    return mixText(hash, text);
  }

  private addParts(start: number, value: object, room: number): number {
    const isList = Array.isArray(value) || ArrayBuffer.isView(value);
    const items = isList ? value : value instanceof Map || value instanceof Set ? [...value] : undefined;
    const parts = (items ?? Object.keys(value)) as ArrayLike<unknown>;
    const { length } = parts;
    const step = length > room ? Math.ceil(length / room) : 1;
    const share = Math.floor(room / (length + 1));
    let hash = mix(start, ~length); // Not the length itself, with which a text begins.
    for (let index = length - 1; index >= 0; index -= step) {
      const part = parts[index];
      hash = items
        ? this.add(hash, part, share)
        : this.add(mixText(hash, part as string), value[part as keyof object], share);
    }
    return hash;
  }
}
