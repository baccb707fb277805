import { TilemergeError, type ErrorCode } from './errors';
import { show } from './show';

/** Throws the library's usual sentence: "size must be a whole number from 2 to 1024, but got 4.5". */
export function refuse(code: ErrorCode, field: string, allowed: string, value: unknown): never {
  throw new TilemergeError(code, `${field} must be ${allowed}, but got ${show(value)}`);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Refuses options that are not an object, and unknown names, which are usually typing mistakes. */
export function checkOptions(options: unknown, names: readonly string[], field = 'options'): void {
  if (!isRecord(options)) refuse('invalid-option', field, 'an object', options);
  for (const name of Object.keys(options)) {
    if (!names.includes(name)) refuse('invalid-option', `a name in ${field}`, `one of ${names.join(', ')}`, name);
  }
}

/** A whole number from `min` to `max`. One above `max` is past a limit; anything else wrong gets `code`. */
export function checkInteger(
  field: string,
  value: unknown,
  min: number,
  max = Number.MAX_SAFE_INTEGER,
  code: ErrorCode = 'invalid-option',
): number {
  const whole = Number.isInteger(value);
  if (whole && (value as number) >= min && (value as number) <= max) return (value as number) + 0; // + 0 turns -0 into 0
  const pastLimit = whole && (value as number) > max;
  return refuse(pastLimit ? 'limit-exceeded' : code, field, `a whole number from ${min} to ${max}`, value);
}

/** Refuses anything but a list, and gives what `checkItem` makes of each item. */
export function checkList<Item>(
  field: string,
  list: unknown,
  checkItem: (field: string, item: unknown) => Item,
): Item[] {
  if (!Array.isArray(list)) refuse('invalid-option', field, 'a list', list);
  return Array.from(list, (item, index) => checkItem(`${field}[${index}]`, item));
}

/** Refuses anything but an object that has these functions. */
export function checkMethods(field: string, value: unknown, methods: readonly string[]): void {
  if (!isRecord(value)) refuse('invalid-option', field, `an object with ${methods.join(', ') || 'functions'}`, value);
  for (const method of methods) {
    if (typeof value[method] !== 'function')
      refuse('invalid-option', `${field}.${method}`, 'a function', value[method]);
  }
}

export function checkOptionalMethods(field: string, value: object, methods: readonly string[]): void {
  const given = methods.filter((method) => value[method as keyof object] !== undefined);
  checkMethods(field, value, given);
}

/** Runs `action`, and says where it was in any error of ours. A limit stays a limit, whatever `code` is. */
export function within<Result>(place: string, code: ErrorCode, action: () => Result): Result {
  try {
    return action();
  } catch (cause) {
    if (!(cause instanceof TilemergeError)) throw cause;
    throw new TilemergeError(cause.code === 'limit-exceeded' ? cause.code : code, `${place}: ${cause.message}`, {
      cause,
    });
  }
}
