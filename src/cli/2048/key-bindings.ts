// Which key makes which move.

/** The keys of each known direction. The diagonals are where they are on a number pad, and around S on a hexagon. */
const KEYS = new Map([
  ['up', ['w', 'k', 'up']],
  ['down', ['s', 'j', 'down']],
  ['left', ['a', 'h', 'left']],
  ['right', ['d', 'l', 'right']],
  ['up-left', ['7']],
  ['up-right', ['9']],
  ['down-left', ['1']],
  ['down-right', ['3']],
  ['front', ['f']],
  ['back', ['b']],
]);
const HEXAGON_KEYS = new Map([
  ['up-left', 'w'],
  ['up-right', 'e'],
  ['down-left', 'z'],
  ['down-right', 'x'],
]);
/** For any other direction, and enough for the 30 that a geometry may have. The keys of the actions are missing. */
const SPARE_KEYS = '1234567890abcdefghijklmnostvwxyz-=,.;';
const USUAL = ['up', 'down', 'left', 'right'];

export interface KeyBindings {
  /** The direction of each key, by the key's name. */
  readonly moves: ReadonlyMap<string, string>;
  readonly help: string;
}

export function bindKeys(directions: readonly string[]): KeyBindings {
  const hasUsual = USUAL.every((direction) => directions.includes(direction));
  const moves = new Map<string, string>();
  for (const direction of directions) {
    const letter = directions.includes('up') ? undefined : HEXAGON_KEYS.get(direction);
    for (const key of [...(letter ?? []), ...(KEYS.get(direction) ?? [])]) moves.set(key, direction);
  }
  const help = directions.map((direction) => {
    const bound = [...moves].find(([, moved]) => moved === direction)?.[0];
    const key = bound ?? [...SPARE_KEYS].find((spare) => !moves.has(spare))!;
    moves.set(key, direction);
    return hasUsual && USUAL.includes(direction) ? '' : `${key.toUpperCase()} ${direction}`;
  });
  return { moves, help: [hasUsual && 'arrows/WASD/HJKL move', ...help].filter(Boolean).join('   ') };
}
