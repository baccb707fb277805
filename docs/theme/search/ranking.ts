// Answers a query. A question in plain words gets the guide that teaches it first, and a name gets its reference page.
import MiniSearch from 'minisearch';
import { termOf, wordsOf } from './words';

export const ENTRIES_FILE = 'search-entries.js';

export interface Entry {
  kind: 'guide' | 'background' | 'example' | 'export' | 'member';
  /** From the top of the site. */
  url: string;
  title: string;
  /** The page, entry point or type that it belongs to. */
  place: string;
  text: string;
  code: string;
}

export interface Hit {
  entry: Entry;
  /** The terms of the entry that matched. */
  terms: string[];
}

const KIND_WEIGHTS: Record<Entry['kind'], number> = {
  guide: 1,
  background: 0.55,
  example: 0.4,
  export: 0.45,
  member: 0.2,
};
const FIELD_WEIGHTS = { title: 3, place: 1, text: 1, code: 0.4 };
const MAX_HITS = 20;

/** Whether the query is this entry's name as it is written in code, such as `solve()`, `MergeRule` or `game.fromBoard`. */
function isNamedBy(query: string, { kind, title, place }: Entry): boolean {
  const [, object, name, call] = /^\W*(?:(\w+)\.)?([\w/-]+)\s*(\(.*)?\W*$/.exec(query) ?? [];
  if (name?.toLowerCase() !== title.toLowerCase()) return false;
  // A single plain word, such as "undo" or "search", is more likely a subject than a name.
  const isCode = call !== undefined || !/^[A-Z]?[a-z]+$/.test(title) || (/^[A-Z]/.test(title) && name === title);
  if (kind === 'member') return object ? place.toLowerCase().includes(object.toLowerCase()) : isCode;
  return isCode;
}

export function createSearch(entries: Entry[]): (query: string) => Hit[] {
  const index = new MiniSearch({ fields: Object.keys(FIELD_WEIGHTS), tokenize: wordsOf, processTerm: termOf });
  index.addAll(entries.map((entry, id) => ({ ...entry, id })));

  const isKnown = (term: string): boolean => index.search(term, { processTerm: (same) => same }).length > 0;

  return (query) => {
    const results = index.search(query, {
      boost: FIELD_WEIGHTS,
      boostDocument: (id: number) => KIND_WEIGHTS[entries[id]!.kind],
      // The last word may not be finished, and a word that occurs nowhere may be mistyped.
      prefix: (term, place, terms) => place === terms.length - 1 && term.length > 1,
      fuzzy: (term) => term.length > 3 && !isKnown(term) && 0.25,
      weights: { prefix: 0.2, fuzzy: 0.5 },
    });
    const hits = results.map(({ id, terms }) => ({ entry: entries[id]!, terms }));
    const named = hits.filter(({ entry }) => isNamedBy(query, entry));
    return [...new Set([...named, ...hits])].slice(0, MAX_HITS);
  };
}
