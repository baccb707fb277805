import { cappedMerge, classicMerge, fibonacciMerge } from 'tilemerge/2048';
import { sameColor, sameHeight, sameHeightOrColor } from 'tilemerge/babylon';
import { checkMergeRule, checkStackMergeRule } from 'tilemerge/testing';
import { describe, expect, test } from 'vitest';
import { failureOf } from '../support';

describe('checkMergeRule', () => {
  const failure = (merge, options) => failureOf(() => checkMergeRule({ name: 'mine', merge }, options));
  const classic = classicMerge.merge;

  test.each([
    [classicMerge, [2, 4]],
    [fibonacciMerge, [1, 2]],
    [cappedMerge(4096), [2, 4]],
    [{ name: 'threes', merge: (a, b) => (a + b === 3 || (a === b && a > 2) ? a + b : null) }, [1, 2, 3]],
    [{ name: 'anything', merge: (a, b) => a + b }, [1]],
  ])('passes $name', (rule, tiles) => {
    expect(() => checkMergeRule(rule, { tiles })).not.toThrow();
  });

  test('names the law, the smallest pair, the way to run it again and the way out', () => {
    expect(failure((a, b) => (a === b ? a : null), { tiles: [4, 2] })).toBe(
      [
        'The merge rule "mine" breaks the law "keeps-sum": a merged tile is the sum of the two.',
        'Counterexample: merge(2, 2) gave 2, not 4',
        'Run it again with checkMergeRule(rule, { tiles: [4,2], seed: 0, numRuns: 100 }).',
        'If that is on purpose, pass { skip: ["keeps-sum"] }.',
      ].join('\n'),
    );
  });

  test.each([
    ['keeps-sum', 'merge(32768, 32768) gave 32768', (a, b) => (a === b ? Math.min(a + b, 32768) : null)],
    ['valid-answer', 'merge(1073741824, 1073741824) gave -2147483648', (a, b) => (a === b ? a << 1 : null)],
    ['valid-answer', 'merge(2, 4) gave undefined', (a, b) => (a === b ? a + b : undefined)],
    ['valid-answer', 'merge(2, 2) gave Number.NaN', () => NaN],
    ['valid-answer', 'merge(2, 64) threw TypeError', (a, b) => (b === 64 ? a.x.y : classic(a, b))],
    ['symmetric', 'merge(2, 4) gave 6, but merge(4, 2) gave null', (a, b) => (2 * a === b ? a + b : null)],
  ])('finds a breach of %s: %s', (law, counterexample, merge) => {
    expect(failure(merge)).toContain(`"${law}"`);
    expect(failure(merge)).toContain(`Counterexample: ${counterexample}`);
  });

  test.each([
    ['every other time', (calls) => calls % 2 === 0],
    ['now and then', (calls) => calls % 97 === 96],
    ['after a while', (calls) => calls > 500],
  ])('finds a rule that changes its mind %s', (_, refuses) => {
    let calls = 0;
    const message = failure((a, b) => (refuses(calls++) ? null : classic(a, b)));
    expect(message).toMatch(/"pure".*\nCounterexample: merge\(2, 2\) gave (4|null), and later gave (null|4)/);
  });

  test('reaches large tiles under a rule that makes too many to try them all', () => {
    expect(failure((a, b) => (a + b > 1e12 ? a : a + b), { tiles: [1] })).toContain('"keeps-sum"');
  });

  test('asks only about tiles that can be made, up to maxTile', () => {
    const asked = new Set();
    checkMergeRule({ name: 'spy', merge: (a, b) => (asked.add(a).add(b), classic(a, b)) }, { tiles: [3], maxTile: 30 });
    expect([...asked]).toEqual([3, 6, 12, 24]);
  });

  test('skips only the laws that it is told to', () => {
    const merge = (a, b) => (a <= b ? b + 1 : null);
    expect(failure(merge, { skip: ['keeps-sum'] })).toContain('{ skip: ["keeps-sum","symmetric"] }');
    expect(() => checkMergeRule({ name: 'mine', merge }, { skip: ['keeps-sum', 'symmetric'] })).not.toThrow();
  });

  test.each([
    [{ skip: ['sum'] }, 'a law in skip must be one of pure, valid-answer, keeps-sum, symmetric, but got "sum"'],
    [{ skip: 'pure' }, 'skip must be a list'],
    [{ runs: 5 }, 'must be one of tiles, maxTile, skip, seed, numRuns'],
    [{ numRuns: 0 }, 'numRuns must be a whole number from 1'],
    [{ seed: NaN }, 'seed must be a finite number or a string'],
    [{ tiles: { 2: 1 } }, 'tiles must be a list'],
    [{ maxTile: 2 }, 'maxTile must be a whole number from 4'],
  ])('refuses the options %j', (options, message) => {
    expect(() => checkMergeRule(classicMerge, options)).toThrow(message);
  });
});

describe('checkStackMergeRule', () => {
  const failure = (rule, options) => failureOf(() => checkStackMergeRule({ name: 'mine', ...rule }, options));
  const sameBase = (upper, lower) => upper.tiles[0] === lower.tiles[0];
  const hasGreen = (upper, lower) => upper.topColor === 'G' || lower.topColor === 'G';

  test.each([sameHeightOrColor, sameHeight, sameColor])('passes $name', (rule) => {
    for (const tiles of [undefined, { R: 1 }, { R: 40, B: 40 }]) {
      expect(() => checkStackMergeRule(rule, { tiles })).not.toThrow();
    }
  });

  test('holds a rule only to the promises that it makes', () => {
    expect(() => checkStackMergeRule({ name: 'a', canMerge: sameBase, treatsColorsAlike: true })).not.toThrow();
    expect(() => checkStackMergeRule({ name: 'b', canMerge: hasGreen, ignoresBuriedTiles: true })).not.toThrow();
  });

  test.each([
    ['ignores-buried-tiles', 'canMerge(Y, YY) gave true, but canMerge(Y, WY) gave false', sameBase],
    ['treats-colors-alike', 'canMerge(Y, Y) gave false, but canMerge(G, G) gave true', hasGreen],
    ['treats-colors-alike', 'but canMerge(R, R) gave true', (a, b) => a.topColor + b.topColor === 'RR'],
    ['symmetric', 'canMerge(Y, YY) gave true, but canMerge(YY, Y) gave false', (a, b) => a.height <= b.height],
    ['symmetric', 'canMerge(YYYYY, YYYYYYY) gave false', (a, b) => a.height === 7 && b.height === 5],
    ['valid-answer', 'canMerge(Y, Y) gave 0', (a, b) => a.height - b.height],
    ['valid-answer', 'canMerge(Y, Y) threw TypeError', (a, b) => a.tiles.pop() === b.tiles.pop()],
  ])('finds a breach of %s: %s', (law, counterexample, canMerge) => {
    const message = failure({ canMerge, ignoresBuriedTiles: true, treatsColorsAlike: true });
    expect(message).toContain(`"${law}"`);
    expect(message).toContain(counterexample);
  });

  test('finds an impure rule, and an explain that gives no text', () => {
    let calls = 0;
    expect(failure({ canMerge: () => calls++ < 1000 })).toMatch(/"pure".*\nCounterexample: canMerge\(Y, Y\)/);
    expect(failure({ ...sameColor, explain: () => null })).toContain('explain(Y, W) gave null');
  });

  test('reaches the high stacks of a large game', () => {
    const canMerge = (upper) => upper.height < 30;
    expect(() => checkStackMergeRule({ name: 'low', canMerge })).not.toThrow();
    expect(failure({ canMerge }, { tiles: { Y: 30, W: 30 } })).toMatch(/canMerge\((Y{30}, Y|Y, Y{30})\)/);
  });
});

test('checkMergeRule asks for the tiles when the default ones would test nothing', () => {
  const threes = { name: 'threes', merge: (front, back) => (front === back && front % 3 === 0 ? 2 * front : null) };
  expect(() => checkMergeRule(threes)).toThrow('tiles must be the values that spawn');
  expect(() => checkMergeRule(threes, { tiles: [2, 4] })).not.toThrow();
});

describe("checkStackMergeRule on a rule's combine", () => {
  const promises = { ignoresBuriedTiles: true, treatsColorsAlike: true };
  const painted = (color) => (upper, lower) => Array(upper.height + lower.height).fill(color(upper));
  const check = (combine) => () =>
    checkStackMergeRule({ name: 'mine', canMerge: sameHeight.canMerge, combine, ...promises });
  let calls = 0;

  test('passes one that repaints', () => expect(check(painted(({ topColor }) => topColor))).not.toThrow());

  test.each([
    ['valid-answer', (upper) => upper.tiles, 'combine(Y, Y) gave ["Y"]'],
    ['pure', painted(() => 'YW'[calls++ % 2]), 'combine(Y, Y) gave'],
    ['ignores-buried-tiles', painted(({ tiles }) => tiles[0]), 'combine(YY, YY) gave YYYY, but'],
    ['treats-colors-alike', painted(() => 'Y'), 'combine(Y, Y) gave YY, but combine(W, W) gave YY'],
  ])('finds one that breaks %s', (law, combine, detail) => {
    expect(check(combine)).toThrow(`"${law}"`);
    expect(check(combine)).toThrow(detail);
  });
});
