import js from '@eslint/js';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { noCircles } from './eslint.no-circles.js';

/** The folders of `src/` that each folder may import. */
const mayImport = {
  core: [],
  search: ['core'],
  2048: ['core'],
  babylon: ['core'],
  ai: ['core', 'search', '2048'],
  referee: ['core'],
  testing: ['core', '2048', 'babylon'],
  view: ['core', '2048'],
};
const folders = [...Object.keys(mayImport), 'cli'];

const pageOnly = Object.keys(globals.browser).filter((name) => !(name in globals.node));

const layers = Object.entries(mayImport).map(([folder, allowed]) => {
  const forbidden = folders.filter((other) => other !== folder && !allowed.includes(other));
  const patterns = [
    {
      regex: `^(\\.\\./)+(${forbidden.join('|')})(/|$)`,
      message: `${folder} may import: ${allowed.join(', ') || 'nothing of ours'}.`,
    },
    { regex: '^tilemerge', message: 'Source imports its own files by relative path.' },
    { regex: '^node:', message: 'Only cli uses Node APIs.' },
    ...(folder === 'testing' ? [] : [{ regex: '^fast-check', message: 'Only testing loads fast-check.' }]),
    ...(folder === 'referee' ? [] : [{ regex: '^@noble/', message: 'Only referee loads @noble/hashes.' }]),
  ];
  return {
    files: [`src/${folder}/**`],
    rules: {
      'no-restricted-imports': ['error', { patterns }],
      'no-restricted-globals': [
        'error',
        'process',
        'Buffer',
        'console',
        'Date',
        'require',
        ...(folder === 'view' ? [] : pageOnly),
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Draw from the random source.' },
      ],
    },
  };
});

export default typescript.config(
  { ignores: ['dist', 'docs/site', 'coverage', 'reports', '.stryker-tmp'] },
  js.configs.recommended,
  typescript.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { rules: { eqeqeq: 'error', '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }] } },
  {
    files: ['src/**'],
    plugins: { local: { rules: { 'no-circles': noCircles } } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      'local/no-circles': 'error',
    },
  },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  ...layers,
  {
    files: ['src/ai/boards/**', 'src/ai/simulation/**'],
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        { patterns: [{ regex: '^\\.\\./(exact|expectimax|learning)/', message: 'The players build on this folder.' }] },
      ],
    },
  },
);
