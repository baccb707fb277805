import { setImmediate as nextTurn } from 'node:timers/promises';
import type { State2048 } from '../../2048/index';
import { randomSeed } from '../../core/index';
import { printable } from '../../core/validation/show';
import { Failure, refuse } from '../failure';
import { leaveInput } from '../files/input';
import { FILE_OPTIONS, openSession } from '../files/open';
import { isSave } from '../files/text';
import { NETWORK_OPTION } from '../learning/network-file';
import { parseCount, readOptions, type Options } from '../options';
import { interruptible, isScreen, painter, print, type Host } from '../terminal/host';
import { count, withProgress } from '../terminal/progress';
import { notationOf, readSources } from './reading/board-sources';
import { boardsIn } from './reading/split-boards';
import { Controller2048 } from './controller';
import { playByKeys } from './keys';
import { countMoves } from './move-count';
import { BOARD_OPTIONS, boardReader, startAt, type PastedBoard } from './reading/pasted-board';
import { meaningsOf, playPiped } from './piped-moves';
import { askedGame, createPlayer, RULE_OPTIONS, savedRules, type Game } from './setup';

const OPTIONS = {
  ...RULE_OPTIONS,
  seed: 'string',
  auto: 'boolean',
  'max-moves': 'string',
  target: 'string',
  ...BOARD_OPTIONS,
  ...NETWORK_OPTION,
  record: 'string',
  ...FILE_OPTIONS,
} as const;

/** The number given to an option that ends `--auto` early. */
function readLimit(options: Options<typeof OPTIONS>, name: 'max-moves' | 'target'): number | undefined {
  const text = options[name];
  if (text === undefined) return undefined;
  if (!options.auto) throw new Failure(`--${name} limits --auto, which is missing`);
  return parseCount(`--${name}`, text);
}

/** The board that the words give, if there are any. */
async function readStart(
  host: Host,
  words: string[],
  options: Options<typeof OPTIONS>,
): Promise<PastedBoard | undefined> {
  if (words.length === 0) {
    if (options.exponents || options.next !== undefined) {
      throw new Failure(`${options.exponents ? '--exponents' : '--next'} describes a board, which is missing`);
    }
    return undefined;
  }
  if (words[0] === '-' || meaningsOf(words[0]!, askedGame(options).directions)) {
    refuse('what follows play 2048', 'a board or options, as moves come from keys or a pipe', words[0]);
  }
  if (options.load !== undefined) throw new Failure('give a board or --load, not both');
  const notation = notationOf(options);
  const sources = await readSources(host, words, notation);
  const save = sources.find(({ text }) => isSave(text));
  if (save) throw new Failure(`${save.name ?? 'the text'} is a saved game: open its file with --load or --save`);
  const [first, ...others] = sources.flatMap((source) => boardsIn(source, notation));
  if (others.length > 0) throw new Failure(`play 2048 takes one board, but got ${others.length + 1}`);
  return boardReader(options)(first!);
}

async function openGame(host: Host, words: string[], options: Options<typeof OPTIONS>): Promise<Controller2048> {
  const { seed = randomSeed().slice(0, 8) } = options;
  if (options.seed !== undefined && options.load !== undefined) {
    throw new Failure('--seed starts a new game, so it cannot go with --load');
  }
  const target = readLimit(options, 'target');
  const pasted = await readStart(host, words, options);
  const asked = pasted?.game ?? askedGame(options);
  const { game, session, source, past } = await openSession<State2048, string, Game>(options, {
    ...savedRules(options, asked),
    start: () => (pasted ? startAt(pasted, seed) : asked.start(seed)),
  });
  return new Controller2048(
    game,
    session,
    printable(source === undefined ? `2048, seed ${seed}` : `2048, from ${source}`),
    countMoves(game, past),
    createPlayer(game, options.network),
    target,
  );
}

function playUnwatched(
  host: Host,
  signal: AbortSignal,
  controller: Controller2048,
  isDone: () => boolean,
): Promise<void> {
  return withProgress(host, async (report) => {
    const { session } = controller;
    while (!controller.over && !isDone()) {
      controller.move((await controller.bestMove(signal))!);
      report(() => `Playing: score ${session.state.score}, ${count(session.played, 'move')}`);
      await nextTurn(); // A quick search never pauses, and signals arrive only in a pause.
    }
  });
}

export async function play2048(host: Host, args: string[]): Promise<number> {
  const { options, words } = readOptions('play 2048', args, OPTIONS);
  const { auto } = options;
  const maxMoves = readLimit(options, 'max-moves') ?? Infinity;
  const controller = await openGame(host, words, options);
  const isDone = (): boolean => controller.session.played >= maxMoves || controller.atAutoTarget;
  if (auto) leaveInput(host, '--auto chooses the moves');
  const finish = (): void => {
    print(host.stdout, ...controller.summary(painter(host)));
    controller.session.save();
  };

  if (!auto && !host.stdin.isTTY) {
    // All or nothing: after a bad line the file is as it was, so the corrected moves can be piped in again.
    const notes = await playPiped(host, controller);
    await interruptible(host, async () => finish());
    for (const note of notes) print(host.stdout, note);
    return 0;
  }
  await interruptible(host, async (stop) => {
    const watched = host.stdin.isTTY && (!auto || isScreen(host, host.stdout));
    try {
      await (watched
        ? playByKeys(host, stop, controller, auto ? isDone : undefined)
        : playUnwatched(host, stop.signal, controller, isDone));
    } finally {
      finish();
    }
  });
  return 0;
}
