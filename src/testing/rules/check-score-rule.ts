import { create2048 } from '../../2048/game';
import { checkScoreKind } from '../../2048/options';
import { emptyGrid, WALL, type Board } from '../../2048/rules/board';
import { SCORE_RULE, type ScoreRule } from '../../2048/strategies/contracts';
import { describeStrategy } from '../../core/contracts/strategy';
import { own } from '../../core/validation/own';
import { show } from '../../core/validation/show';
import { checkTiles, CLASSIC_TILES, fillGrid, type BoardsOptions } from '../arbitraries/boards';
import {
  asCode,
  describeAnswer,
  findDifference,
  holdToLaws,
  pick,
  startRun,
  tryCall,
  type Breaches,
  type Check,
  type CheckOptions,
} from '../laws';
import { shrinkCells } from '../shrink';

/**
 * The laws of {@link checkScoreRule}. A variant may deliberately break `grows` and `symmetric`.
 *
 * @since 0.2.0
 */
export type ScoreRuleLaw = 'pure' | 'valid-answer' | 'grows' | 'symmetric';

/**
 * The options of {@link checkScoreRule}: those of every check, and those of {@link boards} for the boards and tiles to
 * score.
 *
 * @since 0.2.0
 */
export interface ScoreRuleCheckOptions extends CheckOptions<ScoreRuleLaw>, BoardsOptions {}

const CHECK: Check<ScoreRuleLaw> = {
  call: 'checkScoreRule(rule',
  laws: {
    pure: 'the same tile or board always gets the same points',
    'valid-answer': 'points are a whole number, 0 or more',
    grows: 'a larger tile never scores less',
    symmetric: 'a mirrored board has the same score',
  },
  optional: ['grows', 'symmetric'],
  optionNames: ['size', 'walls', 'tiles'],
};

/** The tile of a merge, or the cells of a board in reading order without its walls. */
type Cells = readonly number[];

/**
 * Tests a 2048 score rule, by checking its laws on many tiles or boards.
 *
 * @param rule - The rule.
 * @param options - The board and its tiles, laws to skip, the seed and the number of runs.
 * @throws An `Error` that names the broken law and a small tile or board that breaks it. `invalid-option` for an
 * invalid rule or option, `limit-exceeded` for an option past its limit.
 * @example
 * ```ts
 * import { threesScore } from 'tilemerge/2048';
 * import { checkScoreRule } from 'tilemerge/testing';
 *
 * checkScoreRule(threesScore, { tiles: [1, 2, 3, 6, 12, 24] });
 * checkScoreRule({ name: 'quarter', scoreMerge: (tile) => tile / 4 }); // throws: scoreMerge(2) gave 0.5
 * ```
 * @see [The laws](../../../docs/property-testing.md#checkscorerule)
 * @since 0.2.0
 */
export function checkScoreRule(rule: ScoreRule, options: ScoreRuleCheckOptions = {}): void {
  describeStrategy('rule', rule, SCORE_RULE);
  checkScoreKind('rule', rule);
  const run = startRun(CHECK, `The score rule ${show(rule.name)}`, options);
  const tiles = checkTiles(options.tiles ?? CLASSIC_TILES);
  const empty = emptyGrid(create2048({ size: options.size, walls: options.walls, startTiles: 0 }).options);
  const count = rule.scoreBoard ? empty.flat().filter((value) => value !== WALL).length : 1;
  const randomCells = (): Cells => Array.from({ length: count }, () => pick(run.random, [0, pick(run.random, tiles)]));
  const alone = (rule.scoreBoard ? [0, ...tiles] : tiles).map((tile) =>
    Array.from({ length: count }, (_, cell) => (cell === 0 ? tile : 0)),
  );
  const cases = rule.scoreBoard ? [...alone, ...Array.from({ length: run.numRuns }, randomCells)] : alone;

  const inputOf = (cells: Cells): Board | number => (rule.scoreBoard ? fillGrid(empty, cells) : cells[0]!);
  const score = (input: Board | number): unknown =>
    typeof input === 'number' ? rule.scoreMerge!(input) : rule.scoreBoard!(own(input));
  const call = (input: Board | number): string => `${rule.scoreBoard ? 'scoreBoard' : 'scoreMerge'}(${asCode(input)})`;
  function compare(
    input: Board | number,
    other: Board | number,
    fits: (points: number, otherPoints: number) => boolean,
  ): string | null {
    const [first, second] = [tryCall(() => score(input)), tryCall(() => score(other))];
    if (first.threw || second.threw || fits(first.value as number, second.value as number)) return null;
    return `${call(input)} ${describeAnswer(first)}, but ${call(other)} ${describeAnswer(second)}`;
  }

  const breaches: Breaches<ScoreRuleLaw, Cells> = {
    pure(cells) {
      const difference = findDifference(() => score(inputOf(cells)));
      return difference && `${call(inputOf(cells))} ${difference}`;
    },
    'valid-answer'(cells) {
      const answer = tryCall(() => score(inputOf(cells)));
      const isValid = !answer.threw && Number.isSafeInteger(answer.value) && (answer.value as number) >= 0;
      return isValid ? null : `${call(inputOf(cells))} ${describeAnswer(answer)}`;
    },
    grows(cells) {
      const place = cells.findIndex((tile) => tile > 0 && tile < tiles.at(-1)!);
      const raised = cells.map((tile, cell) => (cell === place ? tiles[tiles.indexOf(tile) + 1]! : tile));
      return compare(inputOf(cells), inputOf(raised), (points, more) => !(more < points));
    },
    symmetric(cells) {
      const board = inputOf(cells);
      if (typeof board === 'number') return null;
      // A mirror that moves a wall gives a board of another game.
      const mirrors = [[...board].reverse(), board.map((row) => [...row].reverse())].filter((mirror) =>
        mirror.every((row, index) =>
          row.every((value, column) => (value === WALL) === (board[index]![column] === WALL)),
        ),
      );
      return mirrors.map((mirror) => compare(board, mirror, Object.is)).find(Boolean) ?? null;
    },
  };
  holdToLaws(run, breaches, cases, (cells, breaks) =>
    rule.scoreBoard ? shrinkCells(cells, tiles, (other) => other.length === count && breaks(other)) : cells,
  );
}
