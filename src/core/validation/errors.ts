/**
 * Why the library refused something, as the `code` of a {@link TilemergeError}.
 *
 * @see [What each code means, and what to do](../../../docs/errors.md)
 * @since 0.1.0
 */
export type ErrorCode = 'illegal-move' | 'invalid-option' | 'invalid-state' | 'invalid-save' | 'limit-exceeded';

const brand = /* @__PURE__ */ Symbol.for('tilemerge.error');

/**
 * The error that the library throws for bad input. Its message names the field, the value and what is allowed.
 *
 * @example
 * ```ts
 * import { TilemergeError } from 'tilemerge';
 * import { create2048 } from 'tilemerge/2048';
 *
 * try {
 *   create2048({ size: 4.5 });
 * } catch (error) {
 *   if (!(error instanceof TilemergeError)) throw error;
 *   error.code; // => 'invalid-option'
 * }
 * ```
 * @see [What each code means, and what to do](../../../docs/errors.md)
 * @since 0.1.0
 */
export class TilemergeError extends Error {
  /** What kind of input was refused. Branch on this; the wording of a message may improve. */
  readonly code: ErrorCode;

  /**
   * Makes an error, for instance for the illegal moves of your own game.
   *
   * @param code - What kind of input was refused.
   * @param message - What was wrong, and what is allowed.
   * @param options - The error that led to this one.
   */
  constructor(code: ErrorCode, message: string, options?: { cause?: unknown }) {
    super(message, options);
    this.code = code;
    this.name = 'TilemergeError';
    Object.defineProperty(this, brand, { value: true });
  }

  /**
   * Keeps `instanceof` true in a program that loads both the ESM and the CommonJS build.
   *
   * @internal
   */
  static override [Symbol.hasInstance](value: unknown): boolean {
    const isSubclass = Object.getPrototypeOf(this) !== Error;
    return isSubclass ? super[Symbol.hasInstance](value) : brand in Object(value);
  }
}

export function isPastLimit(error: unknown): boolean {
  return error instanceof TilemergeError && error.code === 'limit-exceeded';
}
