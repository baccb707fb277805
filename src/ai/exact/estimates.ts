// Where a board can come back, its value depends on itself. The search is then made again and again. In each round, a
// board that is still being searched counts as it did in the round before, until no value changes.
import type { PlainRules } from '../../2048/rules/plain-rules';
import { checkInteger } from '../../core/validation/checks';
import { SolvedBoards } from './solved-boards';

/** Each move costs this share of a win. Otherwise going round in a circle would be as good as winning. */
export const COST_OF_A_MOVE = 2 ** -46;
const MAX_ROUNDS = 100_000;

/** Without a spawn nothing has to be added to the board, and an effect may take anything off. */
export function boardsMayComeBack({ maxMoves, effectRule, spawnCounts }: PlainRules): boolean {
  return !maxMoves && (effectRule !== undefined || spawnCounts[0]!.value === 0);
}

/** The values of one answer that are not settled yet. They only ever rise, from 0. */
export class Estimates {
  private earlier: SolvedBoards | undefined;
  private current: SolvedBoards;
  private currentFrom: number;
  private hasChanged = false;
  private rounds = 0;

  constructor(private readonly solved: SolvedBoards) {
    this.current = new SolvedBoards(solved.words, solved.maxBytes, (this.currentFrom = solved.bytes));
  }

  get(key: Int32Array): number | undefined {
    return this.current.get(key);
  }

  /** The search of a board begins. */
  open(key: Int32Array): void {
    this.current.set(key, this.earlier?.get(key) ?? 0);
  }

  set(key: Int32Array, value: number): void {
    const before = this.earlier?.get(key) ?? 0;
    this.hasChanged ||= value > before;
    this.current.set(key, Math.max(value, before));
  }

  /** Ends a round. If it changed nothing, its values are final and join the solved ones. */
  settle(): boolean {
    const { solved, current, hasChanged } = this;
    this.earlier = undefined;
    if (!hasChanged) {
      current.copyTo(solved);
      return true;
    }
    checkInteger('the rounds of exact play in a game that has no maxMoves', ++this.rounds, 0, MAX_ROUNDS);
    this.currentFrom = solved.bytes + current.bytes - this.currentFrom;
    this.earlier = current;
    this.current = new SolvedBoards(solved.words, solved.maxBytes, this.currentFrom);
    this.hasChanged = false;
    return false;
  }
}
