import * as fc from 'fast-check';
import { createBabylon } from '../../babylon/game';
import type { BabylonState } from '../../babylon/state';
import { checkOptions } from '../../core/validation/checks';
import { choices, choose } from './walks';

/**
 * The options of {@link babylonPositions}.
 *
 * @since 0.1.0
 */
export interface BabylonPositionsOptions {
  /** The most tiles of each colour that a position has. By default `{ Y: 3, W: 3, G: 3, B: 3 }`. */
  readonly tiles?: Readonly<Record<string, number>>;
}

/**
 * Generates positions of Babylon: some or all of the tiles, piled up in any way, whether or not a game can get there.
 * They shrink towards fewer tiles, lower stacks and the first colour.
 *
 * @param options - The tiles.
 * @throws `invalid-option` for an invalid option, `limit-exceeded` past 1,000 tiles.
 * @example
 * ```ts
 * import * as fc from 'fast-check';
 * import { createBabylon } from 'tilemerge/babylon';
 * import { babylonPositions } from 'tilemerge/testing';
 *
 * const game = createBabylon();
 * await fc.assert(fc.property(babylonPositions(), (state) => game.legalMoves(state).length % 2 === 0));
 * ```
 * @since 0.1.0
 */
export function babylonPositions(options: BabylonPositionsOptions = {}): fc.Arbitrary<BabylonState> {
  checkOptions(options, ['tiles']);
  const game = createBabylon(options);
  const colors = game.start().stacks.map(({ topColor }) => topColor);
  const tile = fc.record({ choice: choices(), onTop: fc.boolean() });
  return fc.array(tile, { minLength: 1, maxLength: colors.length, size: 'max' }).map((tiles) => {
    const bag = [...colors];
    return game.parse(
      tiles.map(({ choice, onTop }) => (onTop ? '' : ' ') + bag.splice(choose(choice, bag), 1)).join(''),
    );
  });
}
