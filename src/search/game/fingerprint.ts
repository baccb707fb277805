/** The most values that are read. The parts of a container share its room, so a cycle ends too. */
const ROOM = 2 ** 16;

const float = /* @__PURE__ */ new Float64Array(1);
const halves = /* @__PURE__ */ new Int32Array(float.buffer);

/** A hash of all the data in a value, which need not be JSON. Of a very large value it reads an even sample. */
export class Fingerprint {
  hash = 0;
  /** How many values were read. */
  cost = 0;

  constructor(value: unknown) {
    this.add(value, ROOM);
  }

  private mix(word: number): void {
    const hash = Math.imul(this.hash ^ word, 0x9e3779b1);
    this.hash = (hash ^ (hash >>> 15)) + 1;
  }

  private add(value: unknown, room: number): void {
    this.cost++;
    if (typeof value === 'number') {
      float[0] = value;
      this.mix(halves[0]!);
      this.mix(halves[1]!);
    } else if (typeof value === 'object' && value !== null) {
      if (room > 0) this.addAll(partsOf(value), room);
    } else if (typeof value === 'boolean') this.mix(value ? 1 : 2);
    else if (typeof value !== 'function') {
      const text = String(value);
      this.mix(text.length);
      for (let index = 0; index < text.length; index++) this.mix(text.charCodeAt(index));
      this.cost += text.length;
    }
  }

  private addAll(parts: ArrayLike<unknown>, room: number): void {
    const { length } = parts;
    this.mix(length);
    const step = length > room ? Math.ceil(length / room) : 1;
    const share = Math.floor(room / (length + 1));
    for (let index = length - 1; index >= 0; index -= step) this.add(parts[index], share);
  }
}

function partsOf(value: object): ArrayLike<unknown> {
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return value as ArrayLike<unknown>;
  return value instanceof Map || value instanceof Set ? [...value] : [...Object.keys(value), ...Object.values(value)];
}
