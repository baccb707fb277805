const COMMENT = /\/\/.*|\/\*[^]*?\*\//;
const TEXT = /(?<quote>["'`])(?:\\[^]|[^\\])*?\k<quote>/;
const TOKEN = new RegExp(`${COMMENT.source}|(?<token>${TEXT.source}|[\\p{ID_Continue}$]+|\\.{3}|\\S)`, 'gu');

/** The words, strings and signs of some code, without its spaces and comments. */
export function tokensOf(code: string): string[] {
  return [...code.matchAll(TOKEN)].flatMap(({ groups }) => groups!.token ?? []);
}

/** A short name for some code, which stays the same if only spaces and comments change. It is a hash, FNV-1a. */
export function versionOf(code: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const letter of tokensOf(code).join(' '))
    hash = BigInt.asUintN(64, (hash ^ BigInt(letter.codePointAt(0)!)) * 0x100000001b3n);
  return hash.toString(36);
}
