// Asks the testing kit about one law at a time, because a check stops at the first law that is broken.
import type { Strategy } from 'tilemerge';
import * as kit from 'tilemerge/testing';
import type { AnyGame } from '../../boards';
import { lineOf, type Fault } from '../faults';
import { reachOf } from './reach';
import { subjectsOf, type Subject } from './subjects';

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
  /** The same check as a call for the reader's own tests, once the tiles to try are known. */
  test?: { readonly check: string; readonly call: string };
}

/** A call of one of the kit's checks. */
interface Call {
  readonly code: string;
  run(skip: string[]): void;
}

/** A rule that breaks one of these seems to break the others too. */
const REQUIRED = ['pure', 'valid-answer'];

function callFor(game: AnyGame, { option, check }: Subject, options: Readonly<Record<string, unknown>>): Call {
  const rules: Readonly<Record<string, unknown>> = { ...game.options };
  function asCode(name: string, value: unknown): string {
    if (value === game.options) return 'game.options';
    if (typeof value === 'object' && value === rules[name]) return `game.options.${name}`;
    return Array.isArray(value) ? `[${value.join(', ')}]` : String(value);
  }
  const settings = Object.entries(options).map(([name, value]) => `${name}: ${asCode(name, value)}`);
  const isWhole = check === 'checkGame';
  const subject = isWhole ? 'game, game.start()' : `game.options.${option}!`;
  const run = Reflect.get(kit, check) as (...values: unknown[]) => void;
  return {
    code: `${check}(${subject}${settings.length > 0 ? `, { ${settings.join(', ')} }` : ''});`,
    run: (skip) => run(...(isWhole ? [game, game.start()] : [rules[option]]), { ...options, skip }),
  };
}

function draw({ drawing }: Subject, law: string, before: number[]): Drawing {
  // Asking an impure rule again need not give what the kit saw.
  if (law === 'pure') return { before };
  try {
    const after = [...drawing!.apply(before)];
    const isCell = (cell: number) => Number.isInteger(cell) && cell >= 0;
    const isLine = after.length === before.length && after.every(isCell) && after.some((cell) => cell > 0);
    return isLine ? { before, after } : { before };
  } catch {
    return { before };
  }
}

function judge(subject: Subject, call: Call, law: string): Pick<Verdict, 'result' | 'counterexample'> {
  try {
    call.run(Object.keys(subject.laws).filter((other) => other !== law));
    return { result: 'holds' };
  } catch (error) {
    const message = /^Counterexample: (.*)$/m.exec(String(error))?.[1];
    if (message === undefined) throw error;
    const drawings = subject.drawing?.tilesIn(message).map((tiles) => draw(subject, law, tiles)) ?? [];
    return { result: 'broken', counterexample: { message, line: lineOf((error as Error).cause), drawings } };
  }
}

function blankReport(game: AnyGame, { option, title, laws, required = REQUIRED }: Subject): RuleReport {
  return {
    title: `${title} “${(game.options[option] as Strategy).name}”`,
    verdicts: Object.entries(laws).flatMap(([law, says]) =>
      says ? { law, says, result: 'unchecked', optional: !required.includes(law) } : [],
    ),
  };
}

/** Reports before the first law and after each one, so that what is known survives an endless loop in a later law. */
export function checkLaws(game: AnyGame, report: (reports: readonly RuleReport[]) => void): void {
  const subjects = subjectsOf(game);
  const reports = subjects.map((subject) => blankReport(game, subject));
  report(reports);
  const reach = reachOf(game);
  let isSound = true;
  for (const [index, subject] of subjects.entries()) {
    const call = callFor(game, subject, subject.options(reach));
    reports[index]!.test = { check: subject.check, call: call.code };
    report(reports);
    if (subject.playsOthers && !isSound) continue;
    for (const verdict of reports[index]!.verdicts) {
      Object.assign(verdict, judge(subject, call, verdict.law));
      report(reports);
      if (verdict.result !== 'broken' || verdict.optional) continue;
      isSound = false;
      break;
    }
  }
}
