import { readdirSync } from 'node:fs';
import { register } from 'tsx/esm/api';

// The plugin is TypeScript.
register();

const entries = ['core', '2048', 'view', 'babylon', 'search', 'ai', 'referee', 'testing'];

/** In reading order. A page that is not listed comes after these. */
const guides = [
  'installing',
  'build-a-game',
  'heart',
  '2048',
  'view',
  'variants',
  'babylon',
  'custom-rules',
  'undo-and-saves',
  'search',
  'dice-and-players',
  'puzzles',
  'babylon-winners',
  'ai',
  'learning',
  'property-testing',
  'servers',
  'react-and-redux',
  'command',
  'errors',
  'formats',
  'architecture',
  'performance',
].map((name) => `${name}.md`);
const pages = new Set([...guides, ...readdirSync('docs').filter((name) => name.endsWith('.md'))]);

/** @type {Partial<import('typedoc').TypeDocOptions>} */
export default {
  entryPoints: entries.map((name) => `src/${name}/index.ts`),
  projectDocuments: [...[...pages].map((name) => `docs/${name}`), 'CHANGELOG.md', 'CONTRIBUTING.md'],
  sortEntryPoints: false,
  out: 'docs/site',
  plugin: ['./docs/theme/plugin.ts'],
  customCss: 'docs/theme/site.css',
  favicon: 'docs/theme/icon.svg',
  navigationLinks: { Playground: 'playground/index.html', 'Rule lab': 'playground/lab/index.html' },
  navigation: { includeFolders: false },
  headings: { readme: false, document: false },
  visibilityFilters: {},
  groupOrder: ['Documents', 'Modules', 'Functions', 'Variables', 'Classes', 'Interfaces', '*'],
  sort: ['kind', 'alphabetical'],
  kindSortOrder: ['Function', 'Variable', 'Class', 'Interface', 'TypeAlias', 'Constructor', 'Property', 'Method'],
  useFirstParagraphOfCommentAsSummary: true,
  highlightLanguages: [
    'typescript',
    'tsx',
    'javascript',
    'json',
    'jsonc',
    'shellscript',
    'console',
    'html',
    'css',
    'sql',
  ],
  includeHierarchySummary: false,
  disableSources: true,
  disableGit: true,
  excludeExternals: true,
  excludeInternal: true,
  treatWarningsAsErrors: true,
  validation: { notExported: true, notDocumented: true, invalidLink: true, invalidPath: true, rewrittenLink: true },
  requiredToBeDocumented: [
    'Module',
    'Enum',
    'EnumMember',
    'Variable',
    'Function',
    'Class',
    'Interface',
    'Constructor',
    'Property',
    'Method',
    'Accessor',
    'TypeAlias',
  ],
};
