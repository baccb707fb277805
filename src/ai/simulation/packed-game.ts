// Whole moves on a packed board, for uniform spawns. It draws the same numbers as `CodedGame`, and so plays the same game.
import { drawTile, type TileChance } from '../../2048/strategies/weights';
import { countEmpty, nthEmptyCell, PACKED_TILES } from '../boards/packed-board';
import type { CodedGame } from './coded-game';
import type { Position } from './coded-rules';
import { Slide, type PackedRules } from './packed-rules';
import { drawDirection, type QuickRandom } from './quick-random';
import { UniformSpawner } from './spawners';

const FULL_HALF = 0x11111111;

export class PackedGame {
  private constructor(
    private readonly game: CodedGame,
    private readonly packed: PackedRules,
    private readonly tiles: readonly TileChance[],
  ) {}

  /** `undefined` unless spawns are uniform, fit, and score nothing. */
  static of(game: CodedGame, packed: PackedRules | undefined): PackedGame | undefined {
    const { spawner, coded } = game;
    if (!packed || !(spawner instanceof UniformSpawner) || coded.tilePoints) return undefined;
    return spawner.tiles.every(({ value }) => value <= PACKED_TILES)
      ? new PackedGame(game, packed, spawner.tiles)
      : undefined;
  }

  /** Adds a tile to this board, and leaves the result in the packed rules' `top` and `bottom`. */
  spawn(top: number, bottom: number, random: QuickRandom): void {
    const index = random.integer(countEmpty(top, bottom));
    const code = drawTile(this.tiles, random);
    const indexBelow = index - countEmpty(top, FULL_HALF);
    // All bits are set if the cell is in the top half. A branch would be guessed wrong every other time.
    const isInTop = indexBelow >> 31;
    const tile = Math.imul(
      code,
      nthEmptyCell((top & isInTop) | (bottom & ~isInTop), (index & isInTop) | (indexBelow & ~isInTop)),
    );
    this.packed.top = top | (tile & isInTop);
    this.packed.bottom = bottom | (tile & ~isInTop);
  }

  /** Plays at random until the game ends or `maxMoves` are played, and counts its moves. */
  playOn(position: Position, random: QuickRandom, maxMoves: number): number {
    const { packed, game } = this;
    if (!packed.pack(position)) return game.playOn(position, random, maxMoves);
    let { top, bottom } = packed;
    let points = 0;
    let moves = 0;
    let direction = 0;
    let slide = Slide.Moved;
    for (let untried = 15; untried !== 0 && moves < maxMoves && slide !== Slide.Unfit;) {
      direction = drawDirection(untried, random);
      slide = packed.slide(top, bottom, direction);
      untried ^= 1 << direction;
      if (slide !== Slide.Moved) continue;
      points += packed.points;
      this.spawn(packed.top, packed.bottom, random);
      ({ top, bottom } = packed);
      moves++;
      untried = 15;
    }
    packed.unpack(top, bottom, position);
    position.score += points;
    position.spawnCount += moves;
    if (slide !== Slide.Unfit) return moves;
    // The slide that did not fit is made first, because drawing again would favour the directions that fit.
    game.coded.slide(position, direction, position);
    game.spawner.spawn(position, random);
    return moves + 1 + game.playOn(position, random, maxMoves - moves - 1);
  }
}
