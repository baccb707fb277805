import { asDuel, create2048, presets, scriptedSpawn } from 'tilemerge/2048';
import { createExpectimaxPlayer } from 'tilemerge/ai';
import { search } from 'tilemerge/search';
import { expect, test } from 'vitest';
import { catalog } from '../2048/variants/catalog';
import { expectFrozenJson, expectRefusal, viaJson } from '../expectations';
import { refereed } from './matches';
import { variantTables } from './variants';

/** Each state of a match, with the one that a client makes of its view. */
function seenIn({ game, referee, seeded, playOn }) {
  return playOn(seeded(), 25).turns.map(({ match }) => ({
    real: match.state,
    made: game.fromView(viaJson(referee.view(match, 'ann'))),
  }));
}

/** A view tells neither the generator, nor what has no bearing on the coming moves. */
const shown = ({ random, spawnCount, keepPlaying, position, ...rest }) => ({
  ...rest,
  position: position && shown(position),
});

test.each(catalog)('with $name, a view gives a state that a player judges as it does the real one', ({ name }) => {
  const { game } = variantTables[name];
  const player = createExpectimaxPlayer(game, { depth: 1 });
  for (const { real, made } of seenIn(variantTables[name])) {
    expectFrozenJson(made);
    expect(shown(made)).toEqual(shown(real));
    expect(game.upcoming(made)).toEqual(game.upcoming(real));
    expect(player.analyze(made)).toEqual(player.analyze(real));
  }
});

test.each(catalog)('in a duel with $name, a view gives a state with the same moves and values', ({ name }) => {
  const table = variantTables[`${name}, as a duel`];
  for (const { real, made } of seenIn(table)) {
    expect(shown(made)).toEqual(shown(real));
    expect(table.game.legalMoves(made)).toEqual(table.game.legalMoves(real));
    const withoutSecret = { ...real, position: { ...real.position, random: made.position.random } };
    expect(search(table.game, made, { depth: 2 })).toEqual(search(table.game, withoutSecret, { depth: 2 }));
  }
});

test('the view of a duel has the power-ups that are left', () => {
  const { referee, seeded } = variantTables['power-ups, as a duel'];
  expect(referee.view(seeded(), 'bob').state.powerUps).toEqual({ remove: 1, swap: 1 });
});

test('a script goes on from the tile that it has come to', () => {
  const tiles = [0, 1, 2, 3].map((column) => ({ row: 3, column, value: 2 ** (column + 1) }));
  const { game, referee, seeded } = refereed(create2048({ spawnPolicy: scriptedSpawn(tiles) }), ['ann']);
  const { match } = referee.submit(seeded(), 'ann', { number: 1, move: 'up' });
  expect(game.play(game.fromView(referee.view(match)), 'left').board[3]).toEqual([8, 0, 0, 16]);
});

test('the seed chooses the coming tiles, and the state alone will do for a view', () => {
  const { game, referee, seeded } = refereed(create2048(presets.threes), ['ann']);
  const view = referee.view(seeded());
  expect(game.fromView(view.state, { seed: 5 })).toEqual(game.fromView(view, { seed: 5 }));
  expect(game.fromView(view, { seed: 5 }).random).not.toEqual(game.fromView(view).random);
});

test.each([create2048(), asDuel(create2048())])('a wrong view is named (%#)', (game) => {
  const { referee, players } = refereed(game, game.turn ? ['ann', 'bob'] : ['ann']);
  expectRefusal(() => game.fromView(referee.view(referee.start({ players }))), 'invalid-state', 'has started');
  expectRefusal(() => game.fromView(null), 'invalid-state', 'view');
  expectRefusal(() => game.fromView({ board: [[2]], score: 0, won: false, over: false }), 'invalid-state', 'board');
});
