import { totalmem } from 'node:os';
import type { BabylonGame, BabylonMove, BabylonState } from '../../babylon/index';
import { createTable, solveAsync, whoWinsAsync, type Solution, type WhoWinsResult } from '../../search/index';
import { at } from '../failure';
import { leaveInput, readOfferedInput, type Source } from '../files/input';
import { readSaved } from '../files/open';
import { isSave } from '../files/text';
import { readOptions, type Options } from '../options';
import { print, type Host } from '../terminal/host';
import { count, withProgress } from '../terminal/progress';
import { readStacks } from './typed-stacks';
import { BABYLON_OPTIONS, moveText, playerName, savedRules, setUpBabylon } from './setup';

const OPTIONS = { json: 'boolean', 'winner-only': 'boolean', ...BABYLON_OPTIONS } as const;

/** Enough for four colours of 10. A table grows only as far as a game needs, and here to half of the memory at most. */
const MAX_TABLE_BYTES = 3.1 * 2 ** 30;
const ENTRY_BYTES = 28;

function tableEntries(): number {
  const memory = Math.min(totalmem(), process.constrainedMemory?.() || Infinity);
  return Math.floor(Math.min(MAX_TABLE_BYTES, memory / 2) / ENTRY_BYTES);
}

/** Whether `whoWins` surely has room for two bits a position. That is much faster, and a table would turn it off. */
function needsNoTable({ stacks }: BabylonState): boolean {
  const colors = new Set(stacks.map(({ topColor }) => topColor)).size;
  return stacks.reduce((tiles, { height }) => tiles + height, 0) <= (colors <= 4 ? 41 : 33);
}

type Answer = Solution<BabylonMove> | WhoWinsResult<BabylonMove>;

function describeLine(game: BabylonGame, start: BabylonState, line: readonly BabylonMove[]): string[] {
  const width = Math.max(...line.map((move) => moveText(move).length));
  let state = start;
  return line.map((move, index) => {
    state = game.play(state, move);
    return `${String(index + 1).padStart(4)}. ${moveText(move).padEnd(width)}  ${game.format(state)}`;
  });
}

function describe(game: BabylonGame, state: BabylonState, answer: Answer): string[] {
  const { winner, bestMove } = answer;
  const line = 'line' in answer ? answer.line : [];
  const lines = [
    `Position: ${game.format(state)}`,
    `To move: ${playerName(state.turn)}`,
    `Winner: ${playerName(winner!)}${line.length > 0 ? `, in ${count(line.length, 'ply', 'plies')}` : ''}`,
  ];
  if (bestMove === null) return [...lines, 'Best move: none, as the game is over'];
  if (line.length > 0)
    return [...lines, `Best move: ${moveText(bestMove)}`, 'Line:', ...describeLine(game, state, line)];
  return [...lines, `Best move: ${winner === state.turn ? moveText(bestMove) : 'none wins'}`];
}

/** The position in the arguments, or else on standard input. Without one, it is the start. */
async function findStacks(
  host: Host,
  words: string[],
  { tiles }: Options<typeof OPTIONS>,
): Promise<Source | undefined> {
  // The game may be named, as it is after `play`.
  const given = words[0]?.toLowerCase() === 'babylon' ? words.slice(1) : words;
  if (given.length === 0 && tiles === undefined) return readOfferedInput(host);
  leaveInput(host, 'the arguments give the position', given);
  return readStacks(host, given);
}

function setUp(options: Options<typeof OPTIONS>, source?: Source): { game: BabylonGame; state: BabylonState } {
  if (!source || !isSave(source.text)) return setUpBabylon(options, source);
  const rules = savedRules(options, setUpBabylon(options).game);
  const { game, history } = at(`cannot load ${source.name ?? 'the saved game'}`, () =>
    readSaved<BabylonState, BabylonMove, BabylonGame>(source.text, rules),
  );
  return { game, state: history.present };
}

export async function solve(host: Host, args: string[]): Promise<number> {
  const { options, words } = readOptions('solve', args, OPTIONS);
  const { game, state } = setUp(options, await findStacks(host, words, options));
  const table = options['winner-only'] && needsNoTable(state) ? undefined : createTable({ maxEntries: tableEntries() });
  const answer: Answer = await withProgress(host, (report) =>
    (options['winner-only'] ? whoWinsAsync : solveAsync)(game, state, {
      table,
      onProgress: ({ nodes }) => report(() => `Solving: ${count(nodes, 'position')}`),
    }),
  );
  if (options.json) print(host.stdout, JSON.stringify({ position: game.format(state), turn: state.turn, ...answer }));
  else print(host.stdout, ...describe(game, state, answer));
  return 0;
}
