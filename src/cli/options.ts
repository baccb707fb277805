import { parseArgs } from 'node:util';
import { show } from '../core/validation/show';
import { Failure, refuse } from './failure';

type Kinds = Readonly<Record<string, 'string' | 'boolean'>>;

export type Options<Spec extends Kinds> = { [Name in keyof Spec]?: Spec[Name] extends 'string' ? string : boolean };

/** Parsed leniently and checked here, because parseArgs' own messages name neither the command nor its options. */
export function readOptions<const Spec extends Kinds>(
  command: string,
  args: string[],
  spec: Spec,
): { options: Options<Spec>; words: string[] } {
  const config = Object.fromEntries(Object.entries(spec).map(([name, type]) => [name, { type }]));
  const { values, positionals, tokens } = parseArgs({ args, options: config, strict: false, tokens: true });
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const { name, rawName, value, inlineValue } = token;
    if (!Object.hasOwn(spec, name)) {
      const names = Object.keys(spec).map((known) => `--${known}`);
      throw new Failure(`${command} has no option ${show(rawName)}: it takes ${names.join(', ')}`);
    }
    // The last of two would win, and the first list of walls be dropped without a word.
    if (name === 'walls' && tokens.some((other) => other !== token && other.kind === 'option' && other.name === name)) {
      throw new Failure('give --walls once, with all the cells: --walls "1,1 2,2"');
    }
    if (spec[name] === 'boolean' && value !== undefined) throw new Failure(`${rawName} takes no value`);
    if (spec[name] === 'string' && (!value || (!inlineValue && value.startsWith('--')))) {
      throw new Failure(`${rawName} needs a value`);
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
