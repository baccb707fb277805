import type { GameDescription } from '../../core/saves/description';

/**
 * The description of a game of 2048 or of a duel. It tells TypeScript what {@link rebuild2048} makes of it.
 *
 * @since 0.3.0
 */
export interface VariantDescription<Variant> extends GameDescription {
  /** Only a type: no description has this field. */
  readonly variant?: Variant;
}
