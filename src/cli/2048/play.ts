import { setImmediate as nextTurn } from 'node:timers/promises';
import {
  create2048,
  presets,
  rebuild2048,
  type Cell,
  type Direction,
  type Game2048,
  type Size,
  type State2048,
} from '../../2048/index';
import { randomSeed } from '../../core/index';
import { printable } from '../../core/validation/show';
import { at, Failure, refuse } from '../failure';
import { FILE_OPTIONS, openSession } from '../files/open';
import { linesOf, readPipedText } from '../files/text';
import { oneOf, readOptions, type Options } from '../options';
import { interruptible, isScreen, painter, print, type Host } from '../terminal/host';
import { count, withProgress } from '../terminal/progress';
import { Controller2048 } from './controller';
import { playByKeys } from './keys';

const OPTIONS = {
  size: 'string',
  seed: 'string',
  preset: 'string',
  walls: 'string',
  auto: 'boolean',
  'max-moves': 'string',
  ...FILE_OPTIONS,
} as const;

// No initials: d could be down or the key for right, and u could be up or undo.
const WORDS = ['up', 'down', 'left', 'right', 'undo', 'redo', 'hint', 'quit'] as const;

function parseSize(text: string): number | Size {
  const [, rows, columns] = /^(\d+)(?:\s*[x×]\s*(\d+))?$/i.exec(text.trim()) ?? [];
  if (rows === undefined) refuse('--size', 'a side such as 5, or rows and columns such as 3x4', text);
  return columns === undefined ? Number(rows) : { rows: Number(rows), columns: Number(columns) };
}

function parseWalls(text: string): Cell[] {
  return text
    .trim()
    .replace(/\s*,\s*/g, ',')
    .split(/[\s;/]+/)
    .map((word) => {
      const [, row, column] = /^(\d+),(\d+)$/.exec(word) ?? [];
      if (row === undefined) refuse('--walls', 'cells as row,column from 0, such as "1,1 2,2"', text);
      return { row: Number(row), column: Number(column) };
    });
}

function rebuildForOne(text: string): Game2048 {
  const game = rebuild2048(text);
  const { powerUps, duel } = game.description.rules;
  if (duel || powerUps)
    throw new Failure(`it is a game ${duel ? 'for two players' : 'with power-ups'}, which only a program can open`);
  return game;
}

/** How many moves to play automatically. */
function parseAuto({ auto, 'max-moves': maxMoves }: Options<typeof OPTIONS>): number {
  if (maxMoves === undefined) return auto ? Infinity : 0;
  if (!auto) throw new Failure('--max-moves limits --auto, which is missing');
  return /^[1-9]\d*$/.test(maxMoves) ? Number(maxMoves) : refuse('--max-moves', 'a whole number from 1', maxMoves);
}

/** On a board that is too small for a preset's start tiles, half of the cells get one. */
function askedGame({ size = '4', preset = 'classic', walls }: Options<typeof OPTIONS>): Game2048 {
  const asked = {
    ...oneOf('--preset', preset, presets),
    size: parseSize(size),
    walls: walls === undefined ? [] : parseWalls(walls),
  };
  const shape = create2048({ ...asked, startTiles: 0 }).options;
  const cells = shape.size.rows * shape.size.columns - (shape.walls?.length ?? 0);
  return create2048((asked.startTiles ?? 0) > cells ? { ...asked, startTiles: Math.ceil(cells / 2) } : asked);
}

async function openGame(options: Options<typeof OPTIONS>): Promise<Controller2048> {
  const { size, preset, walls, seed = randomSeed().slice(0, 8) } = options;
  if (options.seed !== undefined && options.load !== undefined) {
    throw new Failure('--seed starts a new game, so it cannot go with --load');
  }
  const asked = askedGame(options);
  const { game, session, source } = await openSession<State2048, Direction, Game2048>(options, {
    game: asked,
    start: () => asked.start(seed),
    rebuild: rebuildForOne,
    asked: {
      '--size': size !== undefined && ['size'],
      '--preset': preset !== undefined && ['mergeRule', 'slideRule', 'scoreRule', 'target', 'spawnPolicy'],
      '--walls': walls !== undefined && ['walls'],
    },
  });
  return new Controller2048(
    game,
    session,
    printable(source === undefined ? `2048, seed ${seed}` : `2048, from ${source}`),
  );
}

/** Gives notes on whatever changed nothing. */
async function playPiped(host: Host, controller: Controller2048): Promise<string[]> {
  let idle = 0;
  const notes = new Set<string>();
  lines: for (const [line, number] of linesOf(await readPipedText(host.stdin))) {
    for (const [given] of line.matchAll(/[^\s,;]+/g)) {
      const word = WORDS.find((known) => known === given.toLowerCase());
      if (word === undefined) refuse(`line ${number}: a move`, `one of ${WORDS.join(', ')}`, given);
      if (word === 'quit') break lines;
      if (word === 'hint') print(host.stdout, await controller.hint());
      else if (at(`line ${number}`, () => controller.act(word))) continue;
      else if (word === 'undo' || word === 'redo') notes.add(`There was nothing to ${word}.`);
      else idle++;
    }
  }
  if (idle > 0) notes.add(`${count(idle, 'move')} changed nothing.`);
  return [...notes];
}

function playUnwatched(host: Host, signal: AbortSignal, controller: Controller2048, moves: number): Promise<void> {
  return withProgress(host, async (report) => {
    for (let played = 1; played <= moves && !controller.over; played++) {
      controller.act((await controller.bestMove(signal))!);
      report(() => `Playing: score ${controller.session.state.score}, ${count(played, 'move')}`);
      await nextTurn(); // A quick search never pauses, and signals arrive only in a pause.
    }
  });
}

export async function play2048(host: Host, args: string[]): Promise<number> {
  const { options, words } = readOptions('play 2048', args, OPTIONS);
  if (words.length > 0) refuse('what follows play 2048', 'options, as moves come from keys or a pipe', words[0]);
  const autoMoves = parseAuto(options);
  const controller = await openGame(options);
  const finish = (): void => {
    print(host.stdout, ...controller.summary(painter(host)));
    controller.session.save();
  };

  if (autoMoves === 0 && !host.stdin.isTTY) {
    // All or nothing: after a bad line the file is as it was, so the corrected moves can be piped in again.
    const notes = await playPiped(host, controller);
    await interruptible(host, async () => finish());
    for (const note of notes) print(host.stdout, note);
    return 0;
  }
  await interruptible(host, async (stop) => {
    const watched = host.stdin.isTTY && (autoMoves === 0 || isScreen(host, host.stdout));
    try {
      await (watched
        ? playByKeys(host, stop, controller, autoMoves)
        : playUnwatched(host, stop.signal, controller, autoMoves));
    } finally {
      finish();
    }
  });
  return 0;
}
