// The engine for rules that add to a slide: an effect, or a count of moves. `play` has both from the plain path.
import type { TileMerge } from '../events/events';
import { traceInto } from '../events/line-events';
import { changesByEffect } from '../rules/effect';
import type { PlainRules } from '../rules/plain-rules';
import { tilePointsOf } from '../strategies/shortcuts';
import { Bitboard, fitsBitboard } from './bitboard';
import { Engine, type StateParts } from './engine';
import { NO_LIMIT, type Position } from './position';

class ExtendedEngine extends Engine {
  /** The cells before the slide, which may be made in place. */
  readonly #before = this.emptyCells.slice();
  readonly #tilePoints = tilePointsOf(this.rules);

  override createPosition(): Position {
    return Object.assign(super.createPosition(), { movesLeft: this.rules.maxMoves ?? NO_LIMIT });
  }

  override load(position: Position, parts: StateParts): void {
    super.load(position, parts);
    position.movesLeft = this.rules.maxMoves ? parts.movesLeft! : NO_LIMIT;
  }

  /** Nothing moves once no move is left. */
  override slide(from: Position, direction: number, to: Position): boolean {
    const { effectRule, maxMoves } = this.rules;
    if (effectRule) this.#before.set(from.cells);
    if (from.movesLeft === 0 || !super.slide(from, direction, to)) return false;
    if (maxMoves) to.movesLeft = from.movesLeft - 1;
    if (effectRule) this.#applyEffect(to);
    return true;
  }

  #applyEffect(slid: Position): void {
    const { rules, codes } = this;
    const merges: TileMerge[] = [];
    const trace = traceInto(rules, [], merges);
    for (const moved of this.movedLines(slid)) {
      const line = this.lines[slid.direction]![moved]!;
      const [tiles, destinations] = [this.tilesIn(this.#before, line), []];
      trace(line, tiles, rules.slideLine(tiles, destinations), destinations);
    }
    const grid: number[][] = [];
    while (grid.length < rules.size.rows) grid.push(this.tilesOfRow(slid, grid.length));
    for (const { row, column, from, to } of changesByEffect(rules, grid, slid.direction, merges)) {
      slid.cells[row * rules.size.columns + column] = codes.codeOf(to);
      if (this.#tilePoints) slid.points += this.#tilePoints(to) - this.#tilePoints(from);
    }
  }
}

export function addsToSlide({ effectRule, maxMoves }: PlainRules): boolean {
  return effectRule !== undefined || maxMoves !== undefined;
}

/** An engine that follows all the rules, and packs no board. `firstTiles` get the codes from 1 on. */
export function generalEngine(rules: PlainRules, firstTiles?: readonly number[]): Engine {
  return new (addsToSlide(rules) ? ExtendedEngine : Engine)(rules, firstTiles);
}

/** The fastest engine for many moves. No code above `maxPackedCode` is packed. */
export function fastestEngine(rules: PlainRules, firstTiles?: readonly number[], maxPackedCode?: number): Engine {
  return fitsBitboard(rules) && !addsToSlide(rules)
    ? new Bitboard(rules, firstTiles, maxPackedCode)
    : generalEngine(rules, firstTiles);
}
