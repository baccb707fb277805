import { parseArgs } from 'node:util';
import { show } from '../core/validation/show';
import { Failure, refuse } from './failure';

type Kinds = Readonly<Record<string, 'string' | 'boolean'>>;

export type Options<Spec extends Kinds> = { [Name in keyof Spec]?: Spec[Name] extends 'string' ? string : boolean };

/** A board may begin with a wall or an empty cell. A space before that keeps it from being taken for an option. */
function keepBoards(args: string[], spec: Kinds): string[] {
  const isValue = (index: number): boolean => spec[args[index - 1]?.replace(/^--/, '') ?? ''] === 'string';
  return args.map((word, index) => (/^-(?:1$|1?[\s,;|])/.test(word) && !isValue(index) ? ` ${word}` : word));
}

/** Parsed leniently and checked here, because parseArgs' own messages name neither the command nor its options. */
export function readOptions<const Spec extends Kinds>(
  command: string,
  args: string[],
  spec: Spec,
): { options: Options<Spec>; words: string[] } {
  const config = Object.fromEntries(Object.entries(spec).map(([name, type]) => [name, { type }]));
  const { values, positionals, tokens } = parseArgs({
    args: keepBoards(args, spec),
    options: config,
    strict: false,
    tokens: true,
  });
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const { name, rawName, value, inlineValue } = token;
    if (!Object.hasOwn(spec, name)) {
      const names = Object.keys(spec).map((known) => `--${known}`);
      throw new Failure(`${command} has no option ${show(rawName)}: it takes ${names.join(', ')}`);
    }
    if (spec[name] === 'boolean' && value !== undefined) throw new Failure(`${rawName} takes no value`);
    if (spec[name] === 'string' && (!value || (!inlineValue && value.startsWith('--')))) {
      throw new Failure(`${rawName} needs a value`);
    }
    // The last of two would win, and the first be dropped without a word.
    if (value !== undefined && value !== values[name]) {
      throw new Failure(`give ${rawName} once: it has both ${show(value)} and ${show(values[name])}`);
    }
  }
  return { options: values as Options<Spec>, words: positionals };
}

export function oneOf<Value>(field: string, name: string | undefined, choices: Readonly<Record<string, Value>>): Value {
  const key = name?.trim().toLowerCase() ?? '';
  if (Object.hasOwn(choices, key)) return choices[key] as Value;
  const allowed = `one of ${Object.keys(choices).join(', ')}`;
  if (name === undefined) throw new Failure(`${field} is missing: it must be ${allowed}`);
  return refuse(field, allowed, name);
}

const MULTIPLES: Readonly<Record<string, number>> = { '': 1, k: 1e3, m: 1e6, g: 1e9, b: 1e9 };

/** A whole number from 1, as in 2500000, 2,500,000, 2.5M or 2.5e6. */
export function parseCount(option: string, text: string, max = Number.MAX_SAFE_INTEGER): number {
  const plain = /^\d{1,3}([,_]\d{3})+$/.test(text.trim()) ? text.replace(/[,_]/g, '') : text;
  const [, digits, multiple = ''] = /^(\d+(?:\.\d{1,2})?(?:e\d+)?) ?([kmgb]?)$/.exec(plain.trim().toLowerCase()) ?? [];
  const count = Number((Number(digits) * MULTIPLES[multiple]!).toPrecision(15));
  const range = max === Number.MAX_SAFE_INTEGER ? 'from 1, such as 500 or 20M' : `from 1 to ${max}`;
  return Number.isInteger(count) && count >= 1 && count <= max
    ? count
    : refuse(option, `a whole number ${range}`, text);
}
