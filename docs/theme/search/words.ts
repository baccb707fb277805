// Turns a text or a question into the terms that the search compares.

/** Words that say nothing about the subject of a question. */
const FILLER = new Set(
  `a about an and any are as at be but by can could do does for from how i if in into is it its let me mean means of on
  or should so that the there this to use using want was way what when where which why will with would`.split(/\s+/),
);

/** Words that a reader may use for one thing. The first stands for the others. */
const SYNONYMS = [
  'own custom my your',
  'make create write build implement define add',
  'opponent bot computer',
  'level difficulty',
  'colour color',
  'licence license',
  'wall obstacle',
  'fast speed quick performance',
  'error exception',
  'save persist',
  'random rng',
  'command cli',
  'animation animate',
  'verify verification',
  'board grid',
  'text string',
  'online multiplayer',
  'mistake blunder',
  'large big',
  'easy easier weak weaker',
  'reproducible reproduce repeatable deterministic',
].map((group) => group.split(' '));

/** Enough of a stemmer to join "merge", "merges", "merged" and "merging". */
function stem(word: string): string {
  const singular = word.replace(/(?<=..)ies$/, 'y').replace(/(?<=..[^su])s$/, '');
  const bare = singular.replace(/(?<=[aeiouy].*)(?<=...)(ing|ed)$|(?<=fast|quick|slow|larg|bigg|small)er$/, '');
  return bare.replace(/([^aeiouls\d])\1$/, '$1').replace(/(?<=...)e$/, '');
}

const MEANINGS = new Map(SYNONYMS.flatMap((group) => group.map((word) => [stem(word), stem(group[0]!)])));

const VAGUE_TERMS = new Set(['own', 'make', 'get', 'change', 'game'].map(stem));

/** Whether a term is in so many questions that it says little about any of them. */
export function isVague(term: string): boolean {
  return VAGUE_TERMS.has(term);
}

/** All punctuation only separates words. A name such as `MergeRule` counts whole, and as each of its parts. */
export function wordsOf(text: string): string[] {
  const words =
    text
      .replace(/(?<=\d)x(?=\d)/g, '×')
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.flatMap((word) => {
    const parts = word.split(/(?<=\p{Ll})(?=[\p{Lu}\p{N}])/u);
    return parts.length > 1 ? [word, ...parts] : [word];
  });
}

export function termOf(word: string): string | null {
  const lower = word.toLowerCase();
  if (FILLER.has(lower)) return null;
  const stemmed = stem(lower);
  return MEANINGS.get(stemmed) ?? stemmed;
}
