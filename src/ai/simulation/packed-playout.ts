// Random moves on a packed board, for uniform spawns. It draws the same numbers as `CodedGame.playAtRandom`, and so plays
// the same game.
import { drawTile } from '../../2048/strategies/weights';
import { countEmpty, nthEmptyCell, PACKED_TILES } from '../boards/packed-board';
import type { CodedGame } from './coded-game';
import type { Position } from './coded-rules';
import { fitsPacked, packCells, PackedSlider, Slid, unpackCells } from './packed-slider';
import { drawDirection, type QuickRandom } from './quick-random';
import { UniformSpawner } from './spawners';

/** Plays until the game ends, a slide does not fit or `maxMoves` are played, and counts its moves. */
export type Playout = (position: Position, random: QuickRandom, maxMoves: number) => number;

const FULL = 0x11111111;

/** `undefined` if the rules do not allow it. */
export function createPackedPlayout({ coded, spawner, rules }: CodedGame): Playout | undefined {
  if (!(spawner instanceof UniformSpawner) || rules.afterWin === 'stop' || coded.tilePoints) return undefined;
  const { tiles } = spawner;
  const slider = PackedSlider.of(coded);
  if (!slider || tiles.some(({ value }) => value > PACKED_TILES)) return undefined;
  const { slid } = slider;

  return (position, random, maxMoves) => {
    const { cells } = position;
    if (!fitsPacked(cells)) return 0;
    let top = packCells(cells, 0);
    let bottom = packCells(cells, 8);
    let { score } = position;
    let moves = 0;
    for (; moves < maxMoves; moves++) {
      const legal = slider.slideAll(top, bottom);
      if (legal <= 0) break;
      let direction = drawDirection(15, random);
      for (let untried = 15; (legal & (1 << direction)) === 0;)
        direction = drawDirection((untried ^= 1 << direction), random);
      top = slid[Slid.Fields * direction + Slid.Top]!;
      bottom = slid[Slid.Fields * direction + Slid.Bottom]!;
      score += slid[Slid.Fields * direction + Slid.Points]!;

      const emptyInTop = countEmpty(top, FULL);
      const index = random.integer(countEmpty(top, bottom));
      const code = drawTile(tiles, random);
      if (index < emptyInTop) top |= Math.imul(code, nthEmptyCell(top, index));
      else bottom |= Math.imul(code, nthEmptyCell(bottom, index - emptyInTop));
    }
    unpackCells(top, cells, 0);
    unpackCells(bottom, cells, 8);
    position.score = score;
    position.spawnCount += moves;
    return moves;
  };
}
