import type { Board, State2048 } from '../../2048/index';
import { reviewGameAsync, trainNetworkAsync, type Network, type SeenBoards } from '../../ai/index';
import { turnsOfBoards, turnsOfReplay } from '../../ai/review/turns';
import { withHistory, type Replay } from '../../core/index';
import { sameData } from '../../core/validation/json';
import { notationOf, readSources } from '../2048/reading/board-sources';
import { boardsIn } from '../2048/reading/split-boards';
import { smallBoard } from '../2048/board-view';
import { boardReader } from '../2048/reading/pasted-board';
import { askedGame, RULE_OPTIONS, savedRules, type Game } from '../2048/setup';
import { at, Failure } from '../failure';
import { leaveInput, type Source } from '../files/input';
import { readSaved } from '../files/open';
import { isSave } from '../files/text';
import { parseCount, readOptions, type Options } from '../options';
import { painter, print, type Host } from '../terminal/host';
import { count, whole, withProgress } from '../terminal/progress';
import { NETWORK_OPTION, readNetwork } from './network-file';

const OPTIONS = {
  ...NETWORK_OPTION,
  moves: 'string',
  worst: 'string',
  json: 'boolean',
  exponents: 'boolean',
  ...RULE_OPTIONS,
} as const;

const TOO_FEW_BOARDS = 'a game needs two boards or more, in the order in which they were seen';

interface Played {
  readonly game: Game;
  readonly record: Replay<State2048, string> | SeenBoards<string>;
  /** The boards before the moves, by their places in the game. */
  boardsAt(places: readonly number[]): Map<number, Board>;
}

function savedGame({ text, name }: Source, options: Options<typeof OPTIONS>): Played {
  return at(`cannot review ${name ?? 'the saved game'}`, () => {
    if (options.exponents) throw new Failure('--exponents describes boards, and cannot go with a saved game');
    const { game, kind, history, replay } = readSaved<State2048, string, Game>(
      text,
      savedRules(options, askedGame(options)),
    );
    if (kind !== 'replay' && kind !== 'history')
      throw new Failure('it holds a position, but no moves. To keep them, play with --record FILE');
    const record = replay ?? withHistory(game).toReplay(history);
    function boardsAt(places: readonly number[]): Map<number, Board> {
      const [wanted, boards] = [new Set(places), new Map<number, Board>()];
      let place = 0;
      for (const { state } of turnsOfReplay(game, record)) if (wanted.has(place++)) boards.set(place - 1, state.board);
      return boards;
    }
    return { game, record, boardsAt };
  });
}

function seenGame(sources: Source[], options: Options<typeof OPTIONS>): Played {
  const readBoard = boardReader(options);
  if (sources.every(({ text }) => text.trim() === '')) throw new Failure(TOO_FEW_BOARDS);
  const { game } = readBoard(sources[0]!);
  // A log repeats its board for a key that moved nothing.
  const seen = sources
    .map((source) => ({ name: source.name ?? 'the board', board: readBoard(source).board }))
    .filter(({ board }, index, all) => !sameData(board, all[index - 1]?.board));
  if (seen.length < 2) throw new Failure(TOO_FEW_BOARDS);
  const boards = seen.map(({ board }) => board);
  // So that a wrong board is named by its line, and before the training.
  Array.from(turnsOfBoards(game, { boards }, (index) => seen[index]!.name));
  return { game, record: { boards }, boardsAt: (places) => new Map(places.map((place) => [place, boards[place]!])) };
}

async function readGame(host: Host, words: string[], options: Options<typeof OPTIONS>): Promise<Played> {
  leaveInput(host, 'the arguments give the game', words);
  const notation = notationOf(options);
  const sources = (await readSources(host, words, notation)).flatMap((source) => boardsIn(source, notation));
  if (!sources.some(({ text }) => isSave(text))) return seenGame(sources, options);
  if (sources.length > 1) throw new Failure('review takes one saved game at a time');
  return savedGame(sources[0]!, options);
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

export async function review(host: Host, args: string[]): Promise<number> {
  const { options, words } = readOptions('review', args, OPTIONS);
  if (words.length === 0) throw new Failure('review takes a file: one from play 2048 --record, or a list of boards');
  if (options.network !== undefined && options.moves !== undefined)
    throw new Failure('--moves is for the network that review trains, so it cannot go with --network');
  const most = parseCount('--worst', options.worst ?? '5');
  const trainingMoves = parseCount('--moves', options.moves ?? '5M');
  const { game, record, boardsAt } = await readGame(host, words, options);
  const network =
    options.network === undefined ? await trainSmall(host, game, trainingMoves) : readNetwork(options.network, game);

  const { moves } = await withProgress(host, (report) =>
    reviewGameAsync(game, record, {
      network,
      onProgress: ({ moves, total }) => report(() => `Judging: ${whole(moves)} of ${count(total, 'move')}`),
    }),
  );
  const faulted = [...moves.keys()].filter((place) => moves[place]!.verdict !== 'fine');
  const places = faulted.sort((a, b) => moves[b]!.loss - moves[a]!.loss).slice(0, most);
  const boards = boardsAt(places);
  const worst = places.map((place) => ({ number: place + 1, ...moves[place]!, board: boards.get(place)! }));
  if (options.json) {
    print(host.stdout, JSON.stringify({ moves, worst }));
    return 0;
  }
  const blunders = moves.filter(({ verdict }) => verdict === 'blunder').length;
  const found =
    faulted.length === 0
      ? 'No mistakes or blunders'
      : `${count(faulted.length - blunders, 'mistake')} and ${count(blunders, 'blunder')}`;
  const cut = faulted.length > most ? ` Here ${most === 1 ? 'is the worst' : `are the worst ${whole(most)}`}.` : '';
  print(host.stdout, `${found} in ${count(moves.length, 'move')}.${cut}`);
  for (const { number, played, best, loss, verdict, board } of worst) {
    const cost = loss > 0 ? `lost ${count(Math.ceil(loss), 'point')}` : 'ended the game';
    const heading = `Move ${whole(number)}, a ${verdict}: ${played} ${cost}. Best was ${best}.`;
    print(host.stdout, '', heading, ...smallBoard(game, board, painter(host)));
  }
  return 0;
}
