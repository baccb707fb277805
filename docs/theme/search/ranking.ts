// Answers a query. A question in plain words gets the guide that teaches it first, and a name gets its reference page.
import MiniSearch from 'minisearch';
import { isVague, termOf, wordsOf } from './words';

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
  background: 0.6,
  example: 0.4,
  export: 0.4,
  member: 0.2,
};
const FIELD_WEIGHTS = { title: 1.6, place: 0.6, text: 1, code: 0.3 };
/** For an entry that has the words of the query next to each other. A pasted message of many words counts for more. */
const PHRASE_WEIGHT_PER_WORD = 0.5;
const VAGUE_WEIGHT = 0.35;
/** For a section whose whole title is in the query. */
const TITLE_WEIGHT = 1.3;
const MAX_HITS = 20;

const phraseOf = (text: string): string =>
  ` ${wordsOf(text)
    .flatMap((word) => termOf(word) ?? [])
    .join(' ')} `;
const lettersOf = (text: string): string => text.toLowerCase().replace(/[^a-z\d]/g, '');

/** Whether the query is this entry's name as it is written in code, such as `solve()`, `MergeRule` or `game.fromBoard`. */
function isNamedBy(query: string, { kind, title, place }: Entry): boolean {
  const [, object, name, call] = /^\W*(?:(\w+)\.)?([\w/]+)(\(.*\))?\W*$/.exec(query) ?? [];
  if (!(kind === 'export' || kind === 'member') || name?.toLowerCase() !== title.toLowerCase()) return false;
  if (kind === 'member' && object) return lettersOf(place).includes(lettersOf(object));
  // A single plain word, such as "undo" or "search", is more likely a subject than a name.
  return call !== undefined || !/^[A-Z]?[a-z]+$/.test(title) || (name === title && /^[A-Z]/.test(title));
}

function isExportBeginning({ kind, title }: Entry, query: string): boolean {
  return kind === 'export' && title.toLowerCase().startsWith(query.toLowerCase());
}

export function createSearch(entries: Entry[]): (query: string) => Hit[] {
  const index = new MiniSearch({ fields: Object.keys(FIELD_WEIGHTS), tokenize: wordsOf, processTerm: termOf });
  index.addAll(entries.map((entry, id) => ({ ...entry, id })));
  const phrases = entries.map(({ title, text, code }) => phraseOf(`${title} ${text} ${code}`));
  const titles = entries.map(({ title }) => phraseOf(title));
  const isKnown = (term: string): boolean => phrases.some((phrase) => phrase.includes(` ${term}`));

  return (typed) => {
    // A pasted message begins with the name of the error, which says nothing about its cause.
    const query = typed.replace(/^.*Error:(?=\W*\w)/, '');
    const phrase = phraseOf(query);
    const phraseWeight = 1 + PHRASE_WEIGHT_PER_WORD * (phrase.trim().split(' ').length - 1);
    const weightOf = (id: number): number =>
      KIND_WEIGHTS[entries[id]!.kind] *
      (phrases[id]!.includes(phrase) ? phraseWeight : 1) *
      (phrase.includes(titles[id]!) ? TITLE_WEIGHT : 1);
    const results = index.search(typed, {
      boost: FIELD_WEIGHTS,
      boostTerm: (term) => (isVague(term) ? VAGUE_WEIGHT : 1),
      boostDocument: weightOf,
      // The last word may not be finished, and a word that occurs nowhere may be mistyped.
      prefix: (term, place, terms) => place === terms.length - 1 && term.length > 1,
      fuzzy: (term) => term.length > 3 && !isKnown(term) && 0.35,
      weights: { prefix: 0.2, fuzzy: 0.5 },
    });
    const hits = results.map(({ id, terms }) => ({ entry: entries[id]!, terms }));
    const named = hits.filter(({ entry }) => isNamedBy(typed, entry));
    const isUnfinished = !phrases.some((text) => text.includes(phrase));
    const begun = isUnfinished ? hits.filter(({ entry }) => isExportBeginning(entry, typed)) : [];
    // "merge rule" gets its guide, and then `MergeRule`.
    const spelt = hits.filter(({ entry }) => entry.kind === 'export' && lettersOf(entry.title) === lettersOf(typed));
    return [...new Set([...named, ...begun, ...hits.slice(0, 1), ...spelt, ...hits])].slice(0, MAX_HITS);
  };
}
