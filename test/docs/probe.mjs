// Loaded before the examples. It writes each event at once, so that a crash or a hang loses none.
import { appendFileSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { inspect, isDeepStrictEqual } from 'node:util';
import { Window } from 'happy-dom';

const show = (value) => inspect(value, { depth: 6, breakLength: Infinity, compact: true });
const report = (event) => appendFileSync(process.env.DOCS_PROBE_LOG, `${JSON.stringify(event)}\n`);

globalThis.docsProbe = {
  equal(where, actual, shown) {
    const same = isDeepStrictEqual(actual, shown);
    report({ ...where, type: 'result', message: same ? null : `shows ${show(shown)}, but gives ${show(actual)}` });
  },
  threw(where, shown, ...errors) {
    const text = errors.length === 0 ? null : String(errors[0]);
    const what = text === null ? 'throws nothing' : `throws "${text}"`;
    report({
      ...where,
      type: 'result',
      message: text?.includes(shown) ? null : `should throw "${shown}", but ${what}`,
    });
  },
  async runAll(examples) {
    for (const { path, file, line } of examples) {
      report({ type: 'start', path });
      // Only the examples of the view get a page.
      if (readFileSync(path, 'utf8').includes('tilemerge/view')) globalThis.document = new Window().document;
      else delete globalThis.document;
      try {
        await import(pathToFileURL(path).href);
      } catch (error) {
        const thrownAt = /^:(\d+)/.exec(String(error?.stack).split(path)[1] ?? '')?.[1];
        report({ type: 'crash', path, file, line: Number(thrownAt ?? line), message: `throws ${error}` });
      }
      report({ type: 'end', path });
    }
  },
};
