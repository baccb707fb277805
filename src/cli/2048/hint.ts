import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Board, State2048 } from '../../2048/index';
import { toAnalysis, type Analysis2048 } from '../../ai/analysis';
import { sameData } from '../../core/validation/json';
import { printable } from '../../core/validation/show';
import { at, Failure } from '../failure';
import { leaveInput, type Source } from '../files/input';
import { readSaved } from '../files/open';
import { isSave } from '../files/text';
import { NETWORK_OPTION } from '../learning/network-file';
import { readOptions, type Options } from '../options';
import { interruptible, painter, print, type Host, type Paint } from '../terminal/host';
import { arrivingBoards } from './reading/arriving-boards';
import { notationOf, readSources } from './reading/board-sources';
import { boardsIn } from './reading/split-boards';
import { smallBoard } from './board-view';
import { bagOf, BOARD_OPTIONS, boardReader, startAt } from './reading/pasted-board';
import { askedGame, createPlayer, RULE_OPTIONS, savedRules, type Game, type Player } from './setup';

const OPTIONS = { json: 'boolean', ...NETWORK_OPTION, ...BOARD_OPTIONS, ...RULE_OPTIONS } as const;

/** A board to advise on. It has several states, each as likely, if its next tile is unknown. */
interface Question {
  readonly game: Game;
  readonly states: readonly State2048[];
}

interface Answer extends Pick<Analysis2048<string>, 'bestMove' | 'values'> {
  readonly board: Board;
  /** Only under rules that show the next tile, and `null` if it is unknown. */
  readonly next?: readonly number[] | null;
}

/** The text of each board and saved game, in the batches in which they come. */
async function* readInput(host: Host, words: string[], options: Options<typeof OPTIONS>): AsyncGenerator<Source[]> {
  const notation = notationOf(options);
  if (words.length > 0) leaveInput(host, 'the arguments give the board', words);
  if (options.json && words.length < 2 && (words[0] ?? '-') === '-') {
    const awaitsNext = options.next === undefined && bagOf(askedGame({ preset: options.preset })) !== undefined;
    return yield* arrivingBoards(host.stdin, notation, awaitsNext, questionReader(options));
  }
  const sources = await readSources(host, words.length > 0 ? words : ['-'], notation);
  yield words.length === 0 && sources[0]!.text.trim() === ''
    ? []
    : sources.flatMap((source) => boardsIn(source, notation));
}

function questionReader(options: Options<typeof OPTIONS>): (source: Source) => Question {
  const readBoard = boardReader(options);
  let last: Game | undefined;
  return (source) => {
    if (isSave(source.text)) {
      if (options.exponents || options.next !== undefined)
        throw new Failure('--exponents and --next describe a board, and cannot go with a saved game');
      const rules = savedRules(options, askedGame(options));
      const { game, history } = at(`cannot load ${source.name ?? 'the saved game'}`, () =>
        readSaved<State2048, string, Game>(source.text, rules),
      );
      // Saves under the same rules share their game, and with it the player's tables and its network.
      if (!last || !sameData(last.description, game.description)) last = game;
      return { game: last, states: [last.keepPlaying(history.present)] };
    }
    const pasted = readBoard(source);
    const bag = bagOf(pasted.game);
    const nexts = bag && !pasted.next ? Object.keys(bag).map((tile) => [Number(tile)]) : [pasted.next];
    return { game: pasted.game, states: nexts.map((next) => startAt({ ...pasted, next })) };
  };
}

async function answer({ game, states }: Question, player: Player, signal: AbortSignal): Promise<Answer> {
  const analyses: Analysis2048<string>[] = [];
  for (const state of states) analyses.push(await player.analyzeAsync(state, { signal }));
  const mean = (direction: string): number | null =>
    analyses[0]!.values[direction] === null
      ? null
      : analyses.reduce((sum, { values }) => sum + values[direction]! / states.length, 0);
  const { bestMove, values } = toAnalysis(game.directions, game.directions.map(mean), 0);
  const next = game.upcoming(states[0]!);
  return { board: states[0]!.board, ...(next && { next: states.length > 1 ? null : next }), bestMove, values };
}

/** Each value is given as its distance from the best, which is all that it means without a network. */
function describe(game: Game, { board, next, bestMove, values }: Answer, paint: Paint, isInPoints: boolean): string[] {
  const picture = smallBoard(game, board, paint);
  if (bestMove === null) return [...picture, 'Hint: no move is left'];
  const behind = (direction: string): number => values[bestMove]! - values[direction]!;
  const others = game.directions
    .filter((direction) => direction !== bestMove && values[direction] !== null)
    .sort((a, b) => behind(a) - behind(b))
    .map((direction) => {
      const gap = behind(direction).toLocaleString('en-GB', { maximumSignificantDigits: 3 });
      // Mirrored moves differ only by rounding.
      const isEqual = behind(direction) <= 1e-6 * Math.abs(values[bestMove]!);
      return `${direction} (${isEqual ? 'as good' : `${gap} ${isInPoints ? 'points ' : ''}worse`})`;
    });
  const blocked = game.directions.filter((direction) => values[direction] === null);
  const lines = [
    next === null
      ? 'Next: unknown, so this is the best move on average. Give the tile with --next.'
      : next && `Next: ${next.join(' or ')}.`,
    `Hint: ${bestMove}`,
    others.length > 0 && `Then: ${others.join(', ')}`,
    blocked.length > 0 && `Blocked: ${blocked.join(', ')}`,
  ];
  return [...picture, ...lines.filter((line) => typeof line === 'string')];
}

export async function hint(host: Host, args: string[]): Promise<number> {
  const { options, words } = readOptions('hint', args, OPTIONS);
  const readQuestion = questionReader(options);
  let last: { game: Game; player: Player } | undefined;

  async function answerAll(sources: Source[], signal: AbortSignal): Promise<void> {
    for (const [index, source] of sources.entries()) {
      const question = readQuestion(source);
      if (last?.game !== question.game)
        last = { game: question.game, player: createPlayer(question.game, options.network) };
      const result = await answer(question, last.player, signal);
      const heading = sources.length > 1 ? [...(index > 0 ? [''] : []), printable(`From: ${source.name}`)] : [];
      print(
        host.stdout,
        ...(options.json
          ? [JSON.stringify(result)]
          : [...heading, ...describe(question.game, result, painter(host), options.network !== undefined)]),
      );
      await nextTurn(); // A quick search never pauses, and signals arrive only in a pause.
    }
  }

  for await (const sources of readInput(host, words, options)) {
    // A bad board is refused before any answer to those that came with it. Only the text is kept, since many games
    // would fill the memory.
    if (sources.length > 1) for (const source of sources) readQuestion(source);
    await interruptible(host, ({ signal }) => answerAll(sources, signal));
  }
  if (!last) throw new Failure('hint needs a board, a file or standard input: hint "2 . / 4 4"');
  return 0;
}
