import { isRecord, refuse } from '../../core/validation/checks';
import { own } from '../../core/validation/own';
import { cellsWhere, isTileValue, thaw, type Board, type Cell, type Grid } from '../rules/board';
import type { PlainRules } from '../rules/plain-rules';
import { isStuck } from '../rules/slide';
import { stopsAtWin, type State2048 } from '../rules/state';

/**
 * How many times each power-up may be used.
 *
 * @since 0.2.0
 */
export interface PowerUps {
  /** Takes one tile off the board. */
  readonly remove: number;
  /** Lets two tiles of different values change places. */
  readonly swap: number;
}

/**
 * The use of a power-up, as a move. It spawns no tile and draws no random number.
 *
 * @since 0.2.0
 */
export type PowerUp =
  | {
      /** Which power-up. */
      readonly type: 'remove';
      /** Where the tile is. */
      readonly cell: Cell;
    }
  | {
      /** Which power-up. */
      readonly type: 'swap';
      /** Where the two tiles are. */
      readonly cells: readonly [Cell, Cell];
    };

/**
 * A state of a {@link PowerUpGame}. It is not `over` while a power-up could free its board.
 *
 * @since 0.2.0
 */
export interface PowerUpState extends State2048 {
  /** How many of each are left. */
  readonly powerUps: PowerUps;
}

/** The search for a way to free a stuck board gives up after boards of this many cells in all. */
const MAX_SEARCHED_CELLS = 2 ** 18;

export function listMoves({ directions }: Pick<PlainRules, 'directions'>): string {
  return `${directions.join(', ')}, { type: "remove", cell } or { type: "swap", cells }`;
}

export function hasAnyLeft({ remove, swap }: PowerUps): boolean {
  return remove + swap > 0;
}

export function cellsOf(move: PowerUp): readonly Cell[] {
  return move.type === 'remove' ? [move.cell] : move.cells;
}

/** The power-up that data stands for, with its cells in reading order, or `undefined` if it stands for none. */
export function readPowerUp(data: unknown): PowerUp | undefined {
  if (!isRecord(data)) return undefined;
  const given: unknown = data.type === 'remove' ? [data.cell] : data.type === 'swap' && data.cells;
  if (!Array.isArray(given) || given.length !== (data.type === 'remove' ? 1 : 2)) return undefined;
  if (![...given].every((cell) => Number.isInteger(cell?.row) && Number.isInteger(cell.column))) return undefined;
  const cells = given.map(({ row, column }: Cell) => ({ row: row + 0, column: column + 0 }));
  cells.sort((a, b) => a.row - b.row || a.column - b.column);
  return own(
    data.type === 'remove' ? { type: 'remove', cell: cells[0]! } : { type: 'swap', cells: [cells[0]!, cells[1]!] },
  );
}

export function whyNotUsable(board: Board, left: PowerUps, move: PowerUp): string | null {
  if (left[move.type] === 0) return `no ${move.type} is left`;
  const bare = cellsOf(move).find(({ row, column }) => !isTileValue(board[row]?.[column]));
  if (bare) return `there is no tile in row ${bare.row}, column ${bare.column}`;
  const [one, other] = cellsOf(move).map(({ row, column }) => board[row]![column]);
  return one === other ? 'the two tiles are equal' : null;
}

/** Every power-up that can be used: the removals, and then the swaps, in reading order. */
export function* usablePowerUps(board: Board, left: PowerUps): Generator<PowerUp> {
  const tiles = hasAnyLeft(left) ? cellsWhere(board, isTileValue) : [];
  if (left.remove > 0) for (const cell of tiles) yield { type: 'remove', cell };
  if (left.swap === 0) return;
  const values = tiles.map(({ row, column }) => board[row]![column]);
  // Equal tiles cannot be swapped. Jumping over each run of them saves trying every pair of a large, even board.
  const runEnds: number[] = values.map((_, index) => index + 1);
  for (let index = values.length - 2; index >= 0; index--) {
    if (values[index] === values[index + 1]) runEnds[index] = runEnds[index + 1]!;
  }
  for (let first = 0; first < tiles.length; first++) {
    for (let second = first + 1; second < tiles.length;) {
      if (values[second] === values[first]) second = runEnds[second]!;
      else yield { type: 'swap', cells: [tiles[first]!, tiles[second++]!] };
    }
  }
}

export function gridAfter(board: Board, move: PowerUp): Grid {
  const grid = thaw(board);
  const [one, other] = cellsOf(move) as [Cell, Cell?];
  grid[one.row]![one.column] = other ? board[other.row]![other.column]! : 0;
  if (other) grid[other.row]![other.column] = board[one.row]![one.column]!;
  return grid;
}

export function leftAfter(left: PowerUps, { type }: PowerUp): PowerUps {
  return Object.freeze({ ...left, [type]: left[type] - 1 });
}

/**
 * The power-ups that begin a shortest way to free a stuck board, with a `null` for each board that was tried in vain.
 * If the search gives up before it has found one, it yields the power-up that it was trying, which might be one.
 */
export function* freeingPowerUps(rules: PlainRules, board: Board, left: PowerUps): Generator<PowerUp | null> {
  let room = MAX_SEARCHED_CELLS / (rules.size.rows * rules.size.columns);
  let found = false;
  const seen = new Set<string>();
  let tried: { board: Board; left: PowerUps; first?: PowerUp }[] = [{ board, left }];
  while (tried.length > 0 && !found) {
    const stillStuck: typeof tried = [];
    for (const from of tried) {
      for (const move of usablePowerUps(from.board, from.left)) {
        const first = from.first ?? move;
        if (room-- <= 0) return found ? undefined : yield first;
        const next = { board: gridAfter(from.board, move), left: leftAfter(from.left, move), first };
        const key = `${next.left.swap} ${next.board}`;
        const isFreed = !isStuck(rules, next.board);
        found ||= isFreed;
        yield isFreed ? first : null;
        if (isFreed || seen.has(key)) continue;
        seen.add(key);
        stillStuck.push(next);
      }
    }
    tried = stillStuck;
  }
}

/** The first power-up that frees a stuck board, if there is one, and how many boards were tried to find out. */
interface Freeing {
  readonly move?: PowerUp;
  readonly tried: number;
}

/** The search can take a tenth of a second, so a state keeps the one that decided whether it is over. */
const freeings = /* @__PURE__ */ new WeakMap<object, Freeing & { readonly rules: PlainRules }>();

export function firstFreeing(rules: PlainRules, state: Pick<PowerUpState, 'board' | 'powerUps'>): Freeing {
  const known = freeings.get(state);
  if (known?.rules === rules) return known;
  let tried = 0;
  for (const move of freeingPowerUps(rules, state.board, state.powerUps)) {
    tried++;
    if (move) return { move, tried };
  }
  return { tried };
}

/** A state of the game without power-ups, with those that are left. */
export function addPowerUps(rules: PlainRules, state: State2048, powerUps: PowerUps): PowerUpState {
  if (!state.over || state.movesLeft === 0 || stopsAtWin(rules, state.won, state.keepPlaying))
    return Object.freeze({ ...state, powerUps });
  const freeing = firstFreeing(rules, { ...state, powerUps });
  const stuck = Object.freeze({ ...state, over: freeing.move === undefined, powerUps });
  freeings.set(stuck, { ...freeing, rules });
  return stuck;
}

/** Checks the power-ups that a caller's state has left, and gives a frozen equal. */
export function checkLeft(state: unknown, most: PowerUps): PowerUps {
  const left = isRecord(state) ? state.powerUps : undefined;
  const count = (type: keyof PowerUps): number => {
    const value = isRecord(left) ? left[type] : undefined;
    if (Number.isInteger(value) && (value as number) >= 0 && (value as number) <= most[type])
      return (value as number) + 0;
    return refuse('invalid-state', `state.powerUps.${type}`, `a whole number from 0 to ${most[type]}`, value);
  };
  return Object.freeze({ remove: count('remove'), swap: count('swap') });
}
