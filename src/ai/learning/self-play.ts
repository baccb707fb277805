import { Position } from '../simulation/coded-rules';
import { PackedGame } from '../simulation/packed-game';
import type { QuickRandom } from '../simulation/quick-random';
import type { SlideValues } from './slide-values';
import { KEY_WORDS } from './weights/plain';

/** A game in which the network picks each move. It stays on a packed board for as long as it can. */
export class SelfPlay {
  /** The place in `DIRECTIONS` of the slide with the highest value, as `choose` found it. */
  best = 0;
  readonly values = new Float64Array(4);
  private readonly packedGame: PackedGame | undefined;
  private readonly position: Position;
  /** While this is set, the board is `top` and `bottom`, and the position's cells are out of date. */
  private isPacked = false;
  private top = 0;
  private bottom = 0;

  constructor(
    private readonly slides: SlideValues,
    private readonly random: QuickRandom,
  ) {
    this.packedGame = PackedGame.of(slides.game, slides.packed);
    this.position = new Position(slides.game.rules);
    this.start();
  }

  /** Starts a new game, or takes one up from a position. */
  start(from?: Position): void {
    if (from) this.position.copy(from);
    else this.slides.game.start(this.position, this.random);
    this.isPacked = this.packedGame !== undefined && this.slides.packed!.pack(this.position);
    if (this.isPacked) ({ top: this.top, bottom: this.bottom } = this.slides.packed!);
  }

  current(): Position {
    if (this.isPacked) this.slides.packed!.unpack(this.top, this.bottom, this.position);
    return this.position;
  }

  /** Values the slides. False if the game is over. */
  choose(): boolean {
    const { slides, values } = this;
    if (!this.isPacked || !slides.valuePackedSlides(this.top, this.bottom, this.position.score, values)) {
      slides.valueSlides(this.current(), values);
      this.isPacked = false;
    }
    const vertical = +(values[1]! > values[0]!);
    const horizontal = 2 + +(values[3]! > values[2]!);
    this.best = values[horizontal]! > values[vertical]! ? horizontal : vertical;
    return values[this.best] !== -Infinity;
  }

  /** Plays the slide that was chosen, and its spawn. */
  play(): void {
    const { slides, position, best } = this;
    if (!this.isPacked) {
      slides.game.coded.slide(position, best, position);
      return slides.game.spawner.spawn(position, this.random);
    }
    this.packedGame!.spawn(slides.keys[KEY_WORDS * best]!, slides.keys[KEY_WORDS * best + 1]!, this.random);
    ({ top: this.top, bottom: this.bottom } = slides.packed!);
    position.score = slides.scores[best]!;
    position.spawnCount++;
  }
}
