import { create2048, presets, weightedSpawn } from 'tilemerge/2048';
import { Bitboard, fitsBitboard } from '../../../src/2048/engine/bitboard';
import { addsToSlide, generalEngine } from '../../../src/2048/engine/extended-engine';
import { createPlainRules } from '../../../src/2048/rules/plain-rules';
import { catalog } from '../variants/catalog';

const anyMerge = { name: 'any', merge: (front, back) => front + back + 1 };
const walls = [{ row: 1, column: 1 }];

/** `outgrows` is set where the tiles or the points come to be too large for the bitboard. */
export const variants = [
  { name: 'classic', options: {} },
  { name: '2×2', options: { size: 2 } },
  { name: 'fibonacci on 3×5', options: { ...presets.fibonacci, size: { rows: 3, columns: 5 } } },
  { name: 'threes on 6×6', options: { ...presets.threes, size: 6 } },
  { name: 'a wall in the middle of 3×3', options: { size: 3, walls } },
  { name: 'lines too long for a key', options: { size: { rows: 2, columns: 7 } } },
  { name: 'too many rows for a note', options: { size: { rows: 9, columns: 2 } } },
  { name: 'many kinds of tile', options: { mergeRule: anyMerge }, outgrows: true },
  { name: 'more kinds of tile than fit', options: { size: 6, mergeRule: anyMerge } },
  { name: 'points past 2³¹', options: { spawnPolicy: weightedSpawn({ [2 ** 28]: 1 }) }, outgrows: true },
  {
    name: 'a score of the whole board',
    options: { scoreRule: { name: 'largest', scoreBoard: (board) => Math.max(0, ...board.flat()) } },
  },
  ...catalog.filter(({ powerUps, options }) => !powerUps && !options.afterWin),
];

/** The general engine, and on 4×4 the bitboard too. */
export function enginesFor(options) {
  const rules = createPlainRules(create2048(options).options);
  return [generalEngine(rules), ...(fitsBitboard(rules) && !addsToSlide(rules) ? [new Bitboard(rules)] : [])];
}

export function positionOf(engine, state) {
  const position = engine.createPosition();
  engine.load(position, state);
  return position;
}
