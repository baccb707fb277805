// The browser's storage may be blocked or full. Neither throws here, since the games can be played without it.

export type Place = 'localStorage' | 'sessionStorage';

export const keyOf = (...parts: string[]): string => ['tilemerge.playground', ...parts].join('.');

function attempt<Result>(action: () => Result, otherwise: Result): Result {
  try {
    return action();
  } catch {
    return otherwise;
  }
}

export function read(key: string, place: Place = 'localStorage'): string | null {
  return attempt(() => window[place].getItem(key), null);
}

/** The fields of a stored JSON object. There are none if it is missing or damaged. */
export function readFields(key: string): Record<string, unknown> {
  return attempt(() => ({ ...JSON.parse(read(key) ?? '{}') }), {});
}

/** Tells whether it worked. `null` removes the key. */
export function write(key: string, text: string | null, place: Place = 'localStorage'): boolean {
  return attempt(() => {
    if (text === null) window[place].removeItem(key);
    else window[place].setItem(key, text);
    return true;
  }, false);
}

export function keysUnder(prefix: string): string[] {
  return attempt(() => Object.keys(localStorage).filter((key) => key.startsWith(`${prefix}.`)), []);
}
