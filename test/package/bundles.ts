import assert from 'node:assert/strict';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';

const GOAL_BYTES = 14_000;
/** The goal is missed, for the reason in docs/performance.md. This keeps the miss from growing. */
const MAX_BYTES = 15_750;
const MAX_VIEW_BYTES = 6000;

/** A minified browser bundle of `contents`, in a project that has installed the package. */
function bundle(project: string, contents: string) {
  const { outputFiles, metafile } = buildSync({
    stdin: { contents, resolveDir: project },
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
    metafile: true,
  });
  const { inputs } = Object.values(metafile.outputs)[0];
  return {
    code: outputFiles[0].text,
    included: Object.keys(inputs).filter((path) => inputs[path].bytesInOutput > 0),
    loaded: Object.keys(metafile.inputs),
  };
}

export function checkBundles(project: string) {
  const { code, included } = bundle(project, "export { create2048 } from 'tilemerge/2048';");
  const bytes = gzipSync(code).length;
  const verdict = bytes <= GOAL_BYTES ? 'met' : 'MISSED';
  console.log(`  create2048 alone: ${bytes} bytes minified and gzipped (goal ${GOAL_BYTES}: ${verdict})`);
  assert.ok(bytes <= MAX_BYTES);
  assert.deepEqual(
    included.filter((path) => /fast-check|@noble|immer/.test(path)),
    [],
  );

  // Chunks have no telling names, so look for a word of each entry point that minifying keeps.
  for (const [entry, word] of Object.entries({ search: 'maxNodes', referee: 'commitment' })) {
    assert.ok(bundle(project, `export * from 'tilemerge/${entry}';`).code.includes(word), `${entry} lacks ${word}`);
    assert.ok(!code.includes(word), `create2048 brings in ${entry}`);
  }

  const everything = bundle(project, "export * from 'tilemerge/2048';").code;
  for (const word of [
    'tilemerge/one-step',
    'tilemerge/triple',
    'tilemerge/threes',
    'tilemerge/bag',
    'powerUps',
    'duel',
  ]) {
    assert.ok(everything.includes(word), `tilemerge/2048 lacks ${word}`);
    assert.ok(!code.includes(word), `create2048 brings in ${word}`);
  }

  const viewBytes = gzipSync(bundle(project, "export * from 'tilemerge/view';").code).length;
  console.log(`  tilemerge/view: ${viewBytes} bytes minified and gzipped (at most ${MAX_VIEW_BYTES})`);
  assert.ok(viewBytes <= MAX_VIEW_BYTES);

  for (const entry of ['', '/2048', '/babylon', '/search', '/ai', '/referee', '/view']) {
    const { loaded, code } = bundle(project, `export * from 'tilemerge${entry}';`);
    assert.equal(code.includes('createElement'), entry === '/view', `whether tilemerge${entry} draws`);
    const loadsHashes = loaded.some((path) => path.includes('@noble/hashes'));
    assert.equal(loadsHashes, entry === '/referee', `whether tilemerge${entry} loads @noble/hashes`);
  }
}
