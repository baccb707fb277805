// What users have stored. These files are never edited: a new format version gets a new folder beside them.
import { readFileSync } from 'node:fs';
import { loadHistory, loadReplay, withHistory } from 'tilemerge';
import { create2048, parseBoard, presets, rebuild2048, undoDelta } from 'tilemerge/2048';
import { createExpectimaxPlayer, loadNetwork } from 'tilemerge/ai';
import { createBabylon } from 'tilemerge/babylon';
import { expect, test } from 'vitest';

const fixture = (name) => readFileSync(new URL(`../../fixtures/version-1/${name}.json`, import.meta.url), 'utf8');

/** The three kinds of file hold the same game, so each must end in the same state. */
function loadAll(game, name) {
  const state = game.load(fixture(`${name}-state`));
  const { start, moves, state: replayed } = loadReplay(game, fixture(`${name}-replay`));
  const history = loadHistory(game, fixture(`${name}-history`));
  const { undo, redo } = withHistory(game);
  expect([replayed, redo(history).present]).toEqual([state, state]);
  expect(undo(undo(history)).present).toEqual(moves.slice(0, -3).reduce(game.play, start));
  return state;
}

test('2048 files of format version 1 open, and play on the same', () => {
  const game = create2048();
  const state = loadAll(game, '2048');
  expect([state.board, state.score]).toEqual([parseBoard('2 . 2 . / 4 . . . / 8 64 4 . / 4 2 2 2'), 328]);
  expect(game.play(state, 'left').board).toEqual(parseBoard('4 . . . / 4 2 . . / 8 64 4 . / 4 4 2 .'));
});

test('Babylon files of format version 1 open', () => {
  const game = createBabylon();
  expect(loadAll(game, 'babylon')).toEqual(game.parse('W W GGYY GY B B BW'));
});

test('a network of format version 1 opens, and gives the same values', () => {
  const game = create2048();
  const { bytes, board, values } = JSON.parse(fixture('network'));
  const network = loadNetwork(game, Buffer.from(bytes, 'base64'));
  expect(createExpectimaxPlayer(game, { network, depth: 1 }).analyze(game.fromBoard(board)).values).toEqual(values);
});

test('a state, its deltas and a duel open under a geometry, an effect, a goal and a move limit', () => {
  const { save, deltas, start, duel, placed } = JSON.parse(fixture('all-options'));
  const effectRule = {
    name: 'no eights',
    apply: (board) => board.map((row) => row.map((tile) => (tile === 8 ? 0 : tile))),
  };
  const game = rebuild2048(save, { effectRule });
  expect(game.load(save)).toMatchObject({ won: true, movesLeft: 30 - deltas.length });
  expect(deltas.reduceRight((state, delta) => undoDelta(game, state, delta), game.load(save))).toEqual(start);
  expect(rebuild2048(duel, { effectRule }).load(duel)).toMatchObject({ turn: 1, placed });
});

const seeds = ['seeds', 'variant-seeds', 'geometry-seeds'].flatMap((name) => JSON.parse(fixture(name)));

test.each(seeds)('the seed $seed gives the game that it always gave: %#', ({ description, seed, moves, boards }) => {
  const game = rebuild2048(description);
  const states = [game.start(seed)];
  for (const move of moves) states.push(game.play(states.at(-1), move));
  expect(states.map(({ board }) => board)).toEqual(boards.map(parseBoard));
});

test('the presets keep their rules', () => {
  const described = seeds.map(({ description }) => description);
  for (const preset of Object.values(presets)) expect(described).toContainEqual(create2048(preset).description);
});
