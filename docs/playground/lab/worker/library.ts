// The parts of tilemerge that the reader's code can use.
import * as core from 'tilemerge';
import * as game2048 from 'tilemerge/2048';
import * as ai from 'tilemerge/ai';
import * as babylon from 'tilemerge/babylon';
import * as referee from 'tilemerge/referee';
import * as search from 'tilemerge/search';
import * as testing from 'tilemerge/testing';
import { CodeError } from './faults';

const MODULES = new Map<string, object>([
  ['tilemerge', core],
  ['tilemerge/2048', game2048],
  ['tilemerge/ai', ai],
  ['tilemerge/babylon', babylon],
  ['tilemerge/referee', referee],
  ['tilemerge/search', search],
  ['tilemerge/testing', testing],
]);

/** The kit's arbitraries have names such as `lines`, which in a rule mean something else. */
const needsImport = (module: object, name: string): boolean => module === testing && !name.startsWith('check');

export function importModule(name: string): object {
  const module = MODULES.get(name);
  if (!module) throw new CodeError(`The lab cannot import "${name}". It has ${[...MODULES.keys()].join(', ')}`);
  // As in a real module, a name that is not exported is an error and not `undefined`.
  return new Proxy(
    { ...module, __esModule: true },
    {
      get(members, member) {
        if (typeof member === 'symbol' || member in members) return Reflect.get(members, member);
        throw new CodeError(`"${name}" has no export named "${member}"`);
      },
    },
  );
}

/** The module that a name comes from, if code may use the name without importing it. */
export function homeOf(name: string): string | undefined {
  return [...MODULES].find(([, module]) => Object.keys(module).includes(name) && !needsImport(module, name))?.[0];
}

export function importsFor(names: readonly string[]): string[] {
  return [...new Set(names.map(homeOf))].map(
    (home) => `import { ${names.filter((name) => homeOf(name) === home).join(', ')} } from '${home}';`,
  );
}
