/** Quotes a stranger's text, cut short enough for a message. */
export function quote(value: unknown): string {
  const text = String(value);
  return JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text);
}

export function oneOf<Name extends string>(field: string, value: unknown, names: readonly Name[]): Name {
  if (names.includes(value as Name)) return value as Name;
  throw new Error(`${field} must be one of ${names.join(', ')}, but got ${quote(value)}`);
}

/** The fields of a link. A misspelt or repeated one is refused, or it would quietly open some other game. */
export function readLink<Name extends string>(link: URLSearchParams, names: Name[]): Partial<Record<Name, string>> {
  for (const name of link.keys()) {
    oneOf('a field', name, ['game', ...names]);
    if (link.getAll(name).length > 1) throw new Error(`${name} is given more than once`);
  }
  return Object.fromEntries(link) as Partial<Record<Name, string>>;
}

/** A yes-or-no field, which is left out for no. */
export function readFlag(field: string, value: unknown): boolean {
  return oneOf(field, value ?? 'no', ['yes', 'no']) === 'yes';
}

const MAX_SEED_LENGTH = 64;

export function readSeed(seed: unknown): string {
  if (typeof seed === 'string' && seed.length <= MAX_SEED_LENGTH) return seed;
  throw new Error(`seed must be text of at most ${MAX_SEED_LENGTH} characters, but got ${quote(seed)}`);
}

/** Escapes the punctuation that chat programs and Markdown drop from the end of a link, or take for emphasis. */
export function writeLink(fields: Record<string, string>): string {
  const url = new URL(location.href);
  const escape = (mark: string) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`;
  url.hash = new URLSearchParams(fields).toString().replace(/[*._-]/g, escape);
  return url.href;
}
