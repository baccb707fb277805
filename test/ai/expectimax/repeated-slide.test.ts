import fc from 'fast-check';
import { create2048, presets, weightedSpawn } from 'tilemerge/2048';
import { createExpectimaxPlayer } from 'tilemerge/ai';
import { expect, test } from 'vitest';
import { copyPosition } from '../../../src/2048/engine/position';
import { createPlainRules } from '../../../src/2048/rules/plain-rules';
import { TileCosts } from '../../../src/ai/expectimax/evaluators/built-in';
import { RepeatedSlide } from '../../../src/ai/expectimax/repeated-slide';
import { Budget } from '../../../src/search/budget';
import { runSync } from '../../../src/search/task';
import { positionOf } from '../../2048/engine/variants';
import { runs } from '../../runs';
import { boards } from '../games';

function setupOf(game) {
  const work = new TileCosts(createPlainRules(game.options)).setupFor([], Infinity);
  return runSync({ optionNames: [], start: () => new Budget({}, false).finish(work, '') }, {});
}

const lonelyCell = [
  { row: 0, column: 1 },
  { row: 1, column: 2 },
];

test.each([
  ['5×5', { size: 5 }, [2, 4, 8, 64]],
  ['Threes on 3×5', { ...presets.threes, size: { rows: 3, columns: 5 }, startTiles: 2 }, [1, 2, 3, 6]],
  ['walls that leave a cell in no line', { size: 3, walls: lonelyCell }, [2, 4, 8]],
  ['more than 32 lines, some too long for a key', { size: { rows: 3, columns: 31 } }, [2, 4, 8]],
])('on %s, a repeated slide gives the board, the score and the value of a whole one', (_, options, tiles) => {
  const game = create2048(options);
  const { engine, evaluatorAt } = setupOf(game);
  const [spawned, result, whole] = [0, 1, 2].map(() => engine.createPosition());
  const builtIn = evaluatorAt(whole);
  const byBoard = { ...builtIn, terms: undefined };
  const summary = (position, value) => [engine.boardOf(position).join(), engine.scoreOf(position), value];

  for (const evaluator of [builtIn, byBoard]) {
    const slides = engine.lines.map((_, direction) => new RepeatedSlide(engine, evaluator, direction, result));
    fc.assert(
      fc.property(boards(game, tiles), fc.nat(3), (board, direction) => {
        const waiting = positionOf(engine, game.fromBoard(board));
        const repeated = slides[direction];
        const [seen, expected] = [[], []];
        repeated.begin(waiting);
        for (const cell of board.flat().flatMap((tile, cell) => (tile === 0 ? [cell] : []))) {
          for (const code of tiles.slice(0, 3).map((tile) => engine.codes.codeOf(tile))) {
            copyPosition(waiting, spawned);
            engine.place(spawned, cell, code);
            seen.push(repeated.slide(spawned, { cell, code }) && summary(result, repeated.value()));
            expected.push(engine.slide(spawned, direction, whole) && summary(whole, builtIn.valueOf(whole)));
          }
        }
        expect(seen).toEqual(expected);
      }),
      runs(30),
    );
  }
});

test('the player judges a board that several spawns lead to once', () => {
  let calls = 0;
  const game = create2048({ size: 5 });
  const { nodes } = createExpectimaxPlayer(game, { depth: 2, evaluate: () => (calls++, 0) }).analyze(game.start(1));
  expect(calls).toBeGreaterThan(0);
  expect(calls).toBeLessThan(nodes / 3);
});

test('the built-in evaluator costs only the rows and columns that a spawn has changed', () => {
  const game = create2048({ size: 5 });
  const { engine, evaluatorAt } = setupOf(game);
  const [waiting, spawned] = [0, 1].map(() => positionOf(engine, game.start(1)));
  const evaluator = { ...evaluatorAt(waiting), valueOf: () => expect.unreachable() };
  const repeated = new RepeatedSlide(engine, evaluator, 0, engine.createPosition());
  const spawn = { cell: waiting.cells.lastIndexOf(0), code: 1 };
  repeated.begin(waiting);
  engine.place(spawned, spawn.cell, spawn.code);
  expect([repeated.slide(spawned, spawn), repeated.value() < 0]).toEqual([true, true]);
});

test('a merge that every spawn prevents is no error, even if the rules would refuse it', () => {
  const game = create2048({ size: { rows: 2, columns: 3 }, spawnPolicy: weightedSpawn({ 1: 1, 3: 1, 5: 1 }) });
  const state = game.fromBoard([
    [7, 0, 9],
    [2 ** 52, 11, 2 ** 52],
  ]);
  expect(createExpectimaxPlayer(game, { depth: 2 }).bestMove(state)).toBe('up');
});
