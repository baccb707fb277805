import * as fc from 'fast-check';
import { drawFrom } from '../core/random/draws';
import { seedText, type Seed } from '../core/random/seed';
import type { Random } from '../core/random/source';
import { defaultRandomSource } from '../core/random/xoroshiro';
import { checkInteger, checkOptions, isRecord, refuse } from '../core/validation/checks';
import { TilemergeError } from '../core/validation/errors';
import { isPlain } from '../core/validation/own';
import { printable } from '../core/validation/show';
import { same } from '../core/validation/same';
import { snapshot } from './snapshot';

/**
 * What every check takes.
 *
 * @typeParam Law - The names of the check's laws.
 * @since 0.1.0
 */
export interface CheckOptions<Law> {
  /** Laws that your rule or game breaks on purpose. */
  readonly skip?: readonly Law[];
  /** The seed of the random cases. By default 0, so that a check gives the same result on every run. */
  readonly seed?: Seed;
  /** How many random cases to try, up to 10,000. By default 100. */
  readonly numRuns?: number;
}

/** A law and how it was broken. */
export interface Breach<Law> {
  readonly law: Law;
  readonly detail: string;
  readonly cause?: unknown;
}

/** One call of a check. */
export interface Run<Law> {
  readonly numRuns: number;
  readonly random: Random;
  applies(law: Law): boolean;
  fail(breach: Breach<Law>): never;
}

export interface Check<Law extends string> {
  /** The call up to its options, for the hint on how to run it again. */
  readonly call: string;
  /** What each law says. */
  readonly laws: Readonly<Record<Law, string>>;
  /** The laws that a fair variant may break, for which a failure suggests `skip`. */
  readonly optional: readonly Law[];
  readonly optionNames: readonly string[];
}

const MAX_SHOWN = 600;

/** Any value as code, longer than `show` gives it: a counterexample has to be read in full. */
export function asCode(value: unknown, limit = MAX_SHOWN): string {
  const text = value instanceof Error ? String(value) : fc.stringify(value);
  return printable(text.length > limit ? `${text.slice(0, limit)}…` : text);
}

function holdsFunction(value: unknown, depth = 2): boolean {
  if (!isRecord(value) || depth === 0) return typeof value === 'function';
  return !isPlain(value) || Object.values(value).some((member) => holdsFunction(member, depth - 1));
}

export function startRun<Law extends string>(check: Check<Law>, subject: string, options: CheckOptions<Law>): Run<Law> {
  checkOptions(options, [...check.optionNames, 'skip', 'seed', 'numRuns']);
  const { skip = [], seed = 0, numRuns = 100 } = options;
  const names = Object.keys(check.laws);
  if (!Array.isArray(skip)) refuse('invalid-option', 'skip', `a list of laws from ${names.join(', ')}`, skip);
  for (const law of skip) {
    if (!names.includes(law)) refuse('invalid-option', 'a law in skip', `one of ${names.join(', ')}`, law);
  }
  return {
    numRuns: checkInteger('numRuns', numRuns, 1, 10_000),
    random: drawFrom(defaultRandomSource, defaultRandomSource.start(seedText(seed))),
    applies: (law) => !skip.includes(law),
    fail({ law, detail, cause }) {
      // A strategy cannot be written out as code, so such an option is only named.
      const settings = Object.entries({ ...options, seed, numRuns }).map(([name, value]) =>
        holdsFunction(value) ? name : `${name}: ${asCode(value)}`,
      );
      const lines = [
        `${subject} breaks the law "${law}": ${check.laws[law]}.`,
        `Counterexample: ${detail}`,
        `Run it again with ${check.call}, { ${settings.join(', ')} }).`,
      ];
      if (check.optional.includes(law)) lines.push(`If that is on purpose, pass { skip: ${asCode([...skip, law])} }.`);
      throw new Error(lines.join('\n'), cause === undefined ? undefined : { cause });
    },
  };
}

export function pick<Item>(random: Random, items: readonly Item[]): Item {
  return items[random.integer(items.length)] as Item;
}

/** What a call gave, or threw. */
export interface Answer {
  readonly value: unknown;
  readonly threw: boolean;
}

export function tryCall(call: () => unknown): Answer {
  try {
    return { value: call(), threw: false };
  } catch (error) {
    return { value: error, threw: true };
  }
}

export function describeAnswer({ value, threw }: Answer): string {
  return `${threw ? 'threw' : 'gave'} ${asCode(value)}`;
}

/** Repeats a call, and says how it differed from its first answer, if it ever did. */
export function findImpurity(first: Answer, call: () => unknown, times: number): string | null {
  for (let time = 0; time < times; time++) {
    const later = tryCall(call);
    // Objects are never valid answers, which is another law's business.
    const comparable = !first.threw && typeof (first.value ?? 0) !== 'object';
    if (later.threw !== first.threw || (comparable && !Object.is(later.value, first.value))) {
      return `${describeAnswer(first)}, and later ${describeAnswer(later)}`;
    }
  }
  return null;
}

/** For each law, what a case shows to be wrong, or `null`. */
export type Breaches<Law extends string, Case> = Readonly<Record<Law, (example: Case) => string | null>>;

/**
 * Tries each law on every case, and fails at the first breach. The laws are taken in order, since an impure function
 * seems to break the others as well. `smallest` may find a smaller case that breaks the same law.
 */
export function holdToLaws<Law extends string, Case>(
  run: Run<Law>,
  breaches: Breaches<Law, Case>,
  cases: readonly Case[],
  smallest: (example: Case, breaks: (other: Case) => boolean) => Case = (example) => example,
): void {
  for (const law of (Object.keys(breaches) as Law[]).filter(run.applies)) {
    for (const example of cases) {
      const detail = breaches[law](example);
      if (detail === null) continue;
      const smaller = smallest(example, (other) => breaches[law](other) !== null);
      run.fail({ law, detail: breaches[law](smaller) ?? detail });
    }
  }
}

/** Calls three times, and says how the results differed as data, if they did. */
export function findDifference(call: () => unknown): string | null {
  const [first, ...later] = [0, 1, 2].map(() => snapshot(tryCall(call))) as [Answer, ...Answer[]];
  const other = later.find(({ threw, value }) => threw !== first.threw || (!threw && !same(value, first.value)));
  return other ? `${describeAnswer(first)}, and later ${describeAnswer(other)}` : null;
}

export function describeFault(error: unknown): string {
  return error instanceof TilemergeError ? error.message : `it threw ${asCode(error)}`;
}

/** The message of what a call throws, or `null` if it does not throw. */
export function faultOf(call: () => unknown): string | null {
  const { threw, value } = tryCall(call);
  return threw ? describeFault(value) : null;
}
