const MAX_CHARACTERS = 60;
const MAX_ITEMS = 6;

/** Writes control and invisible characters as escapes, so that text stays text in a terminal or a log. */
export function printable(text: string): string {
  return text.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, (character) => `\\u{${character.codePointAt(0)!.toString(16)}}`);
}

/** A short, printable rendering of any value for an error message, however large or cyclic the value is. */
export function show(value: unknown, depth = 2): string {
  if (typeof value === 'string') {
    return printable(JSON.stringify(value.length > MAX_CHARACTERS ? `${value.slice(0, MAX_CHARACTERS)}…` : value));
  }
  if (typeof value === 'function') return 'a function';
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value !== 'object' || value === null) return printable(String(value));
  const list = (items: string[], count: number): string =>
    [...items, ...(count > items.length ? ['…'] : [])].join(', ');
  const shown = depth > 0 ? MAX_ITEMS : 0;
  if (Array.isArray(value)) {
    return `[${list(
      Array.from(value.slice(0, shown), (item) => show(item, depth - 1)),
      value.length,
    )}]`;
  }
  // The keys of a Buffer that was not decoded, or of a Promise that was not awaited, would tell nothing.
  const kind = Object.prototype.toString.call(value).slice(8, -1);
  if (kind !== 'Object') return `a ${printable(kind)}`;
  const keys = Object.keys(value);
  const fields = keys.slice(0, shown).map((key) => `${show(key)}: ${show(value[key as keyof object], depth - 1)}`);
  return `{${list(fields, keys.length)}}`;
}
