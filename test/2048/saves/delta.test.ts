import fc from 'fast-check';
import { withHistory } from 'tilemerge';
import { create2048, oneStepSlide, playWithDelta, tripleSlide, undoDelta } from 'tilemerge/2048';
import { expect, test } from 'vitest';
import { crowdedBoard } from '../../bench/boards';
import { expectFrozenJson, expectRefusal, viaJson } from '../../expectations';
import { direction, DIRECTIONS, positions, topRows } from '../variants';
import { collapseSlide } from '../variants/catalog';
import { runs } from '../../runs';

test('deltas take a game back exactly, under any merge rule, also after JSON', () => {
  fc.assert(
    fc.property(positions(), fc.array(fc.tuple(direction, fc.boolean())), ({ game, state }, moves) => {
      const trail = moves.map(([move, goOn]) => {
        const before = state;
        const played = playWithDelta(game, before, move);
        expect(played.state).toEqual(game.play(before, move));
        expect(played.delta === null).toBe(played.state === before);
        state = goOn && played.delta ? game.keepPlaying(played.state) : played.state;
        return { before, delta: played.delta };
      });
      for (const { before, delta } of trail.reverse()) {
        expectFrozenJson(delta);
        state = undoDelta(game, state, viaJson(delta));
        expect(state).toEqual(before);
        expectFrozenJson(state);
      }
    }),
    runs(200),
  );
});

test("on a crowded 64×64 board a delta is at most an eighth of a snapshot's JSON", () => {
  const game = create2048({ size: 64 });
  const state = game.fromBoard(crowdedBoard(64));
  for (const move of DIRECTIONS) {
    const { delta } = playWithDelta(game, state, move);
    expect(JSON.stringify(delta).length * 8).toBeLessThanOrEqual(JSON.stringify(state).length);
  }
});

test('a delta that does not belong to the state is refused', () => {
  const game = create2048();
  const first = playWithDelta(game, game.fromBoard(topRows([2, 2, 4, 0])), 'right');
  const second = playWithDelta(game, first.state, 'down');
  const refused = (state, delta, part) => expectRefusal(() => undoDelta(game, state, delta), 'invalid-state', part);
  refused(second.state, first.delta, 'the delta does not belong to this state');
  refused({ ...first.state, random: second.state.random }, first.delta, 'Undo the latest move first');
  refused({ ...first.state, score: 0 }, first.delta, 'the earlier score');
  refused({ ...first.state, spawnCount: 0 }, first.delta, 'the earlier spawnCount');
  for (const delta of [undefined, [], ['A', 0.5], [7, 0]])
    refused(first.state, delta, 'delta must be what playWithDelta returned');
  expectRefusal(() => undoDelta({}, first.state, null), 'invalid-option', 'a game from create2048');
  expectRefusal(() => playWithDelta({}, first.state, 'up'), 'invalid-option', 'a game from create2048');
});

test('a game with a history is not taken for the game itself', () => {
  const undoable = withHistory(create2048());
  for (const act of [playWithDelta, undoDelta])
    expectRefusal(() => act(undoable), 'invalid-option', 'a game from create2048');
});

test('unequal tiles that merge into twice the back one are not taken for halves', () => {
  const game = create2048({ mergeRule: { name: 'doubling', merge: (_, back) => 2 * back } });
  const before = game.fromBoard(topRows([2, 8, 0, 0]));
  const { state, delta } = playWithDelta(game, before, 'left');
  expect(undoDelta(game, state, delta)).toEqual(before);
});

test.each([
  [tripleSlide, [3, 3, 3, 9]],
  [oneStepSlide, [2, 4, 4, 8]],
  [collapseSlide, [2, 4, 8, 16]],
])('a delta takes back a merge of any number of tiles: %#', (slideRule, line) => {
  const game = create2048({ slideRule });
  const before = game.fromBoard(topRows(line, line));
  const { state, delta } = playWithDelta(game, before, 'left');
  expect(state.score).toBeGreaterThan(0);
  expect(undoDelta(game, state, delta)).toEqual(before);
});
