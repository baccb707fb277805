import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';

const source = fileURLToPath(new URL('../src', import.meta.url));
const files = readdirSync(source, { recursive: true })
  .filter((name) => name.endsWith('.ts'))
  .map((name) => join(source, name));

test('no source files import each other in a circle, types apart', () => {
  const importsOf = (file) =>
    [...readFileSync(file, 'utf8').matchAll(/^(?:import|export) \{[^}]*\} from '(\.[^']*)';/gm)]
      .map(([, path]) => join(dirname(file), `${path}.ts`))
      .filter((path) => files.includes(path));
  const cleared = new Set();
  function visit(file, importers) {
    expect(importers).not.toContain(file);
    if (!cleared.has(file)) for (const imported of importsOf(file)) visit(imported, [...importers, file]);
    cleared.add(file);
  }
  expect(files.flatMap(importsOf).length).toBeGreaterThan(files.length);
  for (const file of files) visit(file, []);
});
