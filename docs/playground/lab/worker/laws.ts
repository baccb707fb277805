// Asks the testing kit about one law at a time, because a check stops at the first law that is broken.
import { classicMerge, create2048, type Game2048, type MergeRule, type SlideRule } from 'tilemerge/2048';
import { checkMergeRule, checkSlideRule, type MergeRuleLaw, type SlideRuleLaw } from 'tilemerge/testing';
import { lineOf, type Fault } from './faults';

/** Tiles, and what the rule makes of them. Without `after`, the rule gives no answer that can be drawn. */
export interface Drawing {
  readonly before: readonly number[];
  readonly after?: readonly number[];
}

export interface Verdict {
  readonly law: string;
  readonly says: string;
  readonly result: 'holds' | 'broken' | 'unchecked';
  /** Whether a fair rule may break it. */
  readonly optional: boolean;
  readonly counterexample?: Fault & { readonly drawings: readonly Drawing[] };
}

export interface RuleReport {
  readonly title: string;
  readonly verdicts: readonly Verdict[];
  /** The same check as a call for the reader's own tests. */
  readonly test: { readonly check: string; readonly rule: string; readonly options: string };
}

interface Subject<Law extends string = string> extends Omit<RuleReport, 'verdicts'> {
  readonly laws: Readonly<Record<Law, string>>;
  check(skip: Law[]): void;
  /** The tiles that the kit's message names. */
  tilesIn(counterexample: string): number[][];
  apply(tiles: readonly number[]): readonly number[];
}

/** A rule that breaks one of these seems to break the others too. */
const REQUIRED = ['pure', 'valid-answer'];
const SAMPLED_BOARDS = 50;

/** The values that the spawn policy chooses, found by letting it fill boards. */
function spawnedTiles({ options: { size, walls, spawnPolicy } }: Game2048): number[] {
  const filler = create2048({ size, walls, spawnPolicy, startTiles: size.rows * size.columns - (walls?.length ?? 0) });
  const cells = Array.from({ length: SAMPLED_BOARDS }, (_, seed) => filler.start(seed).board).flat(2);
  return [...new Set(cells)].filter((tile) => tile > 0).sort((a, b) => a - b);
}

function mergeSubject(rule: MergeRule, tiles: number[]): Subject<MergeRuleLaw> {
  return {
    title: `Merge rule “${rule.name}”`,
    laws: {
      pure: 'The same two tiles always get the same answer.',
      'valid-answer': 'The answer is null or a positive whole number.',
      'keeps-sum': 'A merged tile is the sum of the two.',
      symmetric: 'The order of the two tiles does not matter.',
    },
    test: { check: 'checkMergeRule', rule: 'game.options.mergeRule', options: `tiles: [${tiles.join(', ')}]` },
    check: (skip) => checkMergeRule(rule, { tiles, skip }),
    tilesIn: (text) =>
      [...text.matchAll(/(?:^|, but )merge\((\d+), (\d+)\)/g)].map((pair) => pair.slice(1).map(Number)),
    apply(pair) {
      const merged = rule.merge(pair[0]!, pair[1]!);
      return merged === null ? pair : [merged, 0];
    },
  };
}

function slideSubject(rule: SlideRule, mergeRule: MergeRule, tiles: number[]): Subject<SlideRuleLaw> {
  const merge = (front: number, back: number) => (front && back ? mergeRule.merge(front, back) : null);
  const ownMerge = mergeRule === classicMerge ? '' : ', mergeRule: game.options.mergeRule';
  return {
    title: `Slide rule “${rule.name}”`,
    laws: {
      pure: 'The same line always slides the same way.',
      'valid-answer': 'Tiles keep their order, never move back, and change only by merging.',
      'keeps-sum': 'A slide keeps the sum of the tiles.',
      'closes-gaps': 'A line with a gap in front of a tile moves.',
    },
    test: {
      check: 'checkSlideRule',
      rule: 'game.options.slideRule!',
      options: `tiles: [${tiles.join(', ')}]${ownMerge}`,
    },
    check: (skip) => checkSlideRule(rule, { tiles, mergeRule, skip }),
    tilesIn: (text) =>
      /\[([\d,]+)\]/
        .exec(text)
        ?.slice(1)
        .map((line) => line.split(',').map(Number)) ?? [],
    apply: (line) => rule.slide([...line], merge).tiles,
  };
}

function draw(subject: Subject, law: string, before: number[]): Drawing {
  // Asking an impure rule again need not give what the kit saw.
  if (law === 'pure') return { before };
  try {
    const after = [...subject.apply(before)];
    const isCell = (cell: number) => Number.isInteger(cell) && cell >= 0;
    const isLine = after.length === before.length && after.every(isCell) && after.some((cell) => cell > 0);
    return isLine ? { before, after } : { before };
  } catch {
    return { before };
  }
}

function judge(subject: Subject, law: string): Pick<Verdict, 'result' | 'counterexample'> {
  try {
    subject.check(Object.keys(subject.laws).filter((other) => other !== law));
    return { result: 'holds' };
  } catch (error) {
    const message = /^Counterexample: (.*)$/m.exec(String(error))?.[1];
    if (message === undefined) throw error;
    const drawings = subject.tilesIn(message).map((tiles) => draw(subject, law, tiles));
    return { result: 'broken', counterexample: { message, line: lineOf((error as Error).cause), drawings } };
  }
}

/** Reports before the first law and after each one, so that what is known survives an endless loop in a later law. */
export function checkLaws(game: Game2048, report: (reports: readonly RuleReport[]) => void): void {
  const { mergeRule, slideRule } = game.options;
  const tiles = spawnedTiles(game);
  const subjects: Subject[] = [];
  if (mergeRule !== classicMerge || !slideRule) subjects.push(mergeSubject(mergeRule, tiles));
  if (slideRule) subjects.push(slideSubject(slideRule, mergeRule, tiles));

  const reports = subjects.map(({ title, test, laws }) => ({
    title,
    test,
    verdicts: Object.entries(laws).map(([law, says]): Verdict => ({
      law,
      says,
      result: 'unchecked',
      optional: !REQUIRED.includes(law),
    })),
  }));
  report(reports);
  for (const [index, { verdicts }] of reports.entries()) {
    for (const verdict of verdicts) {
      Object.assign(verdict, judge(subjects[index]!, verdict.law));
      report(reports);
      if (verdict.result === 'broken' && !verdict.optional) return;
    }
  }
}
