import { defineConfig } from 'tsup';

const entry = Object.fromEntries(
  ['core', '2048', 'babylon', 'search', 'ai', 'referee', 'testing', 'view'].map((name) => [
    name,
    `src/${name}/index.ts`,
  ]),
);

export default defineConfig({
  entry: { ...entry, cli: 'src/cli/main.ts' },
  format: ['esm', 'cjs'],
  dts: { entry },
  target: 'es2022',
  // Shared chunks give every entry point the same TilemergeError and the same built-in strategies.
  splitting: true,
  // With this on, Rollup writes the CommonJS chunks and keeps `?.` and `??`, which Sucrase turns into slow helpers.
  treeshake: true,
  // Writes constants into the code that uses them, which a user's bundler cannot do. Names and line breaks stay.
  minifySyntax: true,
  clean: true,
});
