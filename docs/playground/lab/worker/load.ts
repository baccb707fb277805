// Turns the reader's module into a game.
import { transform } from 'sucrase';
import * as core from 'tilemerge';
import * as game2048 from 'tilemerge/2048';
import type { Game2048 } from 'tilemerge/2048';
import * as ai from 'tilemerge/ai';
import * as testing from 'tilemerge/testing';
import { MAX_SIDE } from '../boards';
import { CodeError, FILE_NAME } from './faults';

const MODULES = new Map<string, object>([
  ['tilemerge', core],
  ['tilemerge/2048', game2048],
  ['tilemerge/ai', ai],
  ['tilemerge/testing', testing],
]);

function importModule(name: string): object {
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

/** Sucrase leaves everything on its line, so the lines in a stack trace are the reader's. */
function toScript(code: string): string {
  try {
    return transform(code, { transforms: ['typescript', 'imports'], disableESTransforms: true }).code;
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number } };
    throw new CodeError(`SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, '')}`, loc?.line);
  }
}

/** Sucrase leaves some syntax errors to the browser, which tells their line only to a listener for uncaught errors. */
function lineOfSyntaxError(error: unknown): number | undefined {
  let line: number | undefined;
  const listener = (event: ErrorEvent): void => {
    event.preventDefault();
    line = event.lineno;
  };
  addEventListener('error', listener);
  reportError(error);
  removeEventListener('error', listener);
  return line;
}

function compile(script: string): (require: typeof importModule, exports: object) => void {
  try {
    // `new Function` would put lines of its own in front. An indirect `eval` sees only global names.
    return (0, eval)(`(function (require, exports) {${script}\n})\n//# sourceURL=${FILE_NAME}`);
  } catch (error) {
    throw new CodeError(String(error), lineOfSyntaxError(error));
  }
}

export function loadGame(code: string): Game2048 {
  const exported: { game?: Partial<Game2048> } = {};
  compile(toScript(code))(importModule, exported);
  const madeFor = exported.game?.capabilities?.madeFor;
  if (!madeFor || exported.game?.description?.game !== '2048') {
    throw new CodeError('The code must export its game, as in: export const game = create2048({ mergeRule })');
  }
  const game = exported.game as Game2048;
  // The laws and the player read the game's options, and would not see such a change.
  const replaced = Object.keys(madeFor).find((name) => madeFor[name] !== Reflect.get(game, name));
  if (replaced)
    throw new CodeError(`The lab cannot follow a game whose "${replaced}" is replaced. Change a rule instead`);
  const { rows, columns } = game.options.size;
  if (Math.max(rows, columns) > MAX_SIDE) {
    throw new CodeError(`The lab draws boards of up to ${MAX_SIDE} cells a side, but this one is ${rows} × ${columns}`);
  }
  return game;
}
