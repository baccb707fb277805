import fc from 'fast-check';
import { create2048, cube, diagonalGrid, hexagon, scoreGoal } from 'tilemerge/2048';
import {
  boards,
  checkEffectRule,
  checkGame,
  checkGeometry,
  checkGoal,
  checkScoreRule,
  directions,
} from 'tilemerge/testing';
import { describe, expect, test } from 'vitest';
import { bomb, cornerGoal, hook } from '../../2048/variants/catalog';
import { cancel } from '../../2048/variants/mixes';
import { expectRefusal } from '../../expectations';
import { expectBreach } from '../support';

let calls = 0;

describe('checkGeometry', () => {
  const { size, lines } = diagonalGrid(2);
  const { up, down, left, right } = lines;

  test.each([hexagon(3), cube(3), diagonalGrid({ rows: 2, columns: 5 })])('passes $name', (geometry) =>
    expect(() => checkGeometry(geometry)).not.toThrow(),
  );

  test.each([
    ['distinct', { up, down, left, right, west: [...left].reverse() }, 'west has the same lines as left'],
    ['distinct', { up, down, left, right, stay: up.flat().map((cell) => [cell]) }, 'stay has no line of two cells'],
    ['covers-the-board', { up: up.slice(1), down: down.slice(1), left, right }, 'is on no line of up'],
    ['reversible', { down, left, right }, 'no direction is the opposite of down'],
    ['connected', { left, right }, 'no lines lead from'],
  ])('finds a breach of %s: %#', (law, wrong, detail) => {
    const geometry = { name: 'mine', size, lines: wrong };
    expectBreach(() => checkGeometry(geometry), law, detail);
    checkGeometry(geometry, { skip: [law] });
  });

  test('refuses what create2048 refuses', () =>
    expectRefusal(() => checkGeometry({ ...hook(2, 3), size }), 'invalid-option', 'lines.Back[0][2]'));
});

describe('checkGoal', () => {
  test.each([scoreGoal(500), cornerGoal])('passes $name', (goal) => expect(() => checkGoal(goal)).not.toThrow());

  test.each([
    ['pure', () => calls++ % 2 === 0, 'reached('],
    ['valid-answer', ({ board }) => board[0].find((tile) => tile > 64) ?? false, '128'],
    ['valid-answer', ({ board }) => board[4][0] > 0, 'threw'],
    ['grows', ({ score }) => score === 500, 'but false with a score of 504'],
  ])('finds a breach of %s: %#', (law, reached, detail) =>
    expectBreach(() => checkGoal({ name: 'mine', reached }), law, detail),
  );

  test('asks about the boards of a geometry', () => {
    const goal = { name: 'mine', reached: ({ board }) => board[4][0] === -1 || 'no wall' };
    expect(() => checkGoal(goal, { geometry: hexagon(3) })).not.toThrow();
    expectBreach(() => checkGoal(goal, { size: 5 }), 'valid-answer', 'no wall');
  });
});

describe('checkEffectRule', () => {
  const each = (change) => ({ name: 'mine', apply: (board) => board.map((cells) => cells.map(change)) });

  test.each([{}, { geometry: hexagon(3) }, { geometry: cube(2) }])('passes a sound rule: %#', (rules) =>
    expect(() => checkEffectRule(cancel, { rules })).not.toThrow(),
  );

  test.each([
    ['pure', { name: 'mine', apply: (board) => (calls++ % 2 ? board : each(() => 0).apply(board)) }, {}, 'sliding'],
    ['valid-answer', each((tile) => tile / 4), {}, 'but got 0.5'],
    ['valid-answer', each((tile) => (tile < 4 ? 0 : tile)), { rules: { geometry: hexagon(2) } }, 'must be a wall'],
    ['symmetric', bomb, {}, 'but no slide of'],
  ])('finds a breach of %s: %#', (law, rule, options, detail) =>
    expectBreach(() => checkEffectRule(rule, options), law, detail),
  );

  test('lets a rule be lopsided on purpose', () =>
    expect(() => checkEffectRule(bomb, { skip: ['symmetric'] })).not.toThrow());
});

test('checkScoreRule mirrors a board as its geometry allows', () => {
  const middleRow = { name: 'row', scoreBoard: (board) => board[1].reduce((sum, tile) => sum + tile) };
  const centre = { name: 'centre', scoreBoard: (board) => board[1][1] };
  checkScoreRule(centre, { geometry: hexagon(2) });
  expectBreach(() => checkScoreRule(middleRow, { geometry: hexagon(2) }), 'symmetric', '');
});

test('checkGame lists few of the outcomes of many spawns', () => {
  const game = create2048({ spawnsPerMove: 3 });
  let listed = 0;
  const outcomes = (state, move) => game.outcomes(state, move).filter(() => ++listed);
  checkGame({ ...game, outcomes, forReferee: undefined }, game.start(1), { numRuns: 20 });
  expect(listed).toSatisfy((count) => count > 1000 && count < 50_000);
});

test('the arbitraries fit a geometry', () => {
  const geometry = hexagon(3);
  const game = create2048({ geometry });
  expect(new Set(fc.sample(directions(geometry), { numRuns: 200, seed: 1 }))).toEqual(new Set(game.directions));
  fc.assert(fc.property(boards({ geometry }), (board) => void expect(game.fromBoard(board).board).toEqual(board)));
});
