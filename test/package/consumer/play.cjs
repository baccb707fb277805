const assert = require('node:assert/strict');

/** Plays both games to the end through whichever build it is given. */
module.exports = function play({ core, game2048, babylon, search, ai, referee, view }) {
  const game = game2048.create2048();
  let state = game.start(1);
  assert.ok(game.legalMoves(state).includes(ai.createExpectimaxPlayer(game, { depth: 1 }).bestMove(state)));
  while (!game.isOver(state)) state = game.play(state, game.legalMoves(state)[0]);
  assert.ok(state.score > 0);
  assert.deepEqual(game.load(game.save(state)), state);
  assert.equal(core.decodeReplay(game, core.encodeReplay(game, { seed: 1, moves: ['left'] })).seed, 1);

  const piles = babylon.createBabylon();
  const { winner, plies, line } = search.solve(piles, piles.start());
  assert.deepEqual([winner, plies], [1, 10]);
  const undoable = core.withHistory(piles);
  assert.equal(piles.winner(line.reduce(undoable.play, undoable.start(piles.start())).present), 1);

  for (const wrong of [
    game2048.create2048,
    babylon.createBabylon,
    search.solve,
    referee.createReferee,
    view.mountBoard,
  ]) {
    assert.throws(() => wrong(null), core.TilemergeError);
  }
  return state;
};
