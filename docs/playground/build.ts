// Usage: tsx docs/playground/build.ts [folder]
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type BuildOptions } from 'esbuild';

const here = fileURLToPath(new URL('.', import.meta.url));
const outdir = resolve(process.argv[2] ?? join(here, '../site/playground'));
const shared = {
  absWorkingDir: here,
  bundle: true,
  minify: true,
  format: 'iife',
  target: 'es2022',
} satisfies BuildOptions;

/** Builds the page in a folder. Its script sees each of `constants`, and `WORKER_SOURCE`, as a global name. */
async function buildPage(folder: string, workerFile: string, constants: Record<string, unknown> = {}): Promise<void> {
  // A page opened from disk may load neither a module nor a worker's file, so the worker travels as text.
  const worker = await build({ ...shared, entryPoints: [join(here, folder, workerFile)], write: false });
  const values = Object.entries({ ...constants, WORKER_SOURCE: worker.outputFiles[0]!.text });
  await build({
    ...shared,
    entryPoints: ['main.ts', 'style.css'].map((file) => join(here, folder, file)),
    outdir: join(outdir, folder),
    define: Object.fromEntries(values.map(([name, value]) => [name, JSON.stringify(value)])),
  });
  cpSync(join(here, folder, 'index.html'), join(outdir, folder, 'index.html'));
}

function readSources(folder: string): Record<string, string> {
  const files = readdirSync(join(here, folder)).filter((file) => file.endsWith('.ts'));
  return Object.fromEntries(files.map((file) => [file, readFileSync(join(here, folder, file), 'utf8')]));
}

await buildPage('.', 'worker.ts');
await buildPage('lab', 'worker/main.ts', { EXAMPLE_SOURCES: readSources('lab/examples') });
cpSync(join(here, '../theme/icon.svg'), join(outdir, 'icon.svg'));
