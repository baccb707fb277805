// A game as the states in which the player had to choose, from its replay or from the boards that the player saw.
import type { Game2048 } from '../../2048/api';
import type { Board } from '../../2048/rules/board';
import type { State2048 } from '../../2048/rules/state';
import { mayGoByProgress } from '../../2048/strategies/shortcuts';
import type { PowerUp } from '../../2048/variants/power-up-moves';
import { turnsOf, type Replay } from '../../core/replays/replay';
import { checkOptions, refuse, within } from '../../core/validation/checks';
import { withoutDraft } from '../../core/validation/drafts';
import { TilemergeError } from '../../core/validation/errors';
import { sameData } from '../../core/validation/json';
import { show } from '../../core/validation/show';

export type AnyMove = string | PowerUp;
export type AnyGame = Game2048<State2048, AnyMove>;

export interface Turn {
  readonly state: State2048;
  /** The move that was played. There are several if each of them can have led to the next board. */
  readonly moves: readonly AnyMove[];
}

export function* turnsOfReplay(game: AnyGame, replay: Replay<State2048, AnyMove>): Generator<Turn> {
  for (const { state, move } of turnsOf(game, replay)) yield { state, moves: [withoutDraft(move)] };
}

/** A state that fits all the boards so far, and the turn that led to it. */
interface Reading {
  readonly state: State2048;
  readonly before?: Reading;
  readonly moves: AnyMove[];
}

/** Enough for every bag and next tile of Threes. */
const MAX_MEMORIES = 4096;

/**
 * A board does not show the spawn policy's memory, so the first may have any that moves from it can bring about. Nor
 * does it show whether its tiles were given or have spawned.
 */
function* firstReadings(game: AnyGame, board: Board): Generator<void, Reading[]> {
  const first = game.keepPlaying(game.fromBoard(board));
  const states = new Map([[JSON.stringify(first.memory), first]]);
  for (const state of first.memory === undefined ? [] : states.values()) {
    const outcomes = game.directions.flatMap((direction) => game.outcomes(state, direction));
    for (const { memory } of outcomes.map((outcome) => outcome.state))
      if (states.size < MAX_MEMORIES) states.set(JSON.stringify(memory), Object.freeze({ ...first, memory }));
    yield;
  }
  const spawnCounts = mayGoByProgress(game.options) ? [game.options.startTiles, 0] : [0];
  return spawnCounts.flatMap((spawnCount) =>
    [...states.values()].map((state) => ({ state: Object.freeze({ ...state, spawnCount }), moves: [] })),
  );
}

/** Whether `next` has all the tiles that the move leaves. It saves listing the spawns of the other directions. */
function mayLeadTo(game: AnyGame, { board }: State2048, move: AnyMove, next: Board): boolean {
  if (typeof move !== 'string') return true;
  const slid = game.slide(board, move).board;
  return slid.every((tiles, row) => tiles.every((tile, column) => tile === 0 || tile === next[row]![column]));
}

function* readingsAfter(
  game: AnyGame,
  readings: readonly Reading[],
  next: Board,
  name: string,
  movesIn: (state: State2048) => readonly AnyMove[],
): Generator<void, Reading[]> {
  const found = new Map<string, Reading>();
  for (const before of readings) {
    for (const move of movesIn(before.state)) {
      if (!mayLeadTo(game, before.state, move, next)) continue;
      const outcomes = within(`the ways to ${name} cannot be listed`, 'invalid-option', () =>
        game.outcomes(before.state, move),
      );
      for (const { state } of outcomes) {
        if (!sameData(state.board, next)) continue;
        const key = JSON.stringify([state.memory, state.spawnCount]);
        const known = found.get(key);
        if (!known) found.set(key, { state: game.keepPlaying(state), before, moves: [move] });
        else if (known.before === before) known.moves.push(move);
      }
    }
    yield;
  }
  return [...found.values()];
}

/** It yields in order to pause. `nameOf` says what an error calls a board. */
export function* turnsOfBoards(
  game: AnyGame,
  seen: { readonly boards: readonly Board[]; readonly moves?: readonly AnyMove[] | undefined },
  nameOf = (index: number): string => `board ${index + 1}`,
): Generator<void, Turn[]> {
  checkOptions(seen, ['boards', 'moves'], 'replay');
  const { moves } = seen;
  if (!Array.isArray(seen.boards) || seen.boards.length === 0)
    refuse('invalid-option', 'boards', 'a list of at least one board', seen.boards);
  const boards: readonly Board[] = seen.boards;
  if (moves !== undefined && !(Array.isArray(moves) && [0, 1].includes(boards.length - moves.length)))
    refuse(
      'invalid-option',
      'moves',
      `a list of ${boards.length - 1} moves, or ${boards.length} with a last one`,
      moves,
    );

  const checked = (index: number): Board =>
    within(nameOf(index), 'invalid-state', () => game.fromBoard(boards[index]!).board);
  let readings = yield* firstReadings(game, checked(0));
  for (let index = 1; index < boards.length; index++) {
    const [board, name, given] = [checked(index), nameOf(index), withoutDraft(moves?.[index - 1])];
    // A power-up is assumed only where no slide explains the board.
    const likely = yield* readingsAfter(game, readings, board, name, (state) =>
      (moves ? [given!] : game.directions).filter((move) => game.whyIllegal(state, move) === null),
    );
    readings = likely.length > 0 || moves ? likely : yield* readingsAfter(game, readings, board, name, game.legalMoves);
    if (readings.length > 0) continue;
    const how = moves ? `the move ${show(given)}` : 'any move';
    throw new TilemergeError('illegal-move', `${name} cannot follow from the board before it by ${how}`);
  }

  const turns: Turn[] = [];
  if (moves?.length === boards.length) {
    const last = { state: readings[0]!.state, moves: moves.slice(-1) };
    const reason = game.whyIllegal(last.state, last.moves[0]!);
    if (reason !== null) throw new TilemergeError('illegal-move', `move ${moves.length} is illegal: ${reason}`);
    turns.push(last);
  }
  for (let reading = readings[0]!; reading.before; reading = reading.before)
    turns.push({ state: reading.before.state, moves: reading.moves });
  return turns.reverse();
}
