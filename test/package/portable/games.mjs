// Uses no API of Node or of a browser. Seeds fix every result, so all runtimes must give the same ones.
import { withHistory } from 'tilemerge';
import { create2048 } from 'tilemerge/2048';
import { createExpectimaxPlayer, loadNetwork, saveNetwork, trainNetworkAsync } from 'tilemerge/ai';
import { createBabylon } from 'tilemerge/babylon';
import { createReferee } from 'tilemerge/referee';
import { createBot, solve } from 'tilemerge/search';
import { abortEverything } from './pauses.mjs';

export async function playEverything() {
  const game = create2048();
  const player = createExpectimaxPlayer(game, { depth: 1 });
  let state = game.start('portable');
  while (!game.isOver(state)) state = game.play(state, player.bestMove(state));

  const network = loadNetwork(game, saveNetwork(await trainNetworkAsync(game, { moves: 20_000 })));
  const learnt = await createExpectimaxPlayer(game, { network }).analyzeAsync(game.start('portable'));

  const babylon = createBabylon();
  const undoable = withHistory(babylon);
  const bot = createBot(babylon, { level: 2 });
  let history = undoable.start(babylon.start());
  while (undoable.legalMoves(history).length > 0) history = undoable.play(history, bot.move(history.present, 'seed'));
  const { winner, plies } = solve(babylon, babylon.start());

  // A match without a given secret draws one from the runtime's own random source.
  const referee = createReferee(game);
  const commitmentOf = (options) => referee.view(referee.start({ players: ['ann'], ...options })).commitment;
  if (commitmentOf({}) === commitmentOf({})) throw new Error('two matches got the same secret');

  return JSON.stringify({
    game2048: game.load(game.save(state)),
    learnt,
    babylon: history.present,
    solved: { winner, plies },
    commitment: commitmentOf({ secret: '01'.repeat(32) }),
    aborted: await abortEverything(),
  });
}
