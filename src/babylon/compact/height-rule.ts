import { allows, type StackMergeRule } from '../merge-rules';
import { stackOf, type Stack } from '../stack';

/** Asks a rule that sees only two heights, and whether the top colours match. */
type HeightQuestion = (upper: number, lower: number) => boolean;

/** What a rule's answers come to, for all heights. */
export interface ColorFacts {
  /** Stacks of one colour always merge, so the game goes on until each colour is down to one stack. */
  readonly alwaysWithinColor: boolean;
  readonly neverAcrossColors: boolean;
}

function questionsFor(rule: StackMergeRule, tileCount: number): Record<'within' | 'across', HeightQuestion> {
  const stacksOf = (color: string): Stack[] =>
    Array.from({ length: tileCount - 1 }, (_, index) => stackOf(Array<string>(index + 1).fill(color)));
  const [uppers, unlike] = [stacksOf('A'), stacksOf('B')];
  // Copies, since a rule is never asked about one stack and itself.
  const alike = uppers.map((stack) => Object.freeze({ ...stack }));
  return {
    within: (upper, lower) => allows(rule, uppers[upper - 1]!, alike[lower - 1]!),
    across: (upper, lower) => allows(rule, uppers[upper - 1]!, unlike[lower - 1]!),
  };
}

function isAlways(answer: boolean, ask: HeightQuestion, tileCount: number): boolean {
  for (let upper = 1; upper < tileCount; upper++) {
    for (let lower = 1; upper + lower <= tileCount; lower++) if (ask(upper, lower) !== answer) return false;
  }
  return true;
}

/** For a rule that ignores buried tiles and treats colours alike. */
export function colorFactsOf(rule: StackMergeRule, tileCount: number): ColorFacts {
  const { within, across } = questionsFor(rule, tileCount);
  return {
    alwaysWithinColor: isAlways(true, within, tileCount),
    neverAcrossColors: isAlways(false, across, tileCount),
  };
}

/** Every answer of a rule that ignores buried tiles and treats colours alike, for one small number of tiles. */
export class HeightRule {
  readonly alwaysWithinColor: boolean;
  /** For each height, the heights of another colour that it may be put on. */
  readonly across: number[][];
  private readonly within: Uint8Array;

  constructor(
    rule: StackMergeRule,
    readonly tileCount: number,
  ) {
    const { within, across } = questionsFor(rule, tileCount);
    this.within = new Uint8Array(tileCount * tileCount);
    this.across = Array.from({ length: tileCount + 1 }, () => []);
    for (let upper = 1; upper < tileCount; upper++) {
      for (let lower = 1; upper + lower <= tileCount; lower++) {
        if (across(upper, lower)) this.across[upper]!.push(lower);
        this.within[upper * tileCount + lower] = Number(within(upper, lower));
      }
    }
    this.alwaysWithinColor = isAlways(true, (upper, lower) => this.allowsWithinColor(upper, lower), tileCount);
  }

  allowsWithinColor(upper: number, lower: number): boolean {
    return this.within[upper * this.tileCount + lower] === 1;
  }
}
