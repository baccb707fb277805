// Bits as text that JSON need not escape, six to a character, first bit lowest.
const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
export const BITS_PER_CHARACTER = 6;

export function packBits(bits: readonly boolean[]): string {
  const characters: string[] = [];
  for (let first = 0; first < bits.length; first += BITS_PER_CHARACTER) {
    let digit = 0;
    for (let bit = 0; bit < BITS_PER_CHARACTER; bit++) if (bits[first + bit]) digit |= 1 << bit;
    characters.push(DIGITS[digit]!);
  }
  return characters.join('');
}

/** A function that gives the next bit each time. */
export function bitReader(text: string): () => boolean {
  let index = 0;
  let digit = 0;
  return () => {
    if (index % BITS_PER_CHARACTER === 0) digit = DIGITS.indexOf(text[index / BITS_PER_CHARACTER] ?? 'A');
    return ((digit >> (index++ % BITS_PER_CHARACTER)) & 1) === 1;
  };
}
