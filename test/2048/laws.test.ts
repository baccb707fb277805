import fc from 'fast-check';
import { withHistory } from 'tilemerge';
import { create2048, presets } from 'tilemerge/2048';
import { checkGame, checkMergeRule, directions, reachableStates } from 'tilemerge/testing';
import { describe, expect, test } from 'vitest';
import { runs } from '../runs';

describe.each(Object.entries(presets))('the %s preset', (_, preset) => {
  const game = create2048({ ...preset, size: { rows: 2, columns: 3 }, startTiles: 2 });

  test('keeps the laws of a merge rule', () => {
    const { weights, tiles: bag } = preset.spawnPolicy.parameters;
    const tiles = Object.keys(weights ?? bag).map(Number);
    expect(() => checkMergeRule(game.options.mergeRule, { tiles })).not.toThrow();
  });

  test('keeps the laws of a game, with and without a history', () => {
    const undoable = withHistory(game, { limit: 3 });
    expect(() => checkGame(game, game.start(), runs(20))).not.toThrow();
    expect(() => checkGame(undoable, undoable.start(game.start()), runs(5))).not.toThrow();
  });

  test('gives a state that its board alone accounts for', () => {
    fc.assert(
      fc.property(reachableStates(game, game.start()), directions(), (state, direction) => {
        const { board, won, over } = game.play(state, direction);
        expect(game.fromBoard(board)).toMatchObject({ won, over });
      }),
    );
  });
});
