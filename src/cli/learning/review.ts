import type { Board, State2048 } from '../../2048/index';
import { reviewGame, trainNetworkAsync, type Network, type Review } from '../../ai/index';
import type { Replay } from '../../core/index';
import { smallBoard } from '../2048/board-view';
import { askedGame, savedRules, type Game } from '../2048/setup';
import { at, Failure } from '../failure';
import { leaveInput, readSource, type Source } from '../files/input';
import { readSaved } from '../files/open';
import { replayOf } from '../files/recording';
import { parseCount, readOptions } from '../options';
import { painter, print, type Host } from '../terminal/host';
import { count, whole, withProgress } from '../terminal/progress';
import { NETWORK_OPTION, readNetwork } from './network-file';

const OPTIONS = { ...NETWORK_OPTION, moves: 'string', worst: 'string', json: 'boolean' } as const;

type JudgedMove = Review<string>['moves'][number] & { readonly number: number; readonly board: Board };

function readGame({ text, name }: Required<Source>): { game: Game; replay: Replay<State2048, string> } {
  return at(`cannot review ${name}`, () => {
    const { game, kind, history, replay } = readSaved<State2048, string, Game>(text, savedRules({}, askedGame({})));
    if (kind !== 'replay' && kind !== 'history')
      throw new Failure('it holds a position, but no moves. To keep them, play with --record FILE');
    return { game, replay: replay ?? replayOf(game, history) };
  });
}

function trainSmall(host: Host, game: Game, moves: number): Promise<Network> {
  return withProgress(host, (report) =>
    trainNetworkAsync(game, {
      moves,
      onProgress: (progress) =>
        report(() => `Training a small network: ${whole(progress.moves)} of ${count(moves, 'move')}`),
    }),
  );
}

/** The moves that lost most, worst first, each with the board before it. */
function worstMoves(
  game: Game,
  { start }: Replay<State2048, string>,
  { moves }: Review<string>,
  most: number,
): JudgedMove[] {
  const numbered = moves.map((move, index) => ({ number: index + 1, ...move }));
  const worst = numbered
    .filter(({ loss }) => loss > 0)
    .sort((a, b) => b.loss - a.loss)
    .slice(0, most);
  const boards = new Map<number, Board | undefined>(worst.map(({ number }) => [number, undefined]));
  numbered.reduce((state, { number, played }) => {
    if (boards.has(number)) boards.set(number, state.board);
    return game.play(game.keepPlaying(state), played);
  }, start);
  return worst.map((move) => ({ ...move, board: boards.get(move.number)! }));
}

export async function review(host: Host, args: string[]): Promise<number> {
  const { options, words } = readOptions('review', args, OPTIONS);
  if (words.length !== 1) throw new Failure('review takes one file, such as one from play 2048 --record');
  if (options.network !== undefined && options.moves !== undefined)
    throw new Failure('--moves is for the network that review trains, so it cannot go with --network');
  const most = parseCount('--worst', options.worst ?? '5');
  const trainingMoves = parseCount('--moves', options.moves ?? '5M');
  leaveInput(host, 'a file is given', words);
  const { game, replay } = readGame(await readSource(host, words[0]!));
  const network =
    options.network === undefined ? await trainSmall(host, game, trainingMoves) : readNetwork(options.network, game);

  const { moves } = reviewGame(game, replay, { network });
  const worst = worstMoves(game, replay, { moves }, most);
  if (options.json) {
    print(host.stdout, JSON.stringify({ moves, worst }));
    return 0;
  }
  const bestCount = moves.filter(({ loss }) => loss === 0).length;
  print(host.stdout, `The best move was played in ${whole(bestCount)} of ${count(moves.length, 'move')}.`);
  for (const { number, played, best, loss, board } of worst) {
    const heading = `Move ${whole(number)}: ${played} lost ${count(Math.ceil(loss), 'point')}. Best was ${best}.`;
    print(host.stdout, '', heading, ...smallBoard(game, board, painter(host)));
  }
  return 0;
}
