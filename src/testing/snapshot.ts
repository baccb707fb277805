// Copies states that need not be JSON: a user's game may hold Maps, Sets, typed arrays and instances.
import { isCollection, isObject } from '../core/validation/same';

/** Saves walking the shared parts of a long history again after every move. */
const knownImmutable = /* @__PURE__ */ new WeakSet<object>();

const FEW_ITEMS = 16;

function isImmutable(value: unknown, visiting?: Set<object>): boolean {
  if (!isObject(value) || knownImmutable.has(value)) return true;
  if (!Object.isFrozen(value) || isCollection(value) || visiting?.has(value)) return false;
  const items = Array.isArray(value) ? [...value] : Object.values(value);
  // A few numbers are quicker to read again than to remember.
  if (items.length <= FEW_ITEMS && !items.some(isObject)) return true;
  const visited = (visiting ?? new Set<object>()).add(value);
  if (!items.every((item) => isImmutable(item, visited))) return false;
  knownImmutable.add(value);
  return true;
}

/** An instance that shows no fields keeps them private, where no copy can reach. */
function isOpaque(value: object): boolean {
  const prototype = Object.getPrototypeOf(value);
  return prototype !== null && Object.getPrototypeOf(prototype) !== null && Object.keys(value).length === 0;
}

/** A deep copy. Parts that cannot change are shared, unless `thaw` asks for a copy that can be changed everywhere. */
export function snapshot<Value>(value: Value, thaw = false): Value {
  if (!thaw && isImmutable(value)) return value;
  const copies = new Map<object, unknown>();
  function copy(item: unknown): unknown {
    if (!isObject(item) || (!thaw && isImmutable(item))) return item;
    // A move is usually an object of a few numbers, and a state has many.
    if (Object.getPrototypeOf(item) === Object.prototype && !Object.values(item).some(isObject)) return { ...item };
    if (copies.has(item)) return copies.get(item);
    if (ArrayBuffer.isView(item)) return 'length' in item ? Uint8Array.prototype.slice.call(item) : item;
    const keep = <Copy>(made: Copy): Copy => (copies.set(item, made), made);
    if (item instanceof Map) {
      return [...item].reduce((map, [key, entry]) => map.set(copy(key), copy(entry)), keep(new Map()));
    }
    if (item instanceof Set) return [...item].reduce((set, entry) => set.add(copy(entry)), keep(new Set()));
    if (!Array.isArray(item) && isOpaque(item)) return item;
    const made = keep(Array.isArray(item) ? new Array(item.length) : Object.create(Object.getPrototypeOf(item)));
    for (const name of Object.keys(item)) made[name] = copy(item[name]);
    return made;
  }
  return copy(value) as Value;
}
