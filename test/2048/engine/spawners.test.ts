import { create2048, presets, scriptedSpawn, weightedSpawn } from 'tilemerge/2048';
import { expect, test } from 'vitest';
import { copyPosition } from '../../../src/2048/engine/position';
import { createSpawner } from '../../../src/2048/engine/spawners';
import { defaultRandomSource, drawFrom } from '../../../src/core';
import { topRows } from '../variants';
import { playThrough } from '../variants/catalog';
import { enginesFor, positionOf, variants } from './variants';

const add = (odds, text, probability) => odds.set(text, (odds.get(text) ?? 0) + probability);
const textOf = ({ board, score, spawnCount, memory }) => JSON.stringify([board, score, spawnCount, memory]);
const textAt = (engine, position) =>
  textOf({ ...position, board: engine.boardOf(position), score: engine.scoreOf(position) });
const rounded = (odds) => [...odds].map(([text, chance]) => `${text} ${(chance + 1e-13).toFixed(9)}`).sort();

function oddsOf(game, state, move) {
  return game
    .outcomes(state, move)
    .reduce((odds, { state, probability }) => add(odds, textOf(state), probability), new Map());
}

function slid(engine, state, move) {
  const position = positionOf(engine, state);
  engine.slide(position, engine.rules.directions.indexOf(move), position);
  return position;
}

const withOneSpawn = variants.filter(({ options }) => options.spawnsPerMove === undefined && !options.effectRule);

test.each(withOneSpawn)('in $name, a spawner lists the outcomes of a move', ({ options }) => {
  const game = create2048(options);
  const states = playThrough(game, game.start(1), 30).states.filter((_, index) => index % 5 === 0);
  for (const engine of enginesFor(options)) {
    const [spawner, spawned] = [createSpawner(engine), engine.createPosition()];
    for (const [state, move] of states.flatMap((state) => game.legalMoves(state).map((move) => [state, move]))) {
      const [position, odds] = [slid(engine, state, move), new Map()];
      for (const { cell, code, probability, futures } of spawner.list(position)) {
        copyPosition(position, spawned);
        engine.place(spawned, cell, code);
        for (const future of futures)
          add(
            odds,
            textAt(engine, Object.assign(spawned, { memory: future.memory })),
            probability * future.probability,
          );
      }
      expect(rounded(odds).join()).toBe(rounded(oddsOf(game, state, move)).join());
    }
  }
});

const threes = create2048(presets.threes);
const withBonus = threes.fromBoard([384, 6, 3, 6].map((tile, row) => [tile, row % 2 ? 3 : 6, row === 1 ? 1 : 12, 0]));

test.each([
  ['uniform spawns', {}, create2048().start(), 'down'],
  ['a bag', presets.threes, threes.start(3), 'left'],
  ['bonus tiles', presets.threes, { ...withBonus, memory: { ...withBonus.memory, next: [12, 24, 48] } }, 'right'],
])('with %s, each outcome is drawn within five standard deviations of its share', (_, options, state, move) => {
  const engine = enginesFor(options).at(-1);
  const [odds, spawner, seen] = [oddsOf(create2048(options), state, move), createSpawner(engine), new Map()];
  const random = drawFrom(defaultRandomSource, defaultRandomSource.start('odds'));
  for (let count = 0; count < 4000; count++) {
    const position = slid(engine, state, move);
    spawner.draw(position, random);
    add(seen, textAt(engine, position), 1);
  }
  expect([odds.size > 1, [...seen.keys()].filter((text) => !odds.has(text))]).toEqual([true, []]);
  for (const [text, chance] of odds)
    expect(Math.abs((seen.get(text) ?? 0) - 4000 * chance)).toBeLessThan(5 * Math.sqrt(4000 * chance) + 2);
});

test.each(['classic', 'threes'])('the spawns of %s are listed and drawn without making a board', (preset) => {
  const engine = enginesFor(presets[preset]).at(-1);
  const [position, spawner] = [slid(engine, create2048(presets[preset]).start(3), 'left'), createSpawner(engine)];
  engine.boardOf = () => expect.unreachable();
  expect(spawner.list(position).length).toBeGreaterThan(0);
  spawner.draw(position, drawFrom(defaultRandomSource, defaultRandomSource.start('')));
});

test('a policy is told what the plain path tells it, also for a start tile', () => {
  const contexts = [];
  const outcomes = (context) => (contexts.push(context), weightedSpawn().outcomes(context));
  const game = create2048({ spawnPolicy: { name: 'told', spawn: weightedSpawn().spawn, outcomes } });
  const state = game.fromBoard(topRows([2, 2, 0, 0], [4, 0, 0, 0], [0, 8, 0, 0]), { score: 10 });
  game.outcomes(state, 'left');
  const [expected] = contexts.splice(0);
  for (const engine of enginesFor(game.options)) {
    createSpawner(engine).list(slid(engine, state, 'left'));
    createSpawner(engine, true).list(engine.createPosition());
    expect(contexts.splice(0)).toEqual([
      expected,
      { board: topRows(), direction: null, spawnCount: 0, score: 0, movedLines: [] },
    ]);
  }
});

test('a script says when it has ended or is blocked, and any other failure is thrown on', () => {
  const listIn = (spawnPolicy) => {
    const engine = enginesFor({ spawnPolicy }).at(-1);
    return createSpawner(engine).list(slid(engine, { board: topRows([0, 2, 0, 0]), score: 0, spawnCount: 0 }, 'left'));
  };
  const inColumn = (column) => scriptedSpawn([{ row: 0, column, value: 2 }]);
  expect([scriptedSpawn([]), inColumn(0)].map(listIn)).toEqual(['ended', 'blocked']);
  expect(listIn(inColumn(1))).toMatchObject([{ cell: 1, probability: 1 }]);
  expect(() => listIn(scriptedSpawn([{ row: 9, column: 0, value: 2 }]))).toThrow('in a cell of the board');
  const members = { name: 'broken', spawn: inColumn(1).spawn, outcomes: () => JSON.parse('') };
  expect(() => listIn({ ...members, capabilities: { madeFor: members, scripted: true } })).toThrow(SyntaxError);
});
